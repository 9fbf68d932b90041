import { cellsAfter } from '../game/bodies.ts';
import { type Changes, indexOfCell, keyOfArrangement } from '../game/changes.ts';
import type { GameEvent } from '../game/events.ts';

const BODY_EVENTS = [
  'changed',
  'planks-fell',
  'crate-moved',
  'crate-landed',
  'crate-lost',
  'crate-smashed',
  'robot-moved',
  'robot-lost',
  'robot-smashed',
] as const;

/** An event that is seen and heard in step with the crates and the robot, and so may come late. */
export type BodyEvent = GameEvent & { readonly type: (typeof BODY_EVENTS)[number] };

export function isBodyEvent(event: GameEvent): event is BodyEvent {
  return (BODY_EVENTS as readonly string[]).includes(event.type);
}

/**
 * A tick's events, without any stretch that leads back to an arrangement that the tick has already had. Undefined if they
 * do not lead from `before` to `after`, as when the game has jumped to another moment.
 */
export function netChangeOf(before: Changes, events: readonly BodyEvent[], after: Changes): BodyEvent[] | undefined {
  const kept: BodyEvent[] = [];
  /** The arrangement before each event that is kept, and after the last. */
  const keys = [keyOfArrangement(before)];
  let changes = before;
  for (const event of events) {
    const next = changesAfter(changes, event);
    const key = keyOfArrangement(next);
    const earlier = next === changes ? -1 : keys.indexOf(key);
    changes = next;
    kept.push(event);
    keys.push(key);
    if (earlier >= 0) [kept.length, keys.length] = [earlier, earlier + 1];
  }
  return keys.at(-1) === keyOfArrangement(after) ? kept : undefined;
}

function changesAfter(changes: Changes, event: BodyEvent): Changes {
  const body = event.type.startsWith('crate') ? 'crates' : 'robots';
  switch (event.type) {
    case 'changed':
      return event.switches ? { ...changes, ...event.switches } : changes;
    case 'crate-moved':
    case 'robot-moved':
      return { ...changes, [body]: cellsAfter(changes, { body, from: event.cell, to: event.to, how: event.how }) };
    case 'crate-smashed':
    case 'robot-smashed':
      return { ...changes, [body]: changes[body].filter((index) => index !== indexOfCell(event.cell)) };
    default:
      return changes;
  }
}

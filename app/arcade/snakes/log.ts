import type { Seat } from '../tabletop/game.ts';
import { DIE_FACES, numbersFrom } from './layout.ts';
import { landingOf, type Position } from './position.ts';
import { DOUBLED_ROLLS } from './squares.ts';
import type { Happening } from './turn.ts';

/** What happened, as the rest of a sentence that begins with the player's name. */
export function describeHappening(happening: Happening): string {
  switch (happening.type) {
    case 'roll':
      return `rolls ${happening.die}${happening.isDoubled ? `, doubled to ${2 * happening.die}` : ''}`;
    case 'walk':
      return `goes from ${happening.from} to ${happening.to}`;
    case 'snake':
      return `slides down a snake to ${happening.to}`;
    case 'ladder':
      return `climbs a ladder to ${happening.to}`;
    case 'scatter':
      return `is whirled to ${happening.to}`;
    case 'speed-up':
      return `speeds up: ${DOUBLED_ROLLS} rolls count double`;
    case 'reshuffle':
      return 'sets off a reshuffle';
    case 'win':
      return 'wins';
  }
}

export interface LogEntry {
  readonly seat: number;
  readonly text: string;
}

/** A turn's happenings, with those of one player that follow each other joined in a sentence. */
export function logOf(happenings: readonly Happening[]): LogEntry[] {
  const entries: LogEntry[] = [];
  for (const happening of happenings) {
    const { seat } = happening;
    const begun = entries.at(-1)?.seat === seat && happening.type !== 'scatter' ? entries.pop() : undefined;
    entries.push({ seat, text: `${begun ? `${begun.text}, ` : ''}${describeHappening(happening)}` });
  }
  return entries;
}

/** What led to a position: a turn, or at the start the opening rolls. */
export function entriesAt({ happenings, opening, order }: Position): LogEntry[] {
  if (happenings.length > 0) return logOf(happenings);
  return order.map((seat) => ({ seat, text: `opens with ${opening[seat]?.join(', then ')}` }));
}

/** The hint. There is nothing to choose, so it tells what to hope for, and does not give the next roll away. */
export function describeProspects(position: Position): string {
  const { layout } = position;
  const prospects = numbersFrom(1, DIE_FACES).flatMap((die) => {
    const landing = landingOf(position, die);
    const prize = landing === layout.last ? 'win' : layout.at(landing)?.kind;
    return prize ? `${prize} on ${die}` : [];
  });
  return prospects.join(', ') || 'only plain squares ahead';
}

export function sentence(seats: readonly Seat[], { seat, text }: LogEntry): string {
  return `${seats[seat]?.name} ${text}.`;
}

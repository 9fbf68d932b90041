import * as z from 'zod/mini';
import { readDocument } from './read-document.ts';
import { DEFAULT_BUTTONS, DEFAULT_KEYS } from './settings.ts';

const bindings = z.optional(z.record(z.string(), z.array(z.unknown())));
const levelChange = z.looseObject({ to: z.literal('level'), record: z.unknown() });
const settingsChange = z.looseObject({
  to: z.literal('settings'),
  settings: z.looseObject({ keys: bindings, buttons: bindings }),
});

type AnyBindings = Readonly<Record<string, readonly unknown[]>>;

/** Gives today's shape to a change that an older release could not write. Anything else is returned as it is. */
export function upToDateChange(change: unknown): unknown {
  const level = levelChange.safeParse(change).data;
  const read = level && readDocument('level', level.record);
  if (typeof read === 'object') return { ...level, record: read.document };

  const old = settingsChange.safeParse(change).data;
  if (!old) return change;
  const { keys, buttons } = old.settings;
  const rebound = {
    ...(keys && { keys: withNewActions(keys, DEFAULT_KEYS) }),
    ...(buttons && { buttons: withNewActions(buttons, DEFAULT_BUTTONS) }),
  };
  return { ...old, settings: { ...old.settings, ...rebound } };
}

function withNewActions(bound: AnyBindings, usual: AnyBindings): AnyBindings {
  const taken = Object.values(bound).flat();
  const free = Object.entries(usual).map(([action, inputs]) => [
    action,
    inputs.filter((each) => !taken.includes(each)),
  ]);
  return { ...Object.fromEntries(free), ...bound };
}

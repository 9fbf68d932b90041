import * as z from 'zod/mini';
import { WORLDS } from '../game/worlds.ts';
import { changeSchema } from '../profile/change-schema.ts';
import { isPlainName } from '../storage/folder.ts';
import type { Handlers, Requests } from './bridge.ts';

const fileName = z.string().check(z.refine(isPlainName));
const chosen = z.strictObject({ packId: z.string(), fileName, digest: z.string(), copies: z.int() });
const packDetails = z.strictObject({
  title: z.string(),
  author: z.string(),
  about: z.string(),
  story: z.string(),
  ending: z.string(),
  paths: z.string(),
  worlds: z.array(z.strictObject({ world: z.enum(WORLDS), firstNumber: z.int().check(z.gte(1), z.lt(1e9)) })),
});

const ARGUMENTS: { [Name in keyof Requests]: z.ZodMiniType<Requests[Name]['argument']> } = {
  start: z.null(),
  save: changeSchema,
  checkpoint: changeSchema,
  'open-pack': z.string(),
  'add-pack': z.string(),
  'own-pack': z.null(),
  'read-pack': z.string(),
  'change-pack': z.strictObject({ packId: z.string(), change: z.partial(packDetails) }),
  'trash-pack': z.string(),
  'read-level': chosen,
  'replace-level': z.strictObject({ chosen, text: z.string() }),
  'add-level': z.strictObject({ packId: z.string(), fileName, text: z.string() }),
  'duplicate-level': chosen,
  'own-level': chosen,
  'trash-level': chosen,
  'move-level': z.strictObject({ one: chosen, other: chosen }),
  'receive-file': z.strictObject({ fileName: z.string(), bytes: z.instanceof(Uint8Array) }),
  'keep-pack': z.string(),
  'share-pack': z.string(),
  'receive-files': z.array(z.strictObject({ fileName: z.string(), bytes: z.instanceof(Uint8Array) })),
  'export-pack': z.string(),
  'export-game': z.string(),
  'read-config': z.null(),
  'write-config': z.string(),
  'restore-backup': z.instanceof(Uint8Array),
  'open-backup': z.null(),
  'export-backup': z.null(),
  'open-file': z.null(),
  'import-text': z.null(),
  'export-text': z.strictObject({ fileName, text: z.string() }),
  'show-folder': z.string(),
  'share-sheet': z.string(),
  copy: z.string(),
  paste: z.null(),
  'set-language': z.string(),
  'set-fullscreen': z.boolean(),
  'hold-open': z.boolean(),
  log: z.string(),
  quit: z.null(),
};

/** Every request passes through here, and is refused unless its name and its argument match the schema. */
export function answer(handlers: Handlers, name: unknown, argument: unknown): unknown {
  if (typeof name !== 'string' || !Object.hasOwn(ARGUMENTS, name)) throw new Error('Refused: no such request.');
  return dispatch(handlers, name as keyof Requests, argument);
}

function dispatch<Name extends keyof Requests>(handlers: Handlers, name: Name, argument: unknown): unknown {
  const checked = ARGUMENTS[name].safeParse(argument);
  if (!checked.success) throw new Error(`Refused: a malformed ${name} request.`);
  return handlers[name](checked.data);
}

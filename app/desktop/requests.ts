import * as z from 'zod/mini';
import { levelNumberOf } from '../game/formats/pack-order.ts';
import { CAMPAIGN_ID, OPENED_ID } from '../game/pack.ts';
import type { Handlers, Requests, SaveRequest } from '../host/bridge.ts';
import { DOCUMENT_NAMES, DOCUMENT_SCHEMAS } from '../profile/documents.ts';
import { isPlainName } from '../storage/folder.ts';
import { folderNameOf } from '../storage/library.ts';
import { isAppUrl } from './app-url.ts';

const fileName = z.string().check(z.refine(isPlainName));
const levelName = z.string().check(z.refine((name) => levelNumberOf(name) !== null));
const packId = z
  .string()
  .check(z.refine((id) => id === CAMPAIGN_ID || id === OPENED_ID || isPlainName(folderNameOf(id) ?? '')));
const saveRequest = z.union(
  DOCUMENT_NAMES.map((name) => z.strictObject({ name: z.literal(name), document: DOCUMENT_SCHEMAS[name] })),
) as z.ZodMiniType<SaveRequest>;

const ARGUMENTS: { [Name in keyof Requests]: z.ZodMiniType<Requests[Name]['argument']> } = {
  start: z.null(),
  save: saveRequest,
  checkpoint: saveRequest,
  'open-pack': packId,
  'name-pack': z.string(),
  'read-level': z.strictObject({ packId, fileName }),
  'write-level': z.strictObject({ packId, fileName: levelName, text: z.string(), expected: z.nullable(z.string()) }),
  'trash-level': z.strictObject({ packId, fileName }),
  'swap-levels': z.strictObject({ packId, fileName: levelName, otherName: levelName }),
  'import-file': z.strictObject({ fileName: z.string(), bytes: z.instanceof(Uint8Array) }),
  'export-pack': packId,
  'read-config': z.null(),
  'write-config': z.string(),
  'open-file': z.null(),
  'import-text': z.null(),
  'export-text': z.strictObject({ fileName, text: z.string() }),
  'show-folder': packId,
  copy: z.string(),
  paste: z.null(),
  'set-fullscreen': z.boolean(),
  'hold-open': z.boolean(),
  log: z.string(),
  quit: z.null(),
};

/** The one gateway: a request runs only if our own page sent it, and only in the shape that the contract gives. */
export function answer(handlers: Handlers, senderUrl: string | undefined, name: unknown, argument: unknown): unknown {
  if (!isAppUrl(senderUrl)) throw new Error('Refused: the sender is not the game.');
  if (typeof name !== 'string' || !Object.hasOwn(ARGUMENTS, name)) throw new Error('Refused: no such request.');
  return dispatch(handlers, name as keyof Requests, argument);
}

function dispatch<Name extends keyof Requests>(handlers: Handlers, name: Name, argument: unknown): unknown {
  const checked = ARGUMENTS[name].safeParse(argument);
  if (!checked.success) throw new Error(`Refused: a malformed ${name} request.`);
  return handlers[name](checked.data);
}

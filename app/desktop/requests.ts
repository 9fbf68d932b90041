import * as z from 'zod/mini';
import { DOCUMENT_NAMES, DOCUMENT_SCHEMAS } from '../profile/documents.ts';
import { isAppUrl } from './app-url.ts';
import type { Requests, SaveRequest } from './bridge.ts';

export type Handlers = {
  [Name in keyof Requests]: (
    argument: Requests[Name]['argument'],
  ) => Requests[Name]['answer'] | Promise<Requests[Name]['answer']>;
};

const ARGUMENTS: { [Name in keyof Requests]: z.ZodMiniType<Requests[Name]['argument']> } = {
  start: z.null(),
  save: z.union(
    DOCUMENT_NAMES.map((name) => z.strictObject({ name: z.literal(name), document: DOCUMENT_SCHEMAS[name] })),
  ) as z.ZodMiniType<SaveRequest>,
  'export-replay': z.string().check(z.startsWith('ricky-replay ')),
  'set-fullscreen': z.boolean(),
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

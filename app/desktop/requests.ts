import type { Handlers } from '../host/bridge.ts';
import { answer } from '../host/requests.ts';
import { isAppUrl } from './app-url.ts';

/** A request runs only if our own page sent it. */
export function answerPage(
  handlers: Handlers,
  senderUrl: string | undefined,
  name: unknown,
  argument: unknown,
): unknown {
  if (!isAppUrl(senderUrl)) throw new Error('Refused: the sender is not the game.');
  return answer(handlers, name, argument);
}

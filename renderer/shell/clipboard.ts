import { host } from '../host/host.ts';
import { tell, unlessFailed } from './notices.tsx';

/** False, after telling the player why, if nothing was copied. */
export async function copyText(text: string): Promise<boolean> {
  const failure = await host.request('copy', text);
  tell(failure);
  return !failure;
}

/** Undefined, after telling the player why, if the clipboard cannot be read. */
export async function pastedText(): Promise<string | undefined> {
  return unlessFailed(await host.request('paste', null))?.text;
}

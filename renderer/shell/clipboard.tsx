// A browser may refuse the clipboard, as it does in another site's frame. The player can still copy and paste in a field.

import { t } from '../../app/text/catalogue.ts';
import { host } from '../host/host.ts';
import { ask } from './notices.tsx';

/** False if nothing was copied, by the game or by the player. */
export async function copyText(text: string): Promise<boolean> {
  const failure = await host.request('copy', text);
  if (!failure) return true;
  let isCopied = false;
  const field = (
    <textarea
      aria-label={t('clipboard.text')}
      value={text}
      readOnly
      data-initial
      onFocus={({ currentTarget }) => currentTarget.select()}
      onCopy={({ currentTarget: { selectionStart, selectionEnd, value } }) => {
        isCopied = selectionEnd - selectionStart === value.length;
      }}
    />
  );
  await ask(t('clipboard.copy'), [failure, t('clipboard.copy-by-hand')], { ok: t('common.ok') }, field);
  return isCopied;
}

/** Undefined if the player was asked for the text, and gave none. */
export async function pastedText(): Promise<string | undefined> {
  const pasted = await host.request('paste', null);
  if (!('failure' in pasted)) return pasted.text;
  let text = '';
  const field = (
    <textarea
      aria-label={t('clipboard.text')}
      spellcheck={false}
      data-initial
      onInput={({ currentTarget }) => {
        text = currentTarget.value;
      }}
    />
  );
  const labels = { cancel: t('common.cancel'), ok: t('common.ok') };
  const answer = await ask(t('clipboard.paste'), [pasted.failure, t('clipboard.paste-by-hand')], labels, field);
  return answer === 'ok' && text ? text : undefined;
}

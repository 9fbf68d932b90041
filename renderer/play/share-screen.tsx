import { type Signal, signal } from '@preact/signals';
import type { VNode } from 'preact';
import { REPLAY_EXTENSION } from '../../app/game/formats/replay-text.ts';
import { tidyName } from '../../app/play/challenge.ts';
import { LONGEST_PLAYER_NAME } from '../../app/profile/friends.ts';
import { CHAT_MESSAGE_LENGTH } from '../../app/storage/share-code.ts';
import { type TextId, t } from '../../app/text/catalogue.ts';
import { hasShareSheet, host, linkTo } from '../host/host.ts';
import { saveSettings, stored } from '../host/profile.ts';
import { enterInField } from '../input/presses.ts';
import { Menu } from '../shell/menu.tsx';
import { openScreen } from '../shell/navigation.ts';
import { tell } from '../shell/notices.tsx';
import { Page } from '../shell/page.tsx';

interface Offer {
  readonly title: string;
  readonly about: string;
  /** Whether the code carries the player's name. */
  readonly isSigned?: boolean;
  readonly codeFor: (name: string) => string;
}

/** One thing that is being shared, and the ways to send it. */
class Sharing {
  readonly name: Signal<string> = signal(tidyName(stored.settings.value.author));
  readonly status = signal<TextId | undefined>(undefined);
  private hasCopiedLink = false;

  constructor(readonly offer: Offer) {}

  get code(): string {
    return this.offer.codeFor(tidyName(this.name.value));
  }

  /** The link, or the code if this game knows of no web page. */
  get message(): string {
    return linkTo?.(this.code) ?? this.code;
  }

  get fitsInChat(): boolean {
    return this.message.length <= CHAT_MESSAGE_LENGTH;
  }

  /** In the best way that there is here. */
  async send(): Promise<void> {
    if (!hasShareSheet()) return this.copy(this.message);
    this.keepName();
    if (!(await host.request('share-sheet', this.message))) await this.copy(this.message);
  }

  /** What is on the clipboard follows the name, so that he can paste it as soon as he has typed. */
  rename(name: string): void {
    this.name.value = name;
    if (this.status.value === 'share.copied') void this.copy(this.hasCopiedLink ? this.message : this.code);
    else this.status.value = undefined;
  }

  async copy(text: string): Promise<void> {
    this.keepName();
    this.hasCopiedLink = text !== this.code;
    this.status.value = (await host.request('copy', text)) ? 'share.copy-by-hand' : 'share.copied';
  }

  async save(): Promise<void> {
    this.keepName();
    const fileName = `${this.offer.isSigned ? 'challenge' : 'shared'}.${REPLAY_EXTENSION}`;
    tell((await host.request('export-text', { fileName, text: `${this.code}\n` })).notice);
  }

  private keepName(): void {
    const author = tidyName(this.name.value);
    if (this.offer.isSigned && author !== tidyName(stored.settings.value.author)) saveSettings({ author });
  }
}

/** The press that opens the screen also sends, unless a file may be the better way. */
export function openSharing(offer: Offer): void {
  const sharing = new Sharing(offer);
  openScreen(<ShareScreen sharing={sharing} />);
  if (!sharing.fitsInChat) return;
  // A share sheet would cover the field that asks for his name.
  void (offer.isSigned && !sharing.name.value ? sharing.copy(sharing.message) : sharing.send());
}

function ShareScreen({ sharing }: { sharing: Sharing }): VNode {
  const { offer, name, status, message, fitsInChat } = sharing;
  const save = { label: t('share.save'), run: () => void sharing.save() };
  const ways = [
    hasShareSheet() && { label: t('share.sheet'), run: () => void sharing.send() },
    linkTo && { label: t('editor.copy-link'), run: () => void sharing.copy(message) },
    { label: t('share.copy-code'), run: () => void sharing.copy(sharing.code) },
  ];
  const items = (fitsInChat ? [...ways, save] : [save, ...ways]).flatMap((item) => item || []);
  const asksName = offer.isSigned && !stored.settings.value.author;
  return (
    <Page title={offer.title} class="sharing" onPress={enterInField(() => items[0]?.run())}>
      <p>{offer.about}</p>
      {offer.isSigned && (
        <label class="field">
          <span>{t('share.your-name')}</span>
          <input
            type="text"
            dir="auto"
            value={name.value}
            placeholder={t('challenge.somebody')}
            maxLength={LONGEST_PLAYER_NAME}
            data-initial={asksName || undefined}
            onInput={({ currentTarget }) => sharing.rename(currentTarget.value)}
          />
        </label>
      )}
      <label class="field">
        <span>{t(linkTo ? 'share.link' : 'share.code')}</span>
        <input type="text" readOnly value={message} onFocus={({ currentTarget }) => currentTarget.select()} />
      </label>
      {!fitsInChat && <p class="doubt">{t('share.long', { length: message.length })}</p>}
      <p role="status" class={status.value === 'share.copied' ? 'good' : 'doubt'}>
        {status.value && t(status.value)}
      </p>
      <Menu items={items.map((item, index) => ({ ...item, isInitial: index === 0 && !asksName }))} />
      <p class="dim">{t('share.how')}</p>
    </Page>
  );
}

import type { VNode } from 'preact';
import { type NumberedLevel, worldOf } from '../../app/game/campaign.ts';
import { friendsOn, replayOf } from '../../app/play/challenge.ts';
import { type PracticeMode, usualModeOf } from '../../app/play/play-mode.ts';
import { isWon, recordOn } from '../../app/play/records.ts';
import type { FriendResult } from '../../app/profile/documents.ts';
import { t } from '../../app/text/catalogue.ts';
import { levelTitle } from '../board/level-title.ts';
import { profile } from '../host/profile.ts';
import { Menu, type MenuItem } from '../shell/menu.tsx';
import { openScreen } from '../shell/navigation.ts';
import { isConfirmed } from '../shell/notices.tsx';
import { Page } from '../shell/page.tsx';
import { formatSeconds } from '../text/format.ts';
import { WatchScreen } from '../watch/watch-screen.tsx';
import { describeResult, nameOf } from './challenge.tsx';

interface FriendsProps {
  readonly entry: NumberedLevel;
  /** Called when he chooses to see the solution of a puzzle that he has not solved. */
  readonly onSpoiled: () => void;
}

/** Undefined if no friend has sent a result on this level. */
export function friendsItem(entry: NumberedLevel, onSpoiled: () => void): MenuItem | undefined {
  if (friendsOn(profile, entry.level).length === 0) return undefined;
  return { label: t('friends.title'), run: () => openScreen(<FriendsScreen entry={entry} onSpoiled={onSpoiled} />) };
}

function FriendsScreen({ entry, onSpoiled }: FriendsProps): VNode {
  const { level } = entry;
  const watch = async (result: FriendResult): Promise<void> => {
    if (usualModeOf(level) === 'puzzle' && !isWon(profile, level)) {
      const title = t('friends.spoiler-title');
      if (!(await isConfirmed(title, t('friends.spoiler'), t('common.cancel'), t('friends.watch')))) return;
      onSpoiled();
    }
    openScreen(<WatchScreen replay={replayOf(entry, result)} isScored={!level.rules} />);
  };
  const { changes, best } = recordOn(profile, level);
  const table = (mode: PracticeMode, heading: string, own: string | false | null): VNode | false => {
    const results = friendsOn(profile, level).filter((each) => each.mode === mode);
    const row = (each: FriendResult): MenuItem => ({
      label: nameOf(each),
      detail: describeResult(each),
      run: () => void watch(each),
    });
    return (
      results.length > 0 && (
        <section aria-label={heading}>
          <header>
            <h3>{heading}</h3>
            {own && <span class="good">{t('friends.yours', { result: own })}</span>}
          </header>
          <Menu items={results.map(row)} />
        </section>
      )
    );
  };
  return (
    <Page title={t('friends.title')} world={worldOf(entry)} class="friends">
      <h2 class="clamped" dir="auto">
        {levelTitle(entry)}
      </h2>
      <div class="scrolls">
        {table('puzzle', t('mark.fewest'), changes !== null && t('mark.changes', { count: changes }))}
        {table('time-trial', t('trial.title'), best && formatSeconds(best.ticks))}
      </div>
      <p class="dim">{t('friends.advice')}</p>
    </Page>
  );
}

import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import type { Level } from '../../app/game/level.ts';
import type { Leg } from '../../app/game/replay/replay.ts';
import { CELL_PX } from '../../app/game/rules.ts';
import type { Stage } from '../../app/game/stage.ts';
import { challengeText, MAX_RUN_MINUTES, runOf, verifyRun } from '../../app/play/challenge.ts';
import { recordOn } from '../../app/play/records.ts';
import type { FriendResult, SharedRun } from '../../app/profile/documents.ts';
import { LONGEST_PLAYER_NAME, measureOf } from '../../app/profile/friends.ts';
import { makeShareCode } from '../../app/storage/share-code.ts';
import { t } from '../../app/text/catalogue.ts';
import { BoardCamera } from '../assets/camera.ts';
import { canShare } from '../host/host.ts';
import { profile } from '../host/profile.ts';
import type { MenuItem } from '../shell/menu.tsx';
import { tell, unlessFailed } from '../shell/notices.tsx';
import { formatSeconds, isolated } from '../text/format.ts';
import { openSharing } from './share-screen.tsx';

type HowPlayed = Pick<SharedRun, 'mode' | 'isHelped'>;

/** For the card after a win. A test play from another cell is no win of the level. */
export function challengeItem(leg: Leg, how: HowPlayed, rival?: FriendResult): MenuItem | undefined {
  const label = t(rival ? 'challenge.answer' : 'challenge.send');
  return leg.level.trial || !canShare ? undefined : { label, run: () => sendChallenge(label, leg, how) };
}

function sendChallenge(title: string, leg: Leg, how: HowPlayed): void {
  const [text, run] = [challengeText(leg), runOf(leg, { ...how, name: '' })];
  // He is told the result that his friend's game will find.
  const result = verifyRun(leg.level, run);
  if (typeof result === 'string') {
    tell(result === 'too-long' ? t('challenge.too-long', { minutes: MAX_RUN_MINUTES }) : t('challenge.unsendable'));
    return;
  }
  const signedBy = (name: string): ReturnType<typeof makeShareCode> =>
    makeShareCode({ kind: 'challenge', text, run: { ...run, name } });
  // If it fits with the longest name that there can be, it fits with whatever he types.
  if (!unlessFailed(signedBy('\u{10000}'.repeat(LONGEST_PLAYER_NAME)))) return;
  const about = t('challenge.about', { mode: how.mode, result: describeResult(result) });
  openSharing({ title, about, isSigned: true, codeFor: (name) => unlessFailed(signedBy(name))?.code ?? '' });
}

export function describeResult(result: Pick<FriendResult, 'mode' | 'changes' | 'ticks' | 'isHelped'>): string {
  const words = result.mode === 'puzzle' ? t('mark.changes', { count: result.changes }) : formatSeconds(result.ticks);
  return result.isHelped ? t('challenge.helped', { result: words }) : words;
}

export function nameOf({ name }: FriendResult): string {
  return name ? isolated(name) : t('challenge.somebody');
}

/** Over the board until he sets out, at the end that is further from Ricky. An answer is set against his own best. */
export function ChallengeBanner({ rival, stage, level }: { rival: FriendResult; stage: Stage; level: Level }): VNode {
  const { changes, best } = recordOn(profile, level);
  const own = rival.mode === 'puzzle' ? changes : best?.ticks;
  const { view } = useContext(BoardCamera);
  const isHeroAbove = stage.hero.home.row * CELL_PX < view.y + view.height / 2;
  return (
    <div class={`banner challenge-banner ${isHeroAbove ? 'at-bottom' : 'at-top'}`} role="status">
      <h2>{t('challenge.from', { name: nameOf(rival) })}</h2>
      {typeof own === 'number' ? (
        <RivalVerdict rival={rival} own={own} />
      ) : (
        <p>{t('challenge.to-beat', { result: describeResult(rival) })}</p>
      )}
    </div>
  );
}

export function RivalLine({ rival }: { rival: FriendResult }): VNode {
  return <p class="good rival">{t('challenge.result', { name: nameOf(rival), result: describeResult(rival) })}</p>;
}

/** `own` is his changes in a puzzle, and his ticks in a race. */
export function RivalVerdict({ rival, own }: { rival: FriendResult; own: number }): VNode {
  const lead = measureOf(rival) - own;
  const words = lead > 0 ? 'challenge.ahead' : lead < 0 ? 'challenge.behind' : 'challenge.level';
  return (
    <p class={lead < 0 ? 'doubt rival' : 'good rival'}>
      {t(words, { name: nameOf(rival), result: describeResult(rival) })}
    </p>
  );
}

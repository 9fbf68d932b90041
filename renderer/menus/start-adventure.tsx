import type { VNode } from 'preact';
import { chapterOf, type NumberedLevel, worldOf } from '../../app/game/campaign.ts';
import { type Pack, type PackLevel, playableLevels } from '../../app/game/pack.ts';
import type { Leg } from '../../app/game/replay/replay.ts';
import { Adventure } from '../../app/play/adventure.ts';
import { notePlayed } from '../../app/play/recent.ts';
import { savedRuns } from '../../app/play/saved-runs.ts';
import { sceneDueBefore } from '../../app/play/story.ts';
import { worldStarts } from '../../app/play/unlocking.ts';
import type { Kept } from '../../app/profile/slot.ts';
import { t } from '../../app/text/catalogue.ts';
import { Picture } from '../assets/picture.tsx';
import { worldTitle } from '../board/level-title.ts';
import { Thumbnail } from '../board/thumbnail.tsx';
import { currentPack, livePack } from '../host/library.ts';
import { profile } from '../host/profile.ts';
import { AdventureScreen } from '../play/adventure-screen.tsx';
import { LiveAdventure } from '../play/live-adventure.ts';
import type { Exits } from '../play/run-end.tsx';
import { surroundings } from '../play/surroundings.ts';
import { goToTitle, openScreen } from '../shell/navigation.ts';
import { ask, isConfirmed, pickOne, tell } from '../shell/notices.tsx';
import { Page } from '../shell/page.tsx';
import { tellScene } from '../story/scene-screen.tsx';
import { practiceScreen } from '../workshop/practice-screen.tsx';

/** The current pack's saved runs, the latest first. There are several only if two tabs or devices each played it. */
function currentRuns(): Kept<'runs'>[] {
  return savedRuns(profile, currentPack.value.id);
}

function packInPlay(): () => Pack {
  const pack = livePack(currentPack.value.id);
  return () => pack.value;
}

function resumable(runs: readonly Kept<'runs'>[]): Adventure[] {
  return runs.flatMap((run) => Adventure.resume(surroundings, packInPlay(), run) ?? []);
}

function play(adventure: Adventure, isRestart = false): void {
  const pack = livePack(adventure.packId);
  const inPack = ({ number }: NumberedLevel): PackLevel | undefined =>
    playableLevels(pack.value).find((each) => each.number === number);
  const [first, last] = [() => inPack(adventure.recorder.legs[0] as Leg), () => inPack(adventure.recorder.leg)];
  const exits: Exits = {
    restart: () => {
      const entry = first();
      goToTitle();
      if (entry)
        play(
          Adventure.start(surroundings, () => pack.value, entry),
          true,
        );
    },
    practise: () => {
      const entry = last();
      goToTitle();
      if (entry) openScreen(practiceScreen(pack, entry.fileName));
    },
  };
  notePlayed(profile, { kind: 'run', pack: adventure.packId });
  goToTitle();
  openScreen(<AdventureScreen live={new LiveAdventure(adventure)} exits={exits} isRestart={isRestart} />);
}

export async function continueAdventure(): Promise<void> {
  const adventures = resumable(currentRuns());
  if (adventures.length === 0) return tell(t('adventure.damaged'));
  const adventure = await pickOne(t('adventure.which'), t('adventure.several'), adventures, ({ recorder }) =>
    t('adventure.summary', { level: recorder.leg.number, score: recorder.game.score }),
  );
  if (adventure) play(adventure);
}

/** Asks which world only when there is a choice. */
export function newAdventure(): void {
  const [first, second] = worldStarts(profile, currentPack.value);
  if (!first) tell(t('adventure.no-levels', { name: currentPack.value.name }));
  else if (second?.isReached) openScreen(<WorldPicker />);
  else void startAt(first);
}

async function startAt(first: PackLevel): Promise<void> {
  const [pack, runs] = [packInPlay(), currentRuns()];
  if (!(await mayReplace(runs))) return;
  tellScene(sceneDueBefore(profile, pack(), first), () => play(Adventure.start(surroundings, pack, first, runs)));
}

async function mayReplace(runs: readonly Kept<'runs'>[]): Promise<boolean> {
  const adventures = resumable(runs);
  for (const unsigned of adventures.filter(({ isOver, rank }) => isOver && rank !== undefined)) {
    const warning = t('adventure.unsigned');
    const answer = await ask(t('adventure.unsigned-title'), warning, {
      resume: t('adventure.unsigned-resume'),
      discard: t('adventure.unsigned-discard'),
    });
    if (answer === 'resume') play(unsigned);
    if (answer === 'resume') return false;
  }
  if (adventures.filter(({ isOver }) => isOver).length === runs.length) return true;
  const warning = t('adventure.replace');
  return isConfirmed(t('adventure.replace-title'), warning, t('adventure.replace-no'), t('adventure.replace-yes'));
}

function WorldPicker(): VNode {
  const starts = worldStarts(profile, currentPack.value);
  const shown = starts.slice(0, Math.max(starts.findLastIndex(({ isReached }) => isReached) + 2, 3));
  return (
    <Page title={t('adventures.three-lives')} class="worlds">
      <p class="dim">{t('adventure.where')}</p>
      <div class="scrolls">
        {shown.map((start) => (
          <button type="button" class="item world" disabled={!start.isReached} onClick={() => void startAt(start)}>
            <span class="tile">
              {start.isReached ? (
                <Thumbnail level={start.level} world={worldOf(start)} sizePx={80} />
              ) : (
                <Picture name="ui/lock" label={t('map.locked')} />
              )}
            </span>
            <span>
              {worldTitle(chapterOf(start))}
              <small> {t('adventure.from', { number: start.number })}</small>
            </span>
          </button>
        ))}
      </div>
    </Page>
  );
}

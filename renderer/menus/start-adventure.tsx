import type { VNode } from 'preact';
import { chapterOf } from '../../app/game/campaign.ts';
import { type PackLevel, playableLevels } from '../../app/game/pack.ts';
import type { SavedRun } from '../../app/profile/documents.ts';
import { Picture } from '../assets/picture.tsx';
import { worldTitle } from '../board/level-title.ts';
import { Thumbnail } from '../board/thumbnail.tsx';
import { currentPack, livePack } from '../host/library.ts';
import { stored } from '../host/profile.ts';
import { Adventure } from '../play/adventure.ts';
import { AdventureScreen } from '../play/adventure-screen.tsx';
import { reachedIn } from '../play/progress.ts';
import { goToTitle, openScreen } from '../shell/navigation.ts';
import { ask, dares, tell } from '../shell/notices.tsx';
import { Page } from '../shell/page.tsx';

export function savedRun(): SavedRun | undefined {
  return stored.runs.value.runs[currentPack.value.id];
}

export function continueAdventure(run: SavedRun): void {
  const adventure = Adventure.resume(livePack(currentPack.value.id), run);
  if (adventure) openScreen(<AdventureScreen adventure={adventure} />);
  else tell('The saved adventure is damaged, and cannot be continued.');
}

/** Asks which world only when there is a choice. */
export function newAdventure(): void {
  const levels = playableLevels(currentPack.value);
  const reached = reachedIn(currentPack.value.id, levels);
  const starts = levels.filter(
    ({ number }, index) => index === 0 || chapterOf(number) !== chapterOf(levels[index - 1]?.number ?? 0),
  );
  const [first, second] = starts;
  if (!first) tell(`${currentPack.value.name} has no level that can be played.`);
  else if (second && second.number <= reached) openScreen(<WorldPicker starts={starts} reached={reached} />);
  else void startAt(first);
}

async function startAt({ number }: PackLevel): Promise<void> {
  const run = savedRun();
  if (run && !(await mayReplace(run))) return;
  goToTitle();
  openScreen(<AdventureScreen adventure={Adventure.start(livePack(currentPack.value.id), number)} />);
}

async function mayReplace(run: SavedRun): Promise<boolean> {
  switch (Adventure.standingOf(currentPack.value, run)) {
    case 'over':
      return true;
    case 'under-way': {
      const warning = 'You have an adventure in progress. A new one takes its place.';
      return dares('Start again?', warning, 'Keep the old one', 'Start again');
    }
    case 'unsigned': {
      const warning = 'Your last adventure made the top ten, and you have not signed it.';
      const answer = await ask('A high score is waiting', warning, {
        resume: 'Go back to it',
        discard: 'Throw it away',
      });
      if (answer === 'resume') continueAdventure(run);
      return answer === 'discard';
    }
  }
}

function WorldPicker({ starts, reached }: { starts: readonly PackLevel[]; reached: number }): VNode {
  const shown = starts.slice(0, Math.max(starts.findLastIndex(({ number }) => number <= reached) + 2, 3));
  return (
    <Page title="Adventure" class="worlds">
      <p class="dim">Where does Ricky set out from?</p>
      <div class="scrolls">
        {shown.map((start) => (
          <button
            type="button"
            class="item world"
            disabled={start.number > reached}
            onClick={() => void startAt(start)}
          >
            <span class="tile">
              {start.number > reached ? (
                <Picture name="ui/lock" label="Locked" />
              ) : (
                <Thumbnail grid={start.level.grid} levelNumber={start.number} sizePx={80} />
              )}
            </span>
            <span>
              {worldTitle(start.number)}
              <small> From level {start.number}</small>
            </span>
          </button>
        ))}
      </div>
    </Page>
  );
}

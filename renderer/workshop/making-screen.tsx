import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Level } from '../../app/game/level.ts';
import { makeCode, type PuzzleCode, type PuzzleKind } from '../../app/generator/calendar.ts';
import { GENERATOR_VERSION } from '../../app/generator/version.ts';
import { withCode } from '../../app/play/puzzles.ts';
import { t } from '../../app/text/catalogue.ts';
import { Picture } from '../assets/picture.tsx';
import { Menu } from '../shell/menu.tsx';
import { goBack, openScreen } from '../shell/navigation.ts';
import { tell } from '../shell/notices.tsx';
import { Page } from '../shell/page.tsx';
import { attempt, makeNow, readyLevel, stopMaking } from '../workers/generator.ts';

const MOST_ATTEMPTS_SHOWN = 60;

/** Draws a seed of six digits, which is short enough to read out to a friend and is never the seed of a day. */
export function drawCode(kind: PuzzleKind): PuzzleCode {
  return { ...kind, generator: GENERATOR_VERSION, seed: 100_000 + Math.floor(Math.random() * 900_000) };
}

/** Goes on at once with a level that is ready. Otherwise the player waits for it, and may cancel. */
export function withGenerated(code: PuzzleCode, goOn: (level: Level) => void): void {
  const onMade = (level: Level | null): void =>
    level ? goOn(withCode(level, code)) : tell(t('making.none', { code: makeCode(code) }));
  const ready = readyLevel(code);
  if (ready !== undefined) onMade(ready);
  else openScreen(<MakingScreen code={code} onMade={onMade} />);
}

function MakingScreen({ code, onMade }: { code: PuzzleCode; onMade: (level: Level | null) => void }): VNode {
  useEffect(() => {
    let isWaiting = true;
    const finish = (then: () => void): void => {
      if (!isWaiting) return;
      isWaiting = false;
      goBack();
      then();
    };
    makeNow(code).then(
      (level) => finish(() => onMade(level)),
      () => finish(() => tell(t('making.failed'))),
    );
    return () => {
      if (isWaiting) stopMaking();
      isWaiting = false;
    };
  }, []);
  return (
    <Page title={t('making.title')} world="clockworks" class="making">
      <Picture name="crate" />
      <p>{t('making.about', { code: makeCode(code) })}</p>
      <Attempts />
      <Menu items={[{ label: t('common.cancel'), run: goBack }]} />
    </Page>
  );
}

/** A mark for each attempt. Nobody knows how many it will take, so there is no bar to fill. */
function Attempts(): VNode {
  return (
    <div class="attempts">
      <p class="dim" role="status">
        {t('making.attempt', { number: attempt.value })}
      </p>
      {Array.from({ length: Math.min(attempt.value, MOST_ATTEMPTS_SHOWN) }, () => (
        <i />
      ))}
    </div>
  );
}

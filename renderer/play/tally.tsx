import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { chapterOf } from '../../app/game/campaign.ts';
import type { Adventure } from '../../app/play/adventure.ts';
import { t } from '../../app/text/catalogue.ts';
import { Picture } from '../assets/picture.tsx';
import { playSound } from '../audio/sounds.ts';
import { levelTitle, worldTitle } from '../board/level-title.ts';
import { reducesMotion } from '../host/preferences.ts';
import { stored } from '../host/profile.ts';
import type { PressHandler } from '../input/presses.ts';
import { Dialog } from '../shell/dialog.tsx';
import { Menu } from '../shell/menu.tsx';
import { useLoop } from '../shell/use-loop.ts';
import { formatRaceClock, formatScore, formatSeconds } from '../text/format.ts';
import { rich } from '../text/rich.ts';
import { challengeItem } from './challenge.tsx';
import type { WinEvent } from './live-play.ts';
import { MedalWon, usePar } from './medal.tsx';
import { NewsOfWin } from './news.tsx';

const COUNT_TICKS = 48;
const TICKS_A_CLICK = 4;

interface TallyProps {
  readonly adventure: Adventure;
  readonly win: WinEvent;
  readonly onDone: () => void;
}

/** The end of an Adventure level: the bonus is counted into the score. */
export function Tally({ adventure, win, onDone }: TallyProps): VNode {
  const { leg, game } = adventure.recorder;
  const ticks = useSignal(reducesMotion.value ? COUNT_TICKS : 0);
  const parTicks = usePar(leg);
  const isCounting = ticks.value < COUNT_TICKS;
  useLoop({
    isRunning: isCounting,
    tick: () => {
      if (++ticks.value === COUNT_TICKS) playSound('tally-end');
      else if (ticks.value % TICKS_A_CLICK === 1) playSound('tally', 1 + ticks.value / COUNT_TICKS / 4);
    },
    draw: () => {},
  });

  const next = useMemo(() => adventure.next, [adventure.pack()]);
  const isNewWorld = next && chapterOf(next).firstNumber > chapterOf(leg).firstNumber;
  const nextWorld = isNewWorld && worldTitle(chapterOf(next));
  const counted = (points: number): number => Math.round(points * Math.min(ticks.value / COUNT_TICKS, 1));
  const signed = (points: number): string => (points < 0 ? String(points) : `+${points}`);
  // An arrow still held from the run to the door must not move the cursor.
  const onPress: PressHandler = ({ isRepeat }) => isRepeat;
  return (
    <Dialog
      title={nextWorld ? t('tally.world-complete') : t('play.level-complete')}
      class="result"
      onPress={onPress}
      onBack={onDone}
    >
      {nextWorld && <Picture name="ui/trophy" />}
      <p class="dim clamped">
        {rich('tally.time', { level: <bdi>{levelTitle(leg)}</bdi>, time: formatSeconds(game.stage.ticks) })}
      </p>
      <dl class="pairs large">
        <div>
          <dt>{t('tally.finish')}</dt>
          <dd>{signed(counted(win.finishPoints))}</dd>
        </div>
        <div>
          <dt>{t('hud.time-bonus')}</dt>
          <dd class={win.timeBonus < 0 ? 'bad' : ''}>{signed(counted(win.timeBonus))}</dd>
        </div>
        {win.gems > 0 && (
          <div>
            <dt>{t('tally.gems', { count: win.gems })}</dt>
            <dd>{signed(counted(win.gemPoints))}</dd>
          </div>
        )}
        <div class="total">
          <dt>{t('hud.score')}</dt>
          <dd>{formatScore(win.scoreBefore + counted(game.score - win.scoreBefore))}</dd>
        </div>
      </dl>
      {stored.settings.value.showsClock && <Split ticks={adventure.recorder.ticks} behind={adventure.ticksBehind} />}
      {adventure.isLevelClean && (
        <MedalWon ticks={game.stage.ticks} parTicks={parTicks} isAided={adventure.news.isAided} />
      )}
      <NewsOfWin news={adventure.news} />
      {nextWorld && <p class="good">{t('tally.new-world', { world: nextWorld })}</p>}
      <Menu
        items={[
          { label: !next ? t('common.continue') : t('play.next-level'), run: onDone },
          challengeItem(leg, { mode: 'time-trial', isHelped: adventure.isHelped || adventure.news.isAided }),
        ]}
      />
    </Dialog>
  );
}

function Split({ ticks, behind }: { ticks: number; behind: number | undefined }): VNode {
  const gap = behind !== undefined && formatSeconds(Math.abs(behind));
  return (
    <p data-split>
      {t('tally.run-time', { time: formatRaceClock(ticks) })}{' '}
      {gap && (
        <span class={behind > 0 ? 'bad' : 'good'}>{t(behind > 0 ? 'tally.behind' : 'tally.ahead', { gap })}</span>
      )}
    </p>
  );
}

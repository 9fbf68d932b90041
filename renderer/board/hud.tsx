import { useComputed } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import type { NumberedLevel } from '../../app/game/campaign.ts';
import { EFFECT_TICKS } from '../../app/game/effects.ts';
import { type TextId, t } from '../../app/text/catalogue.ts';
import { Picture } from '../assets/picture.tsx';
import { FittedTitle } from '../shell/fitted-title.tsx';
import { formatRaceClock, formatScore } from '../text/format.ts';
import type { GuiController } from './gui-controller.ts';
import { levelSubtitle, levelTitle } from './level-title.ts';

const BAR_PX = 80;

interface HudProps {
  readonly hud: GuiController['hud'];
  /** Shown in place of the lives, where those are unlimited. */
  readonly tries?: number;
  /** The time to beat, which takes the place of the score and the level's number. */
  readonly best?: ComponentChildren;
  /** Gives the ticks for a racer's clock, which takes the place of the time bonus. */
  readonly clock?: () => number;
}

/** The bar above the board. What changes every tick is bound to its text, so that nothing else is rendered again. */
export function Hud({ hud, tries, best, clock }: HudProps): VNode {
  return (
    <div class="hud">
      <h1>
        <Picture name="ricky/face" label={t('title.name')} />
      </h1>
      <dl>
        <div class="hud-lives">
          <dt>{tries ? t('hud.try') : t('hud.lives')}</dt>
          <dd data-hud="lives">{tries ?? hud.lives}</dd>
        </div>
        {best ? (
          <div class="hud-best">
            <dt>{t('best.yours')}</dt>
            <dd data-hud="best">{best}</dd>
          </div>
        ) : (
          <>
            <div class="hud-score">
              <dt>{t('hud.score')}</dt>
              <dd data-hud="score">{formatScore(hud.score.value)}</dd>
            </div>
            <div class="hud-level">
              <dt>{t('hud.level')}</dt>
              <dd data-hud="level">{hud.levelNumber.value || '-'}</dd>
            </div>
          </>
        )}
      </dl>
      <Items hud={hud} />
      <Effect hud={hud} />
      {clock ? <Clock hud={hud} ticksOf={clock} /> : <TimeBonus hud={hud} />}
    </div>
  );
}

interface PuzzleHudProps extends Pick<HudProps, 'hud'> {
  readonly leg: NumberedLevel;
  readonly children?: ComponentChildren;
}

/** The bar above a puzzle, which has nothing in it to hurry him. */
export function PuzzleHud({ hud, leg, children }: PuzzleHudProps): VNode {
  return (
    <div class="hud">
      <div class="hud-name">
        <FittedTitle text={levelTitle(leg)} />
        <p class="dim">{levelSubtitle(leg)}</p>
      </div>
      <Effect hud={hud} />
      <Items hud={hud} />
      {children}
    </div>
  );
}

function Items({ hud }: HudProps): VNode {
  return (
    <>
      <Held picture="key" held={hud.keysHeld.value} of={hud.keysNeeded.value} labels={['hud.no-key', 'hud.key']} />
      <Held picture="gem" held={hud.gemsHeld.value} of={hud.gemCount.value} labels={['hud.no-gem', 'hud.gem']} />
    </>
  );
}

function Effect({ hud }: HudProps): VNode {
  const effect = hud.effect.value;
  return (
    <div class="hud-effect" role="status">
      {effect && <Picture name={`effects/${effect}`} />}
      {effect && (
        <div>
          {t(`effect.${effect}`)}
          {effect !== 'extra-life' && <EffectBar hud={hud} fullTicks={EFFECT_TICKS[effect]} />}
        </div>
      )}
    </div>
  );
}

interface HeldProps {
  readonly picture: string;
  readonly held: number;
  readonly of: number;
  readonly labels: readonly [lacking: TextId, complete: TextId];
}

function Held({ picture, held, of, labels: [lacking, complete] }: HeldProps): VNode | null {
  if (of === 0) return null;
  return (
    <div class="hud-held" data-hud={picture}>
      <Picture name={held >= of ? picture : `${picture}-missing`} label={t(held >= of ? complete : lacking)} />
      {of > 1 && <span>{t('common.of', { count: held, total: of })}</span>}
    </div>
  );
}

function EffectBar({ hud, fullTicks }: HudProps & { fullTicks: number }): VNode {
  const ticksLeft = hud.effectTicksLeft.value;
  return <div class="bar" style={{ '--filled': `${Math.ceil((ticksLeft / fullTicks) * BAR_PX)}px` }} />;
}

function Clock({ hud, ticksOf }: HudProps & { ticksOf: () => number }): VNode {
  const time = useComputed(() => {
    hud.ticks.value;
    return formatRaceClock(ticksOf());
  });
  return (
    <dl>
      <div class="hud-bonus hud-clock">
        <dt>{t('hud.clock')}</dt>
        <dd data-hud="clock">{time}</dd>
      </div>
    </dl>
  );
}

function TimeBonus({ hud }: HudProps): VNode {
  const isOverdue = useComputed(() => hud.timeBonus.value < 0).value;
  return (
    <dl>
      <div class={isOverdue ? 'hud-bonus bad' : 'hud-bonus'}>
        <dt>{t('hud.time-bonus')}</dt>
        <dd data-hud="bonus">{hud.timeBonus}</dd>
      </div>
    </dl>
  );
}

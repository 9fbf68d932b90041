// Under the third rules any walk may lead the robot or press a plate, so the player is told beforehand what would come of it.

import { robotIn } from '../../game/bodies.ts';
import { isStuckInBlock } from '../../game/control/next-step.ts';
import { isSameCell } from '../../game/level.ts';
import type { Stage } from '../../game/stage.ts';
import { t } from '../../text/catalogue.ts';
import type { Plan } from '../clicks/planner.ts';
import { differenceOf, stockOf } from './stock.ts';
import { placeOf } from './thing-words.ts';

/** What would go wrong. `after` is the level as the plan would leave it. */
export function warningsOf({ events, end }: Plan, after: Stage): string[] {
  const endings = events.flatMap(({ type }) =>
    type === 'robot-smashed' || type === 'robot-lost' ? t(`forecast.${type}`) : [],
  );
  if (end.outcome === 'won') return endings;
  const isAtDoor = after.hero.hasKey && after.doors.some((door) => after.hero.touches(door));
  return [
    ...endings,
    ...(isStuckInBlock(after.terrain, after.hero) ? [t('forecast.stuck-in-block')] : []),
    ...(isAtDoor ? [t('forecast.door-waits')] : []),
  ];
}

/** Where the robot would be, and what else would be different, for somebody who cannot see the preview. */
export function forecastOf(before: Stage, after: Stage): string[] {
  const [from, to] = [robotIn(before.changes), robotIn(after.changes)];
  const { come, gone } = differenceOf(stockOf(before), stockOf(after));
  return [
    ...(from && to
      ? [t(isSameCell(from, to) ? 'forecast.robot-stays' : 'forecast.robot', { place: placeOf(to) })]
      : []),
    ...come.map((thing) => t('forecast.then', { thing })),
    ...gone.map((thing) => t('forecast.gone', { thing })),
  ];
}

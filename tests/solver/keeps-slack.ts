import { Stage } from '../../app/game/stage.ts';

/** Slack straight from its definition: a test of whether any enemy, that early or late, would touch Ricky now. */
export function keepsSlack(level, seed, slackTicks) {
  const { enemies } = new Stage(level, seed);
  const answers = new Map();
  const isClear = (hero, enemyTicks) => {
    for (let ticks = Math.max(enemyTicks - slackTicks, 0); ticks <= enemyTicks + slackTicks; ticks++) {
      for (const enemy of enemies) {
        enemy.placeAt(ticks);
        if (enemy.deadly && hero.touches(enemy)) return false;
      }
    }
    return true;
  };
  return ({ stage: { hero, enemyTicks } }) => {
    const moment = `${hero.x} ${hero.y} ${enemyTicks}`;
    if (!answers.has(moment)) answers.set(moment, isClear(hero, enemyTicks));
    return answers.get(moment);
  };
}

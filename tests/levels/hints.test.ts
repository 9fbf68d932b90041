import { expect, test } from 'vitest';
import { allShippedLevels } from '../../scripts/shipped-levels.ts';
import { followHints } from '../play/naive-player.ts';

test.each(allShippedLevels().map(({ level }) => [level.name, level]))('following the hints wins %s', (_, level) => {
  const { game, said } = followHints(level);
  expect(game.outcome, said.join(', ')).toBe('won');
});

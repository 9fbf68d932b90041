import { expect, test } from 'vitest';
import { IDEA_IDS, roomOfIdea } from '../../app/game/ideas/table.ts';
import { allShippedLevels } from '../../scripts/shipped-levels.ts';
import { followHints } from '../play/naive-player.ts';

const LEVELS = [...allShippedLevels().map(({ level }) => level), ...IDEA_IDS.map(roomOfIdea)];

test.each(LEVELS.map((level) => [level.name, level]))('following the hints wins %s', (_, level) => {
  const { game, said } = followHints(level);
  expect(game.outcome, said.join(', ')).toBe('won');
});

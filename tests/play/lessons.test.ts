import { expect, test } from 'vitest';
import { GameController } from '../../app/game/control/game-controller.ts';
import { playMoves } from '../../app/game/control/play-moves.ts';
import { nameOfEvent } from '../../app/game/events.ts';
import { LESSONS, ROBOT_LESSONS } from '../../app/play/lessons.ts';
import { recordEvents } from '../support/boards.ts';

const SHOWS = {
  'help.rope': 'rope-caught',
  'help.belt': 'belt-boarded',
  'help.bridge': 'bridge-fell',
  'help.lever': 'lever-thrown',
  'help.crate': 'crate-landed',
  'help.portal': 'portal-passed',
  'help.gem': 'level-won',
  'help.robot': 'robot-changed-row',
  'help.robot-ladder': 'robot-moved',
  'help.robot-solid': ['robot-pushed', 'robot-changed-row'],
  'help.robot-lever': 'robot-threw-lever',
  'help.plate': 'plate-pressed',
  'help.robot-door': ['lever-thrown', 'level-won'],
};

test.each(Object.entries({ ...LESSONS, ...ROBOT_LESSONS }))(
  'the scene for %s shows its element, and Ricky comes through unhurt',
  (lesson, { level, moves }) => {
    const game = GameController.forLevel(level);
    const events = recordEvents(game);
    playMoves(game, moves);
    expect([game.lives, game.stage.hero.x >= 60]).toEqual([3, true]);
    expect(events.map(nameOfEvent)).toEqual(expect.arrayContaining([SHOWS[lesson] ?? []].flat()));
  },
);

import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { makeReplay } from '../../app/game/formats/replay-text.ts';
import { Recorder } from '../../app/game/replay/recorder.ts';
import { solveLevel } from '../../app/solver/solve-level.ts';
import { APP_FOLDER, expect, test } from './game.ts';
import { DODGE, STROLL } from './levels.ts';

const leg = { number: 1, level: DODGE, seed: 1, moves: solveLevel(DODGE, 1).moves };
const REPLAY = makeReplay(new Recorder([leg], 3, () => 1, [leg]).toReplay());

test('a replay named on the command line plays without its levels, with pause and seeking', async ({ machine }) => {
  const player = await machine.ship(STROLL).start(machine.write('win.ricky', REPLAY));
  await player.choose('Pause');
  const position = player.page.getByRole('slider');
  await position.fill('360');
  await expect(player.hud('bonus')).toHaveText('3800');
  await position.press('ArrowLeft');
  await expect(position).toHaveValue('240');
  await expect(player.text('0:04 / 0:10')).toBeVisible();

  await player.takeTheClock();
  await player.choose('Speed 1x', 'Play');
  await player.frames(31);
  await expect(position).toHaveValue('300');
});

test('a replay saved from the window is verified by the command line', async ({ machine }) => {
  const player = await machine.ship(STROLL).start();
  await player.choose('Play from the map', '1 Stroll');
  await player.strollToTheDoor();
  const file = join(machine.home, 'mine.ricky');
  await player.pickFile(file);
  await player.choose('Watch this try', 'Save');
  await expect(player.text('Saved as')).toBeVisible();

  const { stdout } = spawnSync(process.execPath, [join(APP_FOLDER, 'dist/cli/ricky.js'), 'play', file, '--json']);
  expect(JSON.parse(stdout)).toMatchObject({ outcome: 'won', ticks: 77, score: 4958 });
});

test('a cut-off replay gets a message', async ({ machine }) => {
  const player = await machine.ship(STROLL).start();
  await player.drop('cut.ricky', REPLAY.slice(0, -40));
  await expect(player.dialog('Please note')).toContainText(/cut\.ricky.*cut off/);
});

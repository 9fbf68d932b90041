import { expect, test } from './game.ts';
import { RollRoute } from './roll-route.ts';

const SEED = 7;

/** Leaves the ball about to roll its first tick, with the clock in the test's hands. */
async function startCourse(machine) {
  const player = await machine.start();
  await player.choose('Arcade', /^Roll/, 'Choose a course');
  await player.page.keyboard.type(`${SEED}\n`);
  await player.phase('ready').waitFor();
  await player.takeTheClock();
  await player.press('Enter');
  await player.frames(1);
  return [player, new RollRoute(player, SEED)];
}

async function fall(player, route) {
  const summary = await route.fall();
  await player.frames(40);
  await player.dialog('Game over').waitFor();
  return summary;
}

const tableOf = (machine) => machine.stored('high-scores')?.tables.roll;

test('a run by keyboard goes past a rise in speed to a high score, which a restart keeps', async ({ machine }) => {
  const [player, route] = await startCourse(machine.store('settings', { captions: true }));
  await route.until(({ speedFactor }) => speedFactor > 1);
  await expect(player.text('Faster!')).toBeVisible();
  await expect(player.text('[speeding up]')).toBeVisible();
  await expect(player.hud('speed')).toHaveText('x1.10');
  const { score, distance } = await fall(player, route);
  await expect(player.dialog('Game over')).toContainText(`Platform ${distance}: your best yet!`);
  expect(await player.accessFaults()).toEqual([]);

  await player.press('ArrowDown', 'Enter');
  await player.page.locator('.initials').waitFor();
  await player.page.keyboard.type('zoe\n');
  await player.screen('Roll high scores').waitFor();
  await expect.poll(() => tableOf(machine)).toMatchObject([{ initials: 'ZOE', score, level: distance, marks: [] }]);
  await player.quit();

  const again = await machine.start();
  await again.choose('Arcade', /^Roll/);
  await expect(again.text(`${score} by ZOE`)).toBeVisible();
  await expect(again.text(`Furthest platform ${distance}`)).toBeVisible();
});

test('Enter starts again at once and loses no score, and a late jump does not', async ({ machine }) => {
  const [player, route] = await startCourse(machine.store('progress', { reached: { roll: 2 } }));
  await route.until(({ distance }) => distance === 3);
  await expect(player.text('New best!')).toBeVisible();
  await route.until(({ score }) => score > 0);
  await route.fall();
  await player.press('Space', 'ArrowUp');
  await expect(player.phase('falling')).toBeVisible();
  await player.frames(40);
  await player.press('Enter');
  await expect(player.phase('rolling')).toBeVisible();
  await expect(player.hud('score')).toHaveText('000000');
  await expect(player.hud('seed')).toHaveText(`${SEED}`);
  await expect.poll(() => tableOf(machine)).toMatchObject([{ initials: 'AAA', score: route.twin.summary.score }]);
});

test('a paused game stands still, N plays one tick, and such a run earns nothing', async ({ machine }) => {
  const [player, route] = await startCourse(machine);
  await route.until(({ score }) => score > 0);
  await route.hold([]);
  await player.setFocus(false);
  await player.setFocus(true);
  await player.frames(600);
  await player.dialog('Paused').waitFor();
  expect(await player.accessFaults()).toEqual([]);

  while (!route.twin.isOver) {
    expect(await player.phase('falling').count()).toBe(0);
    route.twin.tick({ steer: 'none', jumps: false });
    await player.press('KeyN');
  }
  await player.frames(40);
  await expect(player.dialog('Game over')).toContainText('earns no score');
  await player.choose('High scores');
  await expect(player.text('No scores yet')).toBeVisible();
  expect(machine.stored('progress')?.rollDistance ?? 0).toBe(0);
});

test('a run that is slowed for a while is marked, and leaving it keeps the score', async ({ machine }) => {
  const [player, route] = await startCourse(machine);
  await route.until(({ score }) => score > 0);
  await route.hold([]);
  await player.press('KeyP');
  await player.choose('Settings');
  await player.button(/speed/i).press('ArrowLeft');
  await player.press('Escape');
  await player.choose('Resume');
  await player.frames(4);
  await player.press('KeyP');
  await player.choose('Leave');
  await expect.poll(() => tableOf(machine)).toMatchObject([{ score: 10, marks: ['slowed'] }]);
});

test('a run whose window is closed is there to sign the next time, once', async ({ machine }) => {
  const [first, route] = await startCourse(machine);
  await route.until(({ score, distance }) => score > 0 && distance > 1);
  const { score, distance } = route.twin.summary;
  await first.quit();

  const player = await machine.start();
  await player.choose('Arcade', /^Roll/);
  await player.page.locator('.initials').waitFor();
  await player.page.keyboard.type('ann\n');
  await expect(player.text(`Furthest platform ${distance}`)).toBeVisible();
  await expect.poll(() => machine.kept('roll')).toBeUndefined();
  expect(tableOf(machine)).toMatchObject([{ initials: 'ANN', score }]);
});

test('a bad course number is refused, and the digits can be picked without a keyboard', async ({ machine }) => {
  const player = await machine.store('settings', { highContrast: true }).start();
  await player.choose('Arcade', /^Roll/);
  await player.screen('Roll').waitFor();
  expect(await player.accessFaults()).toEqual([]);
  await player.choose('Choose a course');
  await player.page.keyboard.type('4x\n');
  await expect(player.text('Type a whole number')).toBeVisible();
  expect(await player.accessFaults()).toEqual([]);
  await player.choose('Erase', '2', 'Roll it');
  await expect(player.hud('seed')).toHaveText('42');
  expect(await player.accessFaults()).toEqual([]);
});

test('a game that is waiting asks for no frames', async ({ machine }) => {
  const player = await machine.start();
  await player.choose('Arcade', /^Roll/, /^Play/);
  await player.phase('ready').waitFor();
  const requestsInAFewFrames = async () => {
    const request = requestAnimationFrame;
    const pass = async (frames) => {
      for (let frame = 0; frame < frames; frame++) await new Promise(request);
    };
    await pass(5);
    let requests = 0;
    window.requestAnimationFrame = (callback) => ++requests && request(callback);
    await pass(10);
    window.requestAnimationFrame = request;
    return requests;
  };
  expect(await player.page.evaluate(requestsInAFewFrames)).toBe(0);
  await player.press('Enter');
  expect(await player.page.evaluate(requestsInAFewFrames)).toBeGreaterThan(0);
});

test("nothing of Roll's loads until it is chosen", async ({ machine }) => {
  const player = await machine.start();
  const loaded = [];
  player.page.on('request', (request) => loaded.push(request.url()));
  await player.page.reload();
  await player.choose('Arcade');
  await player.screen('Arcade').waitFor();
  const before = loaded.length;
  expect(loaded.filter((url) => /roll/.test(url))).toEqual([]);
  await player.choose(/^Roll/);
  await player.screen('Roll').waitFor();
  expect(loaded.slice(before).join(' ')).toMatch(/roll.*\.js.*atlas-roll\.\w+\.png/);
});

test('in high contrast the ball and the platforms leave no trail', async ({ machine }) => {
  const [player, route] = await startCourse(machine.store('settings', { highContrast: true }));
  await route.until(({ distance }) => distance >= 4);
  const litShares = await player.page.locator('.board canvas').evaluate((canvas) => {
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
    copy.drawImage(canvas, 0, 0);
    const stripPx = canvas.width / 9;
    return Array.from({ length: 9 }, (_, strip) => {
      const pixels = new Uint32Array(copy.getImageData(strip * stripPx, 0, stripPx, canvas.height).data.buffer);
      return pixels.filter((pixel) => pixel !== 0xff000000).length / pixels.length;
    });
  });
  expect(Math.max(...litShares)).toBeGreaterThan(0);
  expect(Math.max(...litShares)).toBeLessThan(0.3);
});

import { spawn } from 'node:child_process';
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { makeLevel } from '../../app/game/formats/level-text.ts';
import { GARDEN_ID } from '../../app/game/pack.ts';
import { REQUEST_CHANNEL } from '../../app/host/bridge.ts';
import { expect, test } from './game.ts';
import { LONGER_STROLL, STROLL } from './levels.ts';
import { untilStarted } from './player.ts';

const SCORE = { initials: 'RIK', score: 1234, level: 2, victory: false, marks: [], replay: null };

const boundsOf = ({ app }) => app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getBounds());

test('empty, cut-off and zero-filled files are kept, restored and told of', async ({ machine }) => {
  machine
    .store('high-scores', { tables: { campaign: [SCORE] } })
    .store('settings', { musicPercent: 30 })
    .store('progress', { reached: { campaign: 2 } });
  const damage = {
    'high-scores': () => '',
    settings: (text) => text.slice(0, 40),
    progress: (text) => Buffer.alloc(text.length),
  };
  for (const [name, spoil] of Object.entries(damage)) {
    const text = machine.read(`data/profile/${name}.json`);
    machine.write(`data/profile/${name}.backup.json`, text);
    machine.write(`data/profile/${name}.json`, spoil(text));
  }

  const player = await machine.ship(STROLL, LONGER_STROLL).start();
  await expect(player.page.getByText('was damaged. The last good copy is back.')).toHaveCount(3);
  expect(readdirSync(join(machine.home, 'data/profile')).filter((name) => name.includes('damaged'))).toHaveLength(3);
  expect(machine.read('data/logs/errors.log')).toContain('The file of your settings was damaged');
  await player.choose('OK', 'High scores');
  await expect(player.page.getByRole('main')).toContainText(/RIK.*1,?234/);
  await player.choose('Back', 'Settings');
  await expect(player.button('Music')).toContainText('30%');
});

test('a file from a newer version is never written over', async ({ machine }) => {
  const newer = '{"version":99,"loudness":11}';
  machine.write('data/profile/settings.json', newer);
  const player = await machine.ship(STROLL).start();
  await expect(player.text('comes from a newer version')).toBeVisible();
  await player.choose('OK', 'Settings', 'Captions');
  await expect(player.text('could not be saved')).toBeVisible();
  await player.quit();
  expect(machine.read('data/profile/settings.json')).toBe(newer);
});

test('when nothing can be written, the player is told and play goes on', async ({ machine }) => {
  const player = await machine.ship(STROLL).start();
  // A file in the folder's place stops even an administrator.
  rmSync(join(machine.home, 'data/profile'), { recursive: true, force: true });
  machine.write('data/profile', '');
  await player.choose('Play from the map', '1 Stroll');
  await player.holdUntil('ArrowRight', player.text('Your record of a level could not be saved'));
  // The win's own dialog may open over a notice at any moment.
  await expect(async () => {
    if (await player.dialog('Please note').isVisible()) await player.button('OK').click({ timeout: 1000 });
    await expect(player.dialog(/New best/)).toBeVisible({ timeout: 1000 });
  }).toPass();
});

test('a crashed renderer comes back with the run intact', async ({ machine }) => {
  const player = await machine.ship(LONGER_STROLL).start();
  await player.choose('Play with three lives');
  await player.takeTheClock();
  await player.play('R60');
  await expect(player.hud('score')).toHaveText('000500');

  // Playwright gives up on a page that has crashed, so the rest goes through the main process.
  const seen = await player.app.evaluate(async ({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    const reloaded = new Promise((resolve) => webContents.once('did-finish-load', resolve));
    process.kill(webContents.getOSProcessId(), 'SIGKILL');
    await reloaded;
    return webContents.executeJavaScript(`(async () => {
      const find = async (selector) => {
        while (!document.querySelector(selector)) await new Promise((resolve) => setTimeout(resolve, 20));
        return document.querySelector(selector);
      };
      const notice = (await find('dialog')).textContent;
      (await find('dialog button')).click();
      (await find('nav button')).click();
      return [notice, (await find('[data-hud=score]')).textContent, (await find('[data-hud=bonus]')).textContent];
    })()`);
  });
  expect(seen).toEqual([expect.stringContaining('The game had to restart'), '000500', '3967']);
});

test('a last pack that fails to open does not stop the start', async ({ machine }) => {
  const player = await machine.start();
  await player.choose(/^Play/);
  await player.skipStory();
  await player.phase('ready').waitFor();
  await player.app.evaluate(
    ({ ipcMain, webContents }, [channel, packId]) => {
      const answer = ipcMain._invokeHandlers.get(channel);
      // The page's own handler comes before the game's.
      webContents.getAllWebContents()[0].ipc.handle(channel, (event, name, argument) => {
        if (argument === packId) throw new Error('No garden');
        return answer(event, name, argument);
      });
    },
    [REQUEST_CHANNEL, GARDEN_ID],
  );
  await player.page.reload();
  await untilStarted(player.page);
  await player.choose('Settings');
  await expect(player.screen('Settings')).toBeVisible();
  expect(machine.read('data/logs/errors.log')).toContain('No garden');
});

test('a page that crashes before it is served comes back', async ({ machine }) => {
  const crashAtOnce = () =>
    require('electron').app.once('web-contents-created', (_, page) => {
      page.once('did-navigate', () => process.kill(page.getOSProcessId(), 'SIGKILL'));
      page.once('did-finish-load', async () => {
        let notice = '';
        while (!notice) notice = await page.executeJavaScript("document.querySelector('dialog')?.textContent");
        console.log(notice);
      });
    });
  const script = machine.ship(STROLL).write('crash.cjs', `(${crashAtOnce})();`);
  const game = spawn(process.env.ELECTRON_EXECUTABLE, ['-r', script, ...machine.arguments()], { env: machine.env });
  machine.running.push(game);
  let printed = '';
  game.stdout.on('data', (text) => (printed += text));
  await expect.poll(() => printed, { timeout: 20_000 }).toContain('The game had to restart');
});

test('the window opens where it was left, unless that monitor has gone', async ({ machine }) => {
  const place = { x: 120, y: 90, width: 900, height: 700 };
  const player = await machine.ship(STROLL).start();
  await player.app.evaluate(({ BrowserWindow }, bounds) => BrowserWindow.getAllWindows()[0].setBounds(bounds), place);
  await expect.poll(() => boundsOf(player)).toEqual(place);
  await player.quit();
  const again = await machine.start();
  await expect.poll(() => boundsOf(again)).toEqual(place);
  await again.quit();

  const elsewhere = await machine.store('window', { bounds: { ...place, x: 9000 } }).start();
  expect((await boundsOf(elsewhere)).x).toBeLessThan(1000);
});

test('an error in the page goes to the log, which the Help menu opens', async ({ machine }) => {
  const player = await machine.ship(STROLL).start();
  await player.page.evaluate(() => dispatchEvent(new ErrorEvent('error', { error: new Error('A planted fault') })));
  await player.watchShell();
  await player.menu('log');
  await expect.poll(() => player.shellCalls()).toEqual([['openPath', join(machine.home, 'data/logs/errors.log')]]);
  await expect.poll(() => machine.read('data/logs/errors.log')).toContain('A planted fault');
});

test('an answer never overtakes the pack that was sent before it', async ({ machine }) => {
  const player = await machine.ship(STROLL).start();
  const late = await player.page.evaluate(async (text) => {
    let [count, late] = [0, 0];
    window.ricky.onMessage((message) => {
      if (message.type === 'pack') count = message.pack.files.length;
    });
    for (let added = 1; added <= 40; added++) {
      const answer = window.ricky.request('add-level', { packId: 'campaign', fileName: 'level.txt', text });
      // Both arrive while the page is busy, and it may then take them in either order.
      for (const endMs = performance.now() + 40; performance.now() < endMs; );
      await answer;
      if (count !== 1 + added) late++;
    }
    return late;
  }, makeLevel(STROLL));
  expect(late).toBe(0);
});

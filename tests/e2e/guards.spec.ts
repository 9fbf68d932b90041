import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { REQUEST_CHANNEL } from '../../app/host/bridge.ts';
import { APP_FOLDER, expect, test } from './game.ts';
import { LONGER_STROLL, STROLL } from './levels.ts';

const request = ({ page }, name, argument) =>
  page.evaluate((words) => window.ricky.request(...words).then(() => 'answered', String), [name, argument]);

test('the page is sandboxed and isolated, and runs no script but its own', async ({ machine }) => {
  const { app, page } = await machine.ship(STROLL).start();
  const preferences = await app.evaluate(({ webContents }) =>
    webContents.getAllWebContents()[0].getLastWebPreferences(),
  );
  expect(preferences).toMatchObject({ sandbox: true, contextIsolation: true, nodeIntegration: false });
  expect(await page.evaluate(() => [typeof require, typeof process, Object.keys(window.ricky)])).toEqual([
    'undefined',
    'undefined',
    ['request', 'onMessage'],
  ]);
  await page.evaluate(() => document.body.append(Object.assign(document.createElement('script'), { text: 'ran = 1' })));
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  expect(machine.errors.splice(0)).toEqual([expect.stringContaining('Content Security Policy')]);
});

test("requests that are malformed, or name a path outside the player's folders, are refused", async ({ machine }) => {
  const player = await machine.ship(STROLL).start();
  const level = { packId: 'campaign', fileName: 'level1.txt', digest: '', copies: 1 };
  expect(await request(player, 'read-level', level)).toBe('answered');
  for (const [name, argument] of [
    ['no-such-request', null],
    ['save', { name: 'settings', document: { version: 1 } }],
    ['read-level', { ...level, fileName: '../data/profile/settings.json' }],
    ['add-level', { packId: 'campaign', fileName: join(machine.home, 'level1.txt'), text: 'out' }],
  ]) {
    expect(await request(player, name, argument)).toContain('Refused');
  }
  await request(player, 'add-level', { packId: 'pack/../../..', fileName: 'level1.txt', text: 'out' });
  expect(machine.has('level1.txt')).toBe(false);
});

test('a request from another page is refused, even with our preload', async ({ machine }) => {
  const { app } = await machine.ship(STROLL).start();
  const answer = await app.evaluate(
    async ({ BrowserWindow }, preload) => {
      const { webContents } = new BrowserWindow({ show: false, webPreferences: { preload } });
      await webContents.loadURL('data:text/html,<p>Another page');
      return webContents.executeJavaScript("ricky.request('start', null).then(() => 'answered', String)");
    },
    join(APP_FOLDER, 'dist/desktop/preload.cjs'),
  );
  expect(answer).toContain(`${REQUEST_CHANNEL}': Error: Refused: the sender is not the game`);
});

test('the scheme serves the bundle and nothing else', async ({ machine }) => {
  const { app, page } = await machine.ship(STROLL).start();
  const root = page.url().replace(/index\.html$/, '');
  const statusOf = (path) => app.evaluate(async ({ net }, url) => (await net.fetch(url)).status, root + path);
  expect(await statusOf('icon.png')).toBe(200);
  for (const path of [
    '../cli/ricky.js',
    '..%2fcli%2fricky.js',
    '%2e%2e/%2e%2e/gfx/icon.png',
    'licences/libraries.md',
  ]) {
    await expect(statusOf(path)).rejects.toThrow(/net::ERR_/);
  }
});

test('permissions, new windows, navigation and the network are all refused', async ({ machine }) => {
  const visits = [];
  const server = createServer(({ url }, response) => response.end(String(visits.push(url)))).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const url = `http://127.0.0.1:${server.address().port}/`;
  const { app, page } = await machine.ship(STROLL).start();
  const home = page.url();

  expect(await page.evaluate(() => Notification.requestPermission())).toBe('denied');
  expect(await page.evaluate(async () => (await navigator.permissions.query({ name: 'camera' })).state)).toBe('denied');
  expect(await page.evaluate((to) => window.open(to), url)).toBeNull();
  expect(await page.evaluate((to) => fetch(to).catch(() => 'refused'), url)).toBe('refused');
  expect(await app.evaluate(({ net }, to) => net.fetch(to).catch(() => 'refused'), url)).toBe('refused');
  const afterNavigating = await app.evaluate(async ({ webContents }, to) => {
    const [contents] = webContents.getAllWebContents();
    const tried = new Promise((resolve) => contents.once('will-frame-navigate', resolve));
    await contents.executeJavaScript(`location.href = '${to}'`);
    return [(await tried).defaultPrevented, contents.getURL(), webContents.getAllWebContents().length];
  }, url);
  expect(afterNavigating).toEqual([true, home, 1]);

  await fetch(`${url}control`);
  server.close();
  expect(visits).toEqual(['/control']);
  expect(machine.errors.splice(0).join()).toContain('Content Security Policy');
});

test("starting and playing ask nothing of the network, by Chromium's own log", async ({ machine }) => {
  // The log ends by itself, since Chromium does not wait for it on quitting.
  const logging = [`--log-net-log=${join(machine.home, 'net.json')}`, '--net-log-duration=20'];
  const player = await machine.ship(STROLL).start(...logging);
  await player.choose('Play with three lives');
  await player.strollToTheDoor();
  const readLog = () => JSON.parse(machine.read('net.json'));
  expect(readLog, 'the log must still be open when the level is won').toThrow(SyntaxError);
  await expect(readLog).toPass({ timeout: 30_000 });
  const { events } = readLog();
  expect(events.filter(({ params }) => params?.url || params?.host || params?.address)).toEqual([]);
});

test('a second instance hands its file to the first, and leaves', async ({ machine }) => {
  const player = await machine.ship(STROLL).start();
  const file = machine.write('elsewhere/mine.txt', LONGER_STROLL);
  const second = spawn(process.env.ELECTRON_EXECUTABLE, machine.arguments(file), { env: machine.env, stdio: 'ignore' });
  machine.running.push(second);
  expect((await once(second, 'exit'))[0]).toBe(0);
  await expect(player.screen('Longer stroll')).toBeVisible();
});

import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { makeLevel, parseLevel } from '../../app/game/formats/level-text.ts';
import { makeGameZip } from '../../app/host/export-game.ts';
import { KeyValueFolder } from '../../app/storage/key-value-folder.ts';
import { Library } from '../../app/storage/library.ts';
import { serveZips } from '../../scripts/serve-zips.ts';
import { Player } from '../e2e/player.ts';
import { board, FLOOR, second } from '../support/boards.ts';
import { memoryProfile } from '../support/memory-profile.ts';
import { expect, test, Visitor } from './site.ts';
import { asSafari17, watchSounds, withoutOgg } from './stand-ins.ts';
import { PHONE } from './thumb.ts';

const TITLE = '</title><b>Night</b> & "Shift"';
const [STORY, ENDING] = ['</script><img src=x> Dusk falls.', '<i>Dawn</i> at {last}.'];
const GATE = { ...second('X1..R.KD', FLOOR), name: 'Gate', hint: 'Pass the lever.' };
const FILES = {
  'pack.txt': `title: ${TITLE}\nauthor: Åsa\nabout: Two rooms.\nstory: ${STORY}\nending: ${ENDING}\nworld: treetop`,
  'level1.txt': makeLevel(GATE),
  'level2.txt': makeLevel({ ...board('X.KD', FLOOR), name: 'Home' }),
};

function gameOf(files) {
  const own = KeyValueFolder.holding('own', {});
  const library = new Library(KeyValueFolder.holding('shipped', {}), own, memoryProfile());
  const id = library.addPack('Pack', new Map(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));
  return makeGameZip(library.open(id), async (path) => readFileSync(`dist/web/${path}`));
}

test('an exported game is won from its story to its ending, and keeps its progress to itself', async ({ context }) => {
  const host = await serveZips({ 'games/one': await gameOf(FILES), 'games/two': await gameOf(FILES) });
  const visitor = new Visitor(context, host.address);
  const player = await visitor.open('games/one/');
  const { page } = player;
  await expect(page).toHaveTitle(TITLE);
  await expect(page.getByRole('heading')).toHaveText(TITLE);
  await expect(page.getByRole('button')).toHaveText(['Play', 'Map', 'How to play', 'Settings']);
  expect(await player.accessFaults()).toEqual([]);
  await player.choose('How to play', /^Page/, /^Page/, 'Back', 'Settings', 'Back', /^Play$/);
  await expect(player.text(STORY)).toBeVisible();
  await player.choose('Go on');

  await player.screen('Gate').waitFor();
  await player.press('KeyH');
  await expect(player.text('Pass the lever.')).toBeVisible();
  await player.press('ArrowRight');
  await expect(page.getByRole('log')).toContainText('Lever thrown');
  await player.choose('Undo');
  await expect(page.getByRole('log')).toContainText('Red block, shut');
  await player.strollToTheDoor();
  // It could open no answer, and a link to it would open no level.
  await expect(player.dialog('Solved!').getByRole('button', { name: /Next/ })).toBeVisible();
  await expect(player.button(/Challenge|Friends/)).toHaveCount(0);

  await page.reload();
  await player.choose('Continue');
  await player.screen('Home').waitFor();
  await player.strollToTheDoor();
  await player.choose('Go on');
  await expect(player.text(ENDING)).toBeVisible();
  await player.choose('Go on');
  await expect(player.text(/Levels and story by .?Åsa/)).toBeVisible();
  await expect(page.locator('b, i, img')).toHaveCount(0);
  await player.choose('Go on');
  await expect(player.text('2 of 2 solved')).toBeVisible();

  const other = await visitor.open('games/two/');
  await other.choose('Map', 'Go on');
  await expect(other.text('0 of 2 solved')).toBeVisible();
  expect(visitor.faults).toEqual([]);
  host.close();
});

test.describe(() => {
  test.use(PHONE);

  test("it is won by touch in another site's frame", async ({ context }) => {
    const host = await serveZips({ game: await gameOf(FILES) });
    const source = `${host.address}game/index.html`;
    const outer = `<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,"><iframe src="${source}" style="position:fixed;inset:0;width:100%;height:100%;border:0"></iframe>`;
    const portal = await serveZips({ page: zipSync({ 'index.html': strToU8(outer) }) });
    const { faults } = new Visitor(context, 'http://');
    const page = await context.newPage();
    await page.goto(`${portal.address.replace('127.0.0.1', 'localhost')}page/`);
    const player = new Player(page.frame({ url: source }));
    for (const name of [/^Play$/, 'Go on']) await player.button(name).tap();
    await player.phase('ready').waitFor();
    await player.takeTheClock();
    await player.winByClicks(parseLevel(FILES['level1.txt']).level, (x, y) => page.touchscreen.tap(x, y));
    await expect(player.dialog('Solved!')).toBeVisible();
    expect(faults).toEqual([]);
    for (const each of [host, portal]) each.close();
  });
});

test('an exported game has its music in Safari 17', async ({ context }) => {
  const host = await serveZips({ game: await gameOf(FILES) });
  for (const script of [asSafari17, withoutOgg, watchSounds]) await context.addInitScript(script);
  const visitor = new Visitor(context, host.address);
  const player = await visitor.open('game/');
  await player.choose(/^Play$/, 'Go on');
  const hasTune = () => window.played.some(({ loop }) => loop);
  await expect.poll(() => player.page.evaluate(hasTune), { timeout: 60_000 }).toBe(true);
  expect(visitor.faults).toEqual([]);
  host.close();
});

test('an exported game whose pictures do not come says that it has not started', async ({ page }) => {
  const host = await serveZips({ game: await gameOf(FILES) });
  await page.route(/atlas-/, (route) => route.abort());
  await page.goto(`${host.address}game/`);
  await expect(page.getByText('The game has not started')).toBeVisible();
  host.close();
});

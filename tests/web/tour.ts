import { makeLevel } from '../../app/game/formats/level-text.ts';
import { board, FLOOR, second, third } from '../support/boards.ts';
import { layoutFaults } from './layout-faults.ts';
import { challengeOf, linkOf } from './site.ts';

const STROLL = { ...board('XKD', '---'), name: 'Stroll' };
const WITH_IDEAS = { ...third('XK.C4..D.', FLOOR), name: 'Weight' };
const PUZZLE = { ...second('$X1.RKD', FLOOR), name: 'One lever' };

/** What does not fit, on any screen. Given a folder, it leaves a picture of each there. */
export async function faultsOnTour(visitor, words, folder) {
  const player = await visitor.open();
  player.page.setDefaultTimeout(30_000);
  const isTouch = (await player.page.locator('.fingers').count()) > 0;
  if (isTouch) await player.page.touchscreen.tap(2, 200);
  const faults = [];
  await tour(player, visitor.address, words, async (name) => {
    faults.push(...(await layoutFaults(player, isTouch ? 44 : 0)).map((fault) => `${name}: ${fault}`));
    if (await player.page.locator('.cut-off').count()) faults.push(`${name}: warns of a lost network`);
    if (folder) await player.page.screenshot({ path: `${folder}/${name}.png` });
  });
  return faults;
}

/**
 * Visits every screen, and has `look` see each under a name. It finds buttons by their messages' ids, with `words`, so it
 * goes the same way in any language. Clicks are sent by script, which leaves the game in the hands that it was in.
 */
async function tour(player, address, words, look) {
  const { page } = player;
  const click = async (selector) => {
    await page.locator(selector).first().dispatchEvent('click');
  };
  const choose = async (...ids) => {
    for (const id of ids) {
      const scope = (await page.locator('dialog[open]').count()) ? page.locator('dialog[open]').last() : page;
      await scope.locator('button:not(.deck *)').filter({ hasText: words[id] }).last().dispatchEvent('click');
    }
  };
  const see = async (name, selector) => {
    await page.locator(selector).first().waitFor();
    await look(name);
  };
  const visit = async (id, name, selector) => {
    await choose(id);
    await see(name, selector);
  };
  const back = () => click('.item.back');
  const open = (id) => page.getByRole('button', { name: words[id], exact: true }).first().dispatchEvent('click');
  const pause = () => page.evaluate(() => ['blur', 'focus'].map((type) => dispatchEvent(new Event(type))));
  const { steer, press } = handsOf(player);

  await see('title', '.title nav');
  await visit('title.puzzles', 'puzzles', '.calendar');
  await visit('puzzles.type-code', 'puzzle-code', 'dialog input');
  await choose('common.cancel');
  await back();
  await visit('title.logbook', 'logbook', '.logbook');
  await click('.logbook header button');
  await see('no-ideas', '.none-found');
  await back();
  await back();
  await visit('title.high-scores', 'scores', '.scores');
  await back();
  await visit('title.help', 'help', '.help .cast');
  await click('.choice');
  await see('help-pieces', '.lessons');
  await click('.choice');
  await see('help-robot', '.lessons');
  await click('.choice');
  await see('help-keys', '.columns');
  await back();
  await visit('title.settings', 'settings', '.settings');
  await visit('settings.keys', 'keys', '.binding');
  await back();
  await visit('settings.backup', 'backup', '.backup');
  await back();
  await visit('settings.pad', 'buttons', '.binding');
  await back();
  await back();

  await open('title.adventures');
  await see('adventures', '.card');
  await click('.card .ways button');
  await see('story', '.scene');
  await back();
  await see('map', '.stop');
  await click('.stop');
  await see('level', '[data-phase=ready]');
  await press('pause');
  await see('pause', 'dialog');
  await choose('practice.leave');
  await back();
  await click('.card .ways button:nth-child(2)');
  await see('run', '[data-phase=ready]');
  await press('pause');
  await choose('adventure.leave');

  await see('title-continue', '.title nav small');
  await visit('title.workshop', 'workshop', '.tile canvas');
  await click('.tile');
  await see('level-menu', 'dialog');
  await visit('workshop.edit', 'editor', '.verdict .good');
  await see('editor-route', '.route-slider');
  await visit('figure.open', 'editor-details', 'dialog.figures');
  await choose('common.ok');
  await page.locator('textarea').fill(makeLevel({ ...PUZZLE, needs: ['crate-from-under-robot'] }));
  await see('editor-unmet', '.unmet button');
  await click('.needed-ideas');
  await click('.choose-ideas .item');
  await see('editor-ideas', '.idea-list > :nth-child(32)');
  await choose('common.ok');
  await page.locator('textarea').fill(makeLevel(board('X.K..D', '---.--')));
  await see('editor-suggestions', '.solver-panel button');
  await back();
  await choose('editor.discard');
  await visit('workshop.report', 'pack-report', '.report-row .good');
  await back();
  await visit('workshop.publish', 'publish', '.publish .good');
  await back();
  await visit('workshop.new-pack', 'new-pack', 'dialog input');
  await visit('new-pack.make', 'own-pack', '.of-pack > :nth-child(5)');
  await choose('workshop.details', 'details.add-world');
  await see('pack-details', '.world-row');
  await choose('editor.save');
  await page.locator('.toolbar').first().waitFor();
  await back();

  await visit('title.arcade', 'arcade', '.item.world');
  await visit('arcade.proximity', 'proximity-front', '.front');
  await visit('tabletop.new-game', 'proximity-setup', 'dialog.setup');
  await visit('tabletop.start', 'proximity', '[data-phase=human]');
  await visit('tabletop.menu', 'proximity-menu', 'dialog');
  await choose('adventure.leave');
  await back();
  await choose('arcade.snakes');
  await visit('title.help', 'snakes-help', '.rules');
  await back();
  await visit('tabletop.new-game', 'snakes-setup', '.board-counts');
  await visit('tabletop.start', 'snakes', '[data-phase=human]');
  await choose('tabletop.menu', 'adventure.leave');
  await back();
  await click('.item.world');
  await see('roll-front', '.roll-title');
  await visit('roll.choose', 'roll-seed', '.roll-digits');
  await choose('common.cancel');
  await click('.roll-title button');
  await see('roll', '[data-phase=ready]');
  await press('up');
  await pause();
  await see('roll-pause', 'dialog');

  await page.goto(address + linkOf(STROLL));
  await see('linked-level', '.report .good');
  await steer('right', page.locator('dialog.result'));
  await see('result', 'dialog.result .news');
  await visit('challenge.send', 'share', '.sharing');
  await back();
  await visit('practice.watch', 'replay', '.transport');

  await page.goto(
    address +
      challengeOf(
        { ...second('X1.R.KD', FLOOR), name: 'A long way' },
        { name: 'Wilhelmina Featherstone', mode: 'puzzle' },
      ),
  );
  await see('challenge', '.challenge-banner');
  await press('pause');
  await see('challenge-pause', 'dialog');
  await visit('friends.title', 'friends', '.friends');

  await page.goto(address + linkOf(PUZZLE));
  await see('puzzle', '.hud-name');
  await press('pause');
  await visit('read.list', 'puzzle-list', '.board-list');
  await choose('common.back');
  await steer('right', page.locator('.win-card'));
  await see('puzzle-solved', '.win-card .is-fewest.earned');
  await visit('trial.title', 'time-trial', '.hud-best');

  await page.goto(address + linkOf(WITH_IDEAS));
  await page.locator('.hud-name').waitFor();
  await steer('right', page.locator('.win-card'));
  await see('new-ideas', '.new-ideas');
  await choose('practice.leave');
  await page.goto(address);
  await visit('title.logbook', 'logbook-played', '.logbook');
  await click('.logbook header button');
  await see('ideas', '.found-idea');
  await visit('ideas.more', 'puzzles-about', '.endless-idea');
  await click('.endless-idea');
  await see('idea-picker', '.idea-list');
}

/** Fingers where the game is laid out for them, and otherwise keys. */
function handsOf(player) {
  const KEYS = { pause: 'KeyP', up: 'ArrowUp', right: 'ArrowRight' };
  const { page } = player;
  const isTouch = () => page.locator('.fingers').count();
  return {
    press: async (action) => ((await isTouch()) ? page.locator(`.does-${action}`).tap() : player.press(KEYS[action])),
    steer: async (way, until) => {
      if (!(await isTouch())) return player.holdUntil(KEYS[way], until);
      await player.thumb.holdUntil(way, until);
    },
  };
}

import { makeLevel } from '../../app/game/formats/level-text.ts';
import { makeShareCode } from '../../app/storage/share-code.ts';
import { board, FLOOR, second } from '../support/boards.ts';
import { challengeOf, expect, linkOf, storedPaths, test } from './site.ts';

const STROLL = { ...board('X..KD', FLOOR), name: 'Stroll' };
const PUZZLE = { ...second('X1.RKD', FLOOR), name: 'One lever' };
const MARKUP = '<img src=x>{b}';

const clipboardOf = ({ page }) => page.evaluate(() => navigator.clipboard.readText());

function paste({ page }, text) {
  return page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', pasted);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);
}

test('a challenge goes to a friend with one press, and the answer comes back with another', async ({ visitor }) => {
  await visitor.context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const ann = await visitor.open(linkOf(STROLL));
  await ann.strollToTheDoor();
  await ann.choose('Challenge a friend');
  await ann.text('Copied').waitFor();
  const unsigned = await clipboardOf(ann);
  await ann.page.keyboard.type(MARKUP);
  const link = ann.page.getByRole('textbox', { name: 'Link' });
  await expect(link).not.toHaveValue(unsigned);
  await expect.poll(() => clipboardOf(ann)).toBe(await link.inputValue());

  const friend = await visitor.open(`${new URL(await clipboardOf(ann)).hash}),`);
  await expect(friend.page.locator('.challenge-banner')).toContainText(MARKUP);
  await friend.strollToTheDoor();
  await expect(friend.page.locator('dialog .rival')).toContainText(MARKUP);
  await expect(friend.page.locator('img')).toHaveCount(0);
  await friend.page.evaluate(() => {
    navigator.share = async ({ url }) => void Object.assign(window, { sent: url });
  });
  await friend.choose('Send your answer');

  await ann.choose('Back');
  await paste(ann, await friend.page.evaluate(() => window.sent));
  await expect(ann.page.locator('.challenge-banner')).toContainText(/You beat|You matched|is still ahead/);
});

test("a puzzle's route is shown only when he asks, and its table is kept", async ({ visitor }) => {
  const player = await visitor.open(challengeOf(PUZZLE, { mode: 'puzzle' }));
  await expect(player.hud('changes')).toHaveText('0/1');
  await expect.poll(() => storedPaths(player, /friends\.json$/)).toHaveLength(1);
  await player.page.reload();
  await player.choose('Continue');
  await expect(player.hud('changes')).toHaveText('0/1');
  await player.press('Escape');
  await player.choose("Friends' results", /Ann.*1 change/);
  await player.dialog('Show the solution?').getByRole('button', { name: 'Watch' }).click();
  await expect(player.screen('Replay')).toBeVisible();
});

test('a linked pack plays at once, and is stored only when it is kept', async ({ visitor }) => {
  const files = [
    ['pack.txt', `title: ${MARKUP}`],
    ['level1.txt', makeLevel(STROLL)],
    ['level2.txt', makeLevel(PUZZLE)],
  ];
  const player = await visitor.open(`#${makeShareCode({ kind: 'pack', name: 'Gift', files }).code}`);
  await player.strollToTheDoor();
  await player.choose('Leave level');
  expect(await storedPaths(player, /level1\.txt$/)).toEqual([]);
  await player.choose('Keep this pack');
  await expect(player.dialog('')).toContainText(MARKUP);
  await expect(player.page.locator('img')).toHaveCount(0);

  await player.page.reload();
  await player.choose('Continue');
  await expect(player.screen('One lever')).toBeVisible();
});

test('levels that are dropped together play as a pack, and are stored only when it is kept', async ({ visitor }) => {
  const player = await visitor.open();
  await player.dropTogether({ 'b.txt': makeLevel(PUZZLE), 'a.txt': makeLevel(STROLL) });
  await player.screen('Stroll').waitFor();
  expect(await storedPaths(player, /level\d\.txt$/)).toEqual([]);
  await player.press('Escape');
  await player.choose('Keep this pack');
  await expect.poll(() => storedPaths(player, /Dropped levels\/level\d\.txt$/)).toHaveLength(2);
});

import { expect } from '@playwright/test';

const textsOf = async (locator) => (await locator.allTextContents()).map((text) => text.replace(/\s+/g, ' ').trim());

/** Goes through every screen that shows something stored, from a start that offers a draft. */
export async function expectAsReleased(player, { draft, packs, settings, keys, boardGames }) {
  const { page } = player;
  await player.choose('Go on editing it');
  await expect(page.locator('textarea')).toHaveValue(draft);
  await player.choose('Back', 'Throw the changes away');

  for (const [name, pack] of Object.entries(packs)) await expectPack(player, name, pack);

  await player.choose('Settings');
  await player.screen('Settings').waitFor();
  expect(await textsOf(page.locator('.choice'))).toEqual(expect.arrayContaining(settings));
  await player.choose('Keys');
  for (const key of keys)
    await expect(
      page.getByRole('button', { name: key.replace('Give up', 'Restart, give up'), exact: true }),
    ).toBeVisible();
  await player.choose('Back', 'Back', 'Arcade');

  for (const [title, history] of Object.entries(boardGames)) {
    await player.choose(new RegExp(`^${title}`), 'Continue');
    await expect.poll(() => textsOf(page.locator('.entry'))).toEqual(history);
    await player.choose('Menu', 'Save and leave', 'Back');
  }
}

export const scoresShown = ({ page }) => textsOf(page.locator('li .score-row:not(.empty)'));

async function expectPack(player, name, { scores, map, run }) {
  const { page } = player;
  const title = name.replace('Campaign', 'The Golden Key');
  await player.choose('High scores');
  const choice = player.button(/^Pack /);
  for (let shown = await choice.textContent(); !shown.includes(title); shown = await choice.textContent()) {
    await choice.click();
    await expect(choice).not.toHaveText(shown);
  }
  expect(await scoresShown(player)).toEqual(scores);

  await player.choose('Back', 'Adventures', `Map: ${title}`);
  await player.skipStory();
  for (const [level, times] of map) {
    const stop = page.getByRole('button', { name: level, exact: true });
    await page.locator('.stop').first().waitFor();
    while (!(await stop.isVisible())) await page.locator('.world-map .choice-value').click();
    await stop.focus();
    if (await player.button('Time trial').isVisible()) {
      await player.choose('Time trial');
      await expect(player.hud('best')).toContainText(/[\d.]+s/.exec(times)[0]);
      await player.press('Escape');
      await player.choose('Leave level');
      continue;
    }
    const said = times.startsWith('No time') ? /Not solved|A clean try sets a time/ : times;
    await expect(page.locator('.details p')).toContainText(said, { ignoreCase: true });
  }
  await player.choose('Back', run ? `Continue: ${title}` : 'Back');
  if (!run) return;
  const { hasKey, ...hud } = run;
  for (const [field, text] of Object.entries(hud)) await expect(player.hud(field)).toHaveText(text);
  await expect(page.getByRole('img', { name: hasKey ? 'Key found' : 'No key yet' })).toBeVisible();
  await player.press('Escape');
  await player.choose('Save and leave');
}

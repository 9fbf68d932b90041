import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { expect } from '@playwright/test';
import { launchChromium } from '../../scripts/chromium.ts';
import { serveZips } from '../../scripts/serve-zips.ts';
import { Visitor } from '../web/site.ts';

/** A package lets no test into its main process, so the system's own dialog is answered by its keys, with the name that it offers. */
export async function publishCaves(player, zip) {
  await player.choose('Workshop');
  const choice = player.button(/^Pack /);
  for (let shown = await choice.textContent(); !shown.includes('Caves'); shown = await choice.textContent()) {
    await choice.click();
    await expect(choice).not.toHaveText(shown);
  }
  await player.choose('Publish', 'Save the game');
  await expect(() => {
    const { status } = spawnSync('xdotool', ['search', '--onlyvisible', '--name', '^Save', 'windowfocus']);
    // In the same command the keys would be sent to that window as made-up events, which GTK ignores.
    if (status === 0) spawnSync('xdotool', ['key', 'alt+s']);
    expect(existsSync(zip)).toBe(true);
  }).toPass({ timeout: 60_000 });
  await player.choose(/^OK$/);
}

/** Its only level is won by walking right. */
export async function winExported(zip) {
  const [host, browser] = [await serveZips({ game: zip }), await launchChromium()];
  try {
    const visitor = new Visitor(await browser.newContext({ locale: 'en-GB' }), host.address);
    const player = await visitor.open('game/');
    await player.choose(/^Play$/);
    await player.phase('ready').waitFor();
    await player.strollToTheDoor();
    expect(visitor.faults).toEqual([]);
  } finally {
    await browser.close();
    host.close();
  }
}

import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { RELEASED, releasePath, secondReleasePath, shownBySecondRelease } from '../support/release.ts';
import { expect, test } from './game.ts';
import { expectAsReleased, scoresShown } from './released-screens.ts';

test("the first release's profile and packs show as they did there", async ({ machine }) => {
  cpSync(releasePath('profile'), join(machine.home, 'data/profile'), { recursive: true });
  cpSync(releasePath('documents'), join(machine.home, 'documents'), { recursive: true });
  const player = await machine.start();
  await expectAsReleased(player, RELEASED.desktop);
  await player.choose(/^Roll/);
  await expect(player.text('Furthest platform 12')).toBeVisible();
  await player.choose('High scores');
  await expect.poll(() => scoresShown(player)).toEqual(RELEASED.desktop.roll);
});

test("the second release's profile and packs show as they did there", async ({ machine }) => {
  cpSync(secondReleasePath('desktop/profile'), join(machine.home, 'data/profile'), { recursive: true });
  cpSync(secondReleasePath('desktop/documents'), join(machine.home, 'documents'), { recursive: true });
  await expectAsReleased(await machine.start(), shownBySecondRelease('desktop'));
});

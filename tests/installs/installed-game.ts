import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chromium, expect } from '@playwright/test';
import { Player, untilStarted } from '../e2e/player.ts';

const HAS_PROCESS_GROUPS = process.platform !== 'win32';

/**
 * Starts an installed game as its user would, and hands `play` a Player of it. Playwright's own launcher needs
 * `--inspect`, which the packages refuse, so this attaches as to a browser. The game must then quit cleanly.
 */
export async function withGame(program, words, options, play) {
  const game = spawn(program, [...words, '--remote-debugging-port=0'], { ...options, detached: HAS_PROCESS_GROUPS });
  const exit = once(game, 'exit');
  try {
    const browser = await chromium.connectOverCDP(await debuggingAddress(game));
    const [context] = browser.contexts();
    const page = context.pages()[0] ?? (await context.waitForEvent('page'));
    await untilStarted(page);
    await play(new Player(page), browser);
    await page.evaluate(() => void setTimeout(() => window.ricky.request('quit', null), 100));
    expect(await exit).toEqual([0, null]);
  } finally {
    if (game.exitCode === null && game.signalCode === null)
      process.kill(HAS_PROCESS_GROUPS ? -game.pid : game.pid, 'SIGKILL');
  }
}

function debuggingAddress(game) {
  let said = '';
  return new Promise((resolve, reject) => {
    game.stderr.on('data', (chunk) => {
      said += chunk;
      const address = /DevTools listening on (\S+)\s/.exec(said)?.[1];
      if (address) resolve(address);
    });
    game.once('exit', () => reject(new Error(`The game stopped at once:\n${said}`)));
  });
}

import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { _electron, test as base, expect } from '@playwright/test';
import { electronFlags } from '../../app/cli/runtime/electron.ts';
import { makeLevel } from '../../app/game/formats/level-text.ts';
import { parseReplay } from '../../app/game/formats/replay-text.ts';
import { Playback } from '../../app/game/replay/playback.ts';
import { keptIn } from '../../app/profile/slot.ts';
import { FIRST_DOCUMENTS } from '../support/first-documents.ts';
import { Player, untilStarted } from './player.ts';

export const APP_FOLDER = fileURLToPath(new URL('../..', import.meta.url));

/** A player's machine: folders of its own, and the real game started on them as often as a test likes. */
export class Machine {
  home = mkdtempSync(join(tmpdir(), 'ricky-'));
  env = { ...process.env, RICKY_FOLDER: join(this.home, 'documents') };
  flags = ['--lang=en-GB'];
  running = [];
  errors = [];

  /** Ships these levels in place of the campaign. Each is a level, or a file's text. */
  ship(...levels) {
    this.env.RICKY_LEVELS = join(this.home, 'shipped');
    for (const [index, level] of levels.entries()) this.write(`shipped/level${index + 1}.txt`, level);
    return this;
  }

  write(path, content) {
    const file = join(this.home, path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, content.grid ? makeLevel(content) : content);
    return file;
  }

  read(path) {
    return readFileSync(join(this.home, path), 'utf8');
  }

  has(path) {
    return existsSync(join(this.home, path));
  }

  /** Undefined until the game has written it. */
  stored(name) {
    const path = `data/profile/${name}.json`;
    return this.has(path) ? JSON.parse(this.read(path)) : undefined;
  }

  /** The latest run, draft or board game. */
  kept(name, owner) {
    return keptIn({ read: () => this.stored(name) ?? { kept: {} } }, name, owner)[0];
  }

  /** One for each level won: its best time, or null. */
  bests(profile = 'data/profile') {
    const names = this.has(`${profile}/levels`) ? readdirSync(join(this.home, profile, 'levels')) : [];
    return names
      .filter((name) => /^\w+\.json$/.test(name))
      .map((name) => JSON.parse(this.read(`${profile}/levels/${name}`)).best);
  }

  /** The campaign's saved adventure, played up to where it was left. */
  savedGame() {
    const playback = new Playback(parseReplay(this.kept('runs', 'campaign').replay).replay);
    playback.seek(playback.lengthTicks);
    return playback.game;
  }

  /** In the first version's shape, which is the shortest to write and must always open. */
  store(name, document) {
    this.write(`data/profile/${name}.json`, JSON.stringify({ version: 1, ...FIRST_DOCUMENTS[name], ...document }));
    return this;
  }

  arguments(...more) {
    return [...electronFlags(), ...this.flags, `--user-data-dir=${join(this.home, 'data')}`, APP_FOLDER, ...more];
  }

  async start(...more) {
    const executablePath = process.env.ELECTRON_EXECUTABLE;
    const app = await _electron.launch({ executablePath, args: this.arguments(...more), env: this.env });
    this.running.push(app.process());
    const page = await app.firstWindow();
    page.on('pageerror', (error) => this.errors.push(error.stack));
    page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()));
    await untilStarted(page);
    return new Player(page, app);
  }

  /** As a power cut would: the game gets no chance to save. */
  async kill() {
    for (const child of this.running) {
      if (child.exitCode !== null || child.signalCode !== null) continue;
      await new Promise((resolve) => child.once('exit', resolve).kill('SIGKILL'));
    }
  }

  async dispose() {
    await this.kill();
    // Its helper processes go on writing for a moment.
    await rm(this.home, { recursive: true, force: true, maxRetries: 10 });
  }
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  machine: async ({}, use) => {
    const machine = new Machine();
    await use(machine);
    await machine.dispose();
    expect(machine.errors).toEqual([]);
  },
});

export { expect };

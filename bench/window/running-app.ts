import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { chromium, type Page } from '@playwright/test';
import { electronFlags } from '../../app/cli/runtime/electron.ts';
import { prepareDesktop } from './desktop.ts';

/** Nothing attaches to a starting app, since that would slow it. */
const LEFT_ALONE_MS = 2500;
const KEY_EVERY_MS = 50;
const MS_A_KERNEL_TICK = 10;

export interface Launch {
  /** The game, unless this names another app. */
  readonly app?: string;
  readonly env?: NodeJS.ProcessEnv;
  /** By their paths under the player's home. */
  readonly files?: Readonly<Record<string, string>>;
  /** A home that outlives this start. Otherwise it gets an empty one. */
  readonly home?: string;
  /** A real key that is pressed again and again from the launch on, as by a player in a hurry. */
  readonly key?: string;
}

/** An Electron app, started as a player starts it, in a home of its own. */
export class RunningApp {
  private constructor(
    readonly page: Page,
    readonly startedAtMs: number,
    private readonly home: string,
    private readonly child: ChildProcess,
  ) {}

  static async measure<Figure>(launch: Launch, measure: (app: RunningApp) => Promise<Figure>): Promise<Figure> {
    await prepareDesktop();
    const home = launch.home ?? makeHome();
    for (const [path, text] of Object.entries(launch.files ?? {})) write(join(home, path), text);
    const app = launch.app ?? fileURLToPath(new URL('../..', import.meta.url));
    const flags = [...electronFlags(), '--remote-debugging-port=0', `--user-data-dir=${join(home, 'data')}`];
    const env = { ...process.env, RICKY_FOLDER: join(home, 'documents'), ...launch.env };

    const startedAtMs = Date.now();
    const child = spawn(process.env.ELECTRON_EXECUTABLE ?? '', [...flags, app], {
      env,
      stdio: 'ignore',
      detached: true,
    });
    const exited = once(child, 'exit');
    try {
      const repeats = ['--delay', '0', '--repeat', '1000', '--repeat-delay', String(KEY_EVERY_MS)];
      const presser = launch.key ? spawn('xdotool', ['key', ...repeats, launch.key]) : undefined;
      await sleep(LEFT_ALONE_MS);
      presser?.kill();
      const [port] = readFileSync(join(home, 'data', 'DevToolsActivePort'), 'utf8').split('\n');
      const browser = await chromium.connectOverCDP(`http://127.0.0.1:${port}`);
      const page = browser.contexts()[0]?.pages()[0] as Page;
      await prepareForScripts(page);
      return await measure(new RunningApp(page, startedAtMs, home, child));
    } finally {
      process.kill(-(child.pid as number), 'SIGKILL');
      await exited;
      if (!launch.home) await removeHome(home);
    }
  }

  /** While Playwright is attached, a page believes that it is in front whatever its window does. */
  async detach(): Promise<void> {
    await this.page.context().browser()?.close();
  }

  write(path: string, text: string): void {
    write(join(this.home, path), text);
  }

  /** Of all its processes, with each shared page counted once. */
  get memoryMegabytes(): number {
    const kilobytes = this.processes().map(({ pid }) =>
      Number(/^Pss:\s+(\d+)/m.exec(readProc(pid, 'smaps_rollup'))?.[1] ?? 0),
    );
    return kilobytes.reduce((sum, each) => sum + each, 0) / 1024;
  }

  get processorMs(): number {
    return this.processes().reduce((sum, { ticks }) => sum + ticks * MS_A_KERNEL_TICK, 0);
  }

  private processes(): { pid: string; ticks: number }[] {
    return readdirSync('/proc').flatMap((pid) => {
      const fields = readProc(pid, 'stat')
        .replace(/^.*\) /s, '')
        .split(' ')
        .map(Number);
      const [group, userTicks = 0, systemTicks = 0] = [fields[2], fields[11], fields[12]];
      return group === this.child.pid ? [{ pid, ticks: userTicks + systemTicks }] : [];
    });
  }
}

export function makeHome(): string {
  return mkdtempSync(join(tmpdir(), 'ricky-bench-'));
}

export function removeHome(home: string): Promise<void> {
  return rm(home, { recursive: true, force: true, maxRetries: 10 });
}

/** tsx wraps inner functions in a call to `__name`, which a page that is sent one must know. */
export async function prepareForScripts(page: Page): Promise<void> {
  await page.evaluate('globalThis.__name = (each) => each');
}

function write(file: string, text: string): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}

/** Empty for what is no process, or has just ended. */
function readProc(pid: string, name: string): string {
  try {
    return readFileSync(`/proc/${pid}/${name}`, 'utf8');
  } catch {
    return '';
  }
}

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import { electronEnvironment, electronFlags, hasDisplay, prepareElectron, sandboxAdvice } from './runtime/electron.ts';

/** Both app/cli and dist/cli are two folders down. */
const APP_FOLDER = fileURLToPath(new URL('../..', import.meta.url));

export async function openGame(file: string | undefined, _options: object, command: Command): Promise<void> {
  if (file && !existsSync(file) && /^[\w-]+$/.test(file)) {
    command.error(`error: "${file}" is neither a command nor a file. "ricky --help" lists the commands.`);
  }
  if (command.args.length > 1) command.error('error: the game opens one file at a time.');
  if (file && !existsSync(file)) throw new Error(`${file}: there is no such file.`);
  if (!hasDisplay()) {
    throw new Error(
      'There is no display to open the game on: neither DISPLAY nor WAYLAND_DISPLAY is set. ' +
        'Start it from a desktop. "ricky check", "ricky solve" and "ricky play" work without one.',
    );
  }

  const electron = prepareElectron();
  const game = spawn(electron, [...electronFlags(), APP_FOLDER, ...(file ? [resolve(file)] : [])], {
    stdio: 'inherit',
    env: electronEnvironment(),
  });
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => game.kill(signal));
  const [status, signal] = await once(game, 'exit');
  const advice = signal === 'SIGTRAP' || signal === 'SIGABRT' ? sandboxAdvice(electron) : undefined;
  if (advice) throw new Error(advice);
  process.exitCode = status ?? 1;
}

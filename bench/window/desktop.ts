import { execFileSync, spawn } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { findProgram, installPackages } from '../../app/cli/runtime/system-packages.ts';

let isReady = false;

/** Puts a window manager on the virtual screen, so that focus and minimising are real. */
export async function prepareDesktop(): Promise<void> {
  if (isReady) return;
  if (process.platform !== 'linux') throw new Error('The rows about the window are measured on Linux only.');
  const programs = ['openbox', 'xdotool'];
  if (!programs.every(findProgram)) installPackages(programs, 'The benchmark needs a window manager');
  const manager = spawn('openbox', { stdio: 'ignore' });
  manager.unref();
  process.on('exit', () => manager.kill());
  isReady = true;
  await sleep(1000);
}

/** Works the real keyboard and windows. */
export function xdotool(...words: string[]): string {
  return execFileSync('xdotool', words, { encoding: 'utf8' }).trim();
}

// Runs a command with an Electron runtime in ELECTRON_EXECUTABLE and, on Linux, a screen of its own.
import { spawnSync } from 'node:child_process';
import { electronEnvironment, prepareElectron } from '../app/cli/runtime/electron.ts';
import { findProgram, installPackages } from '../app/cli/runtime/system-packages.ts';

/** Always virtual, so that the desktop's size and focus cannot change a result. */
function withScreen(command: string[]): string[] {
  if (process.platform !== 'linux') return command;
  if (!findProgram('xvfb-run') || !findProgram('xauth'))
    installPackages(['xvfb', 'xauth'], 'A virtual screen is needed');
  return ['xvfb-run', '--auto-servernum', '--server-args=-screen 0 1920x1080x24', ...command];
}

try {
  const { WAYLAND_DISPLAY: _, XDG_SESSION_TYPE: __, ...environment } = electronEnvironment();
  const env = { ...environment, ELECTRON_EXECUTABLE: prepareElectron() };
  const [program = '', ...words] = withScreen(process.argv.slice(2));
  const { status, error } = spawnSync(program, words, { env, stdio: 'inherit', shell: process.platform === 'win32' });
  if (error) throw error;
  process.exitCode = status ?? 1;
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}

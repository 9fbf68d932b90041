import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { build } from 'vite';

/**
 * Runs a script of this folder in a process of its own, and gives the JSON that it prints. It is bundled as the game is, because
 * tsx wraps every inner function, which slows the code down.
 */
export async function runBundled<Result>(script: string, ...words: string[]): Promise<Result> {
  const [ssr, outDir] = [script, `../node_modules/.cache/${script}`].map((path) =>
    fileURLToPath(new URL(path, import.meta.url)),
  );
  const rollupOptions = { output: { entryFileNames: 'run.mjs' } };
  await build({ configFile: false, logLevel: 'error', build: { ssr, outDir, rollupOptions } });
  const running = promisify(execFile)(process.execPath, [`${outDir}/run.mjs`, ...words]);
  running.child.stderr?.pipe(process.stderr);
  return JSON.parse((await running).stdout) as Result;
}

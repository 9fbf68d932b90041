// Runs tests/windows on Windows' Node. They are bundled for Node's own test runner, since vitest needs native code that Wine cannot load.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { build } from 'vite';
import { runNodeUnderWine } from './wine.ts';

const [SOURCES, BUNDLES] = ['tests/windows', 'dist/windows-tests'];

function runOnWindows(words: readonly string[]): number | null {
  if (process.platform !== 'win32') return runNodeUnderWine(words, `${BUNDLES}/output.txt`);
  return spawnSync(process.execPath, words, { stdio: 'inherit' }).status;
}

try {
  const names = readdirSync(SOURCES).flatMap((file) => /^(.*)\.win\.ts$/.exec(file)?.[1] ?? []);
  await build({
    configFile: false,
    logLevel: 'warn',
    ssr: { noExternal: true },
    build: {
      ssr: true,
      outDir: BUNDLES,
      rolldownOptions: {
        input: Object.fromEntries(names.map((name) => [name, `${SOURCES}/${name}.win.ts`])),
        output: { chunkFileNames: '[name]-[hash].js' },
      },
    },
  });
  const flags = ['--test-reporter=spec', ...process.argv.slice(2)];
  const statuses = names.map((name) => runOnWindows([...flags, `${BUNDLES}/${name}.js`]));
  process.exitCode = statuses.every((status) => status === 0) ? 0 : 1;
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}

import { fileURLToPath } from 'node:url';
import { normalizePath } from 'vite';
import { configDefaults, defineConfig } from 'vitest/config';

/** A file that mocks a module, or patches one before it is imported, needs a process of its own. */
const MOCKING = [
  'tests/cli/runtime.test.ts',
  'tests/desktop/sharing.test.ts',
  'tests/desktop/systems.test.ts',
  'tests/workshop/solver-answers.test.ts',
];

const APP_FOLDER = normalizePath(fileURLToPath(new URL('app', import.meta.url)));
const IN_APP = new RegExp(`^${APP_FOLDER.replace(/\W/g, '\\$&')}/`);

const common = { setupFiles: ['tests/support/before-each-file.ts'], testTimeout: 60_000 };

export default defineConfig({
  test: {
    // By default one core is left free, which doubles the time on a machine with two.
    maxWorkers: '100%',
    projects: [
      {
        test: {
          ...common,
          name: 'unit',
          include: ['tests/**/*.test.ts'],
          exclude: [...configDefaults.exclude, ...MOCKING],
          // Node loads app/ itself, once for each worker. Under Vite every use of an import calls a getter, which slows the solver.
          isolate: false,
          restoreMocks: true,
          server: { deps: { external: [IN_APP] } },
          execArgv: [
            '--enable-source-maps',
            '--import',
            new URL('tests/support/typescript-hooks.js', import.meta.url).href,
          ],
        },
      },
      { test: { ...common, name: 'mocking', include: MOCKING } },
    ],
  },
});

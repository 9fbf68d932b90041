import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, defaultClientConditions, type Plugin, type ResolvedConfig, type Rolldown } from 'vite';
import { type GameKit, KIT_FILE } from '../app/host/game-kit.ts';
import { atlasOf } from './atlas-plugin.ts';
import { cataloguePlugins } from './catalogue-plugin.ts';
import { vorbisPlugin } from './vorbis-plugin.ts';

const LIBRARY_LICENCES = 'libraries.md';
const TUNE = /sounds\/music\/(\w+)\.ogg$/;
/** A folder of sounds belongs to an arcade game or holds tunes, and every browser picks WOFF2. */
const NOT_IN_EVERY_GAME = /sounds\/\w+\/|\.woff$/;

/** Leaves out the translations of our own levels. */
const OUR_OWN_WORDS: Plugin = {
  name: 'our-own-words',
  enforce: 'pre',
  load: (id) => (id.includes('/locales/levels/') ? { code: 'export default {};', moduleType: 'js' } : undefined),
};

/**
 * Builds the page of an exported game beside the game's own. Files are named by their content, so the two share their
 * pictures, sounds and fonts.
 */
export function gameKitPlugin(projectFolder: string, licenceFiles: readonly string[]): Plugin {
  let config: ResolvedConfig;
  let building: Promise<Rolldown.RolldownOutput>;
  return {
    name: 'game-kit',
    applyToEnvironment: ({ name }) => name === 'client',
    configResolved(resolved) {
      config = resolved;
    },
    buildStart() {
      if (config.command === 'build') building = buildPage(config);
    },
    generateBundle: {
      order: 'post',
      async handler(_options, bundle) {
        const kit = { script: '', styles: [] as string[], files: ['icon.png'], tunes: {} as Record<string, string> };
        const licences = licenceFiles.map((path) => readFileSync(join(projectFolder, path), 'utf8'));
        for (const file of (await building).output) {
          const { fileName } = file;
          const [source, origin = ''] = file.type === 'chunk' ? [file.code] : [file.source, ...file.originalFileNames];
          const tune = TUNE.exec(origin)?.[1];
          if (tune) kit.tunes[tune] = fileName;
          if (fileName === LIBRARY_LICENCES) licences.push(String(source));
          if (fileName === LIBRARY_LICENCES || NOT_IN_EVERY_GAME.test(origin)) continue;
          if (file.type === 'chunk' && file.isEntry) kit.script = fileName;
          if (fileName.endsWith('.css')) kit.styles.push(fileName);
          kit.files.push(fileName);
          if (!bundle[fileName]) this.emitFile({ type: 'asset', fileName, source });
        }
        const atlas = atlasOf(join(projectFolder, 'gfx'), 'ricky').map(({ sheet }) => sheet);
        const whole: GameKit = { ...kit, atlas, licences: licences.join('\n\n') };
        this.emitFile({ type: 'asset', fileName: KIT_FILE, source: JSON.stringify(whole) });
      },
    },
  };
}

function buildPage({ root, resolve: { alias } }: ResolvedConfig): Promise<Rolldown.RolldownOutput> {
  const [pageWords, workerWords] = cataloguePlugins();
  return build({
    root,
    configFile: false,
    mode: 'exported',
    base: './',
    publicDir: false,
    logLevel: 'warn',
    plugins: [OUR_OWN_WORDS, pageWords],
    worker: { format: 'es', plugins: () => [OUR_OWN_WORDS, ...workerWords(), vorbisPlugin] },
    resolve: { alias, conditions: ['ricky-exported', ...defaultClientConditions] },
    build: {
      write: false,
      assetsInlineLimit: 0,
      modulePreload: false,
      chunkSizeWarningLimit: 1200,
      license: { fileName: LIBRARY_LICENCES },
      rolldownOptions: {
        checks: { pluginTimings: false },
        input: { game: join(root, 'exported/main.tsx') },
        // None of our scripts is imported for its effect alone, so the editor drops out with its last use.
        treeshake: { moduleSideEffects: [{ test: /(?<!styles|main)\.tsx?$/, sideEffects: false }] },
      },
    },
  }) as Promise<Rolldown.RolldownOutput>;
}

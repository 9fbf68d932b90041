import { readFileSync } from 'node:fs';
import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import {
  defaultClientConditions,
  defineConfig,
  type EnvironmentOptions,
  mergeConfig,
  type Plugin,
  type UserConfig,
} from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { CONTENT_POLICY } from './app/host/content-policy.ts';
import english from './locales/en.json' with { type: 'json' };
import manifest from './package.json' with { type: 'json' };
import { atlasPlugin } from './scripts/atlas-plugin.ts';
import { cataloguePlugins } from './scripts/catalogue-plugin.ts';
import { fontPlugin } from './scripts/font-plugin.ts';
import { gameKitPlugin } from './scripts/game-kit-plugin.ts';
import { levelsPlugin } from './scripts/levels-plugin.ts';
import { publishedPageUrl } from './scripts/page-url.ts';
import { parsedLevelsPlugin } from './scripts/parsed-levels-plugin.ts';
import { startPlugin } from './scripts/start-plugin.ts';
import { vorbisPlugin } from './scripts/vorbis-plugin.ts';

const INK = '#140f24';

/** Those that Vite does not collect: the fonts', and those of the decoder in a worker. */
const LICENCES = {
  'press-start-2p': 'node_modules/@fontsource/press-start-2p/LICENSE',
  'fusion-pixel-10px-proportional-sc': 'node_modules/@fontsource/fusion-pixel-10px-proportional-sc/LICENSE',
  ogv: 'node_modules/ogv/dist/COPYING',
  libogg: 'node_modules/ogv/dist/COPYING-ogg.txt',
  libvorbis: 'node_modules/ogv/dist/COPYING-vorbis.txt',
};

/** One letter beyond Latin-1 makes V8 keep a whole script at two bytes a letter, and read it more slowly. */
const ASCII_ONLY = { minify: { compress: true, mangle: true, codegen: { asciiOnly: true } } };

const fromRoot = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** It holds every library: the packaged app has no node_modules, and a sandboxed preload cannot import. */
function nodeBundle(source: string, folder: string, fileName: string): EnvironmentOptions {
  return {
    consumer: 'server',
    resolve: { noExternal: true, external: ['electron'] },
    build: {
      outDir: fromRoot(`dist/${folder}`),
      emptyOutDir: false,
      target: 'node20',
      minify: folder === 'desktop',
      license: { fileName: `${fileName}.licences.md` },
      rolldownOptions: {
        input: fromRoot(source),
        output: {
          entryFileNames: fileName,
          chunkFileNames: `[name]${extname(fileName)}`,
          format: fileName.endsWith('.cjs') ? 'cjs' : 'es',
          ...(folder === 'desktop' && ASCII_ONLY),
        },
      },
    },
  };
}

const iconAndLicences: Plugin = {
  name: 'icon-and-licences',
  applyToEnvironment: ({ name }) => name === 'client',
  generateBundle(_options, bundle) {
    // Each font comes as WOFF2 too, which is the one that every browser picks.
    for (const fileName of Object.keys(bundle)) if (fileName.endsWith('.woff')) delete bundle[fileName];
    this.emitFile({ type: 'asset', fileName: 'icon.png', source: readFileSync(fromRoot('gfx/icon.png')) });
    for (const [name, path] of Object.entries(LICENCES))
      this.emitFile({ type: 'asset', fileName: `licences/${name}.txt`, source: readFileSync(fromRoot(path)) });
  },
};

/** Pixi registers a loader of sprite sheets whether it is used or not, and that brings in its code for assets. */
const withoutSpritesheets: Plugin = {
  name: 'without-spritesheets',
  load: { filter: { id: /pixi\.js\/lib\/spritesheet\/init/ }, handler: () => '' },
};

/** A static host sends no headers of ours, so the page carries its policy itself. */
const webPageHead: Plugin = {
  name: 'web-page-head',
  transformIndexHtml: {
    order: 'post',
    handler: () => [
      { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: CONTENT_POLICY } },
      { tag: 'link', attrs: { rel: 'icon', href: './icon.png' } },
      { tag: 'link', attrs: { rel: 'apple-touch-icon', href: './icon.png' } },
      { tag: 'meta', attrs: { name: 'theme-color', content: INK } },
    ],
  },
};

function page(folder: string): Pick<UserConfig, 'build'> {
  return {
    build: {
      outDir: fromRoot(`dist/${folder}`),
      emptyOutDir: true,
      // The content security policy allows no data: URLs.
      assetsInlineLimit: 0,
      modulePreload: false,
      chunkSizeWarningLimit: 1200,
      license: { fileName: 'licences/libraries.md' },
    },
  };
}

const shared: UserConfig = {
  root: fromRoot('renderer'),
  base: './',
  publicDir: false,
  logLevel: 'warn',
  plugins: [
    atlasPlugin(fromRoot('gfx')),
    fontPlugin(fromRoot('locales'), fromRoot('node_modules/.cache/fonts')),
    iconAndLicences,
    withoutSpritesheets,
    gameKitPlugin(fromRoot('.'), ['LICENSE', ...Object.values(LICENCES)]),
  ],
  worker: { format: 'es', plugins: () => [vorbisPlugin] },
  // `JSON.parse` reads a catalogue much faster than the compiler does.
  json: { stringify: true, namedExports: false },
};

const desktop: UserConfig = {
  builder: {},
  // From a disk, the code behind the title can be compiled on another core without delaying the title.
  plugins: [startPlugin('start', 'behind-title'), parsedLevelsPlugin(fromRoot('levels'))],
  define: { PUBLISHED_PAGE_URL: JSON.stringify(publishedPageUrl()) },
  environments: {
    client: mergeConfig(page('renderer'), { build: { rolldownOptions: { output: ASCII_ONLY } } }),
    main: nodeBundle('app/desktop/main.ts', 'desktop', 'main.cjs'),
    preload: nodeBundle('app/desktop/preload.ts', 'desktop', 'preload.cjs'),
    cli: nodeBundle('app/cli/ricky.ts', 'cli', 'ricky.js'),
  },
};

const installable = (): Plugin[] =>
  VitePWA({
    strategies: 'injectManifest',
    srcDir: 'web',
    filename: 'service-worker.ts',
    injectRegister: false,
    injectManifest: { globPatterns: ['**/*.{html,js,json,css,png,ogg,wasm,woff2}'], rollupFormat: 'iife' },
    integration: { configureCustomSWViteBuild: (options) => void Object.assign(options, { logLevel: 'warn' }) },
    manifest: {
      name: english['title.name'],
      short_name: 'Ricky',
      description: manifest.description,
      display: 'standalone',
      categories: ['games'],
      background_color: INK,
      theme_color: INK,
      icons: [{ src: 'icon.png', sizes: '512x512', type: 'image/png' }],
    },
  });

const [pageWords, workerWords] = cataloguePlugins();

const web = (): UserConfig => ({
  // Vite never asks twice for a style sheet, so one that failed to arrive would leave its screen bare.
  build: { ...page('web').build, cssCodeSplit: false },
  plugins: [startPlugin('start'), levelsPlugin(fromRoot('levels')), pageWords, webPageHead, installable()],
  worker: { plugins: workerWords },
  resolve: { conditions: ['ricky-web', ...defaultClientConditions] },
});

export default defineConfig(({ mode }) => mergeConfig(shared, mode === 'web' ? web() : desktop));

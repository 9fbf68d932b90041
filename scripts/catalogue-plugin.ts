import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import { packedJson, unpackingModule } from './packed-module.ts';

const CATALOGUE = /locales\/(levels\/)?[\w-]+\.json$/;
/** In place of `.json`, so that Vite does not take the module for JSON. */
const PACKED = '.packed-catalogue';
/** A message is named whole, or by a template that starts with its group. `tests/text/catalogue.test.ts` holds the code to that. */
const NAMED = /['"`]([\w-]+\.[\w.-]*)(?=['"`]|\$\{)/g;

/**
 * Packs each catalogue with only the messages that the bundle's code names, once unused code has been shaken out. The first
 * plugin is for a page, and the function gives those for each of its workers.
 */
export function cataloguePlugins(): [page: Plugin, worker: () => Plugin[]] {
  // A worker's answer may name a message for the page to show.
  const namedByWorkers = new Set<string>();
  return [cataloguePlugin(namedByWorkers, false), () => [cataloguePlugin(namedByWorkers, true)]];
}

function cataloguePlugin(namedByWorkers: Set<string>, isWorker: boolean): Plugin {
  const paths: string[] = [];
  let named: Set<string> | undefined;
  return {
    name: 'catalogues',
    enforce: 'pre',
    apply: 'build',
    resolveId: {
      filter: { id: CATALOGUE },
      handler: (source, importer = '') => normalizePath(resolve(dirname(importer), source)).replace(/\.json$/, PACKED),
    },
    load(id) {
      if (!id.endsWith(PACKED)) return undefined;
      const number = paths.push(id.replace(PACKED, '.json')) - 1;
      return { code: unpackingModule(`__CATALOGUE_${number}__`), moduleType: 'js' };
    },
    renderChunk(code, _chunk, _options, { chunks }) {
      if (!named) {
        const modules = Object.values(chunks).flatMap((chunk) => Object.values(chunk.modules));
        named = new Set(modules.flatMap((module) => namesIn(module.code ?? '')));
        if (isWorker) for (const name of named) namedByWorkers.add(name);
        else named = new Set([...named, ...namedByWorkers]);
      }
      const names = [...named];
      return code.replace(/__CATALOGUE_(\d+)__/g, (_, number) => packedJson(wordsOf(paths[number] as string, names)));
    },
  };
}

function namesIn(code: string): string[] {
  return [...code.matchAll(NAMED)].map(([, name]) => name as string);
}

/** A name keeps every message whose id starts with it. The levels' words are found by their English, so all are kept. */
function wordsOf(path: string, names: readonly string[]): Record<string, string> {
  const words: Record<string, string> = JSON.parse(readFileSync(path, 'utf8'));
  if (path.includes('locales/levels/')) return words;
  return Object.fromEntries(Object.entries(words).filter(([id]) => names.some((name) => id.startsWith(name))));
}

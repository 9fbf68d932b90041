import { readdirSync, readFileSync } from 'node:fs';
import type { HtmlTagDescriptor, Plugin, Rolldown } from 'vite';

const LOCALES = new URL('../locales/', import.meta.url);

/** What the title screen shows. */
const FIRST_SHEETS = /^atlas-ricky(-meadow(-background-1)?)?\.\w+\.png$/;
const FIRST_FONT = /press-start-2p-latin-400.*woff2$/;

/** Asks at once for the title's files and for these chunks, and gives the page its notice for a start that fails. */
export const startPlugin = (...chunkNames: string[]): Plugin => ({
  name: 'start',
  transformIndexHtml: {
    order: 'post',
    handler: (_, { bundle = {} }) => [...earlyRequests(bundle, chunkNames), notStartedNotice()],
  },
});

/** Without these, each file would be asked for only once the one before it had loaded. */
function earlyRequests(bundle: Rolldown.OutputBundle, chunkNames: readonly string[]): HtmlTagDescriptor[] {
  const chunks = chunkNames.flatMap((name) =>
    Object.values(bundle).filter((file) => file.type === 'chunk' && file.name === name),
  );
  const scripts = new Set(
    (chunks as Rolldown.OutputChunk[]).flatMap(({ fileName, imports }) => [fileName, ...imports]),
  );
  const named = (pattern: RegExp): string[] => Object.keys(bundle).filter((name) => pattern.test(name));
  return [
    ...[...scripts].map((href) => ({ rel: 'modulepreload', href })),
    ...named(FIRST_FONT).map((href) => ({ rel: 'preload', as: 'font', crossorigin: true, href })),
    ...named(FIRST_SHEETS).map((href) => ({ rel: 'preload', as: 'image', href })),
  ].map((attrs) => ({ tag: 'link', injectTo: 'head', attrs }));
}

/** It is in every language, since no script may be there to choose one. */
function notStartedNotice(): HtmlTagDescriptor {
  const fileNames = readdirSync(LOCALES).filter((name) => name.endsWith('.json'));
  const children = ['en.json', ...fileNames.filter((name) => name !== 'en.json')].map((name) => ({
    tag: 'p',
    attrs: { lang: name.replace('.json', '') },
    children: JSON.parse(readFileSync(new URL(name, LOCALES), 'utf8'))['start.not-started'],
  }));
  return { tag: 'div', injectTo: 'body', attrs: { class: 'not-started', role: 'alert' }, children };
}

import { type Catalogue, ENGLISH } from './catalogue.ts';

type Loader = () => Promise<[{ default: Catalogue['messages'] }, { default: Catalogue['shipped'] }]>;

/** Each under its own name for itself, by its tag. Its files are fetched only when it is chosen. */
export const LANGUAGES: Readonly<Record<string, { readonly name: string; readonly load?: Loader }>> = {
  en: { name: 'English' },
  es: {
    name: 'Español',
    load: () => Promise.all([import('../../locales/es.json'), import('../../locales/levels/es.json')]),
  },
  de: {
    name: 'Deutsch',
    load: () => Promise.all([import('../../locales/de.json'), import('../../locales/levels/de.json')]),
  },
  'zh-Hans': {
    name: '简体中文',
    load: () => Promise.all([import('../../locales/zh-Hans.json'), import('../../locales/levels/zh-Hans.json')]),
  },
};

/** The first of these tags that the game speaks, with any region, in the same script. Failing all, English. */
export function languageFor(wanted: readonly string[]): string {
  const known = new Map(Object.keys(LANGUAGES).map((tag) => [writtenAs(tag), tag]));
  return wanted.map((tag) => known.get(writtenAs(tag))).find(Boolean) ?? ENGLISH.language;
}

function writtenAs(tag: string): string | undefined {
  try {
    const { language, script } = new Intl.Locale(tag).maximize();
    return `${language}-${script}`;
  } catch {
    return undefined;
  }
}

export async function loadCatalogue(language: string): Promise<Catalogue> {
  const files = await LANGUAGES[language]?.load?.();
  return files ? { language, messages: files[0].default, shipped: files[1].default } : ENGLISH;
}

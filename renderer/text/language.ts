import { computed, effect, signal } from '@preact/signals';
import { ENGLISH, keepCatalogueIn, language, speak, t } from '../../app/text/catalogue.ts';
import { languageFor, loadCatalogue } from '../../app/text/languages.ts';
import { untilFetched } from '../host/fetching.ts';
import { host, isDesktop } from '../host/host.ts';
import { stored } from '../host/profile.ts';

keepCatalogueIn(signal(ENGLISH));

/** Loads the language that the host chose, and from then on follows the setting. */
export async function startSpeaking(first: string, tell: (failure: string) => void): Promise<void> {
  speak(await loadCatalogue(first));
  effect(() => {
    document.documentElement.lang = language();
  });

  const setting = computed(() => stored.settings.value.language);
  let asked = setting.peek();
  let stop = new AbortController();
  // Languages load one after another, so that the last one chosen is the one that stays.
  let turn: Promise<unknown> = Promise.resolve();
  const load = (wanted: string): Promise<void> => {
    const spoken = turn.then(async () => speak(await loadCatalogue(await host.request('set-language', wanted))));
    turn = spoken.catch(() => {});
    return spoken;
  };
  const follow = (wanted: string): void => {
    asked = wanted;
    stop.abort();
    stop = new AbortController();
    const { signal: superseded } = stop;
    untilFetched(() => load(wanted), superseded).catch(() => superseded.aborted || tell(t('settings.language-failed')));
  };
  setting.subscribe((wanted) => {
    if (wanted !== asked) follow(wanted);
  });
  // The page starts in English if his language cannot be fetched.
  if (!isDesktop && first !== languageFor([asked, ...navigator.languages])) follow(asked);
}

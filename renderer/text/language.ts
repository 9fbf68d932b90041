import { computed, effect, signal } from '@preact/signals';
import { ENGLISH, keepCatalogueIn, language, speak, t } from '../../app/text/catalogue.ts';
import { loadCatalogue } from '../../app/text/languages.ts';
import { host } from '../host/host.ts';
import { stored } from '../host/profile.ts';

/** Loads the language that the host chose, and from then on follows the setting. */
export async function startSpeaking(first: string, tell: (failure: string) => void): Promise<void> {
  keepCatalogueIn(signal(ENGLISH));
  speak(await loadCatalogue(first));
  effect(() => {
    document.documentElement.lang = language();
  });

  const setting = computed(() => stored.settings.value.language);
  // Languages load one after another, so that the last one chosen is the one that stays.
  let turn = Promise.resolve();
  let asked = setting.peek();
  setting.subscribe((wanted) => {
    if (wanted === asked) return;
    asked = wanted;
    turn = turn
      .then(async () => speak(await loadCatalogue(await host.request('set-language', wanted))))
      .catch(() => tell(t('settings.language-failed')));
  });
}

import { computed, effect, signal } from '@preact/signals';
import { ENGLISH, keepCatalogueIn, language, speak, t } from '../../app/text/catalogue.ts';
import { loadCatalogue } from '../../app/text/languages.ts';
import { host } from '../host/host.ts';
import { stored } from '../host/profile.ts';

/** Speaks the host's language, and from then on follows the setting. */
export async function startSpeaking(first: string, tell: (failure: string) => void): Promise<void> {
  keepCatalogueIn(signal(ENGLISH));
  speak(await loadCatalogue(first));
  effect(() => {
    document.documentElement.lang = language();
  });

  const setting = computed(() => stored.settings.value.language);
  // One after another, so that the last to be chosen is the last to be spoken.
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

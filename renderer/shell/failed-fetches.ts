import { t } from '../../app/text/catalogue.ts';
import { isNotFetched, markFailedImports, noteFailedFetch } from '../host/fetching.ts';
import { questions, tell } from './notices.tsx';

/** Whatever the player chooses may need a fetch. If that fails he is told, and can choose it again. */
export function tellOfFailedFetches(): void {
  markFailedImports();
  addEventListener('unhandledrejection', (event) => {
    if (!isNotFetched(event.reason)) return;
    event.preventDefault();
    const words = t('screen.not-loaded');
    if (!questions.value.some(({ lines }) => lines.includes(words))) tell(words);
  });
  document.fonts.addEventListener('loadingerror', () => void noteFailedFetch().then(renewFonts));
}

/** A font that has failed is never asked for again, unless its rule is made anew. */
function renewFonts(): void {
  for (const sheet of document.styleSheets) {
    [...sheet.cssRules].forEach((rule, index) => {
      if (!(rule instanceof CSSFontFaceRule)) return;
      sheet.deleteRule(index);
      sheet.insertRule(rule.cssText, index);
    });
  }
}

import { readFileSync } from 'node:fs';
import { LANGUAGES } from '../../app/text/languages.ts';
import { expect, test } from '../web/site.ts';
import { PHONE, PHONE_SIDEWAYS } from '../web/thumb.ts';
import { faultsOnTour } from '../web/tour.ts';

const SCREENS = {
  laptop: { viewport: { width: 1280, height: 800 } },
  'low-laptop': { viewport: { width: 1366, height: 768 } },
  upright: PHONE,
  sideways: PHONE_SIDEWAYS,
};

test.use({ reducedMotion: 'reduce' });

for (const locale of Object.keys(LANGUAGES)) {
  for (const [screen, options] of Object.entries(SCREENS)) {
    test.describe(() => {
      test.use({ ...options, locale });
      test(`${locale} ${screen}: every screen fits`, async ({ visitor }) => {
        const words = JSON.parse(readFileSync(`locales/${locale}.json`, 'utf8'));
        expect(await faultsOnTour(visitor, words, `test-results/screens/${locale}-${screen}`)).toEqual([]);
      });
    });
  }
}

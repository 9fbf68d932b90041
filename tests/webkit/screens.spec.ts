import english from '../../locales/en.json' with { type: 'json' };
import { expect } from '../web/site.ts';
import { asSafari17, withoutWebGl } from '../web/stand-ins.ts';
import { PHONE, PHONE_SIDEWAYS } from '../web/thumb.ts';
import { faultsOnTour } from '../web/tour.ts';
import { test } from './visitor.ts';

for (const [name, device] of Object.entries({ desktop: {}, upright: PHONE, sideways: PHONE_SIDEWAYS })) {
  test.describe(() => {
    // The processor draws far more quickly without WebGL.
    test.use({ ...device, standIns: { asSafari17, withoutWebGl } });
    test(`every screen fits: ${name}`, async ({ visitor }) => {
      expect(await faultsOnTour(visitor, english, `test-results/screens/webkit-${name}`)).toEqual([]);
    });
  });
}

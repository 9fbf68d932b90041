import { board } from '../support/boards.ts';
import { copyOfSite, expect, linkOf, test, Visitor } from './site.ts';
import { STRETCHED } from './stretched.ts';
import { faultsOnTour } from './tour.ts';

test('a language and its font are fetched only when chosen, show at once, and are kept', async ({ visitor }) => {
  const fetched = [];
  visitor.context.on('request', (request) =>
    fetched.push(...(request.url().match(/(?<=\/)(es|de|zh-Hans|fusion|small-font-\w+-chinese)(?=-)/g) ?? [])),
  );
  const player = await visitor.open();
  await player.choose('Settings');
  await player.page.evaluate(() => document.fonts.ready);
  expect(fetched).toEqual([]);

  const next = () => player.page.locator('.choice .more').first().click();
  for (const heading of ['Settings', 'Ajustes', 'Optionen']) {
    await next();
    await player.screen(heading).waitFor();
  }
  expect(new Set(fetched)).toEqual(new Set(['es', 'de']));
  await next();
  await expect(player.page.locator('html')).toHaveAttribute('lang', 'zh-Hans');
  await expect.poll(() => fetched).toContain('small-font-our-chinese');
  await player.page.reload();
  await expect(player.screen('主菜单')).toBeVisible();
  const fontsFor = async (text) => {
    await player.page.evaluate(async (textContent) => {
      const line = document.body.appendChild(Object.assign(document.createElement('p'), { textContent }));
      line.style.fontFamily = 'Small';
      for (let step = 0; step < 3; step++) await (line.offsetWidth && document.fonts.ready);
    }, text);
    return [...new Set(fetched.filter((name) => /fusion|font/.test(name)))];
  };
  // A player's own words fetch no more of the font than they need.
  expect(await fontsFor('主菜单')).toEqual(['small-font-our-chinese']);
  expect(await fontsFor('袜')).toEqual(['small-font-our-chinese', 'small-font-common-chinese']);
  expect(await fontsFor('饕')).toContain('fusion');
});

test.describe('in a Spanish browser', () => {
  test.use({ locale: 'es-MX' });

  test("the story, a shipped level's words and a verdict are Spanish, and a player's words stay", async ({
    visitor,
  }) => {
    const player = await visitor.open();
    await player.choose('Aventuras', 'Tres vidas: La llave dorada');
    await expect(player.text('Una buena mañana')).toBeVisible();
    await player.choose('Saltar');
    await player.screen('Hogar, dulce hogar').waitFor();
    await player.press('KeyH');
    await expect(player.text('Anda y trepa con las flechas')).toBeVisible();

    await player.page.goto(visitor.address + linkOf({ ...board('XD.K', '--.-'), name: 'Home Sweet Home' }));
    await expect(player.screen('Home Sweet Home')).toBeVisible();
    await expect(player.text('Ricky no puede llegar a ninguna llave')).toBeVisible();
  });

  test("Roll's flag and the default names of players follow the language, and a typed name stays", async ({
    visitor,
  }) => {
    await visitor.context.addInitScript(() => {
      if (location.origin === 'null') return;
      localStorage['rickys-adventure/profile/progress.json'] = JSON.stringify({
        version: 3,
        packs: {},
        rollDistance: 1,
      });
      const { fillText } = CanvasRenderingContext2D.prototype;
      window.painted = [];
      CanvasRenderingContext2D.prototype.fillText = function (...inputs) {
        window.painted.push(inputs[0]);
        fillText.apply(this, inputs);
      };
    });
    const player = await visitor.open();
    const { page } = player;
    await player.choose('Arcade', /^Roll/);
    await page.locator('.roll-title button').first().click();
    await expect.poll(() => page.evaluate('painted')).toContain('MARCA');

    await page.reload();
    await player.choose('Arcade', /^Serpientes/, 'Nueva partida');
    await page.locator('.named input').first().fill('Rana');
    await player.choose('Empezar');
    await player.phase('human').waitFor();
    await player.choose('Menú', 'Guardar y salir', 'Volver', 'Volver', 'Ajustes');
    await page.locator('.choice .more').first().click();
    await player.choose('Back', 'Arcade', /^Snakes/, 'New game');
    const names = () => page.locator('.named input').evaluateAll((fields) => fields.map(({ value }) => value));
    await expect.poll(names).toEqual(['Rana', 'Viking']);
  });
});

test.describe('with every text stretched', () => {
  test.use({ locale: 'de', reducedMotion: 'reduce' });

  test('nothing overflows', async ({ context }) => {
    test.slow();
    const site = await copyOfSite();
    // The browser asks for German, and gets this in its place.
    site.edit(/\bde-[\w-]+\.js$/, () => `export default ${JSON.stringify(STRETCHED)}`);
    const faults = await faultsOnTour(new Visitor(context, site.address), STRETCHED);
    await site.close();
    expect(faults).toEqual([]);
  });
});

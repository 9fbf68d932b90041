// Playwright drives only its own build of Firefox, so Puppeteer drives this one.

import { mkdirSync } from 'node:fs';
import { PNG } from 'pngjs';
import puppeteer from 'puppeteer-core';
import { findProgram, installPackages } from '../../app/cli/runtime/system-packages.ts';
import { board } from '../support/boards.ts';
import { layoutFaults } from '../web/layout-faults.ts';
import { expect, linkOf, test as onSite } from '../web/site.ts';

const PICTURES = 'test-results/screens/firefox';

function findFirefox() {
  if (!process.env.FIREFOX && !findProgram('firefox-esr'))
    installPackages(['firefox-esr'], 'The page is tried in Firefox');
  return process.env.FIREFOX ?? findProgram('firefox-esr');
}

const test = onSite.extend({
  tab: async ({ address }, use) => {
    const browser = await puppeteer.launch({
      browser: 'firefox',
      executablePath: findFirefox(),
      defaultViewport: { width: 1366, height: 768 },
    });
    const [tab, errors] = [await browser.newPage(), []];
    tab.on('pageerror', (error) => errors.push(error.message));
    mkdirSync(PICTURES, { recursive: true });
    await tab.goto(address);
    await use(tab);
    await browser.close();
    expect(errors).toEqual([]);
  },
});

/** Polled from here, since the page's policy allows no script to be built inside it. */
const textOf = (tab, selector) =>
  tab.evaluate(
    (each) => document.querySelector(each)?.value ?? document.querySelector(each)?.textContent ?? null,
    selector,
  );
const shows = (tab, selector) => expect.poll(() => textOf(tab, selector), { message: selector }).not.toBeNull();

async function choose(tab, ...names) {
  const middleOf = (name) => {
    const buttons = [...(document.querySelector('dialog[open]') ?? document).querySelectorAll('button')];
    const button = buttons.find((each) => (each.ariaLabel ?? each.textContent).includes(name));
    button?.scrollIntoView({ block: 'nearest' });
    const box = button?.getBoundingClientRect();
    return box ? [box.x + box.width / 2, box.y + box.height / 2] : null;
  };
  for (const name of names) {
    await expect.poll(() => tab.evaluate(middleOf, name), { message: name }).not.toBeNull();
    await tab.mouse.click(...(await tab.evaluate(middleOf, name)));
  }
}

async function fits(tab, name, selector) {
  await shows(tab, selector);
  expect(await layoutFaults({ page: tab })).toEqual([]);
  return PNG.sync.read(Buffer.from(await tab.screenshot({ path: `${PICTURES}/${name}.png` })));
}

test("the menus open and fit, and a panel's middle is plain", async ({ tab }) => {
  await fits(tab, 'title', '.title nav');
  for (const [name, selector] of [
    ['Adventures', '.card'],
    ['New puzzles', '.calendar'],
    ['Logbook', '.logbook'],
    ['How to play', '.help'],
    ['Settings', '.settings'],
    ['Arcade', '.world'],
  ]) {
    await choose(tab, name);
    await fits(tab, name, selector);
    await tab.keyboard.press('Escape');
  }
  await choose(tab, 'High scores');
  const { data, width } = await fits(tab, 'scores', '.scores');
  const [x, y] = await tab.$eval('.scores', (panel) =>
    ['x', 'y'].map((side) => Math.round(panel.getBoundingClientRect()[side]) + 20),
  );
  const patch = Array.from({ length: 60 * 60 }, (_, at) =>
    data.readUInt32BE(4 * ((y + Math.floor(at / 60)) * width + x + (at % 60))),
  );
  expect(new Set(patch).size).toBe(1);
});

test('a level is won, and the win is there after a reload', async ({ tab, address }) => {
  const followLink = async () => {
    await shows(tab, '.title');
    await tab.evaluate((link) => location.assign(link), address + linkOf(board('X.K.D', '-----')));
  };
  await followLink();
  await fits(tab, 'level', '.report .good');
  await tab.keyboard.down('ArrowRight');
  await fits(tab, 'won', 'dialog.result .news');
  await tab.keyboard.up('ArrowRight');
  await tab.reload();
  await followLink();
  await expect.poll(() => textOf(tab, '.wing')).toContain('Your best');
});

test('a level is drawn with the mouse, and is there after a reload', async ({ tab }) => {
  await choose(tab, 'Workshop', 'New level', 'Ladder H');
  const [x, y, cell] = await tab.$eval('.editor-board', (board) => {
    const box = board.getBoundingClientRect();
    return [box.x, box.y, box.width / 20];
  });
  await tab.mouse.move(x + 2.5 * cell, y + cell / 2);
  await tab.mouse.down();
  await tab.mouse.move(x + 6.5 * cell, y + cell / 2);
  await tab.mouse.up();
  await choose(tab, 'Save');
  await expect.poll(() => textOf(tab, '[data-state]')).toBe('Saved');
  await fits(tab, 'editor', '.verdict .good');

  await tab.reload();
  await choose(
    tab,
    'Workshop',
    'Pack The Golden Key',
    'Pack The Lost Star',
    'Pack The Sleeping Garden',
    'level1.txt',
    'Edit this level',
  );
  await expect.poll(() => textOf(tab, 'textarea')).toMatch(/^00HHHHH0{13}\n/);
});

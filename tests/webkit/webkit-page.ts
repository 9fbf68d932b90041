// As much of Playwright's page and locator as the tour and `Player` need, on WebDriver.

import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect } from '@playwright/test';

const KEYS = { Enter: '\uE006', Escape: '\uE00C', ArrowLeft: '\uE012', ArrowUp: '\uE013', ArrowRight: '\uE014' };
const ROLES = { button: 'button', dialog: 'dialog[open]', main: 'main', application: '[role=application]' };
const PATIENCE = { timeout: 180_000, intervals: [50, 100, 250] };

/** Runs in the page. */
function elementsAt(steps) {
  const nameOf = (element) =>
    element.getAttribute('aria-label') ??
    (document.getElementById(element.getAttribute('aria-labelledby')) ?? element).textContent.trim();
  return steps.reduce(
    (elements, { selector, index, text, name, exact }) => {
      if (selector) return elements.flatMap((each) => [...each.querySelectorAll(selector)]);
      if (index !== undefined) return elements.slice(index).slice(0, 1);
      if (text) return elements.filter((each) => each.textContent.toLowerCase().includes(text.toLowerCase()));
      return elements.filter((each) => (exact ? nameOf(each) === name : nameOf(each).includes(name)));
    },
    [document],
  );
}

class Locator {
  constructor(page, steps) {
    this.page = page;
    this.steps = steps;
  }

  narrowed = (step) => new Locator(this.page, [...this.steps, step]);
  locator = (selector) => this.narrowed({ selector });
  first = () => this.narrowed({ index: 0 });
  last = () => this.narrowed({ index: -1 });
  filter = ({ hasText }) => this.narrowed({ text: hasText });
  getByRole = (role, { name = '', exact } = {}) => this.locator(ROLES[role]).narrowed({ name, exact });
  count = () => this.evaluateAll((elements) => elements.length);
  textContent = () => this.evaluate((element) => element.textContent);
  inputValue = () => this.evaluate((element) => element.value);
  getAttribute = (name) => this.evaluate((element, each) => element.getAttribute(each), name);

  evaluateAll(script, argument) {
    return this.page.evaluate(`([steps, argument]) => (${script})((${elementsAt})(steps), argument)`, [
      this.steps,
      argument,
    ]);
  }

  waitFor() {
    return expect.poll(this.count, { ...PATIENCE, message: JSON.stringify(this.steps) }).toBeGreaterThan(0);
  }

  async evaluate(script, argument) {
    await this.waitFor();
    return this.evaluateAll(`([element], argument) => (${script})(element, argument)`, argument);
  }

  dispatchEvent(type) {
    return this.evaluate((element, each) => element.dispatchEvent(new MouseEvent(each, { bubbles: true })), type);
  }

  fill(text) {
    return this.evaluate((element, value) => {
      element.focus();
      Object.assign(element, { value }).dispatchEvent(new InputEvent('input', { bubbles: true }));
    }, text);
  }

  /** WebKit divides a rectangle by the CSS zoom, and this is where the element really is. */
  boundingBox() {
    return this.evaluate((element) => {
      element.scrollIntoView({ block: 'nearest' });
      const unit = innerWidth / element.closest('.surround').getBoundingClientRect().width;
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: x * unit, y: y * unit, width: width * unit, height: height * unit };
    });
  }

  async hover() {
    const { x, y, width, height } = await this.boundingBox();
    await this.page.mouse.move(x + width / 2, y + height / 2);
  }

  async click() {
    await this.hover();
    await this.page.mouse.down();
    await this.page.mouse.up();
  }

  tap = this.click;
}

export class WebKitPage {
  constructor(send) {
    this.send = send;
    const act = (type, action) => send('actions', { actions: [{ type, id: type, actions: [action] }] });
    const key = (type) => (code) => act('key', { type, value: KEYS[code] ?? code.replace('Key', '').toLowerCase() });
    this.keyboard = {
      down: key('keyDown'),
      up: key('keyUp'),
      press: (code) => this.keyboard.down(code).then(() => this.keyboard.up(code)),
    };
    this.mouse = {
      move: (x, y) => act('pointer', { type: 'pointerMove', x: Math.round(x), y: Math.round(y) }),
      down: () => act('pointer', { type: 'pointerDown', button: 0 }),
      up: () => act('pointer', { type: 'pointerUp', button: 0 }),
    };
    this.touchscreen = { tap: (x, y) => this.mouse.move(x, y).then(this.mouse.down).then(this.mouse.up) };
  }

  locator = (selector) => new Locator(this, []).locator(selector);
  getByRole = (role, options) => new Locator(this, []).getByRole(role, options);
  setDefaultTimeout = () => {};
  goto = (url) => this.send('url', { url });

  evaluate(script, argument = null) {
    return this.send('execute/sync', { script: `return (${script})(arguments[0])`, args: [argument] });
  }

  /** The window is larger than the page by its toolbar. */
  async setViewportSize({ width, height }) {
    const inner = () => this.evaluate(() => [innerWidth, innerHeight]);
    const [[across, down], outer] = [await inner(), await this.send('window/rect')];
    await this.send('window/rect', { width: width + outer.width - across, height: height + outer.height - down });
    await expect.poll(inner).toEqual([width, height]);
  }

  async screenshot({ path }) {
    const png = Buffer.from(await this.send('screenshot'), 'base64');
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, png);
    return png;
  }
}

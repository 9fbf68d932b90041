import { moves } from '../support/boards.ts';

const KEYS = { left: 'ArrowLeft', right: 'ArrowRight', up: 'ArrowUp', down: 'ArrowDown', 'give-up': 'KeyR' };

/** Hands and eyes on one open game. */
export class Player {
  constructor(page, app) {
    this.page = page;
    this.app = app;
  }

  dialog(name) {
    return this.page.getByRole('dialog', { name });
  }

  screen(name) {
    return this.page.getByRole('main', { name });
  }

  button(name) {
    return this.page.getByRole('button', { name }).last();
  }

  text(text) {
    return this.page.getByText(text).first();
  }

  hud(field) {
    return this.page.locator(`[data-hud=${field}]`);
  }

  phase(phase) {
    return this.page.locator(`[data-phase=${phase}]`);
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async choose(...names) {
    for (const name of names) await this.button(name).click();
  }

  /** Holds a key until something shows. */
  async holdUntil(key, locator) {
    await this.page.keyboard.down(key);
    await locator.waitFor();
    await this.page.keyboard.up(key);
  }

  /** From now on a frame passes only in `frames`, so that real key presses land on exact ticks. */
  async takeTheClock() {
    await this.page.evaluate(async () => {
      const [realRequest, realCancel] = [requestAnimationFrame, cancelAnimationFrame];
      const waiting = new Map();
      let [nowMs, requests] = [0, 1e9];
      window.requestAnimationFrame = (callback) => waiting.set(++requests, callback) && requests;
      window.cancelAnimationFrame = (request) => waiting.delete(request) || realCancel(request);
      nowMs = await new Promise((resolve) => realRequest(resolve));
      window.runFrames = async (count) => {
        for (let frame = 0; frame < count; frame++) {
          nowMs += 1000 / 60;
          const due = [...waiting.values()];
          waiting.clear();
          for (const callback of due) callback(nowMs);
          await Promise.resolve();
        }
      };
      await window.runFrames(2);
    });
  }

  frames(count) {
    return this.page.evaluate((frames) => window.runFrames(frames), count);
  }

  /** Types moves such as `R40 U60`. Needs `takeTheClock`. */
  async play(text) {
    for (const { command, ticks } of moves(text)) {
      const key = KEYS[command] ?? 'Space';
      await this.page.keyboard.down(key);
      await this.frames(ticks);
      await this.page.keyboard.up(key);
    }
  }

  /** Clicks an item of the native menu. */
  menu(id) {
    return this.app.evaluate(({ Menu }, item) => Menu.getApplicationMenu().getMenuItemById(item).click(), id);
  }

  quit() {
    return this.app.close();
  }
}

import axe from 'axe-core';
import { winningClicks } from '../play/clicking-player.ts';
import { moves } from '../support/boards.ts';

const KEYS = { left: 'ArrowLeft', right: 'ArrowRight', up: 'ArrowUp', down: 'ArrowDown', 'give-up': 'KeyR' };

const WAYS = { 'Play with three lives': 'Three lives', 'Play from the map': 'Map' };

/** The title shows before the code behind it has loaded. */
export function untilStarted(page) {
  return page.locator('main:not(:has([aria-busy=true]))').waitFor();
}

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
    for (const name of names) {
      await (WAYS[name] ? this.playBy(WAYS[name]) : this.button(name).click());
      // The title's Continue reads its pack first, and a key that is pressed meanwhile would go to the title.
      if (name === 'Continue') await this.page.locator('main:not(.title), dialog').first().waitFor();
    }
  }

  /** From the title, for the pack that was chosen last. A story is skipped. */
  async playBy(way) {
    await this.page.getByRole('button', { name: 'Adventures', exact: true }).click();
    await this.page.locator('[aria-current=true]').getByRole('button', { name: way }).click();
    await this.skipStory();
  }

  /** Just after something has been chosen in Adventures. */
  async skipStory() {
    await this.page.locator('main:not(:has(.adventures)), dialog').first().waitFor();
    if (await this.button('Skip').isVisible()) await this.button('Skip').click();
  }

  /** Holds a key until something shows. */
  async holdUntil(key, locator) {
    await this.page.keyboard.down(key);
    await locator.waitFor();
    await this.page.keyboard.up(key);
  }

  /** Walks right from the start of a level until it is won. */
  strollToTheDoor() {
    return this.holdUntil('ArrowRight', this.dialog(/Level complete|New best|Solved/));
  }

  /** Pausing saves an adventure, and requests are answered in turn. */
  async pauseAndSave() {
    await this.press('KeyP');
    await this.choose('Save and leave');
    await this.button('Continue').waitFor();
    await this.page.evaluate(() => window.ricky.request('paste', null));
  }

  /** Playwright keeps a page focused whatever its window does, so the page is told by hand. */
  setFocus(hasFocus) {
    return this.page.evaluate((type) => dispatchEvent(new Event(type)), hasFocus ? 'focus' : 'blur');
  }

  /** The middle of a cell on the page. A board that may be enlarged says which part of it is in view. */
  async middleOf([column, row]) {
    const board = this.page.getByRole('application');
    const [left, top, across] = ((await board.getAttribute('data-view')) ?? '0,0,400').split(',').map(Number);
    const { x, y, width } = await board.boundingBox();
    const onPage = (line, fromPx) => (((line + 0.5) * 20 - fromPx) * width) / across;
    return { x: x + onPage(column, left), y: y + onPage(row, top) };
  }

  /** Drags the mouse through cells of the editor's board, each a [column, row]. */
  async drag(...cells) {
    const { mouse } = this.page;
    const moveTo = (cell) => this.middleOf(cell).then(({ x, y }) => mouse.move(x, y));
    await moveTo(cells[0]);
    await mouse.down();
    for (const cell of cells) await moveTo(cell);
    await mouse.up();
  }

  /** Lets a file go over the window. */
  drop(fileName, content) {
    return this.dropTogether({ [fileName]: content });
  }

  dropTogether(contents) {
    return this.page.evaluate(
      (files) => {
        const dataTransfer = new DataTransfer();
        for (const [name, bytes] of files) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
      },
      Object.entries(contents).map(([name, content]) => [name, [...Buffer.from(content)]]),
    );
  }

  /** Answers the system's next file dialogs with this path. */
  pickFile(path) {
    return this.app.evaluate(({ dialog }, filePath) => {
      dialog.showSaveDialog = async () => ({ filePath });
      dialog.showOpenDialog = async () => ({ filePaths: [filePath] });
    }, path);
  }

  /** Stands in for the desktop's file manager and trash, and notes what they are asked. */
  watchShell() {
    return this.app.evaluate(({ shell }) => {
      globalThis.shellCalls = [];
      shell.openPath = async (path) => globalThis.shellCalls.push(['openPath', path]) && '';
      shell.trashItem = async (path) => {
        globalThis.shellCalls.push(['trashItem', path]);
        process.getBuiltinModule('fs').rmSync(path, { recursive: true });
      };
    });
  }

  shellCalls() {
    return this.app.evaluate(() => globalThis.shellCalls);
  }

  /** What axe-core finds wrong with the page. */
  async accessFaults() {
    await this.page.evaluate(`window.axe || void (() => { ${axe.source} })()`);
    const { violations } = await this.page.evaluate(() => window.axe.run({ preload: false }));
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  }

  resize(width, height) {
    return this.app.evaluate(
      ({ BrowserWindow }, size) => BrowserWindow.getAllWindows()[0].setContentSize(...size),
      [width, height],
    );
  }

  /** From now on a frame passes only in `frames`, so that real key presses land on exact ticks. */
  async takeTheClock() {
    await this.page.evaluate(async () => {
      const [realRequest, realCancel] = [requestAnimationFrame, cancelAnimationFrame];
      const waiting = new Map();
      let [nowMs, requests] = [0, 1e9];
      window.requestAnimationFrame = (callback) => waiting.set(++requests, callback) && requests;
      window.cancelAnimationFrame = (request) => waiting.delete(request) || realCancel(request);
      // A little late: at half speed a punctual frame falls on the edge of a tick, and rounding picks the side.
      nowMs = (await new Promise((resolve) => realRequest(resolve))) + 2;
      window.runFrames = async (count) => {
        for (let frame = 0; frame < count; frame++) {
          // A level's time stands until its ground has loaded.
          while (document.querySelector('[data-phase][aria-busy=true]')) await new Promise((end) => setTimeout(end));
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

  /** Wins a puzzle with the mouse, or with `page.touchscreen.tap`. Needs `takeTheClock`. */
  async winByClicks(level, click = (x, y) => this.page.mouse.click(x, y)) {
    for (const { cell, ticks } of winningClicks(level)) {
      const { x, y } = await this.middleOf(cell);
      await click(x, y);
      await this.frames(ticks + 30);
    }
    await this.frames(80);
  }

  /** Clicks an item of the native menu. */
  menu(id) {
    return this.app.evaluate(async ({ Menu }, item) => {
      // The menu is made just after the start.
      while (!Menu.getApplicationMenu()) await new Promise((resolve) => setTimeout(resolve, 20));
      Menu.getApplicationMenu().getMenuItemById(item).click();
    }, id);
  }

  quit() {
    return this.app.close();
  }
}

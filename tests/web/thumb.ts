import { moves } from '../support/boards.ts';

export const PHONE = { hasTouch: true, isMobile: true, deviceScaleFactor: 2, viewport: { width: 390, height: 844 } };
export const PHONE_SIDEWAYS = { ...PHONE, viewport: { width: 844, height: 390 } };

/** Real touches, through the browser's own input, that stay down until they are lifted. */
export class Thumb {
  isDown = false;

  constructor(player) {
    this.player = player;
  }

  /** Lands there, or slides there if it is down already. Other fingers may land with it. */
  async moveTo(...points) {
    await this.send(this.isDown ? 'touchMove' : 'touchStart', points);
    this.isDown = true;
  }

  async lift() {
    if (this.isDown) await this.send('touchEnd', []);
    this.isDown = false;
  }

  async middleOf(selector) {
    const { x, y, width, height } = await this.player.page.locator(selector).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  async holdUntil(way, locator) {
    await this.moveTo(await this.middleOf(`.way-${way}`));
    await locator.waitFor();
    await this.lift();
  }

  /** Slides through moves such as `R40 N10 U60`, and never lifts. Needs `takeTheClock`. */
  async play(text) {
    for (const { command, ticks } of moves(text)) {
      await this.moveTo(await this.middleOf(command === 'none' ? '.steering' : `.way-${command}`));
      await this.player.frames(ticks);
    }
  }

  async send(type, points) {
    const { page } = this.player;
    this.tools ??= await page.context().newCDPSession(page);
    await this.tools.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map((point, id) => ({ id, ...point })),
    });
  }
}

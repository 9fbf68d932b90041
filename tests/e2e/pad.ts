const BUTTONS = { a: 0, b: 1, x: 2, rt: 7, start: 9, l3: 10, up: 12, down: 13, left: 14, right: 15 };

/** Plugs in a standard gamepad. Each change is held for a few frames, as a hand would. */
export async function plugInPad({ page }) {
  await page.waitForFunction(() => performance.getEntriesByName('background-started').length > 0, null, {
    polling: 50,
  });
  await page.evaluate(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
    window.pad = { mapping: 'standard', axes: [0, 0], buttons };
    navigator.getGamepads = () => [null, window.pad];
    dispatchEvent(new Event('gamepadconnected'));
    window.fewFrames = async () => {
      if (window.runFrames) await window.runFrames(3);
      else for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    };
  });
  const tap = async (index) => {
    for (const pressed of [true, false]) {
      window.pad.buttons[index].pressed = pressed;
      await window.fewFrames();
    }
  };
  const tilt = (axes) => {
    window.pad.axes = axes;
    return window.fewFrames();
  };
  return {
    async tap(...names) {
      for (const name of names) await page.evaluate(tap, BUTTONS[name]);
    },
    tilt: (across, down) => page.evaluate(tilt, [across, down]),
    unplug: () =>
      page.evaluate(() => {
        window.pad = null;
        dispatchEvent(new Event('gamepaddisconnected'));
      }),
  };
}

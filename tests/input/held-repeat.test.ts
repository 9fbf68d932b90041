import { expect, test } from 'vitest';
import { HeldControls } from '../../renderer/input/controls.ts';
import { HeldRepeat } from '../../renderer/input/held-repeat.ts';

function holding() {
  const controls = new HeldControls();
  const repeat = new HeldRepeat(controls);
  controls.press('KeyU', 'undo');
  repeat.start('undo');
  const dueIn = (ticks) => Array.from({ length: ticks }, (_, tick) => (repeat.tick() ? [tick + 1] : [])).flat();
  return { controls, repeat, dueIn };
}

test('a held key repeats after a moment, and then faster and faster', () => {
  expect(holding().dueIn(80)).toEqual([22, 33, 43, 52, 60, 67, 73, 78]);
});

test('it ends when the key is let go, or is stopped, until the next press', () => {
  const [released, stopped] = [holding(), holding()];
  released.controls.release('KeyU');
  stopped.repeat.stop();
  expect([released.dueIn(80), stopped.dueIn(80)]).toEqual([[], []]);
});

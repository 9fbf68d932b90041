import { expect, test } from 'vitest';
import { interpolate } from '../../renderer/assets/scene.ts';
import { FixedStep } from '../../renderer/shell/fixed-step.ts';

function ticksAt(frameTimes, speed) {
  const step = new FixedStep();
  return frameTimes.map((nowMs) => step.advance(nowMs, speed));
}
const tenSecondsAt = (hertz) => Array.from({ length: 10 * hertz + 1 }, (_, frame) => (frame * 1000) / hertz);
const sum = (numbers) => numbers.reduce((total, each) => total + each);

test.each([30, 60, 144, 240])('ten seconds at %i Hz are 600 ticks', (hertz) => {
  expect(sum(ticksAt(tenSecondsAt(hertz)))).toBe(600);
});

test('at half speed they are 300', () => {
  expect(sum(ticksAt(tenSecondsAt(60), 0.5))).toBe(300);
});

test('a long stall causes no burst, then or later', () => {
  expect(ticksAt([0, 17, 5017, 5034, 5050])).toEqual([0, 1, 4, 1, 1]);
});

test("a 60 Hz screen's jitter never skips or doubles a tick", () => {
  const jittered = tenSecondsAt(60).map((nowMs, frame) => nowMs + (frame % 3) * 2);
  expect(new Set(ticksAt(jittered).slice(1))).toEqual(new Set([1]));
});

test('between ticks a step is drawn part of the way, and a jump is not', () => {
  const at = (x) => ({ picture: 'key', x, y: 0 });
  expect(interpolate([at(0), at(0), undefined], [at(2), at(200), at(9)], 0.25)).toEqual([at(0.5), at(200), at(9)]);
});

test('after a hurry, the frames fall in the middle of their ticks again', () => {
  const step = new FixedStep();
  const progressAfter = (speeds, firstFrame) => {
    for (const [frame, speed] of speeds.entries()) step.advance(((firstFrame + frame) * 1000) / 60, speed);
    return step.progress;
  };
  expect(progressAfter([1, 1.3, 1.22, 1], 0)).toBeCloseTo(0.02);
  expect(progressAfter(Array(10).fill(1), 4)).toBeCloseTo(0.5);
});

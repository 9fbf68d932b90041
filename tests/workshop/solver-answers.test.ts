import { effect, signal } from '@preact/signals';
import { afterEach, expect, test, vi } from 'vitest';
import { analysisOf, earlyVerdictOn, verdictOn } from '../../renderer/workshop/solver-answers.ts';
import { board, FLOOR, third } from '../support/boards.ts';

const asked = vi.hoisted(() => []);
vi.mock('../../renderer/workers/solver.ts', () => ({
  askSolver: (job, inputs, signal) => new Promise((answer, fail) => asked.push({ job, inputs, signal, answer, fail })),
  inTurn: (work) => work(),
}));

const BEATABLE = { verdict: 'beatable', parTicks: 40, changes: 0 };
const screens = [];
let made = 0;

afterEach(() => {
  for (const { close } of screens.splice(0)) close();
  asked.length = 0;
});

/** A level that no other test has asked about. */
const newFile = () => ({ level: board('XKD', '-'.repeat(3 + made++)), problems: [] });

/** Stands for a component: it reads the answer again whenever that changes. */
function screen(read) {
  const made = {};
  made.close = effect(() => {
    made.shows = read();
  });
  screens.push(made);
  return made;
}

async function question(job, index = 0) {
  await expect.poll(() => asked.filter((each) => each.job === job)[index]).toBeDefined();
  return asked.filter((each) => each.job === job)[index];
}

test('two screens share one question, which goes on until both have closed', async () => {
  const file = newFile();
  const [list, editor] = [screen(() => verdictOn(file)), screen(() => verdictOn(file))];
  const { signal, answer } = await question('checkLevel');
  list.close();
  expect([asked.length, signal.aborted, editor.shows]).toEqual([1, false, 'thinking']);
  answer(BEATABLE);
  await expect.poll(() => editor.shows).toBe(BEATABLE);
});

test('an edit cancels the question, and undoing it asks again', async () => {
  const [first, second] = [newFile(), newFile()];
  const file = signal(first);
  const editor = screen(() => verdictOn(file.value));
  const cancelled = await question('checkLevel');
  file.value = second;
  file.value = first;
  expect(asked.map(({ signal }) => signal.aborted)).toEqual([true, true, false]);
  cancelled.answer({ verdict: 'too late' });
  asked[2].answer(BEATABLE);
  await expect.poll(() => editor.shows).toBe(BEATABLE);
});

test('an answer is known at once for the same board under another name', async () => {
  const file = newFile();
  const list = screen(() => verdictOn(file));
  (await question('checkLevel')).answer(BEATABLE);
  await expect.poll(() => list.shows).toBe(BEATABLE);
  list.close();
  const renamed = { ...file, level: { ...file.level, name: 'Renamed' } };
  expect([screen(() => earlyVerdictOn(renamed)).shows, asked.length]).toEqual([BEATABLE, 1]);
});

test('a failure is shown, and the next visit asks again', async () => {
  const file = newFile();
  const editor = screen(() => verdictOn(file));
  (await question('checkLevel')).fail(new Error('Out of memory'));
  await expect.poll(() => editor.shows).toBe('failed');
  editor.close();
  expect([screen(() => verdictOn(file)).shows, asked.length]).toEqual(['thinking', 2]);
});

test('an early verdict comes first, and its figures are asked for after it', async () => {
  const file = newFile();
  const report = screen(() => earlyVerdictOn(file));
  const { answer } = await question('verdictOf');
  expect(asked).toHaveLength(1);
  answer({ verdict: 'beatable' });
  await expect.poll(() => report.shows).toEqual({ verdict: 'beatable' });
  (await question('checkLevel')).answer(BEATABLE);
  await expect.poll(() => report.shows).toBe(BEATABLE);
});

test('suggestions are shown one by one, each question going on from the last answer', async () => {
  const { level } = newFile();
  const editor = screen(() => analysisOf(level, { verdict: 'unbeatable', parTicks: null }, null).suggesting);
  const [first, last] = [
    { found: ['a'], isDone: false },
    { found: ['a', 'b'], isDone: true },
  ];
  (await question('suggestMore')).answer(first);
  const next = await question('suggestMore', 1);
  expect([editor.shows, next.inputs.at(-1)]).toEqual([first, first]);
  next.answer(last);
  await expect.poll(() => editor.shows).toEqual(last);
});

test('a win is asked for without the first idea that is not needed, unless that is so from the start', async () => {
  const level = signal({ ...third('C', 'AXKD', FLOOR), needs: ['smash', 'stack', 'crate-on-robot'] });
  const editor = screen(() => analysisOf(level.value, BEATABLE, null).unmet);
  (await question('surveyLevel')).answer({});
  (await question('ideasNeeded')).answer({ value: ['smash'], isProven: true });
  const { inputs, answer } = await question('winWithout');
  expect([inputs[1], editor.shows]).toEqual(['stack', { idea: 'stack' }]);
  answer({ moves: [] });
  await expect.poll(() => editor.shows).toEqual({ idea: 'stack', win: { moves: [] } });
  level.value = { ...level.value, needs: ['smash', 'crate-on-robot'] };
  expect(editor.shows).toEqual({ idea: 'crate-on-robot', isAlreadySo: true });
  level.value = { ...level.value, needs: ['smash'] };
  expect(editor.shows).toBeUndefined();
});

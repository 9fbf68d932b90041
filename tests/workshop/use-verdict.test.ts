import { h, options, render } from 'preact';
import { expect, test, vi } from 'vitest';
import { useVerdict } from '../../renderer/workshop/use-verdict.ts';
import { board } from '../support/boards.ts';

const solver = vi.hoisted(() => ({ answers: [] }));
vi.mock('../../renderer/workers/solver.ts', () => ({
  askSolver: () => new Promise((resolve) => solver.answers.push(resolve)),
  inTurn: (work) => work(),
}));

test('a verdict that comes for another screen, between a render and its effects, is shown', async () => {
  const paints = [];
  options.requestAnimationFrame = (runEffects) => paints.push(runEffects);
  vi.stubGlobal('document', {});
  const file = { level: board('XKD', '---'), problems: [] };
  const shown = {};
  function Verdict({ screen }) {
    shown[screen] = useVerdict(file);
    return null;
  }
  const open = (screen) => render(h(Verdict, { screen }), { childNodes: [] });

  open('list');
  paints.shift()();
  open('editor');
  solver.answers[0]({ verdict: 'beatable' });
  await expect.poll(() => shown).toEqual({ list: { verdict: 'beatable' }, editor: 'thinking' });
  paints.shift()();
  await expect.poll(() => shown.editor).toEqual({ verdict: 'beatable' });
});

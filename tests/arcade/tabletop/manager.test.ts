import { describe, expect, test } from 'vitest';
import { proximity, proximitySetup } from '../../../app/arcade/proximity/proximity.ts';
import { playOut } from '../../../app/arcade/tabletop/play-out.ts';
import { playAny, running, SMALL, settle, smallProximity } from './tables.ts';

/** A computer that answers only when the test lets it. */
function slowComputer() {
  const thoughts = [];
  const think = (level, view, onCancel) =>
    new Promise((resolve, reject) => {
      const answer = (move = proximity.strategy.choose('easy', view)) => resolve(move);
      const thought = { level, isCancelled: false, answer, reject };
      onCancel(() => Object.assign(thought, { isCancelled: true }));
      thoughts.push(thought);
    });
  return { thoughts, think, shown: async () => {} };
}

async function whileThinking() {
  const computer = slowComputer();
  const manager = running(proximity, proximitySetup('human', 'hard', 1, SMALL), computer);
  await playAny(manager);
  expect(manager.status).toBe('computer');
  return { manager, thoughts: computer.thoughts };
}

describe('a pending move', () => {
  test('is made when it arrives', async () => {
    const { manager, thoughts } = await whileThinking();
    thoughts[0].answer();
    await settle();
    expect([manager.history.played, manager.status]).toEqual([2, 'human']);
  });

  test.each([
    ['a new game', (manager) => manager.newGame(manager.setup), 0],
    ['undo', (manager) => manager.undo(), 0],
    ['redo', (manager) => manager.redo(), 1],
    ['a replay', (manager) => manager.replay(), 1],
    ['a hint', (manager) => manager.askForHint(), 1],
    ['a pause', (manager) => manager.pause(), 1],
    ['resuming', (manager) => manager.resume(), 1],
    ['another player', (manager) => manager.changePlayer(1, 'human'), 1],
    ['another level', (manager) => manager.changePlayer(1, 'easy'), 1],
    ['a jump in the history', (manager) => manager.goTo(0), 0],
    ['loading', (manager) => manager.load(manager.toText()), 1],
  ])('is cancelled by %s, and its late answer is ignored', async (_, act, played) => {
    const { manager, thoughts } = await whileThinking();
    act(manager);
    expect(thoughts[0].isCancelled).toBe(true);
    thoughts[0].answer();
    await settle();
    expect(manager.history.played).toBe(played);
  });

  test('is asked for again, at the new level', async () => {
    const { manager, thoughts } = await whileThinking();
    manager.changePlayer(1, 'easy');
    thoughts[1].answer();
    await settle();
    expect([thoughts[1].level, manager.history.played]).toEqual(['easy', 2]);
  });

  test.each([
    ['is illegal', (thought) => thought.answer([0, 0, 1]), /Red made an illegal move. A1 already has a tile/],
    ['fails', (thought) => thought.reject(new Error('out of memory')), /out of memory/],
  ])('that %s pauses the game and is reported', async (_, end, message) => {
    const { manager, thoughts } = await whileThinking();
    const events = [];
    manager.subscribe({ update: (_table, news) => events.push(...news) });
    end(thoughts[0]);
    await settle();
    expect([manager.status, manager.history.played]).toEqual(['paused', 1]);
    expect(events[0].error.message).toMatch(message);
  });
});

test("a human may not move out of turn, while paused, twice at once, or against the referee's word", async () => {
  const manager = smallProximity('human', 'human');
  const [first, second] = proximity.referee.legalMoves(manager.position);
  expect(manager.play([9, 9, first[2]])).toMatch(/off the board/);
  manager.pause();
  expect(manager.play(first)).toBe('It is not your turn.');
  manager.resume();
  expect([manager.play(first), manager.play(second)]).toEqual([undefined, 'It is not your turn.']);
  await settle();
  expect(manager.history.moves).toEqual([first]);
});

test("undo against a computer goes back to the human's turn, and no further than the first", async () => {
  const manager = smallProximity('easy', 'human');
  await settle();
  expect(manager.canUndo).toBe(false);
  await playAny(manager);
  expect(manager.history.played).toBe(3);
  manager.undo();
  expect([manager.history.played, manager.status, manager.canUndo]).toEqual([1, 'human', false]);
});

test('a new move after an undo clears the redo list', async () => {
  const manager = smallProximity('human', 'human');
  await playAny(manager);
  await playAny(manager);
  manager.goTo(0);
  await playAny(manager, 5);
  expect([manager.history.moves.length, manager.canRedo]).toEqual([1, false]);
});

test('a computer does not play over the history that is being looked at, until it is told to', async () => {
  const manager = smallProximity('human', 'easy');
  await playAny(manager);
  await playAny(manager);
  manager.goTo(1);
  await settle();
  expect([manager.status, manager.history.moves.length]).toEqual(['reviewing', 4]);
  manager.playOn();
  await settle();
  expect([manager.status, manager.history.moves.length]).toEqual(['human', 2]);
});

test('a replay shows each move in turn, saves the present meanwhile, and hands the game back', async () => {
  const manager = smallProximity('human', 'easy');
  await playAny(manager);
  await playAny(manager);
  const [text, seen] = [manager.toText(), []];
  manager.subscribe({ update: (table) => seen.push([table.history.played, table.status, table.toText() === text]) });
  manager.replay();
  await settle();
  expect(seen).toEqual([0, 1, 2, 3, 4].map((played) => [played, played < 4 ? 'replaying' : 'human', true]));
});

test("a hint is the best level's move, is not played, and lasts until the next move", async () => {
  const manager = smallProximity('human', 'human');
  manager.askForHint();
  await settle();
  expect(manager.hint).toEqual(proximity.strategy.choose('hard', proximity.strategy.see(manager.position)));
  expect(manager.history.played).toBe(0);
  await playAny(manager);
  expect(manager.hint).toBeUndefined();
});

test('an observer may pause the game in the middle of being told', async () => {
  const manager = smallProximity('easy', 'easy');
  manager.subscribe({
    update: ({ status, history }) => history.played === 3 && status !== 'paused' && manager.pause(),
  });
  await settle();
  expect([manager.status, manager.history.played]).toEqual(['paused', 3]);
});

test('the engine runs a game that it has never heard of', async () => {
  const takeAway = {
    start: ({ options }) => ({ left: options, turn: 0 }),
    after: ({ left, turn }, taken) => ({ left: left - taken, turn: 1 - turn }),
    referee: {
      turnOf: ({ turn }) => turn,
      objectionTo: ({ left }, taken) => (taken <= Math.min(left, 3) ? undefined : 'Too many.'),
      resultOf: ({ left, turn }) => (left === 0 ? { winner: 1 - turn } : undefined),
    },
    strategy: { see: ({ left }) => left, choose: (_level, left) => left % 4 || 1 },
  };
  const seats = ['One', 'Two'].map((name) => ({ name, who: 'perfect' }));
  expect((await playOut(takeAway, { seats, options: 21 })).result).toEqual({ winner: 0 });
  expect((await playOut(takeAway, { seats, options: 20 })).result).toEqual({ winner: 1 });
});

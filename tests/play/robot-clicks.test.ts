import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { robotIn } from '../../app/game/bodies.ts';
import { keyOfArrangement } from '../../app/game/changes.ts';
import { IDEA_IDS, roomOfIdea } from '../../app/game/ideas/table.ts';
import { forecastOf, warningsOf } from '../../app/play/reading/forecast.ts';
import { Narrator } from '../../app/play/reading/narrator.ts';
import { wordsOfCell } from '../../app/play/reading/thing-words.ts';
import { linkedTo, thingsShownAt } from '../../app/play/reading/things.ts';
import { marksOfForecast } from '../../renderer/play/forecast-marks.ts';
import { robotRooms } from '../solver/random-levels.ts';
import { FLOOR, levelIn, third } from '../support/boards.ts';
import { Hands, stopsOfAWin, winByClicks } from './clicking-player.ts';

const hands = (...rows) => new Hands(third(...rows));
const robotOf = ({ game }) => Object.values(robotIn(game.stage.changes));
const planFor = (player, column, row) => player.planAt(column * 20 + 10, row * 20 + 10);

describe('a click', () => {
  test('may lead the robot and press a plate, but a walk never pushes the robot', () => {
    const player = hands('AX.4...KD', FLOOR);
    player.click(6, 18);
    expect([player.place, robotOf(player), player.click(1, 18)]).toEqual([[6, 18], [5, 18], false]);
  });

  test('takes the shortest way, though a longer one would leave the plate alone', () => {
    const player = hands('.H~~~H', 'XH.4.H.RKD', FLOOR);
    player.click(6, 18);
    expect(player.changes).toEqual(['plate-pressed', 'plate-released']);
  });

  test('on the robot pushes it one cell', () => {
    const player = hands('XA....KD', FLOOR);
    player.click(1, 18);
    expect([player.place, robotOf(player)]).toEqual([
      [1, 18],
      [2, 18],
    ]);
  });

  test('on the robot pushes it even if it will have moved by the time that he comes', () => {
    const player = hands('...X.H', '-----H', '..A..H.KD', FLOOR);
    player.click(2, 18);
    expect([player.changes, player.place, robotOf(player)]).toEqual([['robot-pushed'], [4, 18], [3, 18]]);
  });

  test('on an empty cell walks there, though from its far side he could push the robot out of it', () => {
    const player = hands('AX......KD', FLOOR);
    player.click(3, 18);
    expect([player.changes, player.place]).toEqual([[], [3, 18]]);
  });

  test('on the door wins where he must fall past it to be beside the robot', () => {
    const player = hands('XKD', '--.-', '-A.-', FLOOR);
    for (const column of [1, 2]) player.click(column, 16);
    expect(player.game.outcome).toBe('won');
  });
});

test('in crowded rooms a click on the next cell does what the arrow does, and ends as its preview said', () => {
  const ways = fc.array(fc.constantFrom('left', 'right', 'up', 'down'), { minLength: 10, maxLength: 10 });
  let steps = 0;
  fc.assert(
    fc.property(robotRooms('CC1445H~'), ways, (level, pressed) => {
      const player = new Hands(level).wait(200);
      for (const way of pressed) {
        const orders = player.pilot.planner.orders();
        const [step] = orders?.stepping(way)[0]?.steps ?? [];
        const plan = step && player.pilot.planner.plan(orders.at(step.toward));
        if (!plan) continue;
        steps++;
        expect(plan.order.way.at(-1).end).toEqual(step.end);
        player.carryOut(plan);
        expect(keyOfArrangement(player.game.stage.changes)).toBe(keyOfArrangement(plan.end.changes));
      }
    }),
    { numRuns: 40 },
  );
  expect(steps).toBeGreaterThan(80);
});

test.each([
  ...IDEA_IDS.map((id) => [`the room of ${id}`, roomOfIdea(id)]),
  ...['crate-stair', 'hold-the-gate', 'stepping-stone', 'thrown-again', 'two-storeys'].map((name) => [
    name,
    levelIn(`rules-3/${name}.txt`),
  ]),
])('%s is won by taps', (_, level) => {
  const player = new Hands(level);
  winByClicks(player, stopsOfAWin(level, 'win'), 'finger', () => 0);
  expect(player.game.outcome).toBe('won');
});

describe('the preview', () => {
  const GATE = ['AX.4...R.KD', FLOOR];

  test('shows the way of the robot, where it would end up, and what it would change', () => {
    const player = hands(...GATE);
    const marks = marksOfForecast(planFor(player, 4, 18), player.game.stage);
    const columnsOf = (name) => marks.filter(({ picture }) => picture === name).map(({ x }) => x / 20);
    expect(['marks/robot-path', 'robot/idle-1', 'plate-red-down', 'block-red-open'].map(columnsOf)).toEqual([
      [0.5, 1.5, 2.5],
      [3],
      [3],
      [7],
    ]);
  });

  test('says the same in words', () => {
    const player = hands(...GATE);
    expect(forecastOf(player.game.stage, player.pilot.planner.stageAfter(planFor(player, 4, 18)))).toEqual([
      'Pip would go to row 19, column 4.',
      'Then Red plate, down: row 19, column 4.',
      'Then Red block, open: row 19, column 8.',
    ]);
  });

  test.each([
    [['ArX1.KD', FLOOR], 3, 18, ['Pip would be smashed.']],
    [['.X....KD', '--------', 'A', '-'], 4, 16, ['Pip would fall off the board.']],
    [['--', 'A-XK.D', FLOOR], 5, 18, ['The door would wait for Pip.']],
    [GATE, 4, 18, []],
  ])('of a click in %j warns of what would go wrong', (rows, column, row, words) => {
    const player = hands(...rows);
    const plan = planFor(player, column, row);
    expect(warningsOf(plan, player.pilot.planner.stageAfter(plan))).toEqual(words);
  });
});

describe('reading', () => {
  const read = ({ game }, column, row) => wordsOfCell(game.stage, { column, row }).join(' ');

  function narrated(...rows) {
    const player = hands(...rows);
    const narrator = new Narrator(player.game);
    return { player, tell: () => narrator.tell(player.pilot.planner.orders()).join(' ') };
  }

  test('a plate lights its blocks, and says whether it is down', () => {
    const player = hands('AX4.R.r.Y5KD', FLOOR);
    const { stage } = player.game;
    const litFrom = (row) =>
      linkedTo(stage, thingsShownAt(stage, { column: 2, row })[0]).map(({ cell }) => cell.column);
    // Its lamp is drawn in the floor.
    expect([litFrom(18), litFrom(19)]).toEqual([
      [4, 6],
      [4, 6],
    ]);
    expect(read(player, 2, 18)).toBe('A red triangle plate, now up. A weight on it swaps 2 blocks.');
    player.click(3, 18);
    expect(read(player, 2, 18)).toMatch(/^Pip, the robot\..* plate, now down\./);
  });

  test('the narrator tells where Pip goes, and what it does there', () => {
    const { player, tell } = narrated('.X.....R.KD', '-----------', '.', 'A-4', FLOOR);
    player.click(3, 15);
    expect(tell()).toBe(
      'Pip climbed a step. Pip dropped. Plate pressed. Now Red block, open: row 16, column 8. ' +
        'Now Red plate, down: row 19, column 3. Ricky: row 16, column 4. Pip: row 19, column 3. He can go left, right.',
    );
  });

  test('the narrator tells who the door waits for', () => {
    const { player, tell } = narrated('--', 'A-XK.D', FLOOR);
    player.click(5, 18);
    expect(tell()).toMatch(/At: Door, waiting for Pip\. Pip: row 19, column 1\./);
  });
});

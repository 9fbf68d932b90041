import { existsSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cellAtIndex } from '../../app/game/changes.ts';
import { nameOfEvent } from '../../app/game/events.ts';
import { bubbleOf } from '../../app/picture/bubble.ts';
import { cornerOf } from '../../app/picture/sprite.ts';
import { stillOf } from '../../app/picture/still.ts';
import { robotRooms, wanderings } from '../solver/random-levels.ts';
import { FLOOR, recordEvents, third } from '../support/boards.ts';
import { named, Watcher, watched } from './watched.ts';

const robotOf = ({ sprites }) => named(sprites, 'robot/').find(({ picture }) => !/antenna|smashed/.test(picture));
const poseOf = (frame) => robotOf(frame)?.picture.replace(/^robot\/|-\d$/g, '');
const distinct = (values) => values.filter((value, index) => value !== values[index - 1]);
const heard = (frames) => frames.flatMap(({ cues }) => cues.map((cue) => cue.voice ?? nameOfEvent(cue)));
const bubblesOf = ({ sprites }) =>
  named(sprites, 'bubbles/').map(({ picture }) => picture.replace(/^bubbles\/|-\w+$/g, ''));

describe('the robot', () => {
  test('keeps up with him at his own pace, in one unbroken walk', () => {
    const frames = [...watched(third('AX', FLOOR), 'R50')].slice(9);
    expect(frames.map((frame) => robotOf(frame).x)).toEqual(frames.map((_, tick) => 2 + 2 * tick));
    expect(distinct(frames.map(poseOf))).toEqual(['walk']);
  });

  test('is seen to run, hop and drop along its whole path, and a lever moves as it arrives there', () => {
    const frames = [...watched(third('........1X', '........--', '.-', 'AR.-..2..Y', FLOOR), 'L10 N120')];
    const path = frames.map(robotOf);
    const strides = path.slice(1).map(({ x, y }, tick) => Math.hypot(x - path[tick].x, y - path[tick].y));
    expect(Math.max(...strides)).toBeLessThan(8);
    expect(distinct(frames.map(poseOf)).join(' ')).toContain('walk hop walk fall walk');

    const thrown = frames.find(({ sprites }) => named(sprites, 'lever-yellow')[0].picture !== 'lever-yellow-1');
    expect(Math.abs(robotOf(thrown).x - 120)).toBeLessThan(5);
    expect(heard([thrown])).toContain('robot-threw-lever');
    expect(named(thrown.sprites, 'block-yellow')[0].picture).toBe('block-yellow-flash');
  });

  test('walks out from under a crate before that falls', () => {
    const frames = [...watched(third('C', 'AX', FLOOR), 'R10 N30')];
    const falling = frames.filter(({ sprites }) => named(sprites, 'crate')[0].y > 340);
    expect(distinct(falling.map((frame) => robotOf(frame).x))).toEqual([20]);
    expect(poseOf(frames[0])).toBe('carry');
  });

  test('is not seen or heard to move if a tick leaves it where it was', () => {
    const watcher = new Watcher(third('XA', '-<--'));
    const events = recordEvents(watcher.game);
    const frames = [...watcher.play('R20')];
    expect(events.map(nameOfEvent)).toContain('robot-pushed');
    expect([heard(frames), distinct(frames.map((frame) => robotOf(frame).x))]).toEqual([[], [20]]);
  });

  test('calls aloud once when it is left behind, and is glad when he comes back', () => {
    const frames = [...watched(third('', 'H-----', 'HXA-', FLOOR), 'L10 U20 R50 N900 L50 D20 N10')];
    expect(heard(frames).filter((name) => /call|glad/.test(name))).toEqual(['robot-call', 'robot-glad']);
    expect(distinct(frames.map(poseOf)).join(' ')).toContain('call sad call sad call');
    expect(frames.filter((frame) => poseOf(frame) === 'call').map(bubblesOf)).toContainEqual(['ricky']);
  });

  test.each([
    ['robot-smashed', third('ArX1', FLOOR), 'R10', 'robot/smashed'],
    ['robot-lost', third('X', '-----', 'A', '-.---'), 'R20', 'bubbles/robot-gone'],
    ['stuck-in-block', third('.X.rrr', '------', 'A..1', FLOOR), 'R30', 'ricky/stuck'],
  ])('%s has its picture, which an undo takes away at once', (mishap, level, text, picture) => {
    const watcher = new Watcher(level);
    const start = watcher.game.snapshot();
    const last = [...watcher.play(`${text} N40`)].at(-1);
    expect([last.mishap, named(last.sprites, picture).length]).toEqual([mishap, 1]);
    watcher.game.restore(start);
    const undone = watcher.look();
    expect([undone.mishap, named(undone.sprites, picture), undone.cues]).toEqual([undefined, [], []]);
    expect(robotOf(undone)).toMatchObject(cornerOf(cellAtIndex(undone.stage.changes.robots[0])));
  });

  test('stops where it is put by an undo in the middle of a run', () => {
    const watcher = new Watcher(third('........1X', '........--', '.-', 'AR', FLOOR));
    const start = watcher.game.snapshot();
    expect(poseOf([...watcher.play('L10 N10')].at(-1))).toBe('walk');
    watcher.game.restore(start);
    const frames = [...watcher.play('N60')];
    expect([heard(frames), distinct(frames.map((frame) => robotOf(frame).x))]).toEqual([[], [0]]);
  });
});

test('the door shows the robot while that is missing, and not while it only follows him', () => {
  const alone = [...watched(third('.-', 'ARXKD', FLOOR), 'R20 N40')];
  expect([alone.at(-1).mishap, bubblesOf(alone.at(-1))]).toEqual(['door-waits', ['robot']]);
  expect(named(alone.at(-1).sprites, 'door-waiting')).toHaveLength(1);
  expect(heard(alone).filter((name) => name === 'door-waited')).toHaveLength(1);

  const together = [...watched(third('AXK....D', FLOOR), 'R70 N20')];
  expect(together.flatMap(({ sprites }) => named(sprites, 'door-waiting'))).toEqual([]);
  expect(poseOf(together.at(-1))).toBe('cheer');
});

test('a bubble in the top row of a room goes beside the speaker, where it is not cut off', () => {
  const room = { x: 80, y: 160, width: 220, height: 160 };
  const bubbles = [
    [80, 180],
    [80, 160],
    [280, 160],
  ].map(([x, y]) => bubbleOf('stuck', { x, y }, room, 0));
  expect(bubbles.map(({ picture }) => picture)).toEqual(
    ['above', 'right', 'left'].map((side) => `bubbles/stuck-${side}`),
  );
  for (const { picture, y } of bubbles)
    expect([existsSync(`gfx/${picture}.png`), y >= room.y - 10]).toEqual([true, true]);
});

test('a plate is drawn over the crate that holds it, and shows below it', () => {
  const { sprites } = [...watched(third('XC4', FLOOR), 'R10 N20')].at(-1);
  const [crate, plate] = ['crate', 'plate'].map((name) => named(sprites, name)[0]);
  expect([plate.picture, plate.y > crate.y]).toEqual(['plate-red-down', true]);
  expect(sprites.indexOf(plate)).toBeGreaterThan(sprites.indexOf(crate));
});

test('whatever he does, he is never seen in a body or on one that has yet to come, and all ends as the rules have it', () => {
  const pictures = new Set();
  const isAt = (place) => (sprite) => sprite.x === place.x && sprite.y === place.y;
  const holds = fc.property(robotRooms('CCC112445RrYy'), wanderings, wanderings, (level, first, second) => {
    let last = null;
    for (last of watched(level, `${first} ${second} N150`)) {
      const { hero, stage, sprites } = last;
      for (const { picture } of sprites) pictures.add(picture);
      const drawn = [...named(sprites, 'crate'), robotOf(last)].filter(Boolean);
      const bodies = [...stage.changes.crates, ...stage.changes.robots].map((index) => cornerOf(cellAtIndex(index)));
      const touched = ({ x, y }) => Math.abs(x - hero.x) < 20 && Math.abs(y - hero.y) < 20;
      const underHim = bodies.filter(({ x, y }) => Math.abs(x - hero.x) < 20 && y === hero.y + 20);
      if (!bodies.some(touched)) expect(drawn.filter(touched)).toEqual([]);
      expect(underHim.filter((body) => !drawn.some(isAt(body)))).toEqual([]);
    }
    if (last.hero.stance !== 'standing') return;
    const { levers, held, robots } = last.stage.changes;
    expect(last.switches).toMatchObject({ levers, held });
    expect([robotOf(last) ?? []].flat()).toMatchObject(robots.map((index) => cornerOf(cellAtIndex(index))));
    for (const { picture } of stillOf(level, 'mine')) pictures.add(picture);
  });
  fc.assert(holds, { numRuns: 50 });
  expect([...pictures].filter((picture) => picture.startsWith('robot/')).length).toBeGreaterThan(15);
  expect([...pictures].filter((picture) => !existsSync(`gfx/${picture}.png`))).toEqual([]);
});

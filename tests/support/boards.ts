import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { pickupEffect } from '../../app/game/chance.ts';
import { GameController } from '../../app/game/control/game-controller.ts';
import { commandsOf, parseMoves } from '../../app/game/formats/moves.ts';
import { cellsWith } from '../../app/game/level.ts';
import { parseLevelFile } from '../../app/storage/level-bytes.ts';

export const fixturePath = (name) => fileURLToPath(new URL(`../fixtures/${name}`, import.meta.url));
export const fixtureBytes = (name) => readFileSync(fixturePath(name));
export const fixtureText = (name) => readFileSync(fixturePath(name), 'utf8');

export const levelIn = (name) => parseLevelFile(fixtureBytes(name)).level;
export const sampleLevel = (name) => levelIn(`levels/${name}.txt`);
export const shippedLevel = (file) =>
  parseLevelFile(readFileSync(new URL(`../../levels/${file}`, import.meta.url))).level;

export const FLOOR = '-'.repeat(20);

/** A level from its bottom rows, with `.` for air. The last row given is row 19. */
export function board(...rows) {
  const grid = [...Array(20 - rows.length).fill(''), ...rows].map((row) => row.replaceAll('.', '0').padEnd(20, '0'));
  return { grid, name: '', author: '', hint: '', notes: '' };
}

/** The same, under the second rules. */
export const second = (...rows) => ({ ...board(...rows), rules: 2 });

export const third = (...rows) => ({ ...board(...rows), rules: 3 });

export function moves(text) {
  const parsed = parseMoves(text);
  if (parsed.error) throw new Error(parsed.error);
  return parsed.moves;
}

/** Plays every move, through lost lives. */
export function run(game, text) {
  for (const command of commandsOf(moves(text))) game.step(command);
  return game;
}

export const play = (level, text, seed = 1) => run(GameController.forLevel(level, seed), text);

export const position = ({ stage }) => [stage.hero.x, stage.hero.y];

/** The first seed that gives the level's pickups these effects, in reading order. */
export function seedWith(level, ...effects) {
  const cells = cellsWith(level.grid, '?');
  for (let seed = 1; ; seed++) {
    if (effects.every((effect, index) => pickupEffect(seed, cells[index]) === effect)) return seed;
  }
}

export function recordEvents(game) {
  const seen = [];
  game.subscribe({ update: (_, events) => seen.push(...events) });
  return seen;
}

import { MAX_SEED } from '../../game/seed.ts';
import { t } from '../../text/catalogue.ts';
import type { Game, GameTypes, Seat, Setup } from './game.ts';
import { objectionToNames, tidyName, whoMayPlay } from './seats.ts';
import { type Field, fieldNamed, type Line, quoted, TextError } from './text-lines.ts';

const PLAYER = /^player \d+$/;

export function writeSetup<T extends GameTypes>(game: Game<T>, { seed, seats, options }: Setup<T>): string[] {
  return [
    `game: ${game.id}`,
    `seed: ${seed}`,
    ...seats.map(({ who, name }, index) => `player ${index + 1}: ${who}, ${name}`),
    ...game.notation.writeOptions(options).map(([key, value]) => `${key}: ${value}`),
  ];
}

export function readSetup<T extends GameTypes>(game: Game<T>, lines: readonly Line[], endLine: number): Setup<T> {
  const fields = lines.map(readField);
  const id = fieldNamed(fields, 'game', endLine);
  if (id.value.toLowerCase() !== game.id) {
    throw new TextError(id.line, t('game-text.other-game', { found: quoted(id.value), wanted: game.id }));
  }
  const seed = fieldNamed(fields, 'seed', endLine);
  if (!/^\d+$/.test(seed.value) || Number(seed.value) > MAX_SEED) {
    throw new TextError(seed.line, t('game-text.seed', { most: MAX_SEED }));
  }
  const players = fields.filter(({ key }) => PLAYER.test(key));
  const others = fields.filter((field) => field !== id && field !== seed && !PLAYER.test(field.key));
  return {
    seed: Number(seed.value),
    seats: readSeats(game, players, endLine),
    options: game.notation.readOptions(others, endLine),
  };
}

function readField({ line, text }: Line): Field {
  const split = text.search(/[:=]/);
  if (split < 0) throw new TextError(line, t('game-text.stray-line', { text: quoted(text) }));
  return { line, key: text.slice(0, split).trim().toLowerCase(), value: text.slice(split + 1).trim() };
}

function readSeats<T extends GameTypes>(game: Game<T>, fields: readonly Field[], endLine: number): Seat[] {
  const extra = fields[game.seats.most];
  if (extra) throw new TextError(extra.line, t('game-text.too-many-players', { most: game.seats.most }));
  const seats: Seat[] = [];
  while (seats.length < Math.max(fields.length, game.seats.least)) {
    const { line, value } = fieldNamed(fields, `player ${seats.length + 1}`, endLine);
    const [, word = '', name = ''] = /^([^ ,]*) ?,?(.*)$/.exec(value) ?? [];
    const who = word.toLowerCase();
    if (!whoMayPlay(game).includes(who)) {
      throw new TextError(
        line,
        t('game-text.cannot-play', { word: quoted(word), choices: whoMayPlay(game).join(', ') }),
      );
    }
    seats.push({ who, name: tidyName(name) });
    const objection = objectionToNames(seats.map((seat) => seat.name));
    if (objection) throw new TextError(line, objection);
  }
  return seats;
}

import crc32 from 'crc-32';
import { t } from '../../text/catalogue.ts';
import type { GameController } from '../control/game-controller.ts';
import type { Outcome } from '../control/hero-collision-handler.ts';
import { gameFor, type Leg, playLegs, type Replay } from '../replay/replay.ts';
import { MAX_LIVES } from '../rules.ts';
import { LEG_PATTERN, makeLeg, readLeg, versionFor } from './leg-text.ts';
import { MAX_MOVE_HOURS, MAX_MOVE_TICKS, totalTicks } from './moves.ts';
import { type Problem, type ProblemCode, problem } from './problem.ts';

const NEWEST_VERSION = 3;
export const REPLAY_EXTENSION = 'ricky';

/** `game` is at the replay's last tick: a replay is believed only once it has been played. */
export type ParsedReplay = { readonly replay: Replay; readonly game: GameController } | { readonly problem: Problem };

const HEADER = /^\s*ricky-replay\s+(\d+)/;
const CHECK_LINE = /^check ([0-9a-f]{8})$/;

export function isReplayText(text: string): boolean {
  return HEADER.test(text);
}

/** In the oldest version that can hold it, so that an older game opens as many replays as may be. */
export function makeReplay({ lives, legs, result }: Replay): string {
  const paragraphs = [
    [`ricky-replay ${versionOf(legs)}`, `lives ${lives}`],
    ...legs.map(makeLeg),
    [`result ${result.outcome} ticks ${result.ticks} score ${result.score}`],
  ];
  return `${paragraphs.map((lines) => lines.join('\n')).join('\n\n')}\ncheck ${checksum(paragraphs.flat())}\n`;
}

export function parseReplay(text: string): ParsedReplay {
  // Line ends, empty lines and spaces around a line mean nothing, so a replay survives mail and editors.
  const lines = text
    .split(/\r\n?|\n/)
    .map((line, index) => ({ text: line.trim(), line: index + 1 }))
    .filter((line) => line.text);
  const refuse = (code: ProblemCode, message: string, line = 1): ParsedReplay => ({
    problem: problem(code, message, { line, column: 1 }),
  });

  const version = Number(HEADER.exec(text)?.[1]);
  if (!version) return refuse('not-a-replay', t('replay.not-a-replay'));
  if (version > NEWEST_VERSION) {
    return refuse('replay-too-new', t('replay.too-new', { version }));
  }

  const end = lines.findIndex((line) => CHECK_LINE.test(line.text));
  const extra = end < 0 ? undefined : lines[end + 1];
  if (extra) {
    const message = t('replay.text-after-end');
    return refuse('replay-altered', message, extra.line);
  }

  const last = lines.pop();
  const check = CHECK_LINE.exec(last?.text ?? '')?.[1];
  if (!check) return refuse('replay-cut-off', t('replay.cut-off'), last?.line);

  const body = lines.map((line) => line.text);
  const replay = check === checksum(body) ? readBody(body.slice(1).join('\n')) : undefined;
  if (replay === 'too-long') return refuse('replay-too-long', t('replay.too-long', { hours: MAX_MOVE_HOURS }));
  if (!replay || versionOf(replay.legs) > version) return refuse('replay-altered', t('replay.altered'), last?.line);

  const game = gameFor(replay);
  const { outcome, score } = replay.result;
  if (!playLegs(game, replay.legs) || game.outcome !== outcome || game.score !== score) {
    const message = t('replay.untrue');
    return refuse('replay-altered', message, lines.at(-1)?.line);
  }
  return { replay, game };
}

/** For a replay that the game itself stored. Undefined if there is none, or it has been damaged. */
export function storedReplay(text: string | null | undefined): Replay | undefined {
  const parsed = text ? parseReplay(text) : undefined;
  return parsed && 'replay' in parsed ? parsed.replay : undefined;
}

function readBody(body: string): Replay | 'too-long' | undefined {
  let position = 0;
  const take = (sticky: RegExp): string[] | undefined => {
    sticky.lastIndex = position;
    const match = sticky.exec(body);
    if (match) position = sticky.lastIndex;
    return match?.slice(1);
  };

  const lives = Number(take(/lives (\d)\n/y)?.[0]);
  const legs: Leg[] = [];
  const legText = new RegExp(LEG_PATTERN, 'y');
  for (let fields = take(legText); fields; fields = take(legText)) {
    const leg = readLeg(fields);
    if (typeof leg !== 'object') return leg;
    legs.push(leg);
  }

  const ticks = totalTicks(legs.flatMap(({ moves }) => moves));
  if (ticks > MAX_MOVE_TICKS) return 'too-long';
  const [outcome, claimedTicks, score] = take(/result (won|died|playing) ticks (\d+) score (\d+)$/y) ?? [];
  const isWhole = lives >= 1 && lives <= MAX_LIVES && legs.length > 0 && Number(claimedTicks) === ticks;
  return isWhole ? { lives, legs, result: { outcome: outcome as Outcome, ticks, score: Number(score) } } : undefined;
}

function versionOf(legs: readonly Leg[]): number {
  return legs.reduce((version, leg) => Math.max(version, versionFor(leg)), 1);
}

/** Catches damage and casual edits. It is no signature: the proof of a result is that the moves reach it. */
export function checksum(lines: readonly string[]): string {
  return (crc32.str(lines.join('\n')) >>> 0).toString(16).padStart(8, '0');
}

import { playMoves } from '../app/game/control/play-moves.ts';
import { addMove, commandsOf, type Move } from '../app/game/formats/moves.ts';
import type { Level } from '../app/game/level.ts';
import { TICKS_PER_SECOND } from '../app/game/rules.ts';
import { adviceFor } from '../app/play/advice.ts';
import { nextIdeaFor } from '../app/play/nudge.ts';
import { gameOfLeg } from '../app/play/retrace.ts';
import { humanRoute } from '../app/solver/human-route.ts';

const WRONG_TURNS = ['left', 'right', 'down', 'up'] as const;

/** Ways to ask for a hint: at moments along the level's route, and a second into a wrong turn from each. A puzzle's hint looks for a nudge too. */
export function hintsAlong(level: Level, everyTicks: number, nudges = false): (() => unknown)[] {
  const commands = [...commandsOf(humanRoute(level, 1) ?? [])];
  const starts = Array.from({ length: Math.ceil(commands.length / everyTicks) }, (_, index) => {
    const moves: Move[] = [];
    for (const command of commands.slice(0, index * everyTicks)) addMove(moves, command);
    const command = WRONG_TURNS[index % WRONG_TURNS.length] as Move['command'];
    return [moves, [...moves, { command, ticks: TICKS_PER_SECOND }]];
  });
  return starts.flat().flatMap((moves) => {
    const game = gameOfLeg({ level, seed: 1, moves: [] });
    playMoves(game, moves);
    const jobs = nudges ? [nextIdeaFor, adviceFor] : [adviceFor];
    const ask = (): unknown => jobs.map((job) => job({ level, seed: 1, moves }, game.snapshot(), 'win'));
    return game.outcome === 'playing' ? ask : [];
  });
}

import type { ELEMENTS } from '../game/elements/table.ts';
import { parseMoves } from '../game/formats/moves.ts';
import { NEWEST_RULES, SYMBOLS } from '../game/level.ts';
import type { Leg } from '../game/replay/replay.ts';
import { BOARD_CELLS } from '../game/rules.ts';

type Row = (typeof ELEMENTS)[keyof typeof ELEMENTS];
type HelpUnder<Rules> = NonNullable<Extract<Row, { rules: Rules }>['help']>;
type MoreOnRobot = `help.robot-${'ladder' | 'solid' | 'lever' | 'door'}`;

/** The top-left corner of the board, in cells, that a lesson takes place in. */
export const LESSON_SIZE = { columns: 6, rows: 3.5 };

/** For How to play: each element of the second rules at work, by its line of help. */
export const LESSONS: Readonly<Record<HelpUnder<2>, Leg>> = {
  'help.rope': scene('X~~~~0 -0000- ------', 'R30 N30 D2 N50'),
  'help.belt': scene('000000 X00000 ->>>>-', 'R10 N90'),
  'help.bridge': scene('000000 X00000 -===--', 'R20 N30 R25 N70'),
  'help.lever': scene('0000R0 X010R0 ------', 'R20 N30 R30 N40'),
  'help.crate': scene('XC0000 ---0-- ------', 'R20 N25 R30 N40'),
  'help.portal': scene('000@00 X0@--- ------', 'R20 N20 R20 N40'),
  'help.bat': scene('000Z00 000000 X00000', 'R15 N45 R35 N50'),
  'help.flame': scene('000000 X00F00 ------', 'R15 N108 R35 N80'),
  'help.gem': scene('000000 X$K0D0 ------', 'N20 R37'),
};

/** The same for the third rules. The robot does too much for one scene. */
export const ROBOT_LESSONS: Readonly<Record<HelpUnder<3> | MoreOnRobot, Leg>> = {
  'help.robot': scene('000000 0X0000 A-----', 'N20 R10 N30 R30 N60'),
  'help.robot-ladder': scene('000000 00H--- AXH000', 'R10 U20 N40 R30 N60'),
  'help.robot-solid': scene('000000 XA0000 ---0--', 'R20 N20 R10 N50 R20 N50'),
  'help.robot-lever': scene('0X00R0 ------ A01000', 'N20 R20 N50 R20 N40'),
  'help.plate': scene('0000R0 XC00R0 --4---', 'R10 N40 R40 N40'),
  'help.robot-door': scene('0R0000 AR1XKD ------', 'R20 N100 L30 N20 R30'),
};

function scene(rows: string, movesText: string): Leg {
  const [drawn, parsed] = [rows.split(' '), parseMoves(movesText)];
  const grid = Array.from({ length: BOARD_CELLS }, (_, row) => (drawn[row] ?? '').padEnd(BOARD_CELLS, SYMBOLS.ground));
  const level = { grid, rules: NEWEST_RULES, name: '', author: '', hint: '', notes: '', world: 'mine' } as const;
  return { number: 1, seed: 1, level, moves: 'moves' in parsed ? parsed.moves : [] };
}

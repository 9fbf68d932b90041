import type { GameTypes } from '../../arcade/tabletop/game.ts';
import { whoMayPlay } from '../../arcade/tabletop/seats.ts';
import { quoted, type TextProblem } from '../../arcade/tabletop/text-lines.ts';
import { seedAfter } from '../../game/seed.ts';
import { BadFile, readTextFile, writeGameFile } from './game-files.ts';
import type { Sitting } from './sitting.ts';

interface TerminalCommand {
  /** What must follow the command's word. */
  readonly takes?: string;
  readonly help: string;
  /** Returns what to say, if anything. */
  run<T extends GameTypes>(sitting: Sitting<T>, argument: string): unknown;
}

function withFile(file: string, use: (text: string) => TextProblem | undefined): void {
  const problem = use(readTextFile(file));
  if (problem) throw new BadFile(file, problem);
}

const COMMANDS: Readonly<Record<string, TerminalCommand>> = {
  undo: { help: 'take back a turn', run: ({ manager }) => (manager.canUndo ? manager.undo() : 'Nothing to undo.') },
  redo: { help: 'play it again', run: ({ manager }) => (manager.canRedo ? manager.redo() : 'Nothing to redo.') },
  go: { help: 'play on from here, after an undo', run: ({ manager }) => manager.playOn() },
  hint: { help: 'ask the computer', run: ({ manager }) => manager.askForHint() },
  history: { help: 'list the moves', run: (sitting) => sitting.tellHistory() },
  replay: { help: 'show the game from its start', run: ({ manager }) => manager.replay() },
  player: {
    takes: 'N WHO',
    help: 'change who plays',
    run({ manager }, argument) {
      const [number, who = ''] = argument.toLowerCase().split(/\s+/);
      const [{ seats }, whos] = [manager.setup, whoMayPlay(manager.game)];
      if (seats[Number(number) - 1] && whos.includes(who)) return manager.changePlayer(Number(number) - 1, who);
      return `Give a number from 1 to ${seats.length}, and one of: ${whos.join(', ')}.`;
    },
  },
  new: {
    help: 'start again',
    run: ({ manager, view }) => manager.newGame(view.rematch(manager.setup, seedAfter(manager.setup.seed))),
  },
  save: { takes: 'FILE', help: 'save the game', run: (sitting, file) => sitting.saveAs(file) },
  load: {
    takes: 'FILE',
    help: 'open a saved game',
    run: ({ manager }, file) => withFile(file, (text) => manager.load(text)),
  },
  send: {
    takes: 'FILE',
    help: 'write the game for a correspondent',
    run({ manager }, file) {
      const letter = manager.toLetter();
      if (!letter) return 'Nobody here is a correspondent. Make one with "player 2 correspondent".';
      writeGameFile(file, letter);
      return `Send ${file} by any means.`;
    },
  },
  reply: {
    takes: 'FILE',
    help: "take a correspondent's reply",
    run: ({ manager }, file) => withFile(file, (text) => manager.takeReply(text)),
  },
  quit: { help: 'save and stop', run: (sitting) => sitting.quit() },
  help: {
    help: 'show this list',
    run({ view, tell }) {
      tell(view.help);
      for (const [word, { takes = '', help }] of Object.entries(COMMANDS))
        tell(`  ${`${word} ${takes}`.padEnd(14)}${help}`);
    },
  },
};

/** Does what was typed: a command, or else a move. */
export function obey<T extends GameTypes>(sitting: Sitting<T>, typed: string): unknown {
  const { manager, view } = sitting;
  const text = typed.trim() || view.onEnter;
  if (!text) return view.help;
  const word = text.replace(/\s.*/s, '').toLowerCase();
  const argument = text
    .slice(word.length)
    .trim()
    .replace(/^(["'])(.*)\1$/, '$2');
  const command = Object.hasOwn(COMMANDS, word) ? COMMANDS[word] : undefined;
  if (command) return command.takes && !argument ? `Type "${word} ${command.takes}".` : command.run(sitting, argument);

  const move = manager.game.notation.readMove(text.replace(/\s+/g, ' '), manager.position);
  if (move === undefined) return `${quoted(text)} is not a move. ${view.help} "help" lists the commands.`;
  return manager.play(move);
}

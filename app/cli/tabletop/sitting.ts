import { setImmediate } from 'node:timers/promises';
import { isLetterDue } from '../../arcade/tabletop/correspondence.ts';
import type { GameTypes } from '../../arcade/tabletop/game.ts';
import type { Manager } from '../../arcade/tabletop/manager.ts';
import type { TableEvent } from '../../arcade/tabletop/table.ts';
import { painted, say } from '../output.ts';
import { obey } from './commands.ts';
import { BadFile, freeFileName, writeGameFile } from './game-files.ts';
import type { Paint, TerminalView } from './terminal-view.ts';

/** People playing one game in a terminal, a typed line at a time. */
export class Sitting<T extends GameTypes> {
  private isBoardStale = true;
  private isLeaving = false;

  constructor(
    readonly manager: Manager<T>,
    readonly view: TerminalView<T>,
    private readonly stream: NodeJS.WriteStream,
    /** The game is kept here after every move. */
    private readonly file: string | undefined,
  ) {}

  readonly tell = (text: string): void => say(text, undefined, this.stream);

  /** `nextLine` gives undefined once the input has ended. False if the players left before the end. */
  async play(nextLine: () => Promise<string | undefined>): Promise<boolean> {
    const { manager } = this;
    manager.subscribe({ update: (_, events) => events.forEach(this.report, this) });
    if (manager.history.played === 0) this.tellHistory();
    this.tell(`${this.view.help} "help" lists the commands.`);
    manager.resume();
    while (!this.isLeaving) {
      // The computers here never wait, so by the next turn of the event loop they have all moved.
      await setImmediate();
      if (this.isBoardStale) this.showBoard();
      this.attempt(() => this.file && writeGameFile(this.file, manager.toText()));
      if (manager.result) {
        this.attempt(() => this.writeLastLetter());
        return true;
      }
      this.tell(this.prompt());
      const line = await nextLine();
      if (line !== undefined) this.attempt(() => obey(this, line));
      else this.leave();
    }
    return false;
  }

  saveAs(file: string): string {
    writeGameFile(file, this.manager.toText());
    return `Saved as ${file}. "--load ${file}" continues the game.`;
  }

  /** If the game cannot be saved, the players stay and can name another file. */
  quit(): string | undefined {
    const { game, history } = this.manager;
    const isWorthSaving = this.file || history.moves.length > 0;
    const message = isWorthSaving ? this.saveAs(this.file ?? freeFileName(`${game.id}-game`)) : undefined;
    this.isLeaving = true;
    return message;
  }

  tellHistory(): void {
    for (let number = 0; number <= this.manager.history.played; number++) {
      this.view.describe(this.manager, number).forEach(this.tell);
    }
  }

  /** A correspondent has yet to learn of a last move that was made here. */
  private writeLastLetter(): string | undefined {
    const { game, record } = this.manager;
    const letter = this.manager.toLetter();
    if (!letter || !isLetterDue(game, record)) return undefined;
    const file = freeFileName(`${game.id}-result`);
    writeGameFile(file, letter);
    return `Send ${file} to tell of the result.`;
  }

  /** Ctrl+C and Ctrl+D are ways to quit. The end of a piped script is not, and leaves no file behind. */
  private leave(): void {
    if (process.stdin.isTTY) this.attempt(() => this.quit());
    this.isLeaving = true;
  }

  private attempt(act: () => unknown): void {
    try {
      const answer = act();
      if (typeof answer === 'string') this.tell(answer);
    } catch (error) {
      if (!(error instanceof BadFile)) throw error;
      say(error.message, 'red', this.stream);
    }
  }

  private report(event: TableEvent): void {
    const { manager, view } = this;
    if (event.type === 'failed') throw event.error;
    if (event.type === 'hinted') this.tell(`Hint: ${view.describeHint(manager.position, manager.hint)}`);
    else this.isBoardStale = true;
    if (event.type === 'moved') view.describe(manager, event.number).forEach(this.tell);
    if (event.type === 'moved' && manager.status === 'replaying') this.showBoard();
  }

  private showBoard(): void {
    const { stream, view, manager } = this;
    const paint: Paint = (colour, text) => painted(colour, text, stream);
    stream.write(`\n${view.draw(manager.position, paint).join('\n')}\n\n`);
    view.standing(manager).forEach(this.tell);
    this.isBoardStale = false;
  }

  private prompt(): string {
    const { status, mover } = this.manager;
    if (status === 'correspondent') return `${mover.name} plays elsewhere: "send FILE", and then "reply FILE".`;
    return status === 'reviewing'
      ? 'This is an earlier position: "redo", or "go" to play on.'
      : `${mover.name} to play.`;
  }
}

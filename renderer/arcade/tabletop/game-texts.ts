import type { Game, GameTypes, Setup } from '../../../app/arcade/tabletop/game.ts';
import { type GameRecord, parseSavedGame } from '../../../app/arcade/tabletop/saved-game.ts';
import type { TextProblem } from '../../../app/arcade/tabletop/text-lines.ts';
import { host } from '../../host/host.ts';
import { copyText, pastedText } from '../../shell/clipboard.ts';
import type { MenuItem } from '../../shell/menu.tsx';
import { dares, tell } from '../../shell/notices.tsx';

export type Carrier = 'clipboard' | 'file';

/** Undefined if the player chose no file, or has been told why it cannot be read. */
export async function fetchText(from: Carrier): Promise<string | undefined> {
  if (from === 'clipboard') return pastedText();
  const answer = await host.request('import-text', null);
  if (!('failure' in answer)) return answer.text ?? undefined;
  tell(answer.failure);
  return undefined;
}

export async function handOver(to: Carrier, gameId: string, text: string): Promise<void> {
  if (to === 'file') return tell(await host.request('export-text', { fileName: `${gameId}-game.txt`, text }));
  if (await copyText(text)) tell('The game is on the clipboard. Paste it into a message or a file.');
}

export function tellProblem(lead: string, { line, message }: TextProblem): void {
  tell([lead, `Line ${line}: ${message}`]);
}

export function readGame<T extends GameTypes>(game: Game<T>, text: string | undefined): GameRecord<T> | undefined {
  const read = text === undefined ? undefined : parseSavedGame(game, text);
  if (!read || !('problem' in read)) return read;
  tellProblem('That game cannot be opened.', read.problem);
  return undefined;
}

export function isFinished<T extends GameTypes>(game: Game<T>, { setup, moves }: GameRecord<T>): boolean {
  const end = moves.reduce<T['position']>((position, move) => game.after(position, move), game.start(setup));
  return game.referee.resultOf(end) !== undefined;
}

/** The ways to `begin` another game in place of the one that is kept: from a setup, a file or the clipboard. */
export function waysToBegin<T extends GameTypes>(
  game: Game<T>,
  kept: GameRecord<T> | undefined,
  begin: (record: GameRecord<T>) => void,
): { readonly start: (setup: Setup<T>) => void; readonly openingItems: readonly MenuItem[] } {
  const replaceWith = async (record: GameRecord<T> | undefined): Promise<void> => {
    if (record && (await mayReplace(game, kept))) begin(record);
  };
  const openFrom = async (from: Carrier): Promise<void> => replaceWith(readGame(game, await fetchText(from)));
  return {
    start: (setup) => void replaceWith({ setup, moves: [], played: 0 }),
    openingItems: [
      { label: 'Open a game', run: () => void openFrom('file') },
      { label: 'Paste a game', run: () => void openFrom('clipboard') },
    ],
  };
}

/** Only one game of each kind is kept, so one that is under way is not dropped unasked. */
async function mayReplace<T extends GameTypes>(game: Game<T>, kept: GameRecord<T> | undefined): Promise<boolean> {
  if (!kept || kept.moves.length === 0 || isFinished(game, kept)) return true;
  const text = 'The game in progress will be lost.';
  return dares('Give up your game?', text, 'Keep it', 'Give it up');
}

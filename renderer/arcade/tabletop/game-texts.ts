import type { Game, GameTypes } from '../../../app/arcade/tabletop/game.ts';
import { type GameRecord, parseSavedGames } from '../../../app/arcade/tabletop/saved-game.ts';
import { shownSeats } from '../../../app/arcade/tabletop/seats.ts';
import type { TextProblem } from '../../../app/arcade/tabletop/text-lines.ts';
import { failureOf } from '../../../app/host/transact.ts';
import { encodeText } from '../../../app/storage/text-files.ts';
import { type TextId, t } from '../../../app/text/catalogue.ts';
import { host } from '../../host/host.ts';
import { copyText, pastedText } from '../../shell/clipboard.tsx';
import { pickOne, tell, unlessFailed } from '../../shell/notices.tsx';
import { isolated } from '../../text/format.ts';

export type Carrier = 'clipboard' | 'file';

/** Undefined if the player chose no file, or has been told why it cannot be read. */
export async function fetchText(from: Carrier): Promise<string | undefined> {
  if (from === 'clipboard') return pastedText();
  return unlessFailed(await host.request('import-text', null))?.text ?? undefined;
}

/** True once the text is on the clipboard or in a file. A text that the game could not open again is refused. */
export async function handOver(to: Carrier, gameId: string, text: string): Promise<boolean> {
  const refusal = await failureOf('tabletop.not-handed-over', {}, () => void encodeText(text));
  tell(refusal);
  if (refusal) return false;
  if (to === 'file') {
    const { isSaved, notice } = await host.request('export-text', { fileName: `${gameId}-game.txt`, text });
    tell(notice);
    return isSaved;
  }
  const isCopied = await copyText(text);
  if (isCopied) tell(t('tabletop.copied'));
  return isCopied;
}

export function tellProblem(lead: TextId, { line, message }: TextProblem): void {
  tell([t(lead), t('tabletop.problem', { line, message })]);
}

export function describeGame<T extends GameTypes>(game: Game<T>, { setup, played }: GameRecord<T>): string {
  const names = shownSeats(game, setup.seats)
    .map(({ name }) => isolated(name))
    .join(', ');
  return t('tabletop.summary', { names, played });
}

/** Undefined if the player has backed out, or has been told why there is no game. */
export async function gameIn<T extends GameTypes>(game: Game<T>, text: string): Promise<GameRecord<T> | undefined> {
  const read = parseSavedGames(game, text);
  if (!('problem' in read))
    return pickOne(t('tabletop.which'), t('tabletop.several-in-text'), read, (record) => describeGame(game, record));
  tellProblem('tabletop.not-opened', read.problem);
  return undefined;
}

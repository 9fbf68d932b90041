import { isLetterDue } from '../../../app/arcade/tabletop/correspondence.ts';
import type { Game, GameTypes } from '../../../app/arcade/tabletop/game.ts';
import type { GameRecord } from '../../../app/arcade/tabletop/saved-game.ts';
import { type TextId, t } from '../../../app/text/catalogue.ts';
import type { MenuItem } from '../../shell/menu.tsx';
import { isConfirmed } from '../../shell/notices.tsx';
import { type Carrier, fetchText, gameIn } from './game-texts.ts';
import type { SetupProps } from './kit.ts';

/** A game that a new one would take the place of. */
export interface HeldGame<T extends GameTypes> {
  readonly record: GameRecord<T>;
  readonly isUnsent: boolean;
}

export function isFinished<T extends GameTypes>(game: Game<T>, { setup, moves }: GameRecord<T>): boolean {
  const end = moves.reduce<T['position']>((position, move) => game.after(position, move), game.start(setup));
  return game.referee.resultOf(end) !== undefined;
}

/** The ways to start a game that replaces those in `held`: from a setup, a file or the clipboard. */
export function waysToBegin<T extends GameTypes>(
  game: Game<T>,
  held: readonly HeldGame<T>[],
  begin: (record: GameRecord<T>) => void,
): {
  readonly start: SetupProps<T>['onStart'];
  readonly openText: (text: string) => Promise<void>;
  readonly openingItems: readonly MenuItem[];
} {
  const openText = async (text: string): Promise<void> => {
    const record = await gameIn(game, text);
    if (record && (await mayReplace(game, held))) begin(record);
  };
  const openFrom = async (from: Carrier): Promise<void> => {
    const text = await fetchText(from);
    if (text !== undefined) await openText(text);
  };
  return {
    openText,
    async start(setup, onAgreed) {
      if (!(await mayReplace(game, held))) return;
      await onAgreed?.();
      begin({ setup, moves: [], played: 0 });
    },
    openingItems: [
      { label: t('tabletop.open'), run: () => void openFrom('file') },
      { label: t('tabletop.paste'), run: () => void openFrom('clipboard') },
    ],
  };
}

async function mayReplace<T extends GameTypes>(game: Game<T>, held: readonly HeldGame<T>[]): Promise<boolean> {
  const losses = [...new Set(held.flatMap((each) => lossOf(game, each) ?? []))].map((loss) => t(loss));
  return (
    losses.length === 0 ||
    isConfirmed(t('tabletop.replace-title'), losses, t('tabletop.replace-no'), t('tabletop.replace-yes'))
  );
}

function lossOf<T extends GameTypes>(game: Game<T>, { record, isUnsent }: HeldGame<T>): TextId | undefined {
  if (isUnsent && isLetterDue(game, record)) return 'tabletop.replace-unsent';
  return record.moves.length > 0 && !isFinished(game, record) ? 'tabletop.replace' : undefined;
}

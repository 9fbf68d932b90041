import { holdsConfig } from '../arcade/snakes/config-lines.ts';
import { parseConfig } from '../arcade/snakes/config-text.ts';
import { gameIdIn } from '../arcade/tabletop/find-games.ts';
import { holdsSavedGame } from '../arcade/tabletop/saved-game.ts';
import type { Refused } from '../arcade/tabletop/text-lines.ts';
import { holdsGrid, parseLevel } from '../game/formats/level-text.ts';
import { t } from '../text/catalogue.ts';
import type { OpenedFile } from './opened-file.ts';

export function isArcadeFile(fileName: string, text: string): boolean {
  if (holdsSavedGame(text)) return true;
  return (/\.config(\.txt)?$/i.test(fileName) || holdsConfig(text)) && !holdsGrid(parseLevel(text));
}

/** It writes nothing: the game that the file is for asks the player first. */
export function openArcadeFile(fileName: string, text: string): OpenedFile {
  const refused = ({ problem }: Refused): OpenedFile => ({ notices: [t('config.problem', { fileName, ...problem })] });
  if (holdsSavedGame(text)) {
    const read = gameIdIn(text);
    return 'problem' in read ? refused(read) : { arcade: { gameId: read.id, kind: 'saved-game', text }, notices: [] };
  }
  const read = parseConfig(text);
  return 'problem' in read ? refused(read) : { arcade: { gameId: 'snakes', kind: 'setup', text }, notices: [] };
}

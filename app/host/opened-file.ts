import type { LevelAddress } from '../game/pack.ts';
import type { Replay } from '../game/replay/replay.ts';
import { t } from '../text/catalogue.ts';

/** No level, zipped pack or replay may be larger, so a file past this is refused unread. */
export const MAX_OPENED_BYTES = 16 * 1024 * 1024;

/** What came of opening a file: a level to play, a pack to browse or a replay to watch. */
export interface OpenedFile {
  readonly level?: LevelAddress;
  readonly packId?: string;
  readonly replay?: Replay;
  readonly notices: readonly string[];
}

export function tooLargeToOpen(fileName: string): OpenedFile {
  return { notices: [t('file.too-large-to-open', { fileName })] };
}

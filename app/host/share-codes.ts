import { makeLevel, parseLevel } from '../game/formats/level-text.ts';
import { hasError } from '../game/formats/problem.ts';
import { levelIdOf } from '../game/level-id.ts';
import { MAX_RUN_MINUTES, verifyRun } from '../play/challenge.ts';
import { withDistinctNames } from '../storage/file-names.ts';
import { parseShareCode } from '../storage/parse-share-code.ts';
import { encodeText } from '../storage/text-files.ts';
import { t } from '../text/catalogue.ts';
import type { OpenedFile } from './opened-file.ts';
import type { Shelf } from './shelves.ts';

/** Opens what a link or a code carries. */
export function openShareCode(shelf: Shelf, text: string): OpenedFile {
  const shared = parseShareCode(text);
  if ('failure' in shared) return { notices: [shared.failure] };
  if (shared.kind === 'pack') {
    const files = withDistinctNames(shared.files.map(([fileName, content]) => [fileName, encodeText(content)]));
    return { packId: shelf.addPacks([{ name: shared.name, files }]), notices: [] };
  }

  const { level, problems } = parseLevel(shared.text);
  if (!level || hasError(problems)) return { draft: shared.text, notices: [t('link.unfinished')] };
  if (shared.kind === 'level') return { level: shelf.addLevel(encodeText(shared.text)), notices: [] };

  // A challenge goes without its legend, which is put back for whoever keeps the level.
  const address = shelf.addLevel(encodeText(makeLevel(level)));
  const result = verifyRun(level, shared.run);
  if (typeof result === 'object') {
    return { level: address, challenge: { levelId: levelIdOf(level), result }, notices: [] };
  }
  const why =
    result === 'too-long' ? t('challenge.past-limit', { minutes: MAX_RUN_MINUTES }) : t('challenge.unverified');
  return { level: address, notices: [why] };
}

import type { StoredKind } from '../profile/read-document.ts';
import { type TextId, t } from '../text/catalogue.ts';

const TITLES: Readonly<Record<StoredKind, TextId>> = {
  'high-scores': 'profile.high-scores',
  progress: 'profile.progress',
  level: 'profile.level',
  packs: 'profile.packs',
  runs: 'profile.runs',
  draft: 'profile.draft',
  'pack-draft': 'profile.pack-draft',
  'board-games': 'profile.board-games',
  roll: 'profile.roll',
  'half-done': 'profile.half-done',
  ideas: 'profile.ideas',
  friends: 'profile.friends',
  puzzles: 'profile.puzzles',
  logbook: 'profile.logbook',
  settings: 'profile.settings',
  window: 'profile.window',
};

/** What a message calls this part of the profile. */
export function titleOf(kind: StoredKind): string {
  return t(TITLES[kind]);
}

import type * as z from 'zod/mini';
import type * as schemas from './schemas.ts';
import { DEFAULT_BUTTONS, DEFAULT_KEYS } from './settings.ts';

/** From best to worst. */
export const MEDALS = ['gold', 'silver', 'bronze'] as const;

export type DocumentName = keyof typeof schemas.DOCUMENT_SCHEMAS;
export type Documents = { [Name in DocumentName]: z.infer<(typeof schemas.DOCUMENT_SCHEMAS)[Name]> };
export type UnfinishedName = keyof typeof schemas.UNFINISHED_SCHEMAS;
export type Unfinished = { [Name in UnfinishedName]: z.infer<(typeof schemas.UNFINISHED_SCHEMAS)[Name]> };
export type ResultMark = z.infer<typeof schemas.marks>[number];
export type Medal = (typeof MEDALS)[number];
export type HighScore = z.infer<typeof schemas.highScore>;
export type BestTime = z.infer<typeof schemas.bestTime>;
export type LevelRecord = z.infer<typeof schemas.levelRecord>;
export type PackProgress = z.infer<typeof schemas.packProgress>;
export type PackFolder = z.infer<typeof schemas.packFolder>;
export type SavedAttempt = z.infer<typeof schemas.savedAttempt>;
export type SavedHistory = z.infer<typeof schemas.savedHistory>;
export type SharedRun = z.infer<typeof schemas.sharedRun>;
export type FriendResult = z.infer<typeof schemas.friendResult>;
export type Pastime = z.infer<typeof schemas.pastime>;
export type Splits = z.infer<typeof schemas.splits>;
export type Settings = z.infer<typeof schemas.settings>;

export const FRESH_DOCUMENTS: Documents = {
  'high-scores': { version: 2, tables: {} },
  progress: { version: 3, packs: {}, rollDistance: 0 },
  packs: { version: 1, folders: {} },
  runs: { version: 3, kept: {} },
  draft: { version: 2, kept: {} },
  'pack-draft': { version: 1, kept: {} },
  'board-games': { version: 2, kept: {} },
  roll: { version: 1, kept: {} },
  'half-done': { version: 1, kept: {} },
  logbook: {
    version: 2,
    feats: [],
    scenes: [],
    playedTicks: 0,
    lastPack: '',
    recent: [],
    hinted: [],
    taught: [],
    splits: {},
  },
  ideas: { version: 1, found: {} },
  friends: { version: 1, levels: {} },
  puzzles: { version: 1, daily: {}, endless: {} },
  settings: {
    version: 4,
    musicPercent: 60,
    effectsPercent: 80,
    speedPercent: 100,
    motion: 'system',
    highContrast: false,
    captions: false,
    warnsOfLoss: false,
    showsClock: false,
    carefulSteps: false,
    endlessLives: false,
    harmlessEnemies: false,
    initials: 'AAA',
    outfit: '',
    keys: DEFAULT_KEYS,
    buttons: DEFAULT_BUTTONS,
    steeringThumb: 'left',
    wholePixels: false,
    author: '',
    language: '',
  },
  window: { version: 1, bounds: null, maximized: false, fullscreen: false },
};

export const FRESH_RECORD: LevelRecord = {
  version: 3,
  best: null,
  medal: null,
  aidedMedal: null,
  gems: 0,
  changes: null,
  parChanges: null,
};

export const DOCUMENT_NAMES = Object.keys(FRESH_DOCUMENTS) as DocumentName[];

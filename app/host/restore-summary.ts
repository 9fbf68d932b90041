import type { Change } from '../profile/changes.ts';
import type { Settings } from '../profile/documents.ts';
import { readableName } from '../storage/file-names.ts';
import type { PackRestorer, RestoreNote } from '../storage/pack-restorer.ts';
import { type TextId, t } from '../text/catalogue.ts';
import { LANGUAGES } from '../text/languages.ts';

const withValue = (label: TextId, value: string): string => t('backup.setting', { setting: t(label), value });
const onOrOff = (label: TextId) => (isOn: boolean) => withValue(label, t(isOn ? 'common.on' : 'common.off'));
const percentage = (label: TextId) => (percent: number) => withValue(label, t('common.percent', { percent }));

/** How the summary names each setting. A new setting does not compile until it is here. */
const SETTINGS: { readonly [Name in keyof Settings]: (value: Settings[Name]) => string } = {
  speedPercent: percentage('settings.speed'),
  endlessLives: onOrOff('settings.endless-lives'),
  harmlessEnemies: onOrOff('settings.harmless'),
  language: (tag) => withValue('settings.language', LANGUAGES[tag as keyof typeof LANGUAGES]?.name ?? tag),
  musicPercent: percentage('settings.music'),
  effectsPercent: percentage('settings.effects'),
  captions: onOrOff('settings.captions'),
  wholePixels: onOrOff('settings.whole-pixels'),
  highContrast: onOrOff('settings.high-contrast'),
  motion: (motion) => withValue('settings.motion', t(`settings.motion-${motion}`)),
  warnsOfLoss: onOrOff('settings.warns-of-loss'),
  carefulSteps: onOrOff('settings.careful-steps'),
  showsClock: onOrOff('settings.clock'),
  steeringThumb: (side) => withValue('settings.thumb', t(side === 'left' ? 'keys.left' : 'keys.right')),
  keys: () => t('keys.title'),
  buttons: () => t('backup.setting-buttons'),
  outfit: () => t('backup.setting-outfit'),
  initials: (initials) => withValue('backup.setting-initials', initials),
  author: (author) => withValue('field.author', author),
};

/** The lines that tell the player what a restore did. `unsaved` says what could not be written to the profile. */
export function describeRestore(
  changes: readonly Change[],
  { notes, levelsAdded }: Pick<PackRestorer, 'notes' | 'levelsAdded'>,
  unsaved: readonly string[],
): string[] {
  const count = (to: Change['to']): number => changes.filter((change) => change.to === to).length;
  const counts = { wins: count('level'), scores: count('high-scores'), levels: levelsAdded };
  const failed = groupsOf(notes, (note) => (note.kind === 'failed' ? [note.cause, note.pack] : undefined));
  const beside = groupsOf(notes, (note) =>
    note.kind === 'beside' ? [note.pack, `${note.from} → ${note.to}`] : undefined,
  );
  const packsWith = (kind: RestoreNote['kind']): string[] =>
    notes.flatMap((note) => (note.kind === kind ? note.pack : []));
  const settings = changes.flatMap((change) => (change.to === 'settings' ? describeSettings(change.settings) : []));
  const details = packsWith('details');
  return [
    t(failed.length + unsaved.length > 0 ? 'backup.partly-restored' : 'backup.restored', counts),
    ...unsaved,
    ...failed.map(([cause, names]) => t('backup.packs-failed', { names, cause })),
    ...(settings.length > 0 ? [t('backup.settings', { names: settings.join(', ') })] : []),
    ...packsWith('campaign-edits').map((pack) => t('backup.campaign-edits', { pack })),
    ...packsWith('puzzles').map((pack) => t('backup.puzzles', { pack })),
    ...(details.length > 0 ? [t('backup.details', { names: details.join(', ') })] : []),
    ...beside.map(([pack, names]) => t('backup.beside', { pack, names })),
  ].map(readableName);
}

function describeSettings(changed: Partial<Settings>): string[] {
  const describe = <Name extends keyof Settings>(name: Name): string[] => {
    const value = changed[name];
    return value === undefined ? [] : [SETTINGS[name](value as Settings[Name])];
  };
  return (Object.keys(SETTINGS) as (keyof Settings)[]).flatMap(describe);
}

/** Each group's names are joined into one list. */
function groupsOf(
  notes: readonly RestoreNote[],
  entryOf: (note: RestoreNote) => [group: string, name: string] | undefined,
): [group: string, names: string][] {
  const groups = new Map<string, string>();
  for (const [group, name] of notes.map(entryOf).filter((entry) => entry !== undefined)) {
    groups.set(group, groups.has(group) ? `${groups.get(group)}, ${name}` : name);
  }
  return [...groups];
}

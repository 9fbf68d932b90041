import { BAR, parsePitch, splitBars } from './notation.ts';

/** Semitones above the root of a chord's third, fifth and top note. */
const QUALITIES: Readonly<Record<string, readonly [number, number, number]>> = {
  '': [4, 7, 12],
  m: [3, 7, 12],
  '7': [4, 7, 10],
  M7: [4, 7, 11],
  m7: [3, 7, 10],
  sus2: [2, 7, 12],
  sus: [5, 7, 12],
};

/** The chord under a given sixteenth. The chords of one bar share it equally. */
export function chordAt(chords: string, sixteenth: number): string {
  const names = splitBars(chords)[Math.floor(sixteenth / BAR)]?.split(/\s+/) ?? [];
  return names[Math.floor(((sixteenth % BAR) / BAR) * names.length)] ?? '';
}

/**
 * The pitch of a degree of a chord: 1, 3, 5, 8, or 7 (the octave, unless the chord has a seventh).
 * The root is the first one at or above `lowest`, which keeps an accompaniment in one register.
 */
export function chordTone(chord: string, degree: string, lowest: number): number {
  const [, root, quality = ''] = /^([A-G][#b]?)(.*)$/.exec(chord) ?? [];
  const intervals = QUALITIES[quality];
  if (root === undefined || intervals === undefined) throw new Error(`"${chord}" is not a chord.`);
  const [third, fifth, top] = intervals;
  const interval = { 1: 0, 3: third, 5: fifth, 7: top, 8: 12 }[degree];
  if (interval === undefined) throw new Error(`"${degree}" is not a degree of a chord.`);
  return lowest + ((parsePitch(`${root}9`) - lowest) % 12) + interval;
}

/*
 * Pip's theme, which the three tunes of The Sleeping Garden share, each with its own chords. It opens with the falling
 * third of Pip's call.
 */

export const QUESTION = 'D5:4 B4:8 r:4 | D5:4 B4:4 A4 G4 A4:4 | B4:6 G4 E4:4 G4:4 | A4:12 r:4';
export const ANSWER = 'D5:4 B4:8 r:4 | D5:4 E5:4 D5 B4 G4:4 | A4:4 B4 C5 B4:4 A4:4 | G4:12 r:4';
export const THEME = `${QUESTION} | ${ANSWER}`;

export const FOUR_BARS_OF_REST = 'r:16 | r:16 | r:16 | r:16';

export function octaveUp(line: string): string {
  return line.replace(/(?<=[A-G][#b]?)\d/g, (octave) => String(Number(octave) + 1));
}

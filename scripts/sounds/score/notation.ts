/*
 * A line of music is bars parted by "|" or line ends, each 16 sixteenths long.
 * "F#5:3" lasts three sixteenths, a bare "F#5" lasts two, "r" is a rest and "C5+E5" sounds both notes.
 */

export const BAR = 16;

/** `start` and `length` are in sixteenths. */
export interface Step {
  readonly symbol: string;
  readonly start: number;
  readonly length: number;
}

const SEMITONES: Readonly<Record<string, number>> = { C: 0, D: 2, E: 4, F: 5, G: 7, A: 9, B: 11 };
const ACCIDENTALS: Readonly<Record<string, number>> = { '#': 1, b: -1 };

/** The MIDI number of a note such as "Bb4". */
export function parsePitch(name: string): number {
  const [, letter = '', accidental = '', octave] = /^([A-G])([#b]?)(\d)$/.exec(name) ?? [];
  const semitone = SEMITONES[letter];
  if (semitone === undefined) throw new Error(`"${name}" is not a note.`);
  return 12 * (Number(octave) + 1) + semitone + (ACCIDENTALS[accidental] ?? 0);
}

export function splitBars(line: string): string[] {
  return line
    .split(/[|\n]/)
    .map((bar) => bar.trim())
    .filter((bar) => bar !== '');
}

/** Reads steps with no regard for bar lines. */
export function parseSteps(text: string): { steps: Step[]; length: number } {
  const steps: Step[] = [];
  let start = 0;
  for (const token of text.split(/\s+/)) {
    const [symbols = '', written = '2'] = token.split(':');
    const length = Number(written);
    if (symbols !== 'r') steps.push(...symbols.split('+').map((symbol) => ({ symbol, start, length })));
    start += length;
  }
  return { steps, length: start };
}

/** Reads a line and repeats it until it fills `barCount` bars. */
export function parseLine(line: string, barCount: number): Step[] {
  const bars = splitBars(line);
  if (barCount % bars.length !== 0) throw new Error(`${bars.length} bars do not go into ${barCount}: ${line}`);
  return Array.from({ length: barCount }, (_, index) => {
    const bar = bars[index % bars.length] ?? '';
    const { steps, length } = parseSteps(bar);
    if (length !== BAR) throw new Error(`The bar "${bar}" has ${length} sixteenths, not ${BAR}.`);
    return steps.map((step) => ({ ...step, start: step.start + index * BAR }));
  }).flat();
}

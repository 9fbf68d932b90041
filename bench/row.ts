export interface Row {
  readonly name: string;
  readonly unit: string;
  readonly value: number;
  /** Null where the target is a plain limit on the value. */
  readonly baseline: number | null;
  readonly ratio: number | null;
  readonly target: string;
  readonly met: boolean;
}

export type Target = { readonly atMost: number } | { readonly atLeast: number };

/** With `--quick` each group does the least that still gives a row. Such figures show that it runs, and little more. */
export function sized<Amount>(full: Amount, quick: Amount): Amount {
  return process.argv.includes('--quick') ? quick : full;
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? Number.NaN) + (sorted[Math.ceil(middle)] ?? Number.NaN)) / 2;
}

/** Of all the process's threads, which is what one core would take. Other work on the machine hardly changes it. */
export function processorMs(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** Measures one and then the other, again and again, so that a busy spell falls on both. */
export async function alternate<Figure>(
  runs: number,
  value: () => Promise<Figure>,
  baseline: () => Promise<Figure>,
): Promise<[value: Figure, baseline: Figure][]> {
  const pairs: [Figure, Figure][] = [];
  while (pairs.length < runs) pairs.push([await value(), await baseline()]);
  return pairs;
}

/** From runs that alternated with their baseline: the ratio is the median of the pairs' ratios. */
export function ratioRow(
  name: string,
  unit: string,
  pairs: readonly (readonly [value: number, baseline: number])[],
  target: Target,
): Row {
  const ratio = median(pairs.map(([value, baseline]) => value / baseline));
  const value = median(pairs.map((pair) => pair[0]));
  const baseline = median(pairs.map((pair) => pair[1]));
  return { name, unit, value, baseline, ratio, ...judge(ratio, target, 'times') };
}

export function limitRow(name: string, unit: string, value: number, target: Target): Row {
  return { name, unit, value, baseline: null, ratio: null, ...judge(value, target, unit) };
}

/** For a figure that is only reported. */
export function withoutTarget(row: Row): Row {
  return { ...row, target: 'none', met: true };
}

export function judge(figure: number, target: Target, unit: string): Pick<Row, 'target' | 'met'> {
  return 'atMost' in target
    ? { target: `at most ${target.atMost} ${unit}`, met: figure <= target.atMost }
    : { target: `at least ${target.atLeast} ${unit}`, met: figure >= target.atLeast };
}

// Prints every row, or with `-- solver replay` those groups alone. `--quick` does less of each, and `--json` gives one object a line.
import { parseArgs } from 'node:util';
import type { Row } from './row.ts';

const GROUPS: Readonly<Record<string, () => Promise<Row[]>>> = {
  start: async () => (await import('./window/start-rows.ts')).startRows(),
  frames: async () => (await import('./window/frame-rows.ts')).frameRows(),
  clicks: async () => (await import('./click-rows.ts')).clickRows(),
  thinking: async () => (await import('./window/thinking-rows.ts')).thinkingRows(),
  web: async () => (await import('./window/web-rows.ts')).webRows(),
  export: async () => (await import('./window/export-rows.ts')).exportRows(),
  idle: async () => (await import('./window/idle-rows.ts')).idleRows(),
  leaks: async () => (await import('./window/leak-rows.ts')).leakRows(),
  workshop: async () => (await import('./window/workshop-rows.ts')).workshopRows(),
  restore: async () => (await import('./window/restore-rows.ts')).restoreRows(),
  history: async () => (await import('./window/history-rows.ts')).historyRows(),
  snakes: async () => (await import('./window/snakes-rows.ts')).snakesRows(),
  solver: async () => (await import('./solver-rows.ts')).solverRows(),
  robot: async () => (await import('./robot-rows.ts')).robotRows(),
  suggestions: async () => (await import('./suggestion-rows.ts')).suggestionRows(),
  generator: async () => (await import('./generator-rows.ts')).generatorRows(),
  roll: async () => (await import('./roll-rows.ts')).rollRows(),
  proximity: async () => (await import('./proximity-rows.ts')).proximityRows(),
  saves: async () => (await import('./save-rows.ts')).saveRows(),
  replay: async () => (await import('./replay-rows.ts')).replayRows(),
};

const { values, positionals } = parseArgs({
  options: { json: { type: 'boolean' }, quick: { type: 'boolean' } },
  allowPositionals: true,
});
const unknown = positionals.find((name) => !Object.hasOwn(GROUPS, name));
if (unknown) {
  console.error(`There is no group "${unknown}". The groups are: ${Object.keys(GROUPS).join(', ')}.`);
  process.exit(2);
}

const figure = (value: number | null, unit = ''): string =>
  value === null ? '' : `${Number(value.toPrecision(3)).toLocaleString('en')} ${unit}`.trim();

const rows: Row[] = [];
for (const [name, measure] of Object.entries(GROUPS)) {
  if (positionals.length > 0 && !positionals.includes(name)) continue;
  console.error(`Measuring ${name}…`);
  const measured = await measure();
  if (values.json) for (const row of measured) console.log(JSON.stringify(row));
  rows.push(...measured);
}

if (!values.json) {
  const cells = ({ name, unit, value, baseline, ratio, target, met }: Row): [string, object] => [
    name,
    { value: figure(value, unit), baseline: figure(baseline, unit), ratio: figure(ratio), target, met },
  ];
  console.table(Object.fromEntries(rows.map(cells)));
}

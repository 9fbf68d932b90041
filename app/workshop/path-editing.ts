import { LINE_END } from '../game/formats/fields.ts';
import { parsePackText } from '../game/formats/pack-text.ts';
import { levelsOfSteps, makePathLine, type PathKind } from '../game/formats/path-lines.ts';
import { buildGraph, type LevelGraph } from '../game/level-graph.ts';
import { finalNumberOf, nodesByNumber, numbersAfter } from '../game/pack-paths.ts';

// Each function takes the text of a pack.txt and the levels' numbers before the change, and returns the text after it.

type Steps = (readonly number[])[];

/** The lines go with the levels to their new numbers. */
export function withLevelsRenumbered(
  text: string,
  numbers: readonly number[],
  moves: ReadonlyMap<number, number>,
): string {
  return rewritten(text, numbers, (steps) => steps.map((step) => step.map((number) => moves.get(number) ?? number)));
}

/** The gap closes: what the level led to now comes after what led to it. */
export function withLevelRemoved(text: string, numbers: readonly number[], removed: number): string {
  return rewritten(text, numbers, (steps, kind, graph) => {
    const [before, onward] = [nodesByNumber(graph).get(removed)?.after ?? [], numbersAfter(graph, removed, 'main')];
    const closed = steps.map((step, index) => {
      const left = step.filter((number) => number !== removed);
      if (left.length > 0) return left;
      if (index === 0) return before.length > 0 || kind === 'path' ? before : onward;
      return index === steps.length - 1 && kind === 'path' ? onward : [];
    });
    // What stands in for the level may be on this line already.
    const isOwn = (number: number, index: number): boolean => steps[index]?.includes(number) ?? false;
    const named = new Set(steps.flat());
    return closed
      .map((step, index) => step.filter((number) => isOwn(number, index) || !named.has(number)))
      .filter((step) => step.length > 0);
  });
}

/** A new level comes last, as it does in a pack with no `path:` lines. */
export function withLevelAdded(text: string, numbers: readonly number[], added: number): string {
  const { paths } = parsePackText(text);
  if (paths.some((line) => [...levelsOfSteps(line, [added])].flat().includes(added))) return text;
  return rewritten(text, numbers, (steps, kind, graph) =>
    kind === 'path' && steps.at(-1)?.includes(finalNumberOf(graph)) ? [...steps, [added]] : steps,
  );
}

/** A line that does not change stays as it was typed, and one that is left with nothing to say goes. */
function rewritten(
  text: string,
  numbers: readonly number[],
  change: (steps: Steps, kind: PathKind, graph: LevelGraph) => Steps,
): string {
  const { paths } = parsePackText(text);
  const { graph } = buildGraph(paths, numbers);
  if (!graph) return text;
  const sorted = [...new Set(numbers)].sort((a, b) => a - b);
  const lines: (string | undefined)[] = text.split(LINE_END);
  for (const path of paths) {
    const { kind, line } = path;
    const before = [...levelsOfSteps(path, sorted)];
    const after = change(before, kind, graph);
    if (JSON.stringify(after) === JSON.stringify(before)) continue;
    lines[line - 1] = after.length > (kind === 'path' ? 0 : 1) ? `${kind}: ${makePathLine(kind, after)}` : undefined;
  }
  const kept = lines.filter((line) => line !== undefined);
  return kept.join() === text.split(LINE_END).join() ? text : kept.join(/\r\n?/.exec(text)?.[0] ?? '\n');
}

import type { GraphNode, LevelGraph, Role } from './level-graph.ts';
import { type Pack, type PackLevel, playableLevels } from './pack.ts';

export function nodesByNumber(graph: LevelGraph | undefined): Map<number, GraphNode> {
  return new Map(graph?.nodes.map((node) => [node.number, node]));
}

/** The levels that lead to the ending, in the order of their numbers. Without branches, that is all of them. */
export function mainLevels(pack: Pack): PackLevel[] {
  const nodes = nodesByNumber(pack.graph);
  return playableLevels(pack).filter(({ number }) => (nodes.get(number)?.role ?? 'main') === 'main');
}

/** The last main level that leads to no other. */
export function finalNumberOf({ nodes }: LevelGraph): number {
  const main = nodes.filter(({ role }) => role === 'main');
  const leading = new Set(main.flatMap(({ after }) => after));
  return main.reduce((last, { number }) => (leading.has(number) ? last : Math.max(last, number)), 0);
}

/** The level whose win ends the story. */
export function finaleOf(pack: Pack): PackLevel | undefined {
  const last = pack.graph && finalNumberOf(pack.graph);
  return playableLevels(pack).findLast(({ number }) => last === undefined || number === last);
}

/** The levels that this one leads to, of those in one role. */
export function numbersAfter({ nodes }: LevelGraph, number: number, role: Role): number[] {
  return nodes.flatMap((node) => (node.role === role && node.after.includes(number) ? node.number : []));
}

/** What Next level leads to: along a branch to its end, and then on along the main path from where it left. */
export function levelAfter(
  pack: Pack,
  { number, fileName }: Pick<PackLevel, 'number' | 'fileName'>,
): PackLevel | undefined {
  const { graph } = pack;
  const nodes = nodesByNumber(graph);
  let node = nodes.get(number);
  if (graph && node && node.role !== 'main') {
    const onward = numbersAfter(graph, number, 'branch');
    if (onward.length > 0) return playableLevels(pack).find((each) => onward.includes(each.number));
    while (node && node.role !== 'main') node = nodes.get(node.after[0] as number);
  }
  if (graph && node?.number === finalNumberOf(graph)) return undefined;
  const levels = mainLevels(pack);
  const index = levels.findIndex((each) => each.fileName === fileName);
  return levels.find((each, at) => (index < 0 ? each.number > (node?.number ?? number) : at > index));
}

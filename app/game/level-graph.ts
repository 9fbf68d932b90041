import { t } from '../text/catalogue.ts';
import { levelsOfSteps, type NumberedPathLine } from './formats/path-lines.ts';
import { type Problem, problem } from './formats/problem.ts';

/** `secret` is the level that has to be found. Those beyond it are an ordinary branch. */
export type Role = 'main' | 'branch' | 'secret';

export interface GraphNode {
  readonly number: number;
  readonly role: Role;
  /** The levels that lead to it. It is empty for a level that the pack starts with. */
  readonly after: readonly number[];
}

/** Which level leads to which. Every level can be reached from the start, and there is no loop. */
export interface LevelGraph {
  /** Each comes after all that lead to it. */
  readonly nodes: readonly GraphNode[];
  /** Whether `path:` lines lay out the main levels. If not, they come in the order of their numbers. */
  readonly hasPaths: boolean;
}

export interface BuiltGraph {
  /** Undefined for a pack with no such lines. */
  readonly graph: LevelGraph | undefined;
  readonly problems: readonly Problem[];
}

const MOST_PROBLEMS = 20;

/** `broken` are the numbers of files that cannot be played. A path passes over them without a warning of its own. */
export function buildGraph(
  lines: readonly NumberedPathLine[],
  playable: readonly number[],
  broken: readonly number[] = [],
): BuiltGraph {
  if (lines.length === 0 || playable.length === 0) return { graph: undefined, problems: [] };
  return new GraphBuilder(lines, playable, broken).build();
}

/** A line's steps, with only the levels that can be played. */
interface Route {
  readonly source: NumberedPathLine;
  readonly steps: number[][];
  /** Where it would have begun, if that level cannot be played. */
  readonly lostStart: number | undefined;
}

class GraphBuilder {
  private readonly numbers: number[];
  private readonly roles = new Map<number, Role>();
  /** From each level: the levels that it leads to, each with the line that says so. */
  private readonly links = new Map<number, Map<number, number>>();
  private readonly problems = new Map<string, Problem>();
  private readonly routes: Route[];
  private readonly firstPath: Route | undefined;

  constructor(
    lines: readonly NumberedPathLine[],
    playable: readonly number[],
    private readonly broken: readonly number[],
  ) {
    this.numbers = [...new Set(playable)].sort((a, b) => a - b);
    for (const number of this.numbers) this.links.set(number, new Map());
    this.routes = lines.map((line) => this.routeOf(line));
    this.firstPath = this.routes.find(({ source }) => source.kind === 'path');
  }

  build(): BuiltGraph {
    this.assignRoles();
    this.linkRoutes();
    const ledTo = new Set([...this.links.values()].flatMap((onward) => [...onward.keys()]));
    const starts = this.startsAmong(ledTo);
    this.linkOrphans(starts, ledTo);
    const order = this.sortAndBreakLoops(starts);

    const after = new Map(order.map((number) => [number, [] as number[]]));
    for (const [from, onward] of this.links) for (const to of onward.keys()) after.get(to)?.push(from);
    const nodes = order.map((number) => ({ number, role: this.roleOf(number), after: after.get(number) ?? [] }));
    return {
      graph: { nodes, hasPaths: this.firstPath !== undefined },
      problems: [...this.problems.values()].sort((a, b) => a.line - b.line),
    };
  }

  private routeOf(source: NumberedPathLine): Route {
    for (const number of source.steps.flatMap((step) => ('anyOf' in step ? step.anyOf : [step.first, step.last]))) {
      if (this.links.has(number) || this.broken.includes(number)) continue;
      this.warn(source.line, t('pack-text.no-such-level', { number }));
    }
    const [named, steps] = [new Set<number>(), [] as number[][]];
    for (const step of levelsOfSteps(source, this.numbers)) {
      const again = step.find((number) => named.has(number));
      if (again !== undefined) {
        this.warn(source.line, t('pack-text.named-twice', { number: again }));
        break;
      }
      for (const number of step) named.add(number);
      steps.push(step.filter((number) => this.links.has(number)));
    }
    const [first] = source.steps;
    const written = first && ('anyOf' in first ? first.anyOf : [first.first]);
    return { source, steps, lostStart: written?.some((number) => this.links.has(number)) ? undefined : written?.[0] };
  }

  private assignRoles(): void {
    const isPath = ({ source }: Route): boolean => source.kind === 'path';
    for (const { steps } of this.routes.filter(isPath))
      for (const number of steps.flat()) this.roles.set(number, 'main');
    for (const { source, steps } of this.routes.filter((route) => !isPath(route))) {
      const own = steps.slice(1).filter((step) => step.length > 0);
      for (const [index, step] of own.entries()) {
        for (const number of step) {
          const role = this.roles.get(number);
          if (role === 'main') this.warn(source.line, t('pack-text.on-path-too', { number }));
          else if (role !== 'secret')
            this.roles.set(number, index === 0 && source.kind === 'secret' ? 'secret' : 'branch');
        }
      }
    }
    if (!this.numbers.some((number) => this.isMain(number))) this.roles.set(this.numbers[0] as number, 'main');
  }

  private linkRoutes(): void {
    const chain = (steps: readonly number[][], line: number): void => {
      for (const [index, step] of steps.entries()) {
        for (const from of steps[index - 1] ?? []) for (const to of step) this.links.get(from)?.set(to, line);
      }
    };
    const inOrder = this.firstPath ? [] : this.numbers.filter((number) => this.isMain(number));
    chain(
      inOrder.map((number) => [number]),
      1,
    );
    for (const { source, steps } of this.routes) {
      const own = (step: number[], index: number): number[] =>
        source.kind === 'path' || index === 0 ? step : step.filter((number) => !this.isMain(number));
      chain(
        steps.map(own).filter((step) => step.length > 0),
        source.line,
      );
    }
  }

  /** The first main level that nothing leads to, and any that are given as a choice beside it. */
  private startsAmong(ledTo: ReadonlySet<number>): number[] {
    const main = this.numbers.filter((number) => this.isMain(number));
    const first = main.find((number) => !ledTo.has(number)) ?? (main[0] as number);
    const step = this.routes.find(({ source, steps }) => source.kind === 'path' && steps[0]?.includes(first))?.steps[0];
    return step?.filter((number) => number === first || !ledTo.has(number)) ?? [first];
  }

  /** A level that cannot be reached from the start comes after the nearest earlier main level that can. */
  private linkOrphans(starts: readonly number[], ledTo: ReadonlySet<number>): void {
    const reached = new Set<number>();
    const reach = (from: readonly number[]): void => {
      const queue = new Set(from);
      for (const number of queue) {
        reached.add(number);
        for (const to of this.links.get(number)?.keys() ?? []) if (!reached.has(to)) queue.add(to);
      }
    };
    reach(starts);
    const routeNaming = new Map(
      this.routes.toReversed().flatMap((route) => route.steps.flat().map((number) => [number, route] as const)),
    );
    // Those that nothing at all leads to go first, since they may lead to the others.
    for (const number of this.numbers.toSorted((a, b) => Number(ledTo.has(a)) - Number(ledTo.has(b)))) {
      if (reached.has(number)) continue;
      const { source, lostStart } = routeNaming.get(number) ?? { source: this.firstPath?.source, lostStart: undefined };
      const before = lostStart ?? number;
      const from =
        this.numbers.findLast((each) => each < before && reached.has(each) && this.isMain(each)) ??
        (starts[0] as number);
      this.links.get(from)?.set(number, source?.line ?? 1);
      if (lostStart === undefined) this.warn(source?.line ?? 1, t('pack-text.nothing-leads', { number, from }));
      reach([number]);
    }
  }

  /** A topological sort by depth-first search. Dropping a back edge leaves every level within reach. */
  private sortAndBreakLoops(starts: readonly number[]): number[] {
    const [finished, onStack] = [new Set<number>(), new Set<number>()];
    const stack: [number: number, onward: Iterator<[number, number]>][] = [];
    const enter = (number: number): void => {
      if (finished.has(number)) return;
      onStack.add(number);
      stack.push([number, (this.links.get(number) as Map<number, number>).entries()]);
    };
    for (const start of starts) {
      enter(start);
      for (let top = stack.at(-1); top; top = stack.at(-1)) {
        const [from, onward] = top;
        const [to, line] = onward.next().value ?? [];
        if (to === undefined) {
          stack.pop();
          onStack.delete(from);
          finished.add(from);
        } else if (onStack.has(to)) {
          this.links.get(from)?.delete(to);
          this.warn(line, t('pack-text.loop', { from, to }));
        } else enter(to);
      }
    }
    return [...finished].reverse();
  }

  private roleOf(number: number): Role {
    return this.roles.get(number) ?? 'main';
  }

  private isMain(number: number): boolean {
    return this.roleOf(number) === 'main';
  }

  private warn(line: number, message: string): void {
    if (this.problems.size === MOST_PROBLEMS) return;
    this.problems.set(`${line} ${message}`, problem('bad-pack-line', message, { line, column: 1 }));
  }
}

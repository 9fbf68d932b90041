import type { Direction } from '../../game/command.ts';
import { type IdeaBits, ideasAlreadySo } from '../../game/ideas/watch.ts';
import type { Level } from '../../game/level.ts';
import { endsLevel, type Goal, type GoalName, type RemainingItems } from '../graph/goal.ts';
import { LevelModel } from '../level-model.ts';
import type { Arrangement, Configuration } from '../moves/arrangements.ts';
import type { Position } from '../moves/positions.ts';
import { PairIndex } from '../tables/pair-index.ts';
import { CellMover, type Passage, type Progress } from './cell-mover.ts';

const DIRECTIONS = ['left', 'right', 'up', 'down'] as const;

/** A configuration in which he is at rest, with the items that remain. */
export interface CellNode extends Configuration {
  readonly id: number;
  readonly remaining: RemainingItems;
  readonly edges: CellEdge[];
}

export interface CellEdge {
  readonly from: CellNode;
  /** Null if the move wins. */
  readonly to: CellNode | null;
  readonly way: Direction;
  readonly pixels: number;
  readonly isChange: boolean;
  readonly ideas: IdeaBits;
}

/**
 * A level as a person plays it: a cell at a time, with no leaning, no pickup and no moving enemy. It is for judging how hard a
 * level is. It proves nothing, since a real player can do more.
 */
export class CellGraph {
  /** The start comes first. It is empty if he never comes to rest. */
  readonly nodes: CellNode[] = [];
  readonly isComplete: boolean;
  readonly ideasAlreadySo: IdeaBits;
  readonly model: LevelModel;

  private readonly goal: Goal;
  private readonly configurations = new PairIndex<number, Arrangement, Position>();
  /** By configuration: its passages, which are the same whatever he holds, and its node for each set of items. */
  private readonly known: { passages?: (Passage | undefined)[]; readonly nodes: CellNode[] }[] = [];

  constructor(level: Level, mostNodes: number, goalName: GoalName = 'win') {
    const model = new LevelModel(level);
    const { stage } = model;
    this.model = model;
    this.goal = model.goals[goalName];
    this.ideasAlreadySo = ideasAlreadySo(stage);

    const mover = new CellMover(model);
    const [start, remaining] = [model.configurationOf(stage), this.goal.remainingWith(stage.changes)];
    const fall = mover.move(start, 'none');
    if (fall) this.follow(fall, remaining);
    else this.nodeAt(start, remaining);

    for (const from of this.nodes) {
      if (this.nodes.length > mostNodes) break;
      const known = this.knownAt(from);
      known.passages ??= DIRECTIONS.map((way) => mover.move(from, way));
      for (let index = 0; index < DIRECTIONS.length; index++) {
        const passage = known.passages[index];
        const next = passage && this.follow(passage, from.remaining);
        if (!next) continue;
        const { pixels, isChange, ideas } = next.progress;
        from.edges.push({ from, to: next.to, way: DIRECTIONS[index] as Direction, pixels, isChange, ideas });
      }
    }
    this.isComplete = this.nodes.length <= mostNodes;
  }

  /** Undefined if he dies, or leaves without his gems. */
  private follow(passage: Passage, before: RemainingItems): { to: CellNode | null; progress: Progress } | undefined {
    let remaining = before;
    for (const progress of passage.touches) {
      remaining = this.goal.after(remaining, progress.touch);
      if (endsLevel(remaining, progress.touch)) return remaining.count === 0 ? { to: null, progress } : undefined;
    }
    return passage.end && { to: this.nodeAt(passage.end, remaining), progress: passage };
  }

  private nodeAt(at: Configuration, remaining: RemainingItems): CellNode {
    const { nodes } = this.knownAt(at);
    let node = nodes[remaining.id];
    if (!node) {
      node = { id: this.nodes.length, arrangement: at.arrangement, position: at.position, remaining, edges: [] };
      nodes[remaining.id] = node;
      this.nodes.push(node);
    }
    return node;
  }

  private knownAt({ arrangement, position }: Configuration): CellGraph['known'][number] {
    const index = this.configurations.add(arrangement, position);
    this.known[index] ??= { passages: undefined, nodes: [] };
    return this.known[index];
  }
}

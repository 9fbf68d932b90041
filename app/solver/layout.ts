import type { Element } from '../game/elements/element.ts';
import type { Level } from '../game/level.ts';
import { BOARD_PX, CELL_PX } from '../game/rules.ts';
import { Stage } from '../game/stage.ts';
import { NEVER } from './limits.ts';
import { COMMAND_COUNT, MoveTable, NOWHERE, type Pace } from './move-table.ts';

/** A node is a spot with or without a key. */
export const nodeOf = (spot: number, hasKey: boolean): number => spot * 2 + Number(hasKey);
export const spotOf = (node: number): number => node >> 1;
export const holdsKey = (node: number): boolean => (node & 1) === 1;

/** All that is the same at every tick and for every seed: where Ricky can move, and what he touches there. */
export class Layout {
  /** For its elements' places only: its seed means nothing. */
  readonly stage: Stage;
  readonly moves: MoveTable;
  /** By spot: the indices of the pickups that he touches, in reading order. */
  readonly pickupsAt: readonly (readonly number[] | undefined)[];
  private readonly keysAt: readonly unknown[];
  private readonly doorsAt: readonly unknown[];
  private readonly hazardsAt: readonly unknown[];

  constructor(readonly level: Level) {
    this.stage = new Stage(level, 1);
    const { terrain, hero, keys, doors, pickups, enemies } = this.stage;
    this.moves = new MoveTable(terrain, hero.home);
    this.pickupsAt = this.touchesOf(pickups);
    this.keysAt = this.touchesOf(keys);
    this.doorsAt = this.touchesOf(doors);
    this.hazardsAt = this.touchesOf(enemies.filter((enemy) => enemy.isFixture && enemy.deadly));
  }

  get nodeCount(): number {
    return this.moves.spotCount * 2;
  }

  hasKeyAt(spot: number): boolean {
    return this.keysAt[spot] !== undefined;
  }

  /** Spikes, or a shooter's body. */
  hasHazardAt(spot: number): boolean {
    return this.hazardsAt[spot] !== undefined;
  }

  isWin(node: number): boolean {
    return holdsKey(node) && this.doorsAt[spotOf(node)] !== undefined;
  }

  /** The node that he is at after stepping from `node` onto `spot`. */
  arrive(node: number, spot: number): number {
    return nodeOf(spot, holdsKey(node) || this.hasKeyAt(spot));
  }

  nodesWhere(test: (node: number) => boolean): number[] {
    const nodes: number[] = [];
    for (let node = 0; node < this.nodeCount; node++) if (test(node)) nodes.push(node);
    return nodes;
  }

  /** By node: the ticks that it takes from the nearest source, or `NEVER`. */
  ticksFrom(sources: readonly number[], pace: Pace, hazardsKill: boolean): Int16Array {
    return this.flood(sources, (node, visit) => this.forEachMove(node, pace, hazardsKill, visit));
  }

  /** By node: the ticks that it takes to the nearest goal, or `NEVER`. */
  ticksTo(goals: readonly number[], pace: Pace, hazardsKill: boolean): Int16Array {
    // The moves into each node, as linked lists.
    const firstMove = new Int32Array(this.nodeCount).fill(-1);
    const nextMove: number[] = [];
    const origins: number[] = [];
    let origin = 0;
    const link = (target: number): void => {
      nextMove.push(firstMove[target] as number);
      firstMove[target] = origins.push(origin) - 1;
    };
    for (; origin < this.nodeCount; origin++) this.forEachMove(origin, pace, hazardsKill, link);

    return this.flood(goals, (node, visit) => {
      for (let move = firstMove[node] as number; move >= 0; move = nextMove[move] as number) {
        visit(origins[move] as number);
      }
    });
  }

  private forEachMove(node: number, pace: Pace, hazardsKill: boolean, visit: (target: number) => void): void {
    const targets = this.moves.at(pace);
    const from = spotOf(node);
    for (let command = 0; command < COMMAND_COUNT; command++) {
      const spot = targets[from * COMMAND_COUNT + command] as number;
      if (spot !== NOWHERE && spot !== from && !(hazardsKill && this.hasHazardAt(spot))) visit(this.arrive(node, spot));
    }
  }

  private flood(sources: readonly number[], spread: (node: number, visit: (next: number) => void) => void): Int16Array {
    const ticks = new Int16Array(this.nodeCount).fill(NEVER);
    const queue: number[] = [];
    let ticksSoFar = 0;
    const visit = (node: number): void => {
      if (ticks[node] !== NEVER) return;
      ticks[node] = ticksSoFar;
      queue.push(node);
    };
    sources.forEach(visit);
    for (const node of queue) {
      ticksSoFar = (ticks[node] as number) + 1;
      spread(node, visit);
    }
    return ticks;
  }

  /** By spot: the indices of the elements that he touches there. */
  private touchesOf(elements: readonly Element[]): (number[] | undefined)[] {
    const touches = new Array<number[] | undefined>(this.moves.spotCount).fill(undefined);
    elements.forEach((element, index) => {
      const check = (x: number, y: number): void => {
        const spot = x >= 0 && y >= 0 && x < BOARD_PX ? this.moves.spotAt(x, y) : NOWHERE;
        if (spot !== NOWHERE && this.moves.heroAt(spot).touches(element))
          touches[spot] = [...(touches[spot] ?? []), index];
      };
      // Boxes stay inside their cells, so he touches one only from its own row or column.
      for (let offsetPx = 1 - CELL_PX; offsetPx < CELL_PX; offsetPx++) {
        check(element.x + offsetPx, element.y);
        if (offsetPx !== 0) check(element.x, element.y + offsetPx);
      }
    });
    return touches;
  }
}

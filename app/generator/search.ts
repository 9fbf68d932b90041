import { bitsOfIdeas } from '../game/ideas/watch.ts';
import { Annealer, type Candidate } from './anneal.ts';
import { levelOf } from './assess.ts';
import type { Dice } from './dice.ts';
import { type FloorPlan, rowsOf } from './floor-plan.ts';
import { type Limits, simplificationsOf } from './mutations.ts';
import { type Brief, costOfLayout } from './score.ts';
import { type Inspection, inspectRoom } from './standards.ts';

const SEARCHING_TEMPERATURES = { withoutIdeas: 30, withIdeas: 20 };
/** One for each leg of improving. */
const IMPROVING_TEMPERATURES = [18, 14, 10, 6];
/** Proving a room costs about as much as exploring its graph this many times. */
const PROOF_WORK_PER_NODE = 25;
/** The neighbours of a room that has failed mostly fail too, so the search moves on for so much work before it asks again. */
const WORK_BETWEEN_PROOFS = 5000;
const MOST_FAILED_PROOFS = 5;
/** A tidier room is worth this share of the careless player's odds. */
const ODDS_KEPT_IN_PARING = 0.6;

/** How much work each stage may take, in the annealer's units. */
export interface Effort {
  readonly searching: number;
  readonly improving: number;
}

export interface ProvenRoom extends Inspection, Candidate {}

/** One attempt at a brief. It gives the work that it took, and a room if it proved one. */
export function searchForRoom(
  brief: Brief,
  limits: Limits,
  effort: Effort,
  dice: Dice,
): { work: number; room?: ProvenRoom } {
  // While it is still looking for any room, points for difficulty would only fill that with decoys, which are slow to explore.
  const modest = { ...brief, mostIdeas: 1, mostDetour: 0, odds: { ...brief.odds, most: brief.odds.bearable } };
  const [finder, improver] = [new RoomSearch(modest, limits, dice), new RoomSearch(brief, limits, dice)];
  const first = finder.findFirst(effort.searching, limits.first);
  const room = first && improver.pare(improver.improve(first, effort.improving));
  return { work: finder.annealer.work + improver.annealer.work, room };
}

/** The stages of an attempt. Each hands a proven room to the next, so one that has been found is never lost. */
class RoomSearch {
  readonly annealer: Annealer;

  constructor(
    private readonly brief: Brief,
    limits: Limits,
    dice: Dice,
  ) {
    this.annealer = new Annealer(brief, limits, dice);
  }

  /** Anneals until a room meets the brief. A search that has all its ideas when the work runs out gets as much again. */
  findFirst(work: number, start?: FloorPlan): ProvenRoom | undefined {
    const { annealer } = this;
    let current = start && annealer.evaluate(start);
    let [nextProofAt, failures] = [0, 0];
    while (annealer.work < (current?.odds ? 2 * work : work)) {
      const temperature = SEARCHING_TEMPERATURES[current?.odds ? 'withIdeas' : 'withoutIdeas'];
      current = current ? annealer.step(current, temperature) : annealer.drawFirst();
      if (!current?.meetsBrief || annealer.work < nextProofAt) continue;
      const room = this.prove(current);
      if (room || ++failures === MOST_FAILED_PROOFS) return room;
      nextProofAt = annealer.work + WORK_BETWEEN_PROOFS;
    }
    return undefined;
  }

  /** Looks for a better room nearby, in legs that each start from the best proven so far. */
  improve(first: ProvenRoom, work: number): ProvenRoom {
    const { annealer } = this;
    let proven: ProvenRoom = { ...first, ...annealer.evaluate(first.plan) };
    for (const temperature of IMPROVING_TEMPERATURES) {
      let [current, best]: [Candidate, Candidate] = [proven, proven];
      for (const end = annealer.work + work / IMPROVING_TEMPERATURES.length; annealer.work < end; ) {
        const next = annealer.step(current, temperature);
        if (next.meetsBrief) current = next;
        if (current.points > best.points) best = current;
      }
      if (best !== proven) proven = this.prove(best) ?? proven;
    }
    return proven;
  }

  /** Takes away all that the room can do without. Only if the result fails its proof is each cut proven in turn. */
  pare(room: ProvenRoom): ProvenRoom {
    const pared = this.cutWhile(room, (cut) => cut);
    return pared === room ? room : (this.prove(pared) ?? this.cutWhile(room, (cut) => this.prove(cut)));
  }

  private cutWhile<Room extends Candidate>(first: Room, accept: (cut: Candidate) => Room | undefined): Room {
    const { annealer } = this;
    const leastOdds = Math.max(ODDS_KEPT_IN_PARING * first.odds, Math.min(first.odds, this.brief.odds.least));
    const firstCutOf = ({ plan }: Room): Room | undefined => {
      for (const simpler of simplificationsOf(plan)) {
        if (costOf(simpler) >= costOf(plan)) continue;
        const cut = annealer.evaluate(simpler, ({ meetsBrief, odds }) => meetsBrief && odds >= leastOdds);
        const accepted = cut && accept(cut);
        if (accepted) return accepted;
      }
      return undefined;
    };
    let room = first;
    for (let cut = firstCutOf(room); cut; cut = firstCutOf(room)) room = cut;
    return room;
  }

  /** The cell graph knows nothing of leaning, so only the solver can tell whether the room really needs its ideas. */
  private prove(candidate: Candidate): ProvenRoom | undefined {
    const { brief } = this;
    this.annealer.work += PROOF_WORK_PER_NODE * candidate.nodeCount;
    const inspection = inspectRoom(levelOf(candidate.grid), brief);
    const { ideas, faults } = inspection;
    const hasIdeas = brief.ideas.every((id) => ideas.includes(id)) && (bitsOfIdeas(ideas) & brief.shunned) === 0;
    return hasIdeas && faults.length === 0 ? { ...candidate, ...inspection } : undefined;
  }
}

function costOf(plan: FloorPlan): number {
  const rows = rowsOf(plan);
  return rows ? costOfLayout(plan, rows) : Number.POSITIVE_INFINITY;
}

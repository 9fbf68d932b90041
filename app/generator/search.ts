import { bitsOfIdeas } from '../game/ideas/watch.ts';
import { SYMBOLS } from '../game/level.ts';
import { Annealer, type Candidate } from './anneal.ts';
import { levelOf } from './assess.ts';
import type { Dice } from './dice.ts';
import type { Limits } from './mutations.ts';
import type { Brief } from './score.ts';
import { type Inspection, inspectRoom } from './standards.ts';

const TEMPERATURE = { searching: 30, improving: 14, paring: 2 };
/** Proving a room costs about as much as exploring its graph this many times. */
const PROOF_WORK_PER_NODE = 25;
const MOST_PROOFS = 4;

/** How much work each stage may take, in the annealer's units. */
export interface Effort {
  readonly searching: number;
  readonly improving: number;
  readonly paring: number;
}

export interface ProvenRoom extends Inspection {
  readonly candidate: Candidate;
}

/** One attempt at a brief. It gives the work that it took, and a room if it proved one. */
export function searchForRoom(
  brief: Brief,
  limits: Limits,
  effort: Effort,
  dice: Dice,
): { work: number; room?: ProvenRoom } {
  const annealer = new Annealer(brief, limits, dice);

  // 1. Anneal until a room meets the brief.
  let current: Candidate | undefined;
  while (!current?.meetsBrief && annealer.work < effort.searching) {
    current = current ? annealer.step(current, TEMPERATURE.searching) : annealer.drawFirst();
  }
  if (!current?.meetsBrief) return { work: annealer.work };

  // 2. Look for a better one near it. 3. Take away all that it can do without.
  const bests = [current];
  const climb = (from: Annealer, work: number, temperature: number, isSimplifying: boolean): void => {
    let room = bests.at(-1) as Candidate;
    for (const end = from.work + work; from.work < end; ) {
      const next = from.step(room, temperature, isSimplifying);
      if (next.meetsBrief) room = next;
      if (room.points > (bests.at(-1) as Candidate).points) bests.push(room);
    }
  };
  climb(annealer, effort.improving, TEMPERATURE.improving, false);
  const parer = new Annealer(brief, { ...limits, needed: [SYMBOLS.start, SYMBOLS.key, SYMBOLS.door] }, dice);
  climb(parer, effort.paring, TEMPERATURE.paring, true);

  // 4. The cell graph knows nothing of leaning, so only the solver can tell whether the room really needs its ideas.
  let work = annealer.work + parer.work;
  for (const candidate of spreadFrom(bests.reverse(), MOST_PROOFS)) {
    work += PROOF_WORK_PER_NODE * candidate.room.graph.nodes.length;
    const inspection = inspectRoom(levelOf(candidate.grid), brief);
    if (inspection.faults.length === 0 && fulfils(inspection, brief))
      return { work, room: { ...inspection, candidate } };
  }
  return { work };
}

function fulfils({ ideas }: Inspection, brief: Brief): boolean {
  const isShunned = (bitsOfIdeas(ideas) & brief.shunned) !== 0;
  return brief.ideas.every((id) => ideas.includes(id)) && !isShunned;
}

/** The items at 0, 1, 3, 7 and so on. Neighbours in the list differ little, and mostly fail for the same reason. */
function spreadFrom<Item>(items: readonly Item[], count: number): Item[] {
  return Array.from({ length: count }, (_, step) => items[2 ** step - 1]).filter((item) => item !== undefined);
}

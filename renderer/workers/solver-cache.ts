import { type Signal, signal } from '@preact/signals';
import { type Query, QueryClient, QueryObserver, type QueryObserverOptions } from '@tanstack/query-core';
import { levelIdOf } from '../../app/game/level-id.ts';
import { language } from '../../app/text/catalogue.ts';
import { untilFetched } from '../host/fetching.ts';
import { askSolver, inTurn } from './solver.ts';
import type { Answer, Inputs, LevelJob } from './solver-query.ts';

const MINUTE_MS = 60_000;

/** A list asks for dozens of these together, so they take turns. */
const QUEUED: readonly LevelJob[] = ['checkLevel', 'verdictOf'];

/** The next stroke would cancel these, and cancelling costs a warm worker. So they wait until the level has stood still. */
const PATIENT: readonly LevelJob[] = ['shortCutOf', 'suggestMore'];
const STILL_MS = 250;
let latestLevel = { id: '', sinceMs: 0 };

const client = new QueryClient({
  defaultOptions: {
    // The solver always gives the same answer, and needs no network.
    queries: { staleTime: Number.POSITIVE_INFINITY, retry: false, networkMode: 'always' },
  },
});

/** For each query, a signal that changes when it is answered. */
const arrivals = new WeakMap<Query, Signal<number>>();

export function answerTo<Job extends LevelJob>(job: Job, inputs: Inputs<Job>): Answer<Job> {
  const options: QueryObserverOptions = {
    queryKey: keyOf(job, inputs),
    // In a box, because a query may not answer `undefined`.
    queryFn: async ({ signal }) => [await untilFetched(() => ask(job, inputs, signal), signal)],
    // Verdicts are small, and a pack's list shows them again at every visit.
    gcTime: job === 'checkLevel' ? 60 * MINUTE_MS : MINUTE_MS,
  };
  const query = client.getQueryCache().build(client, options);
  const arrival = arrivals.get(query) ?? arrivalOf(options);
  arrivals.set(query, arrival);
  // Reading it is what subscribes the caller.
  arrival.value;
  const { status, data } = query.state;
  return status === 'success' ? (data as [Answer<Job>])[0] : status === 'error' ? 'failed' : 'thinking';
}

export function isAnswered<Job extends LevelJob>(job: Job, inputs: Inputs<Job>): boolean {
  return client.getQueryData(keyOf(job, inputs)) !== undefined;
}

function keyOf<Job extends LevelJob>(job: Job, [level, ...others]: Inputs<Job>): readonly unknown[] {
  return [job, levelIdOf(level), language(), ...others];
}

/** The query runs while something reads the signal, and is cancelled when nothing does. */
function arrivalOf(options: QueryObserverOptions): Signal<number> {
  let stop: (() => void) | undefined;
  const arrival = signal(0, {
    watched() {
      stop = new QueryObserver(client, options).subscribe(({ isFetching }) => {
        if (!isFetching) arrival.value = arrival.peek() + 1;
      });
    },
    unwatched: () => stop?.(),
  });
  return arrival;
}

async function ask<Job extends LevelJob>(job: Job, inputs: Inputs<Job>, signal: AbortSignal): Promise<unknown> {
  const id = levelIdOf(inputs[0]);
  if (id !== latestLevel.id) latestLevel = { id, sinceMs: performance.now() };
  const waitMs = latestLevel.sinceMs + STILL_MS - performance.now();
  if (PATIENT.includes(job) && waitMs > 0) await new Promise((resolve) => setTimeout(resolve, waitMs));
  return QUEUED.includes(job) ? inTurn(() => askSolver(job, inputs, signal), signal) : askSolver(job, inputs, signal);
}

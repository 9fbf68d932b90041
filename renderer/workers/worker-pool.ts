import { noteFailedFetch, notFetched } from '../host/fetching.ts';

/** An idle worker is ended after this long, to free the heap of its last search. */
const IDLE_MS = 10_000;

/** Asks questions of one worker script, off the thread that draws. Each question in progress has a worker to itself. */
export class WorkerPool<Question, Answer> {
  private idle: { readonly worker: Worker; readonly timer: ReturnType<typeof setTimeout> } | undefined;

  private keptUntilMs = 0;

  constructor(private readonly makeWorker: () => Worker) {}

  /** Keeps the idle worker for longer, since one that has warmed up answers several times faster. */
  keepWarm(forMs: number): void {
    this.keptUntilMs = performance.now() + forMs;
  }

  /**
   * Aborting stops the work at once. The promise then never settles, since nobody wants the answer. With `onProgress`, a
   * number from the worker says how far it has got, and is not its answer.
   */
  ask(question: Question, signal?: AbortSignal, onProgress?: (step: number) => void): Promise<Answer> {
    return new Promise((resolve, reject) => {
      if (signal?.aborted) return;
      const worker = this.takeIdle() ?? this.makeWorker();
      const cancel = (): void => {
        worker.onerror = null;
        worker.terminate();
      };
      signal?.addEventListener('abort', cancel);
      worker.onerror = ({ message }) => {
        cancel();
        // The event has no message if the worker's script never arrived.
        if (message === undefined) void noteFailedFetch();
        reject(message === undefined ? notFetched() : new Error(message));
      };
      worker.onmessage = ({ data }) => {
        if (onProgress && typeof data === 'number') return onProgress(data);
        signal?.removeEventListener('abort', cancel);
        this.takeIdle()?.terminate();
        const idleMs = Math.max(this.keptUntilMs - performance.now(), IDLE_MS);
        this.idle = { worker, timer: setTimeout(() => this.takeIdle()?.terminate(), idleMs) };
        resolve(data);
      };
      worker.postMessage(question);
    });
  }

  private takeIdle(): Worker | undefined {
    const { idle } = this;
    this.idle = undefined;
    clearTimeout(idle?.timer);
    return idle?.worker;
  }
}

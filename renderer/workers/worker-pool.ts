/** An idle worker keeps its heap, which after a large search is worth giving back. */
const IDLE_MS = 10_000;

/** Asks questions of one worker script, off the thread that draws. Each question in progress has a worker to itself. */
export class WorkerPool<Question, Answer> {
  private idle: { readonly worker: Worker; readonly timer: ReturnType<typeof setTimeout> } | undefined;

  constructor(private readonly makeWorker: () => Worker) {}

  /** Aborting stops the work at once. The promise then never settles, since nobody wants the answer. */
  ask(question: Question, signal?: AbortSignal): Promise<Answer> {
    return new Promise((resolve, reject) => {
      if (signal?.aborted) return;
      const worker = this.takeIdle() ?? this.makeWorker();
      const cancel = (): void => worker.terminate();
      signal?.addEventListener('abort', cancel);
      worker.onerror = ({ message }) => {
        cancel();
        reject(new Error(message));
      };
      worker.onmessage = ({ data }) => {
        signal?.removeEventListener('abort', cancel);
        this.takeIdle()?.terminate();
        this.idle = { worker, timer: setTimeout(() => this.takeIdle()?.terminate(), IDLE_MS) };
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

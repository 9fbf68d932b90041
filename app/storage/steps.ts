/** Long work that may be paused at each `yield`, so that the window can be answered meanwhile. */
export type Steps<Result = void> = Generator<void, Result>;

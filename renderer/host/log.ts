import { host } from './host.ts';

export function log(error: unknown): void {
  void host.request('log', (error instanceof Error && error.stack) || String(error));
}

export function logUncaughtErrors(): void {
  addEventListener('error', ({ error, message }) => log(error ?? message));
  addEventListener('unhandledrejection', ({ reason }) => log(reason));
}

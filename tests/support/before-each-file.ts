import { findSourceMap } from 'node:module';
import fc from 'fast-check';
import { vi } from 'vitest';

fc.configureGlobal({ seed: 20 });

// Files share a process, but each gets its own copy of the page's modules, which hold state.
vi.resetModules();

// Vite gives the true lines of only the modules that it ran. Node has the source maps of the others.
globalThis.stackByVite ??= Error.prepareStackTrace;
Error.prepareStackTrace = (error, frames) =>
  globalThis.stackByVite(error, frames).replace(/(file:\S+\.ts):(\d+):(\d+)/g, (place, url, line, column) => {
    const origin = findSourceMap(url)?.findOrigin(Number(line), Number(column));
    return origin?.lineNumber ? `${url}:${origin.lineNumber}:${origin.columnNumber}` : place;
  });

import { join, sep } from 'node:path';

export const SCHEME = 'ricky';
const HOST = 'game';
export const PAGE_URL = `${SCHEME}://${HOST}/index.html`;

/** By protocol and host, since Node gives a custom scheme the origin "null". */
export function isAppUrl(url: string | undefined): url is string {
  if (!url || !URL.canParse(url)) return false;
  const { protocol, host } = new URL(url);
  return protocol === `${SCHEME}:` && host === HOST;
}

/** The file that a URL names, provided that it lies inside the bundle. */
export function bundleFileOf(url: string, bundleFolder: string): string | undefined {
  if (!isAppUrl(url)) return undefined;
  // Left percent-encoded: the bundle's names need no escapes, so an encoded slash or dot names nothing.
  const file = join(bundleFolder, new URL(url).pathname);
  return file.startsWith(bundleFolder + sep) ? file : undefined;
}

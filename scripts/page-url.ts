/** The address of the published web page, to which a desktop game's links lead. Empty if the build was given none. */
export function publishedPageUrl(given: string | undefined = process.env.RICKY_PAGE_URL): string {
  if (!given?.trim()) return '';
  const url = URL.canParse(given) ? new URL(given) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new Error(`RICKY_PAGE_URL must be an address that begins with https://, and is "${given}".`);
  }
  url.hash = '';
  // GitHub gives a folder without its last slash, and the offline copy answers only for addresses inside the folder.
  if (!/(\/|\.html)$/.test(url.pathname)) url.pathname += '/';
  return url.href;
}

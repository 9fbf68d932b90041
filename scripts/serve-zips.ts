import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';
import { unzipSync } from 'fflate';

const TYPES: Readonly<Record<string, string>> = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

export interface ZipHost {
  readonly address: string;
  /** The size of each file that has been asked for. */
  readonly served: Map<string, number>;
  close(): void;
}

/** A plain static host for exported games, each under its own path. */
export async function serveZips(zips: Readonly<Record<string, Uint8Array>>): Promise<ZipHost> {
  const files = new Map<string, Uint8Array>(
    Object.entries(zips).flatMap(([folder, zip]) =>
      Object.entries(unzipSync(zip)).map(([path, bytes]) => [`/${folder}/${path}`, bytes] as const),
    ),
  );
  const served = new Map<string, number>();
  const server = createServer(({ url = '' }, response) => {
    const path = url.endsWith('/') ? `${url}index.html` : url;
    const bytes = files.get(path);
    if (bytes) served.set(path, bytes.length);
    response.writeHead(bytes ? 200 : 404, { 'content-type': TYPES[extname(path)] ?? 'application/octet-stream' });
    response.end(bytes);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const { port } = server.address() as AddressInfo;
  return { address: `http://127.0.0.1:${port}/`, served, close: () => server.close().closeAllConnections() };
}

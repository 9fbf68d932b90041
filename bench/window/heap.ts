import type { CDPSession } from '@playwright/test';

export interface Held {
  /** The heap without the code that V8 has compiled. */
  readonly dataMegabytes: number;
  readonly textures: number;
  readonly listeners: number;
}

/** Nodes and edges are flat lists of numbers, each a row of the fields that `meta` names. */
interface Snapshot {
  readonly snapshot: {
    readonly meta: Record<'node_fields' | 'edge_fields', string[]> & Record<'node_types' | 'edge_types', [string[]]>;
  };
  readonly nodes: number[];
  readonly edges: number[];
  readonly strings: string[];
}

/** Only Pixi's textures have this property, and its name survives minifying. */
const TEXTURE_MARK = 'noFrame';

/** What a page still holds once its garbage has been collected. */
export async function weigh(session: CDPSession): Promise<Held> {
  const { snapshot, nodes, edges, strings } = await takeSnapshot(session);
  const { node_fields, node_types, edge_fields, edge_types } = snapshot.meta;
  let dataBytes = 0;
  for (let at = 0; at < nodes.length; at += node_fields.length) {
    const type = node_types[0][nodes[at] ?? 0];
    if (type !== 'code' && type !== 'native') dataBytes += nodes[at + node_fields.indexOf('self_size')] ?? 0;
  }
  let textures = 0;
  for (let at = 0; at < edges.length; at += edge_fields.length) {
    if (edge_types[0][edges[at] ?? 0] === 'property' && strings[edges[at + 1] ?? 0] === TEXTURE_MARK) textures++;
  }

  await session.send('Performance.enable');
  const { metrics } = await session.send('Performance.getMetrics');
  const metric = (wanted: string): number => metrics.find(({ name }) => name === wanted)?.value ?? Number.NaN;
  return {
    dataMegabytes: dataBytes / 2 ** 20,
    textures,
    listeners: metric('JSEventListeners'),
  };
}

async function takeSnapshot(session: CDPSession): Promise<Snapshot> {
  const chunks: string[] = [];
  const keep = ({ chunk }: { chunk: string }): void => void chunks.push(chunk);
  session.on('HeapProfiler.addHeapSnapshotChunk', keep);
  await session.send('HeapProfiler.takeHeapSnapshot');
  session.off('HeapProfiler.addHeapSnapshotChunk', keep);
  return JSON.parse(chunks.join(''));
}

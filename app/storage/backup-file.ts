import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import * as z from 'zod/mini';
import { MAX_LEVEL_BYTES } from '../game/level.ts';
import { CAMPAIGN_ID } from '../game/pack.ts';
import { DOCUMENT_NAMES, type DocumentName, FRESH_DOCUMENTS } from '../profile/documents.ts';
import type { ProfileData } from '../profile/profile.ts';
import { type ReadDocument, readDocument, type StoredKind } from '../profile/read-document.ts';
import { levelId } from '../profile/schemas.ts';
import { t } from '../text/catalogue.ts';
import { isPlainName } from './folder.ts';
import type { PackFiles } from './missing-files.ts';
import { OWN_PREFIX } from './pack-ids.ts';
import type { Steps } from './steps.ts';

export const BACKUP_EXTENSION = 'rickybackup';
export const MAX_BACKUP_MIB = 16;
const MAX_UNPACKED_MIB = 64;
const MIB = 1024 * 1024;

/** In version 1 a pack had no files in subfolders. It is otherwise the same, and is read in the same way. */
const VERSION = 2;
const SIGNATURE = 'ricky-backup';
/** The version, and the SHA-256 of all that follows, which is deflated JSON. */
const FIRST_LINE = /^ricky-backup (\d+)(?: ([\da-f]{64})\n)?/;
const CHUNK_BYTES = 4096;

/** These stay out of a backup, because they describe one machine's screen and folders. */
const LEFT_BEHIND: readonly DocumentName[] = ['window', 'packs'];
const CARRIED = DOCUMENT_NAMES.filter((name) => !LEFT_BEHIND.includes(name));

export interface BackedUpPack {
  readonly id: string;
  /** Empty for the campaign, whose files lie in the levels folder itself. */
  readonly folderName: string;
  readonly files: PackFiles;
}

export interface Backup {
  readonly profile: ProfileData;
  readonly packs: readonly BackedUpPack[];
}

const pathInPack = z.string().check(z.refine((path) => path.split('/').every(isPlainName)));

const backedUpPack = z
  .strictObject({ id: z.string(), folderName: z.string(), files: z.array(z.tuple([pathInPack, z.string()])) })
  // The campaign has no subfolders, since those of the levels folder are the other packs.
  .check(
    z.refine(({ id, files }) =>
      id === CAMPAIGN_ID ? files.every(([path]) => isPlainName(path)) : id.startsWith(OWN_PREFIX),
    ),
  );

/** Each document and record has a version of its own, and goes through its own migrations. */
const contents = z.strictObject({
  documents: z.record(z.string(), z.unknown()),
  records: z.record(levelId, z.unknown()),
  packs: z.array(backedUpPack).check(z.refine((packs) => new Set(packs.map(({ id }) => id)).size === packs.length)),
});

/** Its message is for the player, unlike those of a library's errors. */
class Refusal extends RangeError {}

const damaged = (): Refusal => new Refusal(t('cause.backup-damaged'));
const tooNew = (): Refusal => new Refusal(t('cause.backup-newer'));
const tooLarge = (): Refusal =>
  new Refusal(t('cause.backup-size', { limit: MAX_BACKUP_MIB, unpacked: MAX_UNPACKED_MIB }));

export function isBackup(bytes: Uint8Array): boolean {
  return strFromU8(bytes.subarray(0, SIGNATURE.length), true) === SIGNATURE;
}

/** It throws rather than make one that could not be restored. */
export function makeBackup({ profile, packs }: Backup): Uint8Array {
  const json = strToU8(
    JSON.stringify({
      documents: Object.fromEntries(CARRIED.map((name) => [name, profile.documents[name]])),
      records: Object.fromEntries(profile.records),
      packs: packs.map((pack) => ({ ...pack, files: [...pack.files].map(([name, bytes]) => [name, toBase64(bytes)]) })),
    }),
  );
  if (json.length > MAX_UNPACKED_MIB * MIB) throw tooLarge();
  const body = deflateSync(json);
  const head = strToU8(`${SIGNATURE} ${VERSION} ${bytesToHex(sha256(body))}\n`);
  if (head.length + body.length > MAX_BACKUP_MIB * MIB) throw tooLarge();
  const bytes = new Uint8Array(head.length + body.length);
  bytes.set(head);
  bytes.set(body, head.length);
  return bytes;
}

/** Checks and reads the whole backup. It throws an error whose message tells the player why not. */
export function* readBackup(bytes: Uint8Array): Steps<Backup> {
  if (bytes.length > MAX_BACKUP_MIB * MIB) throw tooLarge();
  const [head, version, digest] = FIRST_LINE.exec(strFromU8(bytes.subarray(0, 100), true)) ?? [];
  if (!head) throw new Refusal(t('cause.backup-other'));
  if (Number(version) > VERSION) throw tooNew();
  const body = bytes.subarray(head.length);
  if (Number(version) < 1 || digest !== (yield* checksumOf(body))) throw damaged();
  try {
    const json: unknown = JSON.parse(yield* inflate(body));
    yield;
    return yield* read(contents.parse(json));
  } catch (error) {
    throw error instanceof Refusal ? error : damaged();
  }
}

function* checksumOf(body: Uint8Array): Steps<string> {
  const hash = sha256.create();
  for (let start = 0; start < body.length; start += CHUNK_BYTES) {
    hash.update(body.subarray(start, start + CHUNK_BYTES));
    yield;
  }
  return bytesToHex(hash.digest());
}

/** Inflates a little at a time, so that a backup that is too large is refused early. */
function* inflate(body: Uint8Array): Steps<string> {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  let [text, size] = ['', 0];
  const inflater = new Inflate((chunk, isLast) => {
    size += chunk.length;
    if (size > MAX_UNPACKED_MIB * MIB) throw tooLarge();
    text += decoder.decode(chunk, { stream: !isLast });
  });
  for (let start = 0; start < body.length; start += CHUNK_BYTES) {
    inflater.push(body.subarray(start, start + CHUNK_BYTES), start + CHUNK_BYTES >= body.length);
    yield;
  }
  return text;
}

function* read({ documents, records, packs }: z.infer<typeof contents>): Steps<Backup> {
  if (Object.keys(documents).some((name) => !CARRIED.includes(name as DocumentName))) throw tooNew();
  const carried = CARRIED.filter((name) => name in documents).map(
    (name) => [name, upToDate(name, documents[name])] as const,
  );
  const profile: ProfileData = {
    documents: { ...FRESH_DOCUMENTS, ...Object.fromEntries(carried.map(([name, { document }]) => [name, document])) },
    records: new Map(carried.flatMap(([, given]) => given.records)),
  };
  for (const [id, record] of Object.entries(records)) {
    profile.records.set(id, upToDate('level', record).document);
    yield;
  }
  const decoded: BackedUpPack[] = [];
  for (const pack of packs) decoded.push({ ...pack, files: yield* decodeFiles(pack.files) });
  return { profile, packs: decoded };
}

function* decodeFiles(encoded: readonly [path: string, base64: string][]): Steps<PackFiles> {
  const files = new Map<string, Uint8Array>();
  for (const [path, base64] of encoded) {
    const bytes = fromBase64(base64);
    if (bytes.length > MAX_LEVEL_BYTES) throw damaged();
    files.set(path, bytes);
    yield;
  }
  return files;
}

function upToDate<Kind extends StoredKind>(kind: Kind, value: unknown): ReadDocument<Kind> {
  const found = readDocument(kind, value);
  if (typeof found === 'string') throw found === 'newer' ? tooNew() : damaged();
  return found;
}

import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { backUp, openBackup } from '../../app/host/backups.ts';
import type { Handlers } from '../../app/host/bridge.ts';
import { MAX_OPENED_BYTES, type OpenedFile, tooLargeToOpen } from '../../app/host/opened-file.ts';
import type { Services } from '../../app/host/shared-handlers.ts';
import { attempt } from '../../app/host/transact.ts';
import { checkTextSize } from '../../app/storage/text-files.ts';
import { t } from '../../app/text/catalogue.ts';

type PickerRequest = 'open-file' | `${'open' | 'export'}-backup` | 'import-text' | `export-${'text' | 'pack' | 'game'}`;

/** A download begins some time after the click, and needs its address until then. */
const DOWNLOAD_GRACE_MS = 60_000;

/** Files come in through the browser's picker, and go out as downloads. */
export function pickerHandlers(services: Services, bringIn: Handlers['receive-file']): Pick<Handlers, PickerRequest> {
  return {
    // No file types are listed, since a phone greys out every file of a type that it does not know.
    'open-file': () => open((fileName, bytes) => bringIn({ fileName, bytes })),
    'open-backup': () => open(openBackup),
    'export-backup': async () => {
      const backup = await backUp(services);
      if ('failure' in backup) return [backup.failure];
      download(backup.fileName, backup.bytes.slice());
      return backup.notices;
    },
    'import-text': async () => {
      const file = await pick('.txt');
      if (!file) return { text: null };
      return attempt('file.not-read', { fileName: file.name }, async () => {
        checkTextSize(file.size);
        return { text: legacyHookDecode(await bytesOf(file)) };
      });
    },
    'export-text': ({ fileName, text }) => ({ isSaved: true, notice: download(fileName, text) }),
    'export-game': async (packId) => {
      const { exportGame } = await import('../../app/host/export-game.ts');
      const zip = await exportGame(services, packId, fetchOwnFile);
      return 'failure' in zip ? zip.failure : download(zip.fileName, zip.bytes.slice());
    },
    'export-pack': async (packId) => {
      const zip = await (await import('../../app/host/exports.ts')).exportPack(
        services.library,
        packId,
        services.transact,
      );
      return 'failure' in zip ? zip.failure : download(zip.fileName, zip.bytes.slice());
    },
  };
}

/** Without a network it comes from the offline copy. */
async function fetchOwnFile(path: string): Promise<Uint8Array> {
  const response = await fetch(path).catch(() => undefined);
  if (!response?.ok) throw new Error(t('cause.not-fetched'));
  return new Uint8Array(await response.arrayBuffer());
}

async function open(
  read: (fileName: string, bytes: Uint8Array) => OpenedFile | Promise<OpenedFile>,
): Promise<OpenedFile> {
  const file = await pick();
  if (!file) return { notices: [] };
  if (file.size > MAX_OPENED_BYTES) return tooLargeToOpen(file.name);
  const bytes = await attempt('file.not-opened', { fileName: file.name }, () => bytesOf(file));
  return 'failure' in bytes ? { notices: [bytes.failure] } : read(file.name, bytes);
}

async function pick(accept = ''): Promise<File | undefined> {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept, hidden: true });
  // iOS may collect an input that is not in the document while its picker is open.
  document.body.append(input);
  await new Promise((resolve) => {
    for (const type of ['change', 'cancel']) input.addEventListener(type, resolve);
    input.click();
  });
  input.remove();
  return input.files?.[0];
}

async function bytesOf(file: File): Promise<Uint8Array> {
  return new Uint8Array(await file.arrayBuffer());
}

/** There is nothing to tell the player: the browser shows its downloads itself. */
function download(fileName: string, content: BlobPart): null {
  const href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_GRACE_MS);
  return null;
}

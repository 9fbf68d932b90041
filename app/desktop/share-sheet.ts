import { type BrowserWindow, ShareMenu } from 'electron';

/** False if this system has none. Electron offers only that of macOS. */
export function openShareSheet(window: BrowserWindow, message: string, platform: string = process.platform): boolean {
  if (platform !== 'darwin') return false;
  new ShareMenu(/^https?:/.test(message) ? { urls: [message] } : { texts: [message] }).popup({ window });
  return true;
}

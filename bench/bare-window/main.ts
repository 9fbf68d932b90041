import { app, BrowserWindow, Menu, screen, session } from 'electron';
import { setSwitches } from '../../app/desktop/switches.ts';
import { bestWindowSize } from '../../app/desktop/window-size.ts';

setSwitches(app);
Menu.setApplicationMenu(null);
void app.whenReady().then(() => {
  // Otherwise it would fetch a dictionary.
  session.defaultSession.setSpellCheckerLanguages([]);
  const window = new BrowserWindow({ ...bestWindowSize(screen.getPrimaryDisplay()), useContentSize: true });
  return window.loadFile(process.env.PAGE ?? '', { hash: process.env.SPRITES });
});

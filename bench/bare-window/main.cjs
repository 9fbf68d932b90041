const { app, BrowserWindow, Menu, session } = require('electron');

Menu.setApplicationMenu(null);
app.whenReady().then(() => {
  // Otherwise it would fetch a dictionary.
  session.defaultSession.setSpellCheckerLanguages([]);
  const window = new BrowserWindow({ width: 1440, height: 880, useContentSize: true });
  window.loadFile(process.env.PAGE, { hash: process.env.SPRITES });
});

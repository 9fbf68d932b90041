// Playwright drives only its own build of WebKit, so Debian's is driven through WebDriver.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { findProgram, installPackages } from '../../app/cli/runtime/system-packages.ts';

const PROGRAMS = ['WebKitWebDriver', 'Xvfb', 'dbus-launch'];
const PACKAGES = [
  'webkit2gtk-driver',
  'gstreamer1.0-plugins-base',
  'gstreamer1.0-plugins-good',
  'libgl1-mesa-dri',
  'dbus-x11',
  'xvfb',
];

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Asks for reduced motion, and shrinks the toolbar, which would keep the window wider than a phone. */
function writeGtkSettings() {
  const folder = mkdtempSync(join(tmpdir(), 'ricky-webkit-'));
  mkdirSync(join(folder, 'gtk-3.0'));
  writeFileSync(join(folder, 'gtk-3.0/gtk.css'), '* { min-width: 0; margin: 0; padding: 0; }');
  writeFileSync(join(folder, 'gtk-3.0/settings.ini'), '[Settings]\ngtk-enable-animations=0');
  return folder;
}

/** Starts WebKit on a screen of its own. `send` gives its session a WebDriver command. */
export async function launchWebKit({ width, height }, pixelRatio) {
  if (!PROGRAMS.every(findProgram)) installPackages(PACKAGES, 'The page is tried in WebKit');
  // The window must cover the middle of the screen, where the pointer is, to have the focus.
  const size = `${(width + 100) * pixelRatio}x${(height + 100) * pixelRatio}x24`;
  const screen = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', size], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [[display], port] = [await once(screen.stdout, 'data'), await freePort()];
  const { WAYLAND_DISPLAY: _, ...environment } = process.env;
  const settings = writeGtkSettings();
  const driver = spawn('WebKitWebDriver', ['--host=127.0.0.1', `--port=${port}`], {
    env: {
      ...environment,
      DISPLAY: `:${Number(display)}`,
      GDK_SCALE: `${pixelRatio}`,
      LANGUAGE: 'en',
      XDG_CONFIG_HOME: settings,
      // Far quicker than a graphics card that the processor stands in for.
      WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1',
    },
    stdio: 'ignore',
  });
  const request = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  const stop = () => {
    for (const each of [driver, screen]) each.kill();
    rmSync(settings, { recursive: true });
  };

  try {
    await expect(() => request('GET', '/status')).toPass({ timeout: 30_000 });
    const { sessionId } = await request('POST', '/session', { capabilities: {} });
    return {
      send: (path, body) => request(body ? 'POST' : 'GET', `/session/${sessionId}/${path}`, body),
      close: () => request('DELETE', `/session/${sessionId}`).finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}

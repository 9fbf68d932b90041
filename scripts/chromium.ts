import { type Browser, chromium, type LaunchOptions } from '@playwright/test';
import { findProgram, installPackages } from '../app/cli/runtime/system-packages.ts';

/** WebGL with no graphics card, and no calls home. */
const FLAGS = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-quic'];

function findChromium(): LaunchOptions {
  if (process.env.CHROMIUM) return { executablePath: process.env.CHROMIUM };
  if (process.platform !== 'linux') return { channel: 'chrome' };
  if (!findProgram('chromium')) installPackages(['chromium'], 'The web page is tested in Chromium');
  return { executablePath: findProgram('chromium') };
}

export function launchChromium(...flags: string[]): Promise<Browser> {
  return chromium.launch({ ...findChromium(), args: [...FLAGS, ...flags] });
}

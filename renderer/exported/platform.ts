import type { HostPlatform } from '../host/platform.ts';
import { ExportedHost } from './exported-host.ts';
import { game } from './game.ts';

export const platform: HostPlatform = { host: new ExportedHost(game), isDesktop: false, worlds: game.worlds };

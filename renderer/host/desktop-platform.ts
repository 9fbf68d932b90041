import type { Bridge } from '../../app/desktop/bridge.ts';
import type { Platform } from './platform.ts';

export const platform: Platform = { host: (window as unknown as { ricky: Bridge }).ricky, isDesktop: true };

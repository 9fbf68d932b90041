import type { Bridge } from '../../app/host/bridge.ts';
import type { Platform } from './platform.ts';

export const platform: Platform = { host: (window as unknown as { ricky: Bridge }).ricky, isDesktop: true };

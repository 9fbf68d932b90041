import type { Bridge } from '../../app/host/bridge.ts';
import type { HostPlatform } from './platform.ts';

export const platform: HostPlatform = { host: (window as unknown as { ricky: Bridge }).ricky, isDesktop: true };

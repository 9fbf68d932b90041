import { signal } from '@preact/signals';
import { CAMPAIGN_ID, type Pack } from '../../app/game/pack.ts';

/** The levels that the menu plays. */
export const currentPack = signal<Pack>({ id: CAMPAIGN_ID, name: '', files: [] });

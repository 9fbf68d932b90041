import { TICKS_PER_SECOND } from '../game/rules.ts';
import type { Profile } from '../profile/profile.ts';

const SAVED_EVERY_TICKS = 30 * TICKS_PER_SECOND;

/** Adds the ticks of play to the logbook, now and then. */
export class TimePlayed {
  private ticks = 0;

  constructor(private readonly profile: Profile) {}

  tick(): void {
    if (++this.ticks === SAVED_EVERY_TICKS) this.save();
  }

  save(): void {
    const { profile, ticks } = this;
    if (ticks > 0)
      profile.checkpoint({ to: 'logbook', logbook: { playedTicks: profile.read('logbook').playedTicks + ticks } });
    this.ticks = 0;
  }
}

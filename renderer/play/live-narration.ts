import { signal } from '@preact/signals';
import { Narrator, whereaboutsOf } from '../../app/play/reading/narrator.ts';
import { placeOf } from '../../app/play/reading/thing-words.ts';
import { t } from '../../app/text/catalogue.ts';
import type { Pilot } from '../input/pilot.ts';
import { type Hint, markOf } from './live-help.ts';
import type { LivePlay } from './live-play.ts';

/** A screen reader misses what is put into a live region that has only just appeared. */
const OPENING_TICKS = 20;

/** The words of the live region. A screen reader speaks them each time that Ricky comes to rest. */
export class LiveNarration {
  /** The count makes the same words a new message when they are said again. */
  readonly said = signal({ words: '', count: 0 });
  private readonly narrator: Narrator;
  private last = { x: 0, y: 0, hint: null as Hint | null };
  private ticks = 0;

  constructor(
    private readonly play: LivePlay,
    private readonly pilot: Pilot,
  ) {
    this.narrator = new Narrator(play.recorder.game);
  }

  say(...sentences: readonly string[]): void {
    this.said.value = { words: sentences.join(' '), count: this.said.peek().count + 1 };
  }

  /** Once in each tick of the screen. */
  tick(): void {
    const { narrator, pilot, last } = this;
    const { stage, outcome } = this.play.recorder.game;
    const [{ x, y }, hint] = [stage.hero, this.play.help.hint.peek()];
    const isAtRest = outcome !== 'playing' || (x === last.x && y === last.y && !pilot.underWay);
    const mark = hint !== last.hint && markOf(hint);
    this.last = { x, y, hint };

    if (isAtRest && narrator.hasNews) this.say(...narrator.tell(pilot.planner.orders()));
    else if (mark) this.say(t('read.mark', { place: placeOf(mark) }));
    else if (++this.ticks === OPENING_TICKS && this.said.peek().count === 0) {
      this.say(...whereaboutsOf(stage, pilot.planner.orders()));
    }
  }
}

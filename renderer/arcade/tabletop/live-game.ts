import { computed, signal } from '@preact/signals';
import type { GameTypes } from '../../../app/arcade/tabletop/game.ts';
import { Manager } from '../../../app/arcade/tabletop/manager.ts';
import type { GameRecord } from '../../../app/arcade/tabletop/saved-game.ts';
import type { TableEvent } from '../../../app/arcade/tabletop/table.ts';
import { MAX_SEED } from '../../../app/game/seed.ts';
import { keptIn, Slot } from '../../../app/profile/slot.ts';
import { playSound } from '../../audio/sounds.ts';
import { profile } from '../../host/profile.ts';
import { tell } from '../../shell/notices.tsx';
import { Animation } from './animation.ts';
import type { Beat, Kit } from './kit.ts';

export type Panel = 'menu' | 'players' | 'history' | 'files' | 'setup';

export function drawGameSeed(): number {
  return Math.floor(Math.random() * MAX_SEED);
}

/** The window's observer of a manager: it animates each move, saves the game, and tells the screen to redraw. */
export class LiveGame<T extends GameTypes, B extends Beat> {
  readonly animation = new Animation<B>();
  /** The dialog that the game is paused behind. */
  readonly panel = signal<Panel>('menu');
  /** From the last move of a game until the players have been told of its end. */
  readonly isResultNews = signal(false);
  private readonly managed: Manager<T>;
  private readonly slot: Slot<'board-games'>;
  private savedText: string | undefined;
  private readonly changes = signal(0);

  /** How many moves the screen has finished showing. */
  readonly shownCount = computed(() => {
    const { played } = this.manager.history;
    const showing = this.animation.current.value?.number;
    return showing === undefined ? played : Math.max(showing - 1, 0);
  });

  constructor(
    readonly kit: Kit<T, B>,
    record: GameRecord<T>,
  ) {
    this.slot = new Slot(profile, 'board-games', keptIn(profile, 'board-games', kit.game.id));
    this.managed = new Manager(kit.game, record.setup, { think: kit.think, shown: () => this.animation.ended() });
    this.managed.subscribe({ update: (_, events) => this.follow(events) });
    this.begin(record);
  }

  /** A component that reads this is drawn again at each change. */
  get manager(): Manager<T> {
    this.changes.value;
    return this.managed;
  }

  begin(record: GameRecord<T>): void {
    this.managed.pause();
    this.managed.restore(record);
    if (record.moves.length === 0) this.animation.add(0, this.kit.beatsOf(this.managed, 0));
    this.managed.resume();
  }

  open(panel: Panel): void {
    this.panel.value = panel;
    this.managed.pause();
  }

  undo(): void {
    if (!this.managed.canUndo) return;
    playSound('tabletop/undo');
    this.managed.undo();
  }

  redo(): void {
    if (!this.managed.canRedo) return;
    playSound('tabletop/undo', 1.5);
    this.managed.redo();
  }

  hint(): void {
    if (this.managed.status !== 'human') return;
    this.animation.skip();
    this.managed.askForHint();
  }

  private follow(events: readonly TableEvent[]): void {
    const { managed, kit, animation } = this;
    for (const event of events) {
      if (event.type === 'moved') animation.add(event.number, kit.beatsOf(managed, event.number));
      if (event.type === 'jumped') animation.skip();
      if (event.type === 'hinted') playSound('hint');
      if (event.type === 'failed') tell(`The computer could not move. ${event.error}`);
      this.isResultNews.value = event.type === 'moved' && managed.result !== undefined;
    }
    if (managed.status !== 'paused') this.panel.value = 'menu';
    this.changes.value++;

    const text = managed.toText();
    if (text !== this.savedText) void this.slot.save({ owner: kit.game.id, text, isUnsent: false });
    this.savedText = text;
  }
}

import { computed, signal } from '@preact/signals';
import { isLetterDue } from '../../../app/arcade/tabletop/correspondence.ts';
import type { GameTypes } from '../../../app/arcade/tabletop/game.ts';
import { Manager } from '../../../app/arcade/tabletop/manager.ts';
import type { GameRecord } from '../../../app/arcade/tabletop/saved-game.ts';
import type { TableEvent } from '../../../app/arcade/tabletop/table.ts';
import { MAX_SEED } from '../../../app/game/seed.ts';
import { notePlayed } from '../../../app/play/recent.ts';
import { type Kept, Slot } from '../../../app/profile/slot.ts';
import { explainFileError } from '../../../app/storage/file-errors.ts';
import { t } from '../../../app/text/catalogue.ts';
import { playSound } from '../../audio/sounds.ts';
import { profile } from '../../host/profile.ts';
import { tell } from '../../shell/notices.tsx';
import { Animation } from './animation.ts';
import { type Carrier, handOver } from './game-texts.ts';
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
  /** True from the last move of a game until the players have been shown its result. */
  readonly isResultNews = signal(false);
  private readonly managed: Manager<T>;
  private readonly slot: Slot<'board-games'>;
  private saved: { readonly text: string; readonly isUnsent: boolean } | undefined;
  /** The last letter that was copied or saved to be sent by mail. */
  private sentLetter: string | undefined;
  private readonly changes = signal(0);

  /** How many moves the screen has finished showing. */
  readonly shownCount = computed(() => {
    const { played } = this.manager.history;
    const showing = this.animation.current.value?.number;
    return showing === undefined ? played : Math.max(showing - 1, 0);
  });

  /** `isUnsent` is false for a game whose last move is known to have been sent. */
  constructor(
    readonly kit: Kit<T, B>,
    record: GameRecord<T>,
    replaces: readonly Kept<'board-games'>[],
    isUnsent = true,
  ) {
    this.slot = new Slot(profile, 'board-games', replaces);
    this.managed = new Manager(kit.game, record.setup, { think: kit.think, shown: () => this.animation.ended() });
    this.managed.restore(record);
    if (!isUnsent) this.sentLetter = this.managed.toLetter();
    this.managed.subscribe({ update: (_, events) => this.follow(events) });
    this.start();
  }

  /** A component that reads this is drawn again at each change. */
  get manager(): Manager<T> {
    this.changes.value;
    return this.managed;
  }

  get isUnsent(): boolean {
    return isLetterDue(this.kit.game, this.managed.record) && this.managed.toLetter() !== this.sentLetter;
  }

  begin(record: GameRecord<T>): void {
    this.managed.pause();
    this.managed.restore(record);
    this.start();
  }

  async send(to: Carrier): Promise<void> {
    const letter = this.managed.toLetter();
    if (!letter || !(await handOver(to, this.kit.game.id, letter))) return;
    this.sentLetter = letter;
    this.save();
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

  private start(): void {
    if (this.managed.history.moves.length === 0) this.animation.add(0, this.kit.beatsOf(this.managed, 0));
    this.managed.resume();
  }

  private follow(events: readonly TableEvent[]): void {
    const { managed, kit, animation } = this;
    for (const event of events) {
      if (event.type === 'moved') animation.add(event.number, kit.beatsOf(managed, event.number));
      if (event.type === 'jumped') animation.skip();
      if (event.type === 'hinted') playSound('hint');
      if (event.type === 'failed') tell(t('tabletop.computer-failed', { error: explainFileError(event.error) }));
      this.isResultNews.value = event.type === 'moved' && managed.result !== undefined;
    }
    if (managed.status !== 'paused') this.panel.value = 'menu';
    this.changes.value++;
    this.save();
  }

  private save(): void {
    const now = { text: this.managed.toText(), isUnsent: this.isUnsent };
    if (now.text === this.saved?.text && now.isUnsent === this.saved.isUnsent) return;
    this.saved = now;
    notePlayed(profile, { kind: 'board-game', game: this.kit.game.id, isOver: this.managed.result !== undefined });
    void this.slot.save({ owner: this.kit.game.id, ...now });
  }
}

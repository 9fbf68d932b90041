import { TICKS_PER_SECOND } from '../game/rules.ts';
import type { Profile } from '../profile/profile.ts';
import type { History } from './history.ts';

/** A tip that he does not act on goes once it has been up for this long and he has moved on. */
const READ_TICKS = 8 * TICKS_PER_SECOND;
const STUCK_TICKS = 120 * TICKS_PER_SECOND;

interface Situation {
  readonly history: History;
  /** In this visit to the puzzle. */
  readonly undos: number;
  readonly shownTicks: number;
}

/** When each control is first needed, the most urgent first. A tip's id is stored in profiles. */
const TIPS = {
  'let-go': ({ history }) => ['hanging', 'swinging'].includes(history.recorder.game.stage.hero.stance),
  move: ({ history }) => !history.recorder.game.stage.hero.hasKey && history.nextUndo !== 'decision',
  redo: ({ history }) => history.nextRedo !== undefined,
  undo: ({ history }) => history.nextUndo === 'decision',
  restart: ({ history, undos }) => undos >= 4 && history.nextUndo === 'decision',
  hint: ({ undos, shownTicks }) => undos >= 12 || shownTicks >= STUCK_TICKS,
  point: ({ history }) => history.recorder.game.stage.mechanisms.length > 0,
} satisfies Record<string, (situation: Situation) => boolean>;

export type Tip = keyof typeof TIPS;

/** Teaches each control of a puzzle once, at the moment when he first needs it. */
export class Tutor {
  private undos = 0;
  private shownTicks = 0;
  private shown: { readonly tip: Tip; readonly revision: number; ticks: number } | undefined;

  constructor(
    private readonly profile: Profile,
    private readonly history: History,
  ) {}

  get tip(): Tip | undefined {
    const { history, undos, shownTicks } = this;
    const { taught } = this.profile.read('logbook');
    return (Object.keys(TIPS) as Tip[]).find(
      (tip) => !taught.includes(tip) && TIPS[tip]({ history, undos, shownTicks }),
    );
  }

  /** Call it once in each tick of the screen, whether or not the rules ran one. */
  tick(): void {
    const { tip, shown, history } = this;
    this.shownTicks++;
    if (shown?.tip === 'let-go' && history.recorder.game.stage.hero.stance === 'falling') this.noteUsed('let-go');
    if (shown?.tip === 'move' && history.nextUndo === 'decision') this.noteUsed('move');
    if (!tip || tip !== shown?.tip) this.shown = tip && { tip, revision: history.revision, ticks: 0 };
    else if (++shown.ticks >= READ_TICKS && history.revision !== shown.revision) this.teach(tip);
  }

  /** Somebody who uses a control needs no tip on it. */
  noteUsed(tip: Tip): void {
    if (tip === 'undo') this.undos++;
    this.teach(tip);
  }

  private teach(tip: Tip): void {
    const { profile } = this;
    if (!profile.read('logbook').taught.includes(tip))
      profile.checkpoint({ to: 'logbook', logbook: { taught: [tip] } });
  }
}

import { signal } from '@preact/signals';
import type { GameEvent } from '../../app/game/events.ts';
import { isChange } from '../../app/game/events.ts';
import { cycleFrame } from '../../app/game/frames.ts';
import type { Point } from '../../app/game/geometry.ts';
import type { IdeaId } from '../../app/game/ideas/table.ts';
import type { Cell } from '../../app/game/level.ts';
import type { Recorder } from '../../app/game/replay/recorder.ts';
import { RouteGuide, type Wait } from '../../app/picture/route-guide.ts';
import { cornerOf, inCell } from '../../app/picture/sprite.ts';
import type { Advice, adviceFor, Loss, Way } from '../../app/play/advice.ts';
import type { HintStep } from '../../app/play/hint-step.ts';
import { gemsOn, isWon } from '../../app/play/records.ts';
import type { SceneSprite } from '../assets/scene.ts';
import { playSound } from '../audio/sounds.ts';
import { GHOST_OPACITY, type GuiController } from '../board/gui-controller.ts';
import { inOutfit } from '../board/outfit.ts';
import { profile } from '../host/profile.ts';
import { askSolver } from '../workers/solver.ts';
import { robotGhostIn } from './forecast-marks.ts';
import { arrowFrom } from './pointer-marks.ts';

/** `words` is the author's hint; `nudge` points toward an idea; `next` marks the thing to change; `route` leads him all the way. */
export type Hint =
  | { readonly kind: 'words' | 'thinking' | 'failed' | 'unknown' }
  | { readonly kind: 'nudge'; readonly idea: IdeaId }
  | (Omit<Way, 'kind'> & { readonly kind: 'next' })
  | { readonly kind: 'route'; readonly guide: RouteGuide }
  | Loss;

/** The solver's help costs a run its score, or a try its medal. */
export interface HelpTerms {
  /** Asks whether the player accepts that cost. */
  ask(): Promise<boolean>;
  /** Called only once help has really been given. */
  charge(): void;
}

type Question = Parameters<typeof adviceFor>;

const LATER_OPACITY = 0.4;

/** Hints, a step at a time. */
export class LiveHelp {
  readonly hint = signal<Hint | null>(null);
  readonly wait = signal<Wait | undefined>(undefined);
  /** The number of the leg whose author's hint he has read. */
  readonly readOn = signal<number | undefined>(undefined);
  /** The nudges that he has had, each as its leg's number and its idea. */
  private readonly nudges = new Set<string>();
  private thinking: AbortController | undefined;

  constructor(
    private readonly recorder: Recorder,
    private readonly gui: GuiController,
  ) {}

  /** Whether the next step is the author's, which costs nothing. */
  get isNextFree(): boolean {
    return this.recorder.leg.level.hint !== '' && this.readOn.value !== this.recorder.game.levelIndex;
  }

  showWords(): void {
    this.readOn.value = this.recorder.game.levelIndex;
    this.show({ kind: 'words' });
    playSound('hint');
  }

  async askSolver(terms: HelpTerms): Promise<void> {
    const { leg, game } = this.recorder;
    const shown = this.hint.value?.kind;
    this.show({ kind: 'thinking' });
    this.thinking = new AbortController();
    const stop = this.thinking.signal;
    // Whoever comes back to a level that he has won is after its gems.
    const isForGems = isWon(profile, leg.level) && gemsOn(profile, leg.level) < game.stage.gems.length;
    const question: Question = [leg, game.snapshot(), isForGems ? 'gems' : 'win'];
    const think = async (): Promise<Hint> => {
      const idea = shown === 'nudge' || shown === 'next' ? null : await this.newIdea(question, stop);
      return idea
        ? { kind: 'nudge', idea }
        : this.hintOf(await askSolver('adviceFor', question, stop), shown === 'next');
    };
    const hint = await think().catch((): Hint => ({ kind: 'failed' }));

    if (hint.kind !== 'failed' && hint.kind !== 'unknown') terms.charge();
    this.show(hint);
    playSound(['nudge', 'next', 'route'].includes(hint.kind) ? 'hint' : 'stuck');
  }

  /** Call it when play resumes. Only a hint that marks the board stays up. */
  goOn(): void {
    if (!['next', 'route'].includes(this.hint.value?.kind ?? '')) this.show(null);
  }

  /** After each tick. */
  follow(events: readonly GameEvent[]): void {
    const [hint, { outcome, stage }] = [this.hint.peek(), this.recorder.game];
    if (!hint) return;
    const isSpent = hint.kind === 'route' ? !hint.guide.follow(stage.hero) : isDone(hint, stage.hero.cell, events);
    this.show(isSpent || outcome !== 'playing' ? null : hint);
  }

  show(hint: Hint | null): void {
    this.thinking?.abort();
    this.hint.value = hint;
    this.wait.value = hint?.kind === 'route' ? hint.guide.wait : undefined;
    this.gui.marks = marksFor(hint, this.recorder.game.stage.hero);
  }

  /** The next idea that he needs, unless he has had its nudge already. */
  private async newIdea(question: Question, stop: AbortSignal): Promise<IdeaId | null> {
    const { leg, game } = this.recorder;
    const idea = leg.level.rules ? await askSolver('nextIdeaFor', question, stop) : null;
    const name = `${game.levelIndex} ${idea}`;
    if (this.nudges.has(name)) return null;
    this.nudges.add(name);
    return idea;
  }

  private hintOf(advice: Advice, hasSeenNext: boolean): Hint {
    if (advice.kind !== 'way') return advice;
    // Under the first rules a level asks only when to go, which just the route can tell.
    if (advice.next && !hasSeenNext && this.recorder.leg.level.rules) return { ...advice, kind: 'next' };
    return { kind: 'route', guide: new RouteGuide(advice.trail, this.recorder.game.stage.hasMovingEnemies) };
  }
}

/** The cell that a hint marks, if it marks just one. */
export function markOf(hint: Hint | null): Cell | undefined {
  if (hint?.kind === 'loss') return hint.cell;
  return hint?.kind === 'next' ? hint.next?.cell : undefined;
}

/** A step is done once he has changed or taken anything, or has come to a mark that is not meant for the robot. */
function isDone(hint: Hint, { column, row }: Cell, events: readonly GameEvent[]): boolean {
  const mark = hint.kind === 'next' && !hint.next?.leadsRobot ? hint.next?.cell : undefined;
  const hasActed = events.some((event) => isChange(event) || event.type.endsWith('-taken'));
  return hasActed || (mark?.column === column && mark.row === row);
}

function marksFor(hint: Hint | null, hero: Point): GuiController['marks'] {
  if (hint?.kind === 'next') return hint.next && target(hint.next.cell, standIn(hint.next, hero));
  if (hint?.kind === 'loss') return target(hint.cell);
  if (hint?.kind !== 'route') return undefined;
  const { wait, dots } = hint.guide;
  const sprites: SceneSprite[] = [
    ...dots[1].map((dot) => ({ ...dot, opacity: LATER_OPACITY })),
    ...dots[0],
    // A ghost shows exactly where to wait, since a pixel or two may matter.
    ...(wait ? [{ picture: inOutfit('ricky/idle-1'), x: wait.x, y: wait.y, opacity: GHOST_OPACITY }] : []),
  ];
  return () => sprites;
}

/** Ricky's ghost shows the side to come from, and an arrow the way to go. The robot has a ghost where it is to be led. */
function standIn({ cell, from, way, leadsRobot }: HintStep, hero: Point): SceneSprite[] {
  if (!way) return [];
  return [
    ...(leadsRobot ? robotGhostIn(cell, hero, cornerOf(from)) : []),
    { ...inCell(from, inOutfit('ricky/idle-1')), mirrored: way === 'left', opacity: GHOST_OPACITY },
    arrowFrom(from, way, false),
  ];
}

function target(cell: Cell, others: readonly SceneSprite[] = []): GuiController['marks'] {
  return (shownTicks) => [inCell(cell, `marks/target-${cycleFrame(shownTicks, 20, 2)}`), ...others];
}

import type { GameController } from '../game/control/game-controller.ts';
import type { GameEvent } from '../game/events.ts';
import { commandsOf, makeMoves, movesBetween, parseMoves, totalTicks } from '../game/formats/moves.ts';
import type { Level } from '../game/level.ts';
import { gameFor } from '../game/replay/replay.ts';
import { TICKS_PER_SECOND } from '../game/rules.ts';
import type { SavedAttempt } from '../profile/documents.ts';
import { type Bookmark, Tracer } from './decisions.ts';
import type { Played } from './retrace.ts';

/** A moment is safe if he could stand still for this long. It is longer than a flame stays out. */
const SAFE_TICKS = 1.5 * TICKS_PER_SECOND;
/** A safe moment is looked for this far back from a death. */
const LOOK_BACK_TICKS = 10 * TICKS_PER_SECOND;
/** While he stands still, only moments this far apart are tried. */
const TRIED_EVERY_TICKS = 6;

/** The play from one start or restart, as far as he took it. It never changes. */
export class Attempt {
  private cachedSave: SavedAttempt | undefined;

  /** Without `cachedEnd`, the moves are played again when it is first needed. */
  constructor(
    readonly played: Played,
    private readonly tracer: Tracer,
    private cachedEnd?: Bookmark,
  ) {}

  /** Moves that cannot be read give an attempt that has only its start. */
  static restore(level: Level, { seed, moves, switches }: SavedAttempt, tracer: Tracer): Attempt {
    const parsed = parseMoves(moves);
    return new Attempt({ level, seed, switches, moves: 'moves' in parsed ? parsed.moves : [] }, tracer);
  }

  get end(): Bookmark {
    if (this.cachedEnd) return this.cachedEnd;
    let end = Tracer.start(this.newGame().snapshot());
    for (const moment of this.momentsAfter(end, totalTicks(this.played.moves))) {
      if (moment.snapshot.outcome !== 'playing') break;
      end = moment;
    }
    this.cachedEnd = end;
    return end;
  }

  get saved(): SavedAttempt {
    const { seed, moves, switches = [] } = this.played;
    this.cachedSave ??= { seed, moves: makeMoves(moves), switches };
    return this.cachedSave;
  }

  momentAt(ticks: number): Bookmark {
    let moment = this.end;
    while (moment.snapshot.ticks > ticks && moment.trace.keyframe) moment = moment.trace.keyframe;
    return [...this.momentsAfter(moment, ticks)].at(-1) ?? moment;
  }

  /** The same attempt or, if it ends in a death or at the door, as much of it as leaves him safe. */
  whileSafe(): Attempt {
    if (this.end.snapshot.outcome === 'playing') return this;
    const end = this.lastSafeMoment();
    const moves = movesBetween(this.played.moves, 0, end.snapshot.ticks);
    return new Attempt({ ...this.played, moves }, this.tracer, end);
  }

  private lastSafeMoment(): Bookmark {
    const game = this.newGame();
    const isSafe = ({ snapshot }: Bookmark): boolean => {
      game.restore(snapshot);
      for (let tick = 0; tick < SAFE_TICKS && game.outcome === 'playing'; tick++) game.step('none');
      return game.outcome === 'playing';
    };
    const endTicks = this.end.snapshot.ticks;
    const earliest = this.momentAt(Math.max(endTicks - LOOK_BACK_TICKS, 0));
    let triedTicks = Number.POSITIVE_INFINITY;
    for (const moment of [earliest, ...this.momentsAfter(earliest, endTicks)].reverse()) {
      if (moment.trace.isOnTheWay || moment.snapshot.ticks > triedTicks - TRIED_EVERY_TICKS) continue;
      if (isSafe(moment)) return moment;
      triedTicks = moment.snapshot.ticks;
    }
    // He was never safe for long, so he gets as much time as there is.
    const { isOnTheWay, origin, undoTo } = earliest.trace;
    return (isOnTheWay && (origin ?? undoTo)) || earliest;
  }

  private *momentsAfter(from: Bookmark, lastTicks: number): Generator<Bookmark> {
    if (from.snapshot.ticks >= lastTicks) return;
    const game = this.newGame();
    let [moment, events]: [Bookmark, readonly GameEvent[]] = [from, []];
    game.restore(from.snapshot);
    game.subscribe({ update: (_, happened) => (events = happened) });
    for (const command of commandsOf(movesBetween(this.played.moves, from.snapshot.ticks, lastTicks))) {
      game.step(command);
      moment = this.tracer.next(moment, game, events);
      yield moment;
    }
  }

  private newGame(): GameController {
    return gameFor({ lives: 1, legs: [{ ...this.played, number: 1 }] });
  }
}

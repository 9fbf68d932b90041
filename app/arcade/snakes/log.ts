import { type TextId, t } from '../../text/catalogue.ts';
import type { Seat } from '../tabletop/game.ts';
import { DIE_FACES, numbersFrom } from './layout.ts';
import { landingOf, type Position } from './position.ts';
import { DOUBLED_ROLLS } from './squares.ts';
import type { Happening } from './turn.ts';

const HAPPENINGS: Readonly<Record<Exclude<Happening['type'], 'roll'>, TextId>> = {
  walk: 'log.walk',
  snake: 'log.snake',
  ladder: 'log.ladder',
  scatter: 'log.scatter',
  'speed-up': 'log.speed-up',
  reshuffle: 'log.reshuffle',
  stay: 'log.stay',
  again: 'log.again',
  win: 'log.win',
};

/** What happened, as the rest of a sentence that begins with the player's name. */
export function describeHappening(happening: Happening): string {
  if (happening.type === 'roll') {
    const { die, isDoubled } = happening;
    return isDoubled ? t('log.doubled-roll', { die, steps: 2 * die }) : t('log.roll', { die });
  }
  if (happening.type === 'stay') return t(HAPPENINGS.stay, { needed: happening.needed });
  const squares = 'to' in happening && { from: happening.from, to: happening.to };
  return t(HAPPENINGS[happening.type], { rolls: DOUBLED_ROLLS, ...squares });
}

export interface LogEntry {
  readonly seat: number;
  readonly text: string;
}

/** A turn's happenings, with those of one player that follow each other joined in a sentence. */
export function logOf(happenings: readonly Happening[]): LogEntry[] {
  const entries: LogEntry[] = [];
  for (const happening of happenings) {
    const { seat } = happening;
    const begun = entries.at(-1)?.seat === seat && happening.type !== 'scatter' ? entries.pop() : undefined;
    entries.push({ seat, text: `${begun ? `${begun.text}, ` : ''}${describeHappening(happening)}` });
  }
  return entries;
}

/** What led to a position: a turn, or at the start the opening rolls. */
export function entriesAt({ happenings, opening, order }: Position): LogEntry[] {
  if (happenings.length > 0) return logOf(happenings);
  return order.map((seat) => {
    const [first = 0, ...others] = opening[seat] ?? [];
    const again = others.map((die) => t('log.opening-again', { die }));
    return { seat, text: [t('log.opening', { die: first }), ...again].join(', ') };
  });
}

/** The hint. There is nothing to choose, so it tells what to hope for, and does not give the next roll away. */
export function describeProspects(position: Position): string {
  const { layout } = position;
  const prospects = numbersFrom(1, DIE_FACES).flatMap((die) => {
    const landing = landingOf(position, die);
    if (landing === undefined) return [];
    const prize = landing === layout.last ? 'win' : layout.at(landing)?.kind;
    return prize ? t('log.prospect', { prize, die }) : [];
  });
  return prospects.join(', ') || t('log.no-prospects');
}

export function sentence(seats: readonly Seat[], { seat, text }: LogEntry): string {
  return `${seats[seat]?.name} ${text}.`;
}

import type { VNode } from 'preact';
import type { Game, GameTypes, Setup } from '../../../app/arcade/tabletop/game.ts';
import type { PlayerServices } from '../../../app/arcade/tabletop/players.ts';
import type { Table } from '../../../app/arcade/tabletop/table.ts';
import type { World } from '../../../app/game/worlds.ts';
import type { TextId } from '../../../app/text/catalogue.ts';
import type { Rules } from '../../shell/rules-page.tsx';
import type { LiveGame } from './live-game.ts';

/** One step in showing a move. A game adds whatever it needs to draw it. */
export interface Beat {
  readonly ticks: number;
  readonly sound?: string;
  /** Above 1, the sound is higher. */
  readonly rate?: number;
}

/** Words that go after a player's name. */
interface SeatText {
  readonly seat: number;
  readonly text: string;
}

export interface SetupProps<T extends GameTypes> {
  /** The last game's setup, which the dialog starts from. */
  readonly previous: Setup<T> | undefined;
  /** The text of a file of settings that the player has opened, to start from instead. */
  readonly offered?: string;
  /** The player is asked before an unfinished game is replaced. `onAgreed` runs only if he agrees. */
  readonly onStart: (setup: Setup<T>, onAgreed?: () => Promise<void>) => void;
  readonly onCancel: () => void;
}

/** What a board game brings to the window. Its id names its tune, and its folders in gfx/ and sounds/. */
export interface Kit<T extends GameTypes, B extends Beat> {
  readonly game: Game<T>;
  readonly title: TextId;
  readonly historyTitle: TextId;
  /** The world whose landscape shows behind its menu. */
  readonly world: World;
  readonly rules: Rules;
  readonly think: PlayerServices<T>['think'];
  /** These two take the number of a move in the history, or 0 for what comes before the first. */
  beatsOf(table: Table<T>, number: number): B[];
  entriesOf(table: Table<T>, number: number): readonly SeatText[];
  pictureOf(seat: number): string;
  /** How each player finished, in the order to list them. */
  summaryOf(table: Table<T>): readonly SeatText[];
  SetupDialog(props: SetupProps<T>): VNode | null;
  PlayScreen(props: { readonly live: LiveGame<T, B> }): VNode;
}

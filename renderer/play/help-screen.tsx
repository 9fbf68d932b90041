import type { VNode } from 'preact';
import { EFFECTS } from '../../app/game/effects.ts';
import { Picture } from '../assets/picture.tsx';
import { EFFECT_NAMES } from '../board/hud.tsx';
import { Page } from '../shell/page.tsx';
import { ControlsList } from './controls-list.tsx';

const CAST = [
  ['ricky/idle-1', 'Ricky cannot jump. He walks, climbs and falls, and no fall hurts unless it is off the bottom.'],
  ['key', 'Find the key. A lost life puts it back.'],
  ['door-open', 'Then reach the door. The sooner, the bigger the bonus.'],
  ['spikes', 'Spikes never move. Find a way round.'],
  ['walker-1', 'Walkers pace to and fro. Let them pass under a ladder.'],
  ['shooter', 'Cannons fire every two seconds, through anything.'],
  ['barrel-1', 'Barrels fall where the warning sign shows.'],
  ['pickup-1', 'A mystery box holds one of six things:'],
] as const;

export function HelpScreen(): VNode {
  return (
    <Page title="How to play" levelNumber={11} class="help">
      {CAST.map(([picture, text]) => (
        <p class="cast">
          <Picture name={picture} />
          {text}
        </p>
      ))}
      <ul class="effects">
        {EFFECTS.map((effect) => (
          <li>
            <Picture name={`effects/${effect}`} /> {EFFECT_NAMES[effect]}
          </li>
        ))}
      </ul>
      <div class="columns">
        <section>
          <h2>Adventure</h2>
          <ControlsList />
        </section>
        <section>
          <h2>Practice</h2>
          <ControlsList canRewind />
        </section>
      </div>
    </Page>
  );
}

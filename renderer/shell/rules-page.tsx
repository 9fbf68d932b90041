import type { VNode } from 'preact';
import type { World } from '../../app/game/worlds.ts';
import { Picture } from '../assets/picture.tsx';
import { Page } from './page.tsx';

export type Rules = readonly (readonly [picture: string, text: string])[];

/** How to play an arcade game. */
export function RulesPage({ rules, world }: { rules: Rules; world?: World }): VNode {
  return (
    <Page title="How to play" world={world} class="rules">
      {rules.map(([picture, text]) => (
        <p>
          <Picture name={picture} />
          {text}
        </p>
      ))}
    </Page>
  );
}

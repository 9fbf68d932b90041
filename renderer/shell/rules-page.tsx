import type { VNode } from 'preact';
import { Picture } from '../assets/picture.tsx';
import { Page } from './page.tsx';

export type Rules = readonly (readonly [picture: string, text: string])[];

/** How to play an arcade game. */
export function RulesPage({ rules, levelNumber }: { rules: Rules; levelNumber?: number }): VNode {
  return (
    <Page title="How to play" levelNumber={levelNumber} class="rules">
      {rules.map(([picture, text]) => (
        <p>
          <Picture name={picture} />
          {text}
        </p>
      ))}
    </Page>
  );
}

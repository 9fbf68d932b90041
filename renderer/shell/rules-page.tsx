import type { VNode } from 'preact';
import type { World } from '../../app/game/worlds.ts';
import { type TextId, t } from '../../app/text/catalogue.ts';
import { Picture } from '../assets/picture.tsx';
import { Page } from './page.tsx';

export type Rules = readonly (readonly [picture: string, text: TextId])[];

/** How to play an arcade game. */
export function RulesPage({ rules, world }: { rules: Rules; world?: World }): VNode {
  return (
    <Page title={t('title.help')} world={world} class="rules">
      {rules.map(([picture, text]) => (
        <p>
          <Picture name={picture} />
          {t(text)}
        </p>
      ))}
    </Page>
  );
}

import type { VNode } from 'preact';
import { EFFECTS } from '../../app/game/effects.ts';
import { ELEMENTS, KINDS } from '../../app/game/elements/table.ts';
import { pictureOfKind } from '../../app/picture/still.ts';
import { t } from '../../app/text/catalogue.ts';
import { Picture } from '../assets/picture.tsx';
import { Page } from '../shell/page.tsx';
import { ControlsList } from './controls-list.tsx';

/** The mystery box comes last, above the list of what it holds. */
const CAST = KINDS.toSorted((a, b) => Number(a === ELEMENTS.pickup) - Number(b === ELEMENTS.pickup));

export function HelpScreen(): VNode {
  return (
    <Page title={t('title.help')} world="mine" class="help">
      {CAST.map(
        (kind) =>
          kind.help && (
            <p class="cast">
              <Picture name={pictureOfKind(kind, 'mine') ?? ''} />
              {t(kind.help)}
            </p>
          ),
      )}
      <ul class="effects">
        {EFFECTS.map((effect) => (
          <li>
            <Picture name={`effects/${effect}`} /> {t(`effect.${effect}`)}
          </li>
        ))}
      </ul>
      <div class="columns">
        <section>
          <h2>{t('title.adventure')}</h2>
          <ControlsList />
        </section>
        <section>
          <h2>{t('title.practice')}</h2>
          <ControlsList canRewind />
        </section>
      </div>
    </Page>
  );
}

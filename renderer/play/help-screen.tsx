import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { EFFECTS } from '../../app/game/effects.ts';
import { ELEMENTS, kindsUnder } from '../../app/game/elements/table.ts';
import type { Level } from '../../app/game/level.ts';
import { pictureOfKind } from '../../app/picture/still.ts';
import { LESSONS, ROBOT_LESSONS } from '../../app/play/lessons.ts';
import { t } from '../../app/text/catalogue.ts';
import { Picture } from '../assets/picture.tsx';
import { inThisGame, isExported } from '../host/host.ts';
import { Choice } from '../shell/choice.tsx';
import { Page } from '../shell/page.tsx';
import { ControlsList } from './controls-list.tsx';
import { HelpScenes } from './help-scenes.tsx';

/** The mystery box comes last, above the list of what it holds. */
const CAST = kindsUnder(1).toSorted((a, b) => Number(a === ELEMENTS.pickup) - Number(b === ELEMENTS.pickup));

const PAGES = {
  basics: Basics,
  puzzles: () => <HelpScenes lessons={LESSONS} />,
  robot: () => <HelpScenes lessons={ROBOT_LESSONS} />,
  keys: Keys,
};
type PageName = keyof typeof PAGES;

/** The page that teaches what is new in a level's rules. */
export function helpPageFor({ rules }: Level): PageName {
  if (!rules) return 'basics';
  return rules === 2 ? 'puzzles' : 'robot';
}

export function HelpScreen({ opensAt = 'basics' }: { opensAt?: PageName }): VNode {
  const page = useSignal(opensAt);
  const Shown = PAGES[page.value];
  const options = [
    ['basics', t('help.page-basics')],
    ['puzzles', t('help.page-puzzles')],
    ['robot', t('help.page-robot')],
    ['keys', t('help.page-keys')],
  ] as const;
  return (
    <Page title={t('title.help')} world="mine" class="help">
      <Choice
        label={t('help.page')}
        options={options}
        value={page.value}
        onChange={(chosen) => (page.value = chosen)}
      />
      <Shown />
    </Page>
  );
}

function Basics(): VNode {
  return (
    <>
      {CAST.map(
        (kind) =>
          kind.help && (
            <p class="cast">
              <Picture name={pictureOfKind(kind, inThisGame('mine')) ?? ''} />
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
    </>
  );
}

function Keys(): VNode {
  return (
    <>
      <div class="columns">
        <section>
          <h2>{t('help.from-map')}</h2>
          <ControlsList mode="puzzle" />
        </section>
        {!isExported && (
          <section>
            <h2>{t('help.with-lives')}</h2>
            <ControlsList mode="three-lives" />
          </section>
        )}
      </div>
      <p>{t('help.clicks')}</p>
      <h2>{t('help.hints')}</h2>
      <p>{t('help.hint-steps')}</p>
      <h2>{t('help.marks')}</h2>
      <p>{t('help.helped-wins')}</p>
    </>
  );
}

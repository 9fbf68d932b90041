import type { ComponentChildren, VNode } from 'preact';
import type { GameTypes } from '../../../app/arcade/tabletop/game.ts';
import { t } from '../../../app/text/catalogue.ts';
import type { MenuItem } from '../../shell/menu.tsx';
import { isolated } from '../../text/format.ts';
import { type Carrier, fetchText, tellProblem } from './game-texts.ts';
import type { Beat } from './kit.ts';
import type { LiveGame } from './live-game.ts';
import { verdictOf } from './result-dialog.tsx';

type Line = readonly [text: ComponentChildren, ...buttons: MenuItem[]];

function lineOf<T extends GameTypes, B extends Beat>(live: LiveGame<T, B>, prompt: ComponentChildren): Line {
  const { manager } = live;
  const name = isolated(manager.mover.name);
  const send = (to: Carrier) => (): void => void live.send(to);
  const sending = [
    { label: t('tabletop.copy-letter'), run: send('clipboard') },
    { label: t('tabletop.save-letter'), run: send('file') },
  ];
  const receive = (from: Carrier) => async (): Promise<void> => {
    const text = await fetchText(from);
    const problem = text === undefined ? undefined : manager.takeReply(text);
    if (problem) tellProblem('reply.refused', problem);
  };

  if (manager.status === 'replaying') {
    const { played } = manager.record;
    return [
      t('tabletop.replaying', { number: manager.history.played, count: played }),
      { label: t('tabletop.stop'), run: () => manager.goTo(played) },
    ];
  }
  if (live.animation.current.value) return [prompt];
  switch (manager.status) {
    case 'computer':
      return [t('tabletop.thinking', { name })];
    case 'correspondent':
      return [
        t('tabletop.send-to', { name }),
        ...sending,
        { label: t('reply.paste'), run: receive('clipboard') },
        { label: t('reply.open'), run: receive('file') },
      ];
    case 'reviewing':
      return [
        t('tabletop.after-move', { number: manager.history.played }),
        { label: t('tabletop.latest'), run: () => manager.goTo(manager.history.moves.length) },
        { label: t('tabletop.play-on'), run: () => manager.playOn() },
      ];
    case 'over':
      return [
        verdictOf(manager),
        ...(manager.toLetter() ? sending : []),
        { label: t('tabletop.new-game'), run: () => live.open('setup') },
      ];
    default:
      return [prompt];
  }
}

/** What is going on, and the buttons that go with it. `prompt` is the game's own words, for a human's turn or a move. */
export function StatusLine<T extends GameTypes, B extends Beat>(props: {
  live: LiveGame<T, B>;
  prompt: ComponentChildren;
}): VNode {
  const [text, ...buttons] = lineOf(props.live, props.prompt);
  return (
    <div class="status-line large-print">
      <p role="status">{text}</p>
      {buttons.map(({ label, run }) => (
        <button key={label} type="button" class="key" onClick={run}>
          {label}
        </button>
      ))}
    </div>
  );
}

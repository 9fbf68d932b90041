import type { ComponentChildren, VNode } from 'preact';
import type { GameTypes } from '../../../app/arcade/tabletop/game.ts';
import type { MenuItem } from '../../shell/menu.tsx';
import { type Carrier, fetchText, handOver, tellProblem } from './game-texts.ts';
import type { Beat } from './kit.ts';
import type { LiveGame } from './live-game.ts';
import { isolated, verdictOf } from './result-dialog.tsx';

type Line = readonly [text: ComponentChildren, ...buttons: MenuItem[]];

function lineOf<T extends GameTypes, B extends Beat>(live: LiveGame<T, B>, prompt: ComponentChildren): Line {
  const { manager, kit } = live;
  const name = isolated(manager.mover.name);
  const send = (to: Carrier) => (): void => void handOver(to, kit.game.id, manager.toLetter() ?? '');
  const sending = [
    { label: 'Copy game', run: send('clipboard') },
    { label: 'Save game', run: send('file') },
  ];
  const receive = (from: Carrier) => async (): Promise<void> => {
    const text = await fetchText(from);
    const problem = text === undefined ? undefined : manager.takeReply(text);
    if (problem) tellProblem('That reply cannot be taken. Your game is as it was.', problem);
  };

  if (manager.status === 'replaying') {
    const { played } = manager.record;
    return [`Replay: move ${manager.history.played} of ${played}`, { label: 'Stop', run: () => manager.goTo(played) }];
  }
  if (live.animation.current.value) return [prompt];
  switch (manager.status) {
    case 'computer':
      return [`${name} is thinking…`];
    case 'correspondent':
      return [
        `Send it to ${name}`,
        ...sending,
        { label: 'Paste reply', run: receive('clipboard') },
        { label: 'Open reply', run: receive('file') },
      ];
    case 'reviewing':
      return [
        `After move ${manager.history.played}`,
        { label: 'Latest move', run: () => manager.goTo(manager.history.moves.length) },
        { label: 'Play on from here', run: () => manager.playOn() },
      ];
    case 'over':
      return [
        verdictOf(manager),
        ...(manager.toLetter() ? sending : []),
        { label: 'New game', run: () => live.open('setup') },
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
    <div class="status-line">
      <p role="status">{text}</p>
      {buttons.map(({ label, run }) => (
        <button key={label} type="button" class="key" onClick={run}>
          {label}
        </button>
      ))}
    </div>
  );
}

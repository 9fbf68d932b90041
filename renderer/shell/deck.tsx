import type { VNode } from 'preact';
import type { Direction } from '../../app/game/command.ts';
import { type TextId, t } from '../../app/text/catalogue.ts';
import { Picture } from '../assets/picture.tsx';
import { stored } from '../host/profile.ts';
import { type Action, DIRECTIONS } from '../input/controls.ts';
import { hasBeenTouched } from '../input/hands.ts';
import { TOUCH_PICTURES } from '../input/key-cap.tsx';
import { directionsAt } from '../input/thumb.ts';
import { HeldButton } from './held-button.tsx';
import type { DeckRoom } from './layout.ts';

export type DeckKey = readonly [action: Action, label: TextId];

export interface DeckPlan {
  readonly room: DeckRoom;
  /** A cross has four ways, and a rocker only left and right. */
  readonly steering: 'cross' | 'rocker';
  /** The keys that lie under the thumb that does not steer. */
  readonly near: readonly DeckKey[];
  /** The keys that lie out of the way, so that they are not pressed by accident. */
  readonly far: readonly DeckKey[];
}

/** The controls for thumbs, in the room that the picture leaves. */
export function Deck({ steering, near, far }: DeckPlan): VNode {
  if (!hasBeenTouched.value) return <p class="deck untouched">{t('touch.invite')}</p>;
  const keys = (group: readonly DeckKey[]): VNode[] => group.map((key) => <Key key={key[0]} plan={key} />);
  return (
    <div
      class={`deck ${steering} steers-${stored.settings.value.steeringThumb}`}
      // Without this, lifting a thumb would click whatever its press had opened, and a long hold would open a menu.
      onTouchStart={(event) => event.preventDefault()}
    >
      <Steering ways={steering === 'cross' ? DIRECTIONS : ['left', 'right']} />
      <div class="near">{keys(near)}</div>
      <div class="far">{keys(far)}</div>
    </div>
  );
}

function Steering({ ways }: { ways: readonly Direction[] }): VNode {
  return (
    <HeldButton
      class="steering"
      label={t('touch.steering')}
      actionsAt={(across, down, before) => directionsAt(across, ways.includes('up') ? down : 0, before)}
    >
      {(held) =>
        ways.map((way) => (
          <span class={`way way-${way}`} data-held={held.includes(way) || undefined}>
            <Picture name="ui/touch-arrow" />
          </span>
        ))
      }
    </HeldButton>
  );
}

function Key({ plan: [action, label] }: { plan: DeckKey }): VNode {
  return (
    <HeldButton class={`deck-key does-${action}`} label={t(label)} actionsAt={() => [action]}>
      {() => (
        <>
          <Picture name={TOUCH_PICTURES[action] ?? 'ui/touch-arrow'} />
          <span>{t(label)}</span>
        </>
      )}
    </HeldButton>
  );
}

import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { Direction } from '../../app/game/command.ts';
import { type TextId, t } from '../../app/text/catalogue.ts';
import { Picture } from '../assets/picture.tsx';
import { stored } from '../host/profile.ts';
import { type Action, DIRECTIONS } from '../input/controls.ts';
import { Finger } from '../input/finger.ts';
import { hasBeenTouched } from '../input/hands.ts';
import { TOUCH_PICTURES } from '../input/key-cap.tsx';
import { pointerIn } from '../input/pointer.ts';
import { directionsAt } from '../input/thumb.ts';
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

interface PadProps {
  readonly class: string;
  readonly label: string;
  /** From -1 to 1 across and down the pad, and further once the finger has slid off it. */
  readonly actionsAt: (across: number, down: number, before: readonly Action[]) => readonly Action[];
  readonly children: (held: readonly Action[]) => ComponentChildren;
}

/** Follows the latest finger to land on it, wherever that slides, until it lifts. */
function Pad({ class: kind, label, actionsAt, children }: PadProps): VNode {
  const finger = useMemo(() => new Finger(), []);
  const pointer = useSignal<number | null>(null);
  const follow = (event: PointerEvent): void => {
    if (event.pointerId !== pointer.peek()) return;
    const { x, y } = pointerIn(event.currentTarget as Element, event);
    finger.hold(actionsAt(2 * x - 1, 2 * y - 1, finger.held.peek()));
  };
  useEffect(() => {
    // The listeners are on the window, since a dialog that opens meanwhile takes the pad's events away.
    const leaving = new AbortController();
    const lift = (event: Event): void => {
      if (event instanceof PointerEvent && event.pointerId !== pointer.peek()) return;
      pointer.value = null;
      finger.hold([]);
    };
    for (const type of ['pointerup', 'pointercancel', 'blur']) addEventListener(type, lift, leaving);
    return () => {
      leaving.abort();
      finger.hold([]);
    };
  }, []);
  return (
    <button
      type="button"
      class={kind}
      aria-label={label}
      data-held={finger.held.value.length > 0 || undefined}
      data-quiet
      tabIndex={-1}
      onPointerDown={(event) => {
        pointer.value = event.pointerId;
        event.currentTarget.setPointerCapture(event.pointerId);
        follow(event);
      }}
      onPointerMove={follow}
    >
      {children(finger.held.value)}
    </button>
  );
}

function Steering({ ways }: { ways: readonly Direction[] }): VNode {
  return (
    <Pad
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
    </Pad>
  );
}

function Key({ plan: [action, label] }: { plan: DeckKey }): VNode {
  return (
    <Pad class={`deck-key does-${action}`} label={t(label)} actionsAt={() => [action]}>
      {() => (
        <>
          <Picture name={TOUCH_PICTURES[action] ?? 'ui/touch-arrow'} />
          <span>{t(label)}</span>
        </>
      )}
    </Pad>
  );
}

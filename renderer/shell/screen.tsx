import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Size } from '../../app/game/geometry.ts';
import { VIEW_SIZE } from '../../app/host/bridge.ts';
import { t } from '../../app/text/catalogue.ts';
import { PixelScale } from '../assets/pixel-scale.ts';
import { isCutOff } from '../host/fetching.ts';
import { stored } from '../host/profile.ts';
import { viewport } from '../host/window-state.ts';
import { focusFirst } from '../input/focus.ts';
import { isForFingers } from '../input/hands.ts';
import { type PressHandler, usePresses } from '../input/presses.ts';
import { Captions } from './captions.tsx';
import { Deck, type DeckPlan } from './deck.tsx';
import { FrameRate } from './frame-rate.tsx';
import { layOut, type ScreenLayout, TARGET_PX, type Wishes, widened } from './layout.ts';
import { backHandler, goBack, noteShown } from './navigation.ts';
import { Notices } from './notices.tsx';

/** The least and greatest width of a side panel, in art pixels. */
const WING = { least: 120, most: 144, margins: 14 };
/** Below this many CSS pixels to an art pixel, words are made larger where they have the room. */
const SMALL_PRINT = 1.25;
/** In CSS pixels: a deck this high can take the game's messages too. */
const ROOMY_DECK_PX = 300;

export interface ScreenProps {
  readonly label: string;
  /** In art pixels. */
  readonly size?: Size;
  /** For a board that is wider than `size`, up to what `widestBoard` allows. */
  readonly boardWidth?: number;
  readonly class?: string;
  /** Gets the presses that nothing inside took. Going back is the default for Escape. */
  readonly onPress?: PressHandler;
  /** Panels for the left and right, shown only where the window has room: nothing vital goes in them. */
  readonly wings?: readonly [ComponentChildren, ComponentChildren];
  /** The controls for thumbs, in a game that is steered. */
  readonly deck?: DeckPlan;
  readonly children: ComponentChildren;
}

/** The frame of every screen. Inside it a CSS pixel is an art pixel. */
export function Screen(props: ScreenProps): VNode {
  const { label, size = VIEW_SIZE, boardWidth = size.width, class: kind, onPress, wings, deck, children } = props;
  const layout = widened(layOut(viewport.value, wishesFor(size, deck)), boardWidth, deck?.room);
  const main = usePresses<HTMLElement>((press) => onPress?.(press) || backHandler(goBack)(press));
  useLayoutEffect(() => {
    focusFirst(main.current);
    noteShown();
  }, []);

  const { scale, drawnScale, left, top, width, height, room, posture } = layout;
  const cssScale = scale / viewport.value.devicePixelRatio;
  const hasWings = !posture && left >= WING.least + WING.margins;
  const isRoomy = posture === 'upright' && (room.height - height) * cssScale >= ROOMY_DECK_PX;
  const classes = [
    'surround',
    scale < drawnScale && 'smoothed',
    posture && `fingers ${posture}`,
    posture && !deck && 'spread',
    isRoomy && 'roomy',
    hasWings && 'winged',
  ];
  return (
    <PixelScale.Provider value={scale}>
      <div class={classes.filter(Boolean).join(' ')} style={measuresOf(layout, cssScale)}>
        <main
          ref={main}
          class={kind}
          style={inPixels({ left, top, width, height })}
          aria-label={label}
          data-steered={deck && true}
          tabIndex={-1}
        >
          {children}
          {hasWings && wings?.map((wing, side) => wing && <div class={`wing wing-${side} panel`}>{wing}</div>)}
          {posture && deck && <Deck {...deck} />}
          <Captions />
          <FrameRate />
          {isCutOff.value && (
            <p class="cut-off" role="alert">
              {t('screen.cut-off')}
            </p>
          )}
          <Notices />
        </main>
      </div>
    </PixelScale.Provider>
  );
}

export function wishesFor(size: Size, deck?: DeckPlan): Wishes {
  return { size, isWhole: stored.settings.value.wholePixels, isForFingers: isForFingers.value, deck: deck?.room };
}

/** What the style sheets need to know of the window. */
function measuresOf(
  { scale, drawnScale, room, left, top, width, height }: ScreenLayout,
  cssScale: number,
): Record<string, string | number> {
  return {
    zoom: (cssScale * drawnScale) / scale,
    '--remainder': scale / drawnScale,
    // The size goes up in steps that keep the font's pixels whole.
    '--print': cssScale < SMALL_PRINT ? Math.floor(drawnScale * 1.5) / drawnScale : 1,
    '--cover': Math.max(width, height) / VIEW_SIZE.width,
    ...inPixels({
      '--room-width': Math.ceil(room.width),
      '--room-height': Math.ceil(room.height),
      '--left': left,
      '--top': top,
      '--wing': Math.min(left - WING.margins, WING.most),
      '--target': Math.ceil(TARGET_PX / cssScale),
    }),
  };
}

function inPixels(lengths: Record<string, number>): Record<string, string> {
  return Object.fromEntries(Object.entries(lengths).map(([name, length]) => [name, `${length}px`]));
}

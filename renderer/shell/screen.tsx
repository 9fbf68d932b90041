import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Size } from '../../app/game/geometry.ts';
import { VIEW_SIZE, WIDE_VIEW_SIZE } from '../../app/host/bridge.ts';
import { PixelScale } from '../assets/pixel-scale.ts';
import { viewport } from '../host/window-state.ts';
import { focusFirst } from '../input/focus.ts';
import { type PressHandler, usePresses } from '../input/presses.ts';
import { Captions } from './captions.tsx';
import { fitView } from './fit-view.ts';
import { FrameRate } from './frame-rate.tsx';
import { backHandler, goBack } from './navigation.ts';
import { Notices } from './notices.tsx';

const WING_PX = (WIDE_VIEW_SIZE.width - VIEW_SIZE.width) / 2;

interface ScreenProps {
  readonly label: string;
  /** In art pixels. */
  readonly size?: Size;
  readonly class?: string;
  /** Gets the presses that nothing inside took. Going back is the default for Escape. */
  readonly onPress?: PressHandler;
  /** Panels for the left and right, shown only where the window has room: nothing vital goes in them. */
  readonly wings?: readonly [ComponentChildren, ComponentChildren];
  readonly children: ComponentChildren;
}

/** The frame of every screen. Inside it a CSS pixel is an art pixel. */
export function Screen({ label, size = VIEW_SIZE, class: kind, onPress, wings, children }: ScreenProps): VNode {
  const { scale, zoom, left, top } = fitView(viewport.value, size);
  const main = usePresses<HTMLElement>((press) => onPress?.(press) || backHandler(goBack)(press));
  useLayoutEffect(() => focusFirst(main.current), []);

  const style = { left: `${left}px`, top: `${top}px`, width: `${size.width}px`, height: `${size.height}px` };
  return (
    <PixelScale.Provider value={Math.ceil(scale)}>
      <div class={scale < 1 ? 'surround shrunk' : 'surround'} style={{ zoom }}>
        <main ref={main} class={kind} style={style} aria-label={label} tabIndex={-1}>
          {children}
          {left >= WING_PX && wings?.map((wing, side) => wing && <div class={`wing wing-${side} panel`}>{wing}</div>)}
          <Captions />
          <FrameRate />
          <Notices />
        </main>
      </div>
    </PixelScale.Provider>
  );
}

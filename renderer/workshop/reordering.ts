import { type ReadonlySignal, useSignal } from '@preact/signals';
import { useRef } from 'preact/hooks';
import { clamp } from '../../app/game/geometry.ts';
import { chosenIn, type Pack, type PackFile } from '../../app/game/pack.ts';
import { host } from '../host/host.ts';
import { currentPack } from '../host/library.ts';
import { unlessFailed } from '../shell/notices.tsx';
import { focusLevel, pointedAt } from './pointed-level.ts';

/** How far each key moves a level while Shift is held. */
const OFFSETS_BY_KEY: Readonly<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -10,
  ArrowDown: 10,
  Home: Number.NEGATIVE_INFINITY,
  End: Number.POSITIVE_INFINITY,
};

/** Moves are queued, so that each finds the level where the one before left it. */
let turn: Promise<unknown> = Promise.resolve();

export function movableIn({ files, isReadOnly }: Pack): PackFile[] {
  return isReadOnly ? [] : files.filter(({ number }) => number !== null);
}

export async function moveLevel(pack: Pack, file: PackFile, to: PackFile): Promise<void> {
  if (file === to) return;
  const now = unlessFailed(await host.request('move-level', { one: chosenIn(pack, file), other: chosenIn(pack, to) }));
  if (now) focusLevel(now.fileName);
}

export function moveByKey(event: KeyboardEvent): void {
  const offset = event.shiftKey ? OFFSETS_BY_KEY[event.key] : undefined;
  if (!offset) return;
  event.preventDefault();
  const move = async (): Promise<void> => {
    const files = movableIn(currentPack.value);
    const index = files.findIndex(({ fileName }) => fileName === pointedAt.value);
    const [file, to] = [files[index], files[clamp(index + offset, 0, files.length - 1)]];
    if (file && to) await moveLevel(currentPack.value, file, to);
  };
  // A held key would queue up moves that go on long after it is let go.
  if (!event.repeat) turn = turn.then(move).catch(reportError);
}

interface Dragging {
  /** The file that the dragged level would take the place of. */
  readonly target: ReadonlySignal<string | undefined>;
  /** For the element around the tiles. */
  readonly handlers: Record<`onPointer${'Down' | 'Move' | 'Up' | 'Leave'}`, (event: PointerEvent) => void>;
}

/** Levels are dragged with a mouse or a pen. A finger scrolls the list, and moves a level through its menu. */
export function useDragging(): Dragging {
  const held = useRef<{ pack: Pack; file: PackFile } | undefined>(undefined);
  const target = useSignal<string | undefined>(undefined);
  const fileUnder = (event: PointerEvent, pack: Pack): PackFile | undefined => {
    const name = (event.target as Element).closest<HTMLElement>('[data-file]')?.dataset.file;
    return movableIn(pack).find(({ fileName }) => fileName === name);
  };
  const letGo = (): void => {
    held.current = undefined;
    target.value = undefined;
  };
  return {
    target,
    handlers: {
      onPointerDown(event) {
        const pack = currentPack.value;
        const file = event.pointerType !== 'touch' && event.button === 0 && fileUnder(event, pack);
        held.current = file ? { pack, file } : undefined;
      },
      onPointerMove(event) {
        const over = held.current && fileUnder(event, held.current.pack);
        target.value = over === held.current?.file ? undefined : over?.fileName;
      },
      onPointerUp(event) {
        const to = held.current && fileUnder(event, held.current.pack);
        if (held.current && to) void moveLevel(held.current.pack, held.current.file, to);
        letGo();
      },
      onPointerLeave: letGo,
    },
  };
}

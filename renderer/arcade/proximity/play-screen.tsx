import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { describeMove } from '../../../app/arcade/proximity/describe.ts';
import { cellAt } from '../../../app/arcade/proximity/hex-grid.ts';
import type { Proximity } from '../../../app/arcade/proximity/proximity.ts';
import { Board, drawScene } from '../../assets/board.tsx';
import { Picture } from '../../assets/picture.tsx';
import { stored } from '../../host/profile.ts';
import { KeyCap } from '../../input/key-cap.tsx';
import type { LiveGame } from '../tabletop/live-game.ts';
import { TableScreen } from '../tabletop/table-screen.tsx';
import { Aim } from './aim.ts';
import type { TileBeat } from './beats.ts';
import { Cells } from './cells.tsx';
import { Geometry } from './geometry.ts';
import { Hands, Rack } from './hands.tsx';
import { backdropOf, movingSprites, stillSprites } from './scene.ts';

const LEGEND = [
  ['take', 'Lower than your tile: it changes sides'],
  ['raise', 'Yours: it gains 1'],
  ['small/last', 'The last move'],
  ['small/hint', 'The hint'],
] as const;

export function PlayScreen({ live }: { live: LiveGame<Proximity, TileBeat> }): VNode {
  const { manager } = live;
  const { position, hint, history, setup } = manager;
  const { highContrast } = stored.settings.value;
  const aim = useMemo(() => new Aim(), []);
  const geometry = useMemo(() => new Geometry(setup.options), [setup.options]);
  const backdrop = useMemo(() => backdropOf(geometry, highContrast), [geometry, highContrast]);
  useLayoutEffect(() => {
    aim.isPickingTile.value = false;
    if (!hint) return;
    aim.pointAt(position, cellAt(position, [hint[0], hint[1]]));
    aim.want(hint[2]);
  }, [hint, position]);

  const beat = live.animation.current.value?.beat;
  const isHumans = manager.status === 'human';
  const preview = isHumans ? aim.moveOn(position) : undefined;
  const cursor = isHumans ? aim.cellOn(position) : undefined;
  const chosen = isHumans && !beat && position.tiles === 'chosen' ? aim.valueOn(position) : undefined;
  const draw = (progress: number): void => {
    const moving = live.animation.current.peek()?.beat;
    const marks = { cursor, preview, hint, last: history.moves[history.played - 1] };
    const sprites = moving ? movingSprites(geometry, moving, progress) : stillSprites(geometry, position, marks);
    drawScene({ backdrop, sprites });
  };

  const prompt = (): ComponentChildren => {
    const showing = live.animation.current.value?.number;
    const [told] = showing ? live.kit.entriesOf(manager, showing) : [];
    const aimed = preview ? describeMove(position, preview) : 'choose an empty cell';
    return (
      <>
        <bdi>{setup.seats[told?.seat ?? position.side]?.name}</bdi>
        {told ? `: ${told.text}` : ` to play${isHumans ? `: ${aimed}` : ''}`}
        {aim.isPickingTile.value && (
          <span class="doubt">
            {' '}
            <KeyCap action="left" /> <KeyCap action="right" /> tile, <KeyCap action="confirm" /> place
          </span>
        )}
      </>
    );
  };
  const aside = (
    <>
      <h2>Marks</h2>
      {LEGEND.map(([picture, text]) => (
        <p class="legend">
          <Picture name={`proximity/${picture}`} /> {text}
        </p>
      ))}
      <h2>Controls</h2>
      <p>
        Point and click, or <KeyCap action="move" /> and <KeyCap action="confirm" />
      </p>
      {position.tiles === 'chosen' && <p>Pick a tile from the rack, or with the wheel.</p>}
      <p class="dim">Under the board are the tiles left in the bag.</p>
    </>
  );
  const shown = beat?.position ?? position;
  return (
    <TableScreen live={live} draw={draw} prompt={prompt()} aside={aside}>
      <Board label="The board" />
      <Hands position={shown} seats={setup.seats} chosen={chosen} />
      <Cells live={live} aim={aim} geometry={geometry} />
      <Rack position={shown} chosen={chosen} onChoose={chosen ? (value) => aim.want(value) : undefined} />
    </TableScreen>
  );
}

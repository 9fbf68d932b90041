import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { describeMove } from '../../../app/arcade/proximity/describe.ts';
import { cellAt } from '../../../app/arcade/proximity/hex-grid.ts';
import type { Proximity } from '../../../app/arcade/proximity/proximity.ts';
import { t } from '../../../app/text/catalogue.ts';
import { Board, drawScene } from '../../assets/board.tsx';
import { Picture } from '../../assets/picture.tsx';
import { stored } from '../../host/profile.ts';
import { hands, isForFingers } from '../../input/hands.ts';
import { KeyCap } from '../../input/key-cap.tsx';
import { rich } from '../../text/rich.ts';
import type { LiveGame } from '../tabletop/live-game.ts';
import { TableScreen } from '../tabletop/table-screen.tsx';
import type { TileBeat } from './beats.ts';
import { Cells, placeTile } from './cells.tsx';
import { Geometry } from './geometry.ts';
import { Hands, Rack } from './hands.tsx';
import { MoveCursor } from './move-cursor.ts';
import { backdropOf, movingSprites, stillSprites } from './scene.ts';

const LEGEND = [
  ['take', 'proximity.mark-take'],
  ['raise', 'proximity.mark-raise'],
  ['small/last', 'proximity.mark-last'],
  ['small/hint', 'proximity.mark-hint'],
] as const;

export function PlayScreen({ live }: { live: LiveGame<Proximity, TileBeat> }): VNode {
  const { manager } = live;
  const { position, hint, history, setup, seats } = manager;
  const { highContrast } = stored.settings.value;
  const moveCursor = useMemo(() => new MoveCursor(), []);
  const geometry = useMemo(() => new Geometry(setup.options), [setup.options]);
  const backdrop = useMemo(() => backdropOf(geometry, highContrast), [geometry, highContrast]);
  useLayoutEffect(() => {
    moveCursor.isPickingTile.value = false;
    moveCursor.tapped.value = undefined;
    if (!hint) return;
    moveCursor.pointAt(position, cellAt(position, [hint[0], hint[1]]));
    moveCursor.want(hint[2]);
  }, [hint, position]);

  const beat = live.animation.current.value?.beat;
  const isHumans = manager.status === 'human';
  const preview = isHumans ? moveCursor.moveOn(position) : undefined;
  const cursor = isHumans ? moveCursor.cellOn(position) : undefined;
  const chosen = isHumans && !beat && position.tiles === 'chosen' ? moveCursor.valueOn(position) : undefined;
  const draw = (progress: number): void => {
    const moving = live.animation.current.peek()?.beat;
    const marks = { cursor, preview, hint, last: history.moves[history.played - 1] };
    const sprites = moving ? movingSprites(geometry, moving, progress) : stillSprites(geometry, position, marks);
    drawScene({ backdrop, sprites });
  };

  const prompt = (): ComponentChildren => {
    const showing = live.animation.current.value?.number;
    const [told] = showing ? live.kit.entriesOf(manager, showing) : [];
    const name = <bdi>{seats[told?.seat ?? position.side]?.name}</bdi>;
    if (told) return rich('proximity.played', { name, move: told.text });
    if (!isHumans) return rich('proximity.to-play', { name });
    const move = preview ? describeMove(position, preview) : t('proximity.choose');
    const keys = {
      left: <KeyCap action="left" />,
      right: <KeyCap action="right" />,
      confirm: <KeyCap action="confirm" />,
    };
    return (
      <>
        {rich('proximity.aiming', { name, move })}
        {moveCursor.isPickingTile.value && <span class="doubt"> {rich('proximity.picking', keys)}</span>}
      </>
    );
  };
  const aside = (
    <>
      <h2>{t('proximity.marks')}</h2>
      {LEGEND.map(([picture, text]) => (
        <p class="legend">
          <Picture name={`proximity/${picture}`} /> {t(text)}
        </p>
      ))}
      <h2>{t('play.controls')}</h2>
      <p>
        {rich(hands.value === 'touch' ? 'proximity.how-touch' : 'proximity.how', {
          move: <KeyCap action="move" />,
          confirm: <KeyCap action="confirm" />,
        })}
      </p>
      {position.tiles === 'chosen' && hands.value !== 'touch' && <p>{t('proximity.how-to-pick')}</p>}
      <p class="dim">{t('proximity.rack-is')}</p>
    </>
  );
  const shown = beat?.position ?? position;
  const panel = (
    <>
      {isForFingers.value && (
        <button
          type="button"
          class="key place-tile"
          aria-disabled={!preview}
          data-quiet
          onClick={() => placeTile(live, moveCursor)}
        >
          {t('proximity.place')}
        </button>
      )}
      <Rack position={shown} chosen={chosen} onChoose={chosen ? (value) => moveCursor.want(value) : undefined} />
    </>
  );
  return (
    <TableScreen live={live} draw={draw} prompt={prompt()} aside={aside} panel={panel}>
      <Board label={t('play.board')} />
      <Hands position={shown} seats={seats} chosen={chosen} />
      <Cells live={live} moveCursor={moveCursor} geometry={geometry} />
    </TableScreen>
  );
}

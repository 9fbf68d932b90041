import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { BOARD_PX } from '../../../app/game/rules.ts';
import type { MapScene } from '../../../app/play/map/map-scene.ts';
import { isReached, type MapPage } from '../../../app/play/map/pages.ts';
import { type Piece, paintWakingMask } from '../../../app/play/map/waking.ts';
import { t } from '../../../app/text/catalogue.ts';
import { frameOf, isReady, makeCanvas, paintSprites, setPicture, sheetsLoaded } from '../../assets/pictures.ts';
import type { SceneSprite } from '../../assets/scene.ts';
import { playSound } from '../../audio/sounds.ts';
import { inOutfit } from '../../board/outfit.ts';
import { reducesMotion } from '../../host/preferences.ts';
import { hasFocus } from '../../host/window-state.ts';
import { useLoop } from '../../shell/use-loop.ts';

const [BACKDROP, WOKEN] = ['map/backdrop', 'map/woken'];
const FOOTFALL_TICKS = 12;
/** While nobody walks, the map is painted at a third of the frame rate. */
const RESTING_TICKS = 3;

/** Paints a page of the map, and keeps it moving. `goal` is the spot that Ricky is sent to. */
export function MapPicture({ scene, goal }: { scene: MapScene; goal: string | undefined }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const backdrop = useMemo(() => new Backdrop(), []);
  const clock = useRef({ ticks: 0, paintedAt: 0 }).current;
  useMemo(() => goal && scene.sendTo(goal), [scene, goal]);
  const isRunning = hasFocus.value && !reducesMotion.value;
  const loaded = sheetsLoaded.value;
  useLoop({
    isRunning,
    tick: () => {
      // What wakes is held back until its pictures have come.
      if (backdrop.isWhole) scene.tick();
      if (++clock.ticks % FOOTFALL_TICKS === 0 && scene.isWalking) playSound('step');
    },
    draw: () => {
      if (!isRunning) scene.settle();
      const isNew = backdrop.update(scene, loaded);
      const context = canvas.current?.getContext('2d');
      const isDue = !isRunning || isNew || clock.ticks - clock.paintedAt >= (scene.isWalking ? 1 : RESTING_TICKS);
      if (!context || !isDue) return;
      clock.paintedAt = clock.ticks;
      const dressed = scene.sprites().map((sprite) => ({ ...sprite, picture: inOutfit(sprite.picture) }));
      paintSprites(context, [atCorner(BACKDROP), ...dressed]);
    },
  });
  return (
    <>
      {!sheetsOf(scene.layout).every(isReady) && <p class="map-loading dim">{t('screen.loading')}</p>}
      <canvas ref={canvas} class="map-picture" width={BOARD_PX} height={BOARD_PX} />
    </>
  );
}

/** A picture from each sheet that a drawn place needs. */
function sheetsOf({ place }: MapPage): string[] {
  return place ? [`map/${place.name}/asleep`, 'map/life/sign'] : [];
}

/** Starts to fetch the drawn places that he can go to, which are large. */
export function fetchPlaces(pages: readonly MapPage[]): void {
  for (const picture of pages.filter(isReached).flatMap(sheetsOf)) isReady(picture);
}

function atCorner(picture: string, opacity = 1): SceneSprite {
  return { picture, x: 0, y: 0, opacity };
}

/** All that stands still, which is painted again only when it changes. */
class Backdrop {
  isWhole = false;
  private readonly context = makeCanvas(BOARD_PX, BOARD_PX);
  private woken: CanvasRenderingContext2D | undefined;
  private painted: readonly unknown[] = [];

  /** True if it has changed. */
  update(scene: MapScene, loaded: number): boolean {
    const { pieces, blossom, scenery, layout } = scene;
    const wanted = [scene, loaded, layout.place && pieces.map(({ awake }) => awake).join()];
    if (wanted.every((each, index) => each === this.painted[index])) return false;
    this.painted = wanted;
    const folder = layout.place && `map/${layout.place.name}`;
    const layers = folder ? [atCorner(`${folder}/asleep`), this.wokenPart(`${folder}/awake`, pieces)] : [];
    const sprites = [...layers, ...(blossom > 0 ? [atCorner(`${folder}/blossom`, blossom)] : []), ...scenery];
    paintSprites(this.context, sprites);
    setPicture(BACKDROP, this.context.canvas);
    this.isWhole = sprites.every(({ picture }) => isReady(picture));
    return true;
  }

  private wokenPart(picture: string, pieces: readonly Piece[]): SceneSprite {
    this.woken ??= makeCanvas(BOARD_PX, BOARD_PX);
    const context = this.woken;
    const mask = context.createImageData(BOARD_PX, BOARD_PX);
    if (isReady(picture)) paintWakingMask(mask.data, pieces);
    context.putImageData(mask, 0, 0);
    context.globalCompositeOperation = 'source-in';
    const { image, x, y } = frameOf(picture);
    if (isReady(picture)) context.drawImage(image, -x, -y);
    setPicture(WOKEN, context.canvas);
    return atCorner(WOKEN);
  }
}

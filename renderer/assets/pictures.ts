import { signal } from '@preact/signals';
import type { Sheet } from '../../app/game/exported-game.ts';
import { noteFailedFetch, notFetched } from '../host/fetching.ts';
import type { SceneSprite } from './scene.ts';

export type Atlas = readonly Sheet[];

/** A named picture: a rectangle of some larger image. */
export interface Frame {
  readonly image: HTMLImageElement | HTMLCanvasElement;
  /** Empty for a picture that a game has painted for itself. */
  readonly url: string;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

const frames = new Map<string, Frame>();
const loading = new Map<string, Promise<void>>();
const loadedUrls = new Set<string>(['']);
/** The sheets that could not be fetched, and whether it is time to ask for each again. */
const failures = new Map<string, { isDue: boolean }>();

/**
 * Goes up when a sheet has loaded or may be asked for again, or a reset of the graphics card has wiped the canvases.
 * Painters read it to repaint.
 */
export const sheetsLoaded = signal(0);

function repaintAll(): void {
  sheetsLoaded.value = sheetsLoaded.peek() + 1;
}

// The event does not bubble.
addEventListener('contextrestored', repaintAll, true);

export async function loadAtlas(atlas: Atlas): Promise<void> {
  for (const { url, frames: boxes } of atlas) {
    const image = new Image();
    for (const [name, [x, y, width, height]] of Object.entries(boxes)) {
      if (!frames.has(name)) frames.set(name, { image, url, x, y, width, height });
    }
  }
  await loadPictures(atlas.flatMap(({ isLazy, frames: boxes }) => (isLazy ? [] : Object.keys(boxes).slice(0, 1))));
}

export async function loadPictures(pictures: readonly string[]): Promise<void> {
  await Promise.all(pictures.map((picture) => loadSheet(frameOf(picture))));
}

/** Resolves once every sheet that has been asked for has loaded or failed. */
export async function sheetsSettled(): Promise<void> {
  await Promise.allSettled(loading.values());
}

/** Whether a picture has loaded. If it has not, this starts loading it. */
export function isReady(picture: string): boolean {
  const frame = frameOf(picture);
  if (loadedUrls.has(frame.url)) return true;
  if (failures.get(frame.url)?.isDue !== false) loadSheet(frame).catch(() => {});
  return false;
}

/** Whether a picture's sheet could not be fetched. A component that calls it is drawn again when that changes. */
export function isMissing(picture: string): boolean {
  if (isReady(picture)) return false;
  sheetsLoaded.value;
  return failures.has(frameOf(picture).url);
}

/** Whether a picture is on its way. One that has failed to arrive is not. A component that calls it follows that too. */
export function isLoading(picture: string): boolean {
  return !isReady(picture) && !isMissing(picture);
}

/** Whoever still wants the sheet asks for it when he repaints. */
async function noteFailure(url: string): Promise<void> {
  const failure = { isDue: false };
  failures.set(url, failure);
  loading.delete(url);
  repaintAll();
  await noteFailedFetch();
  failure.isDue = true;
  repaintAll();
}

function loadSheet({ image, url }: Frame): Promise<void> {
  const load = async (): Promise<void> => {
    // `decode()` is avoided, so that a sheet takes no memory until it is drawn.
    const { type } = await new Promise<Event>((end) => Object.assign(image, { onload: end, onerror: end, src: url }));
    if (type === 'error') {
      void noteFailure(url);
      throw notFetched();
    }
    loadedUrls.add(url);
    repaintAll();
  };
  const promise = loading.get(url) ?? load();
  loading.set(url, promise);
  return promise;
}

export function frameOf(picture: string): Frame {
  const frame = frames.get(picture);
  if (!frame) throw new RangeError(`There is no picture gfx/${picture}.png.`);
  return frame;
}

/**
 * Registers a picture that a game has painted for itself. A name may be painted again only if it is used in backdrops
 * alone.
 */
export function setPicture(name: string, image: HTMLCanvasElement): void {
  frames.set(name, { image, url: '', x: 0, y: 0, width: image.width, height: image.height });
}

const LETTER_PX = 8;
const LETTERS = `${LETTER_PX}px "Press Start 2P", "Small as large"`;

/** Makes a picture of a few outlined letters, such as a score that floats up, and returns its name. */
export function textPicture(text: string): string {
  const name = `text/${text}`;
  if (frames.has(name)) return name;
  const context = makeCanvas(1, 1);
  context.font = LETTERS;
  const { width, actualBoundingBoxAscent, actualBoundingBoxDescent } = context.measureText(text);
  const baseline = Math.max(Math.round(actualBoundingBoxAscent), LETTER_PX);
  const height = baseline + Math.max(Math.round(actualBoundingBoxDescent), 0);
  Object.assign(context.canvas, { width: Math.round(width) + 2, height: height + 2 });
  // A new size resets the context.
  context.font = LETTERS;
  context.fillStyle = '#140f24';
  for (let nudge = 0; nudge < 9; nudge++) context.fillText(text, nudge % 3, baseline + Math.floor(nudge / 3));
  context.fillStyle = '#fff19a';
  context.fillText(text, 1, baseline + 1);
  setPicture(name, context.canvas);
  return name;
}

/** The canvas is kept in main memory, where a reset of the graphics card cannot wipe it. */
export function makeCanvas(
  width: number,
  height: number,
  settings?: CanvasRenderingContext2DSettings,
): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return canvas.getContext('2d', { ...settings, willReadFrequently: true }) as CanvasRenderingContext2D;
}

/** Replaces what is on the canvas, one art pixel to a pixel. What has not loaded yet is left out. */
export function paintSprites(context: CanvasRenderingContext2D, sprites: readonly SceneSprite[]): void {
  // Safari has `reset` only from 17.2 on.
  context.resetTransform();
  context.clearRect(0, 0, context.canvas.width, context.canvas.height);
  for (const { picture, x, y, mirrored, part, opacity = 1 } of sprites) {
    if (!isReady(picture)) continue;
    context.globalAlpha = opacity;
    const frame = frameOf(picture);
    const { width, height } = part ?? frame;
    const [left, top] = [frame.x + (part?.x ?? 0), frame.y + (part?.y ?? 0)];
    context.setTransform(mirrored ? -1 : 1, 0, 0, 1, mirrored ? x + width : x, y);
    context.drawImage(frame.image, left, top, width, height, 0, 0, width, height);
  }
}

/** The same, on black. WebKit ignores `alpha: false`, and the last frame would show wherever nothing is painted. */
export function paintOpaque(context: CanvasRenderingContext2D, sprites: readonly SceneSprite[]): void {
  paintSprites(context, sprites);
  context.resetTransform();
  Object.assign(context, { globalAlpha: 1, globalCompositeOperation: 'destination-over' });
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  context.globalCompositeOperation = 'source-over';
}

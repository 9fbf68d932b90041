// The baseline: Pixi, set up as the game sets it up, moving sprites over a background and doing nothing else.
import { autoDetectRenderer, Container, Sprite, Texture, TextureStyle, Ticker } from 'pixi.js';
import { BOARD_PX, CELL_PX } from '../../app/game/rules.ts';
import backgroundUrl from '../../gfx/meadow/background-1.png';
import walkerUrl from '../../gfx/walker-1.png';

TextureStyle.defaultOptions.scaleMode = 'nearest';
Ticker.system.autoStart = false;

async function textureAt(src: string): Promise<Texture> {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  return Texture.from(image);
}

async function start(): Promise<void> {
  // On a busy machine the script can run before the window has its size.
  if (innerHeight === 0) await new Promise((resolve) => addEventListener('resize', resolve, { once: true }));
  const [renderer, background, walker] = await Promise.all([
    autoDetectRenderer({
      width: BOARD_PX,
      height: BOARD_PX,
      resolution: Math.floor(innerHeight / BOARD_PX),
      roundPixels: true,
      skipExtensionImports: true,
      preference: ['webgl', 'canvas'],
    }),
    textureAt(backgroundUrl),
    textureAt(walkerUrl),
  ]);
  const sprites = Array.from({ length: Number(location.hash.slice(1)) }, () => new Sprite(walker));
  const root = new Container({ children: [new Sprite(background), ...sprites] });
  document.body.append(renderer.canvas);

  const frame = (nowMs: number): void => {
    requestAnimationFrame(frame);
    sprites.forEach((sprite, index) => {
      sprite.position.set((index * 53 + nowMs / 16) % BOARD_PX, (index * CELL_PX) % BOARD_PX);
    });
    renderer.render(root);
  };
  frame(0);
  requestAnimationFrame(() => performance.mark('first-frame'));
}

void start();

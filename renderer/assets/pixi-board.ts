import 'pixi.js/unsafe-eval';
import { CanvasSource, Container, Rectangle, Sprite, Texture, TextureStyle, Ticker, WebGLRenderer } from 'pixi.js';
import type { Point, Size } from '../../app/game/geometry.ts';
import { frameOf, makeCanvas, paintOpaque, sheetsLoaded } from './pictures.ts';
import { isSameSprite, type Scene } from './scene.ts';
import type { Surface } from './surface.ts';

TextureStyle.defaultOptions.scaleMode = 'nearest';
// Pixi's system ticker would request every frame, even while paused, to collect textures that are never released here.
Ticker.system.autoStart = false;

/** Draws with Pixi, on WebGL. */
export class PixiBoard implements Surface {
  private readonly root = new Container();
  private readonly backdropCanvas = makeCanvas(1, 1, { alpha: false });
  private readonly backdrop = new Sprite(
    // A sprite follows its texture's size only if that was dynamic when the sprite took it.
    new Texture({ source: new CanvasSource({ resource: this.backdropCanvas.canvas }), dynamic: true }),
  );
  private readonly pool: Sprite[] = [];
  private readonly textures = new Map<string, Texture>();
  private shown: Scene = { backdrop: [], sprites: [] };

  private constructor(private readonly renderer: WebGLRenderer) {
    this.root.addChild(this.backdrop);
    // Pixi's own listener came first, so its textures are ready to upload again by now.
    this.canvas.addEventListener('webglcontextrestored', () => this.draw(this.shown));
    sheetsLoaded.subscribe(() => this.repaint());
  }

  static async create(): Promise<PixiBoard> {
    // The backdrop is opaque and covers the whole board, so there is never anything to clear.
    const options = { width: 1, height: 1, roundPixels: true, clearBeforeRender: false, skipExtensionImports: true };
    const renderer = new WebGLRenderer();
    await renderer.init(options);
    return new PixiBoard(renderer);
  }

  get canvas(): HTMLCanvasElement {
    return this.renderer.canvas;
  }

  resize({ width, height }: Size, view: Point & Size, scale: number): void {
    // The browser smooths it down from the next whole scale, which costs a graphics card nothing.
    this.renderer.resize(view.width, view.height, Math.ceil(scale));
    this.root.position.set(-view.x, -view.y);
    Object.assign(this.backdropCanvas.canvas, { width, height });
    const { shown } = this;
    this.forgetTextures();
    this.draw(shown);
  }

  draw(scene: Scene): void {
    if (scene.backdrop !== this.shown.backdrop) this.paintBackdrop(scene);
    const before = this.shown.sprites;
    this.shown = scene;

    while (this.pool.length < scene.sprites.length) this.pool.push(this.root.addChild(new Sprite()));
    this.pool.forEach((sprite, index) => {
      const wanted = scene.sprites[index];
      const last = before[index];
      if (wanted === last || (wanted && last && isSameSprite(wanted, last))) return;
      // Changing `visible` would make Pixi rebuild its list of things to draw, and this does not.
      sprite.alpha = wanted ? (wanted.opacity ?? 1) : 0;
      if (!wanted) return;
      sprite.texture = this.textureOf(wanted.picture);
      sprite.scale.x = wanted.mirrored ? -1 : 1;
      sprite.position.set(wanted.x + (wanted.mirrored ? sprite.texture.width : 0), wanted.y);
    });
    this.renderer.render(this.root);
  }

  /** A new screen shows other pictures. Their sheets stay on the graphics card. */
  private forgetTextures(): void {
    for (const sprite of this.pool.splice(0)) sprite.destroy();
    for (const texture of this.textures.values()) texture.destroy();
    this.textures.clear();
    this.shown = { backdrop: [], sprites: [] };
  }

  private repaint(): void {
    this.paintBackdrop(this.shown);
    this.draw(this.shown);
  }

  private paintBackdrop({ backdrop }: Scene): void {
    paintOpaque(this.backdropCanvas, backdrop);
    this.backdrop.texture.source.update();
  }

  private textureOf(picture: string): Texture {
    let texture = this.textures.get(picture);
    if (!texture) {
      const { image, x, y, width, height } = frameOf(picture);
      texture = new Texture({ source: Texture.from(image).source, frame: new Rectangle(x, y, width, height) });
      this.textures.set(picture, texture);
    }
    return texture;
  }
}

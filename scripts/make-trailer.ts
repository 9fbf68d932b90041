// Draws the README's moving picture: the solver winning three puzzles and a level of timing.
import { writeFileSync } from 'node:fs';
import gifenc from 'gifenc';
import { paintPixels } from '../app/cli/paint-png.ts';
import { type NumberedLevel, worldOf } from '../app/game/campaign.ts';
import { GameController } from '../app/game/control/game-controller.ts';
import { commandsOf } from '../app/game/formats/moves.ts';
import { BOARD_PX, TICKS_PER_SECOND } from '../app/game/rules.ts';
import { Animation } from '../app/picture/animation.ts';
import { sceneryOf } from '../app/picture/scenery.ts';
import { humanRoute } from '../app/solver/human-route.ts';
import { shippedLevels } from './shipped-levels.ts';

const SHOWN_LEVELS = [
  ['lost-star', 9],
  ['lost-star', 25],
  ['lost-star', 39],
  ['', 29],
] as const;
const SHOWN_TICKS = 13 * TICKS_PER_SECOND;
const TICKS_A_FRAME = 3;
const CHEER_TICKS = 48;
/** A pixel of this colour shows the frame before, so a frame holds only what has moved. */
const UNCHANGED = 255;
const KEEP_FRAME = 1;

function* framesOf(entry: NumberedLevel): Generator<Uint8Array> {
  const { level } = entry;
  const game = GameController.forLevel(level);
  const scenery = sceneryOf(level.grid, worldOf(entry), 1);
  const commands = [...commandsOf(humanRoute(level, 1) ?? []), ...Array(CHEER_TICKS).fill('none')];
  const animation = new Animation(game);
  game.subscribe({ update: (_, events) => animation.update(events) });
  for (const [shownTicks, command] of commands.entries()) {
    game.step(command);
    animation.tick();
    if (shownTicks < commands.length - SHOWN_TICKS || shownTicks % TICKS_A_FRAME > 0) continue;
    const actors = [...animation.actors(), ...animation.bubbles()];
    yield paintPixels([...scenery, ...actors.filter((actor) => actor !== undefined)], 1).data;
  }
}

const gif = gifenc.GIFEncoder();
const style = {
  delay: (1000 * TICKS_A_FRAME) / TICKS_PER_SECOND,
  transparent: true,
  transparentIndex: UNCHANGED,
  dispose: KEEP_FRAME,
};
for (const entry of SHOWN_LEVELS.flatMap(([pack, shown]) =>
  shippedLevels(pack).filter(({ number }) => number === shown),
)) {
  const frames = [...framesOf(entry)];
  const colours = gifenc.quantize(
    new Uint8Array(Buffer.concat(frames.filter((_, index) => index % 20 === 0))),
    UNCHANGED,
  );
  const palette = Array.from({ length: UNCHANGED + 1 }, (_, index) => colours[index] ?? [0, 0, 0]);
  let before: Uint8Array = new Uint8Array();
  for (const pixels of frames) {
    const indices = gifenc.applyPalette(pixels, colours);
    gif.writeFrame(
      indices.map((colour, at) => (colour === before[at] ? UNCHANGED : colour)),
      BOARD_PX,
      BOARD_PX,
      { ...style, palette },
    );
    before = indices;
  }
}
gif.finish();
writeFileSync(new URL('../docs/images/trailer.gif', import.meta.url), gif.bytes());

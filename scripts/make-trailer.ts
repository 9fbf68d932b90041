// Draws the README's moving picture: the solver winning a few rooms of The Sleeping Garden.
import { writeFileSync } from 'node:fs';
import gifenc from 'gifenc';
import { paintPixels } from '../app/cli/paint-png.ts';
import { type NumberedLevel, worldOf } from '../app/game/campaign.ts';
import { GameController } from '../app/game/control/game-controller.ts';
import { commandsOf } from '../app/game/formats/moves.ts';
import { CELL_PX, TICKS_PER_SECOND } from '../app/game/rules.ts';
import { Animation } from '../app/picture/animation.ts';
import { ropesOf } from '../app/picture/machinery.ts';
import { roomOf, viewAround, WHOLE_BOARD } from '../app/picture/room.ts';
import { sceneryOf } from '../app/picture/scenery.ts';
import { humanRoute } from '../app/solver/human-route.ts';
import { shippedLevels } from './shipped-levels.ts';

/** None of these gives away one of the best discoveries. */
const SHOWN_ROOMS = [4, 6, 17, 18, 30];
const VIEW = { width: 15 * CELL_PX, height: 8 * CELL_PX };
const SCALE = 2;
const TICKS_A_FRAME = 3;
const [LOOK_TICKS, CHEER_TICKS] = [60, 48];
/** A pixel of this colour shows the frame before, so a frame holds only what has moved. */
const UNCHANGED = 255;
const KEEP_FRAME = 1;

function* framesOf(entry: NumberedLevel): Generator<Uint8Array> {
  const { level } = entry;
  const game = GameController.forLevel(level);
  const scenery = [...sceneryOf(level.grid, worldOf(entry), 1), ...ropesOf(level.grid)];
  const view = viewAround(roomOf(level.grid) ?? WHOLE_BOARD, VIEW);
  const commands = commandsOf([
    { command: 'none', ticks: LOOK_TICKS },
    ...(humanRoute(level, 1) ?? []),
    { command: 'none', ticks: CHEER_TICKS },
  ]);
  const animation = new Animation(game);
  game.subscribe({ update: (_, events) => animation.update(events) });
  for (const [shownTicks, command] of [...commands].entries()) {
    game.step(command);
    animation.tick();
    if (shownTicks % TICKS_A_FRAME > 0) continue;
    const actors = [...animation.actors(), ...animation.bubbles()];
    yield paintPixels([...scenery, ...actors.filter((actor) => actor !== undefined)], SCALE, view).data;
  }
}

const gif = gifenc.GIFEncoder();
const style = {
  delay: (1000 * TICKS_A_FRAME) / TICKS_PER_SECOND,
  transparent: true,
  transparentIndex: UNCHANGED,
  dispose: KEEP_FRAME,
};
for (const entry of shippedLevels('sleeping-garden').filter(({ number }) => SHOWN_ROOMS.includes(number))) {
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
      VIEW.width * SCALE,
      VIEW.height * SCALE,
      { ...style, palette },
    );
    before = indices;
  }
}
gif.finish();
writeFileSync(new URL('../docs/images/trailer.gif', import.meta.url), gif.bytes());

import { PALETTE } from '../palette.ts';
import { Picture, type Sheet } from '../picture.ts';
import { compose, cutOut, inked, sketch } from './drawing.ts';
import { KEY } from './treasure.ts';

/** Ricky close up, for the logo and the application icon. */
export const PORTRAIT = cutOut(
  sketch(`
  ...........wwed...........
  ........wwwwwwwwee........
  ......wwwwwwwwwwweee......
  .....wwwwwwwwwwwwweed.....
  ....wwwwwwwwwwwwwweeed....
  ....wwwwwwwwwwwwweeeed....
  ....TuuuuTTTYyTTTTTttt....
  ...tTTTTTTTTyOTTTtttttt...
  .wwwwwwwwwwwwwwweeeeeeeed.
  wwweeeeeeeeeeeeeeeeeeddddd
  .ddaabbbbbbbbbbbbbbbbaacc.
  ...bccdccdcsccdcsscccbb...
  ...bcdcsccsSSccSSSSscbb...
  ...bccSSww#SSSSww#SSsbb...
  ..SscSSSw##SSSSw##SSSbss..
  ..SsbSSSw##SSSSw##SSsbss..
  ..SSsSSSSSSSSsSSSSSSssss..
  ...ssSppSSSSssSSSSppsss...
  .....SSSqSSSSSSSSqSSs.....
  .....sSSSqwwwwwwqSSss.....
  ......sSSSqqRRqqSSss......
  .......ssSSSqqSSSss.......
  .....TutttsssssstttTt.....
  ...YYTuuuuuuuTTTTTTttyO...
  ..YYbcyTTTuuTTTtttycbyOO..
  .YYybcyyyyTuTtOyyyycbyOOO.
  .YyybcyyyyTTTtOyyyycbyOOO.
`),
);

const ICON_GRID = 32;

/** How far inside the rounded badge a pixel lies; negative outside. */
function badgeDepth(x: number, y: number): number {
  const beyond = (position: number): number => Math.max(Math.abs(position - 15.5) - 9, 0);
  return 6.2 - Math.hypot(beyond(x), beyond(y));
}

export function drawIcon(): Sheet {
  // Without his yellow jacket, which would swallow the key.
  const head = PORTRAIT.map((colour, x, y) => (y < 23 || (y < 25 && x > 5 && x < 22) ? colour : undefined));
  const scene = compose(ICON_GRID, [head, 2, 1]);
  const badge = new Picture(ICON_GRID, ICON_GRID).map((_, x, y) => {
    const depth = badgeDepth(x, y);
    if (depth < 0) return undefined;
    if (depth < 1) return x + y < ICON_GRID ? PALETTE.gold2 : PALETTE.gold1;
    return scene.get(x, y) ?? (Math.hypot(x - 15.5, y - 14) < 13.5 ? PALETTE.blue2 : PALETTE.blue1);
  });
  // A longer shaft keeps both ends of the key clear of his chin.
  const key = new Picture(KEY.width + 9, KEY.height).map((_, x, y) => KEY.get(x < 9 ? x : Math.max(9, x - 9), y));
  return { icon: inked(badge).stamp(cutOut(key), 2, 21).enlarged(16) };
}

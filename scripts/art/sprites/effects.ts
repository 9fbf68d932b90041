import type { Picture, Sheet } from '../picture.ts';
import { cutOut, inFolder, strip } from './drawing.ts';

export const ICONS: Record<string, Picture> = {
  ...strip(
    ['invincible', 'freeze', 'extra-life', 'fast'],
    `
    ww44444443  ...KjK....  ..........  .....YYYy.
    wppRRRRrr3  .wjjwjjK..  .ppR..pRR.  ....YYyO..
    4pRRYyRrr3  .jwjwjKj..  pwwpRRRRRr  ...YYyO...
    4RYYYyyyr3  KjjwwKjjk.  pwpRRRRRRr  ..YYyO....
    4RRYyyyrr3  jwwwwKKKj.  ppRRRRRRRr  .YYyyyYYy.
    4RRyRryrr3  KjjKKkjjk.  RRRRRRRRrr  .OOOyyyO..
    .4RRRrrr3.  .jKjKjkj..  .RRRRRRrr.  ....YyO...
    .43Rrrr32.  .KjjKjjk..  ..RRRRrr..  ...YyO....
    ..33rr32..  ...kjk....  ...RRrr...  ..YO......
    ....32....  ..........  ....rr....  ..O.......
  `,
  ),
  ...strip(
    ['slow', 'reversed', 'clock'],
    `
    ..........  .......n..  ...YYyy...
    .......w.w  .......nn.  .YYwwwwyO.
    ..eed..h.h  ..nnnnnnnV  .Yww#wwwO.
    .eddddchhh  .......VV.  Ywww#wwwwO
    edbbbdchhG  .......V..  Ywww#wwwwO
    edbedbchG.  ..u.......  ywww###w4O
    ddbccdbhG.  .uu.......  ywwwwwww4o
    .cdddbhhG.  uuuuuuuT..  .Owwww44o.
    hhhhhhhGG.  .TT.......  .OO4444oo.
    .GGGGGGg..  ..T.......  ...OOoo...
  `,
  ),
};

export function drawEffects(): Sheet {
  return inFolder('effects', Object.fromEntries(Object.entries(ICONS).map(([name, icon]) => [name, cutOut(icon)])));
}

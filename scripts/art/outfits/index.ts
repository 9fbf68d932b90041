import type { Sheet } from '../picture.ts';
import { inFolder, sketch, strip } from '../sprites/drawing.ts';
import type { Outfit } from '../sprites/outfit.ts';
import { dressedIn } from '../sprites/ricky.ts';

const SAILOR = sketch(`
  ......pR......
  .wwwwwRrwwww4.
  wwwwwwwwwww444
  ..4wwwwww444..
  .jjJJJjjjyjj..
  Jj............
  j.............
`);

const TINKER = strip(
  ['front', 'behind'],
  `
  .....yyO.yyO..  ..............
  ...dyKwkOKwkO.  ...ddddddcc...
  ..ddyKkJOKkJO.  ..ddddddcccb..
  .2221OOo1OOo..  .22222yO22111.
  .dcccccccccb..  .dcccccccccbb.
  .dcb..........  .dc........bb.
  .cb...........  .cb........bb.
`,
);

const JUNGLE = sketch(`
  .pR...hG...yO.
  .RRr.hhGg.yyO.
  J.RRrhGGgyyO.k
  kJjRrrGgyOOjJJ
  .yyOyyuTyyOyO.
`);

const ASTRONOMER = sketch(`
  ..YvVVv.......
  ....vVVvv.....
  ....VVYvvm....
  ...VVYYYvvm...
  .VVVvvYvvvYvm.
  Vvm.........vm
`);

/** None is mostly red, which is the enemies' colour. */
const OUTFITS: Readonly<Record<string, Outfit>> = {
  sailor: { hat: SAILOR, cloth: 'ww43kJjji' },
  tinker: { hat: TINKER.front, hatFromBehind: TINKER.behind, cloth: 'kJjiYyO32' },
  jungle: { hat: JUNGLE, cloth: 'hGgfwedec' },
  astronomer: { hat: ASTRONOMER, cloth: 'nVvmYyOvm' },
};

export function draw(): Sheet {
  const sheets = Object.entries(OUTFITS).map(([name, outfit]) => inFolder(`outfits/${name}`, dressedIn(outfit)));
  return Object.assign({}, ...sheets);
}

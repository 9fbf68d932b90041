import { PALETTE } from '../palette.ts';
import { Picture, type Sheet } from '../picture.ts';
import { compose, cutOut, inFolder, inked, recoloured, sketch, strip } from './drawing.ts';
import { SPARKLES } from './particles.ts';

const BADGES = strip(
  ['lock', 'gold', 'silver', 'bronze'],
  `
  ...w443...  ....Yy....  ...www4...  ....Se....
  ..w3..43..  ....Yy....  .ww444443.  ...Seed...
  ..43..32..  ...YYyy...  .w4222243.  ..Seccdd..
  ..43..32..  YYYYwYyyyO  w42ww44w43  .Secssedc.
  .YYYYyyyO.  .yYYYyyyO.  w42w444w43  Secsssdecb
  .YyyyyyOO.  ..yYyyyO..  w424443w32  edcssddecb
  .Yyy##yOO.  ..YyyyyO..  4424433w32  .ddcddecb.
  .yyy##yOO.  .YyyOOyyO.  .44wwww32.  ..dceecb..
  .yyyyyOOo.  .yOO..OOO.  .33333322.  ...dccb...
  .OOOOOooo.  .O......o.  ...3222...  ....cb....
`,
);

/** A puzzle's marks, and the bookmark of one that is half done. */
const MARKS = strip(
  ['solved', 'gem', 'fewest', 'begun'],
  `
  ..........  ..........  ..........  ..pppppR..
  ........wu  ..wwhhhG..  w...ww...Y  ..pRRRRr..
  .......wuu  .wwhwhGhG.  Yy..Yy..yO  ..pRRRRr..
  ......wuuT  whhwhhhGGg  YYyYYyyyyO  ..pRRRRr..
  wu...wuuT.  hwwwwhhhhG  YYYYyyyyyO  ..pRRRRr..
  uuu.wuuT..  .GhGhhgGg.  YYyVnVyyOO  ..pRRRRr..
  TuuuuuT...  ..GhGhgg..  yyyyVvyyOO  ..pRRRRr..
  .TuuuT....  ...GhGg...  OOOOOOOOoo  ..pRrrRr..
  ..TuT.....  ....Gg....  YYyyyyyyOO  ..Rr..rr..
  ...T......  ..........  ..........  ..r....q..
`,
);

/** A lit bulb, for an idea that he has found. */
const BULB = sketch(`
  ...YYYy...
  ..YwwYYy..
  .YwwYYYyy.
  .YwYYYYyy.
  .YYYOOYyy.
  ..yYOOyO..
  ...yOOO...
  ...w443...
  ...4332...
  ....32....
`);

const CURSOR = sketch(`
  Yy....
  YYYy..
  YwYYyy
  yyyyOO
  yyOO..
  OO....
`);

/** For the controls for thumbs, and the prompts that name them. */
const TOUCH = strip(
  ['arrow', 'move', 'wait', 'pause', 'hint', 'undo', 'rewind', 'step', 'again'],
  `
  .........  ....w....  ddddddddd  .........  ..YYYYy..  ..u......  .........  .........  ..ppppp.p
  ....w....  ...www...  .4.....4.  .www.www.  .YwwYYyy.  .uu......  ...K....K  .w....ww.  .pp...ppp
  ...www...  ....4....  .4YYYYY4.  .www.www.  .YwYYYyy.  uuuuuuu..  ..KK...KK  .ww...ww.  pp....ppp
  ..wwwww..  .w..4..w.  ..4Yyy4..  .www.www.  .YYYYYyy.  .uu...uu.  .KKK..KKK  .www..ww.  pp.......
  .wwwwwww.  ww44444ww  ...4y4...  .www.www.  .yYYYyyO.  ..u....uu  KKKK.KKKK  .wwww.ww.  pp.......
  wwwwwwwww  .w..4..w.  ..4.y.4..  .www.www.  ..yyyyO..  .......uu  .kkk..kkk  .444..44.  pp.....pp
  444www444  ....4....  .4..y..4.  .www.www.  ...yOO...  .......TT  ..kk...kk  .44...44.  RR.....RR
  ...www...  ...www...  .4yyyyy4.  .444.444.  ...443...  ......TT.  ...k....k  .4....44.  .RR...RR.
  ...444...  ....w....  ccccccccc  .........  ...332...  ..TTTTT..  .........  .........  ..RRRRR..
`,
);

/** The top-left one. Its last row and column have the colours that shell.css draws the edges in. */
const PANEL_CORNER = sketch(`
  .#####..
  #YYYyO##
  #YuTyOyy
  #YTtyooo
  #yyyO###
  #OOo#y11
  .#yo#100
  .#yo#100
`);

const CUP = sketch(`
  ......YYYYYYYYYYYYYYYYYYyyyyyyOO......
  ......YwwwYYYYyyyyyyyyyyyyyOOOOo......
  .......oooooooooooooooooooooooo.......
  .YYYYy.yYwwYyyyyyyyyyyyyyOOOOyo.YYYyO.
  YYyOOyyyYwwYyyyyyyyyyyyyyOOOOyoyyOOyyO
  YyO....yYwwYyyyyyyooyyyyyOOOOyo....YyO
  YyO....yYwwYyyyyyyRryyyyyOOOOyo....YyO
  YyO....yYwwYyyyyyopRoyyyyOOOOyo....YyO
  YyO....yYwwYyooooppRRooooOOOOyo....YyO
  YyO....yYwwYyyRppwpRRRRrYOOOOyo....YyO
  .YyO...yYwwYyyyRppRRRRrYyOOOOyo...YyO.
  .YyO....yYwYyyyyRRRRRrYyyOOOyo....YyO.
  ..YyO...yYwYyyyoRRrrRrryyOOOyo...YyO..
  ...YyO..yYYYyyyRrrYYrrrYOOOOyo..YyO...
  ....yyyO.yYYyyyrYYyyyYrYOOOyo.YyyO....
  .....OOyyyYYyyyyyyyyyyyOOOOyoyyOO.....
  .......OOoyYYyyyyyyyyyyOOOyooOO.......
  ...........yYYyyyyyyyyOOOyo...........
  ............OyYyyyyyOOOOoo............
  ..............OOyyOOOOoo..............
  ................oooooo................
  .................YyOo.................
  .................YyOo.................
  ...............YYwYyyOOo..............
  ................OOOOooo...............
  .................YyOo.................
  ................YYyyOo................
  ..............YYwYyyyOOo..............
  ............YYwwYyyyyyOOOo............
  ............OOOOOOOOoooooo............
  ..........eeeeeeeeeeddddddcc..........
  ..........dccccccccccccccbba..........
  ..........dccYYYYYYYyyyyObba..........
  ..........dccYyooyoooyoyObba..........
  ..........dccyOOOOOOOOOOobba..........
  ........eddddddddddddddccccccb........
  ........cbbbbbbbbbbbbbbbbbaaaa........
`);

function panelCorners(): Sheet {
  const bottom = PANEL_CORNER.map((_, x, y) => PANEL_CORNER.get(x, PANEL_CORNER.height - 1 - y));
  return {
    'panel-top-left': PANEL_CORNER,
    'panel-top-right': PANEL_CORNER.mirrored(),
    'panel-bottom-left': bottom,
    'panel-bottom-right': bottom.mirrored(),
  };
}

/** A diamond trellis with a stud in each gap; both repeat every 20 pixels. */
function surround(): Picture {
  return new Picture(40, 40).map((_, x, y) => {
    const distance = Math.abs((x % 20) - 10) + Math.abs((y % 20) - 10);
    return distance === 10 || distance === 2 || distance >= 19 ? PALETTE.slate0 : PALETTE.ink;
  });
}

function marks(): Sheet {
  const { begun, ...earned } = MARKS;
  const shadowOf = (picture: Picture): Picture => picture.map((colour) => colour && PALETTE.slate2);
  const entries = Object.entries(earned).flatMap(([name, picture]) => [
    [`mark-${name}`, cutOut(picture)],
    [`mark-${name}-missing`, cutOut(shadowOf(picture))],
  ]);
  return { ...Object.fromEntries(entries), begun: cutOut(begun) };
}

export function drawUi(): Sheet {
  const glint = recoloured(SPARKLES.small, 'yY', 'Yw');
  return inFolder('ui', {
    ...panelCorners(),
    cursor: cutOut(CURSOR),
    idea: cutOut(BULB),
    lock: cutOut(BADGES.lock),
    'medal-gold': cutOut(BADGES.gold),
    'medal-silver': cutOut(BADGES.silver),
    'medal-bronze': cutOut(BADGES.bronze),
    trophy: inked(compose(40, [CUP, 1, 2])).stamp(glint, 24, -2),
    ...marks(),
    surround: surround(),
    'touch-redo': cutOut(TOUCH.undo.mirrored()),
    'touch-down': cutOut(TOUCH.arrow.map((_, x, y) => TOUCH.arrow.get(x, TOUCH.arrow.height - 1 - y))),
    ...Object.fromEntries(Object.entries(TOUCH).map(([name, picture]) => [`touch-${name}`, cutOut(picture)])),
  });
}

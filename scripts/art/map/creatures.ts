import { FIGURE_PX } from '../../../app/play/map/place-sprites.ts';
import { Picture, type Sheet } from '../picture.ts';
import { cutOut, recoloured, sketch, strip } from '../sprites/drawing.ts';

/** Stands a drawing on the middle of a figure's lower edge. */
export function figure(drawing: Picture): Picture {
  return new Picture(FIGURE_PX, FIGURE_PX).stamp(
    drawing,
    Math.floor((FIGURE_PX - drawing.width) / 2),
    FIGURE_PX - drawing.height,
  );
}

export function figures(drawings: Sheet): Sheet {
  return Object.fromEntries(Object.entries(drawings).map(([name, drawing]) => [name, figure(cutOut(drawing))]));
}

const frames = (name: string, drawing: string): Sheet => strip([`${name}-1`, `${name}-2`], drawing);
const poses = (name: string, drawing: string): Sheet => strip([`${name}-1`, `${name}-2`, `${name}-asleep`], drawing);

const BUTTERFLY = `
  Yy...yY .......
  yOy.yOy ..y.y..
  .yyayy. ..yay..
  .OyayO. ..OaO..
  .O...O. .......`;

const INHABITANTS: Sheet = {
  ...poses(
    'snail',
    `
    ..............w#..w# .................... ....................
    ..............ww..ww .............w#..w#. ....................
    ....eeeed......S..S. ....eeeed....ww..ww. ......eeeed.........
    ..eeYeeeddc....S..S. ..eeYeeeddc...S..S.. ....eeYeeeddc.......
    .eYeccccdddc...SSSS. .eYeccccdddc...SSSS. ...eYeccccdddc......
    .eecdeeecddc..SSSSSS .eecdeeecddc..SSSSSS ...eecdeeecddc......
    eecdeccedcdcb.SSSSSS eecdeccedcdcb.SSSSSS ..eecdeccedcdcb.....
    eecdecddccdcb.SSrSSr eecdecddccdcb.SSrSSr ..eecdecddccdcb.....
    edcddecccddcb.SSSrrS edcddecccddcb.SSSrrS ..edcddecccddcb.....
    .ddcddddddcb.SSSSSs. .ddcddddddcb.SSSSSs. ...ddcddddddcb.SSS..
    ..ccbbbbbbbSSSSSSs.. ..ccbbbbbbbSSSSSSs.. ....ccbbbbbbbSS#S#S.
    SSSSSSSSSSSSSSSss... .SSSSSSSSSSSSSSss... ...sSSSSSSSSSSSSSss.`,
  ),
  ...poses(
    'moth',
    `
    ......y.y...y.y...... ......y.y...y.y...... .....................
    .......yy...yy....... .......yy...yy....... .....................
    .KKKK....www....KKKK. .........www......... .......yy...yy.......
    KuuuuKK.w#w#w.KKuuuuK ...KKKK.w#w#w.KKKK... ......y..www..y......
    KuVVuuuKwwwwwKuuuVVuK ..KuVuuKwwwwwKuuVuK.. ........w2w2w........
    KuVYVuuuuwSwuuuuVYVuK ..KuVYuuuwSwuuuYVuK.. .......TwwwwwT.......
    .KuVVuuuTSSSTuuuVVuK. ...KVVuuTSSSTuuVVK... ......TuuTSTuuT......
    ..KuuuTTTwwwTTTuuuK.. ....KuTTTwwwTTTuK.... .....TuuuTwTuuuT.....
    ....TuuuTSSSTuuuT.... .....TuuTSSSTuuT..... .....TuVuTSTuVuT.....
    ...TuuyuT.w.TuyuuT... .....TuyT.w.TyuT..... ....TuuVuTwTuVuuT....
    ...TuuuT.....TuuuT... .....TuuT...TuuT..... ....TuuuuT.TuuuuT....
    ...uuTT.......TTuu... .....uTT.....TTu..... .....TTuT...TuTT.....
    ..uu.............uu.. .....u.........u..... .......u.....u.......`,
  ),
  ...poses(
    'owl',
    `
    .4............4. .4............4. ................
    .4d..........c4. .4d..........c4. 44............44
    .dddddddddddccc. .dddddddddddccc. .4dddddddddddc4.
    dwwwwwddddwwwwwc dwwwwwddddwwwwwc dwwwwwddddwwwwwc
    deyyyyeddeyyyyec deeeeeeddeeeeeec deeeeeeddeeeeeec
    deyw#yeeeeyw#yec deeeeeeeeeeeeeec deeeeeeeeeeeeeec
    dey##yeOOey##yec de####eOOe####ec deaeeaeOOeaeeaec
    deeyyeeOoeeyyeec deeyyeeOoeeyyeec deeaaeeOoeeaaeec
    ddeeeewwowweeecc ddeeeewwowweeecc ddeeeewwowweeecc
    dcddwwwwwwwwccbc dcddwwwwwwwwccbc dcddwwwwwwwwccbc
    dcdSSSwwwwSSScbb dcdSSSwwwwSSScbb dcdSSSwwwwSSScbb
    dcdScSSwwSScScbb dcdScSSwwSScScbb dcdScSSwwSScScbb
    dcdSSScSScSSScbb dcdSSScSScSSScbb dcdSSScSScSSScbb
    dccScSSSSSScSbbb dccScSSSSSScSbbb dccScSSSSSScSbbb
    .dcSSScSScSSSbb. .dcSSScSScSSSbb. .dcSSScSScSSSbb.
    ..ccsSSSSSSsbb.. ..ccsSSSSSSsbb.. ..ccsSSSSSSsbb..
    ....yOy..yOy.... ....yOy..yOy.... ....yOy..yOy....`,
  ),
};

const NEWCOMERS: Sheet = {
  ...frames('butterfly', BUTTERFLY),
  ...Object.fromEntries(
    Object.entries(frames('blue-butterfly', BUTTERFLY)).map(([name, each]) => [name, recoloured(each, 'YyO', 'wkJ')]),
  ),
  ...frames(
    'bee',
    `
    .wK.. .....
    .Kw.. KwK..
    yayay yayay
    OaOaO OaOaO`,
  ),
  ...frames(
    'robin',
    `
    .....ddd.. ..........
    ....ddp#d. ..........
    c...dpppRy c....ddd..
    ccdddcppR. ccddddp#d.
    .ccccwRRR. .ccccppppy
    ..cwwwww.. ..cwwwRR..
    ....o.o... ....o.o...`,
  ),
  ...frames(
    'frog',
    `
    ....w#.w# ....w#.w#
    ...hhhhhh ...hhhhhh
    .hhhhGggg .hhhhGggg
    hhGhhhYY. hhGhhYYYY
    hGGGhGYY. hGGGhYYYY
    GGg.GG.G. GGg.GG.G.`,
  ),
  ...frames(
    'hedgehog',
    `
    ...d.d.d..... ...d.d.d.....
    .dcbcbcbd.... .dcbcbcbd....
    dbdbdbdbce... dbdbdbdbce...
    cbcbcbcbeSS.. cbcbcbcbeSS..
    bdbdbdbcS#SS. bdbdbdbcS#SS.
    bbbbbbbeSSSSa bbbbbbbeSSSSa
    ..s....s..... ...s..s......`,
  ),
  ...frames(
    'rabbit',
    `
    ......w.w.. ...........
    ......wnw.. ....ww.w...
    ......wnw.. .....wnww..
    ......wwww. ......wwww.
    ..wwwww#wwn ..wwwww#wwn
    wwwwwwwwww. wwwwwwwwww.
    w4wwwwww4.. w4wwwwww4..
    .44ww4.w4.. 44w4...4w..`,
  ),
  ...frames(
    'squirrel',
    `
    .OOO....... ..OOO......
    OyOOO..O.O. .OyOOO.O.O.
    OOooO..OOO. .OOooO.OOO.
    OOo...OO#OO .OOo..OO#OO
    .OOo.OOOSS. .OOo.OOOSb.
    .OOoOOOSSb. .OOoOOOSSc.
    ..OoOOOSSc. ..OoOOOSS..
    ...ooOOo... ...ooOOo...`,
  ),
};

export function creatures(): Sheet {
  // A fish is under water, so it has no outline.
  const fish = frames(
    'fish',
    `
    p..pwRp. ...pwRp.
    pRRRwwRR pRRRwwRR
    ...RRRr. p..RRRr.`,
  );
  return {
    ...figures({ ...INHABITANTS, ...NEWCOMERS }),
    ...Object.fromEntries(Object.entries(fish).map(([name, drawing]) => [name, figure(drawing)])),
    'firefly-1': sketch('... .h. ...'),
    'firefly-2': sketch('.h. hYh .h.'),
    'petal-1': sketch('wn. .nn'),
    'petal-2': sketch('.w. nn.'),
  };
}

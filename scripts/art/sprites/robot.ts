import { Picture, type Sheet } from '../picture.ts';
import { CELL, centred, compose, cutOut, inFolder, numbered, recoloured, sketch, sprite, strip } from './drawing.ts';
import { ANTENNAS, BODIES, FACES, HEAD, LEGS } from './robot-parts.ts';

const CRACK = sketch(`
  ...#..
  ..#...
  ..##..
  ....#.
`);

const SCRAP = strip(
  ['nut', 'spring', 'boot'],
  `
  .w44.  w443.  .4...
  w4.43  ...43  .4...
  4...3  w443.  Yyy..
  43.32  43...  yOOO.
  .322.  .4432  .....
`,
);

function head(face: Picture): Picture {
  return new Picture(HEAD.width, HEAD.height).stamp(HEAD).stamp(face, 5, 2);
}

/** `dip` lowers the head on to the body. A pose that may carry a load has none, so that the load never floats. */
function pose(face: Picture, body: Picture, legs: Picture, dip = 0): Picture {
  const bodyTop = dip > 1 ? 13 : 12;
  return sprite([legs, 1, 16], [body, 1, bodyTop]).stamp(cutOut(head(face)), 0, dip);
}

/** The head alone, fallen to the floor with its screen cracked. */
function wreck(face: Picture): Picture {
  const dented = recoloured(head(face), 'wKkJi', '44320').stamp(CRACK, 7, 0);
  return compose(CELL, [cutOut(SCRAP.spring), 1, 3], [cutOut(SCRAP.boot), 12, 3], [cutOut(dented), 0, 7]);
}

export function drawRobot(): Sheet {
  const { rest, swung, counterSwung, out, propping, reaching } = BODIES;
  const antennas = Object.entries(ANTENNAS).map(([name, antenna]) => [`antenna-${name}`, sprite([antenna, 2, 15])]);
  const scrap = Object.entries(SCRAP).map(([name, piece]) => [name, centred(cutOut(piece))]);
  return inFolder('robot', {
    ...numbered('idle', [pose(FACES.smile, rest, LEGS.stand), pose(FACES.smile, rest, LEGS.stand, 1)]),
    blink: pose(FACES.blink, rest, LEGS.stand),
    'look-up': pose(FACES.up, rest, LEGS.stand),
    'look-down': pose(FACES.down, rest, LEGS.stand),
    ...numbered('walk', [
      pose(FACES.eager, swung, LEGS.stride, 1),
      pose(FACES.eager, rest, LEGS.passNear),
      pose(FACES.eager, counterSwung, LEGS.strideFar, 1),
      pose(FACES.eager, rest, LEGS.passFar),
    ]),
    ...numbered('hop', [pose(FACES.up, swung, LEGS.kick), pose(FACES.joy, out, LEGS.tucked)]),
    ...numbered('fall', [pose(FACES.alarm, out, LEGS.kick), pose(FACES.alarm, propping, LEGS.kick.mirrored())]),
    land: pose(FACES.squeezed, out, LEGS.bent, 3),
    pushed: pose(FACES.alarm, out, LEGS.heels),
    ...numbered('carry', [pose(FACES.up, propping, LEGS.bent), pose(FACES.squeezed, propping, LEGS.bent)]),
    ...numbered('wait', [pose(FACES.patient, rest, LEGS.stand), pose(FACES.patient, rest, LEGS.tap)]),
    asleep: pose(FACES.asleep, rest, LEGS.bent, 2),
    sad: pose(FACES.sad, rest, LEGS.stand, 1),
    ...numbered('call', [pose(FACES.calling, reaching, LEGS.stand), pose(FACES.calling, out, LEGS.stand)]),
    ...numbered('cheer', [pose(FACES.joy, rest, LEGS.stand, 1), pose(FACES.joy, out, LEGS.tucked)]),
    ...numbered('smashed', [wreck(FACES.broken), wreck(recoloured(FACES.broken, 'pr', 'rq'))]),
    face: centred(cutOut(head(FACES.smile))),
    ...Object.fromEntries([...antennas, ...scrap]),
  });
}

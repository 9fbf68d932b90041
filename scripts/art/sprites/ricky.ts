import { PALETTE } from '../palette.ts';
import type { Picture, Sheet } from '../picture.ts';
import {
  CELL,
  centred,
  compose,
  cutOut,
  inFolder,
  type Layer,
  numbered,
  recoloured,
  sketch,
  sprite,
} from './drawing.ts';
import { type Outfit, USUAL_CLOTH } from './outfit.ts';
import { puffs } from './particles.ts';
import {
  ARMS,
  CLIMBING,
  FACES,
  HANGING,
  HAT,
  LEGS,
  PUSHING,
  ROPE_ARMS,
  SCARF_ENDS,
  SITTING,
  STRAINING,
  TORSOS,
} from './ricky-parts.ts';

const LEFT = 3;

const STAR = sketch(`
  .y.
  yYy
  .y.
`);

function worn({ cloth }: Outfit, part: Picture): Picture {
  return recoloured(part, USUAL_CLOTH, cloth);
}

/** `dip` lowers everything above the legs: a breath, or the weight coming down in a stride. */
function head({ hat, hatFromBehind = hat }: Outfit, face: Picture, dip = 0): Layer[] {
  return [
    [face, LEFT, 6 + dip],
    [face === FACES.back ? hatFromBehind : hat, LEFT, 1 + dip],
  ];
}

function figure(outfit: Outfit, face: Picture, torso: Picture, legs: Picture, dip = 0): Layer[] {
  return [[worn(outfit, legs), LEFT, 16], [worn(outfit, torso), LEFT, 12 + dip], ...head(outfit, face, dip)];
}

function walking(outfit: Outfit, torso: Picture, legs: Picture, dip: number): Picture {
  const scarf = worn(outfit, dip === 0 ? SCARF_ENDS.low : SCARF_ENDS.high);
  return sprite(...figure(outfit, FACES.smile, torso, legs, dip), [scarf, 1, 10 + dip]);
}

function waving(outfit: Outfit, face: Picture, legs: Picture, arm: Picture, dip = 0): Picture {
  const sleeve = worn(outfit, arm);
  return sprite([sleeve.mirrored(), 14, 7 + dip], ...figure(outfit, face, TORSOS.bare, legs, dip), [
    sleeve,
    1,
    7 + dip,
  ]);
}

function climbing(outfit: Outfit, body: Picture, dip: number): Picture {
  return sprite([worn(outfit, body), 2, 6], ...head(outfit, FACES.back, dip));
}

/** The near arm has an outline of its own, to part it from the hat and hair behind it. */
function hanging(outfit: Outfit, body: Picture, nearArm: Picture, farArm: Picture): Picture {
  const [near, far] = [worn(outfit, nearArm), worn(outfit, farArm).mirrored()];
  return sprite([far, 12, 1], ...head(outfit, FACES.smile, 1), [worn(outfit, body), LEFT, 13]).stamp(
    sprite([near, 1, 1]).map((colour, x, y) =>
      y < 12 ? colour : (near.get(x - 1, y - 1) ?? (x < LEFT ? colour : undefined)),
    ),
  );
}

/** His head is ahead of his hips, and his feet behind them. */
function pushing(outfit: Outfit, legs: Picture, dip: number): Picture {
  return sprite(
    [worn(outfit, legs), 1, 16],
    [STRAINING, LEFT + 2, 7 + dip],
    [outfit.hat, LEFT + 2, 2 + dip],
    [worn(outfit, PUSHING), LEFT, 12 + dip],
  );
}

function poses(outfit: Outfit): Sheet {
  return {
    ...numbered('idle', [
      sprite(...figure(outfit, FACES.smile, TORSOS.rest, LEGS.stand)),
      sprite(...figure(outfit, FACES.smile, TORSOS.rest, LEGS.stand, 1)),
    ]),
    blink: sprite(...figure(outfit, FACES.blink, TORSOS.rest, LEGS.stand)),
    ...numbered('walk', [
      walking(outfit, TORSOS.armBack, LEGS.stride, 1),
      walking(outfit, TORSOS.rest, LEGS.passNear, 0),
      walking(outfit, TORSOS.armForward, LEGS.strideFar, 1),
      walking(outfit, TORSOS.rest, LEGS.passFar, 0),
    ]),
    ...numbered('climb', [
      climbing(outfit, CLIMBING.reach, 0),
      climbing(outfit, CLIMBING.pull, 0),
      climbing(outfit, CLIMBING.reach.mirrored(), 0),
      climbing(outfit, CLIMBING.pull.mirrored(), 0),
    ]),
    ...numbered('fall', [
      waving(outfit, FACES.alarm, LEGS.kick, ARMS.up),
      waving(outfit, FACES.alarm, LEGS.dangle, ARMS.out),
    ]),
    ...numbered('cheer', [
      waving(outfit, FACES.joy, LEGS.stand, ARMS.out, 1),
      waving(outfit, FACES.joy, LEGS.dangle, ARMS.up),
    ]),
    ...numbered('hang', [
      hanging(outfit, HANGING.still, ROPE_ARMS.wide, ROPE_ARMS.wide),
      hanging(outfit, HANGING.swaying, ROPE_ARMS.wide, ROPE_ARMS.wide),
    ]),
    ...numbered('swing', [
      hanging(outfit, HANGING.back, ROPE_ARMS.wide, ROPE_ARMS.wide),
      hanging(outfit, HANGING.still, ROPE_ARMS.loose, ROPE_ARMS.wide),
      hanging(outfit, HANGING.forward, ROPE_ARMS.close, ROPE_ARMS.close),
      hanging(outfit, HANGING.swaying, ROPE_ARMS.wide, ROPE_ARMS.loose),
    ]),
    ...numbered('push', [
      pushing(outfit, LEGS.stride, 0),
      pushing(outfit, LEGS.passNear, -1),
      pushing(outfit, LEGS.strideFar, 0),
      pushing(outfit, LEGS.passFar, -1),
    ]),
    ...numbered('stuck', [
      waving(outfit, FACES.hurt, LEGS.kick, ARMS.out),
      waving(outfit, FACES.alarm, LEGS.stand, ARMS.up),
    ]),
  };
}

/** Glowing or struck, he is the same colours whatever he wears. */
function undyed(outfit: Outfit): Outfit {
  return { ...outfit, cloth: USUAL_CLOTH };
}

/** Red-hot colours inside a bright aura, with a broken fringe that flickers from frame to frame. */
function glowing(pose: Picture, frame: number): Picture {
  const aura = recoloured(pose, '#edcbTutyOoJj1234mvVngGh', 'qSprqRpRpRrRrqrRSrRpSrRp').outlined(PALETTE.red2);
  return aura.outlined(PALETTE.red3).map((colour, x, y) => ((x + y + frame) % 2 === 0 ? colour : aura.get(x, y)));
}

/** He vanishes in a puff and leaves his hat behind. */
function death(outfit: Outfit): Picture[] {
  const struck = recoloured(
    waving(undyed(outfit), FACES.hurt, LEGS.kick, ARMS.out),
    'edTutyOoJjsScb1234mvVngGh',
    'wSwwSwYYwSSwpssSSwSSwwSww',
  );
  const dazed = sprite(...figure(outfit, FACES.hurt, TORSOS.rest, LEGS.stand, 1), [STAR, 1, 1], [STAR, 16, 2]);
  const slumped = sprite(
    [worn(outfit, SITTING), LEFT, 15],
    [FACES.blink, LEFT, 10],
    [outfit.hat, LEFT, 6],
    [STAR, 4, 2],
    [STAR, 13, 1],
  );
  const cloud = puffs([13.5, 10, 3], [15.5, 14, 3], [10.5, 16, 3.1], [6.5, 10, 3], [4.5, 14.5, 3], [10, 12, 3.6]);
  const wisps = puffs([3, 9, 2], [16.5, 8, 2.3], [9, 4.5, 1.6]);
  return [
    struck,
    dazed,
    slumped,
    sprite([cloud, 0, 0], [outfit.hat, LEFT, 1]),
    compose(CELL, [wisps, 0, 0], [cutOut(outfit.hat), LEFT - 1, CELL - 2 - outfit.hat.height]),
  ];
}

/** Every picture of him in one outfit. */
export function dressedIn(outfit: Outfit): Sheet {
  const glows = Object.entries(poses(undyed(outfit))).map(([name, pose], frame) => [
    `${name}-glow`,
    glowing(pose, frame),
  ]);
  const face = compose(14, [FACES.smile, 0, 6], [outfit.hat, 0, 1], [worn(outfit, sketch('TuuuTTt')), 4, 12]);
  return {
    ...poses(outfit),
    ...Object.fromEntries(glows),
    ...numbered('death', death(outfit)),
    face: centred(cutOut(face)),
  };
}

export const EXPLORER: Outfit = { hat: HAT, cloth: USUAL_CLOTH };

export function drawRicky(): Sheet {
  return inFolder('ricky', dressedIn(EXPLORER));
}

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

/** `dip` lowers everything above the legs: a breath, or the weight coming down in a stride. */
function head(face: Picture, dip = 0): Layer[] {
  return [
    [face, LEFT, 6 + dip],
    [HAT, LEFT, 1 + dip],
  ];
}

function figure(face: Picture, torso: Picture, legs: Picture, dip = 0): Layer[] {
  return [[legs, LEFT, 16], [torso, LEFT, 12 + dip], ...head(face, dip)];
}

function walking(torso: Picture, legs: Picture, dip: number): Picture {
  const scarf = dip === 0 ? SCARF_ENDS.low : SCARF_ENDS.high;
  return sprite(...figure(FACES.smile, torso, legs, dip), [scarf, 1, 10 + dip]);
}

function waving(face: Picture, legs: Picture, arm: Picture, dip = 0): Picture {
  const farArm = arm.mirrored();
  return sprite([farArm, 14, 7 + dip], ...figure(face, TORSOS.bare, legs, dip), [arm, 1, 7 + dip]);
}

function climbing(body: Picture, dip: number): Picture {
  return sprite([body, 2, 6], ...head(FACES.back, dip));
}

/** The near arm has an outline of its own, to part it from the hat and hair behind it. */
function hanging(body: Picture, nearArm: Picture, farArm: Picture): Picture {
  return sprite([farArm.mirrored(), 12, 1], ...head(FACES.smile, 1), [body, LEFT, 13]).stamp(
    sprite([nearArm, 1, 1]).map((colour, x, y) =>
      y < 12 ? colour : (nearArm.get(x - 1, y - 1) ?? (x < LEFT ? colour : undefined)),
    ),
  );
}

/** His head is ahead of his hips, and his feet behind them. */
function pushing(legs: Picture, dip: number): Picture {
  return sprite([legs, 1, 16], [STRAINING, LEFT + 2, 7 + dip], [HAT, LEFT + 2, 2 + dip], [PUSHING, LEFT, 12 + dip]);
}

function poses(): Sheet {
  return {
    ...numbered('idle', [
      sprite(...figure(FACES.smile, TORSOS.rest, LEGS.stand)),
      sprite(...figure(FACES.smile, TORSOS.rest, LEGS.stand, 1)),
    ]),
    blink: sprite(...figure(FACES.blink, TORSOS.rest, LEGS.stand)),
    ...numbered('walk', [
      walking(TORSOS.armBack, LEGS.stride, 1),
      walking(TORSOS.rest, LEGS.passNear, 0),
      walking(TORSOS.armForward, LEGS.strideFar, 1),
      walking(TORSOS.rest, LEGS.passFar, 0),
    ]),
    ...numbered('climb', [
      climbing(CLIMBING.reach, 0),
      climbing(CLIMBING.pull, 0),
      climbing(CLIMBING.reach.mirrored(), 0),
      climbing(CLIMBING.pull.mirrored(), 0),
    ]),
    ...numbered('fall', [waving(FACES.alarm, LEGS.kick, ARMS.up), waving(FACES.alarm, LEGS.dangle, ARMS.out)]),
    ...numbered('cheer', [waving(FACES.joy, LEGS.stand, ARMS.out, 1), waving(FACES.joy, LEGS.dangle, ARMS.up)]),
    ...numbered('hang', [
      hanging(HANGING.still, ROPE_ARMS.wide, ROPE_ARMS.wide),
      hanging(HANGING.swaying, ROPE_ARMS.wide, ROPE_ARMS.wide),
    ]),
    ...numbered('swing', [
      hanging(HANGING.back, ROPE_ARMS.wide, ROPE_ARMS.wide),
      hanging(HANGING.still, ROPE_ARMS.loose, ROPE_ARMS.wide),
      hanging(HANGING.forward, ROPE_ARMS.close, ROPE_ARMS.close),
      hanging(HANGING.swaying, ROPE_ARMS.wide, ROPE_ARMS.loose),
    ]),
    ...numbered('push', [
      pushing(LEGS.stride, 0),
      pushing(LEGS.passNear, -1),
      pushing(LEGS.strideFar, 0),
      pushing(LEGS.passFar, -1),
    ]),
  };
}

/** Red-hot colours inside a bright aura, with a broken fringe that flickers from frame to frame. */
function glowing(pose: Picture, frame: number): Picture {
  const aura = recoloured(pose, '#edcbTutyOoJj', 'qSprqRpRpRrRr').outlined(PALETTE.red2);
  return aura.outlined(PALETTE.red3).map((colour, x, y) => ((x + y + frame) % 2 === 0 ? colour : aura.get(x, y)));
}

/** He vanishes in a puff and leaves his hat behind. */
function death(): Picture[] {
  const struck = recoloured(waving(FACES.hurt, LEGS.kick, ARMS.out), 'edTutyOoJjsScb', 'wSwwSwYYwSSwps');
  const dazed = sprite(...figure(FACES.hurt, TORSOS.rest, LEGS.stand, 1), [STAR, 1, 1], [STAR, 16, 2]);
  const slumped = sprite([SITTING, LEFT, 15], [FACES.blink, LEFT, 10], [HAT, LEFT, 6], [STAR, 4, 2], [STAR, 13, 1]);
  const cloud = puffs([13.5, 10, 3], [15.5, 14, 3], [10.5, 16, 3.1], [6.5, 10, 3], [4.5, 14.5, 3], [10, 12, 3.6]);
  const wisps = puffs([3, 9, 2], [16.5, 8, 2.3], [9, 4.5, 1.6]);
  return [
    struck,
    dazed,
    slumped,
    sprite([cloud, 0, 0], [HAT, LEFT, 1]),
    compose(CELL, [wisps, 0, 0], [cutOut(HAT), LEFT - 1, 13]),
  ];
}

export function drawRicky(): Sheet {
  const plain = poses();
  const glows = Object.entries(plain).map(([name, pose], frame) => [`${name}-glow`, glowing(pose, frame)]);
  const face = compose(14, [HAT, 0, 1], [FACES.smile, 0, 6], [sketch('TuuuTTt'), 4, 12]);
  return inFolder('ricky', {
    ...plain,
    ...Object.fromEntries(glows),
    ...numbered('death', death()),
    face: centred(cutOut(face)),
  });
}

import { phrase } from '../score/perform.ts';
import { BASS, BELL, BLIP, BRASS, FLUTE, HORN, REED } from '../synth/instruments.ts';
import { mix, type Signal } from '../synth/signal.ts';
import { type Effects, LEVEL, sparkle } from './effect.ts';

interface Band {
  readonly lead: string;
  readonly harmony: string;
  readonly bass: string;
  readonly bells: string;
}

function fanfare(unit: number, { lead, harmony, bass, bells }: Band): Signal {
  return mix(
    sparkle(mix(phrase(BRASS, unit, lead), phrase(BELL, unit, bells, -9))),
    phrase(HORN, unit, harmony, -10),
    phrase(BASS, unit, bass, -4),
  );
}

// The best news is the loudest thing in the game, by a little.
const FANFARE = LEVEL.main + 1;

export const jingles: Effects = {
  'level-start': [
    LEVEL.main - 1,
    sparkle(mix(phrase(BRASS, 0.05, 'G4:3 C5:1 E5 G5:6'), phrase(BASS, 0.05, 'C3:4 G2 C3:6', -5))),
  ],
  'level-won': [
    FANFARE,
    fanfare(0.055, {
      lead: 'C5 E5 G5 A5:3 F5:1 A5 B5 C6:10',
      harmony: 'E4+G4:6 F4+C5:4 G4+D5:4 G4+E5:10',
      bass: 'C3:6 F2:4 G2:4 C3:10',
      bells: 'r:15 E6:1 G6:1 C7:4',
    }),
  ],
  victory: [
    FANFARE,
    fanfare(0.08, {
      lead: 'G4:3 C5:1 E5 G5:6 E5 G5 Ab5 Ab5:1 Ab5:1 C6:4 Bb5 Bb5:1 Bb5:1 D6:4 C6+E6:17',
      harmony: 'E4:6 E4+C5:10 Eb4+C5:4 Ab4+Eb5:4 F4+D5:4 Bb4+F5:4 G4+E5+G5:17',
      bass: 'C3:6 C3:6 G2:4 Ab2:4 Ab2:4 Bb2:4 Bb2:4 C3:17',
      bells: 'r:32 C6:1 E6:1 G6:1 C7:3 G6:1 E6:1 G6:1 C7:6',
    }),
  ],
  'high-score': [
    FANFARE,
    fanfare(0.06, {
      lead: 'E5 G5:1 G5:1 C6:4 F5 A5:1 A5:1 C6:4 G5 B5:1 B5:1 D6 B5 C6:10',
      harmony: 'G4+C5:8 A4+C5:8 B4+D5:8 G4+E5:10',
      bass: 'C3:4 C3:4 F2:4 F2:4 G2:4 G2:4 C3:10',
      bells: 'r:6 E6 r:6 F6 r:6 G6 E6 G6 C7:4',
    }),
  ],
  // The theme's opening call, turned over and in the minor.
  'game-over': [
    LEVEL.main,
    mix(
      sparkle(phrase(REED, 0.09, 'G5:3 Eb5:1 C5:4 F5:3 C5:1 Ab4:4 D5:3 B4:3 C5:11')),
      phrase(FLUTE, 0.09, 'Eb4+G4:8 C4+F4:8 D4+F4:6 Eb4+G4:11', -11),
      phrase(BASS, 0.09, 'C3:8 F2:8 G2:6 C2:11', -4),
    ),
  ],
  'bonus-gone': [LEVEL.notice + 2, mix(phrase(BLIP, 0.06, 'E5 Eb5 D5 C#5:5'), phrase(HORN, 0.06, 'r:6 G4:5', -9))],
  medal: [LEVEL.main, sparkle(mix(phrase(BELL, 0.035, 'C6 G5 C6 E6+G6:10'), phrase(HORN, 0.035, 'r:6 C5+G5:10', -9)))],
};

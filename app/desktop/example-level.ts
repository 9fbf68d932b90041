import { makeLevel } from '../game/formats/level-text.ts';

export const EXAMPLE_PACK = 'My levels';

/** What a player finds on first opening their folder. */
export const EXAMPLE_LEVEL: string = makeLevel({
  name: 'My First Level',
  author: '',
  hint: 'Change this level in any text editor, save, and watch it change here.',
  grid: [
    '00000000000000000000',
    '00000000000000000000',
    '00000000000000000000',
    '00000000000000000000',
    '00000000000000000000',
    '00000000000000000000',
    '00000000000000000000',
    '00000000000000000000',
    '0000000000000000K000',
    '000000000000H------0',
    '000000000000H0000000',
    '000000000000H0000000',
    '000000000000H0000000',
    '00000000M000H0000000',
    '000--H--------000000',
    '00000H00000000000000',
    '00000H00000000000000',
    '00000H00000000000000',
    '0X000H00000000000D00',
    '--------------------',
  ],
  notes: [
    '# The twenty rows above are the level. Text down here is yours, and is kept.',
    '# Try it: open this level in the game (Workshop, My levels, Play), put a W on',
    '# the ground in front of the door, and save. The game shows the change at once,',
    '# and says whether the level can still be won.',
    '#',
    '# Each folder beside this one is a pack: level1.txt, level2.txt, and so on.',
    '# One folder up, a file named level5.txt replaces level 5 of the campaign, and',
    '# one numbered past its last level extends it. Remove the file, and the',
    '# original is back.',
  ].join('\n'),
});

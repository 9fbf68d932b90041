import { sketch, strip } from './drawing.ts';

/** As wide as a crate and as flat on top, since it is stood on. The screen is off centre, which turns it to the right. */
export const HEAD = sketch(`
  .wwwwwwwwwwwwwwww.
  wwwwwwwwwwwwwwwwwK
  wwKKkiiiiiiiiiiikK
  wKKKiiiiiiiiiiiiik
  KJJKiiiiiiiiiiiiik
  JkJjiiiiiiiiiiiiik
  JJJjiiiiiiiiiiiiik
  KjjKiiiiiiiiiiiiik
  KKKKiiiiiiiiiiiiik
  KKKKiiiiiiiiiiiiik
  kKKKkiiiiiiiiiiikk
  .kkkkkkkkkkkkkkkJ.
`);

/** What the screen shows. */
export const FACES = strip(
  ['smile', 'blink', 'joy', 'alarm'],
  `
  ...........  ...........  ...........  .KKK...KKK.
  ..wK...wK..  ...........  ..K.....K..  K...K.K...K
  ..KK...KK..  ...........  .K.K...K.K.  K.w.K.K.w.K
  ..KK...KK..  .KKK...KKK.  .K.K...K.K.  K...K.K...K
  ..kk...kk..  ...........  ...........  .KKK...KKK.
  nn..K.K..nn  nn..K.K..nn  nn.KKKKK.nn  .....K.....
  .....K.....  .....K.....  ....KKK....  .....K.....
`,
);

export const BODY = sketch(`
  .jjjjjjjj.
  JkJJJynJJj
  .JJJJJJjj.
`);

export const LEGS = strip(
  ['stand'],
  `
  ...43....32.....
  ..wwKk..wKKk....
`,
);

import { makeLevel } from '../game/formats/level-text.ts';
import { t } from '../text/catalogue.ts';

/** What a player finds on first opening their folder. */
export function exampleLevel(): string {
  return makeLevel({
    name: t('example.name'),
    author: '',
    hint: t('example.hint'),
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
    notes: t('example.notes').replace(/^/gm, '# '),
  });
}

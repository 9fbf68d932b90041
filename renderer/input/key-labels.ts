import { signal } from '@preact/signals';
import { type TextId, t } from '../../app/text/catalogue.ts';

/** What a key types on a US keyboard, without Shift and with it. */
const US_KEYS: Readonly<Record<string, string>> = {
  ...Object.fromEntries([...')!@#$%^&*('].map((shifted, digit) => [`Digit${digit}`, `${digit}${shifted}`])),
  Backquote: '`~',
  Minus: '-_',
  Equal: '=+',
  BracketLeft: '[{',
  BracketRight: ']}',
  Backslash: '\\|',
  Semicolon: ';:',
  Quote: '\'"',
  Comma: ',<',
  Period: '.>',
  Slash: '/?',
};

const SIGNS: Readonly<Record<string, string>> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Add: '+',
  Subtract: '-',
  Multiply: '*',
  Divide: '/',
  Decimal: '.',
  Comma: ',',
  Equal: '=',
};

const NAMES: Readonly<Record<string, TextId>> = {
  ShiftLeft: 'keys.left-shift',
  ShiftRight: 'keys.right-shift',
  ContextMenu: 'keys.menu',
  Backspace: 'keys.backspace',
};

/** In the order of their numbers in the standard mapping. */
const BUTTONS: readonly TextId[] = [
  'pad.a',
  'pad.b',
  'pad.x',
  'pad.y',
  'pad.left-shoulder',
  'pad.right-shoulder',
  'pad.left-trigger',
  'pad.right-trigger',
  'pad.select',
  'pad.start',
  'pad.left-stick',
  'pad.right-stick',
  'pad.up',
  'pad.down',
  'pad.left',
  'pad.right',
];

/** What is printed on each physical key of this keyboard. */
const layout = signal<ReadonlyMap<string, string>>(new Map());

export function learnLayout(): void {
  type WithLayout = Navigator & { keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> } };
  (navigator as WithLayout).keyboard?.getLayoutMap().then(
    (map) => {
      layout.value = map;
    },
    // Without it, keys go by their names on a US keyboard.
    () => {},
  );
}

/** Empty for a key that types nothing there. */
export function usCharacterOf(code: string, isShifted: boolean): string {
  const letter = /^Key([A-Z])$/.exec(code)?.[1];
  return (letter ? letter.toLowerCase() + letter : US_KEYS[code])?.[Number(isShifted)] ?? '';
}

export function labelOfCode(code: string): string {
  const [, numpad] = code.split('Numpad');
  if (numpad) return t('keys.numpad', { key: SIGNS[numpad] ?? numpad });
  const name = NAMES[code];
  const typed = (layout.value.get(code) ?? usCharacterOf(code, false)).toUpperCase();
  return name ? t(name) : typed || (SIGNS[code] ?? code.replace('Intl', ''));
}

export function labelOfButton(button: number): string {
  const name = BUTTONS[button];
  return name ? t(name) : t('pad.numbered', { number: button + 1 });
}

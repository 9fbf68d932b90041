import type { VNode } from 'preact';
import { t } from '../../app/text/catalogue.ts';
import { playSound } from '../audio/sounds.ts';
import { usePresses } from '../input/presses.ts';

interface ChoiceProps<Value> {
  readonly label: string;
  readonly options: readonly (readonly [value: Value, text: string])[];
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

/** One of a few values: the arrows step through them, and a click elsewhere or Enter goes round. */
export function Choice<Value>({ label, options, value, onChange }: ChoiceProps<Value>): VNode {
  const index = options.findIndex(([each]) => each === value);
  const choose = (wanted: number): void => {
    const option = options[wanted];
    if (option) onChange(option[0]);
  };
  const button = usePresses<HTMLButtonElement>(({ action }) => {
    if (action !== 'left' && action !== 'right') return false;
    choose(index + (action === 'left' ? -1 : 1));
    playSound('menu-move');
    return true;
  });
  const onClick = ({ target }: MouseEvent): void => {
    const { classList } = target as HTMLElement;
    if (classList.contains('less')) choose(index - 1);
    else choose(classList.contains('more') ? index + 1 : (index + 1) % options.length);
  };
  return (
    <button ref={button} type="button" class="item choice" onClick={onClick}>
      <span class="choice-label">{label} </span>
      <span class="less" data-end={index <= 0 || undefined} />
      <span class="choice-value" dir="auto">
        {options[index]?.[1]}
      </span>
      <span class="more" data-end={index === options.length - 1 || undefined} />
    </button>
  );
}

export function offOn(): (readonly [boolean, string])[] {
  return [
    [false, t('common.off')],
    [true, t('common.on')],
  ];
}

import type { VNode } from 'preact';
import { type Rules, RulesPage } from '../../shell/rules-page.tsx';

const RULES: Rules = [
  ['roll/ball/round-1', 'roll.help-jump'],
  ['ricky/walk-1', 'roll.help-steer'],
  ['roll/star-1', 'roll.help-star'],
  ['roll/stone-1', 'roll.help-stones'],
  ['effects/fast', 'roll.help-faster'],
  ['roll/flag-1', 'roll.help-flag'],
];

export function RollHelp(): VNode {
  return <RulesPage rules={RULES} />;
}

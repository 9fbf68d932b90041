import type { VNode } from 'preact';
import { type Rules, RulesPage } from '../../shell/rules-page.tsx';

const RULES: Rules = [
  ['roll/ball/round-1', 'The ball never stops. Jump from one platform to the next with up, or Space.'],
  ['ricky/walk-1', 'Hold right to leap further. Hold left to creep, and wait for a platform to come near.'],
  ['roll/star-1', 'A star is 10 points. Not every one is worth the risk.'],
  ['roll/stone-1', 'Loose stones fall as soon as you land on them. Jump again at once.'],
  ['effects/fast', 'Every twenty platforms, everything gets faster.'],
  ['roll/flag-1', 'A flag stands on the furthest platform that you have reached.'],
];

export function RollHelp(): VNode {
  return <RulesPage rules={RULES} />;
}

import type { VNode } from 'preact';
import { HighScoresScreen } from '../../scores/high-scores-screen.tsx';
import { ROLL_ID } from './records.ts';

export function rollScores(newRank?: number): VNode {
  return <HighScoresScreen tableId={ROLL_ID} title="Roll high scores" unit="Platform" newRank={newRank} />;
}

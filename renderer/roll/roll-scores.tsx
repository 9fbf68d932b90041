import { HighScoresScreen } from '../scores/high-scores-screen.tsx';
import { openScreen } from '../shell/navigation.ts';
import { ROLL_ID } from './records.ts';

export function openRollScores(newRank?: number): void {
  openScreen(<HighScoresScreen tableId={ROLL_ID} title="Roll high scores" unit="Platform" newRank={newRank} />);
}

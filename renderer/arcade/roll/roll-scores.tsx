import type { VNode } from 'preact';
import { t } from '../../../app/text/catalogue.ts';
import { HighScoresScreen } from '../../scores/high-scores-screen.tsx';
import { ROLL_ID } from './records.ts';

export function rollScores(newRank?: number): VNode {
  return <HighScoresScreen tableId={ROLL_ID} title={t('roll.scores')} unit={t('roll.platform')} newRank={newRank} />;
}

import { type Signal, signal } from '@preact/signals';
import type { VNode } from 'preact';
import { CAMPAIGN_ID } from '../../app/game/pack.ts';
import { t } from '../../app/text/catalogue.ts';
import { packNames } from '../host/library.ts';
import { profile } from '../host/profile.ts';
import { Choice } from '../shell/choice.tsx';
import { tableOf } from './high-score-window.ts';
import { HighScoresScreen } from './high-scores-screen.tsx';

/** A score that has just been signed, and its row. */
interface Signed {
  readonly packId: string;
  readonly rank: number;
}

/** One pack's high scores, with the others to choose from. It opens at the pack that he is most likely to mean. */
export function packScoresScreen(signed?: Signed): VNode {
  const { recent, lastPack } = profile.read('logbook');
  const ids = packNames.value.map(({ id }) => id);
  const raced = recent.flatMap((pastime) => (pastime.kind === 'run' ? pastime.pack : []));
  const likeliest = [...raced, lastPack, ...ids].find((id) => ids.includes(id) && tableOf(id).length > 0);
  return <PackScoresScreen shown={signal(signed?.packId ?? likeliest ?? CAMPAIGN_ID)} signed={signed} />;
}

function PackScoresScreen({ shown, signed }: { shown: Signal<string>; signed: Signed | undefined }): VNode {
  return (
    <HighScoresScreen tableId={shown.value} newRank={shown.value === signed?.packId ? signed.rank : undefined}>
      <div class="pack-choice">
        <Choice
          label={t('pack.choice')}
          options={packNames.value.map(({ id, name }) => [id, name] as const)}
          value={shown.value}
          onChange={(id) => (shown.value = id)}
        />
      </div>
    </HighScoresScreen>
  );
}

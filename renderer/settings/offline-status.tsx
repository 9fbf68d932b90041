import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { t } from '../../app/text/catalogue.ts';
import type { OfflineCopy } from '../host/platform.ts';

/** Says whether the web page can be played without a network. */
export function OfflineStatus({ copy }: { copy: OfflineCopy }): VNode {
  useEffect(copy.keep, []);
  const state = copy.state.value;
  return (
    <p class={state === 'ready' ? 'good' : 'dim'} role="status">
      {t(`offline.${state}`)}
    </p>
  );
}

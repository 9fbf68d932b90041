import type { VNode } from 'preact';
import { choosePack, currentPack, packNames } from '../host/library.ts';
import { Choice } from '../shell/choice.tsx';

export function PackChoice(): VNode {
  const options = packNames.value.map(({ id, name }) => [id, name] as const);
  return (
    <div class="pack-choice">
      <Choice label="Pack" options={options} value={currentPack.value.id} onChange={choosePack} />
    </div>
  );
}

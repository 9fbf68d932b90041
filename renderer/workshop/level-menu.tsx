import type { VNode } from 'preact';
import { CAMPAIGN_ID, chosenIn, findChosen, type Pack, type PackFile } from '../../app/game/pack.ts';
import type { LevelOrFailure } from '../../app/host/bridge.ts';
import { makeShareCode } from '../../app/storage/share-code.ts';
import { type TextId, t } from '../../app/text/catalogue.ts';
import { withLookOfPack } from '../../app/workshop/level-editing.ts';
import { levelWords } from '../board/level-title.ts';
import { host, isDesktop } from '../host/host.ts';
import { choosePack, livePack } from '../host/library.ts';
import { openSharing } from '../play/share-screen.tsx';
import { copyText } from '../shell/clipboard.tsx';
import { Dialog } from '../shell/dialog.tsx';
import { Menu, type MenuItem } from '../shell/menu.tsx';
import { openScreen } from '../shell/navigation.ts';
import { isConfirmed, tell, unlessFailed } from '../shell/notices.tsx';
import { editLevel, readLevelText } from './open-editor.tsx';
import { practiceScreen } from './practice-screen.tsx';
import { movableIn, moveLevel } from './reordering.ts';

interface LevelMenuProps {
  /** The pack and the file as they were when the level was chosen. */
  readonly pack: Pack;
  readonly file: PackFile;
  /** Called when the menu closes, with the name of a file if the cursor should move to it. */
  readonly onDone: (fileName?: string) => void;
}

/** All that can be done with one level of a pack. */
export function LevelMenu({ pack, file, onDone }: LevelMenuProps): VNode {
  const chosen = chosenIn(pack, file);
  const movable = movableIn(pack);
  const isLevel = file.number !== null;
  const item = (label: TextId, run: () => unknown): MenuItem => ({
    label: t(label),
    run: () => {
      onDone();
      run();
    },
  });
  const goTo = async (answer: LevelOrFailure): Promise<void> => {
    const now = unlessFailed(answer);
    if (now && now.packId !== pack.id) await choosePack(now.packId);
    if (now) onDone(now.fileName);
  };

  const move = (label: TextId, way: -1 | 1): MenuItem | undefined => {
    const other = isLevel ? movable[movable.indexOf(file) + way] : undefined;
    return other && item(label, () => moveLevel(pack, file, other));
  };
  const play = (): void => {
    const now = livePack(pack.id);
    openScreen(practiceScreen(now, (findChosen(now.value, chosen) ?? file).fileName));
  };
  const duplicate = async (): Promise<void> => goTo(await host.request('duplicate-level', chosen));
  const copy = async (): Promise<void> => {
    const text = await readLevelText(chosen);
    if (text !== undefined) await copyText(text);
  };
  const share = async (): Promise<void> => {
    const text = await readLevelText(chosen);
    const made = text !== undefined && unlessFailed(makeShareCode({ kind: 'level', text: withLookOfPack(text, file) }));
    if (made) openSharing({ title: t('share.level'), about: t('share.level-about'), codeFor: () => made.code });
  };
  const trash = async (): Promise<void> => {
    const fate = isDesktop ? 'workshop.to-trash' : 'workshop.for-good';
    const lines = [t(fate, { fileName: file.fileName })];
    if (pack.id === CAMPAIGN_ID && isLevel) lines.push(t('workshop.original-back'));
    if (await isConfirmed(t('workshop.delete-title'), lines, t('workshop.keep'), t('workshop.delete'))) {
      tell(await host.request('trash-level', chosen));
    }
  };

  return (
    <Dialog title={(file.level && levelWords(file.level, 'name')) || file.fileName} onBack={() => onDone()}>
      <Menu
        items={[
          isLevel && item('workshop.edit', () => editLevel(chosen)),
          isLevel && item('workshop.play', play),
          item(isLevel ? 'workshop.duplicate' : 'workshop.add-as-level', duplicate),
          move('workshop.move-earlier', -1),
          move('workshop.move-later', 1),
          item('workshop.copy', copy),
          isLevel && item('share.button', share),
          !file.isShipped && item('workshop.delete', trash),
          item('common.cancel', () => {}),
        ]}
      />
    </Dialog>
  );
}

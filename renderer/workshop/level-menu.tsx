import type { VNode } from 'preact';
import { CAMPAIGN_ID, nextFileName, type Pack, type PackFile } from '../../app/game/pack.ts';
import { host, isDesktop } from '../host/host.ts';
import { livePack } from '../host/library.ts';
import { Dialog } from '../shell/dialog.tsx';
import { Menu, type MenuItem } from '../shell/menu.tsx';
import { openScreen } from '../shell/navigation.ts';
import { ask, tell } from '../shell/notices.tsx';
import { addLevelFile, editLevel, readLevelText } from './open-editor.tsx';
import { practiceScreen } from './practice-screen.tsx';

interface LevelMenuProps {
  readonly pack: Pack;
  readonly file: PackFile;
  /** With the name of the file that the cursor should go to, if it should move. */
  readonly onDone: (fileName?: string) => void;
}

/** All that can be done with one level of a pack. */
export function LevelMenu({ pack, file, onDone }: LevelMenuProps): VNode {
  const address = { packId: pack.id, fileName: file.fileName };
  const numbered = pack.files.filter(({ number }) => number !== null);
  const isLevel = file.number !== null;
  const item = (label: string, run: () => unknown): MenuItem => ({
    label,
    run: async () => {
      onDone();
      const movedTo = await run();
      if (typeof movedTo === 'string') onDone(movedTo);
    },
  });

  const move = (label: string, way: -1 | 1): MenuItem | undefined => {
    const otherName = isLevel ? numbered[numbered.indexOf(file) + way]?.fileName : undefined;
    if (!otherName) return undefined;
    return item(label, async () => {
      tell(await host.request('swap-levels', { ...address, otherName }));
      return otherName;
    });
  };
  const duplicate = async (): Promise<string | false> => {
    const [text, fileName] = [await readLevelText(address), nextFileName(pack)];
    return text !== null && (await addLevelFile({ packId: pack.id, fileName }, text)) && fileName;
  };
  const copy = async (): Promise<void> => {
    const text = await readLevelText(address);
    if (text !== null) await host.request('copy', text);
  };
  const trash = async (): Promise<void> => {
    const original =
      pack.id === CAMPAIGN_ID && isLevel ? ' If it replaces a level of the campaign, the original comes back.' : '';
    const fate = isDesktop ? 'goes to the trash' : 'will be gone for good';
    const answer = await ask('Delete the level?', `${file.fileName} ${fate}.${original}`, {
      keep: 'Keep it',
      delete: 'Delete',
    });
    if (answer === 'delete') tell(await host.request('trash-level', address));
  };

  return (
    <Dialog title={file.level?.name || file.fileName} onBack={() => onDone()}>
      <Menu
        items={[
          isLevel && item('Edit this level', () => editLevel(address)),
          isLevel && item('Play', () => openScreen(practiceScreen(livePack(pack.id), file.fileName))),
          item(isLevel ? 'Duplicate' : 'Add as a level', duplicate),
          move('Move earlier', -1),
          move('Move later', 1),
          item('Copy as text', copy),
          !file.isShipped && item('Delete', trash),
          item('Cancel', () => {}),
        ]}
      />
    </Dialog>
  );
}

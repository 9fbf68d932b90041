import type { ComponentChildren, VNode } from 'preact';
import { t } from '../../app/text/catalogue.ts';
import { playSound } from '../audio/sounds.ts';
import { BROWSER_BACK, type PressHandler } from '../input/presses.ts';
import { Dialog } from '../shell/dialog.tsx';
import { Menu, type MenuItem } from '../shell/menu.tsx';
import { openScreen } from '../shell/navigation.ts';
import { SettingsScreen } from './settings-screen.tsx';

interface PauseDialogProps {
  /** Says what is being played. */
  readonly about?: ComponentChildren;
  readonly onResume: () => void;
  readonly onPress?: PressHandler;
  readonly help: VNode;
  /** The game's own menu items. The last one must be the one that leaves the game. */
  readonly items: readonly (MenuItem | false | undefined)[];
}

export function PauseDialog({ about, onResume, onPress, help, items }: PauseDialogProps): VNode {
  const resumeOnKey: PressHandler = (press) => {
    if (press.action !== 'pause' && press.action !== 'back') return onPress?.(press) ?? false;
    if (press.isRepeat) return true;
    const wayOut = items.at(-1);
    // The browser's Back button paused the game, so pressing it again leaves.
    if (press.code === BROWSER_BACK && wayOut) {
      wayOut.run();
      return true;
    }
    playSound('resume');
    onResume();
    return true;
  };
  return (
    <Dialog title={t('pause.title')} onPress={resumeOnKey}>
      {about}
      <Menu
        items={[
          { label: t('pause.resume'), run: onResume },
          ...items.slice(0, -1),
          { label: t('title.help'), run: () => openScreen(help) },
          { label: t('title.settings'), run: () => openScreen(<SettingsScreen />) },
          items.at(-1),
        ]}
      />
    </Dialog>
  );
}

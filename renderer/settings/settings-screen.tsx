import type { VNode } from 'preact';
import type { Settings } from '../../app/profile/documents.ts';
import { SLOWEST_PERCENT } from '../../app/profile/settings.ts';
import { host } from '../host/host.ts';
import { saveSettings, stored } from '../host/profile.ts';
import { isFullscreen } from '../host/window-state.ts';
import { Choice, OFF_ON } from '../shell/choice.tsx';
import { Menu } from '../shell/menu.tsx';
import { openScreen } from '../shell/navigation.ts';
import { tell } from '../shell/notices.tsx';
import { Page } from '../shell/page.tsx';
import { KeysScreen } from './keys-screen.tsx';

function percents(least: number): [number, string][] {
  return Array.from({ length: (100 - least) / 10 + 1 }, (_, step) => least + step * 10).map((percent) => [
    percent,
    percent === 0 ? 'Off' : `${percent}%`,
  ]);
}

function setting<Name extends keyof Settings>(
  name: Name,
  label: string,
  options: readonly (readonly [Settings[Name], string])[],
): VNode {
  const onChange = (value: Settings[Name]): void => saveSettings({ [name]: value });
  return <Choice label={label} options={options} value={stored.settings.value[name]} onChange={onChange} />;
}

export function SettingsScreen(): VNode {
  return (
    <Page title="Settings" world="mine" class="settings">
      <h2>Sound</h2>
      {setting('musicPercent', 'Music', percents(0))}
      {setting('effectsPercent', 'Effects', percents(0))}
      {setting('captions', 'Captions', OFF_ON)}
      <h2>Picture</h2>
      <Choice
        label="Fullscreen"
        options={OFF_ON}
        value={isFullscreen.value}
        onChange={async (isWanted) => tell(await host.request('set-fullscreen', isWanted))}
      />
      {setting('highContrast', 'High contrast', OFF_ON)}
      {setting('motion', 'Motion', [
        ['system', 'System'],
        ['full', 'Full'],
        ['reduced', 'Reduced'],
      ])}
      <h2>Play</h2>
      {setting('speedPercent', 'Game speed', percents(SLOWEST_PERCENT))}
      <Menu items={[{ label: 'Keys…', run: () => openScreen(<KeysScreen />) }]} />
      <p class="dim">Scores and times made below full speed are marked.</p>
    </Page>
  );
}

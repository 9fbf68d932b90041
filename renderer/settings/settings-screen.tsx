import type { VNode } from 'preact';
import type { Settings } from '../../app/profile/documents.ts';
import { SLOWEST_PERCENT } from '../../app/profile/settings.ts';
import { t } from '../../app/text/catalogue.ts';
import { LANGUAGES } from '../../app/text/languages.ts';
import { canPlaySound } from '../audio/ogg-support.ts';
import { host, isDesktop, isExported, offlineCopy } from '../host/host.ts';
import { saveSettings, stored } from '../host/profile.ts';
import { isFullscreen } from '../host/window-state.ts';
import { hands } from '../input/hands.ts';
import { Choice, offOn } from '../shell/choice.tsx';
import { Menu } from '../shell/menu.tsx';
import { openScreen } from '../shell/navigation.ts';
import { tell } from '../shell/notices.tsx';
import { Page } from '../shell/page.tsx';
import { BackupScreen } from './backup-screen.tsx';
import { buttonsScreen, keysScreen } from './bindings-screen.tsx';
import { OfflineStatus } from './offline-status.tsx';

/** An iPhone cannot, nor can a frame that has not been allowed to. */
const canGoFullscreen = isDesktop || document.fullscreenEnabled;

function percents(least: number): [number, string][] {
  return Array.from({ length: (100 - least) / 10 + 1 }, (_, step) => least + step * 10).map((percent) => [
    percent,
    percent === 0 ? t('common.off') : t('common.percent', { percent }),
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
    <Page title={t('title.settings')} world="mine" class="settings">
      {setting('language', t('settings.language'), [
        ['', t('settings.motion-system')],
        ...Object.entries(LANGUAGES).map(([tag, { name }]) => [tag, name] as const),
      ])}
      <h2>{t('settings.sound')}</h2>
      {!canPlaySound && <p class="doubt">{t('settings.no-sound')}</p>}
      {setting('musicPercent', t('settings.music'), percents(0))}
      {setting('effectsPercent', t('settings.effects'), percents(0))}
      {setting('captions', t('settings.captions'), offOn())}
      <h2>{t('settings.picture')}</h2>
      {canGoFullscreen && (
        <Choice
          label={t('settings.fullscreen')}
          options={offOn()}
          value={isFullscreen.value}
          onChange={async (isWanted) => tell(await host.request('set-fullscreen', isWanted))}
        />
      )}
      {setting('wholePixels', t('settings.whole-pixels'), offOn())}
      {setting('highContrast', t('settings.high-contrast'), offOn())}
      {setting('motion', t('settings.motion'), [
        ['system', t('settings.motion-system')],
        ['full', t('settings.motion-full')],
        ['reduced', t('settings.motion-reduced')],
      ])}
      <h2>{t('settings.play')}</h2>
      {setting('warnsOfLoss', t('settings.warns-of-loss'), offOn())}
      {setting('carefulSteps', t('settings.careful-steps'), offOn())}
      {setting('showsClock', t('settings.clock'), offOn())}
      {hands.value === 'touch' &&
        setting('steeringThumb', t('settings.thumb'), [
          ['left', t('keys.left')],
          ['right', t('keys.right')],
        ])}
      <h2>{t('settings.assists')}</h2>
      {setting('speedPercent', t('settings.speed'), percents(SLOWEST_PERCENT))}
      {setting('endlessLives', t('settings.endless-lives'), offOn())}
      {setting('harmlessEnemies', t('settings.harmless'), offOn())}
      <p class="dim">{t('settings.marked')}</p>
      {offlineCopy && <OfflineStatus copy={offlineCopy} />}
      <Menu
        items={[
          { label: t('settings.keys'), run: () => openScreen(keysScreen()) },
          { label: t('settings.pad'), run: () => openScreen(buttonsScreen()) },
          !isExported && { label: t('settings.backup'), run: () => openScreen(<BackupScreen />) },
        ]}
      />
    </Page>
  );
}

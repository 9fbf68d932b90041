import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { noteTold, ownSceneOf, type ShippedScene, type StoryScene, tuneOf } from '../../app/play/story.ts';
import { t } from '../../app/text/catalogue.ts';
import { useMusic } from '../audio/music.ts';
import { livePack } from '../host/library.ts';
import { profile } from '../host/profile.ts';
import { Shortcut } from '../input/key-cap.tsx';
import { Menu } from '../shell/menu.tsx';
import { backHandler, goBack, openScreen } from '../shell/navigation.ts';
import { Screen } from '../shell/screen.tsx';
import { ownTelling, shippedTelling } from './telling.tsx';

/** Shows the scene, if there is one, and then goes on. */
export function tellScene(scene: StoryScene | undefined, goOn: () => void = () => {}): void {
  const onDone = (): void => {
    goBack();
    goOn();
  };
  if (!scene) goOn();
  else openScreen(<SceneScreen scene={scene} onDone={onDone} />);
  if (scene) noteTold(profile, scene);
}

function SceneScreen({ scene, onDone }: { scene: StoryScene; onDone: () => void }): VNode {
  const showsCredits = useSignal(false);
  useMusic(tuneOf(scene));
  const own = ownSceneOf(scene);
  const told = own ? ownTelling(livePack(own.packId).value, own.part) : shippedTelling(scene as ShippedScene);
  const hasCreditsToCome = told.credits.length > 0 && !showsCredits.value;
  const goOn = (): void => {
    if (hasCreditsToCome) showsCredits.value = true;
    else onDone();
  };
  const lines = showsCredits.value ? told.credits : told.lines;
  const title = showsCredits.value ? t('credits.title') : told.title;
  return (
    <Screen
      label={title}
      class={own ? 'scene own' : 'scene'}
      onPress={(press) => press.isRepeat || backHandler(onDone)(press)}
    >
      {told.picture}
      <div class="lines" key={title}>
        {lines.map((line, index) => (
          <p dir="auto" style={{ '--turn': index }}>
            {line}
          </p>
        ))}
      </div>
      <Menu items={[{ label: t('story.go-on'), run: goOn }]} />
      <header class="top-bar">
        <h1>{title}</h1>
        <button type="button" class="item back" onClick={onDone}>
          <Shortcut action="back" /> {t('story.skip')}
        </button>
      </header>
    </Screen>
  );
}

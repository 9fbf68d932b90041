import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { noteTold, type StoryScene, tuneOf } from '../../app/play/story.ts';
import { t } from '../../app/text/catalogue.ts';
import { Picture } from '../assets/picture.tsx';
import { useMusic } from '../audio/music.ts';
import { profile } from '../host/profile.ts';
import { Shortcut } from '../input/key-cap.tsx';
import { Menu } from '../shell/menu.tsx';
import { backHandler, goBack, openScreen } from '../shell/navigation.ts';
import { Screen } from '../shell/screen.tsx';

const CREDITS = ['credits.made', 'credits.proven', 'credits.tools', 'credits.fonts', 'credits.thanks'] as const;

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
  const hasCreditsToCome = scene.endsWith('ending') && !showsCredits.value;
  const goOn = (): void => {
    if (hasCreditsToCome) showsCredits.value = true;
    else onDone();
  };
  const lines = showsCredits.value ? CREDITS.map((id) => t(id)) : t(`story.${scene}`).split('\n');
  const title = showsCredits.value ? t('credits.title') : t(`story-title.${scene}`);
  return (
    <Screen label={title} class="scene" onPress={(press) => press.isRepeat || backHandler(onDone)(press)}>
      <Picture name={`story/${scene}`} />
      <div class="lines" key={title}>
        {lines.map((line, index) => (
          <p style={{ '--turn': index }}>{line}</p>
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

import type { ComponentChildren, VNode } from 'preact';
import type { World } from '../../app/game/worlds.ts';
import { t } from '../../app/text/catalogue.ts';
import { Picture } from '../assets/picture.tsx';
import { inThisGame } from '../host/host.ts';
import { Shortcut } from '../input/key-cap.tsx';
import type { PressHandler } from '../input/presses.ts';
import { backHandler, goBack } from './navigation.ts';
import { Screen } from './screen.tsx';

interface PageProps {
  readonly title: string;
  /** The world whose landscape shows behind the panel. */
  readonly world?: World;
  readonly class?: string;
  readonly onPress?: PressHandler;
  /** Called for Back and Escape. Without it, they close the screen. */
  readonly onBack?: () => void;
  readonly children: ComponentChildren;
}

/** A screen that is one panel over a landscape, with a title and a way back. */
export function Page({
  title,
  world = 'meadow',
  class: kind = '',
  onPress,
  onBack = goBack,
  children,
}: PageProps): VNode {
  return (
    <Screen label={title} class="page" onPress={(press) => onPress?.(press) || backHandler(onBack)(press)}>
      <Picture name={`${inThisGame(world)}/background-1`} />
      <div class={`panel ${kind}`}>{children}</div>
      <header class="top-bar">
        <h1>{title}</h1>
        <BackButton onClick={onBack} />
      </header>
    </Screen>
  );
}

export function BackButton({ onClick = goBack }: { onClick?: () => void }): VNode {
  return (
    <button type="button" class="item back" onClick={onClick}>
      <Shortcut action="back" /> {t('common.back')}
    </button>
  );
}

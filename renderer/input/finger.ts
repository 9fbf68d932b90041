import { signal } from '@preact/signals';
import { type Action, controls } from './controls.ts';
import { NO_KEY, routePress } from './presses.ts';

/** One finger on the controls for thumbs. What it holds is pressed and released as keys are. */
export class Finger {
  readonly held = signal<readonly Action[]>([]);

  hold(actions: readonly Action[]): void {
    const before = this.held.peek();
    if (actions.join() === before.join()) return;
    this.held.value = actions;
    for (const action of before) if (!actions.includes(action)) controls.release(`touch ${action}`);
    for (const action of actions) {
      if (before.includes(action)) continue;
      controls.press(`touch ${action}`, action);
      // A thumb that is still sliding when a panel opens must not choose anything in that panel.
      if (!document.querySelector('dialog.panel[open]')) routePress({ ...NO_KEY, action, isRepeat: false });
    }
  }
}

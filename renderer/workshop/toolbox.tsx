import type { ComponentChildren, VNode } from 'preact';
import { worldOf } from '../../app/game/campaign.ts';
import { type GridSymbol, SYMBOLS } from '../../app/game/level.ts';
import { RESTING_PICTURES } from '../../app/picture/still.ts';
import { TOOLS } from '../../app/workshop/tools.ts';
import { Picture } from '../assets/picture.tsx';
import { capitalised } from '../text/format.ts';
import { type Editor, OVERLAYS } from './editor.ts';

const SYMBOL_NAMES: readonly (readonly [GridSymbol, string])[] = [
  [SYMBOLS.ground, 'Ground'],
  [SYMBOLS.ladder, 'Ladder'],
  [SYMBOLS.air, 'Air'],
  [SYMBOLS.pickup, 'Mystery box'],
  [SYMBOLS.start, 'Start'],
  [SYMBOLS.key, 'Key'],
  [SYMBOLS.door, 'Door'],
  [SYMBOLS.spikes, 'Spikes'],
  [SYMBOLS.walker, 'Walker'],
  [SYMBOLS.shootsLeft, 'Shoots left'],
  [SYMBOLS.shootsRight, 'Shoots right'],
  [SYMBOLS.dropper, 'Barrels'],
];

interface KeyButtonProps {
  readonly run: () => unknown;
  readonly isOn?: boolean;
  readonly isDisabled?: boolean;
  readonly shortcut?: string;
  readonly children: ComponentChildren;
}

export function KeyButton({ run, isOn, isDisabled, shortcut, children }: KeyButtonProps): VNode {
  return (
    <button
      type="button"
      class="key"
      aria-pressed={isOn}
      aria-disabled={isDisabled}
      title={shortcut}
      onClick={() => isDisabled || run()}
    >
      {children}
    </button>
  );
}

export function Toolbox({ editor, children }: { editor: Editor; children: ComponentChildren }): VNode {
  const world = worldOf(editor.levelNumber);
  const pictures: typeof RESTING_PICTURES = {
    ...RESTING_PICTURES,
    [SYMBOLS.ground]: `${world}/ground-top-right-bottom-left-1`,
    [SYMBOLS.ladder]: `${world}/ladder`,
  };
  const chosen = editor.symbol.value;
  const { past, future } = editor.history.value;
  return (
    <div class="toolbox">
      <h2>{SYMBOL_NAMES.find(([symbol]) => symbol === chosen)?.[1]}</h2>
      <div class="palette">
        {SYMBOL_NAMES.map(([symbol, name]) => {
          const picture = pictures[symbol];
          return (
            <button
              type="button"
              class={symbol === SYMBOLS.shootsLeft ? 'key mirrored' : 'key'}
              title={name}
              aria-label={`${name} ${symbol}`}
              aria-pressed={symbol === chosen}
              onClick={() => editor.chooseSymbol(symbol)}
            >
              {picture && <Picture name={picture} />}
              <span class="symbol">{symbol}</span>
            </button>
          );
        })}
      </div>
      <h2>Tool</h2>
      <div class="keys">
        {TOOLS.map((tool, index) => (
          <KeyButton run={() => editor.chooseTool(tool)} isOn={tool === editor.tool.value}>
            {index + 1} {capitalised(tool)}
          </KeyButton>
        ))}
      </div>
      <div class="keys three">
        <KeyButton run={() => editor.undo()} isDisabled={past.length === 0} shortcut="Ctrl+Z">
          Undo
        </KeyButton>
        <KeyButton run={() => editor.redo()} isDisabled={future.length === 0} shortcut="Ctrl+Y">
          Redo
        </KeyButton>
        <KeyButton run={() => editor.mirror()}>Mirror</KeyButton>
      </div>
      <h2>Show</h2>
      <div class="keys">
        {OVERLAYS.map((overlay) => (
          <KeyButton run={() => editor.toggleOverlay(overlay)} isOn={editor.overlays.value.includes(overlay)}>
            {capitalised(overlay)}
          </KeyButton>
        ))}
      </div>
      <h2>Level</h2>
      <div class="keys">{children}</div>
      <Whereabouts editor={editor} />
    </div>
  );
}

function Whereabouts({ editor }: { editor: Editor }): VNode {
  const { column, row } = editor.cursor.value;
  return (
    <p class="dim whereabouts">
      Arrows move, Space draws, and a symbol's key types it. Right click erases.
      <br />
      <span aria-live="polite">
        Row {row + 1}, column {column + 1}
      </span>
    </p>
  );
}

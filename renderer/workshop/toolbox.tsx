import type { ComponentChildren, TargetedKeyboardEvent, VNode } from 'preact';
import { KINDS, kindOf } from '../../app/game/elements/table.ts';
import { pictureOfKind } from '../../app/picture/still.ts';
import { t } from '../../app/text/catalogue.ts';
import { TOOL_KEYS, TOOLS } from '../../app/workshop/tools.ts';
import { Picture } from '../assets/picture.tsx';
import { hands } from '../input/hands.ts';
import { type Editor, heldClip, OVERLAYS, type PendingAction } from './editor.ts';
import { copySelection } from './editor-clipboard.ts';
import { KeyButton, type KeyButtonProps } from './key-button.tsx';

type PendingButtonProps = Omit<KeyButtonProps, 'run' | 'isOn'> & {
  readonly editor: Editor;
  readonly pending: PendingAction;
};

/** Pressing it moves the focus to the board, where the cell is then chosen. */
export function PendingButton({ editor, pending, ...button }: PendingButtonProps): VNode {
  const run = (): void => {
    editor.togglePending(pending);
    document.querySelector<HTMLElement>('.editor-board')?.focus();
  };
  return <KeyButton {...button} run={run} isOn={editor.pending.value === pending} />;
}

/** The arrows move within a toolbar. Tab goes on from its end, so that one press passes all of it. */
function leaveOnTab({ key, shiftKey, currentTarget }: TargetedKeyboardEvent<HTMLElement>): void {
  if (key === 'Tab') currentTarget.querySelector<HTMLElement>(shiftKey ? 'button' : 'button:last-child')?.focus();
}

interface ToolboxProps {
  readonly editor: Editor;
  readonly showDetails: () => void;
  readonly children: ComponentChildren;
}

export function Toolbox({ editor, showDetails, children }: ToolboxProps): VNode {
  const chosen = editor.symbol.value;
  const { past, future } = editor.history.value;
  return (
    <div class="toolbox">
      <h2>{t(kindOf(chosen).name)}</h2>
      <div class="palette" role="toolbar" onKeyDown={leaveOnTab}>
        {KINDS.map((kind) => {
          const [{ symbol }, name, picture] = [kind, t(kind.name), pictureOfKind(kind, editor.world)];
          return (
            <button
              type="button"
              class={kind.points?.[0] === 'left' ? 'key mirrored' : 'key'}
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
      <div class="keys apart">
        {TOOLS.map((tool) => (
          <KeyButton run={() => editor.chooseTool(tool)} isOn={tool === editor.tool.value}>
            {hands.value !== 'touch' && TOOL_KEYS[tool]} {t(`tool.${tool}`)}
          </KeyButton>
        ))}
      </div>
      <div class="keys three">
        <KeyButton run={() => editor.undo()} isDisabled={past.length === 0} tooltip="Ctrl+Z">
          {t('common.undo')}
        </KeyButton>
        <KeyButton run={() => editor.redo()} isDisabled={future.length === 0} tooltip="Ctrl+Y">
          {t('common.redo')}
        </KeyButton>
        <KeyButton run={() => editor.mirror()}>{t('editor.mirror')}</KeyButton>
      </div>
      <div class="keys apart">
        <KeyButton run={() => copySelection(editor, true)} isDisabled={!editor.hasSelection} tooltip="Ctrl+X">
          {t('clip.cut')}
        </KeyButton>
        <KeyButton run={() => copySelection(editor)} isDisabled={!editor.hasSelection} tooltip="Ctrl+C">
          {t('clip.copy')}
        </KeyButton>
        <PendingButton editor={editor} pending="paste" isDisabled={!heldClip.value} tooltip="Ctrl+V">
          {t('clip.paste')}
        </PendingButton>
        <PendingButton editor={editor} pending="stamp" isDisabled={!heldClip.value}>
          {t('clip.stamp')}
        </PendingButton>
      </div>
      <h2>{t('editor.overlays')}</h2>
      <div class="keys">
        {OVERLAYS.map((overlay) => (
          <KeyButton
            run={() => editor.toggleOverlay(overlay)}
            isOn={editor.overlays.value.includes(overlay)}
            tooltip={t(`overlay-about.${overlay}`)}
          >
            {t(`overlay.${overlay}`)}
          </KeyButton>
        ))}
        <KeyButton run={showDetails}>{t('figure.open')}</KeyButton>
      </div>
      <div class="keys apart">{children}</div>
    </div>
  );
}

export function FoundLevel({ editor }: { editor: Editor }): VNode {
  const { column, row } = editor.cursor.value;
  return (
    <p class="dim whereabouts">
      {t(hands.value === 'touch' ? 'editor.how-touch' : 'editor.how')}
      <br />
      <span aria-live="polite">{t('editor.cursor', { row: row + 1, column: column + 1 })}</span>
    </p>
  );
}

import { signal } from '@preact/signals';
import { CONFIG_FILE, type SnakesConfig } from '../../../app/arcade/snakes/config.ts';
import { DEFAULT_CONFIG_TEXT, editConfig, parseConfig } from '../../../app/arcade/snakes/config-text.ts';
import { layoutFromConfig } from '../../../app/arcade/snakes/draw-layout.ts';
import { type Layout, mostActionSquares } from '../../../app/arcade/snakes/layout.ts';
import type { TextProblem } from '../../../app/arcade/tabletop/text-lines.ts';
import { t } from '../../../app/text/catalogue.ts';
import { host } from '../../host/host.ts';
import { tell } from '../../shell/notices.tsx';
import { isRecodingConfirmed } from '../../shell/recoding.ts';

const describe = ({ line, message }: TextProblem): string =>
  t('config.problem', { fileName: CONFIG_FILE, line, message });

/**
 * The settings of game.config while the setup dialog is open. The dialog's changes are not written until a game starts.
 */
export class ConfigFile {
  /** Undefined until the file has been read, and for one with a fault. */
  readonly config = signal<SnakesConfig | undefined>(undefined);
  readonly fault = signal<string | undefined>(undefined);
  readonly isUnicode = signal(true);
  /** Null while there is no such file. */
  private text: string | null = null;
  private edits: Partial<SnakesConfig> = {};

  /** A game.config that the player has opened from elsewhere is treated as unsaved changes to this one. */
  constructor(offered?: string) {
    const read = offered === undefined ? undefined : parseConfig(offered);
    if (read && 'config' in read) this.edits = read.config;
  }

  async read(): Promise<void> {
    const answer = await host.request('read-config', null);
    if ('failure' in answer) return this.refuse(answer.failure);
    this.text = answer.text;
    this.isUnicode.value = answer.isUnicode;
    return this.edit({});
  }

  edit(change: Partial<SnakesConfig>): void {
    this.edits = { ...this.edits, ...change };
    const read = parseConfig(this.text ?? DEFAULT_CONFIG_TEXT);
    if ('problem' in read) {
      this.refuse(describe(read.problem));
      return;
    }
    const config = { ...read.config, ...this.edits };
    const { amount, isPercent } = config.actions;
    const actions = { amount: isPercent ? amount : Math.min(amount, mostActionSquares(config)), isPercent };
    this.config.value = { ...config, actions };
    this.fault.value = undefined;
  }

  /**
   * Builds the board from the file as it is now, with the dialog's changes. Undefined if it cannot, and `fault` says
   * why.
   */
  async makeBoard(seed: number): Promise<Layout | undefined> {
    const text = await this.editedText();
    if (text === undefined) return undefined;
    const layout = layoutFromConfig(text, seed);
    if ('problem' in layout) {
      this.fault.value = layout.problem.message;
      return undefined;
    }
    return layout;
  }

  /** Writes the changes into the file. The game starts even if that fails. */
  async save(): Promise<void> {
    const text = await this.editedText();
    if (text === undefined || text === this.text) return;
    if (this.isUnicode.value || (await isRecodingConfirmed(CONFIG_FILE)))
      tell(await host.request('write-config', text));
  }

  async replaceWithDefault(): Promise<void> {
    tell(await host.request('write-config', DEFAULT_CONFIG_TEXT));
    await this.read();
  }

  private async editedText(): Promise<string | undefined> {
    await this.read();
    return this.config.value && editConfig(this.text ?? DEFAULT_CONFIG_TEXT, this.config.value);
  }

  private refuse(fault: string): void {
    this.config.value = undefined;
    this.fault.value = fault;
  }
}

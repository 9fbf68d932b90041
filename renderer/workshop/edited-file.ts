import { computed, effect, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { nextFileName, type Pack } from '../../app/game/pack.ts';
import type { Draft } from '../../app/profile/documents.ts';
import { NEW_LEVEL_TEXT, withPlainLineEnds } from '../../app/workshop/level-editing.ts';
import { playSound } from '../audio/sounds.ts';
import { host } from '../host/host.ts';
import { checkpoint, save, stored } from '../host/profile.ts';
import { ask, tell } from '../shell/notices.tsx';
import { Editor } from './editor.ts';

/** The draft reaches the disk this long after the first change that it lacks. */
const DRAFT_MS = 250;

/** An editor and the file behind it: saving, the draft, and changes made to the file from outside. */
export class EditedFile {
  readonly editor: Editor;
  readonly hasChanges: ReadonlySignal<boolean>;
  /** The file's text when it was last read or written here; null while there is no file. */
  private readonly saved: Signal<string | null>;
  private readonly stops: (() => void)[];
  private draftTimer: ReturnType<typeof setTimeout> | undefined;
  /** Saves and looks at the file take turns, so that neither mistakes the other for an outsider. */
  private turn: Promise<unknown> = Promise.resolve();

  constructor(
    readonly pack: ReadonlySignal<Pack>,
    { fileName, text, saved }: Omit<Draft, 'pack'>,
  ) {
    this.editor = new Editor(text, signal(fileName));
    this.saved = signal(saved);
    this.hasChanges = computed(() => this.editor.text.value !== withPlainLineEnds(this.saved.value ?? NEW_LEVEL_TEXT));
    const stamp = computed(() => pack.value.files.find((file) => file.fileName === this.editor.fileName.value)?.stamp);
    this.stops = [
      effect(() => this.keepDraft()),
      this.hasChanges.subscribe((isHeld) => void host.request('hold-open', isHeld)),
      stamp.subscribe(() => void this.inTurn(() => this.noticeOutsideChange())),
    ];
  }

  get isOnDisk(): boolean {
    return this.saved.value !== null;
  }

  /** False if the level is still unsaved. */
  save(): Promise<boolean> {
    return this.inTurn(() => this.write());
  }

  /** Whatever has not been saved is given up. */
  async close(): Promise<void> {
    for (const stop of this.stops.splice(0)) stop();
    clearTimeout(this.draftTimer);
    await Promise.all([host.request('hold-open', false), save('draft', { current: null })]);
  }

  private get address(): { packId: string; fileName: string } {
    return { packId: this.pack.peek().id, fileName: this.editor.fileName.value };
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.turn.then(work);
    this.turn = result.catch(reportError);
    return result;
  }

  private async write(): Promise<boolean> {
    const text = this.editor.text.value;
    const refusal = await host.request('write-level', { ...this.address, text, expected: this.saved.value });
    if (refusal && 'changedTo' in refusal) return this.settle(refusal.changedTo);
    if (refusal) {
      tell([refusal.failure, 'Your changes are still here, and are kept as a draft.']);
      return false;
    }
    this.saved.value = text;
    playSound('tally-end');
    return true;
  }

  private async noticeOutsideChange(): Promise<void> {
    const read = await host.request('read-level', this.address);
    if ('failure' in read || read.text === this.saved.value || this.stops.length === 0) return;
    // With its file gone, the level here is the only copy, and counts as unsaved.
    if (read.text === null) this.saved.value = null;
    else if (this.hasChanges.value && withPlainLineEnds(read.text) !== this.editor.text.value)
      await this.settle(read.text);
    else this.adopt(read.text);
  }

  private async settle(theirs: string): Promise<boolean> {
    const answer = await ask(
      'The file has changed',
      `${this.editor.fileName.value} was changed outside the game while you had changes of your own.`,
      { later: 'Decide later', both: 'Keep both', mine: 'Keep mine', theirs: 'Take the file' },
    );
    if (answer === 'theirs') this.adopt(theirs);
    if (answer === 'mine') this.saved.value = theirs;
    if (answer === 'both') {
      this.saved.value = null;
      this.editor.fileName.value = nextFileName(this.pack.peek());
    }
    return answer === 'theirs' || (answer !== 'later' && this.write());
  }

  /** As a step that can be undone, so the text that it replaces is not lost. */
  private adopt(text: string): void {
    this.saved.value = text;
    this.editor.replaceText(text);
  }

  private keepDraft(): void {
    const { packId, fileName } = this.address;
    const draft = { pack: packId, fileName, text: this.editor.text.value, saved: this.saved.value };
    if (!this.hasChanges.value && !stored.draft.peek().current) return;
    checkpoint('draft', { current: this.hasChanges.value ? draft : null });
    this.draftTimer ??= setTimeout(() => {
      this.draftTimer = undefined;
      void save('draft', {});
    }, DRAFT_MS);
  }
}

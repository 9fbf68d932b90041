import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { digestOf } from '../../app/game/level-id.ts';
import {
  type ChosenLevel,
  chosenIn,
  findChosen,
  type Pack,
  type PackFile,
  UNMADE_PACK_ID,
} from '../../app/game/pack.ts';
import type { Kept } from '../../app/profile/slot.ts';
import { t } from '../../app/text/catalogue.ts';
import { findAgain } from '../../app/workshop/following.ts';
import { newLevelText, withPlainLineEnds } from '../../app/workshop/level-editing.ts';
import { playSound } from '../audio/sounds.ts';
import { host } from '../host/host.ts';
import { choosePack, livePack, openPack } from '../host/library.ts';
import { saveSettings, stored } from '../host/profile.ts';
import { tell } from '../shell/notices.tsx';
import { type Draft, DraftKeeper } from './draft-keeper.ts';
import { Editor } from './editor.ts';
import { askToSave, askWhichToKeep, mayWriteOver } from './file-questions.ts';

/** The result of checking the file: it may be written, it already holds the level, or the player put off a conflict. */
type Outcome = 'clear' | 'saved' | 'unsaved';

/** An editor and the file behind it, which it follows wherever that is moved. */
export class EditedFile {
  readonly editor: Editor;
  readonly pack: ReadonlySignal<Pack>;
  readonly hasChanges: ReadonlySignal<boolean>;
  /**
   * The level's pack, file name and text when it was last read or written here. `saved` is null while it has no file.
   */
  private readonly file: Signal<Omit<Draft, 'text'>>;
  /** If the file is gone, the editor holds the only copy, which counts as unsaved. */
  private readonly isGone = signal(false);
  private readonly draft: DraftKeeper<'draft'>;
  private readonly stops: (() => void)[];
  private readonly blankText = newLevelText(stored.settings.value.author);
  private lastSeenIn: Pack | undefined;
  /** The digest of an outside change that the player will decide on when they save. */
  private postponed: string | undefined;
  /**
   * Saves and checks of the file run one at a time, so that the editor's own save is not mistaken for an outside
   * change.
   */
  private turn: Promise<unknown> = Promise.resolve();

  /** Its pack must be open. */
  constructor({ owner, fileName, saved, copies, text }: Draft, continues?: Kept<'draft'>) {
    this.file = signal({ owner, fileName, saved, copies });
    this.pack = computed(() => livePack(this.file.value.owner).value);
    this.editor = new Editor(
      text,
      computed(() => this.file.value.fileName),
      this.pack,
    );
    this.hasChanges = computed(() => this.isGone.value || this.isEdited);
    this.draft = new DraftKeeper(
      'draft',
      () => (this.hasChanges.value ? { ...this.file.value, text: this.editor.text.value } : null),
      continues,
    );
    this.stops = [this.pack.subscribe(() => void this.inTurn(() => this.follow(false)))];
  }

  get fileName(): string {
    return this.file.value.fileName;
  }

  get isOnDisk(): boolean {
    return this.file.value.saved !== null;
  }

  /** False if the level is still unsaved. */
  save(): Promise<boolean> {
    return this.inTurn(() => this.followAndWrite());
  }

  /** False if the player stays in the editor. */
  async mayClose(): Promise<boolean> {
    // A save may still be under way.
    if (this.hasChanges.value) await this.turn;
    return askToSave(t('editor.save-title'), this);
  }

  /** Whatever has not been saved is given up. */
  async close(): Promise<void> {
    for (const stop of this.stops.splice(0)) stop();
    await this.draft.discard();
  }

  private get isEdited(): boolean {
    return this.editor.text.value !== withPlainLineEnds(this.file.value.saved ?? this.blankText);
  }

  private get chosen(): ChosenLevel | undefined {
    const { owner, fileName, saved, copies } = this.file.value;
    return saved === null ? undefined : { packId: owner, fileName, digest: digestOf(saved), copies };
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.turn.then(work);
    this.turn = result.catch(reportError);
    return result;
  }

  private standAt({ packId, fileName, copies }: ChosenLevel, saved: string | null): void {
    batch(() => {
      this.file.value = { owner: packId, fileName, copies, saved };
      this.isGone.value = false;
    });
    this.lastSeenIn = this.pack.value;
  }

  private async followAndWrite(): Promise<boolean> {
    const outcome = await this.follow(true);
    return outcome === 'clear' ? this.write() : outcome === 'saved';
  }

  private async write(): Promise<boolean> {
    const [text, { owner, fileName }] = [this.editor.text.value, this.file.value];
    const chosen = this.isGone.value ? undefined : this.chosen;
    if (chosen && !(await mayWriteOver(findChosen(this.pack.value, chosen)))) return false;
    const answer = await (chosen
      ? host.request('replace-level', { chosen, text })
      : host.request('add-level', { packId: owner, fileName, text }));
    if (answer && 'failure' in answer) {
      const fate = (await this.draft.save()) ? 'editor.kept-as-draft' : 'editor.not-kept';
      tell([answer.failure, t(fate)]);
      return false;
    }
    await openPack(answer?.packId ?? owner);
    if (answer && owner === UNMADE_PACK_ID) await choosePack(answer.packId);
    if (!answer) return this.followAndWrite();
    this.standAt(answer, text);
    const { typedAuthor } = this.editor;
    if (typedAuthor !== undefined && typedAuthor === this.editor.parsed.value.level?.author)
      saveSettings({ author: typedAuthor });
    playSound('tally-end');
    return true;
  }

  private async follow(isSaving: boolean): Promise<Outcome> {
    const [{ chosen }, pack] = [this, this.pack.value];
    if (!chosen || this.stops.length === 0) return 'clear';
    const found = findAgain(chosen, this.lastSeenIn, pack);
    const now = found && chosenIn(pack, found.file);
    if (now && !found.isChanged) {
      this.standAt(now, this.file.value.saved);
      return 'clear';
    }
    const read = now && (await host.request('read-level', now));
    if (!now || !read || 'failure' in read) {
      this.isGone.value = true;
      return 'clear';
    }
    if (!this.isEdited || withPlainLineEnds(read.text) === this.editor.text.value) return this.adopt(now, read.text);
    if (!isSaving && this.postponed === now.digest) return 'unsaved';
    return this.settle(found.file, now, read.text);
  }

  private async settle(file: PackFile, now: ChosenLevel, theirs: string): Promise<Outcome> {
    const answer = await askWhichToKeep(file);
    const mine = this.editor.text.value;
    if (answer === 'later') {
      this.postponed = now.digest;
      return 'unsaved';
    }
    if (answer === 'both') this.standAt(now, null);
    else this.adopt(now, theirs);
    if (answer === 'theirs') return 'saved';
    this.editor.replaceText(mine);
    return (await this.write()) ? 'saved' : 'unsaved';
  }

  /** Takes the file's text as an edit that can be undone, so that neither version is lost. */
  private adopt(now: ChosenLevel, text: string): Outcome {
    batch(() => {
      this.standAt(now, text);
      this.editor.replaceText(text);
    });
    return 'saved';
  }
}

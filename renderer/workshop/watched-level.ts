import type { ReadonlySignal } from '@preact/signals';
import type { NumberedLevel } from '../../app/game/campaign.ts';
import { levelIdOf } from '../../app/game/level-id.ts';
import { type Pack, type PackFile, type PackLevel, playableLevel } from '../../app/game/pack.ts';
import { levelAfter } from '../../app/game/pack-paths.ts';
import type { Challenge } from '../../app/play/challenge.ts';
import type { PracticeMode } from '../../app/play/play-mode.ts';
import { LivePractice } from '../play/live-practice.ts';

/** One level of a pack under practice. Each time its file is saved, the try starts afresh on the last good board. */
export class WatchedLevel {
  /** Whether the file has changed since the level was opened. */
  hasReloaded = false;
  private seen: { file: PackFile | undefined; practice: LivePractice | undefined } | undefined;
  private readonly number: number;

  constructor(
    readonly pack: ReadonlySignal<Pack>,
    private readonly firstName: string,
    private readonly mode?: PracticeMode,
    readonly challenge?: Challenge,
  ) {
    this.number = pack.value.files.find(({ fileName }) => fileName === firstName)?.number ?? 1;
  }

  /** It falls back on the number, since a player's Level2.TXT replaces a shipped level2.txt. */
  get file(): PackFile | undefined {
    const { files } = this.pack.value;
    return (
      files.find(({ fileName }) => fileName === this.firstName) ?? files.find(({ number }) => number === this.number)
    );
  }

  get fileName(): string {
    return this.file?.fileName ?? this.firstName;
  }

  get practice(): LivePractice | undefined {
    const { file, seen } = this;
    if (seen && seen.file === file) return seen.practice;
    // Keeping a pack moves its files into his folder, and that must not end the try.
    if (seen?.file?.isShipped && file && !file.isShipped && seen.file.digest === file.digest) {
      seen.file = file;
      return seen.practice;
    }
    this.hasReloaded = seen !== undefined;
    // If only the words have changed, the new try takes up a half-done puzzle from here.
    seen?.practice?.practice.leave();
    const level = (file && playableLevel(file)) ?? seen?.practice?.practice.level;
    const practice = level && new LivePractice(level, () => this.pack.peek(), this.mode, this.rivalOn(level));
    this.seen = { file, practice };
    return this.seen.practice;
  }

  get following(): PackLevel | undefined {
    return levelAfter(this.pack.value, { number: this.number, fileName: this.file?.fileName ?? '' });
  }

  private rivalOn({ level }: NumberedLevel): Challenge['result'] | undefined {
    const { challenge, mode } = this;
    return challenge?.levelId === levelIdOf(level) && challenge.result.mode === mode ? challenge.result : undefined;
  }
}

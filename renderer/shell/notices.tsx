import { type ReadonlySignal, signal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Failure } from '../../app/host/bridge.ts';
import { t } from '../../app/text/catalogue.ts';
import { Dialog } from './dialog.tsx';
import { Menu, type MenuItem } from './menu.tsx';

interface Question {
  readonly title: string;
  readonly lines: readonly string[];
  readonly answers: readonly MenuItem[];
  /** A text field, under the lines. */
  readonly field?: VNode;
  /** For work that is under way: how much of it is done, from 0 to 1. */
  readonly share?: ReadonlySignal<number>;
}

/** What waits to be told or asked, oldest first. A game pauses while there is any. */
export const questions = signal<readonly Question[]>([]);

/** `labels` gives each answer's button. The first must be the safe answer: it has the focus, and Escape chooses it. */
export function ask<Answer extends string>(
  title: string,
  text: string | readonly string[],
  labels: Readonly<Record<Answer, string>>,
  field?: VNode,
): Promise<Answer> {
  return new Promise((resolve) => {
    const answers = Object.entries<string>(labels).map(([answer, label], index) => ({
      label,
      isInitial: index === 0,
      run: () => {
        questions.value = questions.value.slice(1);
        resolve(answer as Answer);
      },
    }));
    questions.value = [...questions.value, { title, lines: [text].flat(), answers, field }];
  });
}

/** Asks a question whose safe answer is no. True if the player answers yes. */
export async function isConfirmed(
  title: string,
  text: string | readonly string[],
  no: string,
  yes: string,
): Promise<boolean> {
  return (await ask(title, text, { no, yes })) === 'yes';
}

export function tell(text: string | readonly string[] | null): void {
  if (text?.length) void ask(t('notice.title'), text, { ok: t('common.ok') });
}

/** Shows a progress bar, which cannot be dismissed, until the work is done. */
export async function withProgress<Result>(
  title: string,
  share: ReadonlySignal<number>,
  work: Promise<Result>,
): Promise<Result> {
  const bar: Question = { title, lines: [], answers: [], share };
  questions.value = [bar, ...questions.value];
  try {
    return await work;
  } finally {
    questions.value = questions.value.filter((each) => each !== bar);
  }
}

/** The answer to a request, unless it failed: then the player is told why. */
export function unlessFailed<Answer extends object>(answer: Answer | Failure): Answer | undefined {
  if (!('failure' in answer)) return answer;
  tell(answer.failure);
  return undefined;
}

/** Asks only if there is a choice. Undefined if the player backs out. */
export async function pickOne<Thing>(
  title: string,
  text: string,
  things: readonly Thing[],
  labelOf: (thing: Thing) => string,
): Promise<Thing | undefined> {
  if (things.length <= 1) return things[0];
  const labels = Object.fromEntries(things.map((thing, index) => [`#${index}`, labelOf(thing)]));
  const answer = await ask(title, text, { cancel: t('common.cancel'), ...labels });
  return things[Number(answer.slice(1))];
}

export function Notices(): VNode | null {
  const [question] = questions.value;
  if (!question) return null;
  const { title, lines, answers, field, share } = question;
  if (share) {
    return (
      <Dialog key={question} title={title} class="notice foremost">
        <progress aria-label={title} value={share} />
      </Dialog>
    );
  }
  return (
    <Dialog key={question} title={title} class="notice foremost" onBack={answers[0]?.run}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long text scrolls, and that must work from the keyboard */}
      <section class="scrolls" tabIndex={0} aria-label={t('notice.message')}>
        {lines.map((line) => (
          <p dir="auto">{line}</p>
        ))}
      </section>
      {field}
      <Menu items={answers} />
    </Dialog>
  );
}

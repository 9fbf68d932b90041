import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { Dialog } from './dialog.tsx';
import { Menu } from './menu.tsx';

interface Question {
  readonly title: string;
  readonly lines: readonly string[];
  /** The first is the safe one: it has the focus, and is what Escape gives. */
  readonly answers: readonly string[];
  readonly onAnswer: (answer: string) => void;
}

/** What waits to be told or asked, oldest first. A game pauses while there is any. */
export const questions = signal<readonly Question[]>([]);

export function ask<const Answer extends string>(
  title: string,
  text: string | readonly string[],
  answers: readonly Answer[],
): Promise<Answer> {
  return new Promise((resolve) => {
    const onAnswer = (answer: string): void => {
      questions.value = questions.value.slice(1);
      resolve(answer as Answer);
    };
    questions.value = [...questions.value, { title, lines: [text].flat(), answers, onAnswer }];
  });
}

export function tell(text: string | readonly string[] | null): void {
  if (text?.length) void ask('Please note', text, ['OK']);
}

export function Notices(): VNode | null {
  const [question] = questions.value;
  if (!question) return null;
  const { title, lines, answers, onAnswer } = question;
  return (
    <Dialog key={question} title={title} class="notice" onBack={() => onAnswer(answers[0] ?? '')}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long text scrolls, and that must work from the keyboard */}
      <section class="scrolls" tabIndex={0} aria-label="Message">
        {lines.map((line) => (
          <p>{line}</p>
        ))}
      </section>
      <Menu items={answers.map((label) => ({ label, run: () => onAnswer(label) }))} initial={answers[0]} />
    </Dialog>
  );
}

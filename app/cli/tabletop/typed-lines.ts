import { createInterface } from 'node:readline';

/** Lends the lines of standard input to `use`. */
export async function withTypedLines(
  output: NodeJS.WriteStream,
  use: (nextLine: () => Promise<string | undefined>) => Promise<void>,
): Promise<void> {
  const reader = createInterface({ input: process.stdin, output: process.stdin.isTTY ? output : undefined });
  const lines = reader[Symbol.asyncIterator]();
  let isOpen = true;
  reader.on('SIGINT', () => reader.close());
  reader.on('close', () => {
    isOpen = false;
  });
  try {
    await use(async () => {
      if (isOpen) reader.prompt();
      return (await lines.next()).value;
    });
  } finally {
    reader.close();
  }
}

/** Finds a line such as `Name: The Mine`, `# name = The Mine`. It captures the label, and then the value. */
export function fieldPattern(labels: string): RegExp {
  return new RegExp(`^[\\s#/]*(${labels})\\s*[:=](.*)$`, 'is');
}

export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}

export const LINE_END = /\r\n|[\r\n\u0085\u2028\u2029]/;

/** Without the colour codes that text copied from a terminal brings along. */
export function plainLines(text: string): string[] {
  return text.replace(/(?=\p{Cc})\S\[[\d;]{0,20}m/gu, '').split(LINE_END);
}

/** Ctrl, or Command, with a letter. In a text box, copy and paste keep their usual meaning. */
export function shortcutOf(event: KeyboardEvent, byLetter: Record<string, () => unknown>): (() => unknown) | undefined {
  // On a keyboard with no Latin letters, the key's letter on a US keyboard is used.
  const letter = (/^[a-z]$/i.test(event.key) ? event.key : event.code.replace('Key', '')).toLowerCase();
  const isTyping = event.target instanceof Element && event.target.matches('input, textarea');
  if (!(event.ctrlKey || event.metaKey) || event.altKey || (isTyping && 'xcv'.includes(letter))) return undefined;
  return byLetter[letter === 'z' && event.shiftKey ? 'y' : letter];
}

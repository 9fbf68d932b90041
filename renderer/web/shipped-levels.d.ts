declare module 'virtual:shipped-levels' {
  /** Each file's text, by its path. */
  const files: Record<string, string>;
  export default files;
}

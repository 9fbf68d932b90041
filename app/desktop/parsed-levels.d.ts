declare module 'virtual:parsed-levels' {
  const levels: import('../storage/pack-reader.ts').ParsedAhead;
  export default levels;
}

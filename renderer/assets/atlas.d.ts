declare module 'virtual:atlas/*' {
  const atlas: import('./pictures.ts').Atlas;
  export default atlas;
}

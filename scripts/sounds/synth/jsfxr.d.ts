// The package ships no types; these cover the part in use.
declare module 'jsfxr' {
  export const jsfxr: {
    Params: new () => Record<string, number>;
    SoundEffect: new (params: Record<string, number>) => { getRawBuffer(): { normalized: number[] } };
  };
}

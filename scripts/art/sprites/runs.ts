/** Which ends each cell has, in something that is laid in a row. */
export interface Ends {
  readonly left: boolean;
  readonly right: boolean;
}

export const RUN_SEGMENTS: Readonly<Record<string, Ends>> = {
  left: { left: true, right: false },
  middle: { left: false, right: false },
  right: { left: false, right: true },
  single: { left: true, right: true },
};

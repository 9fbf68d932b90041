/** A set of tile pictures, in art pixels. Rows overlap, so their pitch is less than a cell's height. */
export interface HexSize {
  readonly name: 'large' | 'small';
  readonly width: number;
  readonly height: number;
  readonly rowPitch: number;
}

export const LARGE_HEX: HexSize = { name: 'large', width: 30, height: 34, rowPitch: 26 };
export const SMALL_HEX: HexSize = { name: 'small', width: 20, height: 22, rowPitch: 17 };

/** How far the slab reaches beyond its cells. */
export const SLAB_MARGIN_PX = 5;

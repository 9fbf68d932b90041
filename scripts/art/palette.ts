/** Every colour in the game. Each ramp runs from dark and cool to light and warm. */
export const PALETTE = {
  ink: 0x140f24,

  slate0: 0x231d3b,
  slate1: 0x373156,
  slate2: 0x544e78,
  slate3: 0x7d7a9f,
  slate4: 0xb0b0c9,
  white: 0xfbf6ea,

  red0: 0x5c1633,
  red1: 0xa3243b,
  red2: 0xe5423c,
  red3: 0xff8a6b,

  gold0: 0x9c5420,
  gold1: 0xe08c24,
  gold2: 0xffc93c,
  gold3: 0xfff19a,

  wood0: 0x38202b,
  wood1: 0x5e3530,
  wood2: 0x8c5538,
  wood3: 0xbd834c,
  wood4: 0xe3b673,

  skin0: 0xd98a68,
  skin1: 0xffcaa0,

  green0: 0x153a3c,
  green1: 0x22663f,
  green2: 0x459e42,
  green3: 0x93d24f,

  blue0: 0x1a2859,
  blue1: 0x25509e,
  blue2: 0x3b8bdc,
  blue3: 0x7fcbf0,
  blue4: 0xc9f1f7,

  teal0: 0x17596b,
  teal1: 0x21a0a0,
  teal2: 0x6be8c8,

  violet0: 0x3d1e5c,
  violet1: 0x71339c,
  violet2: 0xb25bd1,
  violet3: 0xf3a2e0,
} as const;

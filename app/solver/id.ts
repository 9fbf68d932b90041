declare const KIND: unique symbol;

/** A plain integer at run time, so that it fits in a typed array. The compiler keeps each kind apart from the others. */
export type Id<Kind extends string> = number & { readonly [KIND]: Kind };

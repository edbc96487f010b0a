/**
 * Pairs each item of the shorter list with one of the longer, at the least total difference of types.
 * Both lists are sorted by type, and some best pairing never crosses, so a table finds it without trying orders.
 */
export declare function pairTypes<T>(one: T[], other: T[], typeOf: (item: T) => number): [T, T][];

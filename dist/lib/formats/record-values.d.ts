export declare const isRecord: (record: unknown) => record is Record<string, unknown>;
/** Reads a key, or a dotted path that may run through lists. */
export declare function valueAt(record: unknown, path: string | undefined): unknown;
/** Every key that any record has. */
export declare function keysOf(records: unknown[]): string[];
/** The key or path that a setting names, whatever its case in the file. */
export declare const keyNamed: (name: string, keys: string[], records: unknown[]) => string | undefined;
export declare const listOfKeys: (keys: Iterable<string>) => string;

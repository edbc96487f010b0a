export declare const shortened: (text: string, most?: number) => string;
export declare const quote: (text: string) => string;
/** A stretch of the corpus, as opposed to a name such as an id, a key or a path. */
export declare const quoteCorpus: (text: string) => string;
export declare function quoteAll(texts: Iterable<string>, most?: number): string;
/** Names a value without walking into it, since it may be huge or deeply nested. */
export declare function describe(value: unknown): string;
export declare const grouped: (count: number) => string;
export declare const counted: (count: number, noun: string, plural?: string) => string;

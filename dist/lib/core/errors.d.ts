export interface Problem {
    /** What was found and what to do. Users' text stands in it only through `quote` or `describe`. */
    message: string;
    file?: string | undefined;
    line?: number | undefined;
}
/** Bad input or usage. Any other exception is a fault in this package. */
export declare class SegEvalError extends Error {
    readonly name = "SegEvalError";
    readonly problems: Problem[];
    constructor(cause: string | Problem | Problem[]);
}
/** Gathers problems, so that one run reports many. */
export declare class Problems {
    private readonly first;
    count: number;
    add({ file, line }: Omit<Problem, 'message'>, message: string): void;
    throwIfAny(): void;
}
export declare function problemsOf(error: unknown): Problem[];
export declare const messageOf: (error: unknown) => string;
export declare function placeOf({ file, line }: Omit<Problem, 'message'>): string;
export declare const located: (problem: Problem) => string;
export declare const shortened: (text: string, most?: number) => string;
export declare const quote: (text: string) => string;
export declare function quoteAll(texts: Iterable<string>, most?: number): string;
/** Names a value without walking into it, since it may be huge or deeply nested. */
export declare function describe(value: unknown): string;
export declare const grouped: (count: number) => string;
export declare const counted: (count: number, noun: string, plural?: string) => string;

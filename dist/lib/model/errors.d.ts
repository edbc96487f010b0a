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
/** Gathers problems, so that one run reports every cause, and each once. */
export declare class Problems {
    private readonly causes;
    add({ file, line }: Omit<Problem, 'message'>, message: string): void;
    throwIfAny(): void;
}
export declare function problemsOf(error: unknown): Problem[];
/** Nothing, if the work meets bad input. A fault of our own is still thrown. */
export declare const unlessBadInput: <T>(work: Promise<T>) => Promise<T | undefined>;
/** For a door's last resort, where a fault of our own must become a message too. */
export declare const allProblemsOf: (error: unknown) => Problem[];
export declare const messageOf: (error: unknown) => string;
export declare function placeOf({ file, line }: Omit<Problem, 'message'>): string;
export declare const located: (problem: Problem) => string;

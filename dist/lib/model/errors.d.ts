export interface Problem {
    /** What was found and what to do. Names enter it through `quote`, and corpus text through `describe`. */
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
/** The problems of bad input, in which `showCorpusText` can still show the text. Any other error is thrown again. */
export declare function problemsOf(error: unknown): Problem[];
/** Nothing, if the work meets bad input. A fault of our own is still thrown. */
export declare const unlessBadInput: <T>(work: Promise<T>) => Promise<T | undefined>;
/** Like `problemsOf`, but a fault of our own becomes a problem too. Its message may quote anything that was read. */
export declare function allProblemsOf(error: unknown): Problem[];
export declare const messageOf: (error: unknown) => string;
export declare function placeOf({ file, line }: Omit<Problem, 'message'>): string;
export declare const located: (problem: Problem) => string;

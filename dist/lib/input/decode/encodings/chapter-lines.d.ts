/** In milliseconds. */
export interface Chapter {
    start: number;
    end?: number | undefined;
    title?: string | undefined;
}
/** Seconds, `1:23:45` or `23:45.6` in milliseconds; NaN for anything else. */
export declare function timeOf(value: unknown): number;
/** The chapters of a description, which has the time before or after each title, among other text. */
export declare function chapterLines(lines: string[]): Chapter[];

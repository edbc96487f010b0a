/** GitHub's runner obeys `##[command]` anywhere in a line of the log, and `::command::` at its start. */
export declare const withoutCommands: (text: string) => string;
export declare const logLine: (text: string) => string;
/** The same for JSON, by escapes that leave its meaning alone. */
export declare const jsonText: (value: unknown, indent?: number) => string;

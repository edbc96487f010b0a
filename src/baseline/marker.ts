// Recognises a baseline file. Reading and writing one is in file.ts.
export const FORMAT = 'seg-eval-baseline';

/** The start and the end of a file. The header is at the start, unless a tool has sorted the keys. */
export const edgesOf = (text: string): string => text.slice(0, 4096) + text.slice(-4096);

/** This is also true for a baseline file that is damaged. */
export const isBaselineFile = (text: string): boolean => /"format"\s*:\s*"seg-eval-baseline"/.test(edgesOf(text));

// Apart from the reader, since every run asks this and only some read a baseline.
export const FORMAT = 'seg-eval-baseline';
/** The header stands at the end once a tool has sorted the keys. */
export const edgesOf = (text) => text.slice(0, 4096) + text.slice(-4096);
/** True of a damaged baseline file too. */
export const isBaselineFile = (text) => /"format"\s*:\s*"seg-eval-baseline"/.test(edgesOf(text));

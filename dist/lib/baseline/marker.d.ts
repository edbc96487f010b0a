export declare const FORMAT = "seg-eval-baseline";
/** The header stands at the end once a tool has sorted the keys. */
export declare const edgesOf: (text: string) => string;
/** True of a damaged baseline file too. */
export declare const isBaselineFile: (text: string) => boolean;

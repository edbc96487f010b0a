export declare const NO_VALUE = "n/a";
export declare const scoreText: (score: number | null) => string;
/** Takes as many decimals as it needs not to look like zero. */
export declare function sizeText(size: number): string;
export declare const changeText: (change: number) => string;
/** Takes as many decimals as it needs not to look like the number it is set against. */
export declare function distinctText(value: number, other: number): string;

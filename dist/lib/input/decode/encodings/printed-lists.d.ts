/** Nothing, if the text is no list. */
export declare function parseList(text: string): unknown[] | undefined;

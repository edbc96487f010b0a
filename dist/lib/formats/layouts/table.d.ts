export declare const LAYOUTS: {
    choi: import("./layout.js").Layout;
    wiki: import("./layout.js").Layout;
    paragraphs: import("./layout.js").Layout;
    words: import("./layout.js").Layout;
    disrpt: import("./layout.js").Layout;
    'ud-tokens': import("./layout.js").Layout;
    'ud-sentences': import("./layout.js").Layout;
};
export type LayoutName = keyof typeof LAYOUTS;
export declare const LAYOUT_NAMES: LayoutName[];
export declare const isLayout: (name: unknown) => name is LayoutName;

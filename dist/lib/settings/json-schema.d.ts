/** The config file's JSON Schema, from which editors offer completion. */
export declare function configJsonSchema(): string;

import * as z from 'zod/mini';
/** What a setting is for, and what it accepts. Help, errors and the JSON Schema all read these. */
export interface About {
    description: string;
    accepts: string;
}
export declare const about: z.core.$ZodRegistry<About, z.core.$ZodType<unknown, unknown, z.core.$ZodTypeInternals<unknown, unknown>>>;
/** A kind of value, with the words that name it in an error. */
export interface Value<T extends z.ZodMiniType> {
    type: T;
    accepts: string;
}
/** Inputs and flags are strings while YAML and callers give numbers and booleans, so each kind takes both. */
export declare function parsed<In extends z.ZodMiniType, Out>(input: In, accepts: string, parse: (value: z.output<In>) => Out): {
    type: z.ZodMiniPipe<In, z.ZodMiniTransform<Awaited<Out>, z.output<In>>>;
    accepts: string;
};
export declare const strings: z.ZodMiniUnion<readonly [z.ZodMiniString<string>, z.ZodMiniArray<z.ZodMiniString<string>>]>;
export declare const text: {
    type: z.ZodMiniPipe<z.ZodMiniUnion<readonly [z.ZodMiniString<string>, z.ZodMiniNumber<number>]>, z.ZodMiniTransform<string, string | number>>;
    accepts: string;
};
export declare const flag: {
    type: z.ZodMiniPipe<z.ZodMiniUnion<readonly [z.ZodMiniBoolean<boolean>, z.ZodMiniString<string>]>, z.ZodMiniTransform<boolean, string | boolean>>;
    accepts: string;
};
export declare const wholeNumber: (least: 0 | 1) => {
    type: z.ZodMiniPipe<z.ZodMiniUnion<readonly [z.ZodMiniInt, z.ZodMiniString<string>]>, z.ZodMiniTransform<number, string | number>>;
    accepts: string;
};
export declare const oneOf: <const T extends readonly string[]>(values: T) => {
    type: z.ZodMiniEnum<{ [k in T[number]]: k; } extends infer T_1 ? { [k in keyof T_1]: T_1[k]; } : never>;
    accepts: string;
};
export declare function optional<T extends z.ZodMiniType>({ type, accepts }: Value<T>, description: string): z.ZodMiniOptional<T>;
export declare function withDefault<T extends z.ZodMiniType>({ type, accepts }: Value<T>, fallback: z.input<T> & (string | number | boolean), description: string): z.ZodMiniPrefault<T>;

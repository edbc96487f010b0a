import * as z from 'zod/mini';
export declare const DEFAULT_CONFIG = "seg-eval.yml";
/** The settings that each suite may have to itself. */
export declare const suiteSchema: z.ZodMiniObject<{
    gold: z.ZodMiniOptional<z.ZodMiniPipe<z.ZodMiniUnion<readonly [z.ZodMiniString<string>, z.ZodMiniArray<z.ZodMiniString<string>>]>, z.ZodMiniTransform<string[], string | string[]>>>;
    predicted: z.ZodMiniOptional<z.ZodMiniPipe<z.ZodMiniUnion<readonly [z.ZodMiniString<string>, z.ZodMiniArray<z.ZodMiniString<string>>]>, z.ZodMiniTransform<string[], string | string[]>>>;
    baseline: z.ZodMiniOptional<z.ZodMiniPipe<z.ZodMiniUnion<readonly [z.ZodMiniString<string>, z.ZodMiniArray<z.ZodMiniString<string>>]>, z.ZodMiniTransform<string[], string | string[]>>>;
    'baseline-ref': z.ZodMiniOptional<z.ZodMiniPipe<z.ZodMiniUnion<readonly [z.ZodMiniString<string>, z.ZodMiniNumber<number>]>, z.ZodMiniTransform<string, string | number>>>;
    metrics: z.ZodMiniPrefault<z.ZodMiniPipe<z.ZodMiniUnion<readonly [z.ZodMiniString<string>, z.ZodMiniArray<z.ZodMiniString<string>>]>, z.ZodMiniTransform<("b" | "b-f1" | "b-precision" | "b-recall" | "boundary-ratio" | "coverage" | "f1" | "ghd" | "near-f1" | "near-precision" | "near-recall" | "pk" | "precision" | "purity" | "recall" | "s" | "span-f1" | "span-precision" | "span-recall" | "tag-accuracy" | "wd" | "wd-lamprier" | "wd-weighted")[], string | string[]>>>;
    tolerance: z.ZodMiniPrefault<z.ZodMiniPipe<z.ZodMiniUnion<readonly [z.ZodMiniUnion<readonly [z.ZodMiniString<string>, z.ZodMiniArray<z.ZodMiniString<string>>]>, z.ZodMiniNumber<number>, z.ZodMiniRecord<z.ZodMiniString<string>, z.ZodMiniUnion<readonly [z.ZodMiniString<string>, z.ZodMiniNumber<number>]>>]>, z.ZodMiniTransform<import("../gate/rules.js").Tolerance, string | number | string[] | Record<string, string | number>>>>;
    limits: z.ZodMiniPrefault<z.ZodMiniPipe<z.ZodMiniUnion<readonly [z.ZodMiniString<string>, z.ZodMiniArray<z.ZodMiniString<string>>]>, z.ZodMiniTransform<import("../gate/rules.js").Limit[], string | string[]>>>;
    window: z.ZodMiniPrefault<z.ZodMiniUnion<readonly [z.ZodMiniEnum<{
        auto: "auto";
        "half-up": "half-up";
        nltk: "nltk";
    }>, z.ZodMiniPipe<z.ZodMiniUnion<readonly [z.ZodMiniInt, z.ZodMiniString<string>]>, z.ZodMiniTransform<number, string | number>>]>>;
    'near-miss': z.ZodMiniPrefault<z.ZodMiniPipe<z.ZodMiniUnion<readonly [z.ZodMiniInt, z.ZodMiniString<string>]>, z.ZodMiniTransform<number, string | number>>>;
    average: z.ZodMiniOptional<z.ZodMiniEnum<{
        macro: "macro";
        micro: "micro";
    }>>;
    'count-edge': z.ZodMiniPrefault<z.ZodMiniPipe<z.ZodMiniUnion<readonly [z.ZodMiniBoolean<boolean>, z.ZodMiniString<string>]>, z.ZodMiniTransform<boolean, string | boolean>>>;
    preset: z.ZodMiniOptional<z.ZodMiniEnum<{
        choi: "choi";
        disrpt: "disrpt";
        sighan: "sighan";
        "ud-sentences": "ud-sentences";
        "ud-tokens": "ud-tokens";
    }>>;
    format: z.ZodMiniOptional<z.ZodMiniEnum<{
        choi: "choi";
        chunks: "chunks";
        disrpt: "disrpt";
        ends: "ends";
        gaps: "gaps";
        "inclusive-spans": "inclusive-spans";
        "last-units": "last-units";
        masses: "masses";
        offsets: "offsets";
        paragraphs: "paragraphs";
        positions: "positions";
        sets: "sets";
        spans: "spans";
        starts: "starts";
        tags: "tags";
        "ud-sentences": "ud-sentences";
        "ud-tokens": "ud-tokens";
        wiki: "wiki";
        words: "words";
    }>>;
    'gold-format': z.ZodMiniOptional<z.ZodMiniEnum<{
        choi: "choi";
        chunks: "chunks";
        disrpt: "disrpt";
        ends: "ends";
        gaps: "gaps";
        "inclusive-spans": "inclusive-spans";
        "last-units": "last-units";
        masses: "masses";
        offsets: "offsets";
        paragraphs: "paragraphs";
        positions: "positions";
        sets: "sets";
        spans: "spans";
        starts: "starts";
        tags: "tags";
        "ud-sentences": "ud-sentences";
        "ud-tokens": "ud-tokens";
        wiki: "wiki";
        words: "words";
    }>>;
    'predicted-format': z.ZodMiniOptional<z.ZodMiniEnum<{
        choi: "choi";
        chunks: "chunks";
        disrpt: "disrpt";
        ends: "ends";
        gaps: "gaps";
        "inclusive-spans": "inclusive-spans";
        "last-units": "last-units";
        masses: "masses";
        offsets: "offsets";
        paragraphs: "paragraphs";
        positions: "positions";
        sets: "sets";
        spans: "spans";
        starts: "starts";
        tags: "tags";
        "ud-sentences": "ud-sentences";
        "ud-tokens": "ud-tokens";
        wiki: "wiki";
        words: "words";
    }>>;
    'gold-field': z.ZodMiniOptional<z.ZodMiniPipe<z.ZodMiniUnion<readonly [z.ZodMiniString<string>, z.ZodMiniNumber<number>]>, z.ZodMiniTransform<string, string | number>>>;
    'predicted-field': z.ZodMiniOptional<z.ZodMiniPipe<z.ZodMiniUnion<readonly [z.ZodMiniString<string>, z.ZodMiniNumber<number>]>, z.ZodMiniTransform<string, string | number>>>;
    'id-field': z.ZodMiniOptional<z.ZodMiniPipe<z.ZodMiniUnion<readonly [z.ZodMiniString<string>, z.ZodMiniNumber<number>]>, z.ZodMiniTransform<string, string | number>>>;
    unit: z.ZodMiniOptional<z.ZodMiniEnum<{
        character: "character";
        line: "line";
        word: "word";
    }>>;
    charset: z.ZodMiniPrefault<z.ZodMiniPipe<z.ZodMiniString<string>, z.ZodMiniTransform<string, string>>>;
    'on-invalid': z.ZodMiniPrefault<z.ZodMiniEnum<{
        error: "error";
        unsegmented: "unsegmented";
    }>>;
    'show-text': z.ZodMiniPrefault<z.ZodMiniPipe<z.ZodMiniUnion<readonly [z.ZodMiniBoolean<boolean>, z.ZodMiniString<string>]>, z.ZodMiniTransform<boolean, string | boolean>>>;
}, z.core.$strip>;
/** The settings of a whole run. */
export declare const runSchema: z.ZodMiniObject<{
    name: z.ZodMiniPrefault<z.ZodMiniPipe<z.ZodMiniUnion<readonly [z.ZodMiniString<string>, z.ZodMiniNumber<number>]>, z.ZodMiniTransform<string, string | number>>>;
    config: z.ZodMiniOptional<z.ZodMiniPipe<z.ZodMiniUnion<readonly [z.ZodMiniString<string>, z.ZodMiniNumber<number>]>, z.ZodMiniTransform<string, string | number>>>;
    'report-dir': z.ZodMiniOptional<z.ZodMiniPipe<z.ZodMiniUnion<readonly [z.ZodMiniString<string>, z.ZodMiniNumber<number>]>, z.ZodMiniTransform<string, string | number>>>;
}, z.core.$strip>;
export declare const actionSchema: z.ZodMiniObject<{
    'github-token': z.ZodMiniOptional<z.ZodMiniPipe<z.ZodMiniUnion<readonly [z.ZodMiniString<string>, z.ZodMiniNumber<number>]>, z.ZodMiniTransform<string, string | number>>>;
    'working-directory': z.ZodMiniPrefault<z.ZodMiniPipe<z.ZodMiniUnion<readonly [z.ZodMiniString<string>, z.ZodMiniNumber<number>]>, z.ZodMiniTransform<string, string | number>>>;
    'fail-on-regression': z.ZodMiniPrefault<z.ZodMiniPipe<z.ZodMiniUnion<readonly [z.ZodMiniBoolean<boolean>, z.ZodMiniString<string>]>, z.ZodMiniTransform<boolean, string | boolean>>>;
    comment: z.ZodMiniPrefault<z.ZodMiniEnum<{
        always: "always";
        never: "never";
        "on-change": "on-change";
        "on-failure": "on-failure";
    }>>;
    'accept-label': z.ZodMiniPrefault<z.ZodMiniPipe<z.ZodMiniUnion<readonly [z.ZodMiniString<string>, z.ZodMiniNumber<number>]>, z.ZodMiniTransform<string, string | number>>>;
    'update-baseline': z.ZodMiniPrefault<z.ZodMiniPipe<z.ZodMiniUnion<readonly [z.ZodMiniBoolean<boolean>, z.ZodMiniString<string>]>, z.ZodMiniTransform<boolean, string | boolean>>>;
    publish: z.ZodMiniOptional<z.ZodMiniPipe<z.ZodMiniUnion<readonly [z.ZodMiniString<string>, z.ZodMiniNumber<number>]>, z.ZodMiniTransform<string, string | number>>>;
}, z.core.$strip>;
export type SuiteSettings = z.output<typeof suiteSchema>;
export type RunSettings = z.output<typeof runSchema>;
export type ActionSettings = z.output<typeof actionSchema>;
export interface Suite extends SuiteSettings {
    name: string;
    gold: string[];
    predicted: string[];
}
export type Shape = Record<string, z.ZodMiniType>;
export declare const COMMAND_SHAPE: Shape;
export declare const ACTION_SHAPE: Shape;
export declare const CONFIG_SHAPE: Shape;

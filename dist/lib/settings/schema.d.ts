import * as z from 'zod/mini';
export declare const DEFAULT_BASELINE = "seg-eval.baseline.json";
export declare const DEFAULT_CONFIG = "seg-eval.yml";
export declare const CONFIG_NAMES: string[];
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
    }>, z.ZodMiniType<number, string | number, z.core.$ZodTypeInternals<number, string | number>>]>>;
    'near-miss': z.ZodMiniPrefault<z.ZodMiniType<number, string | number, z.core.$ZodTypeInternals<number, string | number>>>;
    average: z.ZodMiniOptional<z.ZodMiniType<"macro" | "micro", "macro" | "micro", z.core.$ZodTypeInternals<"macro" | "micro", "macro" | "micro">>>;
    'count-edge': z.ZodMiniPrefault<z.ZodMiniPipe<z.ZodMiniUnion<readonly [z.ZodMiniBoolean<boolean>, z.ZodMiniString<string>]>, z.ZodMiniTransform<boolean, string | boolean>>>;
    preset: z.ZodMiniOptional<z.ZodMiniType<"choi" | "disrpt" | "sighan" | "ud-sentences" | "ud-tokens", "choi" | "disrpt" | "sighan" | "ud-sentences" | "ud-tokens", z.core.$ZodTypeInternals<"choi" | "disrpt" | "sighan" | "ud-sentences" | "ud-tokens", "choi" | "disrpt" | "sighan" | "ud-sentences" | "ud-tokens">>>;
    format: z.ZodMiniOptional<z.ZodMiniType<"choi" | "chunks" | "disrpt" | "ends" | "gaps" | "inclusive-spans" | "last-units" | "masses" | "offsets" | "paragraphs" | "positions" | "sets" | "spans" | "starts" | "tags" | "ud-sentences" | "ud-tokens" | "wiki" | "words", "choi" | "chunks" | "disrpt" | "ends" | "gaps" | "inclusive-spans" | "last-units" | "masses" | "offsets" | "paragraphs" | "positions" | "sets" | "spans" | "starts" | "tags" | "ud-sentences" | "ud-tokens" | "wiki" | "words", z.core.$ZodTypeInternals<"choi" | "chunks" | "disrpt" | "ends" | "gaps" | "inclusive-spans" | "last-units" | "masses" | "offsets" | "paragraphs" | "positions" | "sets" | "spans" | "starts" | "tags" | "ud-sentences" | "ud-tokens" | "wiki" | "words", "choi" | "chunks" | "disrpt" | "ends" | "gaps" | "inclusive-spans" | "last-units" | "masses" | "offsets" | "paragraphs" | "positions" | "sets" | "spans" | "starts" | "tags" | "ud-sentences" | "ud-tokens" | "wiki" | "words">>>;
    'gold-format': z.ZodMiniOptional<z.ZodMiniType<"choi" | "chunks" | "disrpt" | "ends" | "gaps" | "inclusive-spans" | "last-units" | "masses" | "offsets" | "paragraphs" | "positions" | "sets" | "spans" | "starts" | "tags" | "ud-sentences" | "ud-tokens" | "wiki" | "words", "choi" | "chunks" | "disrpt" | "ends" | "gaps" | "inclusive-spans" | "last-units" | "masses" | "offsets" | "paragraphs" | "positions" | "sets" | "spans" | "starts" | "tags" | "ud-sentences" | "ud-tokens" | "wiki" | "words", z.core.$ZodTypeInternals<"choi" | "chunks" | "disrpt" | "ends" | "gaps" | "inclusive-spans" | "last-units" | "masses" | "offsets" | "paragraphs" | "positions" | "sets" | "spans" | "starts" | "tags" | "ud-sentences" | "ud-tokens" | "wiki" | "words", "choi" | "chunks" | "disrpt" | "ends" | "gaps" | "inclusive-spans" | "last-units" | "masses" | "offsets" | "paragraphs" | "positions" | "sets" | "spans" | "starts" | "tags" | "ud-sentences" | "ud-tokens" | "wiki" | "words">>>;
    'predicted-format': z.ZodMiniOptional<z.ZodMiniType<"choi" | "chunks" | "disrpt" | "ends" | "gaps" | "inclusive-spans" | "last-units" | "masses" | "offsets" | "paragraphs" | "positions" | "sets" | "spans" | "starts" | "tags" | "ud-sentences" | "ud-tokens" | "wiki" | "words", "choi" | "chunks" | "disrpt" | "ends" | "gaps" | "inclusive-spans" | "last-units" | "masses" | "offsets" | "paragraphs" | "positions" | "sets" | "spans" | "starts" | "tags" | "ud-sentences" | "ud-tokens" | "wiki" | "words", z.core.$ZodTypeInternals<"choi" | "chunks" | "disrpt" | "ends" | "gaps" | "inclusive-spans" | "last-units" | "masses" | "offsets" | "paragraphs" | "positions" | "sets" | "spans" | "starts" | "tags" | "ud-sentences" | "ud-tokens" | "wiki" | "words", "choi" | "chunks" | "disrpt" | "ends" | "gaps" | "inclusive-spans" | "last-units" | "masses" | "offsets" | "paragraphs" | "positions" | "sets" | "spans" | "starts" | "tags" | "ud-sentences" | "ud-tokens" | "wiki" | "words">>>;
    'gold-field': z.ZodMiniOptional<z.ZodMiniPipe<z.ZodMiniUnion<readonly [z.ZodMiniString<string>, z.ZodMiniNumber<number>]>, z.ZodMiniTransform<string, string | number>>>;
    'predicted-field': z.ZodMiniOptional<z.ZodMiniPipe<z.ZodMiniUnion<readonly [z.ZodMiniString<string>, z.ZodMiniNumber<number>]>, z.ZodMiniTransform<string, string | number>>>;
    'id-field': z.ZodMiniOptional<z.ZodMiniPipe<z.ZodMiniUnion<readonly [z.ZodMiniString<string>, z.ZodMiniNumber<number>]>, z.ZodMiniTransform<string, string | number>>>;
    unit: z.ZodMiniOptional<z.ZodMiniType<"character" | "line" | "word", "character" | "line" | "word", z.core.$ZodTypeInternals<"character" | "line" | "word", "character" | "line" | "word">>>;
    charset: z.ZodMiniPrefault<z.ZodMiniPipe<z.ZodMiniString<string>, z.ZodMiniTransform<string, string>>>;
    'on-invalid': z.ZodMiniPrefault<z.ZodMiniType<"error" | "unsegmented", "error" | "unsegmented", z.core.$ZodTypeInternals<"error" | "unsegmented", "error" | "unsegmented">>>;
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
    comment: z.ZodMiniPrefault<z.ZodMiniType<"always" | "never" | "on-change" | "on-failure", "always" | "never" | "on-change" | "on-failure", z.core.$ZodTypeInternals<"always" | "never" | "on-change" | "on-failure", "always" | "never" | "on-change" | "on-failure">>>;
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

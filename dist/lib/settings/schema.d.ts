import * as z from 'zod/mini';
export declare const DEFAULT_BASELINE = "seg-eval.baseline.json";
export declare const DEFAULT_CONFIG = "seg-eval.yml";
export declare const CONFIG_NAMES: string[];
/**
 * The rules: every setting that can change a verdict on the same files belongs here. A change that edits one of these
 * must pass with its old value too.
 */
declare const ruleSettings: {
    'baseline-ref': z.ZodMiniOptional<z.ZodMiniPipe<z.ZodMiniUnion<readonly [z.ZodMiniString<string>, z.ZodMiniNumber<number>]>, z.ZodMiniTransform<string, string | number>>>;
    metrics: z.ZodMiniOptional<z.ZodMiniPipe<z.ZodMiniUnion<readonly [z.ZodMiniString<string>, z.ZodMiniArray<z.ZodMiniString<string>>]>, z.ZodMiniTransform<("all" | "b" | "b-f1" | "b-precision" | "b-recall" | "boundary-ratio" | "chunk-precision" | "coverage" | "coverage-purity" | "f1" | "ghd" | "intact" | "invalid" | "iv-recall" | "longest" | "near-f1" | "near-precision" | "near-recall" | "oov-recall" | "pk" | "precision" | "purity" | "recall" | "redundancy" | "retrieved" | "s" | "span-f1" | "span-precision" | "span-recall" | "tag-accuracy" | "wd" | "wd-lamprier" | "wd-weighted")[], string | string[]>>>;
    tolerance: z.ZodMiniPrefault<z.ZodMiniPipe<z.ZodMiniUnion<readonly [z.ZodMiniUnion<readonly [z.ZodMiniString<string>, z.ZodMiniArray<z.ZodMiniString<string>>]>, z.ZodMiniNumber<number>, z.ZodMiniRecord<z.ZodMiniString<string>, z.ZodMiniUnion<readonly [z.ZodMiniString<string>, z.ZodMiniNumber<number>]>>]>, z.ZodMiniTransform<import("../gate/rules.js").Tolerance, string | number | string[] | Record<string, string | number>>>>;
    limits: z.ZodMiniPrefault<z.ZodMiniPipe<z.ZodMiniUnion<readonly [z.ZodMiniString<string>, z.ZodMiniArray<z.ZodMiniString<string>>]>, z.ZodMiniTransform<import("../gate/rules.js").Limit[], string | string[]>>>;
    'group-by': z.ZodMiniOptional<z.ZodMiniPipe<z.ZodMiniUnion<readonly [z.ZodMiniString<string>, z.ZodMiniNumber<number>]>, z.ZodMiniTransform<string, string | number>>>;
    window: z.ZodMiniPrefault<z.ZodMiniUnion<readonly [z.ZodMiniEnum<{
        auto: "auto";
        "half-up": "half-up";
        nltk: "nltk";
    }>, z.ZodMiniType<number, string | number, z.core.$ZodTypeInternals<number, string | number>>]>>;
    'near-miss': z.ZodMiniPrefault<z.ZodMiniType<number, string | number, z.core.$ZodTypeInternals<number, string | number>>>;
    collar: z.ZodMiniPrefault<z.ZodMiniType<number, string | number, z.core.$ZodTypeInternals<number, string | number>>>;
    'time-step': z.ZodMiniPrefault<z.ZodMiniType<number, string | number, z.core.$ZodTypeInternals<number, string | number>>>;
    budget: z.ZodMiniPrefault<z.ZodMiniType<number, string | number, z.core.$ZodTypeInternals<number, string | number>>>;
    average: z.ZodMiniOptional<z.ZodMiniType<"macro" | "micro", "macro" | "micro", z.core.$ZodTypeInternals<"macro" | "micro", "macro" | "micro">>>;
    'count-edge': z.ZodMiniPrefault<z.ZodMiniPipe<z.ZodMiniUnion<readonly [z.ZodMiniBoolean<boolean>, z.ZodMiniString<string>]>, z.ZodMiniTransform<boolean, string | boolean>>>;
    'on-invalid': z.ZodMiniPrefault<z.ZodMiniType<"error" | "unsegmented", "error" | "unsegmented", z.core.$ZodTypeInternals<"error" | "unsegmented", "error" | "unsegmented">>>;
};
export declare const RULE_SETTINGS: (keyof typeof ruleSettings)[];
/** The settings that each suite may have to itself. */
export declare const suiteSchema: z.ZodMiniObject<{
    gold: z.ZodMiniOptional<z.ZodMiniPipe<z.ZodMiniUnion<readonly [z.ZodMiniString<string>, z.ZodMiniArray<z.ZodMiniString<string>>]>, z.ZodMiniTransform<string[], string | string[]>>>;
    predicted: z.ZodMiniOptional<z.ZodMiniPipe<z.ZodMiniUnion<readonly [z.ZodMiniString<string>, z.ZodMiniArray<z.ZodMiniString<string>>]>, z.ZodMiniTransform<string[], string | string[]>>>;
    text: z.ZodMiniOptional<z.ZodMiniPipe<z.ZodMiniUnion<readonly [z.ZodMiniString<string>, z.ZodMiniArray<z.ZodMiniString<string>>]>, z.ZodMiniTransform<string[], string | string[]>>>;
    baseline: z.ZodMiniOptional<z.ZodMiniPipe<z.ZodMiniUnion<readonly [z.ZodMiniString<string>, z.ZodMiniArray<z.ZodMiniString<string>>]>, z.ZodMiniTransform<string[], string | string[]>>>;
    runs: z.ZodMiniOptional<z.ZodMiniPipe<z.ZodMiniUnion<readonly [z.ZodMiniString<string>, z.ZodMiniNumber<number>]>, z.ZodMiniTransform<string, string | number>>>;
    vocabulary: z.ZodMiniOptional<z.ZodMiniPipe<z.ZodMiniUnion<readonly [z.ZodMiniString<string>, z.ZodMiniArray<z.ZodMiniString<string>>]>, z.ZodMiniTransform<string[], string | string[]>>>;
    preset: z.ZodMiniOptional<z.ZodMiniType<"choi" | "disrpt" | "sections" | "sentences" | "sighan" | "ud-sentences" | "ud-tokens" | "wiki-727k", "choi" | "disrpt" | "sections" | "sentences" | "sighan" | "ud-sentences" | "ud-tokens" | "wiki-727k", z.core.$ZodTypeInternals<"choi" | "disrpt" | "sections" | "sentences" | "sighan" | "ud-sentences" | "ud-tokens" | "wiki-727k", "choi" | "disrpt" | "sections" | "sentences" | "sighan" | "ud-sentences" | "ud-tokens" | "wiki-727k">>>;
    format: z.ZodMiniOptional<z.ZodMiniType<import("../input/decode/plan.js").FormatName, import("../input/decode/plan.js").FormatName, z.core.$ZodTypeInternals<import("../input/decode/plan.js").FormatName, import("../input/decode/plan.js").FormatName>>>;
    'gold-format': z.ZodMiniOptional<z.ZodMiniType<import("../input/decode/plan.js").FormatName, import("../input/decode/plan.js").FormatName, z.core.$ZodTypeInternals<import("../input/decode/plan.js").FormatName, import("../input/decode/plan.js").FormatName>>>;
    'predicted-format': z.ZodMiniOptional<z.ZodMiniType<import("../input/decode/plan.js").FormatName, import("../input/decode/plan.js").FormatName, z.core.$ZodTypeInternals<import("../input/decode/plan.js").FormatName, import("../input/decode/plan.js").FormatName>>>;
    'gold-field': z.ZodMiniOptional<z.ZodMiniPipe<z.ZodMiniUnion<readonly [z.ZodMiniString<string>, z.ZodMiniNumber<number>]>, z.ZodMiniTransform<string, string | number>>>;
    'predicted-field': z.ZodMiniOptional<z.ZodMiniPipe<z.ZodMiniUnion<readonly [z.ZodMiniString<string>, z.ZodMiniNumber<number>]>, z.ZodMiniTransform<string, string | number>>>;
    'id-field': z.ZodMiniOptional<z.ZodMiniPipe<z.ZodMiniUnion<readonly [z.ZodMiniUnion<readonly [z.ZodMiniString<string>, z.ZodMiniArray<z.ZodMiniString<string>>]>, z.ZodMiniNumber<number>]>, z.ZodMiniTransform<string[], string | number | string[]>>>;
    separator: z.ZodMiniOptional<z.ZodMiniPipe<z.ZodMiniString<string>, z.ZodMiniTransform<string, string>>>;
    threshold: z.ZodMiniOptional<z.ZodMiniType<number, string | number, z.core.$ZodTypeInternals<number, string | number>>>;
    unit: z.ZodMiniOptional<z.ZodMiniType<"character" | "line" | "word", "character" | "line" | "word", z.core.$ZodTypeInternals<"character" | "line" | "word", "character" | "line" | "word">>>;
    charset: z.ZodMiniPrefault<z.ZodMiniPipe<z.ZodMiniString<string>, z.ZodMiniTransform<string, string>>>;
    'baseline-ref': z.ZodMiniOptional<z.ZodMiniPipe<z.ZodMiniUnion<readonly [z.ZodMiniString<string>, z.ZodMiniNumber<number>]>, z.ZodMiniTransform<string, string | number>>>;
    metrics: z.ZodMiniOptional<z.ZodMiniPipe<z.ZodMiniUnion<readonly [z.ZodMiniString<string>, z.ZodMiniArray<z.ZodMiniString<string>>]>, z.ZodMiniTransform<("all" | "b" | "b-f1" | "b-precision" | "b-recall" | "boundary-ratio" | "chunk-precision" | "coverage" | "coverage-purity" | "f1" | "ghd" | "intact" | "invalid" | "iv-recall" | "longest" | "near-f1" | "near-precision" | "near-recall" | "oov-recall" | "pk" | "precision" | "purity" | "recall" | "redundancy" | "retrieved" | "s" | "span-f1" | "span-precision" | "span-recall" | "tag-accuracy" | "wd" | "wd-lamprier" | "wd-weighted")[], string | string[]>>>;
    tolerance: z.ZodMiniPrefault<z.ZodMiniPipe<z.ZodMiniUnion<readonly [z.ZodMiniUnion<readonly [z.ZodMiniString<string>, z.ZodMiniArray<z.ZodMiniString<string>>]>, z.ZodMiniNumber<number>, z.ZodMiniRecord<z.ZodMiniString<string>, z.ZodMiniUnion<readonly [z.ZodMiniString<string>, z.ZodMiniNumber<number>]>>]>, z.ZodMiniTransform<import("../gate/rules.js").Tolerance, string | number | string[] | Record<string, string | number>>>>;
    limits: z.ZodMiniPrefault<z.ZodMiniPipe<z.ZodMiniUnion<readonly [z.ZodMiniString<string>, z.ZodMiniArray<z.ZodMiniString<string>>]>, z.ZodMiniTransform<import("../gate/rules.js").Limit[], string | string[]>>>;
    'group-by': z.ZodMiniOptional<z.ZodMiniPipe<z.ZodMiniUnion<readonly [z.ZodMiniString<string>, z.ZodMiniNumber<number>]>, z.ZodMiniTransform<string, string | number>>>;
    window: z.ZodMiniPrefault<z.ZodMiniUnion<readonly [z.ZodMiniEnum<{
        auto: "auto";
        "half-up": "half-up";
        nltk: "nltk";
    }>, z.ZodMiniType<number, string | number, z.core.$ZodTypeInternals<number, string | number>>]>>;
    'near-miss': z.ZodMiniPrefault<z.ZodMiniType<number, string | number, z.core.$ZodTypeInternals<number, string | number>>>;
    collar: z.ZodMiniPrefault<z.ZodMiniType<number, string | number, z.core.$ZodTypeInternals<number, string | number>>>;
    'time-step': z.ZodMiniPrefault<z.ZodMiniType<number, string | number, z.core.$ZodTypeInternals<number, string | number>>>;
    budget: z.ZodMiniPrefault<z.ZodMiniType<number, string | number, z.core.$ZodTypeInternals<number, string | number>>>;
    average: z.ZodMiniOptional<z.ZodMiniType<"macro" | "micro", "macro" | "micro", z.core.$ZodTypeInternals<"macro" | "micro", "macro" | "micro">>>;
    'count-edge': z.ZodMiniPrefault<z.ZodMiniPipe<z.ZodMiniUnion<readonly [z.ZodMiniBoolean<boolean>, z.ZodMiniString<string>]>, z.ZodMiniTransform<boolean, string | boolean>>>;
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
    'working-directory': z.ZodMiniOptional<z.ZodMiniPipe<z.ZodMiniUnion<readonly [z.ZodMiniString<string>, z.ZodMiniNumber<number>]>, z.ZodMiniTransform<string, string | number>>>;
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
/** The settings that say how to read files of one side. */
export declare const READING_SETTINGS: string[];
export type Shape = Record<string, z.ZodMiniType>;
export declare const COMMAND_SHAPE: Shape;
export declare const ACTION_SHAPE: Shape;
export declare const CONFIG_SHAPE: Shape;
export {};

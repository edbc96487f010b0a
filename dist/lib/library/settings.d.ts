import type { FormatName } from '../input/decode/plan.js';
import type { Average, WindowRule } from '../metrics/options.js';
import type { MetricId } from '../metrics/registry.js';
import type { Unit } from '../model/text.js';
import type { PRESETS } from '../settings/presets.js';
import { type Layer } from '../settings/validate.js';
type Paths = string | readonly string[];
type RuleSetting = number | 'auto' | 'significant' | 'every-document' | 'off' | `${number}%`;
/** The settings of the action and the command, in camel case. */
export interface Settings {
    gold?: Paths;
    predicted?: Paths;
    text?: Paths;
    baseline?: Paths;
    baselineRef?: string;
    metrics?: readonly MetricId[] | string;
    tolerance?: number | string | Partial<Record<MetricId, RuleSetting>>;
    limits?: string | readonly string[];
    groupBy?: string;
    runs?: string;
    collar?: number;
    timeStep?: number;
    budget?: number;
    vocabulary?: Paths;
    window?: WindowRule;
    nearMiss?: number;
    average?: Average;
    countEdge?: boolean;
    preset?: keyof typeof PRESETS;
    format?: FormatName;
    goldFormat?: FormatName;
    predictedFormat?: FormatName;
    goldField?: string | number;
    predictedField?: string | number;
    idField?: string | readonly string[];
    separator?: string;
    threshold?: number;
    unit?: Unit;
    charset?: string;
    onInvalid?: 'error' | 'unsegmented';
    showText?: boolean;
    name?: string;
    config?: string;
    reportDir?: string;
}
/** The named settings out of a caller's options, which may also hold the keys in `own`. */
export declare function layerOf(options: object, names: string[], own: string[]): Layer;
export {};

import type { Gold } from '../core/corpus.js';
import type { MetricOptions } from './options.js';
export interface Coefficients {
    actual: number | null;
    pi: number | null;
    kappa: number | null;
    bias: number | null;
}
export interface Agreement extends Coefficients {
    metric: 'b' | 's';
    documentCount: number;
    annotators: string[];
    pairs: (Coefficients & {
        annotators: [string, string];
    })[];
}
export declare function measureAgreement(gold: Gold, metric: 'b' | 's', options: MetricOptions): Agreement;

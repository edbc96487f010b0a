import type { Side } from '../formats/keys.js';
import type { ReadOptions } from '../formats/options.js';
import type { GateOptions } from '../gate/rules.js';
import type { SuiteSettings } from './schema.js';
export declare const readOptions: (settings: SuiteSettings, side?: Side) => ReadOptions;
export declare function gateOptions(settings: SuiteSettings): GateOptions;
/** The settings that a score depends on, so that a figure can be reproduced. */
export declare const signatureOf: (settings: SuiteSettings) => Record<string, string>;

import { type Layer } from './validate.js';
export interface Config {
    top: Layer;
    suites: [name: string, settings: Layer][];
}
export declare function parseConfig(text: string, file: string): Config;

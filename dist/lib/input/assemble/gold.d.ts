import { type Gold } from '../../model/document.js';
import type { KnownToPartner } from '../infer/ids.js';
import type { OpenFiles } from '../open/open.js';
import type { ReadOptions } from '../options.js';
import type { Choice } from '../plan.js';
import { type SideReading } from '../side-plan.js';
import type { SourceTexts } from './source-texts.js';
export interface GoldReading extends SideReading {
    gold: Gold;
    grouping: Choice<string>;
}
export declare function readGold(open: OpenFiles, options: ReadOptions, texts?: SourceTexts, partner?: KnownToPartner): GoldReading;

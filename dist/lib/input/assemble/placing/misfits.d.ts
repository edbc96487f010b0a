import type { Extent, Place } from '../../../model/document.js';
import { type Text } from '../../../model/text.js';
import type { Fault } from '../../decode/encodings/encoding.js';
/** With gold's place, where that is in a file. */
export declare const unitsInGold: (length: number, { file, line }: Extent & Partial<Place>) => string;
export declare function otherLength(found: number, length: number, gold: Extent, own: Text | undefined): Fault;
/** The mark that two texts hold in different places, if that is all that tells them apart. */
export declare function movedMarker(gold: string, predicted: string): string | undefined;
export declare function otherText(gold: string, predicted: string, [inGold, inPrediction]: [number, number]): Fault;
export declare function chunkNotFound(pieces: string[], index: number, gold: string, joined: string): Fault;
export declare function pastTheText(reach: number, content: string): Fault;

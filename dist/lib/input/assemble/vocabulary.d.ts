import { type Gold } from '../../model/document.js';
/** Marks each gold word that is not in the vocabulary. */
export declare function markUnknownWords({ documents }: Gold, vocabulary: Set<string>): void;

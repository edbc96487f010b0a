import type { Segmentation } from '../core/segmentation.js';
/**
 * Generalized Hamming distance with nltk's default costs. It starts from deleting and inserting every boundary and
 * finds the shifts that save most. Each gold boundary has only a few in reach, so the table is a narrow band.
 */
export declare function hammingDistance(gold: Segmentation, predicted: Segmentation): number;

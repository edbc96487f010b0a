import { setFlagsFromString } from 'node:v8';

/**
 * Reading a corpus keeps many objects alive, and V8 answers by growing its space for new objects to over 100 MB. That
 * saves no work here, and touching so much fresh memory is slow. The library leaves its host's settings alone.
 */
export const keepNurserySmall = (): void => setFlagsFromString('--semi-space-growth-factor=1');

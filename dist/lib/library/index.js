export { check, readCorpus, score } from './files.js';
export { agreement, evaluate } from './memory.js';
export * from './metrics.js';

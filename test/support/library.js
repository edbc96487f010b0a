export * from '../../dist/lib/library/index.js';

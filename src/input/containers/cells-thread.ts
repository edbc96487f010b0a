import { parentPort, workerData } from 'node:worker_threads';
import { readCells } from './cells.js';

const cells = readCells(...(workerData as Parameters<typeof readCells>));
parentPort?.postMessage(cells, [
  cells.lines.buffer,
  ...cells.columns.map(({ codes }) => codes.buffer),
] as ArrayBuffer[]);

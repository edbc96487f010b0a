// The script of a `CellsAside`.
import { parentPort } from 'node:worker_threads';
import { readCells } from './cells.js';
parentPort?.once('message', (given) => {
    const cells = readCells(...given);
    const lists = [cells.lines, ...cells.columns.map(({ codes }) => codes)];
    parentPort?.postMessage(cells, lists.map(({ buffer }) => buffer));
});

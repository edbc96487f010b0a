import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { type Cells, readCells } from './cells.js';

/** `readCells` on another thread. An error loses its class on the way back, so it is raised again on this one. */
export async function readCellsAside(...given: Parameters<typeof readCells>): Promise<Cells> {
  try {
    const worker = new Worker(new URL('./cells-thread.js', import.meta.url), { workerData: given, execArgv: [] });
    const [cells] = (await once(worker, 'message')) as [Cells];
    return cells;
  } catch {
    return readCells(...given);
  }
}

import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { type Cells, readCells } from './cells.js';

/** Reads one table's cells on another thread, which starts while the file is being read. */
export class CellsAside {
  private readonly worker = new Worker(new URL('./cells-thread.js', import.meta.url), { execArgv: [] });
  private readonly answer = once(this.worker, 'message').then(
    ([cells]) => cells as Cells,
    () => undefined,
  );

  /** An error loses its class between threads, so it is raised again on this one. */
  async read(...given: Parameters<typeof readCells>): Promise<Cells> {
    this.worker.postMessage(given);
    return (await this.answer) ?? readCells(...given);
  }

  end(): void {
    void this.worker.terminate();
  }
}

import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Cells, readCells } from './cells.js';

/** Reads one table's cells on another thread, which starts while the file is being read. */
export class CellsAside {
  private worker: Worker | undefined;
  private readonly answer = this.start().catch(() => undefined);

  private async start(): Promise<Cells> {
    this.worker = new Worker(new URL('./cells-thread.js', import.meta.url), { execArgv: [] });
    return ((await once(this.worker, 'message')) as [Cells])[0];
  }

  /** Nothing if the thread failed. The caller then does the work, which raises a fault of the file as what it is. */
  read(...given: Parameters<typeof readCells>): Promise<Cells | undefined> {
    this.worker?.postMessage(given);
    return this.answer;
  }

  end(): void {
    void this.worker?.terminate();
  }
}

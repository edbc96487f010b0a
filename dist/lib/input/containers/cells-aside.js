import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { readCells } from './cells.js';
/** Reads one table's cells on another thread, which starts while the file is being read. */
export class CellsAside {
    worker = new Worker(new URL('./cells-thread.js', import.meta.url), { execArgv: [] });
    answer = once(this.worker, 'message').then(([cells]) => cells, () => undefined);
    /** An error loses its class between threads, so it is raised again on this one. */
    async read(...given) {
        this.worker.postMessage(given);
        return (await this.answer) ?? readCells(...given);
    }
    end() {
        void this.worker.terminate();
    }
}

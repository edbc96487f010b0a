import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { readCells } from './cells.js';
/** Reads one table's cells on another thread, which starts while the file is being read. */
export class CellsAside {
    worker;
    answer = this.start().catch(() => undefined);
    async start() {
        this.worker = new Worker(new URL('./cells-thread.js', import.meta.url), { execArgv: [] });
        return (await once(this.worker, 'message'))[0];
    }
    /** Without an answer this thread does the work, which also raises a fault of the file as what it is. */
    async read(...given) {
        this.worker?.postMessage(given);
        return (await this.answer) ?? readCells(...given);
    }
    end() {
        void this.worker?.terminate();
    }
}

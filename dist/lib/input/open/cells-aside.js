import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
/** Reads one table's cells on another thread, which starts while the file is being read. */
export class CellsAside {
    worker;
    answer = this.start().catch(() => undefined);
    async start() {
        this.worker = new Worker(new URL('./cells-thread.js', import.meta.url), { execArgv: [] });
        return (await once(this.worker, 'message'))[0];
    }
    /** Nothing if the thread failed. The caller then does the work, which raises a fault of the file as what it is. */
    read(...given) {
        this.worker?.postMessage(given);
        return this.answer;
    }
    end() {
        void this.worker?.terminate();
    }
}

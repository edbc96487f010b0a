import type { Cells, readCells } from './cells.js';
/** Reads one table's cells on another thread, which starts while the file is being read. */
export declare class CellsAside {
    private worker;
    private readonly answer;
    private start;
    /** Nothing if the thread failed. The caller then does the work, which raises a fault of the file as what it is. */
    read(...given: Parameters<typeof readCells>): Promise<Cells | undefined>;
    end(): void;
}

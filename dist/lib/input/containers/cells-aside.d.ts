import { type Cells, readCells } from './cells.js';
/** Reads one table's cells on another thread, which starts while the file is being read. */
export declare class CellsAside {
    private worker;
    private readonly answer;
    private start;
    /** Without an answer this thread does the work, which also raises a fault of the file as what it is. */
    read(...given: Parameters<typeof readCells>): Promise<Cells>;
    end(): void;
}

import { type Cells, readCells } from './cells.js';
/** Reads one table's cells on another thread, which starts while the file is being read. */
export declare class CellsAside {
    private readonly worker;
    private readonly answer;
    /** An error loses its class between threads, so it is raised again on this one. */
    read(...given: Parameters<typeof readCells>): Promise<Cells>;
    end(): void;
}

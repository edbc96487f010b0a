/** Finds a row by its id. With its size known from the start, it fills several times faster than a Map. */
export declare class IdIndex {
    readonly ids: string[];
    /** A row plus 1, or 0 where the slot is free. At most half are taken. */
    private readonly slots;
    constructor(capacity: number);
    get(id: string): number | undefined;
    /** The id's row, which is the next one if the id is new. */
    add(id: string): number;
    private slotOf;
}

/** Holds a broken record's place, so that the records after it still pair by order. */
export class BrokenRecord {
    fault;
    constructor(fault) {
        this.fault = fault;
    }
}

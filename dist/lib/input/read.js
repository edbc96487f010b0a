import { SegEvalError } from '../model/errors.js';
import { readGold } from './assemble/gold.js';
import { passagesKey, readPassages } from './assemble/passages.js';
import { checkForCopyOfGold, MovedMarkerError, refuseGoldWithoutBoundaries, refuseMilliseconds, } from './assemble/plausibility.js';
import { readPredictions } from './assemble/predictions.js';
import { markUnknownWords } from './assemble/vocabulary.js';
import { isIdKey } from './infer/keys.js';
import { nameOf } from './infer/values.js';
import { readWithAllKeys } from './open/open.js';
import {} from './side-plan.js';
export function readGoldAlone({ opened, options }, texts, partner) {
    return readWithAllKeys(opened, (open) => {
        const holdsPassages = options.format === 'passages' || open.tables.some((table) => passagesKey(table, options));
        return holdsPassages ? readPassages(open, options, texts) : readGold(open, options, texts, partner);
    });
}
/** Predictions in text of no evident kind are times if gold is, so this is asked before they are opened. */
export function holdsTimes(gold) {
    const [{ sheets }] = gold.opened.tables;
    if (sheets[0].format !== undefined)
        return sheets[0].format === 'times';
    try {
        return readGoldAlone(gold).gold.task === 'times';
    }
    catch (error) {
        // It comes up again when gold is read with its text and beside the predictions.
        if (error instanceof SegEvalError)
            return false;
        throw error;
    }
}
const knownTo = ({ tables, files }) => (key) => {
    const values = tables.flatMap((table) => [key, ...table.keys.filter(isIdKey)].flatMap((each) => table.column(each)));
    const given = tables.flatMap(({ sheets }) => sheets.flatMap(({ ids }) => ids ?? []));
    const names = new Set([...values.map(nameOf), ...files.map(({ id }) => id), ...given]);
    return (name) => names.has(name);
};
export function readSides({ gold: goldInput, predicted, texts, vocabulary, ...context }) {
    const ofGold = readGoldAlone(goldInput, texts, knownTo(predicted.opened));
    if (vocabulary)
        markUnknownWords(ofGold.gold, vocabulary);
    let ofPredicted;
    try {
        ofPredicted = readPredictions(predicted.opened, predicted.options, ofGold.gold, context);
    }
    catch (error) {
        // Gold without a boundary is the likelier cause, unless the error has found the marks that were missed.
        if (!(error instanceof MovedMarkerError))
            refuseGoldWithoutBoundaries(ofGold.gold, ofGold.plans);
        throw error;
    }
    const { gold, runs, byOrder, strays } = ofPredicted;
    refuseGoldWithoutBoundaries(gold, ofGold.plans);
    if (gold.task === 'times')
        refuseMilliseconds(gold, runs[0]);
    const notices = [...ofGold.notices, ...ofPredicted.notices, ...checkForCopyOfGold(gold, runs[0], ofPredicted.plans)];
    const sideOf = ({ plans, chosen, notices: own }) => ({ plans, chosen, notices: own });
    return {
        gold,
        runs,
        sides: { gold: sideOf(ofGold), predicted: sideOf(ofPredicted) },
        grouping: ofGold.grouping,
        byOrder,
        strays,
        notices,
    };
}

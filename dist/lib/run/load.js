import { isBaselineFile } from '../baseline/marker.js';
import { readSourceTexts } from '../input/assemble/source-texts.js';
import { MOST_BYTES } from '../input/limits.js';
import { readText } from '../input/open/bytes.js';
import { openFiles } from '../input/open/open.js';
import { holdsTimes, readGoldAlone, readSides } from '../input/read.js';
import { SegEvalError } from '../model/errors.js';
import { INVALID_REASONS } from '../model/segmentation.js';
import { readOptions } from '../settings/options.js';
import { total } from '../support/lists.js';
import { quote } from '../support/wording.js';
import { scoreReading } from './score.js';
export const bytesOf = ({ gold, predicted, text }) => total([...gold, ...predicted, ...text].map(({ size }) => size));
/** The files of every pattern, each once. */
export async function findAll(source, patterns, ifNone) {
    const files = new Map();
    for (const pattern of patterns) {
        const found = await source.find(pattern);
        if (found.length === 0 && ifNone)
            throw ifNone(pattern);
        for (const file of found)
            if (!files.has(file.path))
                files.set(file.path, file);
    }
    return [...files.values()];
}
export const findRequired = (source, patterns, what) => findAll(source, patterns, (pattern) => {
    const remedy = 'Check the path, which is taken from the working directory, and the step that should write it.';
    return new SegEvalError(`No file matches ${quote(pattern)}, given as ${what}. ${remedy}`);
});
function without(files, others) {
    const identities = new Set(others.map(({ identity }) => identity));
    return files.filter(({ identity }) => !identities.has(identity));
}
export const shareAFile = (one, other) => without(one, other).length < one.length;
const isOurs = ({ name, read }) => /(^|\/)seg-eval\.ya?ml$/.test(name) ||
    (/(^|[./])baseline\.json$/.test(name) && isBaselineFile(new TextDecoder().decode(read())));
/** Predictions inside the gold folder are not gold, nor the reverse, and a baseline file or the config is neither. */
export function separateSides({ gold, predicted, text }) {
    const orAll = (some, all) => (some.length > 0 ? some : all);
    const data = (files) => orAll(files.filter((file) => !isOurs(file)), files);
    const [goldData, predictedData] = [gold, predicted].map(data);
    const ownGold = orAll(without(goldData, predicted), goldData);
    const ownPredicted = orAll(without(predictedData, ownGold), predictedData);
    return {
        gold: ownGold,
        predicted: ownPredicted,
        text: orAll(without(without(text, ownPredicted), ownGold), without(text, ownPredicted)),
    };
}
/** `isTimed` says that gold holds times. */
export const openSide = async (files, options, isTimed = false) => ({
    options,
    opened: await openFiles(files, options, isTimed),
});
const textsOf = async (files, settings) => files.length > 0 ? readSourceTexts(files, readOptions(settings)) : undefined;
/** Parsing a smaller one takes less time than starting a thread. */
const isLargeTable = ([{ path, size }, ...others]) => others.length === 0 && /\.[ct]sv$/i.test(path) && size > 4e6 && size <= MOST_BYTES;
/** Opens gold and the predictions: in turn, or on a thread each if both are large tables. */
async function openSides(files, ofGold, ofPredicted) {
    // How to open such a file depends on whether gold holds times, so it waits for gold.
    const mayBeText = ofPredicted.format === undefined &&
        files.predicted.some(({ path }) => !/\.(jsonl?|csv|parquet)(\.gz)?$/i.test(path));
    if (mayBeText || !isLargeTable(files.gold) || !isLargeTable(files.predicted)) {
        const gold = await openSide(files.gold, ofGold);
        return [gold, await openSide(files.predicted, ofPredicted, mayBeText && holdsTimes(gold))];
    }
    const aside = new (await import('../input/open/cells-aside.js')).CellsAside();
    // Gold waits a turn, so that the other thread has its work first. Its faults are still the first to be told.
    const gold = new Promise(setImmediate).then(() => openSide(files.gold, ofGold));
    const predicted = openSide(files.predicted, { ...ofPredicted, aside }).finally(() => gold);
    return Promise.all([gold, predicted]).finally(() => aside.end());
}
export async function readFiles(files, settings, context) {
    const sharesFiles = shareAFile(files.gold, files.predicted);
    const excludedField = sharesFiles ? settings['predicted-field'] : undefined;
    const [gold, predicted] = await openSides(files, { ...readOptions(settings, 'gold'), sharesFiles, excludedField }, { ...readOptions(settings, 'predicted'), sharesFiles });
    return readSides({ ...context, gold, predicted, texts: await textsOf(files.text, settings) });
}
/** A word a line, in the first column. */
async function readVocabulary(source, { vocabulary, charset }) {
    if (!vocabulary)
        return undefined;
    const words = new Set();
    for (const file of await findRequired(source, vocabulary, '`vocabulary`'))
        for (const [word] of (await readText(file, charset)).matchAll(/(?<=^[^\S\n]*)\S+/gm))
            words.add(word);
    return words;
}
export const excusedBy = (settings) => settings['on-invalid'] === 'unsegmented' ? INVALID_REASONS : [];
export async function loadSuite(workspace, suite, progress) {
    const files = separateSides({
        gold: await findRequired(workspace, suite.gold, '`gold`'),
        predicted: await findRequired(workspace, suite.predicted, '`predicted`'),
        text: await findRequired(workspace, suite.text ?? [], '`text`'),
    });
    const bytes = bytesOf(files);
    progress?.('Reading', bytes);
    const reading = await readFiles(files, suite, {
        excused: excusedBy(suite),
        vocabulary: await readVocabulary(workspace, suite),
    });
    progress?.('Scoring', bytes);
    const { gold, predicted } = reading.sides;
    const isSelfComparison = shareAFile(files.gold, files.predicted) &&
        gold.plans[0].field.value === predicted.plans[0].field.value &&
        (predicted.chosen === undefined ||
            reading.gold.documents.some(({ references }) => references.some(({ annotator }) => annotator === predicted.chosen)));
    return { ...scoreReading(reading, suite), files, isSelfComparison };
}
export function refuseSelfComparison({ isSelfComparison, files }) {
    if (!isSelfComparison)
        return;
    const message = 'Is both gold and predicted, which would always pass. Name two files, or set `gold-field` and `predicted-field`.';
    throw new SegEvalError({ file: files.predicted[0].path, message });
}
/** Reads one side by itself, where every document must be whole. */
export async function readAlone(source, patterns, settings, options) {
    const files = await findRequired(source, patterns, options.side ? `\`${options.side}\`` : 'the path');
    return readGoldAlone(await openSide(files, options), await textsOf(await findRequired(source, settings.text ?? [], '`text`'), settings));
}

import { METRICS, PK_OF_NOTHING } from '../metrics/registry.js';
import { compareIds } from '../model/document.js';
import { groupBy, range } from '../support/lists.js';
import { scoreDocuments, scoreOver } from './columns.js';
import { leftOutNotices, pkNotice, shiftNotice, typesNotice } from './notices.js';
/** For each metric, a column a run. */
function columnsOf(documents, runs, metrics, options) {
    const byRun = runs.map((run) => scoreDocuments(documents, run, metrics, options));
    return metrics.map((_, index) => byRun.map((columns) => columns[index]));
}
const tableOf = (ids, columns) => new Map(ids.map((id, index) => [id, columns[index]]));
export const scoreRuns = (documents, runs, options) => tableOf(options.metrics, columnsOf(documents, runs, options.metrics.map((id) => METRICS[id]), options));
export const columnsIn = (table, id) => table.get(id);
function slicesOf({ slices = [] }) {
    const groups = groupBy(range(slices.length), (row) => slices[row]);
    return Array.from(groups, ([name, rows]) => ({ name, rows })).sort((a, b) => compareIds(a.name, b.name));
}
export function evaluate(gold, runs, options) {
    const { metrics } = options;
    const hasPk = metrics.includes('pk');
    const chosen = [...metrics.map((id) => METRICS[id]), ...(hasPk ? [PK_OF_NOTHING] : [])];
    const columns = columnsOf(gold.documents, runs.map(({ predictions }) => predictions), chosen, options);
    const table = tableOf(metrics, columns);
    const notices = [
        ...leftOutNotices(gold, Array.from(table.values(), ([first]) => first)),
        ...(hasPk ? pkNotice(scoreOver(columnsIn(table, 'pk')).value, scoreOver(columns[metrics.length]).value) : []),
        ...(gold.task === 'boundaries' ? [...shiftNotice(gold, runs[0]), ...typesNotice(gold, runs[0], metrics)] : []),
    ];
    return { gold, runs, options, table, slices: slicesOf(gold), notices };
}

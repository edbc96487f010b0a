import { orNull } from '../metrics/columns.js';
export function documentScores({ gold, options, columns }, compared) {
    const scoresAt = (of, row) => Object.fromEntries(options.metrics.map((id, index) => [id, orNull(of[index].scores[row])]));
    const documents = gold.ids.map((id, row) => ({
        id,
        scores: scoresAt(columns, row),
    }));
    compared?.rows.forEach((row, at) => {
        documents[row].baseline = scoresAt(compared.before, at);
    });
    return documents;
}

"use strict";
exports.id = 776;
exports.ids = [776];
exports.modules = {

/***/ 3776:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  agreement: () => (/* binding */ agreement)
});

// EXTERNAL MODULE: ./dist/lib/core/errors.js
var errors = __webpack_require__(6995);
// EXTERNAL MODULE: ./dist/lib/core/words.js
var words = __webpack_require__(8727);
// EXTERNAL MODULE: ./dist/lib/core/rows.js
var rows = __webpack_require__(1749);
// EXTERNAL MODULE: ./dist/lib/core/segmentation.js
var segmentation = __webpack_require__(6622);
// EXTERNAL MODULE: ./dist/lib/metrics/columns.js
var columns = __webpack_require__(4173);
// EXTERNAL MODULE: ./dist/lib/metrics/table.js + 3 modules
var table = __webpack_require__(2314);
;// CONCATENATED MODULE: ./dist/lib/metrics/agreement.js






const total = (values) => values.reduce((a, b) => a + b, 0);
const mean = (values) => total(values) / values.length;
const pairsOf = (items) => items.flatMap((one, index) => items.slice(index + 1).map((other) => [one, other]));
/** Each annotator's entries, one a document. */
function byAnnotator(gold) {
    const documents = (0,rows/* listOf */.c3)(gold.annotations);
    const names = new Set(documents.flatMap((entries) => entries.map(({ annotator }) => annotator)));
    if (names.size < 2) {
        const message = "Holds one annotator, and agreement needs two or more. Use segeval's JSON or TSV, or an `annotator` key.";
        throw new errors/* SegEvalError */.YS({ file: documents[0][0].file, message });
    }
    const problems = new errors/* Problems */.Zw();
    documents.forEach((entries, row) => {
        for (const name of names) {
            if (entries.some(({ annotator }) => annotator === name))
                continue;
            const remedy = 'Agreement needs every annotator on every document.';
            problems.add(entries[0], `Document ${(0,words/* quote */.hD)(gold.ids[row])} lacks annotator ${(0,words/* quote */.hD)(name ?? '')}. ${remedy}`);
        }
    });
    problems.throwIfAny();
    return [...names].map((_, index) => documents.map((entries) => entries[index]));
}
function coefficients(annotators, metric, options) {
    const pairs = pairsOf(annotators);
    const [column] = (0,columns/* scoreDocuments */.Lx)((0,rows/* rowsOf */.RO)(pairs.flatMap(([one]) => one.map((entry) => [entry]))), (0,rows/* rowsOf */.RO)(pairs.flatMap(([, other]) => other)), [table/* METRICS */.Cb[metric]], { ...options, average: 'micro' });
    const actual = (0,columns/* averageOf */.pQ)(column);
    const gaps = (entry) => (0,segmentation/* lengthOf */.Y5)(entry) - 1;
    const rate = (entries) => total(entries.map(segmentation/* boundaryCount */.wo)) / total(entries.map(gaps));
    const withGaps = annotators.flat().filter((entry) => gaps(entry) > 0);
    const piChance = mean(withGaps.map((entry) => rate([entry]))) ** 2;
    const kappaChance = mean(pairs.map(([one, other]) => rate(one) * rate(other)));
    const corrected = (chance) => (0,columns/* orNull */.Xd)((actual - chance) / (1 - chance));
    return {
        actual: (0,columns/* orNull */.Xd)(actual),
        pi: corrected(piChance),
        kappa: corrected(kappaChance),
        bias: (0,columns/* orNull */.Xd)(piChance - kappaChance),
    };
}
function measureAgreement(gold, metric, options) {
    const annotators = byAnnotator(gold);
    const nameOf = ([{ annotator }]) => annotator ?? '';
    return {
        metric,
        documentCount: gold.ids.length,
        annotators: annotators.map(nameOf),
        ...coefficients(annotators, metric, options),
        pairs: pairsOf(annotators).map((pair) => ({
            annotators: [nameOf(pair[0]), nameOf(pair[1])],
            ...coefficients(pair, metric, options),
        })),
    };
}

// EXTERNAL MODULE: ./dist/lib/pipeline/load.js + 3 modules
var load = __webpack_require__(5887);
// EXTERNAL MODULE: ./dist/lib/pipeline/suites.js
var suites = __webpack_require__(3638);
// EXTERNAL MODULE: ./dist/lib/report/log-text.js
var log_text = __webpack_require__(601);
// EXTERNAL MODULE: ./dist/lib/report/numbers.js
var numbers = __webpack_require__(8985);
// EXTERNAL MODULE: ./dist/lib/settings/options.js
var options = __webpack_require__(386);
// EXTERNAL MODULE: ./dist/lib/cli/output.js + 1 modules
var output = __webpack_require__(5305);
;// CONCATENATED MODULE: ./dist/lib/cli/agreement.js










const cells = ({ actual, pi, kappa, bias }) => [actual, pi, kappa, bias].map(numbers/* scoreText */.QO);
async function agreement({ workspace, settings, flags }) {
    const { metric = 'b' } = flags;
    if (metric !== 'b' && metric !== 's')
        throw new errors/* SegEvalError */.YS(`\`--metric\` is ${(0,words/* describe */.q0)(metric)}. It must be b or s.`);
    const suite = (0,suites/* onlySuite */.DL)(await (0,suites/* layerSettings */.j)(workspace, settings));
    if (!suite.gold)
        throw (0,suites/* notSet */.U)('gold');
    const gold = await (0,load/* readAlone */.U1)(workspace, suite.gold, (0,options/* readOptions */.Tt)(suite, 'gold'));
    const { notices } = gold;
    const result = measureAgreement(gold, metric, (0,options/* gateOptions */.O6)(suite));
    if (flags.json) {
        (0,output/* print */.yy)((0,log_text/* jsonText */.s$)({ ...result, notices }, 2));
        return 0;
    }
    const scope = `${(0,words/* counted */.hS)(result.annotators.length, 'annotator')} on ${(0,words/* counted */.hS)(result.documentCount, 'document')}`;
    await (0,output/* printBlocks */.se)([
        { kind: 'heading', text: `Agreement by ${table/* METRICS */.Cb[metric].label} of ${scope}` },
        { kind: 'notices', items: notices },
        {
            kind: 'table',
            header: ['Annotators', 'actual', 'pi', 'kappa', 'bias'],
            rows: [['all', ...cells(result)], ...result.pairs.map((pair) => [pair.annotators.join(' and '), ...cells(pair)])],
            numeric: [1, 2, 3, 4],
        },
    ]);
    return 0;
}


/***/ })

};
;
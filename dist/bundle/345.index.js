"use strict";
exports.id = 345;
exports.ids = [345];
exports.modules = {

/***/ 8345:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  agreement: () => (/* binding */ agreement)
});

// EXTERNAL MODULE: ./dist/lib/metrics/registry.js + 2 modules
var registry = __webpack_require__(7088);
// EXTERNAL MODULE: ./dist/lib/model/errors.js
var errors = __webpack_require__(3767);
// EXTERNAL MODULE: ./dist/lib/report/log-text.js
var log_text = __webpack_require__(601);
// EXTERNAL MODULE: ./dist/lib/report/numbers.js
var numbers = __webpack_require__(8985);
// EXTERNAL MODULE: ./dist/lib/run/load.js + 7 modules
var load = __webpack_require__(5137);
// EXTERNAL MODULE: ./dist/lib/run/setup/suites.js
var suites = __webpack_require__(8687);
// EXTERNAL MODULE: ./dist/lib/model/segmentation.js
var segmentation = __webpack_require__(3098);
// EXTERNAL MODULE: ./dist/lib/support/lists.js
var lists = __webpack_require__(5453);
// EXTERNAL MODULE: ./dist/lib/support/wording.js
var wording = __webpack_require__(4500);
// EXTERNAL MODULE: ./dist/lib/scoring/columns.js
var columns = __webpack_require__(4005);
;// CONCATENATED MODULE: ./dist/lib/scoring/agreement.js






const pairsOf = (items) => items.flatMap((one, index) => items.slice(index + 1).map((other) => [one, other]));
/** Each annotator's references, one a document. */
function byAnnotator({ documents }) {
    const names = new Set(documents.flatMap(({ references }) => references.map(({ annotator }) => annotator)));
    if (names.size < 2) {
        const message = "Holds one annotator, and agreement needs two or more. Use segeval's JSON or TSV, or an `annotator` key.";
        throw new errors/* SegEvalError */.YS({ file: documents[0].file, message });
    }
    const problems = new errors/* Problems */.Zw();
    documents.forEach((document) => {
        for (const name of names) {
            if (document.references.some(({ annotator }) => annotator === name))
                continue;
            const remedy = 'Agreement needs every annotator on every document.';
            problems.add(document, `Document ${(0,wording/* quote */.hD)(document.id)} lacks annotator ${(0,wording/* quote */.hD)(name ?? '')}. ${remedy}`);
        }
    });
    problems.throwIfAny();
    return [...names].map((_, index) => documents.map(({ references }) => references[index]));
}
function coefficients(annotators, metric, options) {
    const pairs = pairsOf(annotators);
    const [column] = (0,columns/* scoreDocuments */.Lx)(pairs.flatMap(([one]) => one.map((reference) => ({ references: [reference] }))), pairs.flatMap(([, other]) => other), [registry/* METRICS */.Cb[metric]], { ...options, average: 'micro' });
    const actual = (0,columns/* averageOf */.pQ)(column);
    const gaps = (reference) => (0,segmentation/* lengthOf */.Y5)(reference) - 1;
    const rate = (references) => (0,lists/* total */.X5)(references.map(segmentation/* boundaryCount */.wo)) / (0,lists/* total */.X5)(references.map(gaps));
    const withGaps = annotators.flat().filter((reference) => gaps(reference) > 0);
    const piChance = (0,lists/* mean */.i2)(withGaps.map((reference) => rate([reference]))) ** 2;
    const kappaChance = (0,lists/* mean */.i2)(pairs.map(([one, other]) => rate(one) * rate(other)));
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
        documentCount: gold.documents.length,
        annotators: annotators.map(nameOf),
        ...coefficients(annotators, metric, options),
        pairs: pairsOf(annotators).map((pair) => ({
            annotators: [nameOf(pair[0]), nameOf(pair[1])],
            ...coefficients(pair, metric, options),
        })),
    };
}

// EXTERNAL MODULE: ./dist/lib/settings/options.js
var options = __webpack_require__(386);
// EXTERNAL MODULE: ./dist/lib/cli/output.js
var output = __webpack_require__(5636);
;// CONCATENATED MODULE: ./dist/lib/cli/agreement.js










const cells = ({ actual, pi, kappa, bias }) => [actual, pi, kappa, bias].map(numbers/* scoreText */.QO);
async function agreement({ workspace, settings, flags }) {
    const { metric = 'b' } = flags;
    if (metric !== 'b' && metric !== 's')
        throw new errors/* SegEvalError */.YS(`\`--metric\` is ${(0,wording/* describe */.q0)(metric)}. It must be b or s.`);
    const suite = (0,suites/* onlySuite */.DL)(await (0,suites/* layerSettings */.j)(workspace, settings));
    if (!suite.gold)
        throw (0,suites/* notSet */.U)('gold');
    const { gold, notices } = await (0,load/* readAlone */.U1)(workspace, suite.gold, suite, (0,options/* aloneOptions */.IQ)(suite, suite['gold-field']));
    const result = measureAgreement(gold, metric, (0,options/* evaluationOptions */.Pm)(suite, gold.task));
    if (flags.json) {
        (0,output/* print */.yy)((0,log_text/* jsonText */.s$)({ ...result, notices }, 2));
        return 0;
    }
    const scope = `${(0,wording/* counted */.hS)(result.annotators.length, 'annotator')} on ${(0,wording/* counted */.hS)(result.documentCount, 'document')}`;
    await (0,output/* printBlocks */.se)([
        { kind: 'heading', text: `Agreement by ${registry/* METRICS */.Cb[metric].label} of ${scope}` },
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
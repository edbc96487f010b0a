"use strict";
exports.id = 388;
exports.ids = [388,332,209];
exports.modules = {

/***/ 9798:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B9: () => (/* binding */ writeBaseline),
/* harmony export */   MP: () => (/* binding */ isBaselineFile),
/* harmony export */   Mz: () => (/* binding */ DEFAULT_BASELINE),
/* harmony export */   _$: () => (/* binding */ refuseNewer),
/* harmony export */   mF: () => (/* binding */ readBaseline),
/* harmony export */   oi: () => (/* binding */ recordedScores),
/* harmony export */   uw: () => (/* binding */ refuseOnlyScores)
/* harmony export */ });
/* harmony import */ var _core_corpus_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8883);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6995);
/* harmony import */ var _core_rows_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(1749);
/* harmony import */ var _core_segmentation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6622);
/* harmony import */ var _formats_containers_json_syntax_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9730);
/* harmony import */ var _formats_records_format_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(9463);
/* harmony import */ var _formats_records_items_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9962);
/* harmony import */ var _formats_records_masses_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5128);
/* harmony import */ var _metrics_table_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2314);
/* harmony import */ var _baseline_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2099);
/* harmony import */ var _status_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2550);











const DEFAULT_BASELINE = 'seg-eval.baseline.json';
const FORMAT = 'seg-eval-baseline';
const VERSION = 1;
function writeBaseline({ gold, predicted, result }) {
    const scores = Object.fromEntries((0,_status_js__WEBPACK_IMPORTED_MODULE_8__/* .metricsOf */ .Ps)(result).map(([id, { value }]) => [id, value]));
    const header = Object.entries({ format: FORMAT, version: VERSION, scores, settings: result.settings });
    const rows = gold.ids.map((_, row) => row).sort((a, b) => (0,_core_corpus_js__WEBPACK_IMPORTED_MODULE_0__/* .compareIds */ .q3)(gold.ids[a], gold.ids[b]));
    const batches = (0,_core_rows_js__WEBPACK_IMPORTED_MODULE_9__/* .jsonBatches */ .vb)(rows.length, (at) => {
        const row = rows[at];
        const entry = predicted.at(row);
        return {
            id: gold.ids[row],
            masses: (0,_core_segmentation_js__WEBPACK_IMPORTED_MODULE_2__/* .massesOf */ .GW)(entry),
            types: entry.types,
            gold: (0,_baseline_js__WEBPACK_IMPORTED_MODULE_7__/* .fingerprint */ .Rj)(gold.annotations.at(row)),
        };
    });
    // A bare quotation mark cannot stand in an id, so this matches only between documents.
    const documents = batches.map((batch) => batch.replaceAll(',{"id":', ',\n    {"id":'));
    const top = header.map(([key, value]) => `  "${key}": ${JSON.stringify(value)},\n`).join('');
    return `{\n${top}  "documents": [\n    ${documents.join(',\n    ')}\n  ]\n}\n`;
}
/** The header stands at the end once a tool has sorted the keys. */
const edgesOf = (text) => text.slice(0, 4096) + text.slice(-4096);
/** True of a damaged baseline file too. */
const isBaselineFile = (text) => /"format"\s*:\s*"seg-eval-baseline"/.test(edgesOf(text));
function parsedObject(text) {
    try {
        const value = JSON.parse(text);
        return (0,_formats_records_items_js__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .Gv)(value) ? value : undefined;
    }
    catch {
        return undefined;
    }
}
/** The scores at the top of a baseline file, for which its first lines are enough. */
function recordedScores(text) {
    const scores = isBaselineFile(text) && parsedObject(/"scores"\s*:\s*(\{[^{}]*\})/.exec(text)?.[1] ?? '');
    const isScore = ([id, value]) => (0,_metrics_table_js__WEBPACK_IMPORTED_MODULE_6__/* .isMetricId */ .qc)(id) && typeof value === 'number';
    return scores ? Object.fromEntries(Object.entries(scores).filter(isScore)) : undefined;
}
const onlyScores = (file) => new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SegEvalError */ .YS({
    file,
    message: 'Holds scores but no predictions, so documents cannot be compared. To gate on fixed numbers use `limits`, as in `pk <= 0.25`; else write a baseline with `seg-eval baseline`.',
});
function refuseOnlyScores(text, file) {
    const value = text.length < 100_000 ? parsedObject(text) : undefined;
    if (!value)
        return;
    const holdsScores = (inner) => (0,_formats_records_items_js__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .Gv)(inner) &&
        Object.entries(inner).some(([key, score]) => (0,_metrics_table_js__WEBPACK_IMPORTED_MODULE_6__/* .isMetricId */ .qc)(key.toLowerCase()) && !Array.isArray(score));
    const isResult = 'suites' in value && 'status' in value;
    if (isResult || (!text.includes('[') && !('id' in value) && [value, value.scores, value.metrics].some(holdsScores))) {
        throw onlyScores(file);
    }
}
const areTypes = (types, boundaries) => Array.isArray(types) &&
    types.length === boundaries &&
    types.every((set) => Array.isArray(set) &&
        set.length > 0 &&
        set.every((type, at) => typeof type === 'number' && (0,_formats_records_items_js__WEBPACK_IMPORTED_MODULE_4__/* .isWhole */ .wP)(type, at === 0 ? 1 : Number(set[at - 1]) + 1)));
function documentOf(record) {
    if (!(0,_formats_records_items_js__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .Gv)(record) || typeof record.id !== 'string')
        return `Lists ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .describe */ .q0)(record)} with no id as a document.`;
    const { id, types, gold } = record;
    const decoded = Array.isArray(record.masses) ? _formats_records_masses_js__WEBPACK_IMPORTED_MODULE_5__/* .masses */ .n.decode(record.masses) : _formats_records_format_js__WEBPACK_IMPORTED_MODULE_10__/* .EMPTY */ .w;
    if (typeof decoded === 'string')
        return (0,_core_corpus_js__WEBPACK_IMPORTED_MODULE_0__/* .faultOf */ .Kl)({ id, fault: decoded });
    const { ends } = decoded;
    if (types !== undefined && !areTypes(types, ends.length - 1))
        return (0,_core_corpus_js__WEBPACK_IMPORTED_MODULE_0__/* .faultOf */ .Kl)({ id, fault: 'has damaged `types`.' });
    return { id: (0,_core_corpus_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeId */ .XB)(id), ends, types, gold: typeof gold === 'number' ? gold : undefined };
}
function refuseNewer(text, file) {
    const version = Number(/"version"\s*:\s*(\d+)/.exec(edgesOf(text))?.[1]);
    if (!(version > VERSION))
        return;
    const message = `Has format version ${version}, from a newer release; this one reads up to ${VERSION}. Upgrade seg-eval.`;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SegEvalError */ .YS({ file, message });
}
function readBaseline(text, file) {
    refuseNewer(text, file);
    let content;
    try {
        content = JSON.parse(text);
    }
    catch (error) {
        throw (0,_formats_containers_json_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .syntaxError */ .Ip)(error, text, file);
    }
    const { version, documents } = (0,_formats_records_items_js__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .Gv)(content) ? content : { version: undefined, documents: undefined };
    if (version !== VERSION) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SegEvalError */ .YS({
            file,
            message: `Has ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .describe */ .q0)(version)} as its format version. Write the baseline again.`,
        });
    }
    if (!Array.isArray(documents) || documents.length === 0)
        throw onlyScores(file);
    const problems = new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Problems */ .Zw();
    const read = documents.map(documentOf).filter((document) => {
        if (typeof document === 'string')
            problems.add({ file }, `${document} \`seg-eval baseline\` writes the file again.`);
        return typeof document !== 'string';
    });
    problems.throwIfAny();
    return read;
}


/***/ }),

/***/ 2099:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ju: () => (/* binding */ alignBaseline),
/* harmony export */   Rj: () => (/* binding */ fingerprint),
/* harmony export */   y: () => (/* binding */ baselineFromPredictions)
/* harmony export */ });
/* harmony import */ var _core_corpus_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8883);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6995);
/* harmony import */ var _core_pairing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(450);
/* harmony import */ var _core_segmentation_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6622);




const mix = (hash, value) => {
    const product = Math.imul(hash ^ value, 0x9e3779b1);
    return product ^ (product >>> 15);
};
/** Tells that a document's gold changed. Baseline files hold it, so it can never change. */
function fingerprint(annotations) {
    let total = 0;
    for (const { ends, types } of annotations) {
        // Negative, so that no offset cancels it.
        let hash = -0x61c88647;
        for (const end of ends)
            hash = mix(hash, end);
        if (types)
            for (const atBoundary of types)
                hash = atBoundary.reduce(mix, mix(hash, -1));
        total += hash >>> 2;
    }
    return total % 2 ** 30;
}
function alignBaseline(documents, gold, file) {
    const segmentations = new Array(gold.ids.length).fill(undefined);
    const seen = new Uint8Array(gold.ids.length);
    const lone = documents.length === 1 && gold.ids.length === 1;
    const problems = new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Problems */ .Zw();
    let removed = 0;
    let edited = 0;
    for (const document of documents) {
        const row = lone ? 0 : gold.indexOf.get(document.id);
        if (row === undefined) {
            removed++;
            continue;
        }
        if (seen[row]++)
            problems.add({ file }, `Lists document ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(document.id)} twice. Write the baseline again.`);
        const annotations = gold.annotations.at(row);
        const fitting = (0,_core_segmentation_js__WEBPACK_IMPORTED_MODULE_3__/* .atLength */ .QZ)(document, (0,_core_segmentation_js__WEBPACK_IMPORTED_MODULE_3__/* .lengthOf */ .Y5)(annotations[0]));
        const isEdited = !fitting || (document.gold !== undefined && document.gold !== fingerprint(annotations));
        if (isEdited)
            edited++;
        // Without ids, changed gold may as well be another document that has moved into this place.
        if (!(isEdited && gold.byOrder))
            segmentations[row] = fitting;
    }
    problems.throwIfAny();
    const added = gold.ids.length - (documents.length - removed);
    return { segmentations, total: documents.length, added, removed, edited, isFile: file !== undefined };
}
function baselineFromPredictions({ corpus, goldThen, alwaysOutside, onInvalid }, gold) {
    const then = goldThen ?? gold;
    const { matched, outside } = (0,_core_pairing_js__WEBPACK_IMPORTED_MODULE_2__/* .matchToGold */ .t)(then, corpus);
    const problems = new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Problems */ .Zw();
    if (onInvalid === 'error') {
        for (const entry of corpus.entries)
            if (entry.fault !== undefined)
                problems.add(entry, (0,_core_corpus_js__WEBPACK_IMPORTED_MODULE_0__/* .faultOf */ .Kl)(entry));
    }
    problems.throwIfAny();
    const documents = [];
    const add = (id, { ends, types }, mark) => {
        documents.push({ id, ends, types, gold: mark });
    };
    then.ids.forEach((id, row) => {
        const entry = matched.at(row);
        const annotations = then.annotations.at(row);
        const length = (0,_core_segmentation_js__WEBPACK_IMPORTED_MODULE_3__/* .lengthOf */ .Y5)(annotations[0]);
        const fitting = entry && entry.fault === undefined ? (0,_core_segmentation_js__WEBPACK_IMPORTED_MODULE_3__/* .atLength */ .QZ)(entry, length) : undefined;
        // Only the gold of that time can tell a bad prediction from a document that has since been added or changed.
        const wasInvalid = onInvalid === 'unsegmented' && (goldThen !== undefined || entry?.fault !== undefined);
        const segmentation = fitting ?? (wasInvalid ? { ends: [length] } : entry);
        if (segmentation)
            add(id, segmentation, goldThen && fingerprint(annotations));
    });
    outside.forEach((entry, index) => {
        const id = then.byOrder || corpus.byOrder ? `${then.ids.length + index + 1} in order` : entry.id;
        if (id === undefined || entry.fault !== undefined)
            return;
        if (goldThen ? gold.indexOf.get(id) !== undefined : !alwaysOutside.has(id))
            add(id, entry);
    });
    return alignBaseline(documents, gold);
}


/***/ }),

/***/ 7383:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ readHistory),
/* harmony export */   O: () => (/* binding */ requireHistory)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6995);
/* harmony import */ var _gate_baseline_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9798);
/* harmony import */ var _sources_git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1209);
/* harmony import */ var _sources_names_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3165);





const HEADER_BYTES = 16_384;
/** The scores recorded in each committed version of a baseline file, oldest first. */
function readHistory(workspace, path, most = Number.POSITIVE_INFINITY) {
    const top = (0,_sources_git_js__WEBPACK_IMPORTED_MODULE_3__.repositoryAround)(workspace.absolute(path)) ?? workspace.root;
    const git = new _sources_git_js__WEBPACK_IMPORTED_MODULE_3__.Git(top);
    const limit = Number.isFinite(most) ? [`--max-count=${most}`] : [];
    const log = git.answer(...[
        'log',
        '--follow',
        '--first-parent',
        '--raw',
        '--no-abbrev',
        '--no-show-signature',
        '--format=%x00%H %cs %s',
        ...limit,
    ], ...['--', (0,_sources_names_js__WEBPACK_IMPORTED_MODULE_4__/* .withSlashes */ .sq)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(top, workspace.absolute(path)))]);
    return (log ?? '')
        .split('\0')
        .flatMap((entry) => {
        const [, commit, date, subject, blob] = /^(\w+) (\S+) (.*)\n[^]*^:\d+ \d+ \w+ (?!0+ )(\w+)/m.exec(entry) ?? [];
        const scores = blob && (0,_gate_baseline_file_js__WEBPACK_IMPORTED_MODULE_2__/* .recordedScores */ .oi)(git.bytes(['cat-file', 'blob', blob], { mostBytes: HEADER_BYTES }).toString());
        return scores ? [{ commit, date, subject, scores }] : [];
    })
        .reverse();
}
function requireHistory(workspace, path) {
    const points = readHistory(workspace, path);
    if (points.length > 0)
        return points;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SegEvalError */ .YS({
        file: path,
        message: 'Has no committed version that is a baseline file. Commit one, or correct `baseline`.',
    });
}


/***/ }),

/***/ 2388:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  writeReports: () => (/* binding */ writeReports)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./dist/lib/gate/baseline-file.js
var baseline_file = __webpack_require__(9798);
// EXTERNAL MODULE: ./dist/lib/core/rows.js
var rows = __webpack_require__(1749);
// EXTERNAL MODULE: ./dist/lib/core/segmentation.js
var segmentation = __webpack_require__(6622);
// EXTERNAL MODULE: ./dist/lib/report/headline.js
var headline = __webpack_require__(1719);
;// CONCATENATED MODULE: ./dist/lib/report/page-data.js
const pack = ({ ends, types }) => (types ? { ends, types } : ends);
const unpack = (packed) => (Array.isArray(packed) ? { ends: packed } : packed);
/** The baseline is the same as the prediction. */
const SAME = 1;
const UNCOMPARED = 0;

;// CONCATENATED MODULE: ./dist/lib/report/viewer-assets.js
const script = "var t={};const e=[\"error\",\"failed\",\"accepted\",\"no-baseline\",\"passed\"];const gravestFirst=t=>t.toSorted((t,n)=>e.indexOf(t.status)-e.indexOf(n.status));const resultOf=(t,e)=>({version:1,status:gravestFirst(t)[0].status,suites:t,run:{...e,release:RELEASE}});const emptySuite=(t,e=[])=>({name:t,status:e.length>0?\"error\":\"no-baseline\",documentCount:0,notices:[],metrics:{},failures:[],errors:e,advice:[],settings:{}});const metricsOf=({metrics:t})=>Object.entries(t);const breaksLimit=t=>metricsOf(t).some(([,{limits:t}])=>t.some(({met:t})=>!t));const failsComparison=t=>t.failures.length>0||metricsOf(t).some(([,{verdict:t}])=>t===\"regressed\");const counter=(t,e)=>({names:t,count:e});const n=[\"hits\",\"gold\",\"predicted\",\"hitsOnBothSides\",\"bothSides\"];const hitCounts=(t,e,n)=>[t,e,n,2*t,e+n];const s=2;const o=2*s;function hammingDistance(t,e){const n=t.ends;const r=e.ends;const i=[0];let c=0;for(let t=0;t<n.length-1;t++){while(i.length<r.length&&r[i.length-1]<n[t]+o)i.push(i[i.length-1]);while(c<i.length-1&&r[c]<=n[t]-o)c++;let e=i[c];for(let s=c;s<i.length-1;s++){const c=e+o-Math.abs(n[t]-r[s]);e=i[s+1];i[s+1]=Math.max(c,e,i[s])}}return s*(n.length+r.length-2)-i[i.length-1]}const r=counter([\"distance\",\"pairs\"],(t,e)=>[hammingDistance(t,e),1]);class SegEvalError extends Error{name=\"SegEvalError\";problems;constructor(t){const e=[typeof t===\"string\"?{message:t}:t].flat();super(e.map(located).join(\"\\n\"));this.problems=e}}const i=20;class errors_Problems{first=[];count=0;add({file:t,line:e},n){if(this.count++<i)this.first.push({file:t,line:e,message:n})}throwIfAny(){const t=this.count-this.first.length;if(t>0)this.first.push({message:`And ${counted(t,\"more problem\")}.`});if(this.count>0)throw new SegEvalError(this.first)}}function problemsOf(t){if(t instanceof SegEvalError)return t.problems;throw t}const messageOf=t=>t instanceof Error?t.message:String(t);function errors_placeOf({file:t,line:e}){if(t===undefined)return\"\";const n=/^[\\p{L}\\p{N}_./@+-]+$/u.test(t)?t:errors_quote(t);return e===undefined?n:`${n}:${e}`}const located=t=>t.file===undefined?t.message:`${errors_placeOf(t)}: ${t.message}`;const shortened=(t,e=200)=>t.length>e?`${t.slice(0,e)}…`:t;const errors_quote=t=>JSON.stringify(shortened(t));function quoteAll(t,e=10){const n=[...t];return n.slice(0,e).map(errors_quote).join(\", \")+(n.length>e?` and ${n.length-e} more`:\"\")}function describe(t){if(typeof t===\"string\")return errors_quote(shortened(t,40));if(typeof t===\"number\"||typeof t===\"boolean\"||t===null)return String(t);if(t===undefined)return\"nothing\";return Array.isArray(t)?\"a list\":\"an object\"}const errors_grouped=t=>String(t).replace(/\\B(?=(\\d{3})+$)/g,\",\");const counted=(t,e,n=`${e}s`)=>`${errors_grouped(t)} ${t===1?e:n}`;const c=null&&2**31-1;const a=null&&`has more than the limit of ${grouped(c)} units. Split it, or count a larger unit.`;const l=[1];const segmentation_lengthOf=({ends:t})=>t[t.length-1];const boundaryCount=({ends:t})=>t.length-1;function massesOf({ends:t}){const e=t.slice();for(let n=1;n<t.length;n++)e[n]-=t[n-1];return e}function sameSegmentation(t,e){if(t.ends.length!==e.ends.length)return false;for(let n=0;n<t.ends.length;n++)if(t.ends[n]!==e.ends[n])return false;return t.types===e.types||JSON.stringify(t.types)===JSON.stringify(e.types)}const d=null&&-1;function atLength(t,e){const n=segmentation_lengthOf(t);if(n!==d)return n===e?t:undefined;const s=t.ends.slice(0,-1);const o=s.at(-1)??0;if(o>e)return undefined;return{...t,ends:o===e?s:[...s,e]}}function countMatches(t,e,n,s=0){const o=t.ends;const r=e.ends;let i=0;for(let t=0,e=0;t<o.length-1&&e<r.length-1;){const c=r[e]+s-o[t];const a=+(c>=-n);const l=+(c<=n);t+=a;e+=l;i+=a&l}return i}const u=counter(n,(t,e,{countEdge:n})=>{const s=n?1:0;return hitCounts(countMatches(t,e,0)+s,boundaryCount(t)+s,boundaryCount(e)+s)});const f=counter(n,(t,e,{nearMiss:n})=>hitCounts(countMatches(t,e,n),boundaryCount(t),boundaryCount(e)));function countSegments(t,e){const n=t.ends;const s=e.ends;let o=0;let r=0;let i=0;let c=0;let a=0;let l=0;let d=0;let u=true;for(let t=0,e=0;t<n.length;){const f=Math.min(n[t],s[e]);const h=n[t]===s[e];const m=f-d;if(u&&h)o++;else r+=Math.min(m,u||h?1:2);a=Math.max(a,m);l=Math.max(l,m);if(n[t]===f){i+=a;a=0;t++}if(s[e]===f){c+=l;l=0;e++}d=f;u=h}return[...hitCounts(o,n.length,s.length),d,d-r,i,c,n.length-1,s.length-1]}const h=counter([...n,\"units\",\"sameTags\",\"covered\",\"pure\",\"goldBoundaries\",\"predictedBoundaries\"],countSegments);function pairTypes(t,e,n){const[s,o]=t.length<=e.length?[t,e]:[e,t];if(s.length===0)return[];const r=o.length-s.length;const i=[new Float64Array(r+1)];s.forEach((t,e)=>{const s=new Float64Array(r+1);for(let c=0;c<=r;c++){const r=i[e][c]+Math.abs(n(t)-n(o[e+c]));s[c]=c>0?Math.min(r,s[c-1]):r}i.push(s)});const c=[];for(let t=s.length,e=r;t>0;t--){while(e>0&&i[t][e]===i[t][e-1])e--;c.push([s[t-1],o[t-1+e]])}return c}const m=0;const p=1;const g=2;let b=new Int32Array(64);let w=new Int32Array(64);let $=new Uint8Array(64);let y=0;function reserve(t){y=0;if(t<=$.length)return;b=new Int32Array(2*t);w=new Int32Array(2*t);$=new Uint8Array(2*t)}function addUnmatched(t,e,n){b[y]=t;w[y]=e;$[y++]=n}const boundaryAt=t=>({offset:b[t],type:w[t]});function countEdits(t,e,n,s){const o={matches:0,shifts:0,shiftDistance:0,substitutions:0,typeDistance:0,missed:0,extra:0};const r=t.types!==undefined||e.types!==undefined;o.matches=r||s?findMatches(t,e,s):countUntypedMatches(t.ends,e.ends);for(let t=1;t<=n&&y>1;){const e=findShifts(t,n,r,o,s);if(t<n)dropPaired();t=e}if(r)findSubstitutions(o,s);for(let t=0;t<y;t++){o.missed+=$[t]&1;o.extra+=$[t]>>1;if(!s||$[t]===m)continue;const e=boundaryAt(t);s.push($[t]===p?{kind:\"missed\",gold:e}:{kind:\"extra\",predicted:e})}return o}function countUntypedMatches(t,e){reserve(t.length+e.length);let n=0;for(let s=0,o=0;s<t.length-1||o<e.length-1;){const r=+(t[s]<=e[o]);const i=+(e[o]<=t[s]);addUnmatched(r*t[s]+(1-r)*e[o],1,r*p+i*g);y-=r&i;n+=r&i;s+=r;o+=i}return n}const M=[];function findMatches(t,e,n){reserve((t.types??t.ends).flat().length+(e.types??e.ends).flat().length);const s=t.ends;const o=e.ends;const r=s[s.length-1];for(let i=0,c=0,a=0;;){const d=Math.min(s[i],o[c]);if(d===r)return a;const u=s[i]===d?t.types?.[i]??l:M;const f=o[c]===d?e.types?.[c]??l:M;if(u!==M)i++;if(f!==M)c++;for(let t=0,e=0;t<u.length||e<f.length;){if(e===f.length||t<u.length&&u[t]<f[e]){addUnmatched(d,u[t++],p)}else if(t===u.length||f[e]<u[t])addUnmatched(d,f[e++],g);else{n?.push({kind:\"match\",gold:{offset:d,type:u[t]},predicted:{offset:d,type:u[t]}});a++;t++;e++}}}}function findShifts(t,e,n,s,o){let r=Number.POSITIVE_INFINITY;for(let i=0,c=0,a=0;i<y;i++){if($[i]===m)continue;const l=b[i]+t;while(c<y&&(b[c]<l||b[c]===l&&w[c]<w[i]))c++;if(c===y)break;const d=b[c]===l&&w[c]===w[i]&&($[i]^$[c])===3;if(d&&!(n&&holdsBothSides(i)&&holdsBothSides(c))){s.shifts++;s.shiftDistance+=t;pair(\"shift\",i,c,o)}else{if(t===e)continue;while(a<y&&b[a]<=l)a++;if(a<y)r=Math.min(r,b[a]-b[i])}}return r}function pair(t,e,n,s){const o=$[e]===p;s?.push({kind:t,gold:boundaryAt(o?e:n),predicted:boundaryAt(o?n:e)});$[e]=m;$[n]=m}function holdsBothSides(t){let e=0;for(let n=t;n>=0&&b[n]===b[t];n--)e|=$[n];for(let n=t;n<y&&b[n]===b[t];n++)e|=$[n];return e===(p|g)}function dropPaired(){const t=y;y=0;for(let e=0;e<t;e++)if($[e]!==m)addUnmatched(b[e],w[e],$[e])}function findSubstitutions(t,e){for(let n=0,s=0;n<y;n=s){const o=[];const r=[];for(;s<y&&b[s]===b[n];s++){if($[s]!==m)($[s]===p?o:r).push(s)}for(const[n,s]of pairTypes(o,r,t=>w[t])){t.substitutions++;t.typeDistance+=Math.abs(w[n]-w[s]);pair(\"substitution\",n,s,e)}}}const offsetOf=t=>(t.kind===\"missed\"?t.gold:t.predicted).offset;function listEdits(t,e,n){const s=[];countEdits(t,e,n,s);return s.sort((t,e)=>offsetOf(t)-offsetOf(e))}function typesIn(...t){const e=new Set;for(const{ends:n,types:s}of t){for(const t of s??(n.length>1?[l]:[]))for(const n of t)e.add(n)}return[...e].sort((t,e)=>t-e)}function countSimilarity(t,e,{nearMiss:n}){const s=countEdits(t,e,n);const o=t.types||e.types?typesIn(t,e):l;const r=o[o.length-1]-o[0]+1;const i=s.missed+s.extra;const c=i+s.shiftDistance/(n+1)+s.typeDistance/r;const a=(segmentation_lengthOf(t)-1)*o.length;const d=i+s.matches+s.shifts+s.substitutions;return[a,a-c,d,d-c,s.missed,s.extra,s.shifts+s.substitutions]}const v=counter([\"slots\",\"slotsLessCost\",\"pairs\",\"pairsLessCost\",\"missed\",\"extra\",\"near\"],countSimilarity);const k=counter(n,(t,e,{nearMiss:n})=>{const s=countEdits({ends:t.ends},{ends:e.ends},n);const o=s.matches+s.shifts-s.shiftDistance/(n+1);return hitCounts(o,o+s.missed,o+s.extra)});function roundHalfToEven(t){const e=Math.round(t);return e-t===.5&&e%2===1?e-1:e}function windowFor(t,e){if(typeof e===\"number\")return e;const n=segmentation_lengthOf(t);const s=t.ends.length;if(e===\"nltk\")return Math.max(1,roundHalfToEven((n-1)/(2*Math.max(1,s-1))));const o=n/(2*s);return Math.max(2,e===\"auto\"?roundHalfToEven(o):Math.round(o))}const least=(t,e)=>e^(t^e)&-(t<e);function countWindows(t,e,{window:n}){const s=t.ends;const o=e.ends;const r=s[s.length-1];const i=Math.min(r,windowFor(t,n))|0;const c=r-i;let a=0;let l=0;let d=0;let u=0;let f=0;let h=0;let m=0;let p=0;let g=0;for(let t=c>0?-i:r;t<r;){const e=h<s.length-1?s[h]-i:r;const n=p<o.length-1?o[p]-i:r;const b=s[m];const w=o[g];const $=least(least(e,n),least(b,w));const y=h-m;const M=p-g;const v=Math.max(0,Math.min($,c)-Math.max(t,0));const k=+(y!==M);a+=v*(+(y>0)^+(M>0));l+=v*k;d+=v*Math.abs(y-M);u+=v*+(y>0);f+=($-t)*k;h+=+(e===$);p+=+(n===$);m+=+(b===$);g+=+(w===$);t=$}const b=c>0?r+i+1:0;return[c,a,l,d,u,b,f]}const S=counter([\"windows\",\"oneSided\",\"unequal\",\"difference\",\"occupied\",\"paddedWindows\",\"paddedUnequal\"],countWindows);const O={better:\"higher\",average:\"micro\",gated:true,ifNoBoundaries:1,ifOtherwiseEmpty:0};const N={better:\"lower\",average:\"macro\",ifNoBoundaries:Number.NaN,ifOtherwiseEmpty:Number.NaN};const metric=(t,e,[n,s],o)=>({label:t,counter:e,part:e.names.indexOf(n),whole:e.names.indexOf(s),...O,...o});const precision=(t,e)=>metric(t,e,[\"hits\",\"predicted\"],{gated:false});const recall=(t,e)=>metric(t,e,[\"hits\",\"gold\"],{gated:false});const f1=(t,e)=>metric(t,e,[\"hitsOnBothSides\",\"bothSides\"]);const A={pk:metric(\"Pk\",S,[\"oneSided\",\"windows\"],N),wd:metric(\"WindowDiff\",S,[\"unequal\",\"windows\"],N),s:metric(\"S\",v,[\"slotsLessCost\",\"slots\"],{average:\"macro\"}),b:metric(\"B\",v,[\"pairsLessCost\",\"pairs\"],{average:\"macro\"}),precision:precision(\"Precision\",u),recall:recall(\"Recall\",u),f1:f1(\"F1\",u),\"span-precision\":precision(\"Span precision\",h),\"span-recall\":recall(\"Span recall\",h),\"span-f1\":f1(\"Span F1\",h),\"tag-accuracy\":metric(\"Tag accuracy\",h,[\"sameTags\",\"units\"]),\"near-precision\":precision(\"Near precision\",f),\"near-recall\":recall(\"Near recall\",f),\"near-f1\":f1(\"Near F1\",f),\"b-precision\":precision(\"B-precision\",k),\"b-recall\":recall(\"B-recall\",k),\"b-f1\":f1(\"B-F1\",k),\"wd-weighted\":metric(\"Weighted WindowDiff\",S,[\"difference\",\"windows\"],N),\"wd-lamprier\":metric(\"Lamprier WindowDiff\",S,[\"paddedUnequal\",\"paddedWindows\"],N),ghd:metric(\"GHD\",r,[\"distance\",\"pairs\"],{better:\"lower\",average:\"macro\",gated:false}),coverage:metric(\"Coverage\",h,[\"covered\",\"units\"]),purity:metric(\"Purity\",h,[\"pure\",\"units\"]),\"boundary-ratio\":metric(\"Boundary ratio\",h,[\"predictedBoundaries\",\"goldBoundaries\"],{better:\"nearer 1\",gated:false,ifOtherwiseEmpty:Number.NaN})};const E=Object.keys(A);const C=null&&[\"pk\",\"wd\",\"s\",\"b\",\"precision\",\"recall\",\"f1\"];const isMetricId=t=>typeof t===\"string\"&&Object.hasOwn(A,t);const B=metric(\"Pk of no boundaries\",S,[\"occupied\",\"windows\"],N);const emptyScore=(t,e,n)=>e.ends.length===1&&n.ends.length===1?t.ifNoBoundaries:t.ifOtherwiseEmpty;function lossOf({better:t},e,n){if(t===\"nearer 1\")return Math.abs(n-1)-Math.abs(e-1);return t===\"lower\"?n-e:e-n}const T=1e-12;const visible=t=>t.replace(/[\\p{Cc}\\p{Cs}\\u061c\\u200e\\u200f\\u2028-\\u202e\\u2066-\\u2069]/gu,t=>t<\" \"?JSON.stringify(t).slice(1,-1):`\\\\u${t.charCodeAt(0).toString(16).padStart(4,\"0\")}`);const j=/(\"(?:[^\"\\\\\\p{Cc}]|\\\\[\"\\\\bfnrt]|\\\\u[\\da-f]{4}|[\\u007f-\\u009f])*\"|`[^`]+`)/u;const splitMessage=t=>t.split(j).map((t,e)=>{const n=e%2===1;const s=!n?t:t.startsWith('\"')?JSON.parse(t):t.slice(1,-1);return{text:visible(s),literal:n}});const toneOf=t=>/^regressed|breaks `/.test(t)?\"worse\":t.startsWith(\"improved\")?\"better\":undefined;const I=.01;const ruleFor=(t,{general:e,byMetric:n})=>n[t]??(METRICS[t].gated?e:{kind:\"off\"});const gatedMetrics=({metrics:t,tolerance:e})=>t.filter(t=>ruleFor(t,e).kind!==\"off\");const ruleText=t=>\"size\"in t?`${t.size}${t.kind===\"percent\"?\"%\":\"\"}`:t.kind;function breach(t,{size:e,baseline:n,significant:s,pureLoss:o}){if(\"size\"in t){const s=t.kind===\"percent\"?t.size/100*n:t.size;return e>s+ROUNDING?\"over-tolerance\":undefined}if(t.kind===\"off\")return undefined;if(s===undefined)return\"few-documents\";if(s)return\"significant\";if(t.kind===\"significant\")return undefined;if(e>I+ROUNDING)return\"large\";return o?\"pure-loss\":undefined}function meets({operator:t,bound:e},n){if(Math.abs(n-e)<=ROUNDING)return t.endsWith(\"=\");return t.startsWith(\"<\")?n<e:n>e}const D=\"n/a\";const L=4;const scoreText=t=>t===null?D:t.toFixed(L);function sizeText(t){const e=Math.abs(t);if(e<=T)return\"0\";return e.toFixed(e<10**-L?1-Math.floor(Math.log10(e)):L)}const changeText=t=>(t>T?\"+\":t<-T?\"-\":\"\")+sizeText(t);function distinctText(t,e){let n=L;while(n<12&&Math.abs(t-e)>T&&t.toFixed(n)===e.toFixed(n))n++;return t.toFixed(n)}const _={error:\"Error\",failed:\"Failed\",accepted:\"Accepted\",\"no-baseline\":\"No baseline\",passed:\"Passed\"};function labelsOf(t){const e=t.map(t=>A[t].label);if(e.length>4)return`${e.length} metrics`;return e.length>1?`${e.slice(0,-1).join(\", \")} and ${e.at(-1)}`:e[0]}const withVerdict=(t,e)=>metricsOf(t).flatMap(([t,{verdict:n}])=>n===e?t:[]);const W={\"over-tolerance\":t=>`more than the tolerance of ${t}`,significant:t=>`a significant change (rule ${t})`,large:t=>`more than the ${I} that rule ${t} allows`,\"pure-loss\":t=>`and no document got better (rule ${t})`,\"few-documents\":t=>`and with under 10 documents rule ${t} allows no loss`};function regression(t){const e=withVerdict(t,\"regressed\");const n=e.find(e=>e===t.comparison?.metric)??e[0];const{baseline:s,delta:o,rule:r,reason:i}=t.metrics[n]??{};if(typeof s!==\"number\"||typeof o!==\"number\"||!i)return[];const c=s+o;const a=`${A[n].label} ${o>0?\"rose\":\"fell\"} by ${sizeText(o)}`;const l=e.filter(t=>t!==n);const d=l.length>0?`; ${labelsOf(l)} regressed too`:\"\";const u=`from ${distinctText(s,c)} to ${distinctText(c,s)}`;return[`${a}, ${u}, ${W[i](`\\`${r}\\``)}${d}.`]}const brokenLimits=t=>metricsOf(t).flatMap(([t,{value:e,limits:n}])=>n.filter(({met:t})=>!t).map(({operator:n,bound:s})=>{const o=e===null?scoreText(e):distinctText(e,s);return`${A[t].label} is ${o}, outside the limit \\`${t} ${n} ${s}\\`.`}));const causesOf=t=>t.status===\"error\"?t.errors.map(located):[...brokenLimits(t),...regression(t),...t.failures];function suiteSentence(t){const[e]=causesOf(t);if(e!==undefined)return e;if(!t.comparison){const e=metricsOf(t).some(([,t])=>t.limits.length>0)?\", within the limits\":\"\";return`Scored ${counted(t.documentCount,\"document\")}${e}; nothing was compared.`}const n=counted(t.comparison.compared,\"document\");const s=withVerdict(t,\"improved\");const o=withVerdict(t,\"tolerated\");const r=o.filter(e=>t.metrics[e]?.rule!==\"off\");const i=[...s.length>0?[`${labelsOf(s)} improved`]:[],...r.length>0?[`${labelsOf(r)} got worse within tolerance`]:[],...r.length===0&&o.length>0?[`${labelsOf(o)} got worse, ungated`]:[]];return i.length>0?`No regression on ${n}: ${i.join(\"; \")}.`:`No score changed on ${n}.`}const suiteHeadline=t=>`${_[t.status]}: ${suiteSentence(t)}`;function headline({status:t,suites:e}){if(e.length===1)return suiteHeadline(e[0]);if(t===\"passed\")return`Passed: No regression in ${counted(e.length,\"suite\")}.`;const[n]=gravestFirst(e);const s=e.filter(t=>t.status===n.status).length;return`${_[t]} in ${s} of ${e.length} suites. In ${errors_quote(n.name)}: ${suiteSentence(n)}`}const U=\"A column is a gap between units: `|` boundary, `~` near miss, `+` extra, `x` missed, `^` newly wrong, `(40)` that many more empty gaps.\";function stripBlock({gold:t,baseline:e,predicted:n,carets:s,from:o,to:r},i){const c=[...o>0||r<i?[`units     ${errors_grouped(o+1)} to ${errors_grouped(r)} of ${errors_grouped(i)}`]:[],`gold      ${t}`,...e===undefined?[]:[`baseline  ${e}`],`new       ${n}`,...s?[`          ${s}`]:[]];return{kind:\"drawing\",text:c.join(\"\\n\")}}const quotationsBlock=t=>({kind:\"list\",items:t.map(({kind:t,offset:e,before:n,after:s})=>`${t===\"near\"?\"near miss\":t} after unit ${errors_grouped(e)}: ${errors_quote(n)} ‖ ${errors_quote(s)}`)});const lossText=({metric:t},{baseline:e,value:n})=>`${A[t].label} ${scoreText(e)} → ${scoreText(n)} (${changeText(n-e)})`;function worstBlock(t){if(t.worst.length===0)return[];const e=t.worst.flatMap(e=>{const n=e.annotator===undefined?\"\":`, drawn against annotator ${errors_quote(e.annotator)}`;return[{kind:\"paragraph\",text:`${errors_quote(e.id)}: ${lossText(t,e)}, at ${errors_placeOf(e)}${n}`},stripBlock(e.strip,e.length),quotationsBlock(e.quotations)]});const{length:n}=t.worst;const s=`The ${n===1?\"document\":counted(n,\"document\")} that lost most`;return[{kind:\"details\",summary:s,blocks:[...e,{kind:\"footer\",text:U}]}]}const F={lower:\"↓\",higher:\"↑\",\"nearer 1\":\"→1\"};const labelOf=t=>`${A[t].label} ${F[A[t].better]}`;function verdictText({verdict:t,rule:e,limits:n}){const s=t===\"tolerated\"&&e===\"off\"?\"worse, not gated\":t??\"\";const o=n.map(({operator:t,bound:e,met:n})=>`${n?\"meets\":\"breaks\"} \\`${t} ${e}\\``);return[s,...o].filter(Boolean).join(\", \")}function nowText({value:t,baseline:e,delta:n}){const s=scoreText(e===null||n===null?t:e+n);return s===scoreText(t)?s:`${s} (all: ${scoreText(t)})`}const intervalText=({interval:t})=>t?.map(changeText).join(\" to \")??D;function metricsTable(t,e){const n=metricsOf(t);const has=t=>n.some(([,e])=>t(e));const s=has(({baseline:t})=>t!==null);const o=[[\"Baseline\",s,({baseline:t})=>scoreText(t)],[s?\"Now\":\"Score\",true,nowText],[\"Change\",s,({delta:t})=>t===null?D:changeText(t)],[\"95% interval\",has(({interval:t})=>t?.some(Boolean)),intervalText],[\"Average\",!s,({average:t})=>t],[\"Verdict\",e&&has(verdictText),verdictText]];const r=o.filter(([,t])=>t);return{kind:\"table\",header:[\"Metric\",...r.map(([t])=>t)],rows:n.map(([t,e])=>[labelOf(t),...r.map(([,,t])=>t(e))]),numeric:r.flatMap(([t],e)=>t===\"Verdict\"||t===\"Average\"?[]:e+1)}}function changesText({metric:t,better:e,worse:n,compared:s,boundaries:{baseline:o,now:r}}){const i=[[\"missed\",\"missed\"],[\"extra\",\"extra\"],[\"near\",\"near misses\"]].map(([t,e])=>{const n=r[t]-o[t];return`${e} ${errors_grouped(r[t])} (${n>0?\"+\":\"\"}${n===0?\"same\":errors_grouped(n)})`});const c=`${errors_grouped(n)} of ${counted(s,\"document\")} got worse and ${errors_grouped(e)} better`;return`By ${A[t].label}, ${c}. Boundaries: ${i.join(\", \")}.`}function provenance({comparison:t,settings:e,documentCount:n}){const s=Object.entries(e).map(([t,e])=>`${t} ${e}`);return[n>0?counted(n,\"document\"):\"\",t?`baseline ${t.source}`:\"\",s.join(\", \")].filter(Boolean)}function suiteBlocks(t,e,n){const{comparison:s}=t;const o=s&&metricsOf(t).some(([,{verdict:t}])=>t!==\"unchanged\");const r=[{kind:\"list\",items:n||t.status===\"error\"?causesOf(t).slice(1):[]},{kind:\"notices\",items:t.notices},metricsOf(t).length>0&&metricsTable(t,n),o&&s.compared>0&&{kind:\"paragraph\",text:changesText(s)},...s&&e?worstBlock(s):[],t.advice.length>0&&{kind:\"paragraph\",text:t.advice.join(\" \")}];return r.filter(t=>t!==false&&t!==undefined)}function outline(t,e={}){const{scoresOnly:n,drawn:s=Infinity,sections:o=Infinity,listed:r=Infinity}=e;const{status:i,run:c}=t;const a=gravestFirst(t.suites);const l=n&&i!==\"error\"?[]:[{kind:\"verdict\",status:i,text:headline(t)}];const footer=t=>({kind:\"footer\",text:t.filter(Boolean).join(\" · \")});const d=[c.commit?`commit ${c.commit.slice(0,7)}`:\"\",c.name===\"default\"?\"\":`name ${errors_quote(c.name)}`,c.directory?`in ${errors_quote(c.directory)}`:\"\",`seg-eval ${c.release}`];if(a.length===1&&o>0){return[...l,...suiteBlocks(a[0],s>0,!n),footer([...provenance(a[0]),...d])]}const u=a.slice(0,o).flatMap((t,e)=>[{kind:\"heading\",text:`Suite ${errors_quote(t.name)}`},...n&&t.status!==\"error\"?[]:[{kind:\"paragraph\",text:suiteHeadline(t)}],...suiteBlocks(t,e<s,!n),footer(provenance(t))]);const f=a.slice(o);const h=[{kind:\"heading\",text:`${counted(f.length,\"suite\")} without room here, in full in \\`result.json\\``},{kind:\"list\",items:f.slice(0,r).map(({name:t,status:e})=>`${errors_quote(t)}: ${_[e]}`)}];return[...l,...u,...f.length>0?h:[],footer(d)]}function fill(t,e,n){for(const[n,s]of Object.entries(e)){if(s!==undefined&&s!==false)t.setAttribute(n,String(s))}for(const e of n)if(e!==false&&e!==undefined)t.append(e);return t}const html=(t,e={},...n)=>fill(document.createElement(t),e,n);const svg=(t,e={},...n)=>fill(document.createElementNS(\"http://www.w3.org/2000/svg\",t),e,n);function dom_button(t,e,n={}){const s=html(\"button\",{type:\"button\",...n},t);s.addEventListener(\"click\",e);return s}function dom_select(t,e,n,s){const o=html(\"select\",{},...e.map((t,e)=>html(\"option\",{selected:e===n},t)));o.addEventListener(\"change\",()=>s(o.selectedIndex));return html(\"label\",{},`${t} `,o)}const prose=t=>splitMessage(t).map(t=>t.literal?html(\"code\",{},t.text):t.text);function blockElement(t){switch(t.kind){case\"verdict\":return html(\"h1\",{class:t.status},...prose(t.text));case\"heading\":return html(\"h2\",{},...prose(t.text));case\"paragraph\":case\"footer\":return html(\"p\",{class:t.kind},...prose(t.text));case\"notices\":case\"list\":if(t.items.length===0)return undefined;return html(\"ul\",{class:t.kind},...t.items.map(t=>html(\"li\",{},...prose(t))));case\"table\":{const row=(e,n)=>html(\"tr\",{},...e.map((e,s)=>html(n,{class:t.numeric.includes(s)?\"number\":toneOf(e)},...prose(e))));const e=html(\"table\",{},html(\"thead\",{},row(t.header,\"th\")),html(\"tbody\",{},...t.rows.map(t=>row(t,\"td\"))));return html(\"div\",{class:\"scroll\",tabindex:0,role:\"region\",\"aria-label\":\"Scores\"},e)}case\"details\":case\"drawing\":return undefined}}const figure=(t,e,n,...s)=>html(\"figure\",{},html(\"figcaption\",{},t),svg(\"svg\",{viewBox:`0 0 ${e} ${n}`,role:\"img\",\"aria-label\":t},...s));const label=(t,e,n,s=\"middle\")=>svg(\"text\",{x:t,y:e,\"text-anchor\":s},n);const toneOfLoss=t=>t>T?\"worse\":t<-T?\"better\":\"same\";function intervalsChart(t){const e=metricsOf(t).flatMap(([t,{baseline:e,delta:n,interval:s}])=>{if(e===null||n===null)return[];const gain=n=>-lossOf(A[t],e,e+n);return{id:t,delta:n,gain:gain(n),ends:(s??[n,n]).map(gain)}});const n=Math.max(0,...e.flatMap(({ends:t})=>t.map(Math.abs)));if(n<=T)return undefined;const x=t=>240+t/n*95;const s=e.length*30+10;const o=e.map(({id:t,delta:e,gain:n,ends:s},o)=>{const r=o*30+20;return svg(\"g\",{class:toneOfLoss(-n)},label(0,r+4,labelOf(t),\"start\"),svg(\"path\",{class:\"stroke\",d:`M${x(s[0])} ${r}H${x(s[1])}`}),svg(\"circle\",{cx:x(n),cy:r,r:4.5}),label(400,r+4,changeText(e),\"end\"))});const r=[svg(\"path\",{class:\"axis\",d:`M240 4V${s}`}),label(232,s+16,\"← worse\",\"end\"),label(248,s+16,\"better →\",\"start\")];return figure(\"Change, with its 95% interval\",400,s+22,...r,...o)}const z=300;const q=60;const P=10;function charts_frame(t,e,n,s){const o=P+z;return[svg(\"path\",{class:\"axis\",d:`M${q} ${P}V${o}H${q+z}`}),label(q,o+16,\"0\"),label(q+z,o+16,String(t)),label(q+z/2,o+20,e),label(q-6,P+10,s,\"end\"),svg(\"text\",{transform:`translate(${q-14} ${P+z/2}) rotate(-90)`,\"text-anchor\":\"middle\"},n)]}const ceilingOf=(...t)=>Math.ceil(Math.max(...t.map(t=>t.reduce((t,e)=>e>t?e:t,1))));function scatterChart({id:t,before:e,now:n,loss:s},o){const r=ceilingOf(e,n);const xOf=t=>q+Math.round(e[t]/r*z);const yOf=t=>P+z-Math.round(n[t]/r*z);const i=new Map;s.forEach((t,e)=>Number.isNaN(t)||i.set(xOf(e)*1e3+yOf(e),e));const c=[\"same\",\"better\",\"worse\"].map(t=>{const e=[...i.values()].filter(e=>toneOfLoss(s[e])===t);const n=e.map(t=>`M${xOf(t)} ${yOf(t)}h.01`).join(\"\");return svg(\"path\",{class:`dots ${t}`,\"stroke-width\":i.size>2e3?2.5:6,d:n})});const a={higher:\"; below the line is worse\",lower:\"; above the line is worse\",\"nearer 1\":\"\"}[A[t].better];const l=svg(\"path\",{class:\"axis\",d:`M${q} ${P+z}l${z} ${-z}`});const d=figure(`${A[t].label} of each document${a}`,400,336,...charts_frame(r,\"baseline\",\"new\",String(r)),l,...c);const u=d.querySelector(\"svg\");u.addEventListener(\"click\",({clientX:t,clientY:e})=>{const{x:n,y:s}=new DOMPoint(t,e).matrixTransform(u.getScreenCTM()?.inverse());const distance=t=>Math.hypot(xOf(t)-n,yOf(t)-s);const[r]=[...i.values()].filter(t=>distance(t)<10).sort((t,e)=>distance(t)-distance(e));if(r!==undefined)o(r)});return d}const R=20;function histogramChart({id:t,now:e}){const n=ceilingOf(e);const s=new Array(R).fill(0);for(const t of e)if(!Number.isNaN(t))s[Math.min(R-1,Math.floor(t/n*R))]++;const o=Math.max(1,...s);const r=s.map((t,e)=>{const n=t/o*z;return svg(\"rect\",{class:\"accent\",x:q+e*z/R+1,y:P+z-n,width:z/R-2,height:n})});return figure(`${A[t].label} of each document`,400,336,...charts_frame(n,A[t].label,\"documents\",String(o)),...r)}function historyCharts(t){return E.flatMap(e=>{const n=t.flatMap((t,n)=>t.scores[e]===undefined?[]:{...t,at:n,value:t.scores[e]});if(n.length<2)return[];const s=Math.min(...n.map(({value:t})=>t));const o=Math.max(...n.map(({value:t})=>t));const r=n.map(e=>({...e,cx:56+e.at/(t.length-1)*176,cy:o>s?72-(e.value-s)/(o-s)*62:40}));return figure(labelOf(e),240,98,label(48,14,scoreText(o),\"end\"),label(48,76,scoreText(s),\"end\"),label(52,94,t[0].date,\"start\"),label(238,94,t[t.length-1].date,\"end\"),svg(\"polyline\",{class:\"stroke accent\",points:r.map(({cx:t,cy:e})=>`${t},${e}`).join(\" \")}),...r.map(({cx:t,cy:e,commit:n,subject:s,value:o})=>svg(\"circle\",{class:\"accent\",cx:t,cy:e,r:3.5},svg(\"title\",{},`${scoreText(o)} at ${n.slice(0,7)}: ${s}`))))})}const rowsOf=t=>({length:t.length,at:e=>t[e]});const listOf=t=>Array.from({length:t.length},(e,n)=>t.at(n));const H=500;function jsonBatches(t,e){const n=[];for(let s=0;s<t;s+=H){const o=[];for(let n=s;n<Math.min(t,s+H);n++)o.push(e(n));n.push(JSON.stringify(o).slice(1,-1))}return n}function scoreDocuments(t,e,n,s){const rows=()=>new Float64Array(t.length);const o=[...new Set(n.map(({counter:t})=>t))].map(t=>({counter:t,totals:new Float64Array(t.names.length),members:[]}));const r=n.map(t=>{const{totals:e,members:n}=o.find(({counter:e})=>e===t.counter);const r=(s.average??t.average)===\"micro\"?{parts:rows(),wholes:rows()}:undefined;n.push({metric:t,scores:rows(),pooled:r,totals:e});return n[n.length-1]});for(let n=0;n<t.length;n++){const r=t.at(n);if(r.length===1)tally(o,n,r[0],e.at(n),s);else tallyAnnotators(o,n,r,e.at(n),s)}return r}function tally(t,e,n,s,o){for(let r=0;r<t.length;r++){const{counter:i,totals:c,members:a}=t[r];const l=i.count(n,s,o);for(let t=0;t<l.length;t++)c[t]+=l[t];for(let t=0;t<a.length;t++){const{metric:o,scores:r,pooled:i}=a[t];const c=l[o.part];const d=l[o.whole];r[e]=d>0?c/d:emptyScore(o,n,s);if(!i)continue;i.parts[e]+=c;i.wholes[e]+=d}}}function tallyAnnotators(t,e,n,s,o){const r=t.flatMap(({members:t})=>t);const i=n.map(n=>{tally(t,e,n,s,o);return r.map(({scores:t})=>t[e])});r.forEach(({scores:t,pooled:n},s)=>{const o=new Float64Array(i.map(t=>t[s]));t[e]=n?pooledScore(n.parts[e],n.wholes[e],o):mean(o)})}const pooledScore=(t,e,n)=>e>0?t/e:n.reduce((t,e)=>Math.min(t,e),n[0]??Number.NaN);const J=2**26;function sum(t){let e=0;let n=0;let s=0;for(let o=0;o<t.length;o++){const r=t[o];if(Number.isNaN(r))continue;const i=Math.floor(r);const c=(r-i)*J;const a=Math.floor(c);e+=i;n+=a;s+=Math.floor((c-a)*J+.5)}return e+(n+s/J)/J}function countScored(t){let e=0;for(let n=0;n<t.length;n++)if(!Number.isNaN(t[n]))e++;return e}const mean=t=>sum(t)/countScored(t);const averageOf=({scores:t,pooled:e})=>e?pooledScore(sum(e.parts),sum(e.wholes),t):mean(t);const orNull=t=>Number.isFinite(t)?t:null;const pack=({ends:t,types:e})=>e?{ends:t,types:e}:t;const unpack=t=>Array.isArray(t)?{ends:t}:t;const G=1;const V=0;function unpackCorpus({options:t,hasBaseline:e,documents:n}){const s=n.map(t=>unpack(t[2]));const o=n.map(({3:t},e)=>t===G?s[e]:t===V?undefined:unpack(t));return{options:t,ids:n.map(([t])=>t),gold:n.map(([,t])=>t.map(unpack)),predicted:s,baseline:e?o:undefined,more:n.map(t=>t[4])}}function scoresOf({gold:t,predicted:e,baseline:n,options:s},o){const score=e=>scoreDocuments(rowsOf(t),rowsOf(e),[A[o]],s)[0].scores;const r=score(e);const i=n?score(n.map((t,n)=>t??e[n])):r;const c=i.map((t,e)=>n?.[e]?t:Number.NaN);return{id:o,now:r,before:c,loss:r.map((t,e)=>lossOf(A[o],c[e],t))}}const normalizeId=t=>/[\\u0300-\\uffff]/.test(t)?t.normalize():t;const compareIds=(t,e)=>t<e?-1:t>e?1:0;const faultOf=({id:t,fault:e})=>`${t===undefined?\"This record\":`Document ${quote(t)}`} ${e}`;const duplicateOf=t=>`Document ${quote(t.id??\"\")} is also at ${placeOf(t)}. Remove one, or name the key that tells them apart with \\`id-field\\`.`;const X=\"lists its boundaries but not its length. Add a `length` field.\";function groupGold({entries:t,...e}){const n=new Problems;const s=new IdIndex(t.length);const o=new Int32Array(t.length);const r=new Int32Array(t.length);const i=new Map;const at=e=>i.size>0&&i.get(e)||[t.at(o[e])];for(let e=0;e<t.length;e++){const c=t.ids[e];const a=t.plainLength(e)||checkedLength(t.at(e),n);if(a===undefined||c===undefined)continue;const l=s.ids.length;const d=s.add(c);if(d===l){o[d]=e;r[d]=a}else{i.set(d,at(d));addAnnotation(at(d),t.at(e),n)}}n.throwIfAny();const{ids:c}=s;return{ids:c,annotations:{length:c.length,at:at},lengths:r,hasTypes:t.hasTypes,indexOf:s,...e}}function checkedLength(t,e){const n=t.fault??(lengthOf(t)===UNKNOWN_LENGTH?X:undefined);if(n===undefined)return lengthOf(t);e.add(t,faultOf({id:t.id,fault:n}));return undefined}function addAnnotation(t,e,n){const[s]=t;const o=t.find(({annotator:t})=>t===e.annotator||t===undefined||e.annotator===undefined);if(o)n.add(e,duplicateOf(o));else if(lengthOf(e)!==lengthOf(s)){const[t,o]=[e,s].map(t=>`${lengthOf(t)} units from ${quote(t.annotator??\"\")}`);n.add(e,faultOf({id:e.id,fault:`has ${t} but ${o}. Make the lengths agree.`}))}else{t.push(e);t.sort((t,e)=>compareIds(t.annotator??\"\",e.annotator??\"\"))}}const Y=25;function columnsOf(t,{now:e,before:n,loss:s},o){const length=e=>segmentation_lengthOf(t.predicted[e]);const scoreColumn=(t,e)=>({title:t,cell:t=>scoreText(orNull(e[t])),key:t=>e[t]});const r={title:\"Change\",cell:t=>Number.isNaN(s[t])?D:html(\"span\",{class:toneOfLoss(s[t])},changeText(e[t]-n[t])),key:t=>-s[t]};return[{title:\"Document\",cell:e=>dom_button(visible(shortened(t.ids[e])),()=>o(e),{class:\"link\"})},{title:\"Units\",cell:t=>errors_grouped(length(t)),key:length},...t.baseline?[scoreColumn(\"Baseline\",n),scoreColumn(\"New\",e),r]:[scoreColumn(\"Score\",e)]]}function sortedRows(t,{key:e},n){const s=t.map((t,e)=>e);if(!e)return s.sort((e,s)=>n*compareIds(t[e],t[s]));const o=Float64Array.from(s,t=>Number.isNaN(e(t))?Number.MAX_VALUE:n*e(t));return s.sort((t,e)=>o[t]-o[e])}function documentList(t,e,n,s){const o=columnsOf(t,e,s);let r=o.length-1;let i=!t.baseline&&A[e.id].better===\"lower\"?-1:1;let c=[];let a=[];let l=0;const d=html(\"tbody\");const u=html(\"span\",{role:\"status\"});const f=dom_button(\"Previous\",()=>show(l-Y));const h=dom_button(\"Next\",()=>show(l+Y));const m=o.map(({title:t,key:e},n)=>html(\"th\",{class:e&&\"number\",scope:\"col\"},dom_button(t,()=>sort(n,n===r?-i:1),{class:\"sort\"})));function show(t){l=t;const e=a.slice(l,l+Y);d.replaceChildren(...e.map(t=>html(\"tr\",{},...o.map(({cell:e,key:n})=>html(\"td\",{class:n&&\"number\"},e(t))))));u.textContent=e.length>0?`${errors_grouped(l+1)} to ${errors_grouped(l+e.length)} of ${errors_grouped(a.length)}`:\"No document matches\";f.disabled=l===0;h.disabled=l+Y>=a.length}function filter(){const e=n.value.trim().normalize().toLowerCase();a=e===\"\"?c:c.filter(n=>t.ids[n].toLowerCase().includes(e));show(0)}function sort(e,n){[r,i]=[e,n];c=sortedRows(t.ids,o[e],i);m.forEach((t,n)=>t.setAttribute(\"aria-sort\",n!==e?\"none\":i>0?\"ascending\":\"descending\"));filter()}n.oninput=filter;sort(r,i);const p=html(\"table\",{class:\"documents\"},html(\"thead\",{},html(\"tr\",{},...m)),d);return html(\"div\",{},html(\"div\",{class:\"scroll\"},p),html(\"p\",{class:\"controls\"},f,h,u))}function marksOf(t,e,n){const s=new Map;for(const o of listEdits(t,e,n)){const{kind:t}=o;const e=t===\"shift\"||t===\"substitution\"?\"near\":t;if(e!==\"match\"||!s.has(offsetOf(o)))s.set(offsetOf(o),e)}return s}function markDocument(t,e){const{gold:n}=t;const s=t.baseline&&marksOf(n,t.baseline,e);const o=marksOf(n,t.predicted,e);const r=[];for(const[t,e]of o)if(e!==\"match\"&&s?.get(t)!==e)r.push(t);return{gold:n,baseline:s,predicted:o,newlyWrong:r}}const Z=null&&[\"line\",\"word\",\"character\"];const K=new Uint8Array(65536);for(const t of\"\\t\\n\\v\\f\\r   \\u2028\\u2029  　\\ufeff\")K[t.charCodeAt(0)]=1;K.fill(1,8192,8203);const isSpace=t=>K[t]===1;const beginsCharacter=t=>(t&64512)!==56320;function countUnits(t,e,n){if(e===\"line\"){n?.(0);return 1}const s=e===\"character\";let o=0;let r=true;for(let e=0;e<t.length;e++){const i=t.charCodeAt(e);const c=isSpace(i);if(!c&&(s?beginsCharacter(i):r)){o++;n?.(e)}r=c}return o}function unitsOf({unit:t,pieces:e}){const n=[];for(const s of e){const e=[];countUnits(s,t,t=>e.push(t));const o=t===\"character\"?s:`${s} `;for(let t=0;t<e.length;t++)n.push(o.slice(e[t],e[t+1]))}return n}function firstDifference(t,e){const{pieces:n}=e;if(t.pieces.length===n.length&&t.pieces.every((t,e)=>t===n[e]))return;const s=t.pieces.join(\" \");const o=n.join(\" \");for(let t=0,e=0;;t++,e++){while(t<s.length&&isSpace(s.charCodeAt(t)))t++;while(e<o.length&&isSpace(o.charCodeAt(e)))e++;if(t===s.length&&e===o.length)return;if(s.charCodeAt(t)!==o.charCodeAt(e))return[around(s,t),around(o,e)]}}const around=(t,e)=>t.slice(Math.max(0,e-15),e+25);const Q={match:\"|\",near:\"~\",extra:\"+\",missed:\"x\"};const tt=11;function*stripsOf(t,e,n){const{gold:s,baseline:o,predicted:r}=t;const i=lengthOf(s);const c=new Set(s.ends);const a=new Set(t.newlyWrong);const l=Int32Array.from(new Set([...c,...r.keys(),...o?.keys()??[]])).sort();const start=t=>{const e=t===0?\"[\":\"\";return{from:t,to:t,gold:e,baseline:o&&e,predicted:e,carets:\"\"}};let d=start(e);for(const t of l){if(t<=e)continue;const s=t-d.to-1;const l=s>tt&&i>n?`..(${s-4})..`:\".\".repeat(s);if(d.to>d.from&&d.gold.length+l.length>=n){yield d;d=start(d.to)}const column=e=>l+(t===i?\"]\":e?Q[e]:\".\");d.gold+=column(c.has(t)?\"match\":undefined);if(o)d.baseline+=column(o.get(t));d.predicted+=column(r.get(t));if(a.has(t))d.carets=`${d.carets.padEnd(d.gold.length-1)}^`;d.to=t}yield d}function croppedStrip(t,e){const{gold:n,baseline:s,predicted:o,newlyWrong:r}=t;const i=lengthOf(n);const c=r.length>0?r:[...s?.keys()??[]].filter(t=>!o.has(t));let a=c[0]??0;let l=0;for(let t=0,n=0;t<c.length;t++){while(n<c.length&&c[n]<c[t]+e-10)n++;if(n-t>l)[a,l]=[c[t],n-t]}const d=o.get(a)===\"near\"?n.ends.findLast(t=>t<a)??a:a;const u=Math.max(0,Math.min(a-8,a-d>8?d-3:a,i-e+1));const[f]=stripsOf(t,u,e);const[h]=f.to>=a?[f]:stripsOf(t,Math.max(0,a-8),e);return h}const et=40;const nt=60;function quotationsOf({newlyWrong:t,predicted:e},n,s=0,o=Infinity){const r=unitsOf(n);const characters=(t,e)=>Array.from(r.slice(Math.max(0,t),e).join(\"\").replace(/\\s+/g,\" \").trim());return t.filter(t=>t>s).slice(0,o).map(t=>({kind:e.get(t)??\"\",offset:t,before:characters(t-et,t).slice(-nt).join(\"\"),after:characters(t,t+et).slice(0,nt).join(\"\")}))}const st={match:{name:\"boundary\",shape:(t,e)=>`M${t} ${e-12}v24`},near:{name:\"near miss\",shape:(t,e)=>`M${t} ${e-12}v7l5 5l-5 5l-5 -5l5 -5m0 10v7`},extra:{name:\"extra\",shape:(t,e)=>`M${t} ${e-12}v24m-6 -12h12`},missed:{name:\"missed\",shape:(t,e)=>`M${t-5} ${e-5}l10 10m0 -10l-10 10`}};const ot=66;const rt=10;const it=38;function drawTracks({gold:t,baseline:e,predicted:n,newlyWrong:s},{from:o,span:r,width:i}){const xOf=t=>Math.round(ot+(t-o)/r*(i-ot-rt));const pixels=t=>[...new Set([...t].filter(t=>t>=o&&t<=o+r).map(xOf))];const c=new Map(t.ends.slice(0,-1).map(t=>[t,\"match\"]));const a=Object.entries({gold:c,baseline:e,new:n}).flatMap(([t,e])=>e?{name:t,marks:e}:[]);const l=a.length*it;const d=a.map(({name:t,marks:e},n)=>{const s=n*it+it/2;const o=Object.entries(st).map(([t,{shape:n}])=>{const o=[...e.keys()].filter(n=>e.get(n)===t);return svg(\"path\",{class:`stroke ${t}`,d:pixels(o).map(t=>n(t,s)).join(\"\")})});const r=svg(\"rect\",{class:\"band\",x:ot,y:s-8,width:i-ot-rt,height:16});return svg(\"g\",{\"data-track\":t},svg(\"text\",{x:0,y:s+4},t),r,...o)});const u=Math.max(1,10**Math.ceil(Math.log10(r*60/i))/2);const f=[];for(let t=Math.ceil(o/u)*u;t<=o+r;t+=u*Math.ceil(r*50/i/u)){f.push(svg(\"text\",{class:\"tick\",x:xOf(t),y:l+14,\"text-anchor\":xOf(t)>i-30?\"end\":\"middle\"},errors_grouped(t)))}const h=svg(\"path\",{class:\"highlight\",d:pixels(s).map(t=>`M${t} 0v${l}`).join(\"\")});return svg(\"svg\",{width:i,height:l+20,role:\"img\",\"aria-label\":\"Boundaries of gold, baseline and new\"},h,...d,...f)}const ct=8;const lt=20;const legend=t=>html(\"p\",{class:\"legend\"},...Object.entries(st).map(([t,{name:e,shape:n}])=>html(\"span\",{},svg(\"svg\",{width:16,height:26,\"aria-hidden\":true},svg(\"path\",{class:`stroke ${t}`,d:n(8,13)})),e)),html(\"span\",{},html(\"span\",{class:\"swatch\"}),t?\"newly wrong\":\"wrong\"));function openDocument(t,{id:e,before:n,now:s},o){const r=segmentation_lengthOf(t.predicted[o]);const i=t.baseline?.[o];const c=t.more[o]?.text;const markAgainst=e=>markDocument({gold:t.gold[o][e],baseline:i,predicted:t.predicted[o]},t.options.nearMiss);let a=markAgainst(0);let l=0;let d=r;const u=html(\"div\",{class:\"tracks\",tabindex:0,role:\"group\",\"aria-label\":\"Tracks: plus and minus zoom, arrows move\"});const f=html(\"input\",{type:\"range\",min:0,\"aria-label\":\"Position in the document\"});const h=html(\"span\",{role:\"status\"});const m=html(\"ul\",{class:\"errors\"});function show(t,e){d=Math.round(Math.min(r,Math.max(ct,e)));l=Math.round(Math.max(0,Math.min(r-d,t-d/2)));u.replaceChildren(drawTracks(a,{from:l,span:d,width:u.clientWidth}));Object.assign(f,{max:r-d,value:l,disabled:d===r});h.textContent=`Units ${errors_grouped(l+1)} to ${errors_grouped(l+d)} of ${errors_grouped(r)}`;const n=a.newlyWrong.filter(t=>t>l&&t<=l+d);const s=c?quotationsOf(a,c,l,lt):[];const o=n.slice(0,lt).map((t,e)=>{const n=`${st[a.predicted.get(t)??\"match\"].name} after unit ${errors_grouped(t)}`;const o=c&&html(\"q\",{},visible(s[e].before),html(\"b\",{},\" ‖ \"),visible(s[e].after));return html(\"li\",{},dom_button(n,()=>{show(t,Math.min(d,40));u.focus()},{class:\"link\"}),\" \",o)});const i=n.length-o.length;m.replaceChildren(...o,...i>0?[html(\"li\",{},`and ${counted(i,\"more error\")} in view`)]:[])}const zoom=t=>show(l+d/2,d*t);const pan=t=>show(l+d*(.5+t),d);const p={\"+\":()=>zoom(.5),\"=\":()=>zoom(.5),\"-\":()=>zoom(2),ArrowLeft:()=>pan(-.25),ArrowRight:()=>pan(.25)};u.addEventListener(\"keydown\",({key:t})=>p[t]?.());f.addEventListener(\"input\",()=>show(f.valueAsNumber+d/2,d));const g=[...i?[n[o]]:[],s[o]].map(t=>scoreText(orNull(t))).join(\" → \");const b=t.more[o]?.annotators?.map(visible);const chooseAnnotator=t=>{a=markAgainst(t);zoom(1)};const w=html(\"dialog\",{\"aria-labelledby\":\"document-title\"},html(\"header\",{},html(\"h2\",{id:\"document-title\"},visible(t.ids[o])),dom_button(\"Close\",()=>w.close())),html(\"p\",{},`${A[e].label} ${g}`),html(\"p\",{class:\"controls\"},dom_button(\"Zoom in\",()=>zoom(.5)),dom_button(\"Zoom out\",()=>zoom(2)),b&&dom_select(\"Annotator\",b,0,chooseAnnotator),h),u,f,legend(i!==undefined),m);w.addEventListener(\"close\",()=>w.remove());document.body.append(w);w.showModal();u.focus();zoom(1);new ResizeObserver(()=>w.open&&u.querySelector(\"svg\")?.clientWidth!==u.clientWidth&&zoom(1)).observe(u)}function documentsSection(t,e){const n=unpackCorpus(e);const{metrics:s}=n.options;const o=html(\"input\",{type:\"search\",placeholder:\"Search ids\",\"aria-label\":\"Search ids\"});const r=html(\"div\",{class:\"charts\"});const i=html(\"div\");const showMetric=e=>{const c=scoresOf(n,s[e]);const open=t=>openDocument(n,c,t);const a=intervalsChart(t);r.replaceChildren(...a?[a]:[],n.baseline?scatterChart(c,open):histogramChart(c));i.replaceChildren(documentList(n,c,o,open))};const c=Math.max(0,s.indexOf(t.comparison?.metric??\"b\"));showMetric(c);const a=dom_select(\"Metric\",s.map(t=>A[t].label),c,showMetric);return html(\"section\",{},r,html(\"h2\",{},\"Documents\"),html(\"p\",{class:\"controls\"},a,o),i)}function suiteSection(t,e,{corpus:n,history:s}){const o=outline({...t,status:e.status,suites:[e]}).map(blockElement);const r=o.pop();const i=historyCharts(s);return html(\"div\",{},...o,n!==null&&documentsSection(e,n),i.length>0&&html(\"section\",{},html(\"h2\",{},\"History of the baseline\"),html(\"div\",{class:\"history\"},...i)),r)}const{result:dt,suites:ut}=JSON.parse(document.getElementById(\"data\")?.textContent??\"\");const ft=gravestFirst(dt.suites);const ht=html(\"div\");const showSuite=t=>ht.replaceChildren(suiteSection(dt,ft[t],ut[dt.suites.indexOf(ft[t])]));const mt=ft.map(({name:t,status:e})=>`${visible(t)} (${_[e]})`);const pt=ft.length>1&&html(\"nav\",{},blockElement({kind:\"paragraph\",text:headline(dt)}),dom_select(\"Suite\",mt,0,showSuite));document.body.append(html(\"main\",{},pt,ht));showSuite(0);";
const scriptHash = "pgWcQ1NacPQKDTAi7dTjBTpSHlM6xYhYBqVLnINOnuM=";
const style = ":root { color-scheme: light dark; --page: #fff; --panel: #f3f5f8; --ink: #1c2128; --faint: #59636e; --line: #d1d9e0; --worse: #c4242f; --better: #17753a; --caution: #8f6000; --accent: #0a62c9; --glow: #fbe9a9; } @media (prefers-color-scheme: dark) { :root { --page: #0f1318; --panel: #1b222b; --ink: #e6edf3; --faint: #9ba6b2; --line: #39424d; --worse: #ff7b72; --better: #56d364; --caution: #e3b341; --accent: #6cb6ff; --glow: #4a3d12; } } * { box-sizing: border-box; } body { margin: 0; background: var(--page); color: var(--ink); font: 15px / 1.5 system-ui, sans-serif; overflow-wrap: anywhere; } main { max-width: 60rem; margin: auto; padding: 1.5rem 1rem; } nav { margin-bottom: 1.5rem; } h1 { margin: 0 0 1rem; padding: 0.8rem 1rem; border-left: 6px solid var(--caution); border-radius: 6px; background: var(--panel); font-size: 1.15rem; font-weight: 600; } h1.failed, h1.error { border-color: var(--worse); } h1.passed { border-color: var(--better); } h2 { margin: 1.5rem 0 0.5rem; font-size: 1.1rem; } code { padding: 0.1em 0.3em; border-radius: 4px; background: var(--panel); font: 0.88em ui-monospace, monospace; } .footer, [role=\"status\"], .same { color: var(--faint); } .footer { margin-top: 2rem; font-size: 0.85rem; } .notices { padding: 0.2rem 1rem; border-left: 3px solid var(--accent); list-style: none; } .worse, .extra, .missed { color: var(--worse); } .better { color: var(--better); } .near { color: var(--caution); } .accent { color: var(--accent); } .scroll { overflow-x: auto; } table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; } th, td { padding: 0.35rem 0.6rem; border-bottom: 1px solid var(--line); text-align: left; white-space: nowrap; } .number { text-align: right; } .documents td:first-child { min-width: 7rem; white-space: normal; } .documents tbody tr:hover { background: var(--panel); } [aria-sort=\"ascending\"] button::after { content: \" ▲\"; } [aria-sort=\"descending\"] button::after { content: \" ▼\"; } button, select, input[type=\"search\"] { max-width: 100%; padding: 0.35rem 0.7rem; border: 1px solid var(--line); border-radius: 6px; background: var(--panel); color: inherit; font: inherit; } button { cursor: pointer; } button:disabled { cursor: default; opacity: 0.5; } .link, .sort { padding: 0; border: 0; background: none; text-align: inherit; } .link { color: var(--accent); text-decoration: underline; } :focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; } .controls, .legend, .legend span { display: flex; flex-wrap: wrap; gap: 0.5rem; align-items: center; } .legend { column-gap: 1.2rem; } .swatch { width: 14px; height: 22px; background: var(--glow); } .charts, .history { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 22rem), 1fr)); gap: 1.5rem 3rem; margin-top: 1.5rem; } .history { grid-template-columns: repeat(auto-fill, minmax(13rem, 1fr)); gap: 1rem; margin-top: 0; } figure { margin: 0; } figcaption { margin-bottom: 0.4rem; font-weight: 600; } svg { display: block; fill: currentColor; } text { fill: var(--ink); font-size: 12px; } .tick { fill: var(--faint); } .axis { fill: none; stroke: var(--line); } .stroke { fill: none; stroke: currentColor; stroke-width: 2; } .dots { stroke: currentColor; stroke-linecap: round; opacity: 0.7; cursor: pointer; } .band { fill: var(--line); opacity: 0.4; } .highlight { stroke: var(--glow); stroke-width: 14; } dialog { width: min(62rem, 96vw); max-width: none; border: 1px solid var(--line); border-radius: 10px; background: var(--page); color: inherit; } dialog::backdrop { background: #0009; } dialog header { display: flex; gap: 1rem; align-items: start; justify-content: space-between; } dialog header button { flex: none; } dialog h2 { margin: 0; } .tracks { overflow: hidden; } input[type=\"range\"] { width: 100%; margin: 0.5rem 0 0; } input[type=\"range\"]:disabled { display: none; } .errors { padding-left: 1.2rem; } q { color: var(--faint); } q b { color: var(--worse); } @media (max-width: 30rem) { th, td { padding-inline: 0.25rem; font-size: 0.8rem; } td:last-child { white-space: normal; overflow-wrap: normal; } /* The chart shows the intervals, and a document's view its units. */ tr > :nth-child(5):not(:last-child), .documents tr > :nth-child(2) { display: none; } } ";

;// CONCATENATED MODULE: ./dist/lib/report/html.js





function corpusJson({ gold, predicted, options }, baseline) {
    const documents = (0,rows/* jsonBatches */.vb)(gold.ids.length, (row) => {
        const annotations = gold.annotations.at(row);
        const entry = predicted.at(row);
        const earlier = baseline?.segmentations[row];
        const before = earlier ? ((0,segmentation/* sameSegmentation */.dG)(earlier, entry) ? SAME : pack(earlier)) : UNCOMPARED;
        const document = [gold.ids[row], annotations.map(pack), pack(entry), before];
        const annotators = annotations.length > 1 ? annotations.map(({ annotator }) => annotator ?? '') : undefined;
        const text = options.showText ? (annotations[0].text ?? entry.text) : undefined;
        if (annotators || text)
            document[4] = { annotators, text };
        return document;
    });
    return `{"options":${JSON.stringify(options)},"hasBaseline":${baseline !== undefined},"documents":[${documents.join()}]}`;
}
/** A `PageData`. */
function dataJson(result, details) {
    const suites = details.map(({ evaluation, baseline, history }) => `{"corpus":${evaluation ? corpusJson(evaluation, baseline) : null},"history":${JSON.stringify(history)}}`);
    const brief = { ...result, suites: result.suites.map((suite) => ({ ...suite, documents: undefined })) };
    return `{"result":${JSON.stringify(brief)},"suites":[${suites.join()}]}`;
}
/** One self-contained page. Users' text enters it only as JSON, which the script shows as text nodes. */
function renderHtml(result, details) {
    return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-${scriptHash}'">
<link rel="icon" href="data:,">
<title>seg-eval: ${headline/* STATUS_WORDS */.ly[result.status]}</title>
<style>${style}</style>
</head>
<body>
<noscript>${headline/* STATUS_WORDS */.ly[result.status]}. This page needs JavaScript; report.md beside it does not.</noscript>
<script type="application/json" id="data">${dataJson(result, details).replaceAll('<', '\\u003c')}</script>
<script type="module">${script}</script>
</body>
</html>
`;
}

// EXTERNAL MODULE: ./dist/lib/report/markdown.js
var markdown = __webpack_require__(5842);
// EXTERNAL MODULE: ./dist/lib/pipeline/history.js
var pipeline_history = __webpack_require__(7383);
// EXTERNAL MODULE: ./dist/lib/pipeline/save-baseline.js
var save_baseline = __webpack_require__(6332);
;// CONCATENATED MODULE: ./dist/lib/pipeline/report-folder.js






const MOST_HISTORY = 50;
/** Writes `result.json`, `report.md`, `report.html` and each suite's candidate baseline. */
async function writeReports(workspace, folder, { plan, result, outcomes }) {
    await workspace.write((0,external_node_path_.join)(folder, 'result.json'), `${JSON.stringify(result, null, 2)}\n`);
    await workspace.write((0,external_node_path_.join)(folder, 'report.md'), (0,markdown/* renderMarkdown */.Gc)(result, markdown/* SUMMARY_BYTES */.R$));
    const details = outcomes.map(({ suite, loaded, compared }) => ({
        evaluation: loaded?.evaluation,
        baseline: compared?.baseline,
        history: suite.baseline?.length === 1 ? (0,pipeline_history/* readHistory */.L)(workspace, suite.baseline[0], MOST_HISTORY) : [],
    }));
    await workspace.write((0,external_node_path_.join)(folder, 'report.html'), renderHtml(result, details));
    for (const { suite, loaded } of outcomes) {
        // Named apart from any real baseline, which `report-dir: .` would otherwise overwrite unjudged.
        const name = plan && (0,save_baseline/* defaultBaselinePath */.Q)(plan, suite).replace(/^seg-eval/, 'candidate');
        if (name && loaded && !loaded.isSelfComparison)
            await workspace.write((0,external_node_path_.join)(folder, name), (0,baseline_file/* writeBaseline */.B9)(loaded.evaluation));
    }
}


/***/ }),

/***/ 6332:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ defaultBaselinePath),
/* harmony export */   baselinePaths: () => (/* binding */ baselinePaths),
/* harmony export */   saveBaseline: () => (/* binding */ saveBaseline)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6995);
/* harmony import */ var _gate_baseline_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9798);
/* harmony import */ var _sources_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3165);



const defaultBaselinePath = ({ isOneOfMany }, { name }) => isOneOfMany
    ? `seg-eval.${name.replace(/[^\w-]/gu, (odd) => `+${odd.codePointAt(0)?.toString(16)}`)}.baseline.json`
    : _gate_baseline_file_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_BASELINE */ .Mz;
/** Where each suite's baseline is to be written. */
function baselinePaths(workspace, plan) {
    const owners = new Map();
    return plan.suites.map((suite) => {
        const [path, ...more] = suite.baseline ?? [defaultBaselinePath(plan, suite)];
        if (more.length > 0 || (0,_sources_names_js__WEBPACK_IMPORTED_MODULE_2__/* .splitGlob */ .VK)(path) || /\.gz$/i.test(path)) {
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SegEvalError */ .YS(`A baseline is written to one plain JSON file. Set \`baseline\` to a path such as ${_gate_baseline_file_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_BASELINE */ .Mz}.`);
        }
        const owner = owners.get(workspace.absolute(path));
        if (owner !== undefined) {
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SegEvalError */ .YS({
                file: path,
                message: `Is the baseline of both ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(owner)} and ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(suite.name)}. Give each suite its own.`,
            });
        }
        owners.set(workspace.absolute(path), suite.name);
        return path;
    });
}
/** Writes only to a new path or over a baseline file, so that no data is lost to a mistyped path. */
async function saveBaseline(workspace, path, evaluation) {
    const stats = workspace.stat(path);
    if (stats) {
        const [file] = stats.isFile() && stats.size < 500e6 ? await workspace.find(path) : [];
        const text = file ? new TextDecoder().decode(file.read()) : undefined;
        if (text === undefined || (text.trim() !== '' && !(0,_gate_baseline_file_js__WEBPACK_IMPORTED_MODULE_1__/* .isBaselineFile */ .MP)(text))) {
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SegEvalError */ .YS({
                file: path,
                message: 'Is not a baseline file, so it was left as it is. Set `baseline` to a new path.',
            });
        }
        (0,_gate_baseline_file_js__WEBPACK_IMPORTED_MODULE_1__/* .refuseNewer */ ._$)(text, path);
    }
    await workspace.write(path, (0,_gate_baseline_file_js__WEBPACK_IMPORTED_MODULE_1__/* .writeBaseline */ .B9)(evaluation));
}


/***/ }),

/***/ 1209:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Git: () => (/* binding */ Git),
/* harmony export */   repositoryAround: () => (/* binding */ repositoryAround)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);



const TIMEOUT_MS = 300_000;
/** The top of the repository that holds a path, whether or not the path exists or git is installed. */
function repositoryAround(path) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(path, '.git')))
        return path;
    return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path) === path ? undefined : repositoryAround((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path));
}
/** One repository on disk. */
class Git {
    directory;
    constructor(directory) {
        this.directory = directory;
    }
    bytes(args, { input, env, mostBytes } = {}) {
        const { status, stdout, stderr, error } = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('git', args, {
            cwd: this.directory,
            input,
            maxBuffer: mostBytes ?? Number.POSITIVE_INFINITY,
            timeout: TIMEOUT_MS,
            // A partial clone would otherwise fetch into the checkout, an object at a time.
            env: {
                ...process.env,
                GIT_TERMINAL_PROMPT: '0',
                GIT_NO_LAZY_FETCH: '1',
                GIT_ALLOW_PROTOCOL: '',
                GIT_LITERAL_PATHSPECS: '1',
                ...env,
            },
        });
        if (status === 0 || (mostBytes !== undefined && stdout?.length > 0))
            return stdout;
        throw new Error(`git: ${error?.message ?? stderr.toString().trim().split('\n').at(-1)}`);
    }
    /** The output, or nothing if git fails or is not there. */
    answer(...args) {
        try {
            return this.bytes(args).toString().trim();
        }
        catch {
            return undefined;
        }
    }
    commitOf(ref) {
        return this.answer('rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`);
    }
    ignores(path) {
        return Boolean(this.answer('ls-files', '--others', '--ignored', '--exclude-standard', '--', path));
    }
    /** From the commit itself, since a shallow clone hides them from `rev-parse`. */
    parentsOf(commit) {
        const header = this.answer('cat-file', 'commit', commit)?.split('\n\n')[0];
        return header?.match(/(?<=^parent )\w+$/gm) ?? (header === undefined ? undefined : []);
    }
    async list(tree, recursive) {
        const lines = this.bytes(['ls-tree', '-z', '--full-tree', ...(recursive ? ['-r'] : []), tree])
            .toString()
            .split('\0');
        return lines.slice(0, -1).map((line) => {
            const [mode, , id] = line.split(/[ \t]/, 3);
            return { mode, id, path: line.slice(line.indexOf('\t') + 1) };
        });
    }
    async read(ids) {
        const output = this.bytes(['cat-file', '--batch'], { input: `${ids.join('\n')}\n` });
        const blobs = new Map();
        for (let at = 0; at < output.length;) {
            const start = output.indexOf(10, at) + 1;
            const [id, type, size] = output.toString('latin1', at, start - 1).split(' ');
            if (type === 'blob')
                blobs.set(id, output.subarray(start, start + Number(size)));
            at = type === 'missing' ? start : start + Number(size) + 1;
        }
        return blobs;
    }
}


/***/ })

};
;
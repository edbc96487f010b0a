import { basename, dirname, isAbsolute, join, posix, relative, resolve, sep } from "node:path";
import { AVERAGES, Allowance, CHUNK_KEYS, DEFAULT_METRICS, DEFAULT_OPTIONS, EMPTY, END_KEYS, INVALID_REASONS, LimitError, METRICS, METRIC_IDS, MOST_BYTES, MOST_UNITS, MOST_VALUES, OTHER_TEXT, PK_OF_NOTHING, Problems, RECORD_FORMATS, RECORD_FORMAT_NAMES, ROUNDING, SPACE_RUNS, START_KEYS, SegEvalError, TIME_KEYS, TOO_LONG, UNITS, UNTYPED, WINDOW_RULES, allProblemsOf, boundariesOf, boundaryCount, chapterLines, chunkOf, chunksOf, chunksTouching, clockText, closingQuote, codePointsOf, compareIds, countCodePoints, countEdits, countMatches, countUnits, counted, credit, decodeValue, defaultMetricsFor, describe, describeSetting, documentText, encode, endsAt, extentOf, extentOfGold, failed, fieldOf, firstDifference, firstWhere, flagOf, gridLength, groupBy, grouped, hamming, hasInterval, hideCorpusText, holdsAll, holdsForMost, inferOrigin, invalid, isBlank, isCharacter, isGatedAmong, isIntact, isMetricId, isObject, isRecordFormat, isScalar, isSpace, isTag, isWhole, itemsOf as itemsOf$1, joinChunks, joinSections, lacksGrid, lengthOf, located, longestOf, looksTimed, lossOf, masses, massesOf, mean as mean$1, memoize, memoizeWeakly, messageOf, milliseconds, movedMarker, nameOf, nearMatches, normalizeId, numberOf, ok, onGrid, onRecording, once, otherText, parseList, passageOutcomes, pastTheText, pick, place, placeOf, predictionId, problemsOf, quote, quoteAll, quoteCorpus, quoteKey, quoteKeys, range, ratioOf, reachOf, requireKeys, rowsOfLists, runningText, sameSegmentation, scoreOf as scoreOf$1, scoreOfCounts, segmentSizes, shortened, showCorpusText, similarity, spanOf, textOfUnits, timeOf, total, unitFinder, unitsAmong, unlessBadInput, unnested, unsegmented, valueAlong, valuesIn, visibleOnly, visibleText, windows, withMarkupTakenIn, withoutSpaces } from "./metrics.js";
import { diffArrays } from "diff";
import jStat from "jstat";
import * as z from "zod/mini";
import { chmodSync, chownSync, existsSync, lstatSync, mkdirSync, mkdtempSync, readFileSync, readdirSync, readlinkSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
// build/input/write.js
/** A record whose key names its format, so that it reads back with no settings. */
const recordOf$1 = (document, reference, format, byOrder) => ({
	...!byOrder && { id: document.id },
	...reference.annotator !== void 0 && { annotator: reference.annotator },
	[format]: format === "times" ? reference.times?.map((time) => time / 1e3) : encode(reference, format),
	...RECORD_FORMATS[format].needsLength && { length: document.length },
	...format === "times" && document.duration !== void 0 && { duration: document.duration / 1e3 }
});
function recordsOf({ task, documents, byOrder }, format) {
	if (task === "passages" || format === "times" && task !== "times") throw new SegEvalError({
		file: documents[0].file,
		message: `Holds ${task}, which cannot be written as ${format}.`
	});
	return [...documents].flatMap((document) => document.references.map((reference) => recordOf$1(document, reference, format, byOrder)));
}
// build/support/release.js
/** The version in package.json; a test keeps the two equal. */
const RELEASE = "1.2.0";
// build/result/status.js
const GRAVEST_FIRST = [
	"error",
	"failed",
	"accepted",
	"no-baseline",
	"passed"
];
const gravestFirst = (items) => items.toSorted((a, b) => GRAVEST_FIRST.indexOf(a.status) - GRAVEST_FIRST.indexOf(b.status));
const resultOf = (suites, run) => ({
	version: 1,
	status: gravestFirst(suites)[0].status,
	suites,
	run: {
		...run,
		release: RELEASE
	}
});
const emptySuite = (name, errors = []) => ({
	name,
	status: errors.length > 0 ? "error" : "no-baseline",
	documentCount: 0,
	notices: [],
	metrics: {},
	slices: [],
	failures: [],
	remarks: [],
	errors,
	advice: [],
	settings: {}
});
const errorResult = (errors, run) => resultOf([emptySuite(run.name, hideCorpusText(errors))], run);
const metricsOf = ({ metrics }) => Object.entries(metrics);
const metricsThat = (judged, test) => metricsOf(judged).flatMap(([id, metric]) => test(metric) ? id : []);
const isGain = ({ verdict, withinNoise }) => verdict === "improved" && !withinNoise;
const isGated = ({ rule }) => rule !== "off";
const breaksLimit = (suite) => metricsOf(suite).some(([, { limits }]) => limits.some(({ met }) => !met));
const regressionsOf = (judged) => metricsThat(judged, ({ verdict }) => verdict === "regressed");
/** The metrics that regressed overall or in any slice, each listed once. */
const regressionsAnywhere = (suite) => [...new Set([suite, ...suite.slices].flatMap(regressionsOf))];
// build/baseline/marker.js
const FORMAT = "seg-eval-baseline";
/** The start and the end of a file. The header is at the start, unless a tool has sorted the keys. */
const edgesOf = (text) => text.slice(0, 4096) + text.slice(-4096);
/** This is also true for a baseline file that is damaged. */
const isBaselineFile = (text) => /"format"\s*:\s*"seg-eval-baseline"/.test(edgesOf(text));
// build/input/decode/id-index.js
/** yt-dlp's two long extensions are extensions too. */
const withoutExtension = (name) => name.replace(/\.gz$/i, "").replace(/(?<=[^/])\.(description|info\.json|[a-z][a-z\d]{0,7})$/i, "");
const idOfFile = ({ name }) => normalizeId(withoutExtension(name));
/** A path with any of its leading folders left off, with and without its extension, the longest first. */
function shorterForms(id) {
	const parts = id.split(/[\\/]/);
	return parts.flatMap((_, at) => {
		const path = parts.slice(at).join("/");
		return [path, withoutExtension(path)];
	});
}
const AMBIGUOUS = -1;
const LONGEST_PATH = 4096;
/** Finds which of some named things an id means. A path means the file that it names, with or without folder and extension. */
var IdIndex = class {
	ids;
	pathOf;
	exact;
	shortened;
	/** `pathOf` gives the file of a thing that is named after its file. */
	constructor(ids, pathOf) {
		this.ids = ids;
		this.pathOf = pathOf;
	}
	findExactly(id) {
		if (!this.exact) {
			this.exact = /* @__PURE__ */ new Map();
			for (let at = 0; at < this.ids.length; at++) this.exact.set(this.ids[at], at);
		}
		return this.exact.get(id);
	}
	find(id) {
		if (id.length > LONGEST_PATH) return this.findExactly(id);
		for (const form of [id, ...shorterForms(id)]) {
			const found = this.findExactly(form);
			if (found !== void 0) return found;
		}
		if (!this.shortened) {
			this.shortened = /* @__PURE__ */ new Map();
			for (const [at, own] of this.ids.entries()) {
				const ofPaths = [own, this.pathOf?.(at) ?? own].flatMap((path) => /[\\/.]/.test(path) ? shorterForms(path) : []);
				for (const form of /* @__PURE__ */ new Set([...ofPaths, ...own.match(/(?<= \[)[\w-]+(?=\]$)/) ?? []])) this.shortened.set(form, this.shortened.has(form) ? AMBIGUOUS : at);
			}
		}
		const found = this.shortened.get(id.replaceAll("\\", "/"));
		return found === AMBIGUOUS ? void 0 : found;
	}
};
// build/input/assemble/source-texts.js
/** The documents of the `text` setting. */
var SourceTexts = class {
	texts;
	index;
	only;
	constructor(texts) {
		this.texts = texts;
		this.index = new IdIndex(texts.map(({ id }) => id), (at) => texts[at].file);
		const meant = texts.filter(({ isReadme }) => !isReadme);
		this.only = meant.length === 1 ? meant[0] : void 0;
	}
	/** Without an id, the only text that there is. */
	find(id) {
		return id === void 0 ? this.only : this.texts[this.index.find(id) ?? -1];
	}
	lacking(id) {
		const has = quoteAll(this.index.ids, 3);
		return id === void 0 ? `names no source among \`text\`, which has ${has}. Give it a \`source\`.` : `needs the text ${/\s/.test(id) ? quoteKey(id) : quote(id)}, but \`text\` has only ${has}. Add it, or correct the name.`;
	}
};
// build/support/lines.js
/** Visits each line with its number, without holding them all. Line ends are already normalized. */
function eachLine(text, visit) {
	for (let start = 0, number = 1; start < text.length; number++) {
		let end = text.indexOf("\n", start);
		if (end < 0) end = text.length;
		visit(text.slice(start, end), number);
		start = end + 1;
	}
}
function lineAt(text, index) {
	let line = 1;
	for (let at = text.indexOf("\n"); at >= 0 && at < index; at = text.indexOf("\n", at + 1)) line++;
	return line;
}
// build/input/open/bytes.js
async function gunzip(bytes, file) {
	const { gunzipSync } = await import("node:zlib");
	try {
		return gunzipSync(bytes, {
			maxOutputLength: MOST_BYTES,
			chunkSize: 1 << 20
		});
	} catch (error) {
		if (error instanceof RangeError) throw new LimitError("bytes", file);
		throw new SegEvalError({
			file,
			message: `Is a damaged gzip file (${messageOf(error)}). Compress it again.`
		});
	}
}
async function decode(bytes, charset, file) {
	const library = charset === "utf-8" && !(bytes[0] >= 254) ? void 0 : await import("@exodus/bytes/encoding.js");
	const Decoder = library?.TextDecoder ?? TextDecoder;
	const encoding = library?.getBOMEncoding(bytes) ?? charset;
	try {
		return new Decoder(encoding, { fatal: true }).decode(bytes);
	} catch {
		const replaced = new Decoder(encoding).decode(bytes);
		const message = `Holds bytes that are not valid ${encoding}. Save it as UTF-8 text, or set \`charset\` (such as windows-1252, gb18030 or big5), which applies to both sides.`;
		throw new SegEvalError({
			file,
			line: lineAt(replaced, replaced.indexOf("�")),
			message
		});
	}
}
function refuseNonData(text, bytes, file) {
	if (text.startsWith("version https://git-lfs.github.com/spec/")) throw new SegEvalError({
		file,
		message: "Is a Git LFS pointer, not the file itself. Install git-lfs, or check out with `lfs: true`."
	});
	const conflict = text.includes("<<<<<<<") && /^>{7}( |$)/m.test(text) ? text.search(/^<{7}( |$)/m) : -1;
	if (conflict >= 0) throw new SegEvalError({
		file,
		line: lineAt(text, conflict),
		message: "Holds merge conflict markers. Resolve the conflict, or make the file again."
	});
	if (bytes.includes(0) && text.includes("\0")) throw new SegEvalError({
		file,
		line: lineAt(text, text.indexOf("\0")),
		message: "Holds NUL bytes. Save it as UTF-8 text, or set `charset: utf-16le` if that is what it is."
	});
}
async function readBytes({ path, size, read }) {
	if (size > MOST_BYTES) throw new LimitError("bytes", path);
	const bytes = read();
	return bytes[0] === 31 && bytes[1] === 139 ? gunzip(bytes, path) : bytes;
}
/** The offsets, in code points, of the carriage returns that stand before a line feed. */
function returnsIn(text) {
	const { offsetOf } = codePointsOf(text);
	return Array.from(text.matchAll(/\r(?=\r{0,9}\n)/g), ({ index }) => offsetOf(index));
}
/** A file's text, with `\n` for every line end. */
async function readSavedText(file, charset) {
	const { path } = file;
	if (/\.(xlsx?|ods|parquet|zip)$/i.test(path)) throw new SegEvalError({
		file: path,
		message: "Is not a text file. Export it as CSV or JSON Lines."
	});
	const bytes = await readBytes(file);
	const decoded = await decode(bytes, charset, path);
	const hasReturns = decoded.includes("\r");
	const content = hasReturns ? decoded.replace(/\r{1,10}\n|\r/g, "\n") : decoded;
	refuseNonData(content, bytes, path);
	if (!hasReturns) return { content };
	let lines;
	const endsInReturn = (line) => (lines ??= decoded.split("\n"))[line - 1]?.endsWith("\r") ?? false;
	return {
		content,
		findReturns: () => returnsIn(decoded),
		endsInReturn
	};
}
const readText = async (file, charset) => (await readSavedText(file, charset)).content;
// build/input/open/sheet.js
/** Puts keys in an order that does not depend on the order of the records: by their earliest place, then by name. */
function keysOfAll(records, keysOf = Object.keys) {
	const places = /* @__PURE__ */ new Map();
	let previous = [];
	for (let row = 0; row < records.length; row++) {
		const keys = isObject(records[row]) ? keysOf(records[row]) : previous;
		for (let at = 0; at < keys.length; at++) if (keys[at] !== previous[at]) places.set(keys[at], Math.min(at, places.get(keys[at]) ?? at));
		previous = keys;
	}
	return [...places].sort(([a, placeOfA], [b, placeOfB]) => placeOfA - placeOfB || compareIds(a, b)).map(([key]) => key);
}
const sheetOfRecords = (records, lines) => ({
	lines,
	records,
	keys: keysOfAll(records),
	column(key) {
		const values = new Array(records.length);
		for (let row = 0; row < values.length; row++) {
			const record = records[row];
			values[row] = isObject(record) ? record[key] : void 0;
		}
		return values;
	}
});
/** A row for each line that is not blank. */
function sheetOfLines(text, parse) {
	const [records, lines] = [[], []];
	eachLine(text, (padded, number) => {
		const line = padded.trim();
		if (line === "") return;
		records.push(parse(line));
		lines.push(number);
	});
	return sheetOfRecords(records, lines);
}
// build/input/open/table.js
/** pandas leaves an object in a cell as Python prints it. */
const unprinted = (cell) => typeof cell === "string" && /^\[?\{['"]/.test(cell) ? parseList(`[${cell}]`)?.[0] ?? cell : cell;
function mayNest(values) {
	for (let row = 0; row < values.length; row++) {
		const value = values[row];
		if (typeof value === "number" || row > 0 && value === values[row - 1]) continue;
		if (typeof value === "string" ? value[0] === "{" || value[1] === "{" : isObject(Array.isArray(value) ? value[0] : value)) return true;
	}
	return false;
}
/** An object with more keys than this maps ids to values, and its keys name no columns. */
const MOST_NESTED_KEYS = 100;
function pathsIn(values, depth) {
	const objects = values.map((value) => Array.isArray(value) ? value[0] : value).filter(isObject);
	const keys = keysOfAll(objects);
	if (keys.length > MOST_NESTED_KEYS) return [];
	const below = (key) => depth > 1 ? pathsIn(objects.map((object) => object[key]), depth - 1) : [];
	return keys.flatMap((key) => [key, ...below(key).map((path) => `${key}.${path}`)]);
}
/** The rows of files of one kind, one file after the other. */
var Table = class {
	length;
	keys;
	files;
	lines;
	faults = /* @__PURE__ */ new Map();
	ids;
	annotators;
	blocks;
	sheets;
	constructor(named) {
		let end = 0;
		this.files = named.map(({ path, id, sheet }) => {
			for (const [row, fault] of sheet.faults ?? []) this.faults.set(end + row, fault);
			return {
				path,
				id,
				start: end,
				end: end += sheet.lines.length
			};
		});
		this.length = end;
		this.sheets = named.map(({ sheet }) => sheet);
		this.keys = keysOfAll(this.sheets, ({ keys }) => keys);
		this.lines = this.joined(({ lines }) => lines);
		const [first] = this.sheets;
		this.ids = first.ids && this.joined(({ ids = [] }) => ids);
		this.annotators = first.annotators && this.joined(({ annotators = [] }) => annotators);
		this.blocks = first.blocks && this.joined(({ blocks = [] }) => blocks);
	}
	/** The file that messages about the whole table name. */
	get file() {
		return this.files[0].path;
	}
	placeOf(row) {
		return {
			file: this.files[this.fileIndexOf(row)].path,
			line: this.lines[row]
		};
	}
	/** A row's text under a key, if it has one. In a table, the row's first line end shows whether the text had CRLF. */
	textAt(path, row) {
		const content = this.column(path)[row];
		if (typeof content !== "string") return void 0;
		const { endsInReturn } = this.sheets[this.fileIndexOf(row)];
		return endsInReturn && content.includes("\n") && endsInReturn(this.lines[row] ?? 0) ? {
			content,
			findReturns: () => returnsIn(content.replaceAll("\n", "\r\n"))
		} : { content };
	}
	fileIndexOf(row) {
		return firstWhere(this.files.length, (at) => this.files[at].end > row);
	}
	/** What each row holds under a key or a dotted path. Without a path, these are the whole rows. */
	column = memoize((path) => {
		if (path === void 0) return this.sheets[0].records ? this.joined(({ records = [] }) => records) : this.rows();
		if (this.keys.includes(path)) return this.joined((sheet) => sheet.column(path));
		const [key, ...below] = path.split(".");
		return this.keys.includes(key) ? this.parsed(key).map((value) => valueAlong(value, below)) : new Array(this.length).fill(void 0);
	});
	/** A column in which the objects that were printed into cells are objects again. */
	parsed = memoize((key) => this.column(key).map(unprinted));
	/** A column's values that are not blank. A string, a number or a boolean is listed once. */
	values = memoize((path) => {
		const all = path !== void 0 && this.keys.includes(path) && this.sheets[0].valuesOf !== void 0 ? this.joined((sheet) => sheet.valuesOf?.(path) ?? []) : this.column(path);
		const scalars = /* @__PURE__ */ new Set();
		const others = [];
		for (let row = 0; row < all.length; row++) {
			const value = all[row];
			if (isBlank(value) || row > 0 && value === all[row - 1]) continue;
			if (isScalar(value)) scalars.add(value);
			else others.push(value);
		}
		return scalars.size > 0 ? [...scalars, ...others] : others;
	});
	nested;
	/** The dotted paths that any row has below the keys, two levels deep. */
	get nestedKeys() {
		this.nested ??= this.keys.filter((key) => mayNest(this.sheets[0].valuesOf ? this.values(key) : this.column(key))).flatMap((key) => pathsIn(this.parsed(key), 2).map((path) => `${key}.${path}`));
		return this.nested;
	}
	rows() {
		const columns = this.keys.map((key) => [key, this.column(key)]);
		return range(this.length).map((row) => Object.fromEntries(columns.map(([key, column]) => [key, column[row]])));
	}
	joined(listOf) {
		if (this.sheets.length === 1) return listOf(this.sheets[0]);
		return this.sheets.flatMap((sheet) => Array.from(listOf(sheet)));
	}
};
// build/input/open/json.js
/** Python writes NaN and Infinity, which JSON lacks. Outside strings, they become null. */
function withoutNaN(text) {
	const parts = [];
	const token = /"|NaN|-?Infinity/g;
	let copied = 0;
	for (let match = token.exec(text); match; match = token.exec(text)) if (match[0] === "\"") token.lastIndex = closingQuote(text, match.index) + 1;
	else {
		parts.push(text.slice(copied, match.index), "null");
		copied = token.lastIndex;
	}
	return parts.join("") + text.slice(copied);
}
/** Nothing, if the text is not JSON. Broken JSON is never repaired, since the user's own program would fail on it. */
function parseJson(text) {
	try {
		return JSON.parse(text);
	} catch {
		const mended = withoutNaN(text);
		return mended === text ? void 0 : parseJson(mended);
	}
}
/**
* A language model may put its JSON in a code fence among prose. This gives that JSON, after as many line ends as
* stand before it. A reply that was cut short has no closing fence. A reply with several such blocks gives nothing.
*/
function fencedJson(text) {
	const openings = [...text.matchAll(/```(?:json\w?)?(?=\s*[[{])/gi)].filter(({ index }) => !text.slice(text.lastIndexOf("\n", index) + 1, index).includes("\""));
	if (openings.length !== 1) return void 0;
	const start = openings[0].index + openings[0][0].length;
	const [body] = text.slice(start).split(/```[^\S\n]*$/m, 1);
	return "\n".repeat(lineAt(text, start) - 1) + body;
}
function sheetOfJsonLines(text) {
	const sheet = sheetOfLines(text, parseJson);
	const faults = /* @__PURE__ */ new Map();
	const { records = [] } = sheet;
	for (let row = records.indexOf(void 0); row >= 0; row = records.indexOf(void 0, row + 1)) faults.set(row, "is not valid JSON. Correct the line, or write the file again.");
	return {
		...sheet,
		faults
	};
}
// build/input/decode/model-answers.js
const REMEDY = "Ask the model again, or set `on-invalid: unsegmented`.";
const BROKEN = failed(`has a reply whose JSON is not valid. ${REMEDY}`);
const NO_ANSWER = failed(`has a reply that holds no list of segments. ${REMEDY}`);
const SEVERAL = failed("has several replies. Give each a record of its own, and tell them apart with `runs`.");
/** A path through an API's list of choices gives a list that holds one reply. */
function textOfReply(value) {
	if (!Array.isArray(value)) return typeof value === "string" ? value : void 0;
	const replies = value.filter((each) => !isBlank(each));
	return replies.length === 1 && typeof replies[0] === "string" ? replies[0] : void 0;
}
/** The JSON in a reply: a fenced block, or the whole reply if it starts as an object or a list of objects does. */
function jsonOfReply(value) {
	const reply = textOfReply(value);
	if (reply === void 0) return void 0;
	return /^\s*(\[\s*)?\{\s*"/.test(reply) ? reply : fencedJson(reply);
}
/** What a reply says. That is nothing if its JSON is broken, and the reply itself if it has no JSON in it. */
function parsedReply(reply) {
	const json = jsonOfReply(reply);
	return json === void 0 ? reply : parseJson(json);
}
/** The segmentation in a reply, which is a bare list or stands under a key. */
function answerIn(reply, { key, takesOtherKeys, areChoices }) {
	const choices = areChoices ? [reply].flat().filter((each) => !isBlank(each)) : [reply];
	if (choices.length > 1) return SEVERAL;
	const value = parsedReply(choices[0] ?? null);
	if (value === void 0) return BROKEN;
	if (!isObject(value)) return ok(value);
	if (key !== void 0 && Object.hasOwn(value, key)) return ok(value[key]);
	if (!takesOtherKeys || value.error) return NO_ANSWER;
	const lists = Object.values(value).filter(Array.isArray);
	return ok(lists.length === 1 ? lists[0] : value.chapters ?? value.segments ?? value);
}
// build/input/decode/plain-key.js
/** A folder of thousands of files asks about the same few keys in each. */
const REMEMBERED_KEYS = 1e3;
/** `docId`, `Doc ID` and `doc-id` are all `doc_id`, and so is `metadata.doc_id`. */
const plainKey = memoize((key) => key.slice(key.lastIndexOf(".") + 1).trim().replace(/([a-z])([A-Z])/g, "$1_$2").replace(/[\s-]+/g, "_").toLowerCase(), REMEMBERED_KEYS);
// build/input/decode/entries.js
const faultOf = (id, fault) => `${id === void 0 ? "This record" : `Document ${quote(id)}`} ${fault}`;
const duplicateOf = (id, first) => `Document ${quote(id ?? "")} is also at ${placeOf(first)}. Remove one. If they are different documents, set \`id-field\`. If they are from different annotators, add an \`annotator\` key. If they are different runs, set \`runs\`.`;
/** What an entry has under a key. With `areUnits`, that is the list of its rows' values. */
function valueUnder({ table, row, rows }, key, areUnits = false) {
	const column = table.column(key);
	return areUnits && rows ? pick(column, rows) : column[row];
}
const EMPTY_FILE = "is an empty file. Write it again, or for a prediction set `on-invalid: unsegmented`.";
const badId = (given) => `has ${describe(given)} as its id. Give every record a string, or a number of at most 15 digits.`;
/** The columns that say whose row each row is. */
function ownerColumns(table, { id, annotator, run }) {
	const under = (key) => key === void 0 ? void 0 : table.column(key);
	return {
		ids: table.ids ?? under(id.value),
		annotators: table.annotators ?? under(annotator),
		runs: under(run)
	};
}
/** For a table in which a row is a document. */
function documentEntries(table, structure) {
	const { ids, annotators, runs } = ownerColumns(table, structure);
	const { value: field } = structure.field;
	const values = table.column(structure.replies?.column ?? field);
	const lacking = (record) => {
		const found = isObject(record) ? `only ${quoteKeys(Object.keys(record)) || "no keys"}` : describe(record);
		return `has no ${quoteKey(field ?? "")}, but ${found}. Give every record the same keys.`;
	};
	const { lines, faults } = table;
	const entries = new Array(table.length);
	for (const { path: file, start, end } of table.files) {
		const needsIds = ids !== void 0 && (table.ids !== void 0 || end - start > 1);
		for (let row = start; row < end; row++) {
			const id = nameOf(ids?.[row]);
			let value = values[row];
			let fault = faults.size > 0 ? faults.get(row) : void 0;
			if (needsIds && id === void 0 && isObject(table.column(void 0)[row] ?? {})) fault ??= badId(ids[row]);
			if (value === void 0 && field !== void 0) fault ??= lacking(table.column(void 0)[row]);
			if (structure.replies) {
				const answer = answerIn(value, structure.replies);
				if (answer.ok) value = answer.value;
				else fault ??= answer.fault;
			}
			const annotator = nameOf(annotators?.[row]);
			const run = nameOf(runs?.[row]);
			entries[row] = {
				id,
				annotator,
				run,
				file,
				line: lines[row],
				value,
				fault,
				table,
				row,
				rows: void 0
			};
		}
	}
	return entries;
}
/** Sorts a document's rows by a key, and says what is wrong with that key's values. */
function sortRows(rows, column, key) {
	const orderOf = (row) => numberOf(column[row]);
	let rising = 0;
	for (let last = -1e400; rising < rows.length; rising++) {
		const order = orderOf(rows[rising]);
		if (!(order > last)) break;
		last = order;
	}
	if (rising === rows.length) return void 0;
	const unnumbered = rows.find((row) => Number.isNaN(orderOf(row)));
	if (unnumbered !== void 0) return `has a row with ${describe(column[unnumbered] ?? void 0)} as its ${quoteKey(key)}. Give every row a number.`;
	rows.sort((a, b) => orderOf(a) - orderOf(b));
	const twice = key.startsWith("start") ? void 0 : rows.find((row, at) => at > 0 && orderOf(row) === orderOf(rows[at - 1]));
	if (twice === void 0) return void 0;
	return `has ${quoteKey(key)} ${describe(column[twice])} in more than one row. Remove the copy, or say what tells the rows apart with \`id-field\` or \`runs\`.`;
}
/** Rows as objects. The headings of a spreadsheet become plain keys, and its printed `metadata` an object. */
function wholeRows(table, isSpreadsheet) {
	if (!isSpreadsheet) return table.column(void 0);
	const columns = table.keys.map((key) => [plainKey(key), plainKey(key) === "metadata" ? table.parsed(key) : table.column(key)]);
	return range(table.length).map((row) => Object.fromEntries(columns.map(([key, column]) => [key, column[row]])));
}
/** The first row before `end` at which any of the columns has another value than in the row `first`. */
function nextChange(columns, first, end) {
	let change = end;
	for (const column of columns) {
		let row = first + 1;
		while (row < change && column[row] === column[first]) row++;
		change = row;
	}
	return change;
}
/** For a table in which a row is a unit or a segment. The rows of one document need not stand together. */
function groupedEntries(table, plan, isRunAFile) {
	const { ids, annotators, runs } = ownerColumns(table, plan);
	const groups = ids ?? (plan.unnamedGroups === void 0 ? table.blocks : table.column(plan.unnamedGroups));
	const owners = [
		groups,
		annotators,
		runs
	].filter((column) => column !== void 0);
	const entries = /* @__PURE__ */ new Map();
	for (const { path: file, start, end } of table.files) {
		const scope = ids && !isRunAFile ? "" : file;
		for (let row = start; row < end;) {
			const [name, annotator, run] = [
				nameOf(groups?.[row]),
				nameOf(annotators?.[row]),
				nameOf(runs?.[row])
			];
			const key = `${scope}\0${annotator ?? ""}\0${run ?? ""}\0${name ?? ""}`;
			let entry = entries.get(key);
			if (!entry) {
				const fault = ids && name === void 0 ? table.faults.get(row) ?? badId(ids[row]) : void 0;
				entry = {
					id: ids && name,
					annotator,
					run,
					file,
					line: table.lines[row],
					value: [],
					fault,
					table,
					row,
					rows: []
				};
				entries.set(key, entry);
			}
			const next = nextChange(owners, row, end);
			const rows = new Array(next - row);
			for (let at = 0; at < rows.length; at++) rows[at] = row++;
			if (entry.rows.length === 0) entry.rows = rows;
			else for (const each of rows) entry.rows.push(each);
		}
	}
	const { field, order, rows, container } = plan;
	const values = field.value === void 0 && rows.value === "segment" ? wholeRows(table, container.value === "table") : table.column(field.value);
	for (const entry of entries.values()) {
		const broken = table.faults.size > 0 ? entry.rows.find((row) => table.faults.has(row)) : void 0;
		if (broken !== void 0) Object.assign(entry, {
			fault: table.faults.get(broken),
			...table.placeOf(broken)
		});
		if (order.value !== void 0) entry.fault ??= sortRows(entry.rows, table.column(order.value), order.value);
		entry.row = entry.rows[0];
		entry.value = pick(values, entry.rows);
	}
	return [...entries.values()];
}
const entriesOf = (table, plan, isRunAFile) => plan.rows.value === "document" ? documentEntries(table, plan) : groupedEntries(table, plan, isRunAFile);
// build/input/assemble/unknown-words.js
/** Marks each gold word that is not in the vocabulary. */
function markUnknownWords({ documents }, vocabulary) {
	const problems = new Problems();
	for (const document of documents) {
		const text = document.text;
		if (!text || countUnits(text) === 0) {
			problems.add(document, faultOf(document.id, "has no text, which `vocabulary` needs. Give gold as words, or set `text`."));
			continue;
		}
		const indexOf = unitFinder(text);
		for (const reference of document.references) reference.isUnknown = chunksOf(reference).map(([start, end]) => !vocabulary.has(withoutSpaces(text.content.slice(indexOf(start), indexOf(end)))));
	}
	problems.throwIfAny();
}
// build/input/decode/layouts/layout.js
/** For layouts in which a file is one document, or none if it has no units. */
const wholeFile = (decoded) => decoded ? [{
	decoded,
	line: 1
}] : [];
// build/input/decode/layouts/conllu.js
const TOKEN = /^(\d+(?:[-.]\d+)?) *\t([^\t]*)\t/;
function visitRows(text, file, visitor) {
	const problems = new Problems();
	eachLine(text, (padded, line) => {
		const row = padded.trim();
		if (row === "") return visitor.blank?.();
		if (row.startsWith("#")) return visitor.comment?.(row, line);
		const token = TOKEN.exec(row);
		if (!token) problems.add({
			file,
			line
		}, `Found ${describe(row)}. A CoNLL-U row is an id, a word and further columns, with tabs between them.`);
		else if (!token[1].includes(".")) visitor.token(token[1], token[2], row);
	});
	problems.throwIfAny();
}
const BEGINS_SEGMENT = /[\t|] *(?:Seg=B-seg|BeginSeg=Yes)(?:\|[^\t]*)?$/m;
const disrpt = {
	signature: new RegExp(`^\\d+\\t.*${BEGINS_SEGMENT.source}`, "m"),
	read(text, { file, unit = "line" }) {
		const documents = [];
		let sections = [[]];
		let place = { line: 1 };
		const finish = () => {
			const decoded = joinSections(sections, unit);
			if (decoded) documents.push({
				decoded,
				...place
			});
			sections = [[]];
		};
		visitRows(text, file, {
			token(id, form, row) {
				if (id.includes("-")) return;
				if (BEGINS_SEGMENT.test(row)) sections.push([]);
				sections[sections.length - 1].push(form);
			},
			comment(row, line) {
				const start = /^#\s*newdoc(?:[ _]id\s*=\s*(.+))?$/.exec(row);
				if (!start) return;
				finish();
				place = {
					id: start[1],
					line
				};
			}
		});
		finish();
		return documents;
	}
};
/** As the official UD scorer sees a file: one run of characters, in which a multi-word range is one token. */
const universalDependencies = (segments) => ({ read(text, { file }) {
	const pieces = [];
	const offsets = [];
	let length = 0;
	let rangeEnd = 0;
	visitRows(text, file, {
		token(id, form, row) {
			const dash = id.indexOf("-");
			if (dash >= 0) rangeEnd = Number(id.slice(dash + 1));
			else if (rangeEnd > 0 && Number(id) <= rangeEnd) return;
			pieces.push(form, row.includes("SpaceAfter=No") ? "" : " ");
			length += countUnits({
				content: form,
				unit: "character"
			});
			if (segments === "tokens") offsets.push(length);
		},
		blank() {
			rangeEnd = 0;
			offsets.push(length);
		}
	});
	const content = pieces.join("").trimEnd();
	return wholeFile(length > 0 ? {
		ends: endsAt(offsets, length),
		text: {
			content,
			unit: "character"
		}
	} : void 0);
} });
const udTokens = universalDependencies("tokens");
const udSentences = universalDependencies("sentences");
// build/input/decode/layouts/headings.js
let parsing;
/** Blanks out YAML or TOML front matter. Between two rules, only lines that start with a key are front matter. */
function withoutFrontMatter(text) {
	const [block, mark, body] = /^(---|\+\+\+)[^\S\n]*\n([^]*?)^(?:\1|\.\.\.)[^\S\n]*$/my.exec(text) ?? [];
	return block !== void 0 && (mark === "+++" || /^[\w"'][^\n]*:(\s|$)/.test(body.replace(/^(#.*)?\n/gm, ""))) ? block.replace(/[^\n]/g, "") + text.slice(block.length) : text;
}
/** Finds the lines on which headings start. The parser is slow to load, so only Markdown pays for it. */
async function headingFinder() {
	const { default: MarkdownIt } = await import("markdown-it");
	const parser = new MarkdownIt("commonmark").disable(["inline", "text_join"]);
	let starts = [];
	const takeHeadings = (tokens) => {
		for (const { type, level, map } of tokens.splice(0)) if (type === "heading_open" && level === 0 && map) starts.push(map[0]);
		return false;
	};
	parser.block.ruler.before("code", "take_headings", ({ tokens }) => takeHeadings(tokens));
	return (text) => {
		starts = [];
		takeHeadings(parser.parse(withoutFrontMatter(text), {}));
		return starts;
	};
}
/** A section starts at each heading. */
const markdown = { async read(content, { unit = "character", findReturns }) {
	const starts = (await (parsing ??= headingFinder()))(content);
	const lines = content.split("\n");
	let length = 0;
	const offsets = [0, ...starts].map((start, at) => length += countUnits(runningText(lines.slice(start, starts[at]).join("\n"), unit)));
	return wholeFile(length > 0 ? {
		ends: endsAt(offsets, length),
		text: documentText({
			content,
			findReturns
		}, unit)
	} : void 0);
} };
// build/input/decode/layouts/sections.js
/** The lines between separator lines. */
function sectionsOf(text, isSeparator, isUnit = () => true) {
	const sections = [[]];
	eachLine(text, (padded) => {
		const line = padded.trim();
		if (isSeparator(line)) sections.push([]);
		else if (line !== "" && isUnit(line)) sections[sections.length - 1].push(line);
	});
	return sections;
}
const layoutOf = (sections) => ({ read: (text, { unit = "line" }) => wholeFile(joinSections(sections(text), unit)) });
const choi = {
	...layoutOf((text) => sectionsOf(text, (line) => line === "==========")),
	signature: /^[^\S\n]*={10}[^\S\n]*$/m
};
const paragraphs = layoutOf((text) => sectionsOf(text, (line) => line === ""));
const isHeading = (line) => line.startsWith("========,");
const wiki = {
	...layoutOf((text) => sectionsOf(text, isHeading, (line) => line !== "***LIST***.")),
	signature: /^[^\S\n]*={8},\d+,/m
};
/** As the corpus's authors evaluate: without the preface, the deeper headings, or lines that hold no word. */
const wiki727k = layoutOf((text) => {
	const hasWord = (line) => /[\p{L}\p{N}_]/u.test(line.replace(/\*{3}(LIST|formula|codice)\*{3}/g, ""));
	return sectionsOf(text, (line) => /^={8},[12],/.test(line), (line) => !isHeading(line) && hasWord(line)).slice(/^\s*={8},1,preface/.test(text) ? 2 : 0);
});
/** A segment a line. */
const lines = { read: (text) => wholeFile({ pieces: text.split("\n").map((line) => line.trim()).filter(Boolean) }) };
// build/input/decode/layouts/timed-text.js
/** WebVTT and SubRip: a cue's times, and its title on the line below. */
const CUE = /^[^\S\n]*(\d[\d:.,]*)[^\S\n]*-->[^\S\n]*(\d[\d:.,]*).*\n?(.*)/gm;
const cuesIn = (text) => Array.from(text.matchAll(CUE), ([, start, end, title]) => ({
	start: timeOf(start),
	end: timeOf(end),
	title: title.trim()
}));
/** Audacity and `.lab`: a start, perhaps an end, and a label. Some locales write a decimal comma. */
const LABEL = /^(\d+(?:[.,]\d+)?(?:e[+-]?\d+)?)(?:\s+(\d+(?:[.,]\d+)?(?:e[+-]?\d+)?))?(?:\s+(.*))?$/i;
/** Audacity puts a label's frequencies on a line that starts with a backslash. */
const isComment = (line) => /^([#\\]|$)/.test(line);
function labelsIn(lines, file) {
	return lines.flatMap((line, at) => {
		if (isComment(line)) return [];
		const [, start, end, title] = LABEL.exec(line) ?? [];
		const label = {
			start: timeOf(start?.replace(",", ".")),
			end: timeOf(end?.replace(",", ".")),
			title
		};
		if (label.start >= 0) return [{
			...label,
			isInSeconds: true
		}];
		const message = `Found ${describe(line)}, and no chapter in the file. Write a time and a title on each line, as in "12:30 Budget" or "750.0 810.5 Budget".`;
		throw new SegEvalError({
			file,
			line: at + 1,
			message
		});
	});
}
function chaptersIn(text, file) {
	const cues = cuesIn(text).filter(({ start }) => start >= 0);
	if (cues.length > 0 || text.startsWith("WEBVTT")) return boundariesOf(cues, "records");
	const lines = text.split("\n").map((line) => line.trim());
	const described = lines.every((line) => isComment(line) || LABEL.test(line)) ? [] : chapterLines(lines);
	const chapters = described.length > 0 ? described : labelsIn(lines, file);
	const areBare = chapters.every(({ start, end = start, title }) => !title && !(end > start));
	return boundariesOf(chapters, areBare ? "times" : "lines");
}
const times = {
	read(text, { file }) {
		const chapters = chaptersIn(text, file);
		if (!chapters.ok) throw new SegEvalError({
			file,
			message: `The list of chapters ${chapters.fault}`
		});
		return wholeFile(chapters.value);
	},
	signature: { test: (head) => /^(WEBVTT|\d+[.,]\d+\t\d+[.,]\d+\t)/.test(head) || /\b0:00|\b00:00/.test(head) && chapterLines(head.split("\n"))[0]?.start === 0 }
};
// build/input/decode/layouts/words.js
/** One growing list, copied at its exact size for each document. */
const ends = [];
function splitAtSpaces(content) {
	let count = 0;
	let length = 0;
	let inWord = false;
	for (let index = 0; index < content.length; index++) {
		const code = content.charCodeAt(index);
		const space = isSpace(code);
		if (space && inWord) ends[count++] = length;
		if (isCharacter(code)) length++;
		inWord = !space;
	}
	if (inWord) ends[count++] = length;
	const text = {
		content,
		unit: "character",
		spacing: "none"
	};
	return {
		ends: ends.slice(0, count),
		text
	};
}
function documentALine(text, split) {
	const documents = [];
	eachLine(text, (content, line) => {
		const decoded = split(content);
		if (decoded.ends[0] > 0) documents.push({
			decoded,
			line
		});
	});
	return documents;
}
// build/input/decode/layouts/text-layouts.js
const layouts = {
	choi,
	wiki,
	"wiki-727k": wiki727k,
	paragraphs,
	lines,
	markdown,
	words: { read: (text, { separator }) => documentALine(text, (line) => splitAtSpaces(separator === void 0 ? line : line.replaceAll(separator, " "))) },
	separated: { read: (text, { separator = "	", unit = "character" }) => documentALine(text, (line) => joinChunks(line.split(separator), unit)) },
	disrpt,
	"ud-tokens": udTokens,
	"ud-sentences": udSentences,
	tokens: {
		read(text) {
			const documents = [];
			let pieces = [];
			const finish = (next) => {
				if (pieces.length > 0) documents.push({
					decoded: joinChunks(pieces, "character"),
					line: next - pieces.length
				});
				pieces = [];
			};
			const column = text.includes("	") ? "	" : " ";
			eachLine(`${text}\n\n`, (row, line) => {
				if (row.trim() === "" || row.trim() === "EOS") finish(line);
				else pieces.push((column === " " ? row.trimStart() : row).split(column, 1)[0]);
			});
			return documents;
		},
		signature: /^[^\t\n]+\t.*\nEOS$/m
	},
	times
};
const LAYOUTS = layouts;
const LAYOUT_NAMES = Object.keys(layouts);
const isLayout = (name) => typeof name === "string" && Object.hasOwn(layouts, name);
// build/input/decode/plan.js
const FORMAT_NAMES = [.../* @__PURE__ */ new Set([
	...RECORD_FORMAT_NAMES,
	...LAYOUT_NAMES,
	"passages"
])];
const choice = (value, reason) => ({
	value,
	reason
});
const AS_SET = "as set";
/** For a decision that does not arise. `seg-eval inspect` leaves it out. */
const NO_CHOICE = choice(void 0, "");
function planText({ format, field, rows }) {
	const from = field.value === void 0 || field.value === format.value ? "" : ` from ${quoteKey(field.value)}`;
	return format.value + from + (rows.value === "document" ? "" : `, one row per ${rows.value}`);
}
// build/input/read-options.js
const fieldSetting = ({ side }) => side ? `${side}-field` : "field";
/** Matches any of the separators, the longest first. */
function separatorPattern({ separators }) {
	const escaped = separators?.toSorted((a, b) => b.length - a.length).map((mark) => mark.replace(/[^\w\s]/g, "\\$&"));
	return escaped && new RegExp(escaped.join("|"), "g");
}
/** The settings leave open how a side is read. The error offers none itself: `tried-settings.ts` first tries each of `trials`. */
var Doubt = class extends SegEvalError {
	side;
	trials;
	remedy;
	constructor(problem, side, trials, 
	/** What to do if none of the trials works, where the format is known. */
	remedy) {
		super(problem);
		this.side = side;
		this.trials = trials;
		this.remedy = remedy;
	}
};
const formatTrials = (formats) => formats.map((format) => ({ format }));
const fieldTrials = (fields) => fields.map((field) => ({ field }));
// build/input/infer/keys.js
const named = (pattern) => (key) => pattern.test(plainKey(key));
/** In order of preference. */
const ID_KEYS = "id doc_id document_id docid dial_id dialogue_id name doc document file filename".split(" ");
const isIdKey = (key) => ID_KEYS.includes(plainKey(key));
const isAnnotatorKey = named(/^(annotator|coder|rater|system)$/);
const isSystemKey = named(/^(system|model)$/);
/** What pandas calls an index without a name when it reads a CSV file. */
const UNNAMED_INDEX = "Unnamed: 0";
const isIndexKey = (key) => key === "Unnamed: 0" || key.startsWith("__index_level_");
const isStartKey = named(/^(start|begin|timestamp)(_\w+)?$/);
const isOutputKey = named(/output|result|response|reply|answer|completion|generat/);
const isReplyKey = named(/(^|_)(response|reply|completion)$/);
const isLengthKey = named(/^length$/);
const isDurationKey = named(/^duration(_s|_sec|_seconds)?$/);
const isScoreKey = named(/(^|_)(probs?|proba|probabilit(y|ies)|scores?|logits?|confidence)(_|$)/);
const isOrderKey = named(/^(index|idx|i|position|pos|order|seq|turn|line|start|start_(index|offset|time)|(turn|utt|utterance|sent|sentence|token|word|line|unit|chunk|split|paragraph)_(id|idx|index|no|num|number))$/);
/** These say that there are boundaries, but not how they are written. */
const isBoundaryKey = named(/^boundaries$|(^|_)(boundary|cuts?|breaks?|splits?|breakpoints)(_|$)/);
/** Where the usual APIs put a reply's text, by itself or in the output of a batch. */
const API_PATHS = [
	"",
	"response.",
	"response.body.",
	"result.",
	"result.message."
].flatMap((envelope) => [
	"choices.message.content",
	"choices.text",
	"message.content",
	"content.text",
	"output.content.text",
	"candidates.content.parts.text"
].map((path) => envelope + path));
const TEXT_KEYS = /^((sentence|utterance|token|word|line|unit|text|paragraph)s?|content|raw(_text)?|(source|full)_text|body|turns|(meeting_)?transcripts?)$/;
/** These name a segmentation without saying how it is written. */
const LOOSE_KEYS = [
	"segments",
	"segmentation",
	"labels",
	"label",
	"boundaries",
	"chapters"
];
const SIDE_WORDS = {
	gold: /(^|_)(gold|golden|references?|ref|true|(ground_)?truth|targets?|human)(_|$)/,
	predicted: /(^|_)(predicted|predictions?|preds?|hypothesis|hyp)(_|$)/
};
const FORMAT_KEYS = new Map(RECORD_FORMAT_NAMES.flatMap((name) => [plainKey(name), ...RECORD_FORMATS[name].synonyms ?? []].map((key) => [key, name])));
const meaningOf = memoize((key) => {
	const plain = plainKey(key);
	const side = ["predicted", "gold"].find((each) => SIDE_WORDS[each].test(plain));
	const stem = side ? plain.replace(SIDE_WORDS[side], "_").replace(/^_|_$/g, "") : plain;
	const format = FORMAT_KEYS.get(stem);
	return {
		stem,
		side,
		format,
		namesSegmentation: format !== void 0 || LOOSE_KEYS.includes(stem) || side !== void 0 && /^y?$/.test(stem)
	};
}, REMEMBERED_KEYS);
const isTextKey = (key) => TEXT_KEYS.test(meaningOf(key).stem);
const isOtherKnownKey = named(/^(start|end)(_\w+)?$|^(page_content|question|passages|corpus_id|turn|prob)$/);
const isKnownKey = memoize((key) => meaningOf(key).namesSegmentation || [
	isIdKey,
	isAnnotatorKey,
	isTextKey,
	isLengthKey,
	isDurationKey,
	isOtherKnownKey
].some((test) => test(key)), REMEMBERED_KEYS);
const isNamedBySettings = (key, { field, idFields = [], runs, groupBy }) => [
	field,
	...idFields,
	runs,
	groupBy
].some((name) => name?.split(".")[0] === key);
/** In a table without a header, a field is the number of a column. */
const isColumnNumber = (field) => /^[1-9]\d*$/.test(field ?? "");
/** The key or path that a setting names, whatever its case in the file, and whether or not it starts at the wrapper. */
function keyNamed(setting, table) {
	const { wrapper } = table.shape;
	const path = setting.replaceAll("[]", "");
	const name = wrapper !== void 0 && path.startsWith(`${wrapper}.`) ? path.slice(wrapper.length + 1) : path;
	if (table.keys.includes(name)) return name;
	if (API_PATHS.includes(name) && table.keys.includes(name.split(".")[0])) return name;
	if (!name.includes(".")) return table.keys.find((key) => !key.includes(".") && plainKey(key) === plainKey(name));
	return table.column(name).some((value) => [value].flat().some((item) => item !== void 0)) ? name : void 0;
}
const listOfKeys = (keys) => quoteKeys(keys) || "no keys";
// build/input/infer/trials.js
const USUAL_MARKS = [
	"@@",
	"|",
	"+",
	"/",
	"~",
	"^",
	"·",
	"▁",
	"¦",
	"‖"
];
const TAG = /<[^<>\s]{1,20}>|\[[A-Z_]{2,20}\]/g;
/** The marks that a third or more of these texts hold, each of which may be a `separator`. Tags are also tried together. */
function separatorTrials(texts) {
	const strings = texts.filter((text) => typeof text === "string");
	const isCommon = (mark) => 3 * strings.filter((text) => text.includes(mark)).length >= Math.max(1, texts.length);
	const tags = [...new Set(strings.flatMap((text) => text.match(TAG) ?? []))].sort(compareIds);
	const together = tags.length > 1 && tags.length < 5 ? [tags] : [];
	const marks = [...USUAL_MARKS, ...tags.length < 20 ? tags : []].filter(isCommon);
	return [...together, ...marks.map((mark) => [mark])].map((separators) => ({ separators }));
}
/** Most of the texts hold a usual mark, which a reading must then not take for text. */
const isMarked = (texts) => holdsForMost(texts, (text) => typeof text === "string" && (/@@|\|/.test(text) || text.search(TAG) >= 0));
const linesOf$1 = (text) => text.split("\n").filter((line) => line.trim() !== "");
const areTabbed = (lines) => holdsForMost(lines, (line) => line.includes("	"));
/** A line of tags, or of numbers and symbols among its words. */
function isMarkup(line) {
	const words = line.trim().split(/\s+/);
	return words[0].startsWith("<") || 4 * words.filter((word) => /^[\d*+_=({-]/.test(word)).length > words.length;
}
const MOST_COLUMNS = 12;
/** The ways in which text of no evident kind may mark its segments. Any text would read as lines, so that needs prose. */
function textTrials(text) {
	const lines = linesOf$1(text);
	const isTabbed = areTabbed(lines);
	const rows = lines.map((line) => line.trim().split(isTabbed ? "	" : / +/, 13));
	const width = rows.map(({ length }) => length).sort((a, b) => a - b)[rows.length >> 1];
	const isGrid = width <= MOST_COLUMNS && holdsForMost(rows, ({ length }) => length === width);
	const columns = fieldTrials(range(isGrid && width > 1 ? width : 0).map((at) => String(at + 1)));
	if (holdsForMost(rows, ([first]) => /^\d+[.:]\d[\d.:]*$/.test(first))) return formatTrials(["times"]);
	if (holdsForMost(lines, isMarkup)) return [...formatTrials(["times"]), ...columns.slice(-1)];
	const prose = isGrid && isTabbed ? [] : [
		"lines",
		"words",
		"paragraphs",
		"markdown",
		"tags"
	];
	const areTokens = isGrid && rows.length > 1 && holdsForMost(rows, ([first]) => !first.includes(" "));
	const layouts = isMarked(lines) ? [] : [...prose, ...areTokens ? ["tokens"] : []];
	return [
		...formatTrials([...layouts, "times"]),
		...columns,
		...separatorTrials(lines)
	];
}
// build/input/infer/files/container.js
/** The one list of the extensions that say what a file holds. */
const BY_EXTENSION = /* @__PURE__ */ new Map([
	["json", "JSON"],
	["jsonl", "JSON Lines"],
	["ndjson", "JSON Lines"],
	["csv", "table"],
	["tsv", "table"],
	["parquet", "Parquet"],
	["vtt", "times"],
	["lab", "times"],
	["description", "times"],
	["md", "markdown"],
	["markdown", "markdown"],
	["mdx", "markdown"]
]);
const extensionOf = (path) => /\.(\w+)(\.gz)?$/.exec(path.toLowerCase())?.[1] ?? "";
/** Whether the extension says that the file holds records, and not text. */
const holdsRecords = ({ path }) => {
	const holder = BY_EXTENSION.get(extensionOf(path));
	return holder !== void 0 && !isLayout(holder);
};
/** The CSV parser is loaded on first use, and kept, since asking the loader for each of thousands of files is slow. */
let tableRows;
const loadTableRows = () => tableRows ??= import("./table-rows.js");
/** `isTimed` says that gold holds times. */
async function inferContainer(file, text, options, isTimed) {
	const { format, field, separators, side } = options;
	const extension = extensionOf(file);
	const byExtension = BY_EXTENSION.get(extension);
	const named = isTimed && byExtension === "markdown" ? void 0 : byExtension;
	if (named === "JSON" || named === "JSON Lines") return choice(named, "by its extension");
	const isTable = named === "table" && !/^[\d \n]+$/.test(text);
	if (isTable && extension === "csv") return choice("table", "by its extension");
	const head = text.slice(0, 1 << 20);
	const hasHeader = async () => (await loadTableRows()).hasHeader(text, options);
	const mayReadColumn = !isLayout(format) || [
		"words",
		"separated",
		"times"
	].includes(format);
	if (isTable && mayReadColumn && await hasHeader()) return choice("table", "by its extension");
	const mayBeJson = !isLayout(format) || format === "times";
	const startsAsJson = /^\s*(\{\s*["}]|\[\s*([[\]{"-]|\d[\d.]*\s*[,\]]))/.test(head);
	if (mayReadColumn && !startsAsJson && isColumnNumber(field)) return choice("table", "the field is a column number");
	if (mayBeJson && side === "predicted" && named !== "markdown" && fencedJson(text) !== void 0) return choice("JSON", "it holds a fenced block of JSON");
	if (isLayout(format) && !(mayBeJson && startsAsJson)) return choice(format, AS_SET);
	if (format === void 0) {
		if (separators && !startsAsJson) return !separators.some((mark) => mark.includes("	")) && areTabbed(linesOf$1(text)) ? choice("table", "its lines have tabs") : choice("separated", "`separator` is set");
		if (isTimed && !startsAsJson) return choice("times", "gold holds times");
		if (isLayout(named)) return choice(named, "by its extension");
		const marked = LAYOUT_NAMES.find((name) => name !== "times" && LAYOUTS[name].signature?.test(head));
		if (marked) return choice(marked, "by its marks");
	}
	if (startsAsJson && !isTable) return choice("JSON", "by its first characters");
	if (format === void 0 && LAYOUTS.times.signature?.test(head)) return choice("times", "its lines hold times");
	if (isTable) return choice("table", "by its extension");
	if (format === void 0 && /^1\t[^\t\n]*(\t[^\t\n]*){8}$/m.test(head)) throw new Doubt({
		file,
		message: "Is CoNLL-U without discourse segments."
	}, side, formatTrials(["ud-tokens", "ud-sentences"]));
	if (!/[^\d\s,;.-]/.test(text)) return choice("value lines", "it holds only numbers");
	if (await hasHeader()) return choice("table", "it has a header");
	if (isRecordFormat(format)) return choice("value lines", "it has no header");
	throw new Doubt({
		file,
		message: "Is text with no sign of how its segments are marked."
	}, side, textTrials(head));
}
// build/input/infer/profile.js
const looksLikeList = (value) => Array.isArray(value) || typeof value === "string" && /^([[(]|[\d\s,;|.:-]+$|[BMESIO\s,]+$)/.test(value);
/** A lone number, clock time or tag is no list, unless it has the leading zero of a string of flags. */
const LONE_ITEM = /^\s*(-?(0|[1-9]\d*)(\.\d*)?|-?\.\d+|[\d.]+:[\d.:]+|[A-Z])\s*$/;
function kindOfValue(value) {
	if (Array.isArray(value)) return "list";
	if (isObject(value)) return rowsOfLists(value) && Object.keys(value).some(isStartKey) ? "list" : "object";
	if (looksLikeList(value) && !(typeof value === "string" && LONE_ITEM.test(value))) return "list";
	if (flagOf(value) !== void 0) return "flag";
	return Number.isNaN(numberOf(value)) ? "string" : "number";
}
function profileOf(values) {
	const kinds = /* @__PURE__ */ new Set();
	let previous;
	for (let at = 0; at < values.length; at++) {
		const kind = kindOfValue(values[at]);
		if (kind !== previous) kinds.add(previous = kind);
	}
	const areSpelled = kinds.has("number") && values.every((value) => typeof value === "string" && /^[01]+$/.test(value));
	const holdsLists = kinds.has("list") || areSpelled;
	return {
		kinds,
		distinct: values.length,
		holdsLists,
		holdsLabels: kinds.size > 0 && !holdsLists && !kinds.has("object")
	};
}
/** Two characters count as a word in the scripts that put no spaces between words. */
const WORD = /[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u9fff]{1,2}|[^\s\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u9fff]+/g;
const PATH = /^(\S*[\\/]\S*|.*\S\.[a-z][a-z\d]{0,7})$/i;
/** A path is never running text, however long it is. The mark at the end of a sentence counts as a word. */
function isRunningText(value, fewestWords) {
	if (typeof value !== "string") return false;
	const wordCount = () => (value.match(WORD)?.length ?? 0) + Number(/[.!?]$/.test(value));
	const isPath = () => value.length < 4096 && !/[。！？，]/.test(value) && PATH.test(value);
	return (value.length > 100 || wordCount() >= fewestWords) && !isPath();
}
/** A table, with how its files became rows and with the profiles of its columns. */
var ProfiledTable = class extends Table {
	shape;
	constructor(sheets, shape) {
		super(sheets);
		this.shape = shape;
	}
	/** Without a path, this is the profile of the whole rows. */
	profile = memoize((path) => profileOf(this.values(path)));
	/** The keys, and then the dotted paths below them. */
	get paths() {
		return [...this.keys, ...this.nestedKeys];
	}
	/** Each file holds one row. */
	get isRowAFile() {
		return this.length === this.files.length;
	}
	/** Running text must stay out of reports and baseline files, so it is never taken for ids or slices. */
	holdsRunningText(path, fewestWords = 3) {
		return this.values(path).some((value) => isRunningText(value, fewestWords));
	}
	/** Whether two rows of one file have the same value. Across files, so do the numbers of chapters. */
	repeats(path) {
		const column = this.column(path);
		return this.files.some(({ start, end }) => {
			const seen = /* @__PURE__ */ new Set();
			for (let row = start; row < end; row++) if (seen.add(column[row]).size <= row - start) return true;
			return false;
		});
	}
};
// build/input/open/json-places.js
/** Says where text that JSON.parse refused goes wrong, which that function does not. */
async function syntaxError(text, file) {
	const { printParseErrorCode, visit } = await import("jsonc-parser");
	let [offset, reason] = [0, "it is nested too deep"];
	try {
		const onError = (code, at) => {
			[offset, reason] = [at, printParseErrorCode(code).replace(/\B[A-Z]/g, " $&").toLowerCase()];
			throw new Error(reason);
		};
		visit(text, { onError }, { disallowComments: true });
	} catch {}
	const line = lineAt(text, Math.min(offset, text.trimEnd().length));
	return new SegEvalError({
		file,
		line,
		message: `Is not valid JSON (${reason}). Correct it, or write it again.`
	});
}
const MOST_DEPTH = 100;
const NONE = [];
/** What parsing valid JSON loses, down to `depth`: each member's line, their order, and keys given twice. */
function membersIn(text, depth, file) {
	const open = [{
		key: "",
		line: 1,
		members: NONE
	}];
	let level = 0;
	let line = 1;
	let memberIsNext = false;
	for (let at = 0; at < text.length; at++) {
		const code = text.charCodeAt(at);
		if (code === 10) line++;
		if (code <= 32) continue;
		const closes = code === 93 || code === 125;
		const start = at;
		if (code === 34) at = closingQuote(text, at);
		if (memberIsNext && !closes) {
			const written = code === 34 ? text.slice(start + 1, at) : "";
			const parent = open[level - 1];
			open[level] = {
				key: written.includes("\\") ? JSON.parse(`"${written}"`) : written,
				line,
				members: NONE
			};
			if (parent.members === NONE) parent.members = [open[level]];
			else parent.members.push(open[level]);
		}
		const opens = code === 91 || code === 123;
		if (closes) level--;
		else if (opens && ++level > MOST_DEPTH) throw new SegEvalError({
			file,
			line,
			message: `Is nested deeper than the limit of ${MOST_DEPTH} levels. Give a flat list of segments for each document.`
		});
		memberIsNext = (opens || code === 44) && level <= depth;
	}
	return open[0].members;
}
// build/input/infer/files/json-shape.js
const MOST_KEYS_IN_RECORD = 200;
const idKeyOf = (value) => Object.keys(value).find((key) => isIdKey(key) && typeof value[key] !== "object");
/** Tells a record from an object of id to value, in which an id may happen to be `name` or `labels`. */
function isOneRecord(value, field) {
	const keys = Object.keys(value);
	if (field !== void 0 && (Object.hasOwn(value, field) || Object.hasOwn(value, field.split(/[.[]/)[0]))) return true;
	if (keys.length > MOST_KEYS_IN_RECORD) return false;
	const isListInString = (key) => typeof value[key] === "string" && looksLikeList(value[key]);
	const idKey = idKeyOf(value);
	if (idKey !== void 0 && (idKey === "id" || !keys.every(isListInString))) return true;
	if ("page_content" in value || "passages" in value || Array.isArray(value.chapters)) return true;
	const prose = keys.filter((key) => typeof value[key] === "string" && !isListInString(key));
	if (prose.some(isKnownKey) || prose.includes("query") || prose.length > 0 && keys.length - prose.length === 1 && prose[0] === keys[0]) return true;
	const firsts = Object.values(value).flatMap((list) => Array.isArray(list) && isObject(list[0]) ? [Object.keys(list[0])] : []);
	if (firsts.some((own) => !own.some((key) => firsts[0].includes(key)))) return true;
	const others = keys.filter((key) => !isKnownKey(key) && (typeof value[key] === "object" || isListInString(key)));
	return keys.some((key) => meaningOf(key).namesSegmentation && !isObject(value[key])) && 2 * others.length < keys.length;
}
const holdsList = (item) => isObject(item) && Object.values(item).some(Array.isArray);
const hasId = (item) => isObject(item) && Object.keys(item).some((key) => isIdKey(key) || key.endsWith("_id"));
/** The start of the field's path, if that leads to documents in which the rest of it is a list. */
function wrapperInField(top, field) {
	const steps = field.split(".");
	const keys = steps.map((step) => step.replace(/\[\]$/, ""));
	const depth = keys.findIndex((_, at) => Array.isArray(valueAlong(top, keys.slice(0, at + 1)))) + 1;
	const [path, rest] = [keys.slice(0, depth), keys.slice(depth)];
	const items = depth > 0 ? valueAlong(top, path).filter(isObject) : [];
	if (items.length === 0 || idKeyOf(top) === "id") return void 0;
	const leadsToLists = items.some((item) => rest.length > 0 ? looksLikeList(valueAlong(item, rest)) : holdsList(item));
	const isNamedSo = depth > 1 || steps[depth - 1].endsWith("[]") || /^(data|doc(ument)?s|test|dev|train)$/.test(path[0]);
	return leadsToLists && (items.some(hasId) || isNamedSo) ? path : void 0;
}
/** The paths to lists of objects, and to objects of several documents by id. */
function collections(value, depth) {
	if (Array.isArray(value)) return value.some(isObject) ? [[]] : [];
	if (!isObject(value) || depth === 0 || Object.keys(value).length > MOST_KEYS_IN_RECORD) return [];
	return Object.entries(value).flatMap(([key, inner]) => {
		const members = isObject(inner) ? Object.values(inner) : [];
		return members.length > 1 && members.every((member) => isObject(member) && holdsList(member)) ? [[key]] : isObject(inner) && isOneRecord(inner, void 0) ? [] : collections(inner, depth - 1).map((path) => [key, ...path]);
	});
}
/** The keys above the documents, as in `{"data": {"test": [...]}}`. */
function inferWrapper(top, file, options) {
	const { field } = options;
	const named = field === void 0 ? void 0 : wrapperInField(top, field);
	if (named || isOneRecord(top, field)) return named ?? [];
	const found = collections(top, 4);
	const isSoleHolder = (path) => Object.entries(top).every(([key, value]) => key === path[0] || !(holdsList(value) || Array.isArray(value)));
	const inAny = (path, test) => Object.values(valueAlong(top, path)).some(test);
	const isDocument = (item) => holdsList(item) && (hasId(item) || Object.keys(item).some((key) => isKnownKey(key) && !isDurationKey(key)));
	const isUsual = (path) => /^(data|rows|records|nodes|doc(ument)?s)$/.test(path.join("."));
	const isSplit = (path) => /^(train|dev|test|valid)/.test(path[path.length - 1]);
	const wrappers = found.filter((path) => isUsual(path) || inAny(path, isSplit(path) ? holdsList : isDocument));
	const isSure = (path) => inAny(path, hasId) || isUsual(path) && inAny(path, isDocument);
	if (wrappers.length === 1 && (isSoleHolder(wrappers[0]) || isSure(wrappers[0]))) return wrappers[0];
	if (wrappers.length < 2 || !wrappers.some(isSplit)) return [];
	const paths = wrappers.map((path) => `${path.join(".")}[]`);
	throw new Doubt({
		file,
		message: `Holds several lists of documents: ${quoteKeys(paths)}.`
	}, options.side, fieldTrials(paths));
}
/** Tells one document's list from a list of documents or of rows. */
function isOneDocument(list, file, options) {
	const { format } = options;
	const [first] = list;
	if (list.some(isObject)) return false;
	if (typeof first === "string") {
		const isWholeValue = (item) => typeof item === "string" && /^([\d\s,]{2,}|[BMESIO]{2,})$/.test(item);
		return format === "positions" || format === "chunks" || format === "times" || !list.some(isWholeValue);
	}
	if (!Array.isArray(first)) return true;
	const isDeeper = list.some((item) => Array.isArray(item) && typeof item[0] === "object");
	if (first.length === 3 && typeof first[2] === "string" && !Number.isNaN(spanOf(first)[1]) || first.length === 2 && looksTimed(first) && first.some((item) => typeof item === "string" && /\p{L}/u.test(item))) return true;
	if (isRecordFormat(format)) {
		const { nested, spelled } = RECORD_FORMATS[format];
		const isTextAndFlag = spelled === true && first.length === 2 && typeof first[0] === "string" && first[0].length > 1;
		return !isDeeper && (nested === true || isTextAndFlag);
	}
	const spans = list.map((item) => spanOf(item));
	if (spans.every(([start, end], index) => start <= end && (index === 0 || start >= spans[index - 1][1]))) throw new Doubt({
		file,
		message: "Could be one document's spans or several documents' masses."
	}, options.side, formatTrials([
		"spans",
		"inclusive-spans",
		"masses",
		"times"
	]));
	return !isDeeper && list.some((item) => Array.isArray(item) && item.length === 0);
}
// build/input/infer/files/tool-exports.js
function isSegeval(value) {
	const isCodings = (codings) => isObject(codings) && !Object.keys(codings).some((key) => meaningOf(key).format);
	return isObject(value.items) && ("segmentation_type" in value || Object.values(value.items).every(isCodings));
}
/** By document, and then by annotator. */
function segevalSheet(items, documents) {
	const [lines, records, ids, annotators] = [
		[],
		[],
		[],
		[]
	];
	const faults = /* @__PURE__ */ new Map();
	const add = (id, { key, line }, record, fault) => {
		if (fault) faults.set(ids.length, fault);
		lines.push(line);
		records.push(record);
		ids.push(id);
		annotators.push(key);
	};
	for (const document of documents) {
		const { key: id, members } = document;
		const codings = items[id];
		if (!isObject(codings) || members.length === 0) add(id, document, void 0, "has no annotator. Write it as `{\"annotator\": [2, 3, 6]}`.");
		else for (const coding of members) add(id, coding, codings[coding.key], Object.hasOwn(codings, coding.key) ? void 0 : "is listed twice. Remove one.");
	}
	return {
		lines,
		keys: [],
		column: () => [],
		records,
		faults,
		ids,
		annotators
	};
}
/** LlamaIndex keeps nodes by their own ids, and may keep the source documents among their chunks. */
function docstoreSheet(nodes, members, wantsSources) {
	const all = members.map(({ key, line }) => {
		const node = nodes[key];
		const data = isObject(node) ? node.__data__ : node;
		return {
			line,
			data,
			isSource: isObject(node) && node.__type__ === "4" || isObject(data) && data.class_name === "Document"
		};
	});
	const wanted = all.filter(({ isSource }) => isSource === wantsSources);
	const kept = wanted.length > 0 ? wanted : all;
	return sheetOfRecords(kept.map(({ data }) => data), kept.map(({ line }) => line));
}
const objectsIn = (list) => Array.isArray(list) ? list.filter(isObject) : [];
/** SQuAD nests articles, paragraphs and questions. A paragraph without questions becomes a row without answers. */
function squadRows({ data }) {
	return objectsIn(data).flatMap(({ title, paragraphs }) => objectsIn(paragraphs).filter(({ qas }) => Array.isArray(qas)).flatMap(({ qas, ...paragraph }) => (objectsIn(qas).length > 0 ? objectsIn(qas) : [{}]).map((each) => ({
		title,
		...paragraph,
		...each
	}))));
}
function rowsOfExport(whole, membersAt, container, options) {
	if (isSegeval(whole)) return {
		sheet: segevalSheet(whole.items, membersAt(["items"], 2)),
		shape: {
			container,
			impliedFormat: "masses"
		}
	};
	const nodes = whole["docstore/data"];
	if (isObject(nodes)) return {
		sheet: docstoreSheet(nodes, membersAt(["docstore/data"], 1), options.isSourceText === true),
		shape: { container }
	};
	const questions = squadRows(whole);
	return questions.length > 0 ? {
		sheet: sheetOfRecords(questions, { length: questions.length }),
		shape: { container }
	} : void 0;
}
const ERROR_KEYS = [
	"error",
	"errors",
	"detail",
	"message"
];
const KEYS_BESIDE_ERROR = [
	"type",
	"object",
	"code",
	"status",
	"status_code",
	"statusCode",
	"param",
	"request_id"
];
/** What an API sends instead of an answer, such as `{"error": {"message": "Rate limit"}}`. */
function isApiError(whole) {
	const body = Array.isArray(whole) && whole.length === 1 ? whole[0] : whole;
	if (!isObject(body)) return false;
	const explains = (value) => [value].flat().some((item) => isObject(item) ? item.message ?? item.code ?? item.type : isWords$1(item));
	const keys = Object.keys(body).filter((key) => !KEYS_BESIDE_ERROR.includes(key));
	return keys.length > 0 && keys.every((key) => ERROR_KEYS.includes(key) && explains(body[key]));
}
const isWords$1 = (value) => typeof value === "string" && !looksLikeList(value) && !/\d:\d\d|[[{]/.test(value);
/** A playlist may hold its videos, or a channel its playlists. An entry that could not be fetched is null. */
function videosIn(record) {
	return isObject(record) && (record._type === "playlist" || record._type === "multi_video") ? objectsIn(record.entries).flatMap(videosIn) : [record];
}
/** The videos among yt-dlp's records. One that has no chapters is no part of gold. */
function rowsOfVideos(rows, { side, field = "chapters", isSourceText }) {
	const { records = [], keys, lines, faults } = rows.sheet;
	if (!(keys.includes("_type") || keys.includes("extractor_key")) || faults?.size) return rows;
	const videos = records.flatMap((record, row) => videosIn(record).map((video) => ({
		video,
		line: lines[row]
	})));
	const addsFormat = keys.some((key) => key !== "tags" && meaningOf(key).format);
	const readsChapters = side !== "predicted" && !isSourceText && field === "chapters" && !addsFormat;
	const lacksChapters = (video) => readsChapters && isObject(video) && (video._type ?? "video") === "video" && objectsIn(video.chapters).length === 0;
	const kept = videos.filter(({ video }) => !lacksChapters(video));
	const sheet = sheetOfRecords(kept.map(({ video }) => video), kept.map(({ line }) => line));
	return {
		...rows,
		sheet,
		withoutChapters: videos.length - kept.length
	};
}
// build/input/infer/files/json-rows.js
const membersOf = (value, depth) => depth > 0 && typeof value === "object" && value !== null ? Object.entries(value).map(([key, inner]) => ({
	key,
	line: void 0,
	members: membersOf(inner, depth - 1)
})) : [];
/** Finds the rows in one JSON value. `text` is what the value was parsed from, and gives the rows' lines. */
function jsonRows(whole, file, container, options, text) {
	const membersAt = (path, depth) => path.reduce((members, step) => {
		const [first, second] = members.filter(({ key }) => key === step);
		if (!second) return first.members;
		throw new SegEvalError({
			file,
			line: second.line,
			message: `Has ${quoteKey(step)} twice. Join the two.`
		});
	}, text === void 0 ? membersOf(whole, path.length + depth) : membersIn(text, path.length + depth, file));
	if (options.side === "predicted" && isApiError(whole)) throw new SegEvalError({
		file,
		message: "Holds an API's error and no answer. Ask the model again, or set `on-invalid: unsegmented`."
	});
	const exported = isObject(whole) ? rowsOfExport(whole, membersAt, container, options) : void 0;
	if (exported) return exported;
	const path = isObject(whole) ? inferWrapper(whole, file, options) : [];
	const value = valueAlong(whole, path);
	const isList = path.length === 0 && Array.isArray(value);
	if (isList && value.length === 0) return {
		sheet: sheetOfRecords([value], [1]),
		shape: {
			container,
			holdsNoRows: true
		}
	};
	if (isList ? isOneDocument(value, file, options) : path.length === 0 && (!isObject(value) || isOneRecord(value, options.field))) return rowsOfVideos({
		sheet: sheetOfRecords([value], [1]),
		shape: { container }
	}, options);
	const members = membersAt(path, 1);
	const lines = members.map(({ line }) => line);
	const shape = {
		container,
		wrapper: path.join(".") || void 0,
		...isList && isObject(value[0]) && { isList }
	};
	if (!isObject(value)) return rowsOfVideos({
		sheet: sheetOfRecords(value, lines),
		shape
	}, options);
	const ids = members.map(({ key }) => key);
	return {
		sheet: {
			...sheetOfRecords(ids.map((id) => value[id]), lines),
			ids
		},
		shape
	};
}
/** Reads JSON or JSON Lines by what the text is, since either is often saved under the other's extension. */
async function jsonTextRows(saved, file, container, options) {
	const text = /^\s*(\{|\[\s*[[\]{"\d-])/.test(saved) ? saved : fencedJson(saved) ?? saved;
	const byLines = () => rowsOfVideos({
		sheet: sheetOfJsonLines(text),
		shape: { container }
	}, options);
	const body = text.trim();
	const firstEnd = body.indexOf("\n");
	if (firstEnd >= 0 && parseJson(body.slice(0, firstEnd)) !== void 0) return byLines();
	const value = parseJson(body);
	if (value !== void 0) return jsonRows(value, file, container, options, text);
	const areRecords = () => holdsForMost(body.split("\n").slice(1), (line) => isObject(parseJson(line)));
	if (firstEnd >= 0 && (container.value === "JSON Lines" || areRecords() && !/[[,]\s*$/.test(body.slice(0, firstEnd)))) return byLines();
	throw await syntaxError(withoutNaN(text), file);
}
// build/input/infer/files/shaped-sheet.js
/**
* Numbers the runs of rows between blank lines, for rows of one line each. Blank lines part documents where they look
* meant: not after every row, and not a single one, unless another ends the file.
*/
function blocksOf$1(lines, text) {
	let block = 0;
	const blocks = Array.from(lines, (line = 0, row) => row > 0 && line > (lines[row - 1] ?? 0) + 1 ? ++block : block);
	return block + 1 < lines.length && (block > 1 || text.endsWith("\n\n")) ? blocks : blocks.fill(0);
}
// build/input/infer/files/open-files.js
/** A file that is empty or does not parse has one row, with this fault. */
const faultyFile = (fault, line) => ({
	sheet: {
		...sheetOfRecords([void 0], [line]),
		faults: /* @__PURE__ */ new Map([[0, fault]])
	},
	shape: {
		container: choice("JSON", "it holds no rows"),
		holdsNoRows: true
	}
});
async function layoutRows(format, saved, file, options) {
	const context = {
		file,
		unit: options.unit,
		separator: separatorPattern(options),
		findReturns: saved.findReturns
	};
	const documents = await LAYOUTS[format.value].read(saved.content, context);
	const records = documents.map(({ decoded }) => decoded);
	const ids = documents.every(({ id }) => id !== void 0) ? { ids: documents.map(({ id }) => id) } : {};
	return {
		sheet: {
			lines: documents.map(({ line }) => line),
			keys: [],
			column: () => [],
			records,
			...ids
		},
		shape: {
			container: choice("text", format.reason),
			impliedFormat: format.value
		}
	};
}
/** What ends a value in each kind of file. */
function marksOf(holder, { separators = [] }) {
	if (holder === "words" || holder === "value lines") return [
		"\n",
		" ",
		"	",
		"　",
		holder === "words" ? [] : ","
	].flat();
	if (isLayout(holder)) return ["\n", ...separators];
	return [
		"\n",
		",",
		"[",
		"{",
		...holder === "table" ? [
			"	",
			";",
			"|"
		] : []
	];
}
async function textRows({ value, reason }, saved, file, options) {
	const text = saved.content;
	if (isLayout(value)) return layoutRows(choice(value, reason), saved, file, options);
	const container = choice(value, reason);
	if (value === "table") {
		const { sheet, shape } = (await loadTableRows()).tableRows(text, file, container, options);
		return {
			sheet: {
				...sheet,
				endsInReturn: saved.endsInReturn
			},
			shape
		};
	}
	if (value !== "value lines") return jsonTextRows(text, file, container, options);
	const sheet = sheetOfLines(text, (line) => line);
	return {
		sheet: {
			...sheet,
			blocks: blocksOf$1(sheet.lines, text)
		},
		shape: { container }
	};
}
async function openFile(source, options, isTimed, allowances) {
	const file = source.path;
	if (/\.parquet$/i.test(file)) {
		const { sheetOfParquet } = await import("./parquet.js");
		const isNeeded = (key) => isKnownKey(key) || isOrderKey(key) || isNamedBySettings(key, options);
		return {
			sheet: await sheetOfParquet(await readBytes(source), source, allowances, isNeeded),
			shape: { container: choice("Parquet", "by its extension") }
		};
	}
	const saved = await readSavedText(source, options.charset);
	if (options.side !== "predicted" && file.endsWith(".description") && chapterLines(saved.content.split("\n")).length === 0) return {
		...faultyFile(EMPTY_FILE),
		withoutChapters: 1
	};
	if (!/\S/.test(saved.content)) return faultyFile(EMPTY_FILE);
	const holder = await inferContainer(file, saved.content, options, isTimed);
	allowances.bytes.spend(Math.max(0, saved.content.length - source.size), file);
	if (allowances.bytes.used > MOST_VALUES / 2) allowances.values.spend(valuesIn(saved.content, marksOf(holder.value, options)), file);
	try {
		return await textRows(holder, saved, file, options);
	} catch (error) {
		if (error instanceof Doubt) throw error;
		const [{ message, line }] = problemsOf(error);
		if (options.side === "predicted" && options.excusesInvalid) return faultyFile(`is in a file that cannot be read: ${message}`, line);
		throw error;
	}
}
/** Files of one kind are read by one plan. Any JSON record may lack a key, so JSON files need not have the same keys. */
function kindOf({ sheet: { keys, ids }, shape }) {
	const { container, impliedFormat, wrapper, isList, holdsNoRows } = shape;
	return [
		container.value.startsWith("JSON") ? `JSON ${keys.length > 0}` : `${container.value} ${keys.join()}`,
		impliedFormat,
		ids !== void 0,
		wrapper,
		isList,
		holdsNoRows
	].join("\0");
}
function tablesOf(files) {
	return Array.from(groupBy(files, kindOf).values(), (alike) => new ProfiledTable(alike, alike[0].shape)).sort((a, b) => Number(a.shape.holdsNoRows ?? false) - Number(b.shape.holdsNoRows ?? false));
}
/** Spark and Dask leave these beside a folder's Parquet files. */
const BOOKKEEPING = /(^|\/)_(SUCCESS|(common_)?metadata)$/;
/** Opens one side's files. `isTimed` says that gold holds times, so these files must too. */
async function openFiles(sources, options, isTimed = false) {
	const files = [];
	const problems = new Problems();
	const allowances = {
		bytes: new Allowance("bytes"),
		values: new Allowance("values")
	};
	let leftOut = 0;
	for (const { size, path } of sources) allowances.bytes.spend(size, path);
	for (const source of sources.filter(({ name }) => !BOOKKEEPING.test(name))) try {
		const opened = await openFile(source, options, isTimed, allowances);
		const rows = opened.sheet.lines.length > 0 ? opened : faultyFile(EMPTY_FILE);
		leftOut += opened.withoutChapters ?? 0;
		if (!(opened.withoutChapters !== void 0 && rows.shape.holdsNoRows)) files.push({
			...rows,
			path: source.path,
			id: idOfFile(source)
		});
	} catch (error) {
		if (error instanceof LimitError || error instanceof Doubt) throw error;
		for (const problem of problemsOf(error)) problems.add(problem, problem.message);
	}
	problems.throwIfAny();
	const notices = leftOut > 0 ? [`${counted(leftOut, "video")} without chapters, left out of gold.`] : [];
	if (files.every(({ sheet }) => sheet.faults?.get(0) === "is an empty file. Write it again, or for a prediction set `on-invalid: unsegmented`.")) throw new SegEvalError({
		file: sources[0].path,
		message: ["Holds no documents. Check the step that writes it.", ...notices].join(" ")
	});
	return {
		tables: tablesOf(files),
		paths: files.map(({ path }) => path),
		notices
	};
}
// build/input/infer/rows/ids.js
const NO_IDS = /^(input|prompt|question|query|page_content|chunk|speaker(_id)?|role|seed|lang|language|domain|split|type|(n|num)_\w+|\w+_count|end(_\w+)?)$/;
/** The keys that hold one plain value a row, and are not known to hold something else. */
function candidates$1(table, taken) {
	const isOther = (key) => [
		isAnnotatorKey,
		isTextKey,
		isLengthKey,
		isDurationKey,
		isScoreKey
	].some((test) => test(key)) || NO_IDS.test(plainKey(key)) || meaningOf(key).namesSegmentation;
	const isPlain = (values) => values.length > 0 && values.every(isScalar);
	return table.paths.filter((key) => !taken.includes(key) && !isOther(key) && isPlain(table.values(key)));
}
/** Whether the values may be published as ids. An `id`, a `name` and a `title` are names, whatever they look like. */
function holdsNames(table, key) {
	if (plainKey(key) === "title") return table.values(key).every((title) => String(title).length <= 100);
	return isIdKey(key) && !/^doc(ument)?$/.test(plainKey(key)) || !table.holdsRunningText(key);
}
/** pandas and R number the rows of any table. By itself, only an index of names says that a row is a certain document. */
const isRowNumber = (table, key) => isIndexKey(key) && !table.profile(key).kinds.has("string");
/** `id-field` is a list, of which a side uses the first key that it has. */
function idAsSet(table, { idFields }) {
	if (!idFields || table.keys.length === 0 || table.ids) return void 0;
	const key = idFields.map((name) => keyNamed(name, table)).find((each) => each !== void 0 && !table.column(each).every(isBlank));
	if (key !== void 0) return choice(key, AS_SET);
	if (table.isRowAFile || table.shape.isList && table.files.length > 1) return void 0;
	const message = `Has no ${quoteAll(idFields)} for \`id-field\`. It has ${listOfKeys(table.keys)}. List a key for each side, as in \`id-field: video, id\`.`;
	throw new SegEvalError({
		file: table.file,
		message
	});
}
/** A key that is called `id` or the like. */
const namedIdKey = (table, taken = []) => ID_KEYS.flatMap((name) => table.keys.filter((key) => plainKey(key) === name)).find((key) => !taken.includes(key) && table.column(key).some((value) => nameOf(value) !== void 0) && holdsNames(table, key));
/** The other side's ids are known already, so they may be any text. Values that it merely shares must be names. */
function isShared(table, key, other) {
	const names = table.values(key).map(nameOf);
	const shared = other.namesUnder(key);
	const isId = (name) => name !== void 0 && other.hasId(name);
	return holdsForMost(names, isId) || holdsForMost(names, (name) => shared.has(name)) && holdsNames(table, key);
}
const isLikelyId = (key) => /(_|^g?u+)id$|^(id|key|title|source|url|path|slug)$/.test(plainKey(key)) || isIndexKey(key);
const isFirstColumn = (table, key) => key === table.keys.find((each) => !isRowNumber(table, each));
/** For rows that are each a document. */
function inferDocumentId(table, taken, other) {
	if (table.ids) return choice(void 0, "the file names each document");
	const named = namedIdKey(table, taken);
	if (named !== void 0) return choice(named, "by its name");
	const isPrintedList = (value) => typeof value === "string" && looksLikeList(value) && /\D/.test(value);
	const all = candidates$1(table, taken).filter((key) => !isRowNumber(table, key) && !table.values(key).every(isPrintedList) && (!table.isRowAFile || isIndexKey(key)));
	const isLikely = (key) => isLikelyId(key) || table.shape.container.value === "table" && isFirstColumn(table, key);
	const isMostlyDistinct = (key) => table.isRowAFile || table.profile(key).distinct > Math.max(1, table.length / 2);
	const isDistinct = (key) => table.values(key).length === table.length && table.values(key).every((value) => typeof value === "string" || Number.isInteger(value));
	const likely = all.filter((key) => isLikely(key) && isMostlyDistinct(key));
	const shared = other && [...likely, ...all.filter(isDistinct)].find((key) => isShared(table, key, other));
	if (shared !== void 0) return choice(shared, "its values are distinct, and both sides have them");
	const own = likely.find((key) => holdsNames(table, key));
	if (own !== void 0) return choice(own, "its values are distinct");
	return choice(void 0, table.isRowAFile ? "each file is one document, and its name is the id" : "no key holds ids, so documents go by order");
}
/** Whether these are 0, 1, 2 and so on, or 1, 2, 3 and so on, as any new table's rows are numbered. */
const countsRows = (labels) => [0, 1].some((first) => labels.every((label, row) => nameOf(label) === String(first + row)));
/**
* For predictions whose own key, `own`, names no document of gold. An API's reply has an `id` of its own,
* and pandas writes ids that are numbers as an index without a name.
*/
function keyWithGoldIds(table, taken, own, gold) {
	const isGoldId = (value) => gold.hasId(nameOf(value) ?? "");
	if (table.ids || own.value !== void 0 && table.column(own.value).some(isGoldId)) return void 0;
	if (table.isRowAFile) return own.value !== void 0 && table.files.every(({ id }) => isGoldId(id)) ? choice(void 0, "the files' names are gold's ids") : void 0;
	const key = candidates$1(table, taken).find((each) => isLikelyId(each) && table.column(each).every(isGoldId) && !table.repeats(each) && !(isIndexKey(each) && countsRows(table.column(each))));
	return key === void 0 ? void 0 : choice(key, "its values are gold's ids");
}
/** The names of keys that group rows, the surest first. An `id` may as well be the row's own, so it must repeat. */
const DOCUMENT_KEYS = [
	{
		name: /^(ref_)?(doc|document|dial|dialog|dialogue|conv|conversation|meeting|video|episode|article|transcript|corpus|text|file)_?(id|name|path|no)?$/,
		mustRepeat: false
	},
	{
		name: /^id$/,
		mustRepeat: true
	},
	{
		name: /^(source|path|url)$/,
		mustRepeat: false
	},
	{
		name: /_id$/,
		mustRepeat: true
	}
];
/** Whether equal values stand together, in runs of more than one. */
function standsInRuns(values) {
	const starts = values.filter((value, row) => row === 0 || value !== values[row - 1]);
	return starts.length < values.length && new Set(starts).size === starts.length;
}
/** For rows that are each a unit or a segment. */
function inferGroupKey(table, taken) {
	const all = candidates$1(table, taken).filter((key) => !isRowNumber(table, key));
	const groups = (key, mustRepeat) => !isOrderKey(key) && (!mustRepeat && holdsNames(table, key) || table.repeats(key));
	for (const { name, mustRepeat } of DOCUMENT_KEYS) {
		const key = all.find((each) => name.test(plainKey(each)) && groups(each, mustRepeat));
		if (key !== void 0) return choice(key, "by its name");
	}
	const first = all.find((key) => isFirstColumn(table, key) && !/^(title|name)$/.test(plainKey(key)));
	const numbersRepeat = () => table.keys.some((key) => key !== first && isOrderKey(key) && !key.startsWith("start") && table.repeats(key));
	return first !== void 0 && (standsInRuns(table.column(first)) || table.repeats(first) && numbersRepeat() && !isOrderKey(first)) ? choice(first, "it is the first column, and its values repeat") : choice(void 0, "no key groups the rows, so a file is a document");
}
/** `own` is the key that the table itself suggests. A key whose values are gold's ids is better, whatever its name. */
function inferGroupId(table, taken, own, gold) {
	const { value: key } = own;
	if (key !== void 0 && table.values(key).some((value) => gold?.hasId(nameOf(value) ?? ""))) return { id: own };
	const ofGold = gold && candidates$1(table, taken).find((each) => !isOrderKey(each) && !isRowNumber(table, each) && isShared(table, each, gold));
	if (ofGold !== void 0) return { id: choice(ofGold, "its values are gold's ids") };
	if (key === void 0 || holdsNames(table, key)) return { id: own };
	return {
		id: choice(void 0, `${quoteKey(key)} groups the rows but holds running text, so documents go by order`),
		unnamedGroups: key
	};
}
// build/input/infer/files/text-files.js
function textsOfTable(table, options) {
	const holdsText = (key) => (isTextKey(key) || key === "page_content") && holdsForMost(table.values(key), (value) => typeof value === "string");
	const key = table.keys.find(holdsText) ?? table.nestedKeys.find((each) => each === "text_resource.text");
	if (key === void 0) {
		const message = `Has no \`text\` key, only ${listOfKeys(table.keys)}. The \`text\` setting must name plain text files, or records with a \`text\` key.`;
		throw new SegEvalError({
			file: table.file,
			message
		});
	}
	const pathKey = table.nestedKeys.find((each) => /^metadata\.(source|file_path|file_name)$/.test(each) && !table.repeats(each));
	const idKey = idAsSet(table, options)?.value ?? namedIdKey(table) ?? pathKey ?? inferDocumentId(table, [key]).value;
	const ids = table.ids ?? (idKey === void 0 ? [] : table.column(idKey));
	return table.files.flatMap(({ id: fileId, start, end }) => range(end - start).flatMap((at) => {
		const saved = table.textAt(key, start + at);
		const id = nameOf(ids[start + at]) ?? (end - start === 1 ? fileId : String(at + 1));
		return saved ? {
			id,
			...saved
		} : [];
	}));
}
function withoutRepeats$1(texts, anyFile) {
	return Array.from(groupBy(texts, ({ id }) => id), ([id, [first, ...rest]]) => {
		const other = rest.find(({ content }) => content !== first.content);
		if (!other) return first;
		const message = `Has the same name, ${quote(id)}, as a different document among the \`text\` files. Remove one, or leave it out with a glob such as \`docs/*.md\`.`;
		throw new SegEvalError({
			file: other.file ?? anyFile,
			message
		});
	});
}
/** A file is a document, unless it holds records with a `text` each. */
async function readSourceTexts(files, { charset, idFields, timeStep }) {
	const options = {
		charset,
		idFields,
		timeStep,
		isSourceText: true
	};
	const lists = [];
	const allowance = new Allowance("bytes");
	for (const { size, path } of files) allowance.spend(size, path);
	const records = [];
	for (const file of files) {
		const saved = holdsRecords(file) && !/\.tsv(\.gz)?$/i.test(file.path) ? void 0 : await readSavedText(file, charset);
		if (!saved || holdsRecords(file) && (await loadTableRows()).hasHeader(saved.content, options)) records.push(file);
		else lists.push([{
			id: idOfFile(file),
			file: file.path,
			isReadme: file.isReadme,
			...saved
		}]);
	}
	const { tables } = records.length > 0 ? await openFiles(records, options) : { tables: [] };
	for (const table of tables) if (!table.shape.holdsNoRows) lists.push(textsOfTable(table, options));
	return new SourceTexts(withoutRepeats$1(lists.flat(), files[0].path));
}
// build/input/infer/rows/other-side.js
/** Without the predictions, gold's own keys may not say which of them holds the ids. */
const mayNeedOtherSide = ({ tables }, { idFields }) => !idFields && tables.some((table) => table.keys.length > 1 && !table.isRowAFile && namedIdKey(table) === void 0);
/** The names of the predictions' files, and the values of their keys that may name a document. */
function namesInPredictions(files, tables, isName) {
	const values = tables.flatMap((table) => [...table.ids ?? [], ...table.paths.filter(isName).flatMap((key) => table.values(key))]);
	return /* @__PURE__ */ new Set([...files.map(idOfFile), ...values.flatMap((value) => nameOf(value) ?? [])]);
}
function predictionsAsOtherSide(files, tables) {
	let ids;
	const isId = (key) => tables.some((table) => namedIdKey(table) === key);
	return {
		hasId: (name) => (ids ??= namesInPredictions(files, tables, isId)).has(name),
		namesUnder: (key) => new Set(tables.flatMap((table) => table.values(key).map(nameOf)))
	};
}
/** A README in gold's folder is a document if the predictions name it. */
function predictedFiles(gold, predicted, tables) {
	const index = new IdIndex(gold.map(idOfFile), (at) => gold[at].path);
	const isName = (key) => isIdKey(key) || DOCUMENT_KEYS.some(({ name }) => name.test(plainKey(key)));
	return new Set([...namesInPredictions(predicted, tables, isName)].map((name) => gold[index.find(name) ?? -1]));
}
/** Documents without ids pair by order. That is wrong if both sides hold the same texts in different orders. */
function refuseOtherOrder(gold, predicted, { structures }) {
	const table = predicted[0].table;
	if (gold.length !== predicted.length) return;
	const field = structures.get(table)?.field.value;
	for (const key of table.keys.filter((each) => each !== field && gold[0].table.keys.includes(each) && table.holdsRunningText(each))) {
		const [inGold, own] = [gold, predicted].map((entries) => entries.map((entry) => valueUnder(entry, key)));
		const [known, moved] = [new Set(inGold), own.findIndex((value, at) => value !== inGold[at])];
		if (moved < 0 || !own.every((value) => known.has(value))) continue;
		const message = `Has the same values of ${quoteKey(key)} as gold, but in another order. Records without ids pair by order, so put them in gold's order or give both sides an \`id\`.`;
		throw new SegEvalError({
			file: predicted[moved].file,
			line: predicted[moved].line,
			message
		});
	}
}
// build/support/repeats.js
/** FNV-1a. */
function hashOf(text) {
	let hash = -0x7ee3623b;
	for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 16777619);
	return hash;
}
/** Whether any text occurs twice. Sorting their hashes is several times faster than filling a Set with them all. */
function hasRepeats(texts) {
	const hashes = new Int32Array(texts.length);
	for (let at = 0; at < texts.length; at++) hashes[at] = hashOf(texts[at]);
	const sorted = hashes.toSorted();
	const shared = /* @__PURE__ */ new Set();
	for (let at = 1; at < sorted.length; at++) if (sorted[at] === sorted[at - 1]) shared.add(sorted[at]);
	const suspects = shared.size > 0 ? texts.filter((_, at) => shared.has(hashes[at])) : [];
	return new Set(suspects).size < suspects.length;
}
// build/input/decode/decoder.js
/** A list of sentences or tokens, also as a cell prints one. */
function unitListOf(value) {
	const units = (typeof value === "string" && !/^\[["'].*["']\]$/s.test(value) ? void 0 : itemsOf$1(value, {}))?.map((item) => isObject(item) ? item.utterance ?? chunkOf(item) : item);
	return units?.every((unit) => typeof unit === "string") ? units : void 0;
}
/** Decodes the entries of one table, strictly as its plan says. */
var Decoder = class {
	plan;
	/** None for a text layout, which has decoded its documents already. */
	encoding;
	constructor(plan) {
		this.plan = plan;
		this.encoding = plan.container.value === "text" ? void 0 : RECORD_FORMATS[plan.format.value];
	}
	/** Where the entry's own labels are padded, whether each position is a unit. */
	unitsIn({ value }) {
		return this.encoding && unitsAmong(value, this.encoding);
	}
	segmentationOf({ value, fault }, isUnit) {
		if (fault !== void 0) return failed(fault);
		return this.encoding ? decodeValue(value, this.encoding, this.plan.conventions, isUnit) : ok(value);
	}
	/** `source` is the document's text from the `text` setting. */
	documentOf(entry, isUnit, source) {
		const raw = this.segmentationOf(entry, isUnit);
		if (!raw.ok) return raw;
		const { plan } = this;
		const givenLength = plan.length && valueUnder(entry, plan.length);
		const givenDuration = plan.duration && valueUnder(entry, plan.duration);
		const length = isBlank(givenLength) ? void 0 : numberOf(givenLength);
		const duration = isBlank(givenDuration) ? void 0 : timeOf(givenDuration);
		if (length !== void 0 && length > MOST_UNITS) return failed(TOO_LONG);
		if (length !== void 0 && !isWhole(length, 1)) return failed(`has ${describe(givenLength)} as its \`length\`. Give a whole number of 1 or more.`);
		if (Number.isNaN(duration)) return failed(`has ${describe(givenDuration)} as its \`duration\`. Give seconds, or a clock such as 1:23:45.`);
		return ok({
			raw: raw.value,
			length,
			duration,
			text: this.textOf(entry, source)
		});
	}
	textOf(entry, source) {
		const { text: key, unit, rows } = this.plan;
		if (unit.value === void 0) return void 0;
		const own = key.value === void 0 ? void 0 : valueUnder(entry, key.value, rows.value === "unit");
		const list = unit.value === "line" ? unitListOf(own) : void 0;
		if (list) return list.length > 0 ? textOfUnits(list) : void 0;
		const saved = key.value === void 0 ? source : entry.table.textAt(key.value, entry.row);
		return saved && /\S/.test(saved.content) ? documentText(saved, unit.value) : void 0;
	}
};
// build/input/decode/dropped.js
/** Turns an offset that counts what the text dropped into one that does not. */
const withoutDropped = (offset, { dropped = [] }) => offset - firstWhere(dropped.length, (at) => dropped[at] >= offset);
/** The same for all the numbers of a document. */
function recounted(document, text) {
	const { raw, length } = document;
	const count = (offset) => withoutDropped(offset, text);
	const counted = {
		...document,
		length: length && count(length)
	};
	if ("offsets" in raw) return {
		...counted,
		raw: { offsets: raw.offsets.map(count) }
	};
	if ("spans" in raw) return {
		...counted,
		raw: { spans: raw.spans.map(([start, end]) => [count(start), count(end)]) }
	};
	if (!("ends" in raw) || raw.text || raw.types) return document;
	return {
		...counted,
		raw: {
			...raw,
			ends: endsAt(raw.ends.map(count), count(lengthOf(raw)))
		}
	};
}
// build/input/assemble/planned-side.js
const decoderOf = ({ decoders }, { table }) => decoders.get(table);
/** How to place a value that has nothing beside it. */
const barePlacing = ({ timeStep, collar, unit, side }) => ({
	countsUnits: false,
	timeStep,
	collar,
	unit,
	mayOverlap: side === "predicted"
});
/** `source` is the text that the `text` setting gives to gold, and `gold` is the document that a prediction is for. */
function readyToPlace(side, entry, isUnit, source, gold) {
	const decoder = decoderOf(side, entry);
	const document = decoder.documentOf(entry, isUnit, source);
	if (!document.ok) return document;
	const { countsUnits, countsDropped } = decoder.plan;
	const counted = countsDropped.value ? document.value.text ?? gold?.text : void 0;
	const { raw, length, duration, text } = counted?.dropped ? recounted(document.value, counted) : document.value;
	const { timeStep, collar, unit } = side.options;
	return ok({
		raw,
		placing: {
			countsUnits,
			timeStep,
			collar,
			unit,
			mayOverlap: gold?.text !== void 0,
			length,
			duration,
			text
		}
	});
}
// build/input/assemble/plausibility.js
/** Sentences or words counted against characters get no further than this into a document. */
const FAR_SHORT = .25;
/** Watches whether offsets and spans all stay near the start of their documents. */
var EarlyOffsets = class {
	first;
	boundaries = 0;
	getsFar = false;
	add(decoded, placed, { id, file, line }) {
		if (this.getsFar || !("offsets" in decoded || "spans" in decoded) || placed.ends.length === 1) return;
		const [reach, length] = [reachOf(decoded), lengthOf(placed)];
		this.getsFar = reach >= FAR_SHORT * length;
		this.first ??= {
			id,
			file,
			line,
			reach,
			length
		};
		this.boundaries += boundaryCount(placed);
	}
	/** Fewer than `fewest` boundaries may all be early by chance. */
	refuseIfAllAre(fewest) {
		if (this.getsFar || !this.first || this.boundaries < fewest) return;
		const { id, file, line, reach, length } = this.first;
		const fault = `has a length of ${grouped(length)} but no boundary past ${grouped(reach)}, and the same is true of every document. So the length and the offsets probably count different units. Correct the \`length\`, or say with \`unit\` what the offsets count in the text. If it is right, list the length as the last offset.`;
		throw new SegEvalError({
			file,
			line,
			message: faultOf(id, fault)
		});
	}
};
/** Read as text, the marks leave both sides with the same boundaries, whatever the model did. */
function refuseMovedMarker(document, decoded, place) {
	const own = "ends" in decoded ? decoded.text?.content : "pieces" in decoded ? decoded.pieces.join("") : void 0;
	const marker = own !== void 0 && document.text && movedMarker(document.text.content, own);
	if (!marker) return;
	const message = faultOf(document.id, `differs from gold only in where ${quote(marker)} stands, which may be its \`separator\`.`);
	throw new Doubt({
		file: place.file,
		line: place.line,
		message
	}, "predicted", [{ separators: [marker] }]);
}
/** For a run in which no prediction fits. */
function refuseOffByOne(misfits, documentCount) {
	const [excess, ...others] = new Set(misfits.map(({ document, length }) => length - document.length));
	if (Math.abs(excess) !== 1 || others.length > 0 || misfits.length === 1 && documentCount > 1) return;
	const [{ entry, document, length }] = misfits;
	const fault = `has ${length} units, but ${document.length} in gold, and every document is off by one. A document of N units has N-1 \`gaps\`, but N \`ends\` or \`starts\`, and \`inclusive-spans\` include their end, while \`spans\` do not. Check \`gold-format\` and \`predicted-format\`.`;
	throw new SegEvalError({
		file: entry.file,
		line: entry.line,
		message: faultOf(document.id, fault)
	});
}
// build/input/assemble/repairs.js
/** Counts the documents with each kind of repair. */
var Repairs = class {
	counts = /* @__PURE__ */ new Map();
	add(repair) {
		if (repair !== void 0) this.counts.set(repair, (this.counts.get(repair) ?? 0) + 1);
	}
	notices({ side }) {
		return Array.from(this.counts, ([repair, count]) => `${counted(count, side ? `${side} document` : "document")} with ${repair}.`);
	}
};
// build/input/assemble/gold.js
/** Gives each entry its text from the `text` setting. A lone document takes the only text, whatever its name. */
function sourceFinder({ entries }, texts) {
	const isLone = entries.every(({ id }) => id === entries[0].id);
	return ({ id }) => texts.find(id) ?? (isLone ? texts.find(void 0) : void 0);
}
/** Gold sets its own length, by its text or else by its segmentation. */
function placeGold({ raw, placing }) {
	const extent = extentOfGold(raw, placing);
	if (!extent.ok) return extent;
	const placed = place(raw, extent.value, placing);
	return placed.ok ? ok({
		extent: extent.value,
		placed: placed.value
	}) : placed;
}
function documentOf$1(side, entry, source, repairs, early) {
	const isUnit = decoderOf(side, entry).unitsIn(entry);
	const ready = readyToPlace(side, entry, isUnit, source);
	if (!ready.ok) return ready;
	const { raw, placing } = ready.value;
	let gold = placeGold(ready.value);
	if (!gold.ok && "ends" in raw && placing.text && !source) gold = placeGold({
		raw,
		placing: {
			...placing,
			text: void 0
		}
	});
	if (!gold.ok) return gold;
	const { extent, placed } = gold.value;
	const { id = "", file, line, annotator } = entry;
	const { ends, types, times, titles, firstStart, lastEnd, leftOut } = placed;
	const { length, text, duration } = extent;
	if (times) return ok({
		id,
		file,
		line,
		length,
		duration,
		references: [{
			ends,
			times,
			titles,
			firstStart,
			lastEnd,
			annotator
		}]
	});
	repairs.add(placed.repair);
	early.add(raw, placed, entry);
	return ok({
		id,
		file,
		line,
		length,
		text,
		isUnit,
		references: [{
			ends,
			types,
			leftOut,
			annotator
		}]
	});
}
function addAnnotator(document, other, problems) {
	const [reference] = other.references;
	const { references } = document;
	const isRepeated = ({ annotator }) => annotator === reference.annotator || annotator === void 0;
	if (reference.annotator === void 0 || references.some(isRepeated)) return problems.add(other, duplicateOf(document.id, document));
	if (other.length !== document.length) {
		const [one, first] = [other, document].map((each) => `${each.length} units from ${quote(each.references[0].annotator ?? "")}`);
		return problems.add(other, faultOf(other.id, `has ${one} but ${first}. Make the lengths agree.`));
	}
	references.push(reference);
	references.sort((a, b) => compareIds(a.annotator ?? "", b.annotator ?? ""));
}
/** Adds each later document of an id to the first one. Returns the indexes of those first ones. */
function joinAnnotators(documents, problems) {
	const firsts = /* @__PURE__ */ new Map();
	documents.forEach((document, at) => {
		const first = firsts.get(document.id);
		if (first === void 0) firsts.set(document.id, at);
		else addAnnotator(documents[first], document, problems);
	});
	return [...firsts.values()];
}
/** Makes one document of the entries that share an id. */
function assembleGold(side, texts) {
	const [problems, repairs, early, allowance] = [
		new Problems(),
		new Repairs(),
		new EarlyOffsets(),
		new Allowance("segments")
	];
	const sourceOf = texts && sourceFinder(side, texts);
	const placed = [];
	const entries = [];
	side.entries.forEach((entry) => {
		const source = sourceOf?.(entry);
		const document = texts && !source && entry.fault === void 0 ? failed(texts.lacking(entry.id)) : documentOf$1(side, entry, source, repairs, early);
		if (!document.ok) return problems.add(entry, faultOf(entry.id, document.fault));
		allowance.spend(document.value.references[0].ends.length, entry.file);
		placed.push(document.value);
		entries.push(entry);
	});
	const firsts = hasRepeats(placed.map(({ id }) => id)) ? joinAnnotators(placed, problems) : void 0;
	const [documents, rows] = firsts ? [pick(placed, firsts), pick(entries, firsts)] : [placed, entries];
	problems.throwIfAny();
	early.refuseIfAllAre(2);
	return {
		gold: {
			task: documents[0].references[0].times ? "times" : "boundaries",
			documents,
			annotators: documents.reduce((most, { references }) => Math.max(most, references.length), 1),
			hasTypes: documents.some(({ references }) => references.some(({ types }) => types)),
			byOrder: side.byOrder
		},
		rows,
		notices: repairs.notices(side.options)
	};
}
// build/support/common-stretches.js
/** The search costs the square of the edits, so past this many only the shared start and end are found. */
const MOST_EDITS = 2e3;
/** What is left of a list after insertions, deletions and edits, in order. */
function commonStretches(before, after) {
	const shorter = Math.min(before.length, after.length);
	let [head, tail] = [0, 0];
	while (head < shorter && before[head] === after[head]) head++;
	while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
	const middle = (list) => list.slice(head, list.length - tail);
	const changes = diffArrays(middle(before), middle(after), { maxEditLength: MOST_EDITS }) ?? [];
	const stretches = [{
		before: 0,
		after: 0,
		length: head
	}];
	const at = {
		before: head,
		after: head
	};
	for (const { added, removed, count } of changes) {
		if (!added && !removed) stretches.push({
			...at,
			length: count
		});
		if (!added) at.before += count;
		if (!removed) at.after += count;
	}
	stretches.push({
		before: before.length - tail,
		after: after.length - tail,
		length: tail
	});
	return stretches.filter(({ length }) => length > 0);
}
/** For each item of `before`, its place in `after` if it is still there. */
function placesAfter(before, after) {
	const places = new Array(before.length).fill(void 0);
	for (const stretch of commonStretches(before, after)) for (let step = 0; step < stretch.length; step++) places[stretch.before + step] = stretch.after + step;
	return places;
}
// build/input/assemble/match-entries.js
/** Kept, since many versions of the predictions may be read against one gold. */
const targetsOf = memoizeWeakly(({ task, documents: all, byOrder }) => {
	const documents = task === "passages" ? [...new Map(all.map((each) => [each.source, each])).values()] : all;
	const pathOf = (at) => {
		const { id, file, source } = documents[at];
		return source === void 0 && file.includes(id) ? file : void 0;
	};
	return {
		documents,
		index: new IdIndex(documents.map(predictionId), pathOf),
		byOrder
	};
});
const systemsOf = (entries) => [...new Set(entries.map(({ annotator }) => annotator ?? ""))];
const severalSystems = (entries, { file }) => new SegEvalError({
	file,
	message: `Holds several systems: ${quoteAll(systemsOf(entries))}. Choose one with \`predicted-field\`.`
});
/** Exact ids come first. The others then take what is left, by the shorter forms of a path. */
function matchById({ documents, index }, entries) {
	const problems = new Problems();
	const refuseTwin = (entry, twin) => {
		if (twin.annotator !== entry.annotator) throw severalSystems(entries, entry);
		problems.add(entry, duplicateOf(entry.id, twin));
	};
	const matched = new Array(documents.length).fill(void 0);
	const claim = (entry, row) => {
		const twin = matched[row];
		if (twin) refuseTwin(entry, twin);
		else matched[row] = entry;
	};
	const unmatched = entries.filter((entry, at) => {
		const row = entry.id === void 0 ? void 0 : entry.id === index.ids[at] ? at : index.findExactly(entry.id);
		if (row !== void 0) claim(entry, row);
		return row === void 0;
	});
	const seen = /* @__PURE__ */ new Map();
	const strays = unmatched.filter((entry) => {
		if (entry.id === void 0) return true;
		const [twin, row] = [seen.get(entry.id), index.find(entry.id)];
		seen.set(entry.id, twin ?? entry);
		if (twin) refuseTwin(entry, twin);
		else if (row === void 0 || matched[row]?.id === index.ids[row]) return true;
		else claim(entry, row);
		return false;
	});
	problems.throwIfAny();
	return {
		matched,
		strays
	};
}
/** Sorts the entries into runs, and matches each run with gold. Two lone documents match whatever their names. */
function matchRuns(gold, side, hasRuns) {
	const targets = targetsOf(gold);
	return [...hasRuns ? groupBy(side.entries, ({ run }) => run ?? "") : /* @__PURE__ */ new Map([["", side.entries]])].sort(([a], [b]) => compareIds(a, b)).map(([name, entries]) => {
		const byOrder = side.byOrder || targets.byOrder || targets.documents.length === 1 && entries.length === 1;
		if (!byOrder) return {
			name,
			entries,
			byOrder,
			...matchById(targets, entries)
		};
		if (systemsOf(entries).length > 1 && new Set(entries.map(({ id }) => id)).size < entries.length) throw severalSystems(entries, entries[0]);
		return {
			name,
			entries,
			byOrder,
			matched: entries.slice(0, targets.documents.length),
			strays: []
		};
	});
}
/**
* For a run that goes by order and has another count than gold. Earlier predictions may be for other lines than gold
* has now, and their lengths show which. For today's predictions it is an error.
*/
function matchByLengths(documents, entries, lengths, areEarlier) {
	if (areEarlier) {
		const matched = placesAfter(documents.map(({ length }) => length), lengths).map((at) => entries[at ?? -1]);
		const taken = new Set(matched);
		return {
			matched,
			strays: entries.filter((entry) => !taken.has(entry))
		};
	}
	const last = Math.min(entries.length, documents.length) - 1;
	let row = 0;
	while (row < last && lengths[row] === documents[row].length) row++;
	const message = `Found ${`${counted(entries.length, "prediction")} for ${counted(documents.length, "gold document")}`}, and they match up to about this record. Records without ids pair by order, so add the missing ones or give both sides an \`id\`.`;
	throw new SegEvalError({
		file: entries[row].file,
		line: entries[row].line,
		message
	});
}
// build/model/collection.js
const chunkedText = ({ source = "", text }, segmentation, hasQuestions) => ({
	id: source,
	content: text?.content ?? "",
	segmentation,
	hasQuestions
});
/** Copies of a run's predictions that carry the collection. The questions on one text still share one prediction. */
function withCollection(rows, collection) {
	const copies = new Map(Array.from(new Set(rows), (row) => [row, row && {
		...row,
		collection
	}]));
	return rows.map((row) => copies.get(row));
}
/** The texts of a run's collection that no question asks about. */
const textsWithoutQuestions = (rows) => rows.find(Boolean)?.collection?.filter(({ hasQuestions }) => !hasQuestions) ?? [];
// build/input/assemble/place-run.js
/** Gold's padding says which positions are units. A prediction that is padded in another way says so itself. */
function readyFor(side, entry, document) {
	const ready = readyToPlace(side, entry, document.isUnit, void 0, document);
	const own = ready.ok && !("ends" in ready.value.raw && lengthOf(ready.value.raw) !== document.length) ? void 0 : decoderOf(side, entry).unitsIn(entry);
	return own ? readyToPlace(side, entry, own, void 0, document) : ready;
}
/** Offsets into another text than gold's mean other places. A text that was only cut short still has the same start. */
function placePrediction({ raw, placing }, document) {
	const own = placing.text;
	const gold = document.text;
	const difference = own?.unit === "character" && gold?.unit === "character" && !("ends" in raw || "pieces" in raw) && firstDifference(gold.content, own.content);
	return difference && difference[1] < own.content.length && countUnits(own) !== document.length ? otherText(gold.content, own.content, difference) : place(raw, document, placing);
}
function predictionOf(placed, { file, line }, document) {
	const { ends, types, times, titles, firstStart, lastEnd, chunks, writtenChunks, longest, text } = placed;
	if (times) return {
		ends,
		times,
		titles,
		firstStart,
		lastEnd,
		file,
		line
	};
	const prediction = chunks || longest ? {
		ends,
		chunks,
		writtenChunks,
		longest,
		file,
		line
	} : {
		ends,
		file,
		line
	};
	if (types) prediction.types = types;
	if (text && !document.text) prediction.text = text;
	return prediction;
}
const readmeHint = ({ file }) => /(^|\/)readme\.md$/i.test(file) ? " If this README is no document, give `gold` its folder and not a glob, as in `gold: docs`." : "";
/** Adds the problems of the documents that have no entry, and of the entries that have no document. */
function addUnmatched(documents, { matched, strays }, side, context, problems) {
	const anyMatched = matched.find(Boolean);
	const strayIds = strays.flatMap(({ id }) => id ?? []);
	const excused = !context.areEarlier && !anyMatched && strayIds.length > 0 ? [] : context.excused;
	const hint = strayIds.length > 0 ? ` Predicted ids that gold lacks: ${quoteAll(strayIds, 2)}.` : "";
	const remedy = anyMatched ? "Add one, or set `on-invalid: unsegmented`." : "Gold and the predictions have no id in common. Use the same ids, or set `id-field`.";
	const missing = `has no prediction in ${placeOf({ file: (anyMatched ?? side.entries[0]).file })} or in any other predicted file. ${remedy}${hint}`;
	for (const entry of strays) {
		const isUnknownFile = decoderOf(side, entry).plan.holdsNoRows && entry.fault !== "is an empty file. Write it again, or for a prediction set `on-invalid: unsegmented`.";
		if (entry.fault && (isUnknownFile || !excused.includes("unreadable"))) problems.add(entry, faultOf(entry.id, entry.fault));
	}
	if (!excused.includes("missing")) for (const document of documents.filter((_, row) => !matched[row])) problems.add(document, faultOf(predictionId(document), missing + readmeHint(document)));
}
/** Lays one run's entries over their documents. */
function placeRun(documents, matches, side, context, repairs) {
	const [problems, early, allowance] = [
		new Problems(),
		new EarlyOffsets(),
		new Allowance("segments")
	];
	const misfits = [];
	const unusable = (document, { file, line }, invalid, fault) => {
		if (!context.excused.includes(invalid)) problems.add({
			file,
			line
		}, faultOf(predictionId(document), fault));
		return {
			...unsegmented(document, invalid),
			file,
			line
		};
	};
	const predictions = documents.map((document, row) => {
		const entry = matches.matched[row];
		if (!entry) return {
			...unsegmented(document, "missing"),
			file: side.entries[0].file,
			line: void 0
		};
		const ready = readyFor(side, entry, document);
		if (!ready.ok) return unusable(document, entry, "unreadable", ready.fault);
		const { raw, placing } = ready.value;
		const placed = placePrediction(ready.value, document);
		if (!placed.ok || placed.value.repair) refuseMovedMarker(document, raw, entry);
		if (!placed.ok) {
			const own = extentOf(raw, {
				...placing,
				text: void 0
			});
			if (own.ok && !(own.value.text && document.text)) misfits.push({
				entry,
				document,
				length: own.value.length
			});
			return unusable(document, entry, "misfit", placed.fault);
		}
		allowance.spend(placed.value.ends.length, entry.file);
		repairs.add(placed.value.repair);
		early.add(raw, placed.value, entry);
		return predictionOf(placed.value, entry, document);
	});
	if (predictions.every(({ invalid }) => invalid)) refuseOffByOne(misfits, documents.length);
	addUnmatched(documents, matches, side, context, problems);
	problems.throwIfAny();
	early.refuseIfAllAre(10);
	return predictions;
}
// build/input/assemble/predictions.js
const listing = (ids, noun, which) => ids.length === 0 ? [] : [`${counted(ids.length, noun)} ${which}: ${quoteAll(ids, 3)}.`];
/** What an entry's document consists of, by its own account. */
function ownExtent(side, entry) {
	const ready = entry && readyToPlace(side, entry, decoderOf(side, entry).unitsIn(entry));
	const extent = ready?.ok ? extentOf(ready.value.raw, ready.value.placing) : void 0;
	return extent?.ok ? extent.value : void 0;
}
/** A recording's duration is gold's, or else the predictions'. */
function withDurations(gold, { matched }, side) {
	if (gold.task !== "times" || gold.documents.every(({ duration }) => duration !== void 0)) return gold;
	const documents = gold.documents.map((document, row) => {
		const duration = document.duration === void 0 ? ownExtent(side, matched[row])?.duration : void 0;
		if (duration === void 0 || !document.references.every((each) => holdsAll(duration, each))) return document;
		const extent = {
			length: gridLength(duration, side.options.timeStep),
			duration
		};
		const references = document.references.map((each) => {
			const placed = onRecording(each, extent, side.options);
			return {
				...each,
				...placed,
				titles: each.titles?.slice(0, placed.times.length)
			};
		});
		return {
			...document,
			...extent,
			references
		};
	});
	return {
		...gold,
		documents
	};
}
/**
* Gives each question the prediction for its text. A search for a question goes over the chunks of all texts, so those
* of the texts without questions are placed too. Such a text may have no chunks at all.
*/
function forQuestions(gold, ofTexts, left, place) {
	const { documents: asked, index } = targetsOf(gold);
	const { otherTexts = [] } = gold;
	const matches = matchById(targetsOf({
		...gold,
		documents: otherTexts
	}), left);
	const ofOthers = matches.matched.some(Boolean) ? place(otherTexts, matches) : [];
	const collection = [...ofTexts.map((prediction, row) => chunkedText(asked[row], prediction, true)), ...ofOthers.flatMap((prediction, row) => prediction.invalid ? [] : chunkedText(otherTexts[row], prediction, false))];
	return {
		predictions: withCollection(gold.documents.map((question) => ofTexts[index.findExactly(predictionId(question))]), collection),
		strays: matches.strays
	};
}
function assembleRuns(given, matchedRuns, side, context) {
	const targets = targetsOf(given).documents;
	const matches = matchedRuns.map((run) => {
		if (!run.byOrder || run.entries.length === targets.length) return run;
		const lengths = run.entries.map((entry) => ownExtent(side, entry)?.length ?? -1);
		return matchByLengths(targets, run.entries, lengths, context.areEarlier ?? false);
	});
	const gold = withDurations(given, matches[0], side);
	const repairs = new Repairs();
	const mayBeMissing = {
		...context,
		excused: [...context.excused, "missing"]
	};
	const placed = matches.map((own) => {
		const predictions = placeRun(gold === given ? targets : gold.documents, own, side, context, repairs);
		if (gold.task !== "passages") return {
			predictions,
			strays: own.strays
		};
		return forQuestions(gold, predictions, own.strays, (texts, others) => placeRun(texts, others, side, mayBeMissing, repairs));
	});
	const runs = placed.map(({ predictions }, at) => ({
		name: matchedRuns[at].name,
		predictions,
		hasTypes: predictions.some(({ types }) => types)
	}));
	const leftOver = placed.flatMap(({ strays }) => strays);
	const strays = [...new Set(leftOver.flatMap(({ id }) => id ?? []))];
	const nameless = leftOver.filter(({ id }) => id === void 0).length;
	const invalid = gold.documents.filter((_, row) => runs.some(({ predictions }) => predictions[row].invalid));
	const withIds = given.byOrder ? "the predictions have" : "gold has";
	return {
		gold,
		runs,
		strays,
		notices: [
			...repairs.notices(side.options),
			...listing([...new Set(invalid.map(predictionId))], "document", "with a missing or unusable prediction, scored as having no boundaries"),
			...listing(strays, "prediction", "for documents outside gold, not scored"),
			...nameless > 0 ? [`${counted(nameless, "broken record")} in the predictions could not be read.`] : [],
			...given.byOrder === side.byOrder ? [] : [`Only ${withIds} ids, so documents are paired by order. If both sides have them, name their keys with \`id-field\`.`]
		]
	};
}
// build/input/assemble/placing/find-quotes.js
/** Each quote is recognised by the hash of one stretch of it, of the longest of these widths that it has. */
const WIDTHS = [
	16,
	4,
	1
];
const FACTOR = 16777619;
/** Calls back with the hash of each stretch of `width` characters, each computed from the one before (Rabin-Karp). */
function forEachHash(text, width, visit) {
	let leaving = 1;
	for (let at = 0; at < width; at++) leaving = Math.imul(leaving, FACTOR);
	let hash = 0;
	for (let at = 0; at < text.length; at++) {
		const left = at < width ? 0 : Math.imul(leaving, text.charCodeAt(at - width));
		hash = Math.imul(hash, FACTOR) + text.charCodeAt(at) - left | 0;
		if (at >= width - 1) visit(hash, at - width + 1);
	}
}
function findByStretches(text, quotes, width) {
	const shift = Math.max(10, Math.clz32(quotes.length) - 6);
	const bucketOf = (hash) => Math.imul(hash, 0x9e3779b1) >>> shift;
	const loads = new Uint32Array(2 ** (32 - shift));
	const buckets = /* @__PURE__ */ new Map();
	const all = quotes.map((quote) => {
		let [bucket, offset] = [-1, 0];
		forEachHash(quote, width, (hash, start) => {
			if (bucket < 0 || loads[bucketOf(hash)] < loads[bucket]) [bucket, offset] = [bucketOf(hash), start];
		});
		const sought = {
			quote,
			offset,
			found: []
		};
		if (loads[bucket]++ === 0) buckets.set(bucket, []);
		buckets.get(bucket)?.push(sought);
		return sought;
	});
	forEachHash(text, width, (hash, at) => {
		if (loads[bucketOf(hash)] === 0) return;
		for (const { quote, offset, found } of buckets.get(bucketOf(hash)) ?? []) if (found.length < 2 && at >= offset && text.startsWith(quote, at - offset)) found.push([at - offset, at - offset + quote.length]);
	});
	return all;
}
function findExactly(text, quotes) {
	const all = [...groupBy(new Set(quotes), ({ length }) => WIDTHS.find((width) => width <= length))].flatMap(([width, own]) => width ? findByStretches(text, own, width) : []);
	return new Map(all.map(({ quote, found }) => [quote, found]));
}
/** For each quote, the places where the content has it: none, one, or the first two. Spaces need not agree. */
function findQuotes(content, quotes) {
	const exact = findExactly(content, quotes);
	const lost = quotes.filter((quote) => !exact.get(quote)?.length);
	if (lost.length > 0) {
		const visible = visibleText(content);
		const loose = findExactly(visible.content, lost.map(visibleOnly));
		for (const quote of lost) exact.set(quote, loose.get(visibleOnly(quote))?.map(visible.originalSpan) ?? []);
	}
	return exact;
}
// build/input/assemble/passages.js
/** Where a passage's own offset puts its quote, if the quote is there. */
function atOwnOffset({ quoted, start }, content, { indexOf }) {
	return quoted !== void 0 && start >= 0 && content.startsWith(quoted, indexOf(start)) ? [indexOf(start), indexOf(start) + quoted.length] : void 0;
}
/** `passages` are those of all questions on the text, whose quotes are found in one pass over it. */
function searchable(given, passages) {
	const { content } = given;
	const codePoints = codePointsOf(content);
	const places = findQuotes(content, passages.flatMap((passage) => atOwnOffset(passage, content, codePoints) ? [] : passage.quoted ?? []));
	const placesOf = (quote) => places.get(quote) ?? [];
	return {
		...given,
		...codePoints,
		text: {
			content,
			unit: "code point"
		},
		placesOf
	};
}
/** Where a passage lies in the content: at its offsets if its quote is there, else at the quote. */
function findPassage(passage, number, source) {
	const { quoted, start, end } = passage;
	const { content, length, indexOf } = source;
	if (quoted === void 0) {
		if (!isWhole(start, 0) || !isWhole(end, start + 1)) return failed(`has no quote and no offsets in passage ${number}. Give a quote, or a start and a later end.`);
		return end > length ? pastTheText(end, content) : ok([indexOf(start), indexOf(end)]);
	}
	const own = atOwnOffset(passage, content, source);
	const places = own ? [own] : source.placesOf(quoted);
	if (places.length === 1) return ok(places[0]);
	const problem = places.length === 0 ? "does not hold. Quote the text exactly, or correct the source." : "holds more than once. Quote more of it, or give its `start_index`.";
	return failed(`quotes ${describe(quoted)} as passage ${number}, which its text ${problem}`);
}
function questionOf(passages, source, place, passageCount) {
	const found = [];
	for (const passage of passages) {
		const span = findPassage(passage, found.length + 1, source);
		if (!span.ok) return span;
		found.push(span.value);
	}
	const core = ([start, end]) => {
		const passage = source.content.slice(start, end);
		return passage.trim() === "" ? [start, end] : [end - passage.trimStart().length, start + passage.trimEnd().length];
	};
	const sorted = found.sort((a, b) => a[0] - b[0]);
	const inCodePoints = (spans) => spans.map(([start, end]) => [source.offsetOf(start), source.offsetOf(end)]);
	const { length, text } = source;
	const question = place.question?.trim() ? {
		text: place.question,
		source: source.id,
		passageCount
	} : void 0;
	const reference = {
		ends: [length],
		passages: {
			spans: inCodePoints(sorted),
			cores: inCodePoints(sorted.map(core)),
			share: 1,
			question
		}
	};
	return ok({
		...place,
		length,
		text,
		source: source.id,
		references: [reference]
	});
}
// build/input/assemble/question-gold.js
/** Each question becomes a document of its own. */
function assembleQuestions(all, texts) {
	const isUnanswered = ({ context, passages }) => context !== void 0 && passages.length === 0;
	const entries = all.filter((entry) => !isUnanswered(entry));
	const byText = groupBy(entries, ({ source }) => texts.find(source));
	const opened = memoize((text) => searchable(text, byText.get(text)?.flatMap(({ passages }) => passages) ?? []));
	const problems = new Problems();
	const documents = /* @__PURE__ */ new Map();
	const counts = /* @__PURE__ */ new Map();
	const documentOf = ({ id, file, line, question, source, passages, passageCount, fault }) => {
		if (passages.length === 0) return failed(fault ?? "has no passage. Give it one, or remove the question.");
		const text = texts.find(source);
		if (!text) return failed(texts.lacking(source));
		const number = counts.set(text, (counts.get(text) ?? 0) + 1).get(text);
		const document = questionOf(passages, opened(text), {
			id: id ?? `${text.id}#${number}`,
			file,
			line,
			question
		}, passageCount);
		const own = document.ok ? document.value.references[0].passages : void 0;
		if (own) own.share = 1 / (byText.get(text)?.length ?? 1);
		return document;
	};
	for (const entry of entries) {
		const document = documentOf(entry);
		const twin = document.ok && documents.get(document.value.id);
		if (!document.ok) problems.add(entry, faultOf(entry.id, document.fault));
		else if (twin) problems.add(entry, duplicateOf(twin.id, twin));
		else documents.set(document.value.id, document.value);
	}
	if (entries.length === 0) problems.add(all[0], "Holds no question with an answer.");
	problems.throwIfAny();
	const otherTexts = texts.texts.filter((text) => !byText.has(text) && text.content !== "").flatMap((text) => {
		const document = questionOf([], opened(text), {
			id: text.id,
			file: text.file ?? "",
			line: void 0
		}, 0);
		return document.ok ? document.value : [];
	});
	const unanswered = all.filter((entry) => isUnanswered(entry) && entry.question !== void 0).length;
	return {
		gold: {
			task: "passages",
			documents: [...documents.values()],
			otherTexts,
			annotators: 1,
			hasTypes: false,
			byOrder: false
		},
		rows: entries,
		notices: unanswered > 0 ? [`${counted(unanswered, "question")} without an answer, left out.`] : []
	};
}
// build/input/infer/empty-scores.js
const hasBoundaries = ({ task, documents }) => task === "passages" || documents.some(({ references }) => references.some(({ ends, times }) => ends.length > 1 || times?.length));
/** Against such gold, predicting nothing is perfect. Where gold has text, its marks may have been read as text. */
function refuseGoldWithoutBoundaries(gold, [plan]) {
	if (hasBoundaries(gold)) return;
	const [{ file, text }] = gold.documents;
	const message = `Has no boundary in any document when read as ${planText(plan)}, so there is nothing to score.`;
	if (!text) throw new SegEvalError({
		file,
		message: `${message} Check \`gold-format\`, \`gold-field\` and \`id-field\`.`
	});
	const layouts = plan.container.value === "text" ? [
		"lines",
		"words",
		"paragraphs",
		"markdown"
	] : [];
	const texts = gold.documents.map((document) => document.text?.content);
	throw new Doubt({
		file,
		message
	}, "gold", [...separatorTrials(texts), ...formatTrials(layouts)]);
}
function refuseMilliseconds({ documents }, { predictions }) {
	const endOf = ({ duration, references }) => duration ?? references[0].times?.at(-1) ?? 1e400;
	const timed = documents.map((document, row) => [predictions[row].times?.[0], endOf(document)]).filter(([first]) => first !== void 0);
	if (!holdsForMost(timed, ([first = 0, end = 0]) => first > 10 * end)) return;
	throw new SegEvalError({
		file: predictions[0].file,
		message: "Has times far past the end of most recordings, so they are probably milliseconds. Write seconds, or name the key `start_ms`."
	});
}
/** On fewer documents than this, a good model may well be perfect. */
const TOO_MANY_TO_BE_PERFECT = 10;
/** Scripts often write their input back out beside their output, and the field that was read may be that input. */
function checkForCopyOfGold({ documents }, { predictions }, [{ field, rivals }]) {
	const isCopy = (document, row) => sameSegmentation(document.references[0], predictions[row]);
	const isLabel = /^labels?$/.test(meaningOf(field.value ?? "").stem);
	const outputs = rivals.filter((key) => isOutputKey(key) || isLabel && isScoreKey(key));
	const isWhole = documents.every(isCopy);
	const suspects = isWhole ? rivals : outputs.length > 0 && 2 * documents.filter(isCopy).length > documents.length ? outputs : [];
	if (suspects.length > 0) {
		const message = `Has ${quoteKey(field.value ?? "")} equal to gold in ${isWhole ? "every document" : "most documents"}. It also has ${quoteKeys(suspects)}.`;
		const fields = rivals.some((key) => isOutputKey(key) || isScoreKey(key) || /error/i.test(key)) ? suspects : [field.value ?? "", ...suspects];
		throw new Doubt({
			file: predictions[0].file,
			message
		}, "predicted", fieldTrials(fields), "Say which holds the predictions with `predicted-field`.");
	}
	return isWhole && documents.length >= TOO_MANY_TO_BE_PERFECT ? ["The predictions equal gold in every document. Check that they are not a copy of it."] : [];
}
// build/input/decode/question-rows.js
const SOURCE_KEYS = "source corpus_id doc_id document_id document doc file_path file filename path".split(" ");
function passageOf(item) {
	const written = isObject(item) ? fieldOf(item, ["quote", "answer"]) ?? chunkOf(item) : item;
	const quoted = typeof written === "string" && written.trim() !== "" ? written : void 0;
	const [start, end] = spanOf(isObject(item) && Array.isArray(item.span) ? item.span : item);
	return {
		quoted,
		start: isObject(item) && "answer_start" in item ? numberOf(item.answer_start) : start,
		end
	};
}
function listedIn(value) {
	const items = typeof value === "string" && /^\[\s*[[{"'\]]/.test(value) || typeof value === "object" ? itemsOf$1(value, {}) : void 0;
	return typeof items?.[0] === "number" ? [items] : items ?? (isBlank(value) ? [] : [value]);
}
function questionEntries(table, keys) {
	const cell = (key, row) => key === void 0 ? void 0 : table.column(key)[row];
	const string = (value) => typeof value === "string" ? value : void 0;
	const values = table.keys.includes(keys.passages) ? table.parsed(keys.passages) : table.column(keys.passages);
	return table.files.flatMap(({ path: file, start, end }) => range(end - start).flatMap((at) => {
		const row = start + at;
		const listed = listedIn(values[row]);
		const bySource = groupBy(listed, (item) => nameOf((isObject(item) ? fieldOf(item, SOURCE_KEYS) : void 0) ?? cell(keys.source, row)));
		const id = nameOf(cell(keys.id, row));
		const parts = bySource.size > 0 ? [...bySource] : [[nameOf(cell(keys.source, row)), []]];
		return parts.map(([source, items]) => {
			const passages = items.map(passageOf);
			const distinct = [...new Map(passages.map((passage) => [JSON.stringify(passage), passage])).values()];
			const own = keys.context === void 0 ? passages : distinct;
			return {
				id: id !== void 0 && parts.length > 1 ? `${id}#${source}` : id,
				file,
				line: table.lines[row],
				question: string(cell(keys.question, row)),
				source,
				context: string(cell(keys.context, row)),
				passages: own,
				passageCount: listed.length - (passages.length - own.length),
				fault: table.faults.get(row),
				table,
				row
			};
		});
	}));
}
// build/input/infer/values/line-ends.js
const COUNTS_CONTENT = choice(false, "");
/** The share of the telling cuts that must fall between words. By chance, about a third do. */
const CONFIRMING_SHARE = .9;
/** For each cut that the two counts put in different places, whether it is a likely place without and with the returns. */
function tellingCuts({ text, cuts }) {
	const { content } = text;
	const { length, indexOf } = codePointsOf(content);
	const isLikely = (offset, quoted) => {
		const index = indexOf(offset);
		if (quoted !== void 0) return content.startsWith(quoted.replaceAll("\r\n", "\n"), index);
		return offset === length || offset < length && /^(.\s|[\s\p{P}])/su.test(content.slice(Math.max(0, index - 1), index + 1));
	};
	return cuts.flatMap(({ offset, quoted }) => {
		const other = withoutDropped(offset, text);
		const isSamePlace = offset <= length && content.slice(indexOf(other), indexOf(offset)).trim() === "";
		return (quoted === void 0 ? isSamePlace : other === offset) ? [] : [[isLikely(offset, quoted), isLikely(other, quoted)]];
	});
}
function inferCountsDropped(documents, file) {
	if (documents.length === 0) return COUNTS_CONTENT;
	const isByLine = documents[0].text.unit === "line";
	const lengthsMatch = (extra) => holdsForMost(documents, ({ text, length }) => length === (isByLine ? countUnits(text) : countCodePoints(text.content)) + extra(text));
	if (isByLine) return lengthsMatch(() => 0) ? choice(false, "the lengths leave blank lines out") : choice(true, "line numbers count blank lines");
	const cuts = documents.flatMap(tellingCuts);
	const [without, withReturns] = [0, 1].map((count) => cuts.filter((likely) => likely[count]).length);
	if (without !== withReturns && Math.max(without, withReturns) >= CONFIRMING_SHARE * cuts.length) return choice(withReturns > without, "only then do the offsets fall between words, or on what they quote");
	if (lengthsMatch(({ dropped = [] }) => dropped.length)) return choice(true, "the lengths count the carriage returns");
	if (cuts.length === 0 || lengthsMatch(() => 0)) return choice(false, "nothing counts the carriage returns");
	throw new SegEvalError({
		file,
		message: "Has offsets into text with CRLF line ends, and nothing shows whether they count a line end as one character or as two. Save the text with LF line ends and make the offsets again, or give each record its `length`."
	});
}
// build/input/infer/questions.js
const firstKey = (table, names) => names.flatMap((name) => table.keys.filter((key) => plainKey(key) === name))[0];
/** The key that holds the passages, if the table is one of questions. */
function passagesKey(table, { format, field }) {
	if (format !== void 0 && format !== "passages") return void 0;
	const ofQuestions = format === "passages" || firstKey(table, ["question", "query"]) !== void 0 ? [
		"references",
		"snippets",
		"reference_contexts",
		...firstKey(table, ["context"]) ? ["answers"] : []
	] : [];
	const others = format === "passages" ? [
		"passage",
		"quotes",
		"quote",
		"evidence",
		"excerpts",
		"spans",
		"answers"
	] : [];
	const usual = firstKey(table, [
		"passages",
		...ofQuestions,
		...others
	]);
	return field !== void 0 && (format === "passages" || usual !== void 0) ? keyNamed(field, table) : usual;
}
const holdsQuestions = ({ tables }, options) => options.format === "passages" || tables.some((table) => passagesKey(table, options));
function questionKeys(table, options, hasTexts) {
	const { file } = table;
	const passages = passagesKey(table, options);
	if (passages === void 0) throw new SegEvalError({
		file,
		message: `Has no passages, only ${listOfKeys(table.keys)}. Name their key with \`${fieldSetting(options)}\`.`
	});
	const context = hasTexts ? void 0 : firstKey(table, ["context"]);
	if (!hasTexts && context === void 0) throw new SegEvalError({
		file,
		message: "Holds passages, but not the documents that they are from. Name those with `text`."
	});
	return {
		passages,
		context,
		source: context === void 0 ? firstKey(table, SOURCE_KEYS) : [firstKey(table, SOURCE_KEYS), firstKey(table, ["title"])].find((key) => key && holdsNames(table, key)),
		id: firstKey(table, [
			"id",
			"question_id",
			"qid",
			"query_id"
		]),
		question: firstKey(table, ["question", "query"])
	};
}
/** Makes source texts of the records' contexts. They go by their title, with a number if they share it or have none. */
function textsOfContexts(entries) {
	const texts = [];
	const byContext = [...groupBy(entries, ({ context }) => context)].filter(([context]) => context !== void 0);
	const counts = groupBy(byContext, ([, [{ source }]]) => source);
	const numbers = /* @__PURE__ */ new Map();
	for (const [content = "", own] of byContext) {
		const { source: name, file } = own[0];
		const number = numbers.set(name, (numbers.get(name) ?? 0) + 1).get(name);
		const id = name === void 0 ? String(number) : counts.get(name)?.length === 1 ? name : `${name}#${number}`;
		texts.push({
			id,
			content,
			file
		});
		for (const entry of own) entry.source = id;
	}
	return new SourceTexts(texts);
}
/** Takes the carriage returns out of the passages' offsets and quotes, if they count those. */
function settleLineEnds(entries, texts) {
	const overReturns = [...groupBy(entries, ({ source }) => texts.find(source))].flatMap(([saved, own]) => saved?.findReturns ? {
		text: documentText(saved, "code point"),
		passages: own.flatMap(({ passages }) => passages)
	} : []);
	const cutsOf = ({ quoted, start, end }) => quoted === void 0 ? [{ offset: start }, { offset: end }] : [{
		offset: start,
		quoted
	}];
	const counts = inferCountsDropped(overReturns.map(({ text, passages }) => ({
		text,
		length: void 0,
		cuts: passages.flatMap(cutsOf).filter(({ offset }) => offset >= 0)
	})), entries[0].file);
	for (const { text, passages } of overReturns) for (const passage of passages) {
		passage.quoted = passage.quoted?.replaceAll("\r\n", "\n");
		if (counts.value) [passage.start, passage.end] = [withoutDropped(passage.start, text), withoutDropped(passage.end, text)];
	}
	return counts;
}
function planQuestions({ tables }, options, given) {
	const keyed = tables.filter(({ shape }) => !shape.holdsNoRows).map((table) => ({
		table,
		keys: questionKeys(table, options, given !== void 0)
	}));
	const entries = keyed.flatMap(({ table, keys }) => questionEntries(table, keys));
	if (entries.length === 0) throw new SegEvalError({
		file: tables[0].file,
		message: "Holds no questions. Check the step that writes it."
	});
	const texts = given ?? textsOfContexts(entries);
	const countsDropped = settleLineEnds(entries, texts);
	return {
		plans: keyed.map(({ table, keys }) => ({
			...table.shape,
			files: table.files.map(({ path }) => path),
			rows: choice("document", "each holds a question"),
			field: choice(keys.passages, options.field === void 0 ? "by its name" : AS_SET),
			id: choice(keys.id, keys.id === void 0 ? "questions are numbered within their source" : "by its name"),
			order: NO_CHOICE,
			rivals: [],
			format: choice("passages", options.format ? AS_SET : "by the key's name"),
			conventions: {},
			text: choice(keys.context, given ? "from `text`" : "by its name"),
			unit: choice(void 0, "passages are measured in code points"),
			countsUnits: true,
			countsDropped
		})),
		entries,
		texts
	};
}
// build/input/infer/rows/reply-keys.js
const apiPathsIn = (table) => API_PATHS.filter((path) => table.keys.includes(path.split(".")[0]) && table.values(path).some(textOfReply));
/** Some values are strings with JSON in them, or some are bare lists where others are objects. */
function holdsJson(table, path) {
	const values = table.values(path);
	const hasJson = (value) => (typeof value === "string" || path.includes(".")) && jsonOfReply(value) !== void 0;
	return values.some(hasJson) || values.some(isObject) && values.some(Array.isArray);
}
/** Some reply's JSON is a list or has one, under `key` if that is given. Other JSON is a record like any other. */
function holdsAnswers(table, path, key) {
	const isAnswer = (value) => key === void 0 ? Array.isArray(value) || isObject(value) && Object.values(value).some(Array.isArray) : isObject(value) && Array.isArray(value[key]);
	return holdsJson(table, path) && table.values(path).some((reply) => isAnswer(parsedReply(reply)));
}
/** A model's output in words, such as the lines of a description, a refusal or JSON that was cut short. */
function holdsProse(table, key) {
	if (!isOutputKey(key)) return false;
	const isBroken = (reply) => parsedReply(reply) === void 0;
	return isReplyKey(key) && table.profile(key).kinds.has("string") || table.holdsRunningText(key) || table.values(key).some(isBroken);
}
/** The key under which the replies have their answers, if they agree on one. Its name may say the format. */
function answerKeyOf(replies) {
	const named = keysOfAll(replies.map(parsedReply)).filter((key) => meaningOf(key).namesSegmentation);
	return [named, named.filter((key) => meaningOf(key).format)].find(({ length }) => length === 1)?.[0];
}
/** Where the replies are, if the field holds them or is a key in them. */
function inferReplies(table, field) {
	const areChoices = API_PATHS.includes(field);
	if (areChoices || holdsJson(table, field) || holdsProse(table, field)) return {
		column: field,
		key: answerKeyOf(table.values(field)),
		takesOtherKeys: true,
		areChoices
	};
	const [, column, key] = /^(.+)\.([^.]+)$/.exec(field) ?? [];
	return column !== void 0 && holdsAnswers(table, column, key) ? {
		column,
		key,
		takesOtherKeys: false
	} : void 0;
}
// build/input/infer/rows/rivals.js
function severalFields(found, file, { side }) {
	return new Doubt({
		file,
		message: `May hold several ${side === "predicted" ? "systems" : "segmentations"}: ${quoteKeys(found)}.`
	}, side, fieldTrials(found));
}
/** Scripts often write their input back out beside their output, and the key that was chosen may be that input. */
function rivalsOf(field, eligible, table, options) {
	if (options.side !== "predicted" || meaningOf(field).side) return [];
	if (meaningOf(field).stem === "chapters") return eligible.filter((key) => isOutputKey(key) || meaningOf(key).side);
	const others = eligible.filter((key) => key !== field && !field.startsWith(`${key}.`));
	const rivals = others.filter((key) => isOutputKey(key) || /error/.test(plainKey(key)) || isScoreKey(key) || table.profile(key).kinds.has("list") || table.profile(key).kinds.has("object"));
	const ownSide = others.filter((key) => meaningOf(key).side && (meaningOf(key).namesSegmentation || rivals.includes(key)));
	if (ownSide.length === 0 || options.threshold !== void 0) return rivals;
	const message = `Has both ${quoteKey(field)} and ${quoteKeys(ownSide)}. Say which holds the predictions with \`predicted-field\`.`;
	throw new SegEvalError({
		file: table.file,
		message
	});
}
function sizeOf(decoded) {
	if ("ends" in decoded) return lengthOf(decoded);
	if ("pieces" in decoded) return decoded.pieces.join("").replace(/\s/g, "").length;
	return "spans" in decoded ? reachOf(decoded) : void 0;
}
/** A second list that reads as a segmentation of the same documents is a second system. */
function refuseRivals(table, { field, rivals, rows }, format, options) {
	if (field.value === void 0 || rows.value !== "document") return;
	const shapeOf = (value) => {
		const raw = decodeValue(value, RECORD_FORMATS[format]);
		return raw.ok ? `${sizeOf(raw.value)} ${typeof itemsOf$1(value, RECORD_FORMATS[format])?.[0]}` : void 0;
	};
	const own = rivals.length > 0 ? table.column(field.value).map(shapeOf) : [];
	const readable = range(own.length).filter((row) => own[row] !== void 0);
	const alike = rivals.filter((key) => holdsForMost(readable, (row) => shapeOf(table.column(key)[row]) === own[row]));
	if (alike.length > 0) throw severalFields([field.value, ...alike], table.file, options);
}
// build/input/infer/rows/row-kind.js
/** The settings say that the segments are marked in a text, or are a list of texts. */
const splitsText = ({ format, separators }) => separators !== void 0 || [
	"chunks",
	"words",
	"separated",
	"lines"
].includes(format ?? "");
/** Whether a row says where a segment lies or what it says, as the rows of a chunker or a chapter list do. */
function areSegments(table) {
	const has = (names) => table.paths.some((key) => names.some((name) => plainKey(name) === plainKey(key)) && table.values(key).every(isScalar));
	if (has(CHUNK_KEYS.slice(0, 2)) || has(CHUNK_KEYS) && has([
		...START_KEYS,
		"element_id",
		"chunk_id",
		"chunk_index",
		"split_id"
	]) || has([...TIME_KEYS, "start_ms"])) return true;
	return has(START_KEYS) && (has([
		...END_KEYS,
		"length",
		"title"
	]) || table.column(void 0).some(looksTimed));
}
/** `repeats` tells whether several rows belong to one document. */
function inferRowKind(field, table, options, repeats) {
	const whole = choice("document", "each holds a whole segmentation");
	if (table.ids || table.shape.impliedFormat) return whole;
	const values = table.values(field);
	if (values.length === 0 || !values.every(isScalar)) return whole;
	const { kinds, holdsLists } = table.profile(field);
	if (splitsText(options) && values.some((value) => Number.isNaN(numberOf(value)))) return options.format === "chunks" && !options.separators && !holdsLists && (repeats() || !table.keys.some(isIdKey)) ? choice("segment", "each holds a chunk") : whole;
	const areOddities = kinds.has("list") && repeats() && !holdsForMost(table.column(field), (value) => !isBlank(value) && kindOfValue(value) === "list");
	if (holdsLists && !areOddities || values.some((value) => typeof value === "string" && value.includes("\n"))) return whole;
	const format = isRecordFormat(options.format) ? options.format : meaningOf(field ?? "").format;
	if (format && !RECORD_FORMATS[format].itemAUnit) return repeats() ? choice("segment", "ids repeat") : whole;
	if (field === void 0 && !format && !(kinds.size === 1 && kinds.has("flag"))) return whole;
	return table.isRowAFile ? whole : choice("unit", "each holds one label");
}
// build/input/infer/rows/field.js
/** The keys that are not known to hold something else. A tool keeps its own notes under keys that start with `_`. */
function mayHoldValue(key, options) {
	const { side, excludedField, idFields = [], runs, groupBy } = options;
	const isTaken = [
		excludedField,
		runs,
		groupBy,
		...idFields
	].some((name) => name !== void 0 && plainKey(name) === plainKey(key));
	const isOtherSide = side !== void 0 && (meaningOf(key).side ?? side) !== side;
	const isOther = [
		isIdKey,
		isIndexKey,
		isAnnotatorKey,
		isLengthKey,
		isDurationKey
	].some((test) => test(key));
	return !(isTaken || key.startsWith("_") || isOtherSide || isOther || isTextKey(key) && !splitsText(options));
}
/** Of several keys, those for this side come first, and then those named like the format that is set, or like any. */
function surest(found, { format }) {
	const narrowed = (among, test) => among.some(test) ? among.filter(test) : among;
	return narrowed(narrowed(narrowed(found, (key) => meaningOf(key).side), (key) => format !== void 0 && meaningOf(key).format === format), (key) => meaningOf(key).format);
}
function holdsNestedSpans(table, path) {
	const itemsUnder = (key) => table.values(key).filter(Array.isArray).flat().filter((item) => !isBlank(item));
	const isSpan = (item) => !Number.isNaN(spanOf(unnested([item])[0])[1]);
	const isInner = (item) => isSpan(item) && (isObject(item) || /spans?$/.test(path));
	return holdsForMost(itemsUnder(path), isInner) && !itemsUnder(path.split(".")[0]).some(isSpan);
}
const REPLIES = "it holds a model's replies";
const WHOLE_ROWS = Symbol("a row is a segment, under no one key");
/** The places where a segmentation may be, the surest first. A later one is not looked for until it is needed. */
function* candidates(table, eligible, options, repeats) {
	const isNamed = (key) => meaningOf(key).namesSegmentation;
	const namesFormat = (key) => meaningOf(key).format !== void 0;
	const isList = (key) => table.profile(key).holdsLists;
	const isLabel = (key) => table.profile(key).holdsLabels;
	const isFlag = (key) => [...table.profile(key).kinds].join() === "flag";
	const isUnitFormat = isRecordFormat(options.format) && RECORD_FORMATS[options.format].itemAUnit;
	yield ["it holds chapters", eligible.filter((key) => meaningOf(key).stem === "chapters" && isList(key))];
	if (options.threshold !== void 0 && options.side !== "gold") yield ["`threshold` is set", eligible.filter(isScoreKey)];
	yield ["by its name", eligible.filter((key) => isNamed(key) && (isList(key) || namesFormat(key) && !isLabel(key)))];
	const labels = eligible.filter((key) => (isNamed(key) || isBoundaryKey(key) && !isOrderKey(key)) && isLabel(key));
	if (labels.length > 0 && (repeats() || !eligible.some(isList))) yield ["by its name", labels.filter((key) => isUnitFormat || isFlag(key) || namesFormat(key) || !areSegments(table))];
	const listsObjects = (key) => table.values(key).some((value) => isObject(Array.isArray(value) ? value[0] : rowsOfLists(value)?.[0]));
	if (areSegments(table) && !eligible.some((key) => isList(key) && listsObjects(key))) yield ["", WHOLE_ROWS];
	yield [REPLIES, eligible.filter((key) => isOutputKey(key) && holdsAnswers(table, key))];
	if (options.side === "predicted") yield [REPLIES, apiPathsIn(table)];
	yield ["by its name", table.nestedKeys.filter((key) => isNamed(key) && meaningOf(key).stem !== "" && mayHoldValue(key, options)).filter((key) => table.values(key).some(looksLikeList))];
	yield ["it holds spans", table.nestedKeys.filter((key) => holdsNestedSpans(table, key))];
	const mayBeAnswer = (key) => (isBoundaryKey(key) || isOutputKey(key) || meaningOf(key).side !== void 0) && isList(key) && !holdsProse(table, key);
	if (options.side === "predicted" && !splitsText(options) && !eligible.some(mayBeAnswer)) yield [REPLIES, eligible.filter((key) => holdsProse(table, key))];
	yield ["it is the only list", eligible.filter(isList)];
	const isMarked = (value) => typeof value === "string" && (options.separators ?? []).some((mark) => value.includes(mark));
	yield ["it holds the separator", eligible.filter((key) => table.values(key).some(isMarked))];
	yield ["it holds text to split", eligible.filter(isTextKey)];
	yield ["it is the only flag", eligible.filter(isFlag)];
	if (table.keys.some((key) => CHUNK_KEYS.includes(key) && isLabel(key)) && repeats() && !isUnitFormat) yield ["", WHOLE_ROWS];
}
const SEGMENT_ROWS = {
	field: choice(void 0, "a row is read as a whole"),
	rows: choice("segment", "each holds a chunk, a span or a chapter"),
	rivals: []
};
/** `repeats` tells whether several rows belong to one document. */
function inferField(table, options, repeats) {
	const chosen = (field, reason, rivals = []) => {
		const replies = field === void 0 || options.separators !== void 0 || (CHUNK_KEYS.includes(field) ? splitsText(options) || repeats() : splitsText(options) && holdsProse(table, field) && !holdsJson(table, field)) ? void 0 : inferReplies(table, field);
		const rows = replies ? choice("document", "each holds a model's reply") : inferRowKind(field, table, options, repeats);
		return {
			field: choice(field, reason),
			rows,
			rivals: reason === REPLIES ? [] : rivals,
			replies
		};
	};
	if (table.keys.length === 0) return chosen(void 0, table.shape.container.value === "text" ? "" : "the rows are bare values");
	const set = options.field === void 0 ? void 0 : keyNamed(options.field, table);
	if (set !== void 0) return CHUNK_KEYS.includes(set) && !options.separators && options.format !== "words" && areSegments(table) ? SEGMENT_ROWS : chosen(set, AS_SET);
	const eligible = table.keys.filter((key) => mayHoldValue(key, options));
	for (const [reason, found] of candidates(table, eligible, options, repeats)) {
		if (found === WHOLE_ROWS) return SEGMENT_ROWS;
		const fields = surest(found, options);
		if (fields.length > 1) throw severalFields(fields, table.file, options);
		if (fields.length === 1) return chosen(fields[0], reason, rivalsOf(fields[0], eligible, table, options));
	}
	const showsFailure = (key) => plainKey(key).startsWith("error") || isReplyKey(key) && table.values(key).length === 0;
	return options.side === "predicted" && table.keys.some(showsFailure) ? chosen("predicted", "no key holds a segmentation") : void 0;
}
// build/input/infer/rows/structure.js
/** The key that names an annotator or a system. Where there are both, the system tells gold from predictions. */
function annotatorKey(table, { side, sharesFiles, field, runs }) {
	const namesModels = (key) => plainKey(key) === "model" && plainKey(runs ?? "") !== "model" && (sharesFiles || side === "predicted" && field !== void 0 && keyNamed(field, table) === void 0) === true && table.values(key).every((value) => typeof value === "string" && /\p{L}/u.test(value));
	const keys = table.keys.filter((key) => isAnnotatorKey(key) || namesModels(key));
	return keys.find((key) => isSystemKey(key) && table.values(key).length > 1) ?? keys[0];
}
/** A field setting may name a key, the wrapper, an annotator or a system. */
function refuseUnknownField(tables, options) {
	const { field } = options;
	if (field === void 0) return;
	const namesIn = (table) => {
		const key = annotatorKey(table, options);
		return [...new Set((table.annotators ?? (key === void 0 ? [] : table.values(key))).flatMap((name) => nameOf(name) ?? []))];
	};
	const lacking = tables.filter((table) => keyNamed(field, table) === void 0 && field.replaceAll("[]", "") !== table.shape.wrapper && !namesIn(table).includes(nameOf(field) ?? ""));
	const mayLack = (table) => table.shape.holdsNoRows === true || lacking.length < tables.length && (table.keys.length === 0 || areSegments(table));
	const table = lacking.find((each) => !mayLack(each));
	if (!table) return;
	const message = `Has no ${quote(field)} for \`${fieldSetting(options)}\`. It has ${listOfKeys([...table.keys, ...namesIn(table)])}.`;
	throw new SegEvalError({
		file: table.file,
		message
	});
}
function runKey(table, { side, runs }) {
	if (side !== "predicted" || runs === void 0 || runs === "file" || table.shape.holdsNoRows) return void 0;
	const key = keyNamed(runs, table);
	if (key !== void 0) return key;
	const message = `Has no ${quote(runs)} for \`runs\`. It has ${listOfKeys(table.keys)}. If each file is a run, set \`runs: file\`.`;
	throw new SegEvalError({
		file: table.file,
		message
	});
}
function inferOrder(table, rows, taken) {
	const mayOrder = (key) => isOrderKey(key) && (rows.value === "unit" || !plainKey(key).startsWith("start"));
	const isNumber = (value) => !Number.isNaN(numberOf(value));
	const key = table.paths.find((each) => !taken.includes(each) && mayOrder(each) && table.values(each).length > 1 && holdsForMost(table.values(each), isNumber));
	return choice(key, key === void 0 ? "no key gives the rows' order, so it is the file's" : "by its name");
}
function inferStructure(table, options, other) {
	const [annotator, run, set] = [
		annotatorKey(table, options),
		runKey(table, options),
		idAsSet(table, options)
	];
	const taken = [
		annotator,
		run,
		options.field && keyNamed(options.field, table)
	];
	const gold = options.side === "predicted" ? other : void 0;
	const groupKeyBeside = memoize((field) => set ?? inferGroupKey(table, [...taken, field]));
	const repeats = () => {
		const { value } = groupKeyBeside(void 0);
		return value !== void 0 && table.repeats(value);
	};
	const found = inferField(table, options, repeats) ?? inferField(table, {
		...options,
		excludedField: void 0
	}, repeats);
	if (!found) {
		const message = `Has no key that names a segmentation, only ${listOfKeys(table.keys)}.`;
		const idKey = gold && inferGroupId(table, taken, NO_CHOICE, gold).id.value;
		const areDocuments = table.isRowAFile || idKey !== void 0 && !table.repeats(idKey);
		const keys = table.paths.filter((key) => !(areDocuments && table.profile(key).holdsLabels && !table.profile(key).kinds.has("string")) && mayHoldValue(key, {
			...options,
			separators: []
		}) && !isOrderKey(key) && (!isLikelyId(key) || table.repeats(key)));
		throw new Doubt({
			file: table.file,
			message
		}, options.side, fieldTrials(keys));
	}
	const { value: field } = found.field;
	if (found.rows.value === "document") {
		const own = set ?? inferDocumentId(table, [...taken, field], other);
		const id = !set && gold && keyWithGoldIds(table, [...taken, field], own, gold) || own;
		return {
			...found,
			id,
			order: NO_CHOICE,
			annotator,
			run
		};
	}
	const ids = set ? { id: set } : inferGroupId(table, [...taken, field], groupKeyBeside(field), gold);
	return {
		...found,
		...ids,
		order: inferOrder(table, found.rows, [
			...taken,
			field,
			ids.id.value
		]),
		annotator,
		run
	};
}
// build/input/infer/rows/owners.js
const ownerOf = ({ annotator, run }) => `${annotator}\0${run}`;
const idCount = (entries) => new Set(entries.map(({ id }) => id)).size;
const isGoldName = (name) => name !== void 0 && meaningOf(name).side === "gold";
/** The annotators or systems that belong to this side. */
function inferOwners(entries, structures, options) {
	const { field, side, sharesFiles, excludedField } = options;
	const all = [...new Set(entries.filter(({ annotator, fault }) => annotator !== void 0 || !fault).map(({ annotator }) => annotator))];
	const [[table, { annotator: key }]] = structures;
	if (field !== void 0 && all.includes(nameOf(field)) && keyNamed(field, table) === void 0) return choice([nameOf(field)], AS_SET);
	const others = all.length > 1 ? all.filter((name) => name === void 0 || name !== nameOf(excludedField)) : all;
	const [goldNames, restNames] = [others.filter(isGoldName), others.filter((name) => !isGoldName(name))];
	if (side === "predicted") return choice(sharesFiles && restNames.length > 0 ? restNames : others, "the other rows are gold");
	const areSystems = key !== void 0 && isSystemKey(key);
	if (side === "gold" && (areSystems || sharesFiles) && goldNames.length > 0) return choice(goldNames, "by its name");
	const kept = entries.filter(({ annotator }) => others.includes(annotator));
	if (side === void 0 || !areSystems || others.length < 2 || idCount(kept) === kept.length) return choice(others, "the other rows are the predictions");
	const message = `Holds several systems, and none is named as gold: ${quoteAll(others.map((name) => name ?? ""))}. Choose one with \`${fieldSetting(options)}\`, or, if they are all gold, rename the key to \`annotator\`.`;
	throw new SegEvalError({
		file: table.file,
		message
	});
}
/** Gives the entries of a file without ids the file's name, if they are one document. Returns whether any file holds more. */
function nameAfterFiles(byFile, structures, fileIds) {
	let [named, unnamed] = [];
	for (const [path, own] of byFile) if (structures.get(own[0].table)?.id.value !== void 0 && own.length > 1 || own.some(({ id }) => id !== void 0)) named = path;
	else if (groupBy(own, ownerOf).size === own.length) for (const entry of own) entry.id = fileIds.get(path);
	else unnamed ??= path;
	if (unnamed === void 0 || named === void 0) return unnamed !== void 0;
	throw new SegEvalError({
		file: unnamed,
		message: `Has no ids, while ${placeOf({ file: named })} has. Give every record an \`id\`.`
	});
}
/** With `runs: file`, a run is a file, or a folder if each file is one document. */
function nameRuns(entries, fileIds) {
	const areFolders = entries.length === fileIds.size && [...fileIds.values()].every((id) => id.includes("/"));
	for (const entry of entries) {
		const [folder, ...rest] = (fileIds.get(entry.file) ?? "").split("/");
		entry.run = areFolders ? folder : entry.file;
		if (areFolders && entry.id === fileIds.get(entry.file)) entry.id = rest.join("/");
	}
}
const holdsNoRows = ({ table }) => table.shape.holdsNoRows === true;
/** A file without rows is a document if every file is one. Otherwise it is a shard that got none, or a broken one. */
function withoutEmptyShards(entries, byOrder, byFile) {
	const isOneDocument = (own) => idCount(own) === 1 && own[0].run === void 0;
	if (!byOrder && [...byFile.values()].every(isOneDocument)) return entries;
	const broken = entries.find((entry) => holdsNoRows(entry) && entry.fault !== void 0 && entry.fault !== "is an empty file. Write it again, or for a prediction set `on-invalid: unsegmented`.");
	if (broken) throw new SegEvalError({
		file: broken.file,
		line: broken.line,
		message: faultOf(void 0, broken.fault ?? "")
	});
	return entries.filter((entry) => !holdsNoRows(entry));
}
function nameEntries({ tables, paths, notices }, options, other) {
	refuseUnknownField(tables, options);
	const structures = new Map(tables.map((table) => [table, inferStructure(table, options, other)]));
	const isRunAFile = options.side === "predicted" && options.runs === "file";
	const lists = Array.from(structures, ([table, structure]) => entriesOf(table, {
		...table.shape,
		...structure
	}, isRunAFile));
	new Allowance("documents").spend(total(lists.map(({ length }) => length)), tables[0].file);
	const placeOfFile = new Map(paths.map((path, at) => [path, at]));
	let all = lists.length === 1 ? lists[0] : lists.flat().sort((a, b) => (placeOfFile.get(a.file) ?? 0) - (placeOfFile.get(b.file) ?? 0));
	const fileIds = new Map(tables.flatMap(({ files }) => files.map(({ path, id }) => [path, id])));
	const byFile = () => groupBy(all, ({ file }) => file);
	const byOrder = all.some(({ id }) => id === void 0) && nameAfterFiles(byFile(), structures, fileIds);
	if (tables.some(({ shape }) => shape.holdsNoRows)) all = withoutEmptyShards(all, byOrder, byFile());
	if (isRunAFile) nameRuns(all, fileIds);
	if (byOrder) for (const own of groupBy(all, ownerOf).values()) own.forEach((entry, at) => entry.id = String(at + 1));
	if (all.every(({ annotator }) => annotator === void 0)) return {
		structures,
		entries: all,
		byOrder,
		chosen: void 0,
		notices
	};
	const { value: names, reason } = inferOwners(all, structures, options);
	const entries = all.filter(({ annotator, fault }) => names.includes(annotator) || annotator === void 0 && fault);
	const lost = idCount(all) - idCount(entries);
	const chosen = names.length === 1 && names[0] !== void 0 && entries.length < all.length ? choice(names[0], reason) : void 0;
	const by = names.map((name) => quote(name ?? "")).join(" or ");
	return {
		structures,
		entries,
		byOrder,
		chosen,
		notices: lost > 0 ? [...notices, `${counted(lost, "document")} not labelled by ${by}, left out.`] : notices
	};
}
// build/input/infer/rows/row-labels.js
/** Each entry's label in the index, if each entry is one row of a table that has an index. */
function indexLabels(entries) {
	const key = entries[0]?.table.keys.find(isIndexKey);
	if (key === void 0 || entries.some(({ rows }) => rows)) return void 0;
	return entries.map((entry) => nameOf(valueUnder(entry, key)) ?? "");
}
/**
* Puts a run that goes by order into gold's order, where both sides have the same labels. A side whose rows are merely
* counted may have been sorted or numbered anew, and nothing shows which. So only the predictions' own shuffled labels
* are followed, and only to labels that gold really has.
*/
function inGoldOrder(run, own, ofGold) {
	if (!own || own.length !== run.matched.length) return run;
	const wanted = ofGold ?? range(own.length).map(String);
	const entryOf = new Map(own.map((label, at) => [label, run.entries[at]]));
	const moved = entryOf.size === own.length && new Set(wanted).size === own.length && wanted.every((label) => entryOf.has(label)) ? own.findIndex((label, at) => label !== wanted[at]) : -1;
	if (moved < 0) return run;
	if (ofGold && !countsRows(own)) {
		const entries = ofGold.flatMap((label) => entryOf.get(label) ?? []);
		return {
			...run,
			entries,
			matched: entries
		};
	}
	throw new SegEvalError({
		file: run.entries[moved].file,
		line: run.entries[moved].line,
		message: "Numbers its rows in another order than gold, so the documents may pair by those numbers or by their order. To pair by the numbers, name them `id` on both sides. To pair by order, write the predictions without them, as `index=False` does in pandas."
	});
}
// build/input/infer/slices.js
const USUAL_KEYS = [
	"lang",
	"language",
	"domain"
];
const MOST_SLICES = 1e3;
/** The name of a domain may have a few words, as "Law and Government" has. */
const FEWEST_WORDS_OF_TEXT = 5;
function byLength(documents) {
	const sizeOf = ({ duration, length }) => duration ?? length;
	const sizes = documents.map(sizeOf).sort((a, b) => a - b);
	const limits = [
		1,
		2,
		3,
		4
	].map((quarter) => sizes[Math.ceil(quarter * sizes.length / 4) - 1]);
	const text = (size) => documents[0].duration === void 0 ? grouped(size) : clockText(size);
	const names = limits.map((limit, at) => `${text(sizes.find((size) => at === 0 || size > limits[at - 1]) ?? limit)} to ${text(limit)}`);
	return documents.map((document) => names[limits.findIndex((limit) => sizeOf(document) <= limit)]);
}
function byKey(name, tables, rows) {
	const keys = new Map(tables.map((table) => [table, keyNamed(name, table)]));
	if (![...keys.values()].some(Boolean)) {
		const message = `Has no ${quote(name)} for \`group-by\`. It has ${listOfKeys(tables[0].keys)}. Choose one of those, \`file\`, \`length\` or \`none\`.`;
		throw new SegEvalError({
			file: tables[0].file,
			message
		});
	}
	return rows.map(({ table, row }) => {
		const key = keys.get(table);
		const value = key && table.column(key)[row];
		return !isBlank(value) && isScalar(value) ? shortened(String(value), 100) : "(none)";
	});
}
function inferGrouping(documents, tables, rows) {
	const keys = tables.flatMap(({ paths }) => paths.filter((key) => !key.includes(".") || /^meta(data)?\./.test(key)));
	const varying = USUAL_KEYS.flatMap((name) => keys.filter((key) => plainKey(key) === name)).find((key) => !tables.some((table) => table.holdsRunningText(key, FEWEST_WORDS_OF_TEXT)) && new Set(byKey(key, tables, rows)).size > 1);
	if (varying !== void 0) return choice(varying, "by its name");
	const files = tables.length > 1 || tables[0].files.length > 1 ? [...groupBy(documents, ({ file }) => file).values()] : [];
	const lone = files.filter(({ length }) => length === 1).length;
	return files.length - lone > 1 && 2 * lone < documents.length ? choice("file", "several files each hold several documents") : choice("none", "nothing groups the documents");
}
/** `rows` has the row of each document. There are slices only if there are several. */
function inferSlices(documents, rows, tables, setting) {
	const grouping = setting === void 0 ? inferGrouping(documents, tables, rows) : choice(setting, AS_SET);
	const { value } = grouping;
	if (value === "none") return { grouping };
	const isSource = value === "source" && documents[0].source !== void 0;
	const byPlace = () => documents.map(({ file, source = file }) => isSource ? source : file);
	const names = value === "length" ? byLength(documents) : value === "file" || isSource ? byPlace() : byKey(value, tables, rows);
	const count = new Set(names).size;
	if (count < 2) return { grouping: choice("none", `${quoteKey(value)} gives one slice`) };
	if (count <= MOST_SLICES) return {
		grouping,
		slices: names
	};
	const found = `${grouped(count)} values of ${quoteKey(value)}, over the limit of ${grouped(MOST_SLICES)} slices`;
	if (setting !== void 0) throw new SegEvalError({
		file: tables[0].file,
		message: `Has ${found}. Choose another \`group-by\`.`
	});
	return {
		grouping: choice("none", `gold has ${found}`),
		notice: `No slice is checked, because gold has ${found}. Set \`group-by\` to another key, or to \`none\`.`
	};
}
// build/input/infer/values/counted-text.js
const isOffsetsOrSpans = (raw) => "offsets" in raw || "spans" in raw;
/** The length that a value states or reaches. */
function statedLength({ raw, length }) {
	if ("ends" in raw) return lengthOf(raw);
	return length ?? ("spans" in raw ? reachOf(raw) : void 0);
}
function inferText(all, keys, { unit }) {
	const none = {
		text: NO_CHOICE,
		unit: NO_CHOICE,
		countsUnits: false
	};
	const areMostly = (test) => holdsForMost(all, ({ raw }) => test(raw));
	if (all.length === 0 || areMostly((raw) => "times" in raw)) return none;
	const isGiven = keys.running === void 0 && all.some(({ running }) => running !== void 0);
	const over = (counted, reason, countsUnits = false) => ({
		text: choice(keys.running, isGiven ? "from `text`" : "by its name"),
		unit: choice(counted, unit === counted ? AS_SET : reason),
		countsUnits
	});
	const inMostTexts = (test) => holdsForMost(all, (value) => value.running !== void 0 && test(value.running, value));
	if (areMostly((raw) => "pieces" in raw)) {
		const holdsChunk = (running, { raw }) => "pieces" in raw && (running.includes(raw.pieces[0]) || withoutSpaces(running).includes(withoutSpaces(raw.pieces[0])));
		return isGiven || inMostTexts(holdsChunk) ? over(unit ?? "character", "the chunks are found in it") : none;
	}
	if (areMostly((raw) => "ends" in raw && raw.text)) {
		const isSame = (running, { raw }) => "ends" in raw && raw.text && !firstDifference(running, raw.text.content);
		return areMostly((raw) => "ends" in raw && raw.text?.unit === "character") && (isGiven || inMostTexts(isSame)) ? over("character", "it is the same text") : none;
	}
	const lacksLength = all.every(({ raw, length }) => isOffsetsOrSpans(raw) && length === void 0);
	const staysInList = ({ raw, list }) => lacksLength && list !== void 0 && isOffsetsOrSpans(raw) && reachOf(raw) <= list.length;
	const fitsList = (value) => value.list !== void 0 && (statedLength(value) === value.list.length || !value.running && staysInList(value));
	if (holdsForMost(all, fitsList) || all.every(staysInList)) return {
		text: choice(keys.list, "it has one item per unit"),
		unit: choice("line", "an item of the list is a unit"),
		countsUnits: true
	};
	const matches = (count) => inMostTexts((running, value) => statedLength(value) !== void 0 && count(running) === statedLength(value));
	if ((unit ?? "character") === "character" && matches(countCodePoints)) return over("character", "the value counts its code points");
	const counted = [
		"character",
		"word",
		"line"
	].find((each) => (unit ?? each) === each && matches((running) => countUnits(runningText(running, each))));
	if (counted) return over(counted, `the value's length equals the number of ${counted}s in it`, true);
	return isGiven || lacksLength && inMostTexts(() => true) ? over(unit ?? "character", "offsets and spans count its code points") : none;
}
// build/input/infer/values/list-kinds.js
const isFraction = (item) => Math.abs(scoreOf$1(item) % 1) > 0;
const isProbability = (item) => scoreOf$1(item) >= 0 && scoreOf$1(item) <= 1 && !(Array.isArray(item) && item.length > 2);
function kindOfObjects(items) {
	const texts = items.map(chunkOf);
	const spans = items.map((item) => spanOf(item));
	const areSpans = spans.every(([, end]) => !Number.isNaN(end));
	const isChunk = (text, at) => typeof text === "string" && (!areSpans || [text.length, countCodePoints(text)].includes(spans[at][1] - spans[at][0]));
	return (areSpans ? texts.every(isChunk) : texts.some(isChunk)) ? "chunks" : areSpans ? "pairs" : "lists";
}
const areBeginsAndOthers = (items) => items.every((item) => typeof item === "string" && /^[BO](-\w+)?$/i.test(item));
function kindOfList(all) {
	const [first] = all;
	const isFlag = (item) => flagOf(item) !== void 0 && (!Array.isArray(item) || typeof item[0] === "string");
	if (areBeginsAndOthers(all)) return "begins";
	if (all.every(isFlag)) return all.every((item) => numberOf(item) === 1) ? "ones" : "flags";
	if (all.some(isFraction) && all.every((item) => isProbability(item) || scoreOf$1(item) === -100)) return "flags";
	const isChapterLine = (item) => typeof item === "string" && item.includes(":") && chapterLines([item]).length > 0;
	if (all.some(looksTimed) || all.every(isChapterLine)) return "times";
	if (!Number.isNaN(numberOf(first))) return "numbers";
	if (typeof first === "string") return all.every(isTag) ? "tags" : "strings";
	const items = unnested(all);
	if (isObject(items[0])) return kindOfObjects(items);
	return items.length > 0 && items.every((item) => !Number.isNaN(spanOf(item)[1])) ? "pairs" : "lists";
}
/** The commonest kind, so that one bad record is reported as such and does not sway the reading of the rest. */
function commonestKind(lists) {
	const counts = /* @__PURE__ */ new Map();
	for (const kind of lists.map(kindOfList)) counts.set(kind, (counts.get(kind) ?? 0) + 1);
	counts.delete("ones");
	if (counts.has("tags") && counts.has("begins")) return "tags";
	if (counts.has("times") && !counts.has("strings") && !counts.has("flags")) return "times";
	const isNumbers = (kind) => Number(kind === "numbers");
	return [...counts].sort(([a, ofA], [b, ofB]) => ofB - ofA || isNumbers(b) - isNumbers(a) || compareIds(a, b))[0]?.[0] ?? "ones";
}
/** Fewer documents than this could all show a pattern by chance. */
const ENOUGH_DOCUMENTS = 20;
/** The edge that is flagged in every document, if only one is. */
function flaggedEdge(lists) {
	const isUnit = (item) => numberOf(item) !== -100;
	const allStart = lists.every((items) => flagOf(items.find(isUnit)));
	if (allStart === lists.every((items) => flagOf(items.findLast(isUnit)))) return void 0;
	return allStart ? choice("starts", "every document starts with 1") : choice("ends", "every document ends in 1");
}
const flagsFormat = (lists) => lists.length < ENOUGH_DOCUMENTS ? void 0 : flaggedEdge(lists);
/** Whether the flags mark the opposite edge of every document. A model that flags most units does that by chance. */
function marksOtherEdge(lists, format) {
	const edge = format === "ends" || format === "starts" ? flaggedEdge(lists)?.value : void 0;
	return edge !== void 0 && edge !== format && !holdsForMost(lists.flatMap((items) => items.slice(1, -1)), flagOf);
}
const changesOnce = (items) => items.filter((item, at) => at > 0 && item !== items[at - 1]).length < 2;
function looksLikePositions(lists) {
	const counting = lists.filter((items) => items.every((item, at) => [0, 1].includes(numberOf(item) - (at === 0 ? 0 : numberOf(items[at - 1])))));
	return counting.some((items) => new Set(items).size < items.length) && counting.length >= .9 * lists.length;
}
const rises$1 = (items) => items.every((item, at) => at === 0 || numberOf(item) > numberOf(items[at - 1]));
/** A few lists of masses may rise by chance, as 2 3 6 does. */
const looksLikeOffsets = (lists) => lists.every(rises$1) && new Set(lists.filter(({ length }) => length > 1).map((items) => items.map(numberOf).join())).size >= ENOUGH_DOCUMENTS;
/** Inclusive spans, read as half-open ones, leave a hole of one unit after each, and those of one unit vanish. */
function looksInclusive(lists) {
	const all = lists.map((items) => items.map((item) => spanOf(item)));
	const holes = all.flatMap((spans) => spans.slice(1).map(([start], at) => start - spans[at][1]));
	const vanishes = all.some((spans) => spans.some(([start, end]) => start === end));
	return holes.length > 0 && (holes.every((hole) => hole === 1) || vanishes && !holes.includes(0));
}
// build/input/infer/values/format.js
const byValues = (format, ...others) => ({
	found: "",
	choices: [format, ...others],
	likely: choice(format, "by its values")
});
function findFlags({ areLabels, areGaps }, lists, kind) {
	const choices = areLabels ? ["ends", "starts"] : [
		"gaps",
		"ends",
		"starts"
	];
	if (kind === "ones" && !areLabels) choices.push("masses");
	if (kind === "begins") choices.push("tags");
	if (!lists.some((items) => items.some(isFraction))) choices.push("positions");
	const likely = !areLabels && areGaps() ? choice("gaps", "the list of sentences is one longer") : flagsFormat(lists);
	return {
		found: `Holds flags, which may mark ${areLabels ? "" : "the gaps between units, "}the last unit of each segment or the first.`,
		choices,
		likely
	};
}
function findNumbers({ areLabels }, lists, stem) {
	const rising = lists.every(rises$1) ? [
		"offsets",
		"last-units",
		"times"
	] : [];
	const choices = ["positions", "masses"];
	if (stem === "chapters" || rising.length > 0 && lists.some((items) => items.some(isFraction))) return byValues("times");
	if (looksLikeOffsets(lists)) return {
		found: "Holds numbers that increase within every document.",
		choices: [
			"offsets",
			"last-units",
			"masses",
			"positions",
			"times"
		]
	};
	const namesLabels = areLabels || /label|topic|cluster|speaker/.test(stem);
	if (stem === "segments" || !namesLabels && !looksLikePositions(lists)) return byValues("masses", ...choices, ...rising);
	if (areLabels && looksLikePositions(lists)) return byValues("positions");
	return {
		found: "Holds numbers that may be each unit's segment label or each segment's length.",
		choices,
		unusual: rising
	};
}
/** A column in which hardly a value repeats is text. As labels, it would put a boundary in every gap. */
function findStrings({ key, areLabels }, lists) {
	if (!areLabels) return {
		found: "Holds strings that may be each unit's segment label or each segment's text.",
		choices: ["positions", "chunks"]
	};
	const repeats = total(lists.map((labels) => labels.filter((label, at) => label === labels[at - 1]).length));
	return {
		found: `Has a different value in nearly every row of ${quoteKey(key ?? "")}.`,
		choices: ["positions", "chunks"],
		likely: repeats > .05 * total(lists.map(({ length }) => length)) ? choice("positions", "its labels repeat") : void 0
	};
}
function findByValues(evidence, lists, stem) {
	if (lists.length === 0) return byValues(evidence.gold?.format.value === "passages" ? "chunks" : "offsets", "last-units");
	const kind = commonestKind(lists);
	if (stem === "segments" && kind === "ones") return byValues("masses");
	if (stem === "segments" && (kind === "strings" || kind === "tags")) return byValues("chunks");
	if (isBoundaryKey(stem) && [
		"ones",
		"numbers",
		"tags",
		"lists"
	].includes(kind)) return {
		found: `Has ${quoteKey(evidence.key ?? "")}, which may count the units before each boundary, index the last unit, or be seconds.`,
		choices: [
			"offsets",
			"last-units",
			"gaps",
			"ends",
			"starts",
			"masses",
			"sets",
			"tags",
			"times"
		]
	};
	if (kind === "ones" || kind === "flags" || kind === "begins") return findFlags(evidence, lists, kind);
	if (kind === "numbers") return findNumbers(evidence, lists, stem);
	if (kind === "strings") return findStrings(evidence, lists);
	if (kind !== "pairs" && kind !== "lists") return byValues(kind);
	if (stem === "chapters" && !(kind === "pairs" && evidence.hasText)) return byValues("times");
	if (kind === "lists") {
		if (lists.some((items) => items.some((item) => Array.isArray(item) && item.length === 0))) return byValues("sets");
		return {
			found: "Holds lists of lists or objects in a format that is not recognised.",
			choices: RECORD_FORMAT_NAMES
		};
	}
	if (evidence.hasText || !looksInclusive(lists.map(unnested))) return byValues("spans", "inclusive-spans");
	return {
		found: "Holds spans, and their ends may be inclusive or exclusive.",
		choices: [
			"inclusive-spans",
			"spans",
			"times"
		]
	};
}
/** Some names are also in use for other things, so their values are looked at. */
function doubtName(named, listsOf) {
	if (named === "spans" && listsOf().some((items) => items.some(looksTimed))) return byValues("times");
	const leaps = (items) => items.length > 1 && numberOf(items.at(-1)) > items.length;
	if (named === "positions" && listsOf().every(rises$1) && listsOf().some(leaps)) return {
		found: "Has positions that only rise, as the offsets of boundaries do.",
		choices: [
			"offsets",
			"last-units",
			"positions"
		]
	};
	if (named === "tags" && listsOf().every(areBeginsAndOthers) && listsOf().some((items) => new Set(items).size > 1)) return {
		found: "Has only the tags B and O, where O may be a segment of one unit or any unit but the first.",
		choices: ["starts", "tags"]
	};
}
/** A model's output looks different as the model gets better or worse. Under a key like gold's, it has gold's format. */
function formatOfGold({ gold, key, fits }, { choices }, lists) {
	const format = choices.find((each) => each === gold?.format.value);
	if (!gold || !format) return void 0;
	const [own, ofGold] = [key, gold.field.value].map((name) => meaningOf(name ?? "").stem.replace(/s$/, ""));
	const isAlike = own === ofGold || meaningOf(key ?? "").side === "predicted" && /^y?$/.test(own);
	const mayBeLabels = own === ofGold || !choices.includes("ends") || lists.every(changesOnce);
	const isRefuted = format === "positions" ? !mayBeLabels : marksOtherEdge(lists, format);
	return isAlike && !isRefuted && fits(format) ? format : void 0;
}
function settle(evidence, finding, lists, { side }) {
	const { found, choices, unusual = [], likely } = finding;
	const { file, gold, fits, values } = evidence;
	const followed = !gold || likely?.value === gold.format.value || likely?.value === "masses" && fits("masses") ? void 0 : formatOfGold(evidence, finding, lists);
	if (followed) return choice(followed, "gold has that format under a similar key");
	if (likely) return likely;
	const fitting = gold ? choices.filter(fits) : [];
	if (fitting.length === 1) return choice(fitting[0], "no other format fits gold");
	const message = `${found}${lists[0].slice(0, 6).some(isScalar) ? ` For example, one document has ${lists[0].slice(0, 6).map(describe).join(", ")}.` : ""}${choices.includes("offsets") && !evidence.hasLength ? " If they are offsets, give each record its `length` first." : ""}`;
	const texts = evidence.areLabels ? lists.flat() : values;
	const mayBeChunks = !isColumnNumber(evidence.key) && !isMarked(texts);
	const formats = [...choices, ...unusual].filter((format) => format !== "chunks" || mayBeChunks);
	const parent = evidence.key?.match(/.+(?=\.)/) ?? [];
	throw new Doubt({
		file,
		message
	}, side, [
		...separatorTrials(texts),
		...formatTrials(formats),
		...fieldTrials(parent)
	]);
}
/** Decides from the key's name, from the values, or from gold. What could be read in two ways is a `Doubt`. */
function inferFormat(evidence, options) {
	const { file, key, values, isTimed } = evidence;
	const { format, sharedFormat, side } = options;
	const { stem, format: named } = meaningOf(key ?? "");
	if (sharedFormat && named !== format && [named, format].every((name) => name === "ends" || name === "starts")) throw new Doubt({
		file,
		message: `Has a key that says ${named}, while \`format\` says ${format} for both sides.`
	}, side, formatTrials(["ends", "starts"]));
	if (isRecordFormat(format)) return choice(format, AS_SET);
	const isText = (value) => ![
		"numbers",
		"flags",
		"pairs"
	].includes(kindOfList([value].flat()));
	if ((splitsText(options) || format === "tokens") && !named && holdsForMost(values, isText)) return choice("chunks", "the values are text to split");
	if (isTimed && (!named || [
		"starts",
		"offsets",
		"spans",
		"chunks",
		"positions"
	].includes(named))) return choice("times", "gold holds times");
	let lists;
	const allowance = new Allowance("values");
	const itemsIn = (value) => {
		const items = itemsOf$1(value, { spelled: typeof value === "string" }) ?? [];
		allowance.spend(items.length, file);
		return items;
	};
	const listsOf = () => lists ??= values.map(itemsIn).filter(({ length }) => length > 0);
	const finding = named ? doubtName(named, listsOf) : findByValues(evidence, listsOf(), stem);
	return finding ? settle(evidence, finding, listsOf(), options) : choice(named, "by the key's name");
}
// build/input/infer/values/notation.js
function textKeysOf(table, { field, rows }, hasSources) {
	if (rows.value === "segment") return {
		list: void 0,
		running: void 0
	};
	const beside = field.value?.includes(".") ? field.value.slice(0, field.value.lastIndexOf(".") + 1) : void 0;
	const nested = table.nestedKeys.filter((key) => key.startsWith("data.") || beside !== void 0 && key.startsWith(beside));
	const keys = [...table.keys, ...nested].filter((key) => key !== field.value && isTextKey(key));
	if (rows.value === "unit") return {
		list: keys[0],
		running: void 0
	};
	const isList = (key) => table.column(key).some(unitListOf);
	const running = keys.filter((key) => !isList(key) && table.column(key).some((value) => typeof value === "string"));
	return {
		list: keys.find(isList),
		running: hasSources ? void 0 : running.find((key) => plainKey(key) === "text") ?? running[0]
	};
}
/** What a format leaves open. `textAt` gives the text of the document that has the value at an index. */
function inferConventions(format, file, values, textAt, options) {
	const itemsIn = (value) => itemsOf$1(value, RECORD_FORMATS[format]) ?? [];
	if (format === "inclusive-spans") return { origin: inferOrigin(values.map((value, at) => ({
		items: itemsIn(value),
		text: textAt(at)
	}))) };
	if (format !== "gaps" && format !== "ends" && format !== "starts") return { separator: separatorPattern(options) ?? (options.format === "lines" ? /\n/g : void 0) };
	const { threshold, side } = options;
	const scored = values.find((value) => (typeof value !== "string" || value.includes(".")) && itemsIn(value).some(isFraction));
	if (scored === void 0) return {};
	if (threshold !== void 0) return { threshold };
	throw new Doubt({
		file,
		message: `Holds scores such as ${scoreOf$1(itemsIn(scored).find(isFraction))}, and not 0 or 1. Set \`threshold\` to the lowest score that marks a boundary.`
	}, side, [{ threshold: .5 }]);
}
function durationKeyOf(table, { rows }, entries, { side }) {
	const key = [...table.keys, ...table.nestedKeys.filter((each) => /^(format|metadata|info)\./.test(each))].find((each) => isDurationKey(each) && meaningOf(each).side !== (side === "gold" ? "predicted" : "gold"));
	if (key === void 0 || rows.value === "document") return key;
	const isOfRecording = (entry) => {
		const [duration, ...others] = new Set(valueUnder(entry, key, true));
		const startOf = (row) => isObject(row) && numberOf(row.start) || 0;
		return others.length === 0 && entry.value.every((row) => startOf(row) < numberOf(duration));
	};
	return entries.every(isOfRecording) ? key : void 0;
}
/** Predicted offsets count gold's units where their own length says so, and not the code points of gold's text. */
function countsGoldUnits(values) {
	const telling = values.filter(({ raw, gold }) => isOffsetsOrSpans(raw) && gold?.text && countCodePoints(gold.text.content.trim()) !== gold.length);
	return holdsForMost(telling, (value) => statedLength(value) === value.gold?.length);
}
function numbersOverText(value, text) {
	const { raw } = value;
	if (!text?.dropped || !(isOffsetsOrSpans(raw) || "ends" in raw && !raw.text)) return [];
	const offsets = "offsets" in raw ? raw.offsets : "spans" in raw ? raw.spans.flat() : [];
	return [{
		text,
		length: statedLength(value),
		cuts: offsets.map((offset) => ({ offset }))
	}];
}
/** A model's refusal says nothing of the format. Replies in words are no refusals if they hold marks, or gold's text. */
function withoutRefusals(answers, areGoldText) {
	const lists = answers.filter((answer) => {
		const text = textOfReply(answer);
		return text === void 0 || looksLikeList(text) || kindOfList([text]) === "times";
	});
	return lists.length === answers.length || isMarked(answers) || areGoldText() ? answers : lists;
}
function inferNotation(table, structure, all, options, { sourceOf, gold }) {
	const entries = all.filter(({ fault }) => fault === void 0);
	const areLabels = structure.rows.value === "unit";
	const keys = textKeysOf(table, structure, sourceOf !== void 0);
	const listOf = (entry) => keys.list === void 0 ? void 0 : unitListOf(valueUnder(entry, keys.list, areLabels));
	const decodeIn = (format, conventions, entry) => {
		const isUnit = gold?.documentOf(entry)?.isUnit ?? unitsAmong(entry.value, RECORD_FORMATS[format]);
		return decodeValue(entry.value, RECORD_FORMATS[format], conventions, isUnit);
	};
	const values = entries.map(({ value }) => value);
	const savedTextOf = (entry) => keys.running === void 0 ? sourceOf?.(entry) : table.textAt(keys.running, entry.row);
	const textAt = (at) => {
		const saved = options.unit === "line" ? savedTextOf(entries[at]) : void 0;
		return saved ? documentText(saved, "line") : gold?.documentOf(entries[at])?.text;
	};
	const fitsGold = (format) => {
		const conventions = inferConventions(format, table.file, values, textAt, {
			...options,
			threshold: options.threshold ?? .5
		});
		const matched = entries.filter((entry) => gold?.documentOf(entry));
		return holdsForMost(matched, (entry) => {
			const raw = decodeIn(format, conventions, entry);
			return raw.ok && place(raw.value, gold?.documentOf(entry), barePlacing(options)).ok;
		});
	};
	const isTimed = gold?.gold.task === "times";
	const goldTexts = gold?.gold.documents.filter(({ text }) => text) ?? [];
	const evidence = {
		file: table.file,
		key: structure.replies?.key ?? structure.field.value,
		values: structure.replies ? withoutRefusals(values, () => fitsGold("chunks")) : values,
		areLabels,
		hasText: sourceOf !== void 0 || keys.running !== void 0 || goldTexts.some(({ text }) => text?.unit === "character"),
		hasLength: Boolean(gold ?? sourceOf ?? keys.running ?? keys.list ?? table.keys.find(isLengthKey)),
		isTimed,
		gold: gold?.plan,
		areGaps: () => entries.every((entry) => listOf(entry)?.length === (itemsOf$1(entry.value, { spelled: true })?.length ?? 0) + 1),
		fits: (format) => format === "times" === isTimed && fitsGold(format)
	};
	const { impliedFormat, container, holdsNoRows } = table.shape;
	const isLayout = container.value === "text";
	const ofNoRows = isTimed || options.format === "times" ? "times" : "masses";
	const implied = holdsNoRows ? ofNoRows : isLayout || !isRecordFormat(options.format) ? impliedFormat : void 0;
	const format = implied ? choice(implied, impliedFormat && !isLayout ? "segeval's own layout" : container.reason) : inferFormat(evidence, options);
	if (gold && format.value === "times" !== isTimed) {
		const message = `Was read as ${format.value}, while gold ${isTimed ? "holds" : "does not hold"} times.`;
		throw new Doubt({
			file: table.file,
			message
		}, isTimed ? "predicted" : "gold", formatTrials(["times"]));
	}
	const encoded = isLayout ? void 0 : format.value;
	const valuesOfFlags = areLabels ? [table.values(structure.field.value)] : values;
	const conventions = encoded ? inferConventions(encoded, table.file, valuesOfFlags, textAt, options) : {};
	if (encoded) refuseRivals(table, structure, encoded, options);
	const lengthKey = structure.rows.value === "document" ? table.keys.find(isLengthKey) : void 0;
	const isPositional = encoded !== void 0 && (RECORD_FORMATS[encoded].needsLength === true || encoded.endsWith("spans"));
	const hasOwnText = sourceOf !== void 0 || keys.running !== void 0 || keys.list !== void 0;
	const meetsGoldText = goldTexts.some(({ text }) => isPositional || text?.dropped);
	const decoded = (hasOwnText || meetsGoldText ? entries : []).flatMap((entry) => {
		const raw = encoded ? decodeIn(encoded, conventions, entry) : ok(entry.value);
		const length = lengthKey && valueUnder(entry, lengthKey);
		const saved = savedTextOf(entry);
		if (!raw.ok) return [];
		const stated = isBlank(length) ? void 0 : numberOf(length);
		return {
			raw: raw.value,
			length: stated,
			list: listOf(entry),
			running: saved?.content,
			saved,
			gold: gold?.documentOf(entry)
		};
	});
	const text = inferText(decoded, keys, options);
	const countsUnits = gold ? countsGoldUnits(decoded) : text.countsUnits;
	const unit = text.unit.value;
	const overDropped = decoded.flatMap((value) => {
		const isOverList = unit !== void 0 && keys.list !== void 0 && text.text.value === keys.list;
		const own = unit !== void 0 && value.saved ? documentText(value.saved, unit) : void 0;
		return isOverList ? [] : numbersOverText(value, own ?? value.gold?.text);
	});
	return {
		format,
		conventions,
		...text,
		countsUnits,
		countsDropped: countsUnits ? COUNTS_CONTENT : inferCountsDropped(overDropped, table.file),
		length: isPositional ? lengthKey : void 0,
		duration: encoded === "times" ? durationKeyOf(table, structure, entries, options) : void 0
	};
}
/** Completes the plan of each table of a side. */
function planSide(named, options, facts) {
	const { structures, entries } = named;
	const decoders = /* @__PURE__ */ new Map();
	for (const [table, structure] of structures) {
		const own = structures.size === 1 ? entries : entries.filter((entry) => entry.table === table);
		const [first] = decoders.values();
		const notation = inferNotation(table, structure, own, table.shape.holdsNoRows && first?.plan.format.value === "times" ? {
			...options,
			format: "times"
		} : options, facts);
		decoders.set(table, new Decoder({
			...table.shape,
			...structure,
			...notation,
			files: table.files.map(({ path }) => path)
		}));
	}
	return {
		entries,
		byOrder: named.byOrder,
		decoders,
		options
	};
}
// build/input/read.js
/** Files without rows have a plan too, which says nothing of the side. */
function plansOf({ decoders }) {
	return Array.from(decoders.values(), ({ plan }) => plan).filter(({ holdsNoRows }, at) => at === 0 || !holdsNoRows);
}
/** `other` is what is known of the predictions, which may show which of gold's keys holds the ids. */
function planGold({ opened, options }, texts, other) {
	const named = nameEntries(opened, options, other);
	return {
		...planSide(named, options, { sourceOf: texts && sourceFinder(named, texts) }),
		chosen: named.chosen,
		notices: named.notices
	};
}
function readGold(input, texts, other) {
	const { opened, options } = input;
	const sliced = ({ gold, rows, notices }, before = []) => {
		const { grouping, slices, notice = [] } = inferSlices(gold.documents, rows, opened.tables, options.groupBy);
		return {
			gold: {
				...gold,
				slices
			},
			grouping,
			notices: [
				before,
				notices,
				notice
			].flat()
		};
	};
	if (holdsQuestions(opened, options)) {
		const { plans, entries, texts: sources } = planQuestions(opened, options, texts);
		return {
			...sliced(assembleQuestions(entries, sources)),
			plans,
			chosen: void 0,
			unnamed: []
		};
	}
	const side = planGold(input, texts, other);
	const unnamed = side.byOrder ? side.entries : [];
	return {
		...sliced(assembleGold(side, texts), side.notices),
		plans: plansOf(side),
		chosen: side.chosen,
		unnamed,
		labels: indexLabels(unnamed)
	};
}
/** Reads predictions against gold that has been read already. Any number of systems or versions may share that gold. */
function readPredictions({ opened, options }, { gold, sides }, context, unnamedGold = []) {
	const { documents, index } = targetsOf(gold);
	const hasId = (name) => !gold.byOrder && index.find(name) !== void 0;
	const named = nameEntries(opened, options, {
		hasId,
		namesUnder: () => /* @__PURE__ */ new Set()
	});
	const runs = matchRuns(gold, named, options.runs !== void 0).map((run) => {
		if (!run.byOrder) return run;
		const ofGold = gold.byOrder ? sides.gold.labels : index.ids;
		return inGoldOrder(run, named.byOrder ? indexLabels(run.entries) : ofGold && run.entries.map(({ id = "" }) => id), ofGold);
	});
	for (const { entries } of runs) refuseOtherOrder(unnamedGold, entries, named);
	let goldOf;
	const documentOf = (entry) => (goldOf ??= new Map(runs.flatMap(({ matched }) => matched.map((each, row) => [each, documents[row]])))).get(entry);
	const side = planSide(named, options, { gold: {
		gold,
		plan: sides.gold.plans[0],
		documentOf
	} });
	const assembled = assembleRuns(gold, runs, side, context);
	return {
		...assembled,
		notices: [...named.notices, ...assembled.notices],
		sides: {
			gold: sides.gold,
			predicted: {
				plans: plansOf(side),
				chosen: named.chosen
			}
		},
		byOrder: runs[0].byOrder && documents.length > 1
	};
}
/** Reads today's predictions, and refuses a pair of sides whose score would say nothing. */
function readBothSides(ofGold, predicted, context) {
	const { gold, plans, chosen, labels, grouping, unnamed } = ofGold;
	refuseGoldWithoutBoundaries(gold, plans);
	const reading = readPredictions(predicted, {
		gold,
		sides: { gold: {
			plans,
			chosen,
			labels
		} }
	}, context, unnamed);
	const [run] = reading.runs;
	if (gold.task === "times") refuseMilliseconds(reading.gold, run);
	const ofCopy = gold.task === "passages" ? [] : checkForCopyOfGold(reading.gold, run, reading.sides.predicted.plans);
	return {
		...reading,
		grouping,
		notices: [
			...ofGold.notices,
			...reading.notices,
			...ofCopy
		]
	};
}
// build/input/tried-settings.js
/** `separator` and `threshold` are settings of both sides. */
function withTrials(options, trials) {
	const { separators = options.separators, threshold = options.threshold } = {
		...trials.gold,
		...trials.predicted
	};
	const own = trials[options.side ?? "gold"];
	return {
		...options,
		...own,
		separators,
		threshold,
		...own?.format && { sharedFormat: false }
	};
}
const isSame$1 = (a, b) => JSON.stringify(a) === JSON.stringify(b);
/** Nothing, unless the two sides line up in this reading. */
function offerOf(trials, { gold, runs = [], notices }) {
	const { documents } = gold;
	const [ofGold = {}, ofPredicted = {}] = [trials.gold, trials.predicted];
	const invalidIds = documents.filter((_, row) => runs.some(({ predictions }) => predictions[row].invalid)).map(predictionId);
	const isCutEverywhere = ofGold.format !== "tags" && documents.every(({ length, references: [{ ends, times }] }) => ends.length === length && !times);
	const textsDiffer = notices.some((notice) => notice.includes(OTHER_TEXT));
	if (!hasBoundaries(gold) || isCutEverywhere || textsDiffer || 2 * invalidIds.length >= documents.length) return void 0;
	const isBlind = ofGold.format === ofPredicted.format && ofGold.field === ofPredicted.field && (ofGold.format ?? ofGold.field) !== void 0 && documents.every(({ references }, row) => isSame$1(references[0].ends, runs[0].predictions[row].ends));
	const [first] = documents;
	return {
		trials,
		firstCuts: {
			gold: cutText(first, first.references[0]),
			predicted: cutText(first, runs[0]?.predictions[0] ?? first.references[0])
		},
		invalidIds,
		isBlind
	};
}
/** Tries each setting of a doubt. Where that leaves another doubt, it goes on to the settings of that one. */
function* offersFor({ side = "gold", trials }, tried, budget) {
	const other = tried[side === "gold" ? "predicted" : "gold"];
	const isAsOther = (trial) => isSame$1({
		...other,
		...trial
	}, other);
	const untried = trials.filter((trial) => !Object.keys(trial).some((name) => name in (tried[side] ?? {})));
	const offers = [];
	for (const trial of [...untried.filter(isAsOther), ...untried.filter((each) => !isAsOther(each))]) {
		if (budget.left-- <= 0) break;
		const next = {
			...tried,
			[side]: {
				...tried[side],
				...trial
			}
		};
		const reading = yield next;
		if (reading instanceof Doubt) offers.push(...yield* offersFor(reading, next, budget));
		else if (!(reading instanceof SegEvalError)) offers.push(...[offerOf(next, reading) ?? []].flat());
		if (offers.length > 0 && isAsOther(trial)) break;
	}
	return offers;
}
/** A reading that finds the same cuts in two different files has missed the marks that the model wrote. */
function withoutBlindOffers(offers, context) {
	const sighted = offers.filter(({ isBlind }) => !isBlind);
	if (sighted.length === offers.length || !context.sidesDiffer()) return offers;
	return sighted.length > 0 ? sighted : offers.filter(({ trials }) => !isLayout(trials.gold?.format));
}
/** Each setting's name and value, as a message shows them. */
function settingsOf({ gold = {}, predicted = {} }, isAlone) {
	const { separators, threshold } = {
		...gold,
		...predicted
	};
	const prefix = isAlone ? "" : "gold-";
	const sharesFormat = gold.format === predicted.format;
	const all = {
		[`${prefix}field`]: gold.field && quoteKey(gold.field),
		"predicted-field": predicted.field && quoteKey(predicted.field),
		[sharesFormat ? "format" : `${prefix}format`]: gold.format && `\`${gold.format}\``,
		"predicted-format": !sharesFormat && predicted.format && `\`${predicted.format}\``,
		separator: separators && quote(separators.join("\n")),
		threshold: threshold?.toString()
	};
	return Object.entries(all).flatMap(([name, value]) => value ? [[`\`${name}\``, value]] : []);
}
const MOST_SEGMENTS_SHOWN = 5;
/** How a document is cut. The sizes stay in the message where its text is withheld. */
function cutText({ id, text }, cut) {
	const shown = (items, show, gap) => [...items.slice(0, MOST_SEGMENTS_SHOWN).map(show), ...items.length > MOST_SEGMENTS_SHOWN ? ["…"] : []].join(gap);
	if (cut.times) return `${quote(id)} is cut at ${shown(cut.times, clockText, ", ") || "no time"}`;
	const sizes = `${quote(id)} is cut into ${shown(massesOf(cut), String, " + ")} ${text?.unit ?? "unit"}s`;
	if (!text) return sizes;
	const indexOf = unitFinder(text);
	const words = ([start, end]) => shortened(text.content.slice(indexOf(start), indexOf(end)).replace(SPACE_RUNS, " ").trim(), 20);
	return `${sizes}: ${quoteCorpus(shown(chunksOf(cut), words, " | "))}`;
}
/** An offer is left out if another needs only some of its settings, or an earlier one has the same. */
function withoutRepeats(offers) {
	const settings = offers.map(({ trials }) => settingsOf(trials, false).map(String));
	const isRepeat = (own, at) => settings.some((other, place) => (other.length < own.length || place < at) && other.every((each) => own.includes(each)));
	return offers.filter((_, at) => !isRepeat(settings[at], at));
}
const MOST_OFFERS_SHOWN = 12;
function offersText(offers, side) {
	const all = offers.slice(0, MOST_OFFERS_SHOWN).map(({ trials, firstCuts }) => ({
		settings: settingsOf(trials, side === void 0),
		cut: firstCuts[side ?? "gold"]
	}));
	const [[name]] = all[0].settings;
	if (all.every(({ settings }) => settings.length === 1 && settings[0][0] === name)) {
		const values = all.map(({ settings }) => settings[0][1]);
		return [`Set ${name} to ${values.join(" or ")}.`, ...all.map(({ cut }, at) => `With ${values[at]}, ${cut}.`)].join(" ");
	}
	const setting = ({ settings }) => settings.map((each) => each.join(" to ")).join(" and ");
	return all.map((offer, at) => `${at === 0 ? "Set" : "Or set"} ${setting(offer)}, and ${offer.cut}.`).join(" ");
}
const RECIPE = "\"Other formats\" in docs/formats.md shows how to write masses or chunks from Python.";
function* adviceFor(doubt, context) {
	const all = withoutBlindOffers(yield* offersFor(doubt, {}, { left: Math.min(400, Math.max(20, 1e9 / context.bytes)) }), context);
	const offers = all.filter(({ invalidIds }) => context.excusesInvalid || invalidIds.length === 0);
	const [problem] = problemsOf(doubt);
	const withAdvice = (advice) => new SegEvalError({
		...problem,
		message: `${problem.message} ${advice}`
	});
	if (offers.length > 0) return withAdvice(offersText(withoutRepeats(offers), doubt.side));
	if (doubt.remedy) return withAdvice(doubt.remedy);
	if (all.length > 0) return withAdvice(`Most documents can be read, but the predictions for ${quoteAll(all[0].invalidIds, 3)} are missing or do not fit gold. Correct those first.`);
	return withAdvice(`${doubt.side === void 0 ? "No setting reads it, so" : "No setting makes gold and the predictions match. If they do hold the same documents, then"} its format is not known. ${RECIPE}`);
}
function failure(error) {
	if (error instanceof SegEvalError) return error;
	throw error;
}
/** Reads with the settings as they are. If those leave a doubt, it throws an error with the settings that would work. */
async function readOrAdvise(read, context) {
	try {
		return await read();
	} catch (error) {
		if (!(error instanceof Doubt)) throw error;
		const search = adviceFor(error, context);
		let step = search.next();
		while (!step.done) step = search.next(await read(step.value).catch(failure));
		throw step.value;
	}
}
/** The same for objects in memory. */
function readOrAdviseNow(read, context) {
	const attempt = (trials) => {
		try {
			return read(trials);
		} catch (error) {
			return failure(error);
		}
	};
	const first = attempt();
	if (!(first instanceof SegEvalError)) return first;
	if (!(first instanceof Doubt)) throw first;
	const search = adviceFor(first, context);
	let step = search.next();
	while (!step.done) step = search.next(attempt(step.value));
	throw step.value;
}
// build/settings/to-options.js
/** Several marks stand one a line. A single mark may itself hold line ends. */
function separatorsIn(setting) {
	const marks = setting?.split("\n").filter(Boolean) ?? [];
	return setting === void 0 ? void 0 : marks.length > 1 ? marks : [setting];
}
const readOptions = (settings, side) => {
	const format = (side && settings[`${side}-format`]) ?? settings.format;
	return {
		side,
		format: side === "predicted" && format === "passages" ? void 0 : format,
		sharedFormat: side !== void 0 && settings[`${side}-format`] === void 0,
		field: side && settings[`${side}-field`],
		idFields: settings["id-field"],
		unit: settings.unit,
		separators: separatorsIn(settings.separator),
		threshold: settings.threshold,
		timeStep: milliseconds(settings["time-step"]),
		collar: milliseconds(settings.collar),
		runs: settings.runs,
		groupBy: settings["group-by"],
		excusesInvalid: settings["on-invalid"] === "unsegmented",
		charset: settings.charset
	};
};
const TASK_NAMES = {
	boundaries: "boundaries",
	times: "times",
	passages: "questions with passages"
};
const OF_VOCABULARY = ["oov-recall", "iv-recall"];
function chosenMetrics(settings, gold) {
	const { task, documents } = gold;
	const { metrics = defaultMetricsFor(gold), tolerance, limits, vocabulary } = settings;
	const implied = [...vocabulary ? OF_VOCABULARY : [], ...settings["on-invalid"] === "unsegmented" ? ["invalid"] : []];
	const lacking = (id) => {
		if (OF_VOCABULARY.includes(id) && !vocabulary) return "a word list. Name one with `vocabulary`.";
		if (id === "retrieved" && !documents.some(({ references }) => references[0].passages?.question)) return "the text of the questions. Give each of gold's records a `question`.";
	};
	const applicable = METRIC_IDS.filter((id) => METRICS[id].tasks.includes(task) && !lacking(id));
	const listed = metrics.flatMap((id) => id === "all" ? applicable.filter((each) => each !== "invalid") : id);
	const chosen = [.../* @__PURE__ */ new Set([
		...listed,
		...implied,
		...Object.keys(tolerance.byMetric),
		...limits.map(({ metric }) => metric)
	])];
	const unfit = chosen.find((id) => !applicable.includes(id));
	if (unfit === void 0) return chosen;
	throw new SegEvalError(METRICS[unfit].tasks.includes(task) ? `\`${unfit}\` needs ${lacking(unfit)}` : `\`${unfit}\` does not apply to gold that holds ${TASK_NAMES[task]}. Choose from ${applicable.join(", ")}.`);
}
const evaluationOptions = (settings, gold) => ({
	metrics: chosenMetrics(settings, gold),
	window: settings.window,
	average: settings.average,
	nearMiss: settings["near-miss"],
	countEdge: settings["count-edge"],
	budget: settings.budget,
	collar: milliseconds(settings.collar),
	timeStep: milliseconds(settings["time-step"])
});
const OF_GAPS = [
	"window",
	"near-miss",
	"average",
	"count-edge"
];
const SCORING_KEYS = {
	boundaries: OF_GAPS,
	times: [
		"collar",
		"time-step",
		...OF_GAPS
	],
	passages: ["budget", "average"]
};
/** The settings that a score depends on, so that a figure can be reproduced. */
const scoringSettingsOf = (settings, task) => Object.fromEntries([
	"preset",
	"unit",
	"threshold",
	...SCORING_KEYS[task],
	"on-invalid"
].flatMap((key) => settings[key] === void 0 ? [] : [[key, String(settings[key])]]));
/** For files that are read by themselves, as neither side. A preset's format is gold's. */
const aloneOptions = (settings, field) => ({
	...readOptions(settings),
	format: settings["gold-format"] ?? settings.format,
	groupBy: "none",
	field
});
// build/sources/same-content.js
/** Git may check a text file out with other line ends than it keeps. */
function withoutCarriageReturns(bytes) {
	return bytes.includes(13) && !bytes.includes(0) ? bytes.filter((byte) => byte !== 13) : bytes;
}
function isSame(one, other) {
	if (Buffer.compare(one, other) === 0) return true;
	return one.length !== other.length && Buffer.compare(withoutCarriageReturns(one), withoutCarriageReturns(other)) === 0;
}
/** The same files by name and content, whatever their line ends. */
const sameContent = (one, other) => one.length === other.length && one.every((file, at) => file.name === other[at].name && isSame(file.read(), other[at].read()));
// build/scoring/columns.js
/** Scores one run. A document for which it has nothing gets no score. */
function scoreDocuments(documents, predicted, metrics, options) {
	const rows = () => new Float64Array(documents.length);
	const columns = metrics.map((metric) => {
		const average = metric.average === "max" ? "max" : options.average ?? metric.average;
		const pooled = average === "micro" ? metric.terms.map(rows) : void 0;
		return {
			metric,
			average,
			scores: rows().fill(NaN),
			pooled
		};
	});
	const familiesOf = (among) => [...new Set(among.map(({ metric }) => metric.counter))].map((counter) => ({
		counter,
		members: among.filter(({ metric }) => metric.counter === counter)
	}));
	const [all, gridless] = [familiesOf(columns), familiesOf(columns.filter(({ metric }) => !metric.needsGrid))];
	for (let row = 0; row < documents.length; row++) {
		const document = documents[row];
		const { references } = document;
		const prediction = predicted[row];
		if (!prediction) continue;
		const families = lacksGrid(references[0]) ? gridless : all;
		if (references.length === 1) tally(families, row, references[0], prediction, options, document);
		else tallyAnnotators(families, row, document, prediction, options);
	}
	for (const column of columns) {
		if (column.average === "macro") column.pooled = weightedCounts(column, documents);
		if (column.metric.isSize) column.beyondRows = highest(textsWithoutQuestions(predicted).map(({ segmentation }) => longestOf(segmentation)));
	}
	return columns;
}
/** A weighted mean is a ratio of two sums, as a micro average is. Nothing is returned for a metric without weights. */
function weightedCounts({ metric: { weightOf }, scores }, documents) {
	if (!weightOf) return void 0;
	const weights = scores.map((score, row) => Number.isNaN(score) ? 0 : weightOf(documents[row].references[0]));
	return [weights.map((weight, row) => weight && weight * scores[row]), weights];
}
function tally(families, row, gold, predicted, options, document) {
	for (let family = 0; family < families.length; family++) {
		const { counter, members } = families[family];
		const counts = counter.count(gold, predicted, options, document);
		for (let member = 0; member < members.length; member++) {
			const { metric, scores, pooled } = members[member];
			const { terms } = metric;
			scores[row] = scoreOfCounts(metric, counts, gold, predicted);
			if (pooled) for (let term = 0; term < terms.length; term++) pooled[term][row] += counts[terms[term]];
		}
	}
}
/** A document's score is the mean over its annotators, or comes from their pooled counts. */
function tallyAnnotators(families, row, document, predicted, options) {
	const columns = families.flatMap(({ members }) => members);
	const byAnnotator = document.references.map((reference) => {
		tally(families, row, reference, predicted, options, document);
		return columns.map(({ scores }) => scores[row]);
	});
	columns.forEach(({ scores, pooled }, index) => {
		const own = new Float64Array(byAnnotator.map((each) => each[index]));
		scores[row] = pooled ? pooledScore(pooled.map((counts) => counts[row]), own) : mean(own);
	});
}
/** With nothing to divide by, the pool is as good as its worst member: 1 only if no member has a boundary. */
const pooledScore = ([part, whole, other], scores) => whole > 0 ? ratioOf(part, whole, other) : scores.reduce((least, score) => score < least || Number.isNaN(least) ? score : least, NaN);
const DIGIT = 2 ** 26;
/** Adds in three digits of fixed point, which is exact, so the order of documents never shows in a score. Skips NaN. */
function digitsOfSum(values) {
	const digits = /* @__PURE__ */ new Float64Array(3);
	for (let index = 0; index < values.length; index++) {
		const value = values[index];
		if (Number.isNaN(value)) continue;
		const whole = Math.floor(value);
		digits[0] += whole;
		if (whole === value) continue;
		const fraction = (value - whole) * DIGIT;
		const high = Math.floor(fraction);
		digits[1] += high;
		digits[2] += Math.floor((fraction - high) * DIGIT + .5);
	}
	return digits;
}
/** Apart from the loop, whose compiled code is otherwise undone at each return. */
function sum(values) {
	const [whole, high, low] = digitsOfSum(values);
	return whole + (high + low / DIGIT) / DIGIT;
}
function countScored(scores) {
	let count = 0;
	for (let index = 0; index < scores.length; index++) if (!Number.isNaN(scores[index])) count++;
	return count;
}
const mean = (scores) => sum(scores) / countScored(scores);
/** Skips NaN, and is NaN if nothing else is there. */
function highest(scores) {
	let most = NaN;
	for (const score of scores) if (score > most || Number.isNaN(most)) most = score;
	return most;
}
/** The column with only these of its rows, which are in order. */
function onRows(column, rows) {
	if (rows.length === column.scores.length) return column;
	const pick = (values) => {
		const picked = new Float64Array(rows.length);
		for (let at = 0; at < rows.length; at++) picked[at] = values[rows[at]];
		return picked;
	};
	const { metric, average, scores, pooled } = column;
	return {
		metric,
		average,
		scores: pick(scores),
		pooled: pooled?.map(pick)
	};
}
/** The corpus's score, or NaN if no document has one. */
const averageOf = memoizeWeakly(({ average, scores, pooled, beyondRows = NaN }) => {
	if (average === "max") return highest([highest(scores), beyondRows]);
	return pooled ? pooledScore(pooled.map(sum), scores) : mean(scores);
});
function scoreOver(runs) {
	const averages = Float64Array.from(runs, averageOf);
	if (runs.length === 1) return {
		value: averages[0],
		spread: void 0
	};
	const middle = mean(averages);
	return {
		value: runs[0].average === "max" ? highest(averages) : middle,
		spread: Math.sqrt(averages.reduce((squares, each) => squares + (each - middle) ** 2, 0) / (runs.length - 1))
	};
}
/** Each row's mean over the lists. */
function meanByRow(lists) {
	if (lists.length === 1) return lists[0];
	const means = new Float64Array(lists[0].length);
	for (const list of lists) for (let row = 0; row < means.length; row++) means[row] += list[row];
	for (let row = 0; row < means.length; row++) means[row] /= lists.length;
	return means;
}
/** Each document's mean score over the runs. */
const documentScores = (runs) => meanByRow(runs.map(({ scores }) => scores));
const orNull = (value) => Number.isFinite(value) ? value : null;
// build/scoring/notices.js
function leftOutNotices({ task, documents }, columns) {
	const gridless = task === "times" ? documents.filter(({ references }) => lacksGrid(references[0])).length : 0;
	const notice = (among, cause) => {
		const count = among.length === 0 ? 0 : among[0].scores.length - countScored(among[0].scores) - gridless;
		const labels = among.map(({ metric }) => metric.label).join(" and ");
		return count === 0 ? [] : [`The average of ${labels} leaves out ${counted(count, "document")} ${cause}.`];
	};
	const windowed = columns.filter(({ metric }) => metric.counter.names.includes("windows"));
	const ratios = columns.filter(({ metric, pooled }) => metric === METRICS["boundary-ratio"] && !pooled);
	const onGrid = columns.filter(({ metric }) => metric.needsGrid).map(({ metric }) => metric.label);
	const lacking = `The average of ${onGrid.join(", ")} leaves out ${counted(gridless, "recording")} without a \`duration\` or an end.`;
	return [
		...gridless > 0 && onGrid.length > 0 ? [lacking] : [],
		...notice(windowed, "too short for the window"),
		...notice(columns.filter(({ metric }) => metric === METRICS.retrieved), "with no question to search for"),
		...notice(ratios, "with no gold boundary")
	];
}
const pkNotice = (pk, ofNothing) => ofNothing < pk - 1e-12 ? [`Predicting no boundaries at all would get a better Pk (${ofNothing.toFixed(4)} against ${pk.toFixed(4)}). Pk favours too few boundaries, so judge by B or F1 too.`] : [];
/** A mix-up of labels moves every boundary, so the first ones show it as well as all would. */
const SAMPLED_BOUNDARIES = 1e4;
/** Start labels read as end labels, or the reverse, put every boundary one unit off. */
function shiftNotice({ documents }, { predictions }) {
	const head = ({ ends }) => ends.slice(0, SAMPLED_BOUNDARIES);
	let [boundaries, earlier, unmoved, later] = [
		0,
		0,
		0,
		0
	];
	for (let row = 0; row < predictions.length && boundaries < SAMPLED_BOUNDARIES; row++) {
		const gold = head(documents[row].references[0]);
		const prediction = head(predictions[row]);
		boundaries += gold.length + prediction.length - 2;
		earlier += countMatches(gold, prediction, 0, -1);
		unmoved += countMatches(gold, prediction, 0);
		later += countMatches(gold, prediction, 0, 1);
	}
	const best = Math.max(earlier, later);
	if (best < Math.max(2 * unmoved, unmoved + .1 * boundaries, unmoved + 2)) return [];
	const f1 = (matches) => (2 * matches / boundaries).toFixed(2);
	return [`Moving every predicted boundary one unit ${earlier > later ? "earlier" : "later"} would raise F1 from about ${f1(unmoved)} to ${f1(best)}. Start and end labels may be mixed up: check \`gold-format\` and \`predicted-format\`.`];
}
function typesNotice({ hasTypes: inGold }, { hasTypes: inPredictions }, metrics) {
	if (inGold === inPredictions || !(metrics.includes("s") || metrics.includes("b"))) return [];
	return [`Only ${inGold ? "gold has" : "the predictions have"} boundary types. S and B take the other side's boundaries as type 1.`];
}
// build/scoring/evaluation.js
/** For each metric, a column a run. */
function columnsOf(documents, runs, metrics, options) {
	const byRun = runs.map((run) => scoreDocuments(documents, run, metrics, options));
	return metrics.map((_, index) => byRun.map((columns) => columns[index]));
}
const tableOf = (ids, columns) => new Map(ids.map((id, index) => [id, columns[index]]));
const scoreRuns = (documents, runs, options) => tableOf(options.metrics, columnsOf(documents, runs, options.metrics.map((id) => METRICS[id]), options));
const columnsIn = (table, id) => table.get(id);
function slicesOf({ slices = [] }) {
	const groups = groupBy(range(slices.length), (row) => slices[row]);
	return Array.from(groups, ([name, rows]) => ({
		name,
		rows
	})).sort((a, b) => compareIds(a.name, b.name));
}
function evaluate$1(gold, runs, options) {
	const { metrics } = options;
	const hasPk = metrics.includes("pk");
	const chosen = [...metrics.map((id) => METRICS[id]), ...hasPk ? [PK_OF_NOTHING] : []];
	const columns = columnsOf(gold.documents, runs.map(({ predictions }) => predictions), chosen, options);
	const table = tableOf(metrics, columns);
	const notices = [
		...leftOutNotices(gold, Array.from(table.values(), ([first]) => first)),
		...hasPk ? pkNotice(scoreOver(columnsIn(table, "pk")).value, scoreOver(columns[metrics.length]).value) : [],
		...gold.task === "boundaries" ? [...shiftNotice(gold, runs[0]), ...typesNotice(gold, runs[0], metrics)] : []
	];
	return {
		gold,
		runs,
		options,
		table,
		slices: slicesOf(gold),
		notices
	};
}
// build/compare/statistics.js
/** The uncertainty of a sum of independent estimates, with Welch and Satterthwaite's degrees of freedom. */
function combined(parts) {
	const variance = total(parts.map((part) => part.variance));
	const weights = total(parts.map((part) => part.variance ** 2 / part.freedom));
	return parts.length === 1 || variance === 0 ? parts[0] : {
		variance,
		freedom: variance ** 2 / weights
	};
}
const STEP = 1e-5;
/**
* Each row's influence on the average, or NaN if it has none. For a micro average this linearizes the score around the
* pooled counts (the delta method), after which both averages take the same paired t test.
*/
const influencesOf = memoizeWeakly(({ scores, pooled }) => {
	if (!pooled) return scores;
	const totals = pooled.map(sum);
	const scoreAt = (term, step) => {
		const [part, whole, other] = totals.map((count, at) => at === term ? count + step : count);
		return ratioOf(part, whole, other);
	};
	const step = STEP * totals[1];
	const slopes = totals.map((_, term) => step > 0 ? (scoreAt(term, step) - scoreAt(term, -step)) / (2 * step) : 0);
	const influences = new Float64Array(scores.length);
	for (let row = 0; row < influences.length; row++) if (Number.isNaN(scores[row]) && pooled[0][row] + pooled[1][row] === 0) influences[row] = NaN;
	const count = countScored(influences);
	pooled.forEach((counts, term) => {
		for (let row = 0; row < influences.length; row++) influences[row] += count * slopes[term] * counts[row];
	});
	return influences;
});
/**
* The scatter of `now - beforeSign * before`, where each side has one column for each run. `beforeSign` is 1 for a
* change, 0 for the scores of `now` alone, and -1 for the loss of a ratio that crosses 1.
*/
function scatterOf(before, now, beforeSign = 1) {
	const [earlier, later] = [before, now].map((runs) => meanByRow(runs.map(influencesOf)));
	let count = 0;
	let mean = 0;
	let squares = 0;
	for (let row = 0; row < later.length; row++) {
		const difference = later[row] - beforeSign * earlier[row];
		if (Number.isNaN(difference)) continue;
		const step = difference - mean;
		mean += step / ++count;
		squares += step * (difference - mean);
	}
	return {
		count,
		squares
	};
}
/** The uncertainty of the mean of the rows. */
const ofMean = ({ count, squares }) => ({
	variance: squares / (count - 1) / count,
	freedom: count - 1
});
// build/compare/blocks.js
const FEWEST_SEGMENTS = 4;
const MOST_BLOCKS = 200;
/**
* A document's blocks, in units or in milliseconds. Each block reaches just past the gold boundary that ends it, so
* that a prediction which misses that boundary loses score.
*/
function blocksOf({ references: [{ ends, times }], length, duration }, { nearMiss, collar }) {
	const [cuts, segments] = times ? [times, times.length + 1] : [ends, ends.length];
	const count = Math.max(1, Math.min(MOST_BLOCKS, Math.floor(segments / FEWEST_SEGMENTS)));
	const starts = range(count).map((at) => at === 0 ? 0 : cuts[Math.floor(at * segments / count) - 1]);
	if (!times) return starts.map((start, at) => [start, Math.min(length, (starts[at + 1] ?? length) + 1 + Math.min(1, nearMiss))]);
	const edges = starts.map((start) => start && start + collar + 1);
	return edges.map((start, at) => [start, edges[at + 1] ?? Math.max(start, duration ?? 1e400)]);
}
const indexesWithin = (sorted, [from, to]) => [firstWhere(sorted.length, (at) => sorted[at] > from), firstWhere(sorted.length, (at) => sorted[at] >= to)];
function clip(whole, block, { duration }, step) {
	const [from, to] = block;
	const { ends, types, times, chunks, isUnknown } = whole;
	const [first, last] = indexesWithin(times ?? ends, block);
	if (times) {
		const shifted = times.slice(first, last).map((time) => time - from);
		return onGrid(shifted, gridLength(duration === void 0 ? void 0 : to - from, step), step);
	}
	const own = ends.slice(first, last + 1);
	for (let at = 0; at < own.length; at++) own[at] = Math.min(own[at], to) - from;
	return {
		ends: own,
		types: types?.slice(first, last),
		isUnknown: isUnknown?.slice(first, last + 1),
		chunks: chunks?.filter(([start, end]) => start < to && end > from).map(([start, end]) => [Math.max(start, from) - from, Math.min(end, to) - from])
	};
}
/** Returns nothing if the documents in these rows have too few blocks for a test. */
function cutIntoBlocks(documents, rows, options) {
	const blocks = rows.flatMap((row) => (documents[row].source === void 0 ? blocksOf(documents[row], options) : []).map((span) => ({
		row,
		span
	})));
	if (blocks.length < 10) return void 0;
	const cut = (whole, { row, span }) => clip(whole, span, documents[row], options.timeStep);
	const gold = blocks.map((block) => ({ references: documents[block.row].references.map((reference) => cut(reference, block)) }));
	return {
		owners: blocks.map(({ row }) => row),
		score: (runs) => scoreRuns(gold, runs.map((run) => blocks.map((block) => cut(run[block.row], block))), {
			...options,
			average: "micro"
		})
	};
}
/** The uncertainty of a metric's change on whole documents, from how it scatters over their blocks. */
function uncertaintyOfBlocks({ before, now, owners }, id, isMacro, beforeSign) {
	if (METRICS[id].isPerDocument) return void 0;
	const scatterIn = (group) => {
		const [earlier, later] = [before, now].map((table) => columnsIn(table, id).map((column) => onRows(column, group)));
		return scatterOf(earlier, later, beforeSign);
	};
	const all = range(owners.length);
	const groups = isMacro ? [...groupBy(all, (at) => owners[at]).values()] : [all];
	const long = groups.map(scatterIn).filter(({ count }) => count > 1);
	const short = scatterIn(groups.filter(({ length }) => length === 1).flat());
	const measured = short.count > 1 ? [...long, short] : long;
	const blockCount = total(measured.map(({ count }) => count));
	if (blockCount < 10) return void 0;
	const freedom = blockCount - measured.length;
	const ofBlock = short.count > 1 ? short.squares / (short.count - 1) : total(long.map(({ squares }) => squares)) / freedom;
	const ofSum = combined([...long.map(ofMean), {
		variance: short.count * ofBlock,
		freedom: short.count > 1 ? short.count - 1 : freedom
	}]);
	return {
		...ofSum,
		variance: ofSum.variance / (long.length + short.count) ** 2
	};
}
// build/compare/margin.js
/** What a 95% interval leaves on each side. */
const TAIL = .025;
/** Half the width of the interval that leaves `tail` on each side. */
const marginOf = ({ variance, freedom }, tail) => variance > 0 ? Math.sqrt(variance) * jStat.studentt.inv(1 - tail, freedom) : 0;
// build/compare/score-intervals.js
/** The 95% interval of each metric that has one. It uses the statistics of a comparison, with the baseline's sign set to 0. */
function scoreIntervals({ gold, runs, options, table }) {
	const scoredBlocks = once(() => {
		const { documents } = gold;
		const blocks = documents.length < 10 ? cutIntoBlocks(documents, range(documents.length), options) : void 0;
		const scores = blocks?.score(runs.map(({ predictions }) => predictions));
		return blocks && scores && {
			owners: blocks.owners,
			before: scores,
			now: scores
		};
	});
	const overDocuments = (id, columns) => {
		const scatter = scatterOf(columns, columns, 0);
		if (scatter.count >= 10) return ofMean(scatter);
		const blocks = scoredBlocks();
		return blocks && uncertaintyOfBlocks(blocks, id, columns[0].average === "macro", 0);
	};
	const intervals = /* @__PURE__ */ new Map();
	for (const [id, columns] of table) {
		const { value, spread } = scoreOver(columns);
		const uncertainty = hasInterval(METRICS[id], gold.task) && Number.isFinite(value) && overDocuments(id, columns);
		if (!uncertainty) continue;
		const overRuns = spread ? [{
			variance: spread ** 2 / columns.length,
			freedom: columns.length - 1
		}] : [];
		const margin = marginOf(combined([uncertainty, ...overRuns]), TAIL);
		intervals.set(id, [Math.max(0, value - margin), Math.min(METRICS[id].unbounded ? 1e400 : 1, value + margin)]);
	}
	return intervals;
}
// build/gate/rules.js
const NAMED_RULES = [
	"auto",
	"significant",
	"every-document",
	"off"
];
/** Under `auto`, a significant drop fails only if it reaches this amount, or this share of the baseline's error. */
const LEAST_DROP = {
	amount: .01,
	shareOfError: .2
};
function leastThatMatters(id, baseline) {
	const perfect = METRICS[id].better === "lower" ? 0 : 1;
	return Math.min(LEAST_DROP.amount, LEAST_DROP.shareOfError * lossOf(METRICS[id], perfect, baseline));
}
function ruleFor(id, { metrics, tolerance: { general, byMetric } }) {
	return byMetric[id] ?? (isGatedAmong(id, metrics) ? general : { kind: "off" });
}
const gatedMetrics = (rules) => rules.metrics.filter((id) => ruleFor(id, rules).kind !== "off");
/** These rules ask whether a change is noise, so they gain from knowing how much the model varies. */
const allowsForNoise = ({ kind }) => kind === "auto" || kind === "significant";
const ruleText = (rule) => "size" in rule ? `${rule.size}${rule.kind === "percent" ? "%" : ""}` : rule.kind;
/** Why the rule fails the drop, if it does. The rule `every-document` needs each document, so `verdictsOf` applies it. */
function breach(rule, drop) {
	const { metric, size, baseline, significant, runError, pureLoss } = drop;
	if ("size" in rule) return size > (rule.kind === "percent" ? rule.size / 100 * baseline : rule.size) + 1e-12 ? "over-tolerance" : void 0;
	if (rule.kind === "off" || rule.kind === "every-document") return void 0;
	if (significant === void 0) return "few-documents";
	if (rule.kind === "significant") return significant ? "significant" : void 0;
	if (significant && size >= leastThatMatters(metric, baseline) - 1e-12) return "significant";
	if (size > .05 + runError + 1e-12) return "large";
	return pureLoss ? "pure-loss" : void 0;
}
function meets({ operator, bound }, value) {
	if (Math.abs(value - bound) <= 1e-12) return operator.endsWith("=");
	return operator.startsWith("<") ? value < bound : value > bound;
}
// build/run/score.js
function metricResult(id, runs, rules) {
	const { value, spread } = scoreOver(runs);
	return {
		value: orNull(value),
		...spread !== void 0 && Number.isFinite(spread) && { spread },
		average: runs[0].average,
		baseline: null,
		delta: null,
		interval: null,
		verdict: null,
		rule: ruleText(ruleFor(id, rules)),
		limits: rules.limits.filter(({ metric }) => metric === id).map((limit) => ({
			operator: limit.operator,
			bound: limit.bound,
			met: meets(limit, value)
		}))
	};
}
function scoreReading(reading, settings) {
	const { gold, runs, sides } = reading;
	const options = evaluationOptions(settings, gold);
	const rules = {
		metrics: options.metrics,
		tolerance: settings.tolerance,
		limits: settings.limits
	};
	const evaluation = evaluate$1(gold, runs, options);
	const metricsBy = (resultOf) => Object.fromEntries(Array.from(evaluation.table, ([id, columns]) => [id, resultOf(id, columns)]));
	const result = {
		...emptySuite(settings.name),
		documentCount: gold.documents.length,
		notices: [...reading.notices, ...evaluation.notices],
		metrics: metricsBy((id, columns) => metricResult(id, columns, rules)),
		slices: evaluation.slices.map(({ name, rows }) => ({
			name,
			documentCount: rows.length,
			metrics: metricsBy((id, columns) => metricResult(id, columns.map((column) => onRows(column, rows)), {
				...rules,
				limits: []
			}))
		})),
		settings: scoringSettingsOf(settings, gold.task),
		read: {
			gold: planText(sides.gold.plans[0]),
			predicted: planText(sides.predicted.plans[0]),
			task: gold.task,
			annotators: gold.annotators,
			runs: runs.length,
			byOrder: reading.byOrder,
			...evaluation.slices.length > 0 && { groupedBy: reading.grouping.value }
		}
	};
	return {
		reading,
		evaluation,
		rules,
		showText: settings["show-text"],
		result
	};
}
/** The scores with their own 95% intervals, for a result that compares nothing. */
function withScoreIntervals({ result, evaluation }) {
	const intervals = scoreIntervals(evaluation);
	const metrics = metricsOf(result).map(([id, metric]) => [id, {
		...metric,
		...intervals.has(id) && { valueInterval: intervals.get(id) }
	}]);
	return {
		...result,
		metrics: Object.fromEntries(metrics)
	};
}
// build/run/load.js
const bytesOf = ({ gold, predicted, text }) => total([
	...gold,
	...predicted,
	...text
].map(({ size }) => size));
const eachOnce = (files) => Array.from(groupBy(files, ({ path }) => path).values(), ([first]) => first);
/** The files of every pattern, each once. */
async function findAll(source, patterns, ifNone) {
	const lists = [];
	for (const pattern of patterns) {
		const found = await source.find(pattern);
		if (found.length === 0 && ifNone) throw ifNone(pattern);
		lists.push(found);
	}
	return eachOnce(lists.flat());
}
function noMatch(pattern, what) {
	return new SegEvalError(`No file matches ${quote(pattern)}, given as ${what}. Paths are relative to the working directory. Check the path, and the step that should write the file.`);
}
const findRequired = (source, patterns, what) => findAll(source, patterns, (pattern) => noMatch(pattern, what));
/**
* The files of gold or of `text`. A folder of Markdown also gives its READMEs, which `findAll` skips. In a folder that
* holds nothing else, they are plain documents. With `what`, a pattern that matches nothing is an error.
*/
async function findDocuments(source, patterns = [], what) {
	const [documents, readmes] = [[], []];
	for (const pattern of patterns) {
		const files = await source.find(pattern);
		const own = !/[*?{]|\.\w+$/.test(pattern) && (files.length === 0 || files.some(({ name }) => /\.md$/i.test(name))) ? await source.find(`${pattern}/**/{README,Readme,readme}.md`) : [];
		if (what !== void 0 && files.length + own.length === 0) throw noMatch(pattern, what);
		documents.push(files.length > 0 ? files : own);
		readmes.push(own);
	}
	const found = eachOnce(documents.flat());
	return [...found, ...without$1(eachOnce(readmes.flat()), found).map((file) => ({
		...file,
		isReadme: true
	}))];
}
function without$1(files, others) {
	const identities = new Set(others.map(({ identity }) => identity));
	return files.filter(({ identity }) => !identities.has(identity));
}
const shareAFile = (one, other) => without$1(one, other).length < one.length;
const isOurs = ({ name, read }) => /(^|\/)seg-eval\.ya?ml$/.test(name) || /(^|[./])baseline\.json$/.test(name) && isBaselineFile(new TextDecoder().decode(read()));
/** Predictions inside the gold folder are not gold, nor the reverse, and a baseline file or the config is neither. */
function separateSides({ gold, predicted, text }) {
	const orAll = (some, all) => some.length > 0 ? some : all;
	const data = (files) => orAll(files.filter((file) => !isOurs(file)), files);
	const [goldData, predictedData] = [gold, predicted].map(data);
	const ownGold = orAll(without$1(goldData, predicted), goldData);
	const ownPredicted = orAll(without$1(predictedData, ownGold), predictedData);
	return {
		gold: ownGold,
		predicted: ownPredicted,
		text: orAll(without$1(without$1(text, ownPredicted), ownGold), orAll(without$1(text, ownPredicted), text))
	};
}
/** `isTimed` says that gold holds times. */
const openSide = async (files, options, isTimed = false) => ({
	options,
	opened: await openFiles(files, options, isTimed)
});
const textsOf$1 = async (files, settings) => files.length > 0 ? readSourceTexts(files, readOptions(settings)) : void 0;
function optionsOfSides(files, settings, trials) {
	const sharesFiles = shareAFile(files.gold, files.predicted);
	const [gold, predicted] = ["gold", "predicted"].map((side) => withTrials({
		...readOptions(settings, side),
		sharesFiles
	}, trials));
	return {
		gold: {
			...gold,
			excludedField: sharesFiles ? predicted.field : void 0
		},
		predicted
	};
}
/** Opens gold. The predictions are opened with it only if they have to say what gold's ids or documents are. */
async function openGold(files, options) {
	const openEarly = async () => files.predicted.every(holdsRecords) ? openSide(files.predicted, options.predicted) : void 0;
	const hasReadme = files.gold.some(({ isReadme }) => isReadme);
	let predicted = hasReadme ? await openEarly() : void 0;
	const named = hasReadme ? predictedFiles(files.gold, files.predicted, predicted?.opened.tables ?? []) : void 0;
	const gold = await openSide(files.gold.filter((file) => !file.isReadme || named?.has(file)), options.gold);
	const leftOut = files.gold.filter((file) => file.isReadme && !named?.has(file)).map(({ path }) => path);
	if (leftOut.length > 0) gold.opened.notices.push(`A README without a prediction is left out of gold: ${quoteAll(leftOut, 3)}.`);
	if (mayNeedOtherSide(gold.opened, options.gold)) predicted ??= await openEarly();
	return {
		gold,
		predicted,
		other: predictionsAsOtherSide(files.predicted, predicted?.opened.tables ?? [])
	};
}
/** Reads gold and the predictions, each once. `trials` are settings that are being tried for an error's advice. */
async function readFiles(files, settings, context, trials = {}) {
	const options = optionsOfSides(files, settings, trials);
	const texts = await textsOf$1(files.text, settings);
	const [ofGold, early] = await openGold(files, options).then(({ gold, other, predicted }) => [readGold(gold, texts, other), predicted]);
	return readBothSides(ofGold, early ?? await openSide(files.predicted, options.predicted, ofGold.gold.task === "times"), context);
}
/** A word a line, in the first column. */
async function readVocabulary(source, { vocabulary, charset }) {
	if (!vocabulary) return void 0;
	const words = /* @__PURE__ */ new Set();
	for (const file of await findRequired(source, vocabulary, "`vocabulary`")) for (const [word] of (await readText(file, charset)).matchAll(/(?<=^[^\S\n]*)\S+/gm)) words.add(word);
	return words;
}
const excusedBy = (settings) => settings["on-invalid"] === "unsegmented" ? INVALID_REASONS : [];
async function loadSuite(workspace, suite, progress) {
	const files = separateSides({
		gold: await findDocuments(workspace, suite.gold, "`gold`"),
		predicted: await findRequired(workspace, suite.predicted, "`predicted`"),
		text: await findDocuments(workspace, suite.text, "`text`")
	});
	const bytes = bytesOf(files);
	progress?.("Reading", bytes);
	const excused = excusedBy(suite);
	const unnamed = (side) => side.map((file) => ({
		...file,
		name: ""
	}));
	const reading = await readOrAdvise((trials) => readFiles(files, suite, { excused: trials ? INVALID_REASONS : excused }, trials), {
		bytes,
		sidesDiffer: () => !sameContent(unnamed(files.gold), unnamed(files.predicted)),
		excusesInvalid: excused.length > 0
	});
	const vocabulary = await readVocabulary(workspace, suite);
	if (vocabulary) markUnknownWords(reading.gold, vocabulary);
	progress?.("Scoring", bytes);
	const { gold, predicted } = reading.sides;
	const isSelfComparison = shareAFile(files.gold, files.predicted) && gold.plans[0].field.value === predicted.plans[0].field.value && (predicted.chosen === void 0 || reading.gold.documents.some(({ references }) => references.some(({ annotator }) => annotator === predicted.chosen?.value)));
	const goldEntries = async () => {
		const opened = await openGold(files, optionsOfSides(files, suite, {}));
		return planGold(opened.gold, await textsOf$1(files.text, suite), opened.other);
	};
	return {
		...scoreReading(reading, suite),
		files,
		isSelfComparison,
		goldEntries
	};
}
function refuseSelfComparison({ isSelfComparison, files }) {
	if (!isSelfComparison) return;
	throw new SegEvalError({
		file: files.predicted[0].path,
		message: "Is named as both gold and the predictions, so the check would always pass. Name two files, or set `gold-field` and `predicted-field`."
	});
}
/** Reads one side by itself, where every document must be whole. */
async function readAlone(source, patterns, settings, options) {
	const files = (await findDocuments(source, patterns, options.side ? `\`${options.side}\`` : "the path")).filter(({ isReadme }) => !isReadme);
	const texts = await textsOf$1(await findDocuments(source, settings.text, "`text`"), settings);
	const read = async (trials = {}) => readGold(await openSide(files, withTrials(options, trials)), texts);
	return readOrAdvise(read, {
		bytes: total(files.map(({ size }) => size)),
		sidesDiffer: () => false,
		excusesInvalid: false
	});
}
// build/run/local-host.js
/** For the command and the library: there is a base commit only when `baseline-ref` names one. */
function localHost(workspace) {
	const commitAt = async (path, ref) => {
		const { git, commit } = workspace.checkout(path);
		const sha = git.commitOf(ref);
		if (sha) return commit(sha);
		git.throwIfRefused();
		throw new SegEvalError(`Git finds no commit named ${quote(ref)} here, so nothing was compared. Fetch it, or correct \`baseline-ref\`.`);
	};
	return {
		workspace,
		baseCommit: async (path, ref) => ref === void 0 ? void 0 : commitAt(path, ref),
		headCommit: async (path) => commitAt(path, "HEAD").catch(() => void 0)
	};
}
// build/run/document-scores.js
function scoresByRow(table) {
	const columns = Array.from(table, ([id, runs]) => [id, documentScores(runs)]);
	return (row) => Object.fromEntries(columns.map(([id, scores]) => [id, orNull(scores[row])]));
}
function perDocument({ gold, table }, comparison) {
	const [now, before] = [scoresByRow(table), comparison && scoresByRow(comparison.before)];
	const compared = new Set(comparison?.rows);
	return gold.documents.map(({ id }, row) => ({
		id,
		scores: now(row),
		...before && compared.has(row) && { baseline: before(row) }
	}));
}
// build/run/publishable.js
const HOW_TO_SEE_TEXT = "Reports hide corpus text. To see it in the errors, run `seg-eval check` on your own machine, or set `show-text`.";
/** A suite's result as every report gets it. Its messages quote the corpus only under `show-text`. */
function publishable(result, showText) {
	if (showText) return showCorpusText(result);
	const hidden = hideCorpusText(result);
	return hidden.errors.some(({ message }) => message.includes("[text hidden]")) ? {
		...hidden,
		advice: [...hidden.advice, HOW_TO_SEE_TEXT]
	} : hidden;
}
// build/run/pipeline.js
const bareOutcome = (suite, result) => ({
	suite,
	result,
	history: async () => []
});
/** Runs the next step. If that step meets bad input, the outcome so far is still reported, with the error. */
const orReportError = (outcome, next) => next().catch((error) => ({
	...outcome,
	result: {
		...outcome.result,
		status: "error",
		errors: problemsOf(error)
	}
}));
function runSuite(host, suite, mode, updatedPath) {
	return orReportError(bareOutcome(suite, emptySuite(suite.name)), async () => {
		const loaded = await loadSuite(host.workspace, suite, host.progress);
		const scored = {
			...bareOutcome(suite, loaded.result),
			loaded
		};
		if (mode === "score") return {
			...scored,
			result: withScoreIntervals(loaded)
		};
		host.progress?.("Comparing with the baseline", 0);
		return orReportError(scored, async () => {
			const check = await (await import("./compare.js")).checkSuite(host, suite, loaded);
			const checked = {
				suite,
				loaded,
				result: check.result,
				compared: check.compared,
				history: check.history
			};
			if (updatedPath === void 0) return checked;
			return orReportError(checked, async () => ({
				...checked,
				result: await (await import("./save-baseline.js")).updateBaseline(host.workspace, updatedPath, suite, loaded, check)
			}));
		});
	});
}
async function droppedSuites(host) {
	const setup = await host.review?.baseSetup().catch(() => void 0);
	if (!setup) return [];
	const outcomes = [];
	for (const suite of setup.dropped) {
		const result = await (await import("./compare.js")).checkDropped(host, suite, setup);
		if (result) outcomes.push(bareOutcome(suite, result));
	}
	return outcomes;
}
/** The one pipeline behind every door. One suite's bad input does not stop the others. */
async function runPlan(host, plan, request) {
	const { mode, provenance = { name: plan.name } } = request;
	const updatedPaths = host.updatesBaseline ? (await import("./save-baseline.js")).baselinePaths(host.workspace, plan) : [];
	const outcomes = [];
	for (const [index, suite] of plan.suites.entries()) outcomes.push(await runSuite(host, suite, mode, updatedPaths[index]));
	outcomes.push(...await droppedSuites(host));
	const suites = outcomes.map(({ suite, result, loaded, compared }) => ({
		...publishable(result, suite["show-text"]),
		...request.perDocument && loaded && { documents: perDocument(loaded.evaluation, compared?.comparison) }
	}));
	const run = {
		plan,
		outcomes,
		result: resultOf(suites, provenance)
	};
	const folder = plan["report-dir"];
	if (folder !== void 0) await (await import("./report-folder.js")).writeReports(host.workspace, folder, run, mode === "score");
	return run;
}
// build/settings/presets.js
const SPAN_METRICS = "span-precision, span-recall, span-f1";
/** The usual settings of a task, or those that reproduce an official scorer. Explicit settings override them. */
const PRESETS = {
	choi: {
		unit: "word",
		window: "half-up"
	},
	"wiki-727k": { "gold-format": "wiki-727k" },
	sentences: {
		format: "lines",
		metrics: "precision, recall, f1"
	},
	sections: {
		"gold-format": "markdown",
		metrics: "coverage-purity, coverage, purity, intact, redundancy"
	},
	sighan: {
		format: "words",
		metrics: SPAN_METRICS
	},
	disrpt: {
		format: "disrpt",
		"count-edge": true,
		metrics: "precision, recall, f1"
	},
	"ud-tokens": {
		format: "ud-tokens",
		metrics: SPAN_METRICS
	},
	"ud-sentences": {
		format: "ud-sentences",
		metrics: SPAN_METRICS
	}
};
const PRESET_NAMES = Object.keys(PRESETS);
// build/settings/syntax.js
/** A value that does not follow a setting's syntax. The message ends a sentence about the setting. */
var Malformed = class extends Error {};
const linesOf = (value, separator = /\n/) => [value].flat().flatMap((text) => text.split(separator)).map((item) => item.trim()).filter((item) => item !== "");
const itemsOf = (value) => linesOf(value, /[,\n]/);
function metricOf(name) {
	const id = name.toLowerCase();
	if (isMetricId(id)) return id;
	throw new Malformed(`names the unknown metric ${quote(name)}. Choose from ${METRIC_IDS.join(", ")}.`);
}
function parseMetrics(value) {
	const ids = itemsOf(value).map((name) => name.toLowerCase() === "all" ? "all" : metricOf(name));
	if (ids.length === 0) throw new Malformed(`is empty. Choose from ${METRIC_IDS.join(", ")}.`);
	return [...new Set(ids)];
}
const NUMBER = String.raw`(?:\d+\.?\d*|\.\d+)(?:e-?\d+)?`;
/** Papers print these scores from 0 to 100, and a rule on that scale could never fail. */
function requireFraction(id, size, alternative = "") {
	if (size <= 1 || id !== void 0 && METRICS[id].unbounded) return;
	throw new Malformed(`has ${size}, but scores run from 0 to 1. Write ${size / 100}${alternative}.`);
}
function ruleOf(text) {
	const word = text.toLowerCase();
	const kind = NAMED_RULES.find((name) => name === word);
	if (kind) return { kind };
	const match = new RegExp(`^(${NUMBER}) ?(%?)$`).exec(word);
	if (match) return {
		kind: match[2] ? "percent" : "amount",
		size: Number(match[1])
	};
	throw new Malformed(`has the unknown rule ${quote(text)}. Choose ${NAMED_RULES.join(", ")}, an amount such as 0.005, or a share such as 2%.`);
}
function parseTolerance(value) {
	const items = typeof value === "object" && !Array.isArray(value) ? Object.entries(value).map(([id, rule]) => `${id}: ${rule}`) : itemsOf(typeof value === "number" ? String(value) : value);
	const rules = /* @__PURE__ */ new Map();
	for (const item of items) {
		const [, name, rule] = /^(?:(.*?)\s*[:=]\s*)?(.*)$/s.exec(item) ?? [];
		const id = name === void 0 ? void 0 : metricOf(name);
		if (rules.has(id)) throw new Malformed(`has two rules for ${id ?? "all metrics"}. Keep one, and write decimals with a point.`);
		const parsed = ruleOf(rule);
		if (parsed.kind === "amount") requireFraction(id, parsed.size, ` or ${parsed.size}%`);
		rules.set(id, parsed);
	}
	const byMetric = Object.fromEntries([...rules].filter(([id]) => id !== void 0));
	return {
		general: rules.get(void 0) ?? { kind: "auto" },
		byMetric
	};
}
const parseLimits = (value) => itemsOf(value).map((item) => {
	const plain = item.replace("≤", "<=").replace("≥", ">=");
	const match = new RegExp(`^([\\w-]+)\\s*([<>]=?)\\s*(${NUMBER})$`).exec(plain);
	if (!match) throw new Malformed(`has ${quote(item)}. Write a metric, a comparison and a number, such as \`pk <= 0.25\`.`);
	requireFraction(metricOf(match[1]), Number(match[3]));
	return {
		metric: metricOf(match[1]),
		operator: match[2],
		bound: Number(match[3])
	};
});
// build/settings/values.js
const about = z.registry();
/** Inputs and flags are strings while YAML and callers give numbers and booleans, so each kind takes both. */
function parsed(input, accepts, parse, kind) {
	const transform = z.transform((value, context) => {
		try {
			return parse(value);
		} catch (error) {
			if (!(error instanceof Malformed)) throw error;
			context.issues.push({
				code: "custom",
				message: error.message,
				input: value
			});
			return z.NEVER;
		}
	});
	return {
		type: z.pipe(input, transform),
		accepts,
		kind
	};
}
const strings = z.union([z.string(), z.array(z.string())]);
const text = parsed(z.union([z.string().check(z.minLength(1)), z.number()]), "text", String);
const flag = parsed(z.union([z.boolean(), z.string().check(z.regex(/^([Tt]rue|TRUE|[Ff]alse|FALSE)$/))]), "true or false", (value) => String(value).toLowerCase() === "true", "switch");
const wholeNumber = (least) => parsed(z.union([z.int().check(z.gte(least), z.lte(999999999)), z.string().check(z.regex(least === 0 ? /^\d{1,9}$/ : /^[1-9]\d{0,8}$/))]), `a whole number of ${least} or more`, Number);
const decimal = (accepts, isValid) => parsed(z.union([z.number(), z.string().check(z.regex(/^-?(\d+\.?\d*|\.\d+)(e-?\d+)?$/))]), accepts, (value) => {
	if (!isValid(Number(value))) throw new Malformed(`is ${value}. It must be ${accepts}.`);
	return Number(value);
});
const oneOf = (values) => ({
	type: z.enum(values),
	accepts: `one of ${values.join(", ")}`
});
function optional({ type, ...value }, description) {
	const schema = z.optional(type);
	about.add(schema, {
		...value,
		description
	});
	return schema;
}
function withDefault({ type, ...value }, fallback, description) {
	const schema = z.prefault(type, fallback);
	about.add(schema, {
		description: `${description} Default: ${fallback === "" ? "none" : fallback}.`,
		...value
	});
	return schema;
}
// build/settings/schema.js
const DEFAULT_BASELINE = "seg-eval.baseline.json";
const DEFAULT_CONFIG = "seg-eval.yml";
const CONFIG_NAMES = [DEFAULT_CONFIG, "seg-eval.yaml"];
const paths = parsed(strings, "a path, or a list of paths", (value) => {
	if (linesOf(value).length === 0) throw new Malformed("is empty. Name a file, folder or glob.");
	return linesOf(value);
}, "list");
const keys = parsed(z.union([strings, z.number()]), "a key, or a list of keys", (value) => itemsOf(typeof value === "number" ? String(value) : value), "list");
/** Neither a flag nor an input can easily hold a tab or a line end. */
const separator = parsed(z.string().check(z.minLength(1)), "text", (value) => value.replaceAll("\\t", "	").replaceAll("\\n", "\n"));
const format = oneOf(FORMAT_NAMES);
const tolerance = parsed(z.union([
	strings,
	z.number(),
	z.record(z.string(), z.union([z.string(), z.number()]))
]), "a rule, or a rule for each metric", parseTolerance, "list");
const window = {
	type: z.union([z.enum(WINDOW_RULES), wholeNumber(1).type]),
	accepts: `${WINDOW_RULES.join(", ")} or a whole number of 1 or more`
};
const charset = parsed(z.string(), "the name of a charset", (label) => {
	try {
		return new TextDecoder(label).encoding;
	} catch {
		throw new Malformed(`names the unknown charset ${quote(label)}. Choose one such as utf-8, windows-1252, gb18030 or big5.`);
	}
});
/** Where one commit's files are, and how they are written. Each commit's files are read with its own values. */
const fileSettings = {
	gold: optional(paths, "The reference segmentations: a file, folder or glob, or several. Required."),
	predicted: optional(paths, "The segmentations to judge: a file, folder or glob, or several. Required."),
	text: optional(paths, "The source documents, where the records do not hold their text: a file, folder or glob."),
	baseline: optional(paths, "A baseline file, or any earlier predictions. Default: `predicted` at the base commit, else `seg-eval.baseline.json`."),
	runs: optional(text, "Treat the predictions as several runs of one system, told apart by `file` or by a key such as `seed`."),
	vocabulary: optional(paths, "A list of known words, which adds `oov-recall` and `iv-recall`."),
	preset: optional(oneOf(PRESET_NAMES), `The settings of a task or an official scorer: ${PRESET_NAMES.map((name) => `\`${name}\``).join(", ")}.`),
	format: optional(format, "How both sides write their segmentations. Default: detected."),
	"gold-format": optional(format, "The format of gold alone."),
	"predicted-format": optional(format, "The format of the predictions alone."),
	"gold-field": optional(text, "The key, column, column's number or annotator that holds gold. Default: detected."),
	"predicted-field": optional(text, "The key, column or system that holds the predictions. Default: detected."),
	"id-field": optional(keys, "The key or column that holds the ids. If you list several, each side uses the first one that it has. Default: detected."),
	separator: optional(separator, "What marks the boundaries in a line or a string of text, such as `|`. To give several marks, put each on its own line."),
	threshold: optional(decimal("a number", Number.isFinite), "If the files hold a model's scores instead of 0 and 1, the lowest score that marks a boundary."),
	unit: optional(oneOf(UNITS), "`line`, `word` or `character`, for files that hold text. Default: by format."),
	charset: withDefault(charset, "utf-8", "The charset of files without a byte order mark.")
};
/**
* The rules: every setting that can change a verdict on the same files belongs here. A change that edits one of these
* must pass with its old value too.
*/
const ruleSettings = {
	"baseline-ref": optional(text, "Where to read the baseline: a git ref, or `workspace`. Default: the event's base commit."),
	metrics: optional(parsed(strings, "a list of metrics", parseMetrics, "list"), `Metric ids, or \`all\`. Default: ${DEFAULT_METRICS.join(", ")}; times and passages have other defaults.`),
	tolerance: withDefault(tolerance, "auto", "When a drop fails: one rule, or one for each metric, as in `b: 0.005, pk: 2%, wd: significant, s: off`."),
	limits: withDefault(parsed(strings, "a list of bounds", parseLimits, "list"), "", "Bounds that the scores must meet, with or without a baseline, as in `pk <= 0.25, b >= 0.6`."),
	"group-by": optional(text, "How to divide the documents into slices: by a key of gold's records, `file`, `length` or `none`. Default: `lang`, `language`, `domain` or `file`, where gold has them."),
	window: withDefault(window, DEFAULT_OPTIONS.window, "The window of Pk and WindowDiff: `auto`, `half-up`, `nltk` or a number."),
	"near-miss": withDefault(wholeNumber(0), DEFAULT_OPTIONS.nearMiss, "How many units a boundary may be from a gold one and still count as near."),
	collar: withDefault(decimal("a number of seconds", (seconds) => seconds >= 0 && seconds < 1e6), DEFAULT_OPTIONS.collar / 1e3, "How many seconds a time may be from a gold one and still count as near."),
	"time-step": withDefault(decimal("0.001 seconds or more", (seconds) => seconds >= .001 && seconds < 1e6), DEFAULT_OPTIONS.timeStep / 1e3, "The length of one unit in seconds, for the metrics that divide a recording into units."),
	budget: withDefault(wholeNumber(1), DEFAULT_OPTIONS.budget, "How many code points of chunks the search behind `retrieved` returns for a question."),
	average: optional(oneOf(AVERAGES), "`macro` or `micro`, for all metrics. Default: by metric."),
	"count-edge": withDefault(flag, DEFAULT_OPTIONS.countEdge, "Count one edge of each document as a matched boundary in `precision`, `recall` and `f1`."),
	"on-invalid": withDefault(oneOf(["error", "unsegmented"]), "error", "`unsegmented` takes a missing or unusable prediction as one with no boundaries.")
};
const RULE_SETTINGS = Object.keys(ruleSettings);
/** The settings that each suite may have to itself. */
const suiteSchema = z.object({
	...fileSettings,
	...ruleSettings,
	"show-text": withDefault(flag, false, "Quote corpus text in the report.")
});
/** The settings of a whole run. */
const runSchema = z.object({
	name: withDefault(text, "default", "Names the suite and its comment. If the config has `suites`, runs only the suite with this name."),
	config: optional(text, `The config file. Default: \`${DEFAULT_CONFIG}\`, if present.`),
	"report-dir": optional(text, "A folder for `result.json`, `report.md`, `report.html` and the candidate baseline.")
});
const actionSchema = z.object({
	"github-token": optional(text, "Reads the base commit and labels, and writes the comment. Default: the workflow's token."),
	"working-directory": optional(text, "The folder from which all paths are read. Default: the top of the workspace."),
	"fail-on-regression": withDefault(flag, true, "With `false`, report without failing. Bad input fails regardless."),
	comment: withDefault(oneOf([
		"always",
		"on-change",
		"on-failure",
		"never"
	]), "always", "When to start a comment: `always`, `on-change`, `on-failure` or `never`."),
	"accept-label": withDefault(text, "accept-regression", "The pull request label that accepts a drop."),
	"update-baseline": withDefault(flag, false, "Rewrite the baseline file in the workspace when it is safe to."),
	publish: optional(text, "A `result.json` to post as a comment, from a `workflow_run` job.")
});
/** These decide where the config file is, or are secret, so they cannot stand in it. */
const NOT_IN_CONFIG = [
	"config",
	"github-token",
	"working-directory",
	"publish"
];
/** The settings that say how to read files of one side. */
const READING_SETTINGS = [
	"format",
	"preset",
	"id-field",
	"separator",
	"threshold",
	"text",
	"unit",
	"charset"
];
const COMMAND_SHAPE = {
	...suiteSchema.shape,
	...runSchema.shape
};
const ACTION_SHAPE = {
	...COMMAND_SHAPE,
	...actionSchema.shape
};
const CONFIG_SHAPE = Object.fromEntries(Object.entries(ACTION_SHAPE).filter(([key]) => !NOT_IN_CONFIG.includes(key)));
// build/settings/validate.js
/** Refuses unknown keys and values, and drops what is left blank. */
function validLayer(layer, shape, locate = () => ({})) {
	const problems = new Problems();
	const given = Object.entries(layer).filter(([, value]) => value !== void 0 && value !== null && value !== "");
	for (const [key, value] of given) {
		if (!Object.hasOwn(shape, key)) {
			problems.add(locate(key), `Unknown setting ${quote(key)}. The settings are ${Object.keys(shape).join(", ")}.`);
			continue;
		}
		const issue = z.safeParse(shape[key], value).error?.issues[0];
		if (!issue) continue;
		const fault = issue.code === "custom" ? issue.message : `is ${describeSetting(value)}. It must be ${about.get(shape[key])?.accepts}.`;
		problems.add(locate(key), `\`${key}\` ${fault}`);
	}
	problems.throwIfAny();
	return Object.fromEntries(given);
}
/** Applies the preset and the defaults beneath valid settings. */
function suiteSettings(layer) {
	const { preset } = z.parse(z.pick(suiteSchema, { preset: true }), layer);
	return z.parse(suiteSchema, {
		...preset && PRESETS[preset],
		...layer
	});
}
// build/sources/names.js
/** What lies in a data folder without being data: dotfiles, a README or licence, and what editors and systems leave. */
const isStray = (name) => /(^|\/)(\.|__MACOSX(\/|$)|~\$)|~$|(^|\/)(readme(\.\w+)?|thumbs\.db|desktop\.ini)$/i.test(name) || /(^|\/)LICEN[CS]E(\.txt|\.md)?$/.test(name);
/** Sorts `shard-2` before `shard-10`. The order matters, since records without ids are paired by it. */
function inNaturalOrder(files) {
	return files.map((file) => ({
		file,
		key: `${file.name.replace(/\d+/g, (digits) => digits.padStart(20, "0"))}\0${file.name}`
	})).sort((a, b) => a.key < b.key ? -1 : 1).map(({ file }) => file);
}
/** Forward slashes, as git and globs want them, whichever way the user typed the path. */
const withSlashes = (pattern) => posix.normalize(pattern.replaceAll("\\", "/")).replace(/(?<=.)\/$/, "");
const pathFrom = (folder, path) => withSlashes(relative(folder, path));
function splitGlob(pattern) {
	const parts = pattern.split("/");
	const first = parts.findIndex((part) => /[*?]|\[.*\]|\{/.test(part));
	if (first < 0) return void 0;
	return {
		base: parts.slice(0, first).join("/") || (first > 0 ? "/" : "."),
		rest: parts.slice(first).join("/")
	};
}
// build/support/shell.js
/** Quotes a word for a POSIX shell, where it needs that. */
const shellWord = (word) => /^[\w./@%+=:,][\w./@%+=:,-]*$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
// build/run/setup/suites.js
const configPaths = (overrides) => {
	const { config } = runSchema.parse(overrides);
	return config === void 0 ? CONFIG_NAMES : [config];
};
/** The first of these paths that is a file. */
async function findConfig(source, paths) {
	for (const path of paths) {
		const [file] = await source.find(path);
		if (file?.name === basename(withSlashes(path))) return file;
	}
}
async function readConfig(file) {
	if (!file) return {
		top: {},
		suites: []
	};
	const { parseConfig } = await import("./config.js");
	return {
		...parseConfig(await readText(file, "utf-8"), file.path),
		file: file.path
	};
}
async function loadConfig(workspace, overrides) {
	const paths = configPaths(overrides);
	const file = await findConfig(workspace, paths);
	if (file || overrides.config === void 0) return readConfig(file);
	throw new SegEvalError({
		file: paths[0],
		message: "Does not exist as a file. Correct `config`, or leave it out."
	});
}
/** A suite's default baseline file. A long name is shortened, since file systems take names of up to 255 bytes. */
function defaultBaselineOf(suite) {
	const name = suite.replace(/[^\w-]/gu, (odd) => `+${odd.codePointAt(0)?.toString(16)}`);
	const digest = () => process.getBuiltinModule("node:crypto").createHash("sha256").update(suite).digest("hex").slice(0, 16);
	return `seg-eval.${name.length > 200 ? `${name.slice(0, 180)}+${digest()}` : name}.baseline.json`;
}
function flagsOf(overrides) {
	const isRepeated = (key) => key === "config" || key in suiteSchema.shape && !key.startsWith("baseline");
	return Object.entries(overrides).filter(([key]) => isRepeated(key)).flatMap(([key, value]) => linesOf([value].flat().map(String)).map((each) => /^(true|false)$/i.test(each) ? ` --${key}=${each}` : ` --${key} ${shellWord(each)}`)).join("");
}
/** These settings say which data a suite is about, so one value for several suites would make them the same. */
const OWN_TO_A_SUITE = [
	"gold",
	"predicted",
	"baseline",
	"gold-field",
	"predicted-field"
];
function refuseMergingSuites(suites, overrides, file) {
	const key = OWN_TO_A_SUITE.find((each) => each in overrides && suites.some(([, own]) => each in own));
	if (key === void 0) return;
	throw new SegEvalError({
		file,
		message: `Gives its suites their own \`${key}\`, but the input or flag \`${key}\` would replace it in all of them. Remove the input or flag, or choose one suite with \`name\`.`
	});
}
/** Every suite of a config file beneath the inputs or flags, whichever of them `name` picks. */
function allSuites(config, overrides) {
	const { name: only } = runSchema.parse({
		...config.top,
		...overrides
	});
	const isPicking = config.suites.some(([name]) => name === overrides.name);
	return (config.suites.length > 0 ? config.suites : [[only, {}]]).map(([name, own]) => {
		const isPicked = !isPicking || name === overrides.name;
		return {
			...suiteSettings({
				...config.top,
				...own,
				...isPicked && overrides
			}),
			name,
			defaultBaseline: config.suites.length > 1 ? defaultBaselineOf(name) : DEFAULT_BASELINE,
			isPicked
		};
	});
}
/** Lays valid inputs or flags over the config file. A suite may still lack `gold` or `predicted`. */
async function layerSettings(workspace, overrides) {
	const config = await loadConfig(workspace, overrides);
	const given = {
		...config.top,
		...overrides
	};
	const suites = allSuites(config, overrides).filter(({ isPicked }) => isPicked);
	if (suites.length > 1) refuseMergingSuites(config.suites, overrides, config.file);
	return {
		...runSchema.parse(given),
		given,
		configFile: config.file,
		suites,
		isOneOfMany: config.suites.length > 1
	};
}
function notSet(setting, suite) {
	const where = suite === void 0 ? "" : ` for suite ${quote(suite)}`;
	return new SegEvalError(`\`${setting}\` is not set${where}. Give it as an input or a flag, or in ${DEFAULT_CONFIG}.`);
}
async function planRun(workspace, overrides) {
	const plan = await layerSettings(workspace, overrides);
	const suites = plan.suites.map((suite) => {
		const { gold, predicted, name } = suite;
		if (!gold || !predicted) throw notSet(gold ? "predicted" : "gold", plan.isOneOfMany ? name : void 0);
		return {
			...suite,
			gold,
			predicted,
			overrides,
			flags: flagsOf(overrides) + (plan.isOneOfMany ? ` --name ${shellWord(name)}` : "")
		};
	});
	return {
		...plan,
		suites
	};
}
/** Where a baseline that is kept apart from the predictions is, or would be. */
const baselinePathsOf = ({ baseline, defaultBaseline }) => baseline ?? [defaultBaseline];
// build/sources/selection.js
const isData = (name) => !isStray(name);
const WHOLE_FOLDER = {
	takes: isData,
	reaches: isData
};
const ANY_DEPTH = "**";
/** Matches a choice such as `{a,b}`. Any braces inside it hold no comma, as in the range `{1..3}`. */
const CHOICE = /\{((?:[^{},]|\{[^{},]*\})*(?:,(?:[^{},]|\{[^{},]*\})*)+)\}/;
/** Choices are expanded before the glob is split into folders, since a choice may hold a slash. */
function choicesOf(glob) {
	const [braces, choices] = CHOICE.exec(glob) ?? [];
	return braces ? choices.split(",").flatMap((choice) => choicesOf(glob.replace(braces, () => choice))) : [glob];
}
function fits([step, ...steps], parts, mayGoOn) {
	if (step === void 0) return true;
	if (parts.length === 0) return mayGoOn;
	if (step === ANY_DEPTH) return fits(steps, parts, mayGoOn) || fits([step, ...steps], parts.slice(1), mayGoOn);
	return step(parts[0]) && fits(steps, parts.slice(1), mayGoOn);
}
async function globSelection(glob) {
	const { default: picomatch } = await import("picomatch");
	const routes = choicesOf(glob).map((choice) => choice.replace(/(?<=^|\/)\*\*(?=[^/*])/g, "**/*").split("/").filter((part) => part !== "" && part !== ".").map((part) => part === ANY_DEPTH ? part : picomatch(part, {
		posix: true,
		nonegate: true
	})));
	const named = choicesOf(glob).map((choice) => posix.basename(choice));
	const isNamed = (name) => named.includes(name) || named.includes("*.md") && /^readme\.md$/i.test(name);
	const isMeant = (name) => isData(name) || isNamed(posix.basename(name)) && isData(posix.dirname(name).replace(/^\.$/, ""));
	const test = (mayGoOn) => (name) => isMeant(name) && routes.some((steps) => fits(steps, name.split("/"), mayGoOn));
	return {
		takes: test(false),
		reaches: test(true)
	};
}
// build/sources/commit.js
const UNREACHABLE_REMEDY = "If a second run fails too, grant `contents: read`, check out with `fetch-depth: 0`, or name another commit with `baseline-ref`.";
const FOLDER = "040000";
const LINK = "120000";
const SUBMODULE = "160000";
const MOST_LINKS = 20;
/** What has been read so far, by git's id. Commits share it, since most of their objects are the same. */
var ObjectCache = class {
	listings = /* @__PURE__ */ new Map();
	blobs = /* @__PURE__ */ new Map();
};
/** The files of one commit, found by the paths that name them in the workspace. */
var Commit = class {
	options;
	constructor(options) {
		this.options = options;
	}
	get sha() {
		return this.options.sha;
	}
	get shortSha() {
		return this.options.sha.slice(0, 7);
	}
	/** `isWanted` picks among the files by their real paths from the top, before any is read. */
	async find(pattern, isWanted = () => true) {
		const matches = (await this.match(pattern)).filter(({ entry }) => isWanted(entry.path));
		const blobs = await this.read(matches.map(({ entry }) => entry.id));
		const { top, workingDirectory, largeFiles } = this.options;
		const shownTop = pathFrom(workingDirectory, top);
		const prefix = `${pathFrom(top, workingDirectory)}/`;
		const files = inNaturalOrder(matches).map(({ entry, path, name }) => {
			const bytes = blobs.get(entry.id);
			return {
				path: path.startsWith(prefix) ? path.slice(prefix.length) : posix.join(shownTop, path),
				name,
				size: bytes.length,
				identity: path,
				read: () => bytes
			};
		});
		return largeFiles.filled(files);
	}
	async has(pattern) {
		return (await this.match(pattern)).length > 0;
	}
	/** `path` starts at the top of the checkout. */
	async isFile(path) {
		const entry = await this.resolve(path);
		return entry?.path === path && entry.mode !== FOLDER;
	}
	/** The id of each file's content, by its path from the working directory. `folder` is from the top. No file is read. */
	async blobs(folder = ".") {
		const tree = await this.resolve(folder);
		const entries = tree?.mode === FOLDER ? await this.list(tree.id, true) : [];
		return new Map(entries.filter(({ mode }) => mode.startsWith("100")).map(({ path, id }) => [this.fromHere(posix.join(folder, path)), id]));
	}
	/** The ids of the content that a pattern names. */
	async blobsOf(pattern) {
		return (await this.match(pattern)).map(({ entry }) => entry.id);
	}
	/** The files at these paths from the working directory, named below `folder`. */
	async pick(folder, paths) {
		const wanted = new Set(Array.from(paths, (path) => this.fromTop(path)));
		return wanted.size === 0 ? [] : this.find(folder, (path) => wanted.has(path));
	}
	/** Turns a path from the working directory into a path from the top of the checkout. */
	fromTop(path) {
		return pathFrom(this.options.top, resolve(this.options.workingDirectory, withSlashes(path)));
	}
	/** The reverse of `fromTop`. */
	fromHere(path) {
		return pathFrom(this.options.workingDirectory, resolve(this.options.top, path));
	}
	async match(typed) {
		const { workingDirectory } = this.options;
		const pattern = pathFrom(workingDirectory, resolve(workingDirectory, withSlashes(typed)));
		await this.list(this.options.sha, false);
		const literal = await this.resolve(this.fromTop(pattern));
		const glob = literal ? void 0 : splitGlob(pattern);
		const base = this.fromTop(glob?.base ?? pattern);
		if (literal && literal.mode !== FOLDER) return [{
			entry: literal,
			path: base,
			name: posix.basename(base)
		}];
		const folder = literal ?? (glob && await this.resolve(base));
		if (folder?.mode !== FOLDER) return [];
		return (await this.filesBelow(folder, "", glob ? await globSelection(glob.rest) : WHOLE_FOLDER, 0)).map((file) => ({
			...file,
			path: posix.join(base, file.name)
		}));
	}
	async filesBelow(folder, prefix, selection, links) {
		const files = [];
		for (const child of await this.list(folder.id, true)) {
			const name = prefix + child.path;
			if (child.mode === FOLDER || child.mode === SUBMODULE || !selection.reaches(name)) continue;
			const path = posix.join(folder.path, child.path);
			const entry = child.mode === LINK ? await this.resolve(path, links) : {
				...child,
				path
			};
			if (entry?.mode === FOLDER) for (const file of await this.filesBelow(entry, `${name}/`, selection, links + 1)) files.push(file);
			else if (entry && selection.takes(name)) files.push({
				entry,
				name
			});
		}
		return files;
	}
	/** Follows a path from the top, through any links, to its entry under its real path. */
	async resolve(path, links = 0) {
		if (isAbsolute(path) || /^\.\.(\/|$)/.test(path)) return void 0;
		const parts = path === "." ? [] : path.split("/");
		let entry = {
			mode: FOLDER,
			id: this.options.sha,
			path: "."
		};
		for (const [depth, part] of parts.entries()) {
			const child = entry.mode === FOLDER && (await this.list(entry.id, false)).find((each) => each.path === part);
			if (!child) return void 0;
			if (child.mode === SUBMODULE || child.mode === LINK && links >= MOST_LINKS) {
				const message = `Cannot be read because its path goes through ${child.mode === LINK ? "a loop of links" : "a submodule"} at commit ${this.shortSha}. Keep the baseline in this repository, or set \`baseline-ref: workspace\`.`;
				throw new SegEvalError({
					file: path,
					message
				});
			}
			if (child.mode === LINK) {
				const target = Buffer.from((await this.read([child.id])).get(child.id)).toString();
				return isAbsolute(target) ? void 0 : this.resolve(withSlashes(posix.join(entry.path, target, ...parts.slice(depth + 1))), links + 1);
			}
			entry = {
				...child,
				path: posix.join(entry.path, part)
			};
		}
		return entry;
	}
	async list(tree, recursive) {
		const { listings } = this.options.cache;
		const key = `${tree} ${recursive}`;
		if (!listings.has(key)) await this.askInTurn(async (store) => listings.set(key, await store.list(tree, recursive)).has(key));
		return listings.get(key);
	}
	async read(ids) {
		const { blobs } = this.options.cache;
		let wanted = [...new Set(ids)].filter((id) => !blobs.has(id));
		if (wanted.length === 0) return blobs;
		await this.askInTurn(async (store) => {
			for (const [id, bytes] of await store.read(wanted)) blobs.set(id, bytes);
			wanted = wanted.filter((id) => !blobs.has(id));
			return wanted.length === 0;
		});
		return blobs;
	}
	/** Throws if no store answers. A commit that cannot be read must not look like a commit without the file. */
	async askInTurn(isAnswered) {
		const reasons = [];
		for (const store of this.options.stores) try {
			if (await isAnswered(store)) return;
		} catch (error) {
			reasons.push(quote(messageOf(error)));
		}
		throw new SegEvalError(`Cannot read commit ${this.shortSha}, so nothing was compared (${reasons.join("; ") || "objects are missing"}). ${UNREACHABLE_REMEDY}`);
	}
};
// build/sources/git.js
const TIMEOUT_MS = 3e5;
const isTop = (folder) => existsSync(join(folder, ".git"));
/** The top of the repository that holds a folder, whether or not git is installed. */
function repositoryAround(folder) {
	if (isTop(folder)) return folder;
	return dirname(folder) === folder ? void 0 : repositoryAround(dirname(folder));
}
/**
* The checkout that holds a path: the first on the way down from `start`, else `start`.
* Looking up from the path instead would let a change pose as a checkout, with a link back to the top.
*/
function checkoutBelow(start, path) {
	const parts = relative(start, path).split(sep);
	return (parts[0] === ".." ? [] : parts.map((_, depth) => join(start, ...parts.slice(0, depth)))).find(isTop) ?? start;
}
/** The checkout that holds a path for the command, which may run anywhere inside a checkout or above one. */
const checkoutOf = ({ root }, path) => checkoutBelow(repositoryAround(root) ?? root, resolve(root, path));
/** Git ends with advice, so the reason is the last line that says what failed. */
function reasonIn(stderr) {
	const lines = stderr.trim().split("\n");
	return lines.filter((line) => /^(fatal:|batch |\[\w+\])/.test(line)).at(-1) ?? lines.at(-1);
}
/** One repository on disk. */
var Git = class {
	directory;
	gitDirectory;
	constructor(directory, 
	/** Git checks who owns a repository only when it has to search for it, so naming this folder skips that check. */
	gitDirectory) {
		this.directory = directory;
		this.gitDirectory = gitDirectory;
	}
	bytes(args, { input, env, mostBytes } = {}) {
		const named = this.gitDirectory === void 0 ? [] : [`--git-dir=${this.gitDirectory}`];
		const { spawnSync } = process.getBuiltinModule("node:child_process");
		const { status, stdout, stderr, error } = spawnSync("git", [...named, ...args], {
			cwd: this.directory,
			input,
			maxBuffer: mostBytes ?? Number.POSITIVE_INFINITY,
			timeout: TIMEOUT_MS,
			env: {
				...process.env,
				GIT_TERMINAL_PROMPT: "0",
				GIT_NO_LAZY_FETCH: "1",
				GIT_ALLOW_PROTOCOL: "",
				GIT_LITERAL_PATHSPECS: "1",
				...env
			}
		});
		if (status === 0 || mostBytes !== void 0 && stdout?.length > 0) return stdout;
		throw new Error(`git: ${error?.message ?? reasonIn(stderr.toString())}`);
	}
	/** The output, or nothing if git fails or is not there. */
	answer(...args) {
		try {
			return this.bytes(args).toString().trim();
		} catch {
			return;
		}
	}
	/** Throws if git is installed but will not read the checkout. The run must not go on as if there were no git. */
	throwIfRefused() {
		if (!isTop(this.directory) || this.answer("version") === void 0) return;
		try {
			this.bytes(["rev-parse", "--git-dir"]);
		} catch (error) {
			throw new SegEvalError(`Git refuses to read the checkout (${quote(messageOf(error))}). Run \`git status\` there, and do as it says.`);
		}
	}
	commitOf(ref) {
		return ref.startsWith("-") ? void 0 : this.answer("rev-parse", "--verify", "--quiet", `${ref}^{commit}`);
	}
	/** Whether the last fetch, or else the clone, brought this branch or tag of the remote. */
	lastFetchBrought(name) {
		const record = resolve(this.directory, this.answer("rev-parse", "--git-path", "FETCH_HEAD") ?? ".git/FETCH_HEAD");
		return !existsSync(record) || readFileSync(record, "utf8").includes(` '${name}' of `);
	}
	isPartial() {
		return this.answer("config", "--get-regexp", "^(remote\\..*\\.promisor|extensions\\.partialclone)$") !== void 0;
	}
	tracks(path) {
		return Boolean(this.answer("ls-files", "--", path));
	}
	ignores(path) {
		return Boolean(this.answer("ls-files", "--others", "--ignored", "--exclude-standard", "--", path));
	}
	/** This reads the commit itself, since a shallow clone hides the parents from `rev-parse`. */
	parentsOf(commit) {
		return (this.answer("cat-file", "commit", commit)?.split("\n\n")[0])?.match(/(?<=^parent )\w+$/gm) ?? [];
	}
	async list(tree, recursive) {
		return this.bytes([
			"ls-tree",
			"-z",
			"--full-tree",
			...recursive ? ["-r"] : [],
			tree
		]).toString().split("\0").slice(0, -1).map((line) => {
			const [mode, , id] = line.split(/[ \t]/, 3);
			return {
				mode,
				id,
				path: line.slice(line.indexOf("	") + 1)
			};
		});
	}
	async read(ids) {
		const output = this.bytes(["cat-file", "--batch"], { input: `${ids.join("\n")}\n` });
		const blobs = /* @__PURE__ */ new Map();
		for (let at = 0; at < output.length;) {
			const start = output.indexOf(10, at) + 1;
			const [id, type, size] = output.toString("latin1", at, start - 1).split(" ");
			if (type === "blob") blobs.set(id, output.subarray(start, start + Number(size)));
			at = type === "missing" ? start : start + Number(size) + 1;
		}
		return blobs;
	}
};
// build/sources/scratch.js
/** The variable's name must not start with `GIT_`, since git-lfs copies those into its error logs. */
const TOKEN_HELPER = "!answer() { echo username=x-access-token; echo \"password=$SEG_EVAL_TOKEN\"; }; answer";
const FETCH_SETTINGS = [
	"remote.origin.promisor=true",
	"http.lowSpeedLimit=1",
	"http.lowSpeedTime=120",
	"fetch.negotiationAlgorithm=noop",
	"maintenance.auto=false",
	"gc.auto=0"
];
const folders = [];
function removeFolders() {
	for (const folder of folders) try {
		rmSync(folder, {
			recursive: true,
			force: true,
			maxRetries: 2
		});
	} catch {}
}
/** An empty repository to download into, so that the checkout is untouched. It is removed when the process ends. */
var ScratchRepository = class {
	remote;
	git;
	failure;
	/** `commit` is the id of any commit of the remote. Git fetches only into a repository with the same kind of hash. */
	constructor(remote, commit = "") {
		this.remote = remote;
		const folder = mkdtempSync(join(remote.temporary, "seg-eval-git-"));
		if (folders.length === 0) process.on("exit", removeFolders);
		folders.push(folder);
		this.git = new Git(folder, ".");
		const env = { GIT_DEFAULT_HASH: commit.length === 64 ? "sha256" : "sha1" };
		this.git.bytes([
			"init",
			"--quiet",
			"--bare",
			"--template="
		], { env });
	}
	/** Fetches from `origin`, but leaves out the objects that git's `--filter` names. */
	fetch(filter, args) {
		this.download([
			"fetch",
			"--quiet",
			"--no-tags",
			`--filter=${filter}`,
			"origin",
			...args
		], FETCH_SETTINGS);
	}
	/** Runs a command that talks to `origin`. The token is neither on disk nor in the list of processes. */
	download(args, settings) {
		if (this.failure !== void 0) throw this.failure;
		const { url, login } = this.remote;
		const helper = login ? ["credential.helper=", `credential.${login.server}.helper=${TOKEN_HELPER}`] : [];
		const config = [
			`remote.origin.url=${url}`,
			...helper,
			...settings
		].flatMap((setting) => ["-c", setting]);
		try {
			this.git.bytes([...config, ...args], { env: {
				GIT_ALLOW_PROTOCOL: "https:http:ssh:file",
				SEG_EVAL_TOKEN: login?.token ?? ""
			} });
		} catch (error) {
			this.failure = error;
			throw error;
		}
	}
};
// build/sources/fetched-store.js
/** This many ids fit on a command line. Git before 2.29 cannot read them from standard input. */
const IDS_PER_FETCH = process.platform === "win32" ? 700 : 1e4;
/** Fetches a commit's trees, and only the blobs that are wanted. That takes no API request. */
var FetchedStore = class {
	remote;
	sha;
	depth;
	scratch;
	hasTrees = false;
	fetched = /* @__PURE__ */ new Set();
	constructor(remote, sha, depth = 1) {
		this.remote = remote;
		this.sha = sha;
		this.depth = depth;
	}
	async list(tree, recursive) {
		return this.withTrees().list(tree, recursive);
	}
	/** A repository that has the commits and their trees. */
	withTrees() {
		if (!this.hasTrees) this.fetch([`--depth=${this.depth}`, this.sha]);
		this.hasTrees = true;
		return this.open().git;
	}
	async read(ids) {
		return this.holding(ids).read(ids);
	}
	/** A repository that has these blobs. */
	holding(ids) {
		const missing = [...new Set(ids)].filter((id) => !this.fetched.has(id));
		for (let at = 0; at < missing.length; at += IDS_PER_FETCH) this.fetch(missing.slice(at, at + IDS_PER_FETCH));
		for (const id of missing) this.fetched.add(id);
		return this.open().git;
	}
	open() {
		this.scratch ??= new ScratchRepository(this.remote, this.sha);
		return this.scratch;
	}
	fetch(wanted) {
		this.open().fetch("blob:none", wanted);
	}
};
// build/sources/lfs.js
const POINTER = /^version https:\/\/git-lfs\.github\.com\/spec\/v1\noid sha256:([\da-f]{64})\nsize (\d+)\n$/;
/** A pointer's size lies in a narrow range, so nearly all files can be ruled out without reading them. */
const mayBePointer = (size) => size >= 126 && size <= 144;
function pointerIn(bytes) {
	if (!mayBePointer(bytes.length)) return void 0;
	const [text, id, size] = POINTER.exec(Buffer.from(bytes).toString().replaceAll("\r", "")) ?? [];
	return text === void 0 ? void 0 : {
		id,
		size: Number(size),
		text
	};
}
const SETTINGS$1 = [
	"lfs.storage=lfs",
	"lfs.fetchinclude=",
	"lfs.fetchexclude=",
	"lfs.dialtimeout=10",
	"lfs.activitytimeout=10",
	"lfs.transfer.maxretries=2"
];
/** A commit of the pointers for `git fast-import`. git-lfs downloads files in one batch only from a commit. */
const commitOf = (pointers) => `commit refs/heads/wanted\ncommitter seg-eval <> 0 +0000\ndata 0\n${pointers.map(({ id, text }) => `M 100644 inline ${id}\ndata ${text.length}\n${text}`).join("")}`;
/** The content of files in Git LFS: from the checkout's own store, or else downloaded by the machine's git-lfs. */
var LargeFiles = class {
	git;
	remote;
	stores;
	constructor(git, remote) {
		this.git = git;
		this.remote = remote;
	}
	/** The same files, with each pointer replaced by what it points to. */
	filled(files) {
		const pointers = files.map((file) => mayBePointer(file.size) ? pointerIn(file.read()) : void 0);
		const first = pointers.findIndex((pointer) => pointer && !this.placeOf(pointer));
		if (first >= 0) this.download(pointers, files[first].path);
		return files.map((file, at) => {
			const pointer = pointers[at];
			return pointer ? {
				...file,
				size: pointer.size,
				read: () => this.read(pointer)
			} : file;
		});
	}
	/** Returns nothing if the content is not on this machine. */
	read(pointer) {
		const place = this.placeOf(pointer);
		return place === void 0 ? void 0 : readFileSync(place);
	}
	/** Downloads the content that is not on this machine. `file` is the path that an error names. */
	download(pointers, file) {
		const missing = pointers.filter((pointer) => pointer !== void 0 && !this.placeOf(pointer));
		if (missing.length === 0) return;
		const refusal = (reason) => new SegEvalError({
			file,
			message: `Is a Git LFS pointer, and ${reason}`
		});
		const remote = this.remote();
		if (!remote) throw refusal("there is no remote `origin` to get its content from. Put the file itself here.");
		if (this.git.answer("lfs", "version") === void 0) throw refusal("git-lfs is not installed. Install it, or keep the file out of LFS.");
		try {
			const scratch = new ScratchRepository(remote);
			const server = this.git.answer("config", "lfs.url") ?? this.git.answer("config", "--file", ".lfsconfig", "lfs.url");
			scratch.git.bytes(["fast-import", "--quiet"], { input: commitOf(missing) });
			scratch.download([
				"lfs",
				"fetch",
				"origin",
				"wanted"
			], [...SETTINGS$1, ...server ? [`lfs.url=${server}`] : []]);
			this.stores?.push(join(scratch.git.directory, "lfs"));
			if (!missing.every((pointer) => this.placeOf(pointer))) throw new Error("the server did not send it");
		} catch (error) {
			throw refusal(`its content cannot be downloaded (${quote(messageOf(error))}). Check that it was pushed, and that the token has \`contents: read\`.`);
		}
	}
	placeOf({ id, size }) {
		this.stores ??= [resolve(this.git.directory, this.git.answer("rev-parse", "--git-common-dir") ?? ".git", this.git.answer("config", "lfs.storage") ?? "lfs")];
		return this.stores.map((store) => join(store, "objects", id.slice(0, 2), id.slice(2, 4), id)).find((place) => statSync(place, { throwIfNoEntry: false })?.size === size);
	}
};
// build/sources/checkout.js
/** A repository's working tree, and the ways to get what a shallow, partial, sparse or LFS checkout leaves out. */
var Checkout = class {
	git;
	workingDirectory;
	hosting;
	largeFiles;
	cache = new ObjectCache();
	knownRemotes;
	skipped;
	constructor(git, workingDirectory, hosting) {
		this.git = git;
		this.workingDirectory = workingDirectory;
		this.hosting = hosting;
		this.largeFiles = new LargeFiles(git, () => this.remotes().at(-1));
	}
	commit = memoize((sha) => {
		const fetched = this.remotes().map((remote) => new FetchedStore(remote, sha));
		return this.commitIn(sha, [
			this.git,
			...fetched,
			...this.hosting ? [this.hosting.apiStore] : []
		]);
	});
	/** A commit whose objects come from the first of these stores that has them. */
	commitIn(sha, stores) {
		const { git, workingDirectory, cache, largeFiles } = this;
		return new Commit({
			sha,
			stores,
			cache,
			largeFiles,
			top: git.directory,
			workingDirectory
		});
	}
	/** The job's repository comes first and the checkout's own last. They differ if the job checks out a corpus. */
	remotes() {
		this.knownRemotes ??= this.findRemotes();
		return this.knownRemotes;
	}
	findRemotes() {
		const origin = this.git.answer("remote", "get-url", "origin");
		if (!this.hosting) {
			if (!origin) return [];
			const folder = resolve(this.git.directory, origin);
			return [{
				url: existsSync(folder) ? `file://${folder}` : origin,
				temporary: tmpdir()
			}];
		}
		const { server, repository, token, temporary } = this.hosting;
		const own = origin?.startsWith(`${server}/`) ? [origin.replace(/\.git$/, "")] : [];
		const login = token === void 0 ? void 0 : {
			server,
			token
		};
		return Array.from(/* @__PURE__ */ new Set([`${server}/${repository}`, ...own]), (url) => ({
			url,
			login,
			temporary
		}));
	}
	/** The files of `pattern` that a sparse checkout keeps off the disk, as they are committed. */
	async omitted(pattern) {
		this.skipped ??= this.skippedPaths();
		const { skipped, git } = this;
		const head = skipped.size > 0 && !this.isAllOnDisk(pattern, skipped) ? git.commitOf("HEAD") : void 0;
		if (head === void 0) return [];
		return this.commit(head).find(pattern, (path) => skipped.has(path) && !existsSync(join(git.directory, path)));
	}
	/** If no file of the pattern is skipped, the commit is not read. It could not show files inside a submodule. */
	isAllOnDisk(pattern, skipped) {
		const base = resolve(this.workingDirectory, splitGlob(pattern)?.base ?? pattern);
		if (!existsSync(base)) return false;
		const folder = pathFrom(realpathSync(this.git.directory), realpathSync(base));
		return folder !== "." && ![...skipped].some((path) => path.startsWith(`${folder}/`));
	}
	skippedPaths() {
		const dotGit = join(this.git.directory, ".git");
		const entries = (statSync(dotGit, { throwIfNoEntry: false })?.isFile() || existsSync(join(dotGit, "info", "sparse-checkout"))) && this.git.answer("config", "--bool", "core.sparseCheckout") === "true" ? this.git.bytes([
			"ls-files",
			"-t",
			"-z"
		]).toString().split("\0") : [];
		return new Set(entries.filter((entry) => entry.startsWith("S ")).map((entry) => entry.slice(2)));
	}
};
// build/sources/write-whole.js
/** Where a chain of links ends, whether or not a file is there yet. */
function linkTarget(path) {
	if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
	return linkTarget(resolve(realpathSync(dirname(path)), readlinkSync(path)));
}
/** Writes a temporary file and renames it, so that a full disk leaves the old file as it was. */
function writeWhole(path, text) {
	const old = statSync(path, { throwIfNoEntry: false });
	if (old && !old.isFile()) return writeFileSync(path, text);
	const target = linkTarget(path);
	mkdirSync(dirname(target), { recursive: true });
	const temporary = join(dirname(target), `.seg-eval-${Math.random().toString(36).slice(2)}.tmp`);
	try {
		writeFileSync(temporary, text, {
			flag: "wx",
			mode: old?.mode,
			flush: old !== void 0
		});
		if (old && process.getuid?.() === 0) chownSync(temporary, old.uid, old.gid);
		if (old) chmodSync(temporary, old.mode);
		renameSync(temporary, target);
	} finally {
		rmSync(temporary, { force: true });
	}
}
// build/sources/workspace.js
const NO_ROOM = [
	"ENOSPC",
	"EDQUOT",
	"EFBIG"
];
function attempt(file, verb, action) {
	try {
		return action();
	} catch (error) {
		const { code } = error;
		if (code === void 0) throw error;
		const remedy = NO_ROOM.includes(code) ? "It is left as it was. Free some disk space, or raise the limit on file size." : "Check the path and its permissions.";
		throw new SegEvalError({
			file,
			message: `Cannot be ${verb} (${code}). ${remedy}`
		});
	}
}
function localCheckouts(root) {
	const at = memoize((top) => new Checkout(new Git(top), root));
	return (path) => at(checkoutOf({ root }, path));
}
/** The files on disk. Paths are taken from `root`, which is a parameter so that no bundler can resolve them early. */
var Workspace = class {
	root;
	checkout;
	constructor(root, 
	/** The checkout that holds a path. */
	checkout = localCheckouts(root)) {
		this.root = root;
		this.checkout = checkout;
	}
	absolute(path) {
		return resolve(this.root, path);
	}
	stat(path) {
		return attempt(path, "read", () => statSync(this.absolute(path), {
			bigint: true,
			throwIfNoEntry: false
		}));
	}
	/** Gives what a full checkout would hold, whether this one is sparse or has pointers to Git LFS. */
	async find(typed) {
		const inside = isAbsolute(typed) && !relative(this.root, typed).startsWith("..");
		const pattern = withSlashes(inside ? relative(this.root, typed) : typed);
		const checkout = this.checkout(pattern);
		return inNaturalOrder([...checkout.largeFiles.filled(await this.onDisk(pattern)), ...await checkout.omitted(pattern)]);
	}
	/** Writes whole or not at all. */
	async write(path, text) {
		attempt(path, "written", () => writeWhole(this.absolute(path), text));
	}
	/** Removes the files directly in a folder whose names match. */
	remove(folder, names) {
		attempt(folder, "written", () => {
			for (const name of readdirSync(this.absolute(folder))) if (names.test(name)) rmSync(this.absolute(posix.join(folder, name)));
		});
	}
	async onDisk(pattern) {
		const stats = this.stat(pattern);
		if (stats?.isDirectory()) return this.walk(pattern, "", WHOLE_FOLDER);
		if (stats) return [this.file(pattern, posix.basename(pattern), stats)];
		const glob = splitGlob(pattern);
		return glob && this.stat(glob.base)?.isDirectory() ? this.walk(glob.base, "", await globSelection(glob.rest)) : [];
	}
	file(path, name, { size, dev, ino }) {
		const read = () => attempt(path, "read", () => readFileSync(this.absolute(path)));
		return {
			path,
			name,
			size: Number(size),
			identity: ino > 0 ? `${dev}:${ino}` : this.absolute(path),
			read
		};
	}
	walk(base, folder, selection) {
		const here = posix.join(base, folder);
		return attempt(here, "read", () => readdirSync(this.absolute(here))).flatMap((entry) => {
			const name = folder ? `${folder}/${entry}` : entry;
			if (!selection.reaches(name)) return [];
			const path = base === "." ? name : `${base}/${name}`;
			const stats = attempt(path, "read", () => statSync(this.absolute(path), { bigint: true }));
			if (stats.isDirectory()) return this.walk(base, name, selection);
			return selection.takes(name) ? [this.file(path, name, stats)] : [];
		});
	}
};
// build/library/settings.js
const camelCase = (name) => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
/** The named settings out of a caller's options, which may also hold the keys in `own`. */
function layerOf(options, names, own) {
	requireKeys(options, [...own, ...names.map(camelCase)]);
	const given = isObject(options) ? options : {};
	return validLayer(Object.fromEntries(names.map((name) => [name, given[camelCase(name)]])), COMMAND_SHAPE);
}
// build/library/files.js
function workspaceOf(options) {
	const { cwd = process.cwd() } = options ?? {};
	if (typeof cwd !== "string") throw invalid("cwd", cwd, "a path");
	return new Workspace(resolve(cwd));
}
async function resultIn(workspace, options, mode) {
	try {
		const plan = await planRun(workspace, layerOf(options, Object.keys(COMMAND_SHAPE), ["cwd", "perDocument"]));
		return (await runPlan(localHost(workspace), plan, {
			mode,
			perDocument: options.perDocument
		})).result;
	} catch (error) {
		const { replaceReports } = await import("./report-folder.js");
		await replaceReports(workspace, options, errorResult(allProblemsOf(error), { name: "default" }));
		throw error;
	}
}
async function run(options, mode) {
	const result = await resultIn(workspaceOf(options), options, mode);
	if (result.status === "error") throw new SegEvalError(result.suites.flatMap(({ errors }) => errors));
	return result;
}
/** As `seg-eval score`. */
const score = (options = {}) => run(options, "score");
/** As `seg-eval check`. A failed gate is a result; bad input throws. */
const check = (options = {}) => run(options, "check");
/** Reads files in any format as plain records, which `evaluate` and `agreement` take. */
async function readCorpus(path, options = {}) {
	const settings = suiteSettings({
		...layerOf(options, READING_SETTINGS, ["cwd", "field"]),
		...layerOf({
			gold: path,
			goldField: options.field
		}, ["gold", "gold-field"], [])
	});
	if (!settings.gold) throw invalid("path", path, "a file, folder or glob");
	const { gold } = await readAlone(workspaceOf(options), settings.gold, settings, aloneOptions(settings, settings["gold-field"]));
	return recordsOf(gold, gold.task === "times" ? "times" : gold.hasTypes ? "sets" : "masses");
}
const DECIMALS = 4;
const scoreText = (score) => score === null ? "n/a" : score.toFixed(DECIMALS);
/** Uses as many decimals as are needed to tell the size from zero. */
function sizeText(size) {
	const magnitude = Math.abs(size);
	if (magnitude <= 1e-12) return "0";
	return magnitude.toFixed(magnitude < 10 ** -4 ? 1 - Math.floor(Math.log10(magnitude)) : DECIMALS);
}
const changeText = (change) => (change > 1e-12 ? "+" : change < -1e-12 ? "-" : "") + sizeText(change);
/** Uses as many decimals as are needed to tell the value from the other one. */
function distinctText(value, other) {
	let decimals = DECIMALS;
	while (decimals < 12 && Math.abs(value - other) > 1e-12 && value.toFixed(decimals) === other.toFixed(decimals)) decimals++;
	return value.toFixed(decimals);
}
const lengthText = (length) => grouped(Number(length.toFixed(3)));
/** A score of one metric. The size of a chunk is a length, which needs no fixed decimals. */
const valueText = (id, score) => score !== null && id && METRICS[id].isSize ? lengthText(score) : scoreText(score);
const deltaText = (id, change) => METRICS[id].isSize ? (change > 0 ? "+" : "") + lengthText(change) : changeText(change);
// build/result/reasons.js
function labelsOf(ids) {
	const labels = ids.map((id) => METRICS[id].label);
	if (labels.length > 4) return `${labels.length} metrics`;
	return labels.length > 1 ? `${labels.slice(0, -1).join(", ")} and ${labels.at(-1)}` : labels[0];
}
function brokenRule(id, { reason, rule: name }) {
	const rule = `\`${name}\``;
	const words = {
		"over-tolerance": `more than the tolerance of ${rule}`,
		significant: `a significant change (rule ${rule})`,
		large: `a drop that is too large to pass as noise (rule ${rule})`,
		"pure-loss": `and ${id === "invalid" ? "no other score really improved" : "no document got better"} (rule ${rule})`,
		"few-documents": `and there is too little data to measure noise, so rule ${rule} allows no loss`,
		"every-document": `which rule ${rule} forbids`
	};
	return reason ? words[reason] : "";
}
/** `fell by 0.0800, from 0.7217 to 0.6418`. */
function movementText(id, { baseline, delta }) {
	const [from, to] = [baseline ?? 0, (baseline ?? 0) + (delta ?? 0)];
	if (METRICS[id].isSize) return `${to > from ? "rose" : "fell"} from ${valueText(id, from)} to ${valueText(id, to)}`;
	return `${to > from ? "rose" : "fell"} by ${sizeText(delta ?? 0)}, from ${distinctText(from, to)} to ${distinctText(to, from)}`;
}
function regression(judged, lead) {
	const metric = judged.metrics[lead];
	if (metric?.verdict !== "regressed") return [];
	const { worse } = metric;
	const named = worse && quoteAll(worse.ids.slice(0, 10)) + (worse.count > 10 ? " and more" : "");
	const moved = worse ? `got worse in ${counted(worse.count, "document")}, ${named}` : movementText(lead, metric);
	const others = regressionsOf(judged).filter((id) => id !== lead);
	const rest = others.length > 0 ? `; ${labelsOf(others)} regressed too` : "";
	return [`${METRICS[lead].label} ${moved}, ${brokenRule(lead, metric)}${rest}.`];
}
/** The metric on which a slice regressed, or else the suite's leading one. */
function metricOfSlice(slice, { comparison }) {
	const regressed = regressionsOf(slice);
	const lead = comparison?.metric ?? metricsOf(slice)[0][0];
	return regressed.length === 0 || regressed.includes(lead) ? lead : regressed[0];
}
function regressionReasons(suite) {
	const regressed = regressionsOf(suite);
	const lead = regressed.find((id) => id === "invalid") ?? regressed.find((id) => id === suite.comparison?.metric) ?? regressed[0];
	const gains = regressed.includes("invalid") ? [] : metricsThat(suite, (metric) => isGated(metric) && isGain(metric));
	const tradeOff = gains.length > 0 ? ` It is a trade-off: ${labelsOf(gains)} improved.` : "";
	const overall = regression(suite, lead).map((sentence) => sentence + tradeOff);
	const slices = suite.slices.filter((slice) => regressionsOf(slice).length > 0);
	if (slices.length === 0) return overall;
	const [worst] = regression(slices[0], metricOfSlice(slices[0], suite));
	const more = slices.length > 1 ? ` ${counted(slices.length - 1, "more slice")} regressed.` : "";
	const inSlice = `In ${quote(slices[0].name)}, ${worst}${more}`;
	if (overall.length === 0) return [`${inSlice} The scores over all documents pass.`];
	return 2 * slices.length <= suite.slices.length ? [`${inSlice} The scores over all documents regressed too.`] : overall;
}
const brokenLimits = (suite) => metricsOf(suite).flatMap(([id, { value, limits }]) => limits.filter(({ met }) => !met).map(({ operator, bound }) => {
	const shown = value === null || METRICS[id].isSize ? valueText(id, value) : distinctText(value, bound);
	return `${METRICS[id].label} is ${shown}, outside the limit \`${id} ${operator} ${bound}\`.`;
}));
/** Every reason why a suite did not simply pass, the most serious first. */
const reasonsOf = (suite) => suite.errors?.length ? suite.errors.map(located) : [
	...brokenLimits(suite),
	...regressionReasons(suite),
	...suite.failures
];
// build/compare/changes.js
/** A large corpus is not cut into blocks just because few of its documents have a value for some metric. */
const MOST_DOCUMENTS_CUT = 1e3;
/** Two runs have one degree of freedom, at which a drop of 12 times their spread would pass as noise. */
const LEAST_FREEDOM = 3;
/** The uncertainty that comes from the runs. Where only one side's spread is used, the other is taken to vary as much. */
function betweenRuns(before, now, noise) {
	const varied = [before, now].filter(({ length }) => length > 1);
	const part = (runs, weight) => ({
		variance: (scoreOver(runs).spread ?? 0) ** 2 * weight,
		freedom: Math.max(LEAST_FREEDOM, runs.length - 1)
	});
	if (noise === "both" && varied.length === 2) return varied.map((runs) => part(runs, 1 / runs.length));
	return varied.slice(0, 1).map((runs) => part(runs, 1 / before.length + 1 / now.length));
}
function movementOf(id, before, now, rows) {
	const [earlier, later] = [before, now].map(documentScores);
	const movement = {
		worse: [],
		better: 0,
		hasSteadyLoss: false
	};
	const metric = METRICS[id];
	const isSteady = (row) => before.every(({ scores }) => Math.abs(scores[row] - earlier[row]) <= ROUNDING);
	for (let at = 0; at < rows.length; at++) {
		const row = rows[at];
		const loss = lossOf(metric, earlier[row], later[row]);
		if (loss < -1e-12) movement.better++;
		if (!(loss > 1e-12)) continue;
		movement.worse.push(row);
		movement.hasSteadyLoss ||= isSteady(row);
	}
	return movement;
}
/** The weight, in documents, that a small slice gives to the variance of all slices. */
const POOLED_WEIGHT = 6;
/** A slice with too few documents to estimate a variance blends its own with the variance inside all slices. */
function estimateSmallSlices(slices, id) {
	const changes = slices.flatMap(({ changes: own }) => own.get(id) ?? []).filter(({ scatter }) => scatter.count > 1);
	const freedom = total(changes.map(({ scatter }) => scatter.count - 1));
	const usual = total(changes.map(({ scatter }) => scatter.squares)) / freedom;
	for (const change of changes) {
		if (change.uncertainty || freedom < 10) continue;
		const { count, squares } = change.scatter;
		change.uncertainty = change.lossUncertainty = {
			variance: (squares + POOLED_WEIGHT * usual) / (count - 1 + POOLED_WEIGHT) / count + change.runVariance,
			freedom
		};
	}
}
/** Measures how each metric moved from one system to another, over all documents and in each slice. */
function compare(testSet, baseline, current, noise = "baseline") {
	const { gold, options } = testSet;
	const [before, now] = [baseline.table, current.table];
	const runs = [...baseline.runs, ...current.runs];
	const isCompared = (row) => runs.every((run) => run[row]);
	const blocksIn = (rows) => {
		const blocks = testSet.blocksIn(rows);
		return blocks && {
			owners: blocks.owners,
			before: baseline.onBlocks(blocks),
			now: current.onBlocks(blocks)
		};
	};
	const changeOf = (id, rows) => {
		const [earlier, later] = [before, now].map((table) => columnsIn(table, id).map((column) => onRows(column, rows)));
		const scores = {
			before: scoreOver(earlier),
			now: scoreOver(later)
		};
		const loss = lossOf(METRICS[id], scores.before.value, scores.now.value);
		if (!Number.isFinite(loss)) return void 0;
		const ofRuns = betweenRuns(earlier, later, noise);
		const uncertaintyOf = (scatter, sign) => {
			if (!hasInterval(METRICS[id], gold.task)) return void 0;
			const isEnough = scatter.count >= 10;
			const blocks = isEnough || rows.length > MOST_DOCUMENTS_CUT ? void 0 : blocksIn(rows);
			const ofDocuments = isEnough ? ofMean(scatter) : blocks && uncertaintyOfBlocks(blocks, id, later[0].average === "macro", sign);
			return ofDocuments && combined([ofDocuments, ...ofRuns]);
		};
		const scatter = scatterOf(earlier, later);
		const uncertainty = uncertaintyOf(scatter, 1);
		const crossesOne = METRICS[id].better === "nearer 1" && (scores.before.value - 1) * (scores.now.value - 1) < 0;
		return {
			...scores,
			loss,
			uncertainty,
			lossUncertainty: crossesOne ? uncertaintyOf(scatterOf(earlier, later, -1), -1) : uncertainty,
			runVariance: total(ofRuns.map(({ variance }) => variance)),
			baselineRunError: (scores.before.spread ?? 0) * Math.sqrt(1 / earlier.length + 1 / later.length),
			scatter
		};
	};
	const changesOn = (rows) => {
		const changes = /* @__PURE__ */ new Map();
		for (const id of options.metrics) {
			const change = changeOf(id, rows);
			if (change) changes.set(id, change);
		}
		return changes;
	};
	const rows = range(gold.documents.length).filter(isCompared);
	const slices = once(() => {
		const isWhole = rows.length === gold.documents.length;
		const all = testSet.slices.map(({ name, rows: own }) => ({
			name,
			changes: changesOn(isWhole ? own : own.filter(isCompared))
		}));
		for (const id of options.metrics) if (hasInterval(METRICS[id], gold.task)) estimateSmallSlices(all, id);
		return all;
	});
	const changes = once(() => changesOn(rows));
	const movementsIn = (sides, among) => new Map(options.metrics.map((id) => [id, movementOf(id, columnsIn(sides.before, id), columnsIn(sides.now, id), among)]));
	const movements = once(() => movementsIn({
		before,
		now
	}, rows));
	const blocks = rows.length < 10 ? blocksIn(rows) : void 0;
	return {
		documents: gold.documents,
		rows,
		before,
		now,
		blockMovements: blocks && movementsIn(blocks, range(blocks.owners.length)),
		get changes() {
			return changes();
		},
		get movements() {
			return movements();
		},
		get slices() {
			return slices();
		}
	};
}
// build/compare/test-set.js
function testSetOf({ gold, options, slices }) {
	const known = /* @__PURE__ */ new Map();
	const blocksIn = (rows) => {
		const key = String(rows);
		if (!known.has(key)) known.set(key, cutIntoBlocks(gold.documents, rows, options));
		return known.get(key);
	};
	return {
		gold,
		options,
		slices,
		blocksIn
	};
}
const scoreOn = ({ gold, options }, runs, table = scoreRuns(gold.documents, runs, options)) => ({
	runs,
	table,
	onBlocks: memoize((blocks) => blocks.score(runs))
});
/** The predictions that an evaluation has already scored. */
const scoredRunsOf = (testSet, { runs, table }) => scoreOn(testSet, runs.map(({ predictions }) => predictions), table);
// build/gate/verdicts.js
/** How often all slices together may fail a model that is as good as before. */
const SLICE_FALSE_ALARMS = .05;
const MOST_NAMED = 20;
/** Bonferroni's correction: each test of a slice and a metric gets an equal share of the false alarms. */
const sliceTailOf = ({ slices }, rules) => Math.min(TAIL, SLICE_FALSE_ALARMS / (slices.length * gatedMetrics(rules).length));
/** Returns `undefined` where there are too few documents for a test. */
const isSignificant = ({ loss, lossUncertainty }, tail) => lossUncertainty && Math.abs(loss) > marginOf(lossUncertainty, tail) + 1e-12;
/** Why the metric's rule would fail a drop as large as this change, whichever way it went. */
function breachBy(id, change, rules, tail, isPure) {
	return breach(ruleFor(id, rules), {
		metric: id,
		size: Math.abs(change.loss),
		baseline: (change.loss > 0 ? change.before : change.now).value,
		significant: isSignificant(change, tail),
		runError: change.baselineRunError,
		pureLoss: isPure
	});
}
const movementsOf = ({ movements, blockMovements }, ids) => ids.flatMap((id) => [movements.get(id) ?? [], blockMovements?.get(id) ?? []].flat());
/** Some document got worse on a gated metric. */
const hasAnyLoss = (comparison, rules) => movementsOf(comparison, gatedMetrics(rules)).some(({ worse }) => worse.length > 0);
/** Under `auto`, some document got better, and none got worse on any gated metric. */
function isPureGain(comparison, rules) {
	const underAuto = gatedMetrics(rules).filter((id) => ruleFor(id, rules).kind === "auto");
	return !hasAnyLoss(comparison, rules) && movementsOf(comparison, underAuto).some(({ better }) => better > 0);
}
/** The gated metrics that rose so much that the same drop would fail, leaving pure losses aside. */
function realGains(comparison, rules) {
	const sliceTail = sliceTailOf(comparison, rules);
	return gatedMetrics(rules).filter((id) => {
		if (ruleFor(id, rules).kind === "every-document") return (comparison.movements.get(id)?.better ?? 0) > 0;
		const gains = (change, tail) => change !== void 0 && change.loss < -1e-12 && breachBy(id, change, rules, tail, false) !== void 0;
		const inSlices = comparison.slices.map(({ changes }) => changes.get(id));
		return gains(comparison.changes.get(id), .025) || inSlices.some((change) => gains(change, sliceTail) && isSignificant(change, sliceTail));
	});
}
/** Some document got worse, and none got better on any gated metric. */
function isPureLoss(id, comparison, rules) {
	const onlyFell = (ids) => {
		const movements = movementsOf(comparison, ids);
		return movements.every(({ better }) => better === 0) && movements.some(({ hasSteadyLoss }) => hasSteadyLoss);
	};
	if (id === "invalid") return onlyFell([id]) && realGains(comparison, rules).length === 0;
	return onlyFell(gatedMetrics(rules));
}
function verdictOf(change, tail, reason, isPure) {
	const { before, now, loss, uncertainty } = change;
	const delta = now.value - before.value;
	const margin = uncertainty && marginOf(uncertainty, tail);
	const measured = {
		baseline: before.value,
		...before.spread !== void 0 && { baselineSpread: before.spread },
		delta,
		interval: margin === void 0 ? null : [delta - margin, delta + margin]
	};
	if (Math.abs(loss) <= 1e-12) return {
		...measured,
		verdict: "unchanged"
	};
	if (loss > 0 && reason) return {
		...measured,
		verdict: "regressed",
		reason
	};
	const withinNoise = isSignificant(change, tail) === false && !isPure;
	return {
		...measured,
		verdict: loss > 0 ? "tolerated" : "improved",
		withinNoise
	};
}
/** A pure loss means something only between a change and its base commit, so other comparisons do not count it. */
function verdictsOf(comparison, rules, countsPureLoss) {
	const overall = (id, change) => {
		const isPure = countsPureLoss && (change.loss > 0 ? isPureLoss(id, comparison, rules) : !hasAnyLoss(comparison, rules));
		const judged = verdictOf(change, TAIL, breachBy(id, change, rules, TAIL, isPure), isPure);
		const rows = ruleFor(id, rules).kind === "every-document" ? comparison.movements.get(id)?.worse : void 0;
		if (!rows?.length) return judged;
		const ids = rows.map((row) => comparison.documents[row].id).sort(compareIds);
		const worse = {
			count: ids.length,
			ids: ids.slice(0, MOST_NAMED)
		};
		return {
			...judged,
			withinNoise: false,
			verdict: "regressed",
			reason: "every-document",
			worse
		};
	};
	const sliceTail = sliceTailOf(comparison, rules);
	const inSlice = (id, change) => {
		const reason = isSignificant(change, sliceTail) ? breachBy(id, change, rules, sliceTail, false) : void 0;
		return verdictOf(change, sliceTail, reason, false);
	};
	const judgeAll = (all, judge) => Object.fromEntries(Array.from(all, ([id, change]) => [id, judge(id, change)]));
	return {
		metrics: judgeAll(comparison.changes, overall),
		slices: new Map(comparison.slices.map(({ name, changes }) => [name, judgeAll(changes, inSlice)]))
	};
}
/** The metrics that regressed overall or in a slice. */
function regressedIn({ metrics, slices }) {
	const all = [metrics, ...slices.values()].flatMap((changes) => Object.entries(changes));
	return [...new Set(all.flatMap(([id, { verdict }]) => verdict === "regressed" ? id : []))];
}
/** The comparison fails in a way that no noise between versions could excuse: by a pure loss, or by a fixed amount. */
function failsWhateverTheNoise(comparison, rules) {
	const suspects = gatedMetrics(rules).filter((id) => {
		const rule = ruleFor(id, rules);
		return !allowsForNoise(rule) || rule.kind === "auto" && isPureLoss(id, comparison, rules);
	});
	return suspects.length > 0 && regressedIn(verdictsOf(comparison, rules, true)).some((id) => suspects.includes(id));
}
// build/gate/memory.js
const MOST_REMEMBERED = 5;
const memoryOf = (versions) => ({
	versions,
	latest: versions[versions.length - 1]
});
/**
* Treats the versions as the runs of one system, so that their spread counts as noise. A metric whose rule ignores
* noise, such as a fixed amount, is compared with the oldest version alone.
*/
function asRuns(versions, rules) {
	const joined = (tables) => new Map(rules.metrics.map((id) => {
		const rule = ruleFor(id, rules);
		return [id, (allowsForNoise(rule) || rule.kind === "off" ? tables : tables.slice(0, 1)).flatMap((table) => columnsIn(table, id))];
	}));
	return {
		runs: versions.flatMap(({ runs }) => runs),
		table: joined(versions.map(({ table }) => table)),
		onBlocks: (blocks) => joined(versions.map((version) => version.onBlocks(blocks)))
	};
}
function compareWith(testSet, rules, { versions, latest }, now, base = compare(testSet, latest, now)) {
	return {
		base,
		earlierVersions: versions.length === 1 && versions[0] === latest ? void 0 : compare(testSet, asRuns(versions, rules), now)
	};
}
/** Earlier versions cannot change the verdict if no document got worse, or if the drop fails whatever the noise. */
const needsEarlierVersions = (base, rules) => hasAnyLoss(base, rules) && !failsWhateverTheNoise(base, rules);
function judge({ base, earlierVersions }, rules) {
	return earlierVersions && needsEarlierVersions(base, rules) ? {
		against: "earlierVersions",
		...verdictsOf(earlierVersions, rules, false)
	} : {
		against: "base",
		...verdictsOf(base, rules, true)
	};
}
const regresses = (comparisons, rules) => regressedIn(judge(comparisons, rules)).length > 0;
/**
* A real gain makes the gate forget the drops before it. So it must be this many times the largest of those, or a
* model could trade one score for another a little at a time.
*/
const GAIN_FOR_A_DROP = 4;
/** A gain so clear that a drop of the same size would fail. */
function isRealGain({ base, earlierVersions: remembered = base }, rules) {
	const losses = gatedMetrics(rules).map((id) => remembered.changes.get(id)?.loss ?? 0);
	const [gain, drop] = [-Math.min(0, ...losses), Math.max(0, ...losses)];
	if (gain < GAIN_FOR_A_DROP * drop - 1e-12) return false;
	return realGains(remembered, rules).length > 0 || gain > 1e-12 && isPureGain(base, rules);
}
/** Whether two versions have the same prediction for every document that both hold. */
const areAlike = (one, other) => one.runs.length === other.runs.length && one.runs.every((run, at) => run.every((own, row) => {
	const theirs = other.runs[at][row];
	return !own || !theirs || sameSegmentation(own, theirs);
}));
/** Adds to `old` only the documents that it lacks. If it took all of `next`, adding gold would make the gate forget a drop. */
function withNewDocuments(testSet, old, next) {
	if (old.runs[0].every((own, row) => own || !next.runs[0][row])) return old;
	const runs = old.runs.map((run, at) => run.map((own, row) => own ?? next.runs[at % next.runs.length][row]));
	return {
		...scoreOn(testSet, runs),
		commit: old.commit
	};
}
/**
* Whether several versions are worth remembering. They are not if no rule allows for noise, or if the system has
* several runs, which show its noise already.
*/
const learnsNoise = (rules, versions) => gatedMetrics(rules).some((id) => allowsForNoise(ruleFor(id, rules))) && versions.every(({ runs }) => runs.length === 1);
/** The memory after one more version was merged. A version that fails must have been accepted. */
function remember(testSet, rules, memory, next) {
	const comparisons = compareWith({
		...testSet,
		options: {
			...testSet.options,
			metrics: gatedMetrics(rules)
		}
	}, rules, memory, next);
	if (regresses(comparisons, rules) || isRealGain(comparisons, rules)) return memoryOf([next]);
	const versions = memory.versions.map((version) => withNewDocuments(testSet, version, next));
	const alike = versions.find((version) => areAlike(version, next));
	return {
		versions: learnsNoise(rules, [next, ...versions]) && !alike && versions.length < MOST_REMEMBERED ? [...versions, next] : versions,
		latest: alike ?? next
	};
}
// build/gate/advice.js
function updateStep({ origin, paths, command }) {
	if (origin === "baseline-file") return `run \`${command}\``;
	return origin === "other-predictions" ? `copy the predictions to ${quoteAll(paths)}` : `regenerate ${quoteAll(paths)}`;
}
function afterNoBaseline({ cause }, { paths, command }) {
	if (cause === "nothing-can-differ") return "The base commit is the one that is checked out, and the predictions have not changed since, so nothing can differ. Name an earlier commit with `baseline-ref`.";
	return cause === "first-commit" ? `This change commits ${quoteAll(paths)} for the first time. Later changes will be compared with it.` : `To compare later changes with these predictions, commit the file that \`${command}\` writes.`;
}
/** A baseline file does not update itself, so a passing run asks the user to add any gain or new documents to it. */
function afterPassing({ baseline, next, rules }) {
	if (!next || baseline.kind === "unusable") return [];
	if (baseline.kind === "missing") return [afterNoBaseline(baseline, next)];
	if (next.updatesItself || next.edit || baseline.hasJumpedToGold) return [];
	const { compared, total } = baseline.coverage.gold;
	const unguarded = [isRealGain(baseline.comparisons, rules) && "this gain", compared < total && "the documents that were not compared"].filter(Boolean);
	if (unguarded.length === 0) return [];
	return [`The baseline lacks ${unguarded.join(" and ")}. To update it, ${updateStep(next)} and commit the file.`];
}
const addNewGold = (next) => `To add the new documents to the baseline, ${updateStep(next)} and commit the file.`;
/** Two trainings that differ only in their seed can be this far apart, and one run cannot show it. */
function aboutSeeds({ baseline }, judged) {
	if (baseline.kind !== "found" || !baseline.isOneRun) return [];
	const regressed = [judged, ...judged.slices].flatMap(metricsOf).filter(([, { reason }]) => reason !== void 0);
	const movedBothWays = regressed.some(([id]) => (baseline.comparisons.base.movements.get(id)?.better ?? 0) > 0);
	const areSmall = regressed.every(([, { reason, delta }]) => reason === "large" || reason === "significant" && Math.abs(delta ?? 0) <= .05);
	if (!movedBothWays || !areSmall) return [];
	return ["The baseline is one run, so if the model was trained again, its random seed may explain this drop. To find out, predict with three or more seeds, and set `runs: file` or `runs: seed`."];
}
/** `firstStep` is what the user must do before the label can take effect. */
function aboutTheLabel(label, state, firstStep = "") {
	const start = `If the change is intended, ${firstStep}`;
	return state === "outdated" ? `The ${quote(label)} label covers only the commit that it was applied to. A later commit must pass a comparison with that one. ${start}remove the label and add it again.` : `${start}add the ${quote(label)} label to the pull request.`;
}
function howToAccept({ label, next }, state, isNextBaselineReady) {
	if (!next) return [];
	if (!label) return [`If the change is intended, ${next.origin === "committed-predictions" ? "commit the predictions" : updateStep(next)} to make it the new baseline.`];
	if (state === "covers") return [`For the ${quote(label.name)} label to take effect, ${updateStep(next)} and commit the file. Otherwise every later change would fail because of this drop.`];
	return [aboutTheLabel(label.name, state, isNextBaselineReady ? "" : `${updateStep(next)}, commit the file and `)];
}
function noBaseline({ cause, commit, named }, { paths, command }) {
	if (cause === "is-the-predictions") return { message: `The predictions cannot be their own baseline. Leave \`baseline\` out, and create one with \`${command}\`.` };
	if (named) {
		const atBase = commit ? ` or at the base commit ${commit}` : "";
		return { message: `There is no baseline ${quoteAll(named)} in the workspace${atBase}. Correct the path, or create it with \`${command}\`.` };
	}
	return { message: `There is no baseline: ${commit ? `the predictions are not at the base commit ${commit}` : "this run has no base commit (you can name one with `baseline-ref`)"}, and there is no ${quoteAll(paths)}. Create that file with \`${command}\`, and commit it.` };
}
// build/gate/uncompared.js
const LEAST_COMPARED = .9;
const isNearlyAll = ({ compared, total }) => compared >= LEAST_COMPARED * total - ROUNDING;
const isMost = ({ compared, total }) => total === 0 || 2 * compared > total;
function onlyPart({ compared, total }, whose, place = "") {
	const part = Number.isInteger(compared) ? grouped(compared) : `${Math.floor(100 * compared / total)}%`;
	const needed = place === "" ? `${100 * LEAST_COMPARED}%` : "more than half";
	return `${compared === 0 ? "None" : `Only ${part}`} of ${whose} ${counted(total, "document")}${place} could be compared, and the gate needs ${needed}.`;
}
/** Why too little was compared, if it was. With `excusesAdded`, documents that are newer than the baseline do not count. */
function coverageFailure(coverage, excusesAdded) {
	const { baseline, lostDurations } = coverage;
	const required = ({ compared, total, added }) => ({
		compared,
		total: excusesAdded ? total - added : total
	});
	if (baseline.total === 0) return "The baseline has no prediction for any gold document.";
	const usable = {
		...baseline,
		compared: baseline.compared - lostDurations
	};
	const durations = ` The predictions no longer give the duration of ${counted(lostDurations, "recording")}. Give gold a \`duration\`.`;
	if (!isNearlyAll(usable)) return onlyPart(usable, "the baseline's") + (lostDurations > 0 ? durations : "");
	if (!isNearlyAll(required(coverage.gold))) return onlyPart(required(coverage.gold), "gold's");
	for (const [name, share] of coverage.goldSlices) if (!isMost(required(share))) return onlyPart(required(share), "gold's", ` in slice ${quote(name)}`);
	for (const [name, share] of coverage.baselineSlices) if (!isMost(share)) return onlyPart(share, "the baseline's", ` in slice ${quote(name)}`);
}
/** Counts what was left out of a comparison. Returns nothing if everything was compared. */
function uncomparedRemark({ baseline, gold, lostDurations }) {
	const gone = baseline.total - baseline.compared - (gold.total - gold.compared - gold.added);
	const parts = [
		gold.compared < gold.total && `${grouped(gold.total - gold.compared)} of gold's ${counted(gold.total, "document")}`,
		gone > 1e-12 && (Number.isInteger(gone) ? `${counted(gone, "document")} that only the baseline has` : `${Math.ceil(100 * gone / baseline.total)}% of the baseline, where gold was edited`),
		lostDurations > 0 && `${counted(lostDurations, "recording")} without a duration, on the metrics that need one`
	].filter(Boolean);
	return parts.length > 0 ? `Not compared: ${parts.join(", and ")}.` : void 0;
}
// build/gate/remarks.js
/** Of the drops that are significant and too small to fail, the one that came nearest to failing. */
function smallDropRemark(judged) {
	const [drop] = [{
		...judged,
		where: ""
	}, ...judged.slices.map((slice) => ({
		...slice,
		where: ` in ${quote(slice.name)}`
	}))].flatMap(({ metrics, where }) => metricsOf({ metrics }).filter(([, { rule, verdict, withinNoise }]) => rule === "auto" && verdict === "tolerated" && !withinNoise).filter(([, { interval }]) => interval !== null).map(([id, { delta, baseline }]) => ({
		id,
		where,
		size: Math.abs(delta ?? 0),
		least: leastThatMatters(id, baseline ?? 0)
	}))).sort((a, b) => b.size / b.least - a.size / a.least);
	return drop && `${METRICS[drop.id].label} got worse by ${sizeText(drop.size)}${drop.where}. That is more than noise, but only a drop of ${sizeText(drop.least)} or more fails. Small drops add up over time.`;
}
function invalidRemark({ metrics: { invalid } }) {
	if (invalid?.verdict !== "tolerated") return void 0;
	return `The share of unusable predictions rose by ${sizeText(invalid.delta ?? 0)}.`;
}
function remarksOn({ baseline }, judged) {
	if (baseline.kind !== "found") return [];
	const hasRegressed = regressionsAnywhere(judged).length > 0;
	const isCountedAlready = !hasRegressed && judged.failures.length > 0;
	return [
		baseline.hasJumpedToGold && "Every prediction now equals gold: check that gold was not copied into the predictions.",
		!hasRegressed && smallDropRemark(judged),
		!hasRegressed && invalidRemark(judged),
		!isCountedAlready && uncomparedRemark(baseline.coverage)
	].filter((remark) => typeof remark === "string");
}
// build/gate/with-verdicts.js
const withChanges = (metrics, changes) => Object.fromEntries(metricsOf({ metrics }).map(([id, metric]) => [id, {
	...metric,
	...changes?.[id]
}]));
/** The slices that regressed come first, and then those that lost most on a gated metric. */
function worstFirst(slices) {
	const lossIn = (slice) => Math.max(...metricsOf(slice).map(([id, { baseline, delta, rule }]) => baseline === null || rule === "off" ? -1 : lossOf(METRICS[id], baseline, baseline + (delta ?? 0))));
	const hasRegressed = (slice) => Number(regressionsOf(slice).length > 0);
	return slices.toSorted((a, b) => hasRegressed(b) - hasRegressed(a) || lossIn(b) - lossIn(a));
}
const withVerdicts = ({ metrics, slices }, verdicts) => ({
	metrics: withChanges(metrics, verdicts.metrics),
	slices: worstFirst(slices.map((slice) => ({
		...slice,
		metrics: withChanges(slice.metrics, verdicts.slices.get(slice.name))
	})))
});
// build/gate/decide.js
function decide(facts) {
	const findings = findingsOf(facts);
	const { baseline, next } = facts;
	const lacksBaseline = baseline.kind === "missing" && !mayLackBaseline(facts, baseline);
	const errors = lacksBaseline && next ? [noBaseline(baseline, next)] : [];
	const fails = failsComparison(findings);
	const label = fails ? labelState(facts) : "absent";
	const isNextReady = !fails || isNextBaselineReady(facts);
	const isAccepted = label === "covers" && isNextReady;
	const status = () => {
		if (lacksBaseline) return "error";
		if (breaksLimit(findings) || fails && !isAccepted) return "failed";
		if (fails) return "accepted";
		return baseline.kind === "found" ? "passed" : "no-baseline";
	};
	const whatToDo = () => {
		if (lacksBaseline || isAccepted) return [];
		if (!fails) return afterPassing(facts);
		if (next && !needsLabel({
			...facts,
			next: {
				...next,
				updatesItself: true
			}
		})) return [addNewGold(next)];
		return [...aboutSeeds(facts, findings), ...howToAccept(facts, label, isNextReady)];
	};
	return {
		...findings,
		status: status(),
		errors,
		remarks: remarksOn(facts, findings),
		advice: whatToDo()
	};
}
/** Whether a label could change the decision. Looking labels up costs requests. */
const needsLabel = (facts) => failsComparison(findingsOf(facts));
const failsComparison = (findings) => findings.failures.length > 0 || regressionsAnywhere(findings).length > 0;
/** The verdict on each metric, and every other reason to fail. The label can accept each of these. */
function findingsOf(facts) {
	const { baseline, rules, scores } = facts;
	const judgement = baseline.kind === "found" ? judge(baseline.comparisons, rules) : void 0;
	const hasRegressed = judgement !== void 0 && regressedIn(judgement).length > 0;
	const failures = [
		baseline.kind === "unusable" && `The baseline, ${baseline.source}, cannot be used. ${baseline.reason}`,
		baseline.kind === "found" && tooLittleCompared(facts, baseline, bringsBaselineUpToDate(facts)),
		baseline.kind === "found" && !hasRegressed && failureOnBaseGold(facts, baseline),
		failureOfEdit(facts, hasRegressed),
		failureOfReplacement(facts),
		failureByBaseRules(facts)
	];
	return {
		...judgement ? withVerdicts(scores, judgement) : {
			metrics: scores.metrics,
			slices: scores.slices
		},
		failures: failures.filter((failure) => typeof failure === "string"),
		isAgainstEarlierVersions: judgement?.against === "earlierVersions"
	};
}
/** A run without a baseline is an error, unless this change adds the first one or the user turned the comparison off. */
function mayLackBaseline({ rules }, { cause, isOptional, named }) {
	return cause !== "not-found" && cause !== "is-the-predictions" || isOptional || !named && rules.limits.length > 0;
}
function tooLittleCompared({ rules }, { comparisons, coverage, dissolvedSlice }, excusesAdded) {
	const failure = coverageFailure(coverage, excusesAdded);
	if (failure !== void 0) return failure;
	if (dissolvedSlice !== void 0) return `Gold no longer marks the slice ${quote(dissolvedSlice)}, so that slice could break unnoticed. If its key was renamed, name the new key with \`group-by\`. To turn slices off, set \`group-by: none\`.`;
	const gated = gatedMetrics(rules);
	return gated.length === 0 || gated.some((id) => comparisons.base.changes.has(id)) ? void 0 : "No gated metric has a value on the documents that could be compared.";
}
const usableEdit = ({ next }) => next?.edit && "predictions" in next.edit ? next.edit : void 0;
function bringsBaselineUpToDate(facts) {
	const edit = usableEdit(facts);
	const coversGold = edit !== void 0 && coverageFailure(edit.predictions.coverage, false) === void 0;
	return facts.next?.updatesItself === true || coversGold;
}
/** A change cannot pass by bringing gold nearer to worse predictions. */
function failureOnBaseGold({ rules, scores }, { baseGold }) {
	if (!baseGold) return void 0;
	const { base, earlierVersions = base } = baseGold.comparisons;
	const [againstBase, verdicts] = [base, earlierVersions].map((comparison) => verdictsOf(comparison, rules, false));
	if (Object.values(againstBase.metrics).every(({ verdict }) => verdict === "unchanged") || regressedIn(verdicts).length === 0) return void 0;
	const slices = Array.from(verdicts.slices.keys(), (name) => ({
		name,
		documentCount: 0,
		metrics: scores.metrics
	}));
	const [reason] = regressionReasons(withVerdicts({
		...scores,
		slices
	}, verdicts));
	return `This change edits both gold and the predictions, so it must also pass against the old gold at ${baseGold.commit}. It does not: ${reason}`;
}
/** An edited baseline must hold up against the old one, and today's predictions against the edited one. */
function failureOfEdit({ next, rules }, hasRegressed) {
	const edit = next?.edit;
	if (!edit) return void 0;
	if ("unusable" in edit) return `This change leaves no usable baseline. ${edit.unusable}`;
	const worseOn = new Set(edit.newVersions.flatMap((version) => regressedIn(judge(version, rules))));
	const faults = [worseOn.size > 0 && `is worse on ${Array.from(worseOn, (id) => METRICS[id].label).join(", ")}`, edit.droppedDocuments > 0 && `lacks ${counted(edit.droppedDocuments, "document")}`].filter(Boolean);
	if (faults.length > 0) return `This change lowers the baseline itself: the edited baseline ${faults.join(", and ")}.`;
	return !hasRegressed && regresses(edit.predictions.comparisons, rules) ? "This change edits the baseline, and its own predictions fail against the edited baseline." : void 0;
}
function failureOfReplacement({ replacement }) {
	if (!replacement) return void 0;
	return `This change adds ${quoteAll(replacement.paths)} for the first time, so there are no earlier predictions to compare with. But the gate already ran on this gold at ${replacement.commit}, so the old baseline may have been lost.`;
}
/** The first reason why a change does not pass, if there is one. */
function firstReason(facts) {
	return "error" in facts ? located(facts.error) : reasonsOf(decide(facts))[0];
}
/** A change cannot pass by editing the rules. What the old rules call an error is a failure, which a label can accept. */
function failureByBaseRules({ baseRules }) {
	if (!baseRules) return void 0;
	const { facts } = baseRules;
	const reason = firstReason("baseline" in facts && facts.baseline.kind === "found" ? {
		...facts,
		baseline: {
			...facts.baseline,
			dissolvedSlice: void 0
		}
	} : facts);
	if (!reason) return void 0;
	return `This change edits ${baseRules.edited.map((name) => `\`${name}\``).join(", ")}, so it must also pass with the old settings at ${baseRules.commit}. It does not: ${reason}`;
}
/** Today's predictions would pass against the next baseline, so later changes will not fail for this one's drop. */
function isNextBaselineReady(facts) {
	const { next, baseline, rules } = facts;
	if (!next?.mustBeCommitted || baseline.kind === "missing") return true;
	const againstNext = next.edit ? usableEdit(facts)?.predictions : baseline.kind === "found" && baseline;
	if (!againstNext) return false;
	return !regresses(againstNext.comparisons, rules) && !tooLittleCompared(facts, againstNext, next.updatesItself);
}
/** A label covers the commit that it was applied to, and later commits that pass the gate against that one. */
function covers(facts, { hasOnlyUpdatedBaseline, sinceLabel }) {
	const edited = usableEdit(facts)?.predictions;
	const isLowered = edited !== void 0 && (isRealGain(edited.comparisons, facts.rules) || edited.coverage.gold.added > 0);
	if (sinceLabel === "unknown" || hasOnlyUpdatedBaseline && isLowered) return false;
	return sinceLabel === "same" || sinceLabel.baseline.kind === "found" && !needsLabel(sinceLabel);
}
function labelState(facts) {
	const approvals = facts.label?.approvals ?? [];
	if (approvals.some((approval) => covers(facts, approval))) return "covers";
	return approvals.some(({ isOwn }) => isOwn) ? "outdated" : "absent";
}
/** Returns nothing if the suite would have passed, since removing it then hides no failure. */
function decideDropped({ commit, facts, label }) {
	const reason = firstReason(facts);
	if (reason === void 0) return void 0;
	const failures = [`This change removes the suite, but the suite fails with its old settings at ${commit}: ${reason}`];
	if (label?.labels.some(({ wasDropped }) => wasDropped)) return {
		status: "accepted",
		failures,
		advice: []
	};
	const state = label?.labels.some(({ isOwn }) => isOwn) ? "outdated" : "absent";
	return {
		status: "failed",
		failures,
		advice: label ? [aboutTheLabel(label.name, state)] : []
	};
}
// build/baseline/stored.js
const mix = (hash, value) => {
	const product = Math.imul(hash ^ value, 0x9e3779b1);
	return product ^ product >>> 15;
};
/** A hash that shows whether a document's gold changed. Baseline files hold it, so this function must never change. */
function fingerprint(references) {
	let total = 0;
	for (const { ends, types, times, passages } of references) {
		let hash = -0x61c88647;
		const places = times ?? ends;
		for (let at = 0; at < places.length; at++) hash = mix(hash, places[at]);
		if (types) for (const atBoundary of types) hash = atBoundary.reduce(mix, mix(hash, -1));
		if (passages) hash = passages.spans.flat().reduce(mix, hash);
		total += hash >>> 2;
	}
	return total % 2 ** 30;
}
function targetsIn({ task, documents }) {
	if (task !== "passages") return documents.map((document, row) => ({
		id: document.id,
		document,
		references: document.references,
		rows: [row]
	}));
	const bySource = groupBy(range(documents.length), (row) => predictionId(documents[row]));
	return Array.from(bySource, ([id, rows]) => ({
		id,
		document: documents[rows[0]],
		references: rows.flatMap((row) => documents[row].references),
		rows
	}));
}
const FEW_DOCUMENTS = 10;
const MANY_SEGMENTS = 100;
function storedOf(gold, runs) {
	const isLong = ({ ends }) => gold.task === "boundaries" && ends.length >= (gold.documents.length < FEW_DOCUMENTS ? FEW_DOCUMENTS : MANY_SEGMENTS);
	const documents = targetsIn(gold).map(({ id, document, references, rows: [row] }) => ({
		id,
		runs: runs.map(({ predictions }) => predictions[row]),
		gold: fingerprint(references),
		duration: document.duration,
		slice: gold.slices?.[row],
		goldMasses: isLong(references[0]) ? massesOf(references[0]) : void 0
	}));
	const others = groupBy(runs.flatMap(({ predictions }) => textsWithoutQuestions(predictions)), ({ id }) => id);
	return {
		documents,
		otherTexts: Array.from(others, ([id, texts]) => ({
			id,
			runs: texts.map(({ segmentation }) => segmentation),
			gold: void 0
		})).filter((text) => text.runs.length === runs.length),
		byOrder: gold.byOrder
	};
}
/** A hash that shows whether any document's gold changed. */
const fingerprintOfAll = ({ documents }) => documents.reduce((all, { gold = 0 }) => (all + gold) % 2 ** 30, 0);
/** Any model would pass against a baseline that has no usable prediction. */
const hasUsablePrediction = (runs) => runs.some((run) => run.some((prediction) => prediction && !prediction.invalid));
// build/baseline/chapter-edges.js
/** The file does not say where the earlier prediction started and ended, so it is taken to have done as today's does. */
function withEdgesOf(today, stored, collar) {
	if (stored.firstStart !== void 0 || stored.invalid) return stored;
	const { firstStart = 0, lastEnd } = today;
	const times = (stored.times ?? []).filter((time) => time !== lastEnd);
	const isSameStart = times.length === 0 || times[0] === firstStart || times[0] > firstStart + collar;
	return {
		...stored,
		times,
		firstStart: isSameStart ? firstStart : 0
	};
}
/** The fingerprints that release 1.1.0 may have taken of a recording's gold. */
function earlierFingerprints({ references, duration }) {
	return [false, true].flatMap((hasStart) => [false, true].map((hasEnd) => ({
		hasStart,
		hasEnd
	}))).map(({ hasStart, hasEnd }) => fingerprint(references.map(({ ends, times = [], firstStart = 0, lastEnd = duration }) => ({
		ends,
		times: [
			...hasStart && firstStart > 0 ? [firstStart] : [],
			...times.filter((time) => time > firstStart),
			...hasEnd && lastEnd ? [lastEnd] : []
		]
	}))));
}
/** Replaces the fingerprints of gold that has not changed, but is now read with other edges. */
function withTodaysFingerprints(stored, documents) {
	const lacksEdges = ({ runs }) => runs.some((run) => run.times && run.firstStart === void 0);
	if (!stored.some(lacksEdges)) return stored;
	const fingerprints = documents.map(({ references }) => fingerprint(references));
	const todays = new Map([...documents.flatMap((document, row) => earlierFingerprints(document).map((each) => [each, fingerprints[row]])), ...fingerprints.map((each) => [each, each])]);
	return stored.map((document) => ({
		...document,
		gold: todays.get(document.gold) ?? document.gold
	}));
}
// build/baseline/earlier-collection.js
/**
* Gives a baseline's predictions for questions the chunks over which their searches go. Both sides must search the
* same texts, or adding a text would look like a worse chunker. So these are today's texts, each with the baseline's
* chunks where it has some that fit, and with today's where it has none.
*/
function withEarlierCollection(baseline, today, storedChunks) {
	if (today.gold.task !== "passages") return baseline;
	return baseline.map((rows, run) => {
		const compared = new Map(rows.map((row, at) => [today.gold.documents[at].source, row]));
		const { collection = [] } = today.runs[run % today.runs.length].predictions[0];
		return withCollection(rows, collection.map((text) => {
			const stored = storedChunks(text.id, run);
			const fits = stored && !stored.invalid && lengthOf(stored) === lengthOf(text.segmentation);
			return {
				...text,
				segmentation: compared.get(text.id) ?? (fits ? stored : text.segmentation)
			};
		}));
	});
}
// build/baseline/splice.js
/** Fewer equal masses in a row than this may be chance. */
const FEWEST_IN_STRETCH = 5;
/** The parts of a document in which gold's segments are as they were. */
function keptUnits(goldMasses, gold) {
	const startsOf = (masses) => {
		let start = 0;
		return [0, ...masses.map((mass) => start += mass)];
	};
	const masses = massesOf(gold);
	const [earlier, later] = [goldMasses, masses].map(startsOf);
	return commonStretches(goldMasses, masses).filter(({ before, length }) => length >= FEWEST_IN_STRETCH || before === 0 || before + length === goldMasses.length).map(({ before, after, length }) => ({
		before: earlier[before],
		after: later[after],
		length: earlier[before + length] - earlier[before]
	}));
}
/** Takes the earlier boundaries in the kept units, and today's in the edited ones, so that only kept units can differ. */
function splice(earlier, today, kept) {
	const length = today.ends[today.ends.length - 1];
	const between = ({ ends }, from, to) => ends.slice(firstWhere(ends.length, (at) => ends[at] >= from), firstWhere(ends.length, (at) => ends[at] > to));
	let reached = 0;
	const parts = kept.flatMap(({ before, after, length: size }) => {
		const edited = between(today, reached, after);
		reached = after + size;
		return [edited, between(earlier, before + 1, before + size - 1).map((end) => end - before + after)];
	});
	return {
		ends: endsAt([...parts, between(today, reached, length)].flat(), length),
		invalid: earlier.invalid
	};
}
// build/baseline/align.js
/** For each stored document, the place of today's document with the same gold, if that gold is unique on both sides. */
function byGold(documents, fingerprints) {
	const [then, now] = [groupBy(documents, ({ gold }) => gold), groupBy(fingerprints.keys(), (at) => fingerprints[at])];
	return documents.map(({ gold }) => then.get(gold)?.length === 1 && now.get(gold)?.length === 1 ? now.get(gold)?.[0] : void 0);
}
/** For each stored document, its place among today's. */
function placesOf$1({ documents, byOrder }, targets, fingerprints, goldByOrder) {
	if (documents.length === 1 && targets.length === 1) return [0];
	if (byOrder || goldByOrder) {
		const places = placesAfter(documents.map(({ gold }) => gold ?? -1), fingerprints);
		const taken = new Set(places);
		const isUnmoved = (at) => !taken.has(at) && documents[at].gold === fingerprints[at];
		if (byOrder) return places.map((place, at) => place ?? (isUnmoved(at) ? at : void 0));
		return byGold(documents, fingerprints);
	}
	const byId = /* @__PURE__ */ new Map();
	for (let at = 0; at < targets.length; at++) byId.set(targets[at].id, at);
	const places = documents.map(({ id }) => byId.get(id));
	if (!places.includes(void 0)) return places;
	const [taken, renamed] = [new Set(places), byGold(documents, fingerprints)];
	return places.map((place, at) => place ?? (taken.has(renamed[at]) ? void 0 : renamed[at]));
}
/** A stored document's runs over today's document, and the share of it that they cover. */
function fitToDocument({ runs, goldMasses }, document, today, timing) {
	const isTimed = document.references[0].times !== void 0;
	if (runs.some(({ times, invalid }) => !invalid && times !== void 0 !== isTimed)) return void 0;
	const overRecording = (run, at) => ({
		...onRecording(withEdgesOf(today[at % today.length], run, timing.collar), document, timing),
		invalid: run.invalid
	});
	const { text } = today[0];
	const overText = (run) => run.invalid ? unsegmented(document, run.invalid) : withMarkupTakenIn(text ? {
		...run,
		text
	} : run, document);
	if (isTimed) return [runs.map(overRecording), 1];
	if (runs.every((run) => lengthOf(run) === document.length)) return [runs.map(overText), 1];
	if (!goldMasses || [...runs, ...today].some(({ types, chunks }) => types ?? chunks)) return void 0;
	const kept = keptUnits(goldMasses, document.references[0]);
	const share = total(kept.map(({ length }) => length)) / total(goldMasses);
	return share > .5 ? [runs.map((run, at) => splice(run, today[at % today.length], kept)), share] : void 0;
}
function alignBaseline(stored, today, file) {
	const { gold, runs } = today;
	const documents = withTodaysFingerprints(stored.documents, gold.documents);
	const targets = targetsIn(gold);
	const fingerprints = targets.map(({ references }) => fingerprint(references));
	const places = placesOf$1({
		...stored,
		documents
	}, targets, fingerprints, gold.byOrder);
	const aligned = (documents[0]?.runs ?? [void 0]).map(() => new Array(gold.documents.length).fill(void 0));
	const isSeen = new Uint8Array(targets.length);
	const removed = places.filter((place) => place === void 0).length;
	const misfits = [];
	const sliceOfRow = [];
	const shares = new Float64Array(documents.length);
	let [edited, lostDurations] = [0, 0];
	documents.forEach((earlier, at) => {
		const place = places[at];
		if (place === void 0) return;
		if (isSeen[place]++) throw new SegEvalError({
			file,
			message: `Lists document ${quote(earlier.id)} twice. Write the baseline again.`
		});
		const { document, rows } = targets[place];
		const fitted = fitToDocument(earlier, document, runs.map(({ predictions }) => predictions[rows[0]]), today);
		if (!fitted || (earlier.gold ?? fingerprints[place]) !== fingerprints[place]) edited++;
		if (!fitted) for (const row of rows) misfits.push(row);
		if (earlier.duration !== void 0 && document.duration === void 0) lostDurations++;
		if (earlier.slice !== void 0) sliceOfRow[rows[0]] = earlier.slice;
		shares[at] = fitted?.[1] ?? 0;
		fitted?.[0].forEach((segmentation, run) => rows.forEach((row) => aligned[run][row] = segmentation));
	});
	const shareOf = (some) => ({
		compared: total(some.map((at) => shares[at])),
		total: some.length
	});
	const all = range(documents.length);
	const bySlice = groupBy(all.filter((at) => documents[at].slice !== void 0), (at) => documents[at].slice);
	const texts = gold.task === "passages" ? [...documents, ...stored.otherTexts ?? []] : [];
	const storedTexts = new Map(texts.map((text) => [text.id, text.runs]));
	return {
		runs: withEarlierCollection(aligned, {
			gold,
			runs
		}, (id, run) => storedTexts.get(id)?.[run]),
		held: shareOf(all),
		slices: new Map(Array.from(bySlice, ([name, some]) => [name, shareOf(some)])),
		sliceOfRow,
		added: targets.length - (documents.length - removed),
		removed,
		edited,
		misfits,
		lostDurations
	};
}
// build/baseline/earlier-predictions.js
function withoutRows(earlier, today, isLeftOut) {
	const runs = earlier.runs.map(({ predictions }) => predictions.map((each, row) => isLeftOut(row) ? void 0 : each));
	const earlierTexts = earlier.runs.map(({ predictions }) => new Map(predictions[0].collection?.map(({ id, segmentation }) => [id, segmentation])));
	return withEarlierCollection(runs, today, (id, run) => earlierTexts[run].get(id));
}
/** Gold is known to be unchanged. A document without a usable prediction is no part of the baseline, unless that is excused. */
function baselineOnSameGold(earlier, today, excusesInvalid) {
	const isLeftOut = (row) => !excusesInvalid && earlier.runs.some(({ predictions }) => predictions[row].invalid);
	const runs = withoutRows(earlier, today, isLeftOut);
	const compared = runs[0].filter(Boolean).length;
	return {
		runs,
		held: {
			compared,
			total: compared
		},
		slices: /* @__PURE__ */ new Map(),
		sliceOfRow: [],
		added: runs[0].length - compared,
		removed: 0,
		edited: 0,
		misfits: [],
		lostDurations: 0
	};
}
/**
* The gold of their time is not known. So a prediction that is missing or does not fit may be the model's fault, or a
* sign that gold has changed.
*/
function baselineWithoutItsGold(earlier, today, excusesInvalid) {
	const { documents } = today.gold;
	const stillFails = (row) => today.runs.some(({ predictions }) => predictions[row].invalid);
	const gapIn = (row) => stillFails(row) ? void 0 : earlier.runs.map(({ predictions }) => predictions[row].invalid).find((why) => why && why !== "unreadable");
	const gaps = documents.map((_, row) => gapIn(row));
	const targets = targetsIn(today.gold);
	const [compared, missing, unfitting] = [
		void 0,
		"missing",
		"misfit"
	].map((gap) => targets.filter(({ rows }) => gaps[rows[0]] === gap));
	const outsideToday = new Set(today.strays);
	const removed = earlier.strays.filter((id) => !outsideToday.has(id)).length;
	const edited = excusesInvalid && unfitting.length < compared.length ? [] : unfitting;
	const lostDuration = ({ rows: [row] }) => earlier.gold.documents[row].duration !== void 0 && documents[row].duration === void 0;
	return {
		runs: withoutRows(earlier, today, (row) => gaps[row]),
		held: {
			compared: compared.length,
			total: compared.length + edited.length + removed
		},
		slices: /* @__PURE__ */ new Map(),
		sliceOfRow: [],
		added: missing.length,
		removed,
		edited: edited.length,
		misfits: edited.flatMap(({ rows }) => rows),
		lostDurations: compared.filter(lostDuration).length
	};
}
// build/support/json-batches.js
const BATCH = 500;
/** The JSON of each batch of items in turn. Made all at once, they would outlive the cheap part of garbage collection. */
function jsonBatches(length, itemAt) {
	const batches = [];
	for (let start = 0; start < length; start += BATCH) {
		const items = [];
		for (let row = start; row < Math.min(length, start + BATCH); row++) items.push(itemAt(row));
		batches.push(JSON.stringify(items).slice(1, -1));
	}
	return batches;
}
// build/baseline/file.js
const VERSION = 2;
const recordOf = (segmentation, keepsLongest) => {
	const { times, firstStart = 0, types, chunks, writtenChunks, invalid } = segmentation;
	const longest = keepsLongest ? segmentation.longest : void 0;
	return times ? {
		times: times.filter((time) => time > firstStart).map((time) => time / 1e3),
		firstStart: firstStart / 1e3,
		invalid
	} : {
		masses: massesOf(segmentation),
		types,
		chunks: writtenChunks ?? chunks,
		longest,
		invalid
	};
};
/** The lines above the documents. */
function headerOf(stored, result) {
	const header = {
		format: FORMAT,
		version: VERSION,
		scores: Object.fromEntries(metricsOf(result).map(([id, { value }]) => [id, value])),
		settings: result.settings,
		gold: fingerprintOfAll(stored),
		...stored.byOrder && { byOrder: true }
	};
	return Object.entries(header).map(([key, value]) => `  "${key}": ${JSON.stringify(value)},\n`).join("");
}
/** A JSON list with a line for each document. */
function listOf(documents, byOrder, keepsLongest, runCount) {
	if (!byOrder) documents.sort((a, b) => compareIds(a.id, b.id));
	return `[\n    ${jsonBatches(documents.length, (at) => {
		const { id, runs, gold, goldMasses, duration, slice } = documents[at];
		const own = runs.map((run) => recordOf(run, keepsLongest));
		return {
			id: byOrder ? "" : id,
			...runCount === 1 ? own[0] : { runs: own.slice(0, runCount) },
			latest: own[runCount],
			duration: duration && duration / 1e3,
			slice,
			gold,
			goldMasses
		};
	}).map((batch) => batch.replaceAll(",{\"id\":", ",\n    {\"id\":")).join(",\n    ")}\n  ]`;
}
/** `latest` is the newest version of the predictions, where that is not the last of `runs`. */
function writeBaseline(gold, runs, result, latest) {
	const stored = storedOf(gold, latest ? [...runs, latest] : runs);
	const { documents, otherTexts = [], byOrder } = stored;
	const keepsLongest = "longest" in result.metrics;
	const others = otherTexts.length > 0 ? `,\n  "otherTexts": ${listOf(otherTexts, false, keepsLongest, runs.length)}` : "";
	return `{\n${headerOf(stored, result)}  "documents": ${listOf(documents, byOrder, keepsLongest, runs.length)}${others}\n}\n`;
}
function parsedObject(text) {
	try {
		const value = JSON.parse(text);
		return isObject(value) ? value : void 0;
	} catch {
		return;
	}
}
const headerObject = (text, key) => parsedObject(new RegExp(`"${key}"\\s*:\\s*(\\{[^{}]*\\})`).exec(text)?.[1] ?? "");
/** The scores at the top of a baseline file, for which its first lines are enough. */
function recordedScores(text) {
	const scores = isBaselineFile(text) && headerObject(text, "scores");
	const isScore = ([id, value]) => isMetricId(id) && typeof value === "number";
	return scores ? Object.fromEntries(Object.entries(scores).filter(isScore)) : void 0;
}
/** The settings and the gold behind those scores. Scores on another basis cannot be set beside them. */
const recordedBasis = (text) => JSON.stringify([headerObject(text, "settings"), /^ +"gold": (\d+)/m.exec(text)?.[1]]);
const onlyScores = (file) => new SegEvalError({
	file,
	message: "Holds scores but no predictions, so documents cannot be compared. To gate on fixed numbers, use `limits`, as in `pk <= 0.25`. Otherwise write a baseline with `seg-eval baseline`."
});
/** Refuses a file of scores. `b` and `s` may also be ids of documents, so the value must look like a score too. */
function refuseOnlyScores(text, file) {
	const value = text.length < 1e5 ? parsedObject(text) : void 0;
	if (!value) return;
	const isScore = (score) => typeof score === "number" ? score <= 1 || score % 1 !== 0 : typeof score === "string" && /^0?\.\d+$/.test(score);
	const holdsScores = (inner) => isObject(inner) && Object.entries(inner).some(([key, score]) => isMetricId(key.toLowerCase()) && isScore(score));
	if ("suites" in value && "status" in value || !text.includes("[") && !("id" in value) && [
		value,
		value.scores,
		value.metrics
	].some(holdsScores)) throw onlyScores(file);
}
const rises = (list) => list.every((value, at) => at === 0 || value > list[at - 1]);
const whole = (least) => z.number().check(z.refine((value) => isWhole(value, least)));
/** What only some documents have. */
const extrasSchema = z.partial(z.object({
	types: z.array(z.array(whole(1)).check(z.minLength(1), z.refine(rises))),
	times: z.array(z.number().check(z.gte(0))).check(z.refine(rises)),
	firstStart: z.number().check(z.gte(0)),
	chunks: z.array(z.tuple([whole(0), whole(1)])),
	longest: whole(1),
	invalid: z.enum(INVALID_REASONS)
}));
function segmentationOf(record) {
	if (!isObject(record)) return EMPTY.fault;
	const read = record.times ? ok({ ends: [1] }) : Array.isArray(record.masses) ? masses.decode(record.masses) : EMPTY;
	if (!read.ok) return read.fault;
	const decoded = read.value;
	if ((record.types ?? record.times ?? record.chunks ?? record.longest ?? record.invalid) === void 0) return decoded;
	const { data, error } = extrasSchema.safeParse(record);
	if (!data || data.types && data.types.length !== decoded.ends.length - 1) return `has damaged \`${String(error?.issues[0].path[0] ?? "types")}\`.`;
	return {
		...decoded,
		...data,
		times: data.times?.map(milliseconds),
		firstStart: data.firstStart && milliseconds(data.firstStart)
	};
}
function documentOf(record) {
	if (!isObject(record) || typeof record.id !== "string") return `Has a document with no id: ${describe(record)}.`;
	const { id, gold, goldMasses, duration, slice } = record;
	const listed = Array.isArray(record.runs) && record.runs.length > 0 ? record.runs : [record];
	const runs = (record.latest ? [...listed, record.latest] : listed).map(segmentationOf);
	for (const run of runs) if (typeof run === "string") return faultOf(id, run);
	const areMasses = Array.isArray(goldMasses) && masses.decode(goldMasses).ok;
	return {
		id: normalizeId(id),
		runs,
		gold: typeof gold === "number" ? gold : void 0,
		duration: typeof duration === "number" ? milliseconds(duration) : void 0,
		slice: typeof slice === "string" ? slice : void 0,
		goldMasses: areMasses ? goldMasses.map(Number) : void 0
	};
}
function refuseNewer(text, file) {
	const version = Number(/"version"\s*:\s*(\d+)/.exec(edgesOf(text))?.[1]);
	if (!(version > VERSION)) return;
	const message = `Has format version ${version}, from a newer release. This release reads versions up to ${VERSION}. Upgrade seg-eval.`;
	throw new SegEvalError({
		file,
		message
	});
}
async function readBaseline(text, file) {
	refuseNewer(text, file);
	const content = parsedObject(text);
	if (!content) throw await syntaxError(text, file);
	const { version, documents, settings } = content;
	if (version !== 1 && version !== VERSION) throw new SegEvalError({
		file,
		message: `Has ${describe(version)} as its format version. Write the baseline again.`
	});
	if (!Array.isArray(documents) || documents.length === 0) throw onlyScores(file);
	const problems = new Problems();
	const read = documents.map(documentOf);
	const others = Array.isArray(content.otherTexts) ? content.otherTexts.map(documentOf) : [];
	const runCount = typeof read[0] === "string" ? void 0 : read[0].runs.length;
	for (const document of [...read, ...others]) {
		const fault = typeof document === "string" ? document : document.runs.length === (runCount ?? document.runs.length) ? void 0 : faultOf(document.id, "has a different number of runs from the first document.");
		if (fault) problems.add({ file }, `${fault} Run \`seg-eval baseline\` to write the file again.`);
	}
	problems.throwIfAny();
	return {
		version,
		settings: isObject(settings) ? settings : {},
		documents: read,
		otherTexts: others,
		byOrder: content.byOrder === true,
		endsWithLatest: isObject(documents[0]) && Boolean(documents[0].latest)
	};
}
// build/baseline/version-1.js
const keyOf = (id, annotator) => `${id}\0${annotator}`;
/** Gold's segmentations with their padding and their spaces still counted, by document and annotator. */
function goldAsWritten(side) {
	const written = /* @__PURE__ */ new Map();
	for (const entry of side.entries) {
		const ready = readyToPlace(side, entry, void 0);
		if (!ready.ok || "pieces" in ready.value.raw) continue;
		const gold = placeGold({
			raw: ready.value.raw,
			placing: {
				...ready.value.placing,
				text: void 0
			}
		});
		if (gold.ok) written.set(keyOf(entry.id, entry.annotator), gold.value.placed);
	}
	return written;
}
/** Reads the segmentation again, as if it were a prediction in that format. */
function reread(written, document, format) {
	const flags = format === "gaps" || format === "ends" || format === "starts" ? format : "positions";
	const decoded = document.isUnit ? decodeValue(encode(written, flags), RECORD_FORMATS[flags], {}, document.isUnit) : ok({ offsets: written.ends.slice(0, -1) });
	const placed = !decoded.ok ? decoded : place(decoded.value, document, {
		countsUnits: false,
		timeStep: 1,
		mayOverlap: false
	});
	return placed.ok ? { ends: placed.value.ends } : written;
}
/** `format` is that of today's predictions, and `excusedInvalid` says that the file was written under `on-invalid: unsegmented`. */
async function fromVersion1({ documents: listed }, { gold, runs }, format, excusedInvalid, goldEntries) {
	const asWritten = gold.task === "boundaries" && gold.documents.some(({ isUnit, text }) => isUnit ?? text) ? goldAsWritten(await goldEntries()) : void 0;
	const writtenOf = ({ id, length }, { annotator }) => {
		const written = asWritten?.get(keyOf(id, annotator));
		return written && lengthOf(written) !== length ? written : void 0;
	};
	const targets = targetsIn(gold);
	const ids = new Set(targets.map(({ id }) => id));
	const byOrder = listed.every(({ id }) => /^[1-9]\d*$/.test(id) && Number(id) <= listed.length) && (gold.byOrder || 2 * listed.filter(({ id }) => ids.has(id)).length < Math.min(listed.length, ids.size));
	const stored = {
		documents: byOrder ? listed.toSorted((a, b) => Number(a.id) - Number(b.id)) : listed,
		byOrder
	};
	const fingerprints = targets.map(({ document, references }) => fingerprint(references.map((each) => writtenOf(document, each) ?? each)));
	const places = placesOf$1(stored, targets, fingerprints, gold.byOrder);
	return {
		documents: stored.documents.map((earlier, at) => {
			const found = places[at];
			if (found === void 0) return earlier;
			const { document, references, rows } = targets[found];
			const written = writtenOf(document, references[0]);
			const [run] = earlier.runs;
			const moved = written && lengthOf(written) === lengthOf(run) ? reread(run, document, format) : run;
			const invalid = excusedInvalid && run.ends.length === 1 ? runs[0].predictions[rows[0]].invalid : void 0;
			return {
				...earlier,
				runs: [{
					...moved,
					invalid
				}],
				gold: earlier.gold === fingerprints[found] ? fingerprint(references) : earlier.gold
			};
		}),
		byOrder
	};
}
// build/run/lookup/open-baseline.js
/** Earlier predictions need not cover gold, or fit it. */
const excusedEarlier = (settings) => [
	"missing",
	"misfit",
	...excusedBy(settings)
];
const readEarlier = (input, reading, settings) => readPredictions(input, reading, {
	excused: excusedEarlier(settings),
	areEarlier: true
});
const openEarlier = (files, settings, { gold }) => openSide(files, readOptions(settings, "predicted"), gold.task === "times");
/** Opens earlier predictions when the gold of their time is not available. */
const openPredictions = (input, settings, { reading }) => baselineWithoutItsGold(readEarlier(input, reading, settings), reading, settings["on-invalid"] === "unsegmented");
function refuseIfAllInvalid({ runs, held }, file) {
	if (held.compared === 0 || hasUsablePrediction(runs)) return;
	throw new SegEvalError({
		file,
		message: "Every prediction in it is missing or unusable, so any model would pass against it. Make the baseline again from usable predictions."
	});
}
/** The last earlier gold that was read for a suite. Many versions of the predictions share one. */
const lastEarlierGold = /* @__PURE__ */ new WeakMap();
/** The predictions with the gold that they were made for, if the commit has it. */
async function readAtCommit(commit, predicted, suite, loaded) {
	const find = (patterns) => unlessBadInput(findDocuments(commit, patterns));
	const [gold = [], text = []] = [await find(suite.gold), await find(suite.text ?? [])];
	if (gold.length === 0) return void 0;
	const then = separateSides({
		gold,
		predicted,
		text: text.length > 0 || !suite.text ? text : loaded.files.text
	});
	const hasThatGold = ({ files }) => sameContent(then.gold, files.gold) && sameContent(then.text, files.text) && !shareAFile(then.gold, predicted);
	const known = !then.gold.some(({ isReadme }) => isReadme) && [loaded, lastEarlierGold.get(loaded) ?? loaded].find(hasThatGold)?.reading;
	if (known) return readEarlier(await openEarlier(then.predicted, suite, known), known, suite);
	const reading = await unlessBadInput(readFiles(then, suite, {
		excused: excusedEarlier(suite),
		areEarlier: true
	}));
	if (reading) lastEarlierGold.set(loaded, {
		files: then,
		reading
	});
	return reading;
}
async function readAndAlign(files, suite, loaded, commit) {
	const { reading, evaluation } = loaded;
	const today = {
		...reading,
		timeStep: evaluation.options.timeStep,
		collar: evaluation.options.collar
	};
	const [{ path }] = files;
	const excusesInvalid = suite["on-invalid"] === "unsegmented";
	const text = files.length === 1 ? await unlessBadInput(readText(files[0], "utf-8")) : void 0;
	if (text !== void 0 && isBaselineFile(text)) {
		const file = await readBaseline(text, path);
		const format = reading.sides.predicted.plans[0].format.value;
		return {
			...alignBaseline(file.version === 1 ? await fromVersion1(file, today, format, file.settings["on-invalid"] === "unsegmented", loaded.goldEntries) : file, today, path),
			isFile: true,
			endsWithLatest: file.endsWithLatest
		};
	}
	if (text !== void 0) refuseOnlyScores(text, path);
	const then = commit && await readAtCommit(commit, files, suite, loaded);
	if (!then) return {
		...openPredictions(await openEarlier(files, suite, reading), suite, loaded),
		isFile: false
	};
	if (then.gold === reading.gold) return {
		...baselineOnSameGold(then, reading, excusesInvalid),
		isFile: false
	};
	const stored = storedOf(then.gold, then.runs);
	const documents = stored.documents.filter(({ runs }) => excusesInvalid || runs.every(({ invalid }) => !invalid));
	return {
		...alignBaseline({
			...stored,
			documents
		}, today),
		isFile: false
	};
}
/**
* Reads a baseline file or earlier predictions, and lines them up with the loaded suite's gold.
* `commit` is where they came from, if not from the workspace, and `suite` holds the paths and formats that apply there.
*/
async function openBaseline(files, suite, loaded, commit) {
	const baseline = await readAndAlign(files, suite, loaded, commit);
	refuseIfAllInvalid(baseline, files[0].path);
	return baseline;
}
const openOrExplain = (...parameters) => openBaseline(...parameters).catch((error) => ({ unusable: located(problemsOf(error)[0]) }));
// build/compare/coverage.js
/** `misfits` are the rows that the baseline holds in a form that cannot be compared. */
function goldCoverage({ gold, slices }, [run], misfits) {
	const isMisfit = new Set(misfits);
	const shareOf = (rows) => {
		const left = rows.filter((row) => !run[row]);
		const added = left.filter((row) => !isMisfit.has(row)).length;
		return {
			compared: rows.length - left.length,
			total: rows.length,
			added
		};
	};
	return {
		gold: shareOf(range(gold.documents.length)),
		goldSlices: new Map(slices.map(({ name, rows }) => [name, shareOf(rows)]))
	};
}
/**
* The first of the earlier slices that is now mixed in with other documents, and so is no longer tested by itself.
* Each list has a slice's name for each document.
*/
function dissolvedSlice(before, now) {
	const rows = range(before.length).filter((row) => before[row] !== void 0);
	const slicesNow = groupBy(rows, (row) => now[row]);
	for (const [name, own] of groupBy(rows, (row) => before[row])) {
		const apart = Array.from(groupBy(own, (row) => now[row])).filter(([slice, part]) => 2 * part.length > (slicesNow.get(slice)?.length ?? 0));
		if (2 * total(apart.map(([, part]) => part.length)) <= own.length) return name;
	}
}
// build/run/check/measure.js
function candidateOf({ evaluation, rules }, settings) {
	const testSet = testSetOf(evaluation);
	return {
		testSet,
		rules,
		version: scoredRunsOf(testSet, evaluation),
		settings
	};
}
/** Scores the versions that a baseline holds. In a suite without `runs`, the runs of a baseline file are the versions that `update-baseline` has kept. */
function memoryIn({ testSet, settings }, baseline) {
	const { runs, isFile, endsWithLatest } = baseline;
	if (!isFile || settings.runs !== void 0) return memoryOf([scoreOn(testSet, runs)]);
	const { versions, latest } = memoryOf(runs.map((run) => scoreOn(testSet, [run])));
	return {
		versions: endsWithLatest ? versions.slice(0, -1) : versions,
		latest
	};
}
function coverageOf({ testSet, rules }, baseline) {
	const needsDurations = gatedMetrics(rules).some((id) => METRICS[id].needsGrid);
	return {
		baseline: baseline.held,
		baselineSlices: baseline.slices,
		...goldCoverage(testSet, baseline.runs, baseline.misfits),
		lostDurations: needsDurations ? baseline.lostDurations : 0
	};
}
const equalsGold = ({ gold }, runs) => gold.task !== "passages" && runs.every((run) => run.every((own, row) => !own || gold.documents[row].references.some((each) => sameSegmentation(each, own))));
/** `base` is the comparison with the latest version, if that has been made already. */
function measure(candidate, baseline, memory, base) {
	const { testSet, rules, version, settings } = candidate;
	return {
		kind: "found",
		comparisons: compareWith(testSet, rules, memory, version, base),
		coverage: coverageOf(candidate, baseline),
		dissolvedSlice: settings["group-by"] ? void 0 : dissolvedSlice(baseline.sliceOfRow, testSet.gold.slices ?? []),
		hasJumpedToGold: equalsGold(testSet, version.runs) && !equalsGold(testSet, memory.latest.runs),
		isOneRun: memory.versions.flatMap(({ runs }) => runs).length === 1 && version.runs.length === 1
	};
}
// build/analysis/clipping.js
/** A segmenter is slow to make, so only reports that quote text pay for one. */
const segmenterOf = memoize((granularity) => new Intl.Segmenter("en", { granularity }));
const LONGEST_WORD = 24;
/** The start and the end of the word that holds an index. In a very long word, those of the visible character. */
function wordAround(text, index) {
	const from = Math.max(0, index - 48);
	const nearby = text.slice(from, index + 48);
	const partOf = (granularity) => segmenterOf(granularity).segment(nearby).containing(index - from);
	const word = partOf("word");
	const part = word && word.segment.length > LONGEST_WORD ? partOf("grapheme") : word;
	return part ? [from + part.index, from + part.index + part.segment.length] : [index, index];
}
/** About the first `length` characters, and an ellipsis if there are more. */
function firstWords(text, length) {
	const end = text.length > length ? wordAround(text, length - 1)[1] : length;
	return end < text.length ? `${text.slice(0, end).trimEnd()}…` : text;
}
/** About the last `length` characters, and an ellipsis if there are more. */
function lastWords(text, length) {
	const start = text.length > length ? wordAround(text, text.length - length)[0] : 0;
	return start > 0 ? `…${text.slice(start).trimStart()}` : text;
}
// build/analysis/places.js
/** A side's boundaries in order. Offsets are followed by the document's end, because removing it would need a copy. */
const placesOf = ({ ends, times }) => times ?? ends;
const placeCount = ({ ends, times }) => times?.length ?? ends.length - 1;
/** The place at which a document ends. A recording is made long enough to hold the last time of every side. */
function endOf({ document, gold, baseline, predicted }) {
	if (!gold.times) return document.length;
	const last = Math.max(...[
		gold,
		baseline,
		predicted
	].map((side) => side?.times?.at(-1) ?? 0));
	return Math.max(document.duration ?? 0, last + 1);
}
const indexAfter = (sorted, at) => firstWhere(sorted.length, (index) => sorted[index] > at);
/** The index of a place, or -1. */
function indexAt(sorted, at) {
	const index = indexAfter(sorted, at) - 1;
	return index >= 0 && sorted[index] === at ? index : -1;
}
const holds = (sorted, at) => indexAt(sorted, at) >= 0;
const ascending = (a, b) => a - b;
/** The places of all the lists, in order and each once. */
function distinctPlaces(first, ...others) {
	const all = first.concat(...others);
	return all.length < 2 ? all : all.sort(ascending).filter((at, index) => index === 0 || at > all[index - 1]);
}
/** The places of one sorted list that another lacks. A place that the first list has more often is kept. */
function without(sorted, others) {
	let next = 0;
	return sorted.filter((at) => {
		while (others[next] < at) next++;
		if (others[next] !== at) return true;
		next++;
		return false;
	});
}
/** The nearest place before `at` and the nearest after it, or else `start` and `end`. */
function neighboursOf(sorted, at, start, end) {
	const next = indexAfter(sorted, at);
	const previous = next > 0 && sorted[next - 1] === at ? next - 2 : next - 1;
	return [previous < 0 ? start : sorted[previous], next < sorted.length ? sorted[next] : end];
}
/** `13:41`, or `13:41.4`. Without its fraction, a time outside the collar could look as if it were inside. */
const timeText = (time) => clockText(time) + String(time % 1e3 / 1e3).slice(1);
// build/analysis/quotations.js
const LONG_TEXT = 1e5;
/** A long text remembers its offsets, because the search for causes asks for the same ones many times. */
const indexedText = (text) => ({
	content: text.content,
	unit: text.unit,
	spacing: text.spacing,
	indexOf: text.content.length > LONG_TEXT ? memoize(unitFinder(text), 5e5) : unitFinder(text)
});
/** In an excerpt, these controls could lose their closing half and reorder the words around the excerpt. */
const withoutDirectionControls = (text) => text.replace(/[\u202a-\u202e\u2066-\u2069]/g, "");
/** A letter or a punctuation mark of a script that is written without spaces. */
const UNSPACED = /[\p{scx=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}\u3001-\u30ff\uff01-\uff65]/u;
/** The text between two indexes, as people write it. A file of words has spaces that Chinese text, say, does not have. */
function textBetween({ content, spacing }, from, to) {
	const text = content.slice(from, to);
	if (spacing !== "none") return withoutDirectionControls(text);
	const lastBefore = (index) => Array.from(content.slice(Math.max(0, index - 2), index)).at(-1) ?? "";
	const firstAt = (index) => Array.from(content.slice(index, index + 2))[0] ?? "";
	return withoutDirectionControls(text.replace(SPACE_RUNS, (spaces, at) => UNSPACED.test(lastBefore(from + at) + firstAt(from + at + spaces.length)) ? "" : " "));
}
const onOneLine = (text) => text.replace(SPACE_RUNS, " ");
/** Whether gold divides this text into words, and not into sentences or anything longer. */
const isWords = ({ ends }, { unit, spacing }) => unit === "character" && (spacing === "none" || ends.length > 1) && ends[ends.length - 1] <= 12 * ends.length;
/** About `reach` characters on each side of a place. If the text has a space at the place, `after` starts with it. */
function quotationAt(text, offset, reach = 32) {
	const index = text.indexOf(offset);
	const before = onOneLine(textBetween(text, Math.max(0, index - 8 * reach), index));
	const after = onOneLine(textBetween(text, index, index + 8 * reach));
	const space = before.endsWith(" ") || after.startsWith(" ") ? " " : "";
	return {
		before: lastWords(before.trim(), reach),
		after: space + firstWords(after.trim(), reach)
	};
}
// build/analysis/sides.js
function corpusOf({ gold, runs, options }, baseline, showText) {
	const { documents, slices } = gold;
	const sides = {
		baseline,
		runs: runs.map(({ predictions }) => predictions)
	};
	const searchOutcomes = (row, side, run) => {
		const chunks = sides[side][run]?.[row];
		return chunks ? passageOutcomes(documents[row].references[0], chunks, options) : [];
	};
	return {
		documents,
		slices,
		...sides,
		options,
		showText,
		...options.metrics.includes("retrieved") && { searchOutcomes }
	};
}
const textOf = ({ documents, runs }, row) => documents[row].text ?? runs[0][row].text;
const lacksText = (corpus) => corpus.showText && corpus.documents.every(({ references }, row) => !textOf(corpus, row) && !references[0].titles && !corpus.runs[0][row].titles);
/** The metric by which documents are ranked when nothing was compared. */
const usualMetric = ({ metrics }) => metrics.find((id) => id === "b") ?? metrics.find((id) => isGatedAmong(id, metrics)) ?? metrics[0];
const sidesOf = (corpus, row, { run, baselineRun, annotator }) => ({
	document: corpus.documents[row],
	gold: corpus.documents[row].references[annotator],
	baseline: corpus.baseline[baselineRun]?.[row],
	predicted: corpus.runs[run][row],
	text: corpus.showText ? textOf(corpus, row) : void 0
});
const indexOfLeast = (values) => values.reduce((best, value, at) => value < values[best] || Number.isNaN(values[best]) ? at : best, 0);
/** The run whose score is nearest the mean, which is what the gate judged. */
function typicalRun(scores) {
	const middle = mean$1(scores);
	return indexOfLeast(scores.map((score) => Math.abs(score - middle)));
}
const scoreOf = (document, side, id, options) => scoreDocuments([document], [side], [METRICS[id]], options)[0].scores[0];
/** The annotator against whom a document lost most; without a baseline, against whom it is worst. */
function harshestAnnotator(corpus, row, id, runs) {
	const { references } = corpus.documents[row];
	if (references.length === 1) return 0;
	const gains = references.map((reference) => {
		const [before, now] = [corpus.baseline[runs.baselineRun]?.[row] ?? reference, corpus.runs[runs.run][row]].map((side) => scoreOf({
			...corpus.documents[row],
			references: [reference]
		}, side, id, corpus.options));
		return -lossOf(METRICS[id], before, now);
	});
	return indexOfLeast(gains);
}
/** The runs and the annotator that best show how a document got its score. */
function choiceFor(corpus, row, id) {
	const document = corpus.documents[row];
	const [run, baselineRun] = [corpus.runs, corpus.baseline].map((runs) => runs.length > 1 ? typicalRun(runs.map((each) => scoreOf(document, each[row], id, corpus.options))) : 0);
	return {
		run,
		baselineRun,
		annotator: harshestAnnotator(corpus, row, id, {
			run,
			baselineRun
		})
	};
}
/** Gives a test of whether a row is in one of these slices. If there are none, every row passes. */
function scopeTest({ slices }, names) {
	const chosen = new Set(names);
	return (row) => chosen.size === 0 || chosen.has(slices?.[row]);
}
// build/analysis/chunk-changes.js
const isAboutChunks = ({ options: { metrics }, documents, runs }) => documents[0].references[0].passages !== void 0 || metrics.includes("intact") || metrics.includes("redundancy") || runs[0].some(({ chunks }) => chunks);
/** The questions on one text share its prediction, so its list of chunks is made once for all of them. */
const sharedChunksOf = memoizeWeakly(chunksOf);
/** How both sides hold each of a question's passages, or each of gold's sections. It quotes no text. */
function passagesIn(corpus, row, choice) {
	const { gold, baseline, predicted } = sidesOf(corpus, row, choice);
	const holder = (side, outcomes = []) => {
		const chunks = sharedChunksOf(side);
		return (span, index) => ({
			isIntact: isIntact(chunks, span),
			chunks: chunksTouching(chunks, span).length,
			...index < outcomes.length && { isRetrieved: outcomes[index] === "retrieved" }
		});
	};
	const before = baseline && holder(baseline, corpus.searchOutcomes?.(row, "baseline", choice.baselineRun));
	const now = holder(predicted, corpus.searchOutcomes?.(row, "runs", choice.run));
	return (gold.passages?.cores ?? chunksOf(gold)).map((span, index) => ({
		from: span[0],
		to: span[1],
		...!gold.passages && { section: index + 1 },
		baseline: before?.(span, index),
		now: now(span, index)
	}));
}
/** Why the new chunks lose a passage that the baseline had. Without a baseline, why they do not have it. */
function lossOfPassage({ baseline, now }) {
	const has = ({ isRetrieved, isIntact: isWhole }) => isRetrieved ?? isWhole;
	if (has(now) || baseline && !has(baseline)) return void 0;
	return now.isIntact ? "not found" : "cut";
}
const LONGEST_HEADING = 40;
function headingOf(text, { from, to }) {
	const start = text.indexOf(from);
	const [firstLine] = textBetween(text, start, Math.min(start + 160, text.indexOf(to))).split("\n");
	return firstWords(firstLine.trim(), LONGEST_HEADING);
}
/** Adds the text, if it may be shown: a section's heading, and the words at the first cut or else at the start. */
function withQuotations(passages, sides) {
	if (!sides.text || passages.length === 0) return passages;
	const text = indexedText(sides.text);
	return passages.map((passage) => {
		const { from, to, now, section } = passage;
		const [cut] = (now.isIntact ? [] : chunksTouching(sharedChunksOf(sides.predicted), [from, to]).flat()).filter((at) => at > from && at < to).sort(ascending);
		const quotation = cut ? quotationAt(text, cut) : { after: quotationAt(text, from).after?.trimStart() };
		return {
			...passage,
			...section && { heading: headingOf(text, passage) },
			...quotation
		};
	});
}
function sizesIn(corpus, run, rows, hasText) {
	const sizes = [...new Map(rows.map((row) => [corpus.documents[row].source ?? row, row])).values()].flatMap((row) => {
		const side = run[row];
		return side.invalid ? [] : segmentSizes({
			...side,
			text: void 0
		}, hasText ? { text: textOf(corpus, row) } : {});
	});
	const sorted = Int32Array.from(sizes).sort();
	const at = (share) => sorted[Math.floor(share * (sorted.length - 1))] ?? 0;
	return {
		count: sorted.length,
		least: at(0),
		median: at(.5),
		most: at(1)
	};
}
const MOST_EXAMPLES = 5;
function chunkChange(corpus, rows, runs) {
	const hasText = rows.every((row) => textOf(corpus, row));
	const choice = {
		...runs,
		annotator: 0
	};
	const counts = {
		total: 0,
		newlyCut: 0,
		newlyIntact: 0
	};
	const search = {
		cut: 0,
		notFound: 0
	};
	const examples = [];
	for (const row of rows) for (const passage of passagesIn(corpus, row, choice)) {
		counts.total++;
		const loss = lossOfPassage(passage);
		if (loss) search[loss === "cut" ? "cut" : "notFound"]++;
		if (passage.baseline?.isIntact === passage.now.isIntact) continue;
		counts[passage.now.isIntact ? "newlyIntact" : "newlyCut"]++;
		if (!passage.now.isIntact && examples.length < MOST_EXAMPLES) examples.push({
			id: corpus.documents[row].id,
			...withQuotations([passage], sidesOf(corpus, row, choice))[0]
		});
	}
	return {
		unit: hasText ? "code point" : "unit",
		baseline: sizesIn(corpus, corpus.baseline[runs.baselineRun], rows, hasText),
		now: sizesIn(corpus, corpus.runs[runs.run], rows, hasText),
		...counts,
		...corpus.searchOutcomes && { search },
		examples
	};
}
// build/analysis/matching.js
function matchBoundaries(gold, side, options) {
	const matching = {
		side,
		missed: [],
		extra: [],
		near: [],
		wrongType: [],
		partners: /* @__PURE__ */ new Map()
	};
	const { missed, extra, near, wrongType, partners } = matching;
	if (gold.times) {
		const times = side.times ?? [];
		countMatches([...gold.times, 0], [...times, 0], options.collar, 0, (inGold, own) => partners.set(inGold, own));
		return {
			...matching,
			missed: without(gold.times, [...partners.keys()]),
			extra: without(times, [...partners.values()])
		};
	}
	countEdits(gold, side, options.nearMiss, (edit) => {
		if (edit.kind === "missed") missed.push(edit.gold.offset);
		else if (edit.kind === "extra") extra.push(edit.predicted.offset);
		else if (edit.kind === "substitution") wrongType.push(edit.predicted.offset);
		else {
			near.push(edit.predicted.offset);
			partners.set(edit.gold.offset, edit.predicted.offset);
		}
	});
	near.sort(ascending);
	return matching;
}
/** What a side's row shows at a place. A missed boundary is marked where gold has it. */
function markAt({ side, missed, extra, near, wrongType }, at) {
	if (holds(wrongType, at)) return "type";
	if (holds(near, at)) return "near";
	if (holds(extra, at)) return "extra";
	if (holds(missed, at)) return "missed";
	const places = placesOf(side);
	return holds(places, at) && at !== places[placeCount(side)] ? "match" : void 0;
}
// build/analysis/new-errors.js
function timeErrors(wrong, right, collar) {
	let next = 0;
	const isShared = (time) => {
		while (right.extra[next] < time - collar) next++;
		const isNear = right.extra[next] <= time + collar;
		if (isNear) next++;
		return isNear;
	};
	return {
		missed: without(wrong.missed, right.missed),
		extra: wrong.extra.filter((time) => !isShared(time)),
		wrongType: []
	};
}
function typesAt({ ends, types }, at) {
	const index = indexAt(ends, at);
	return index < 0 ? [] : types?.[index] ?? UNTYPED;
}
/** The metrics of these counters score a near miss higher than no boundary. */
const CREDIT_NEAR_MISSES = [
	windows,
	similarity,
	credit,
	nearMatches,
	hamming
];
function boundaryErrors(wrong, right, { metrics }) {
	const onlyNew = (places) => wrong.side.types ?? right.side.types ? places.filter((at) => typesAt(wrong.side, at).some((type) => !typesAt(right.side, at).includes(type))) : without(places, right.side.ends);
	const creditsNear = metrics.some((id) => CREDIT_NEAR_MISSES.includes(METRICS[id].counter));
	const wasExact = (at) => !right.partners.has(at);
	const gone = without(wrong.missed, right.missed);
	const moved = without([...wrong.partners.keys()].sort(ascending), right.missed).filter(wasExact);
	return {
		missed: distinctPlaces(creditsNear ? gone : gone.filter(wasExact), moved),
		extra: onlyNew(distinctPlaces(wrong.extra, wrong.near)),
		wrongType: onlyNew(distinctPlaces(wrong.wrongType))
	};
}
/** Matches a document's boundaries once. The function that it returns gives the new errors or the fixed ones. */
function errorFinder(sides, options) {
	const { gold, baseline = gold, predicted } = sides;
	const before = matchBoundaries(gold, baseline, options);
	const now = matchBoundaries(gold, predicted, options);
	const text = sides.text && !gold.times ? indexedText(sides.text) : void 0;
	return (isFixed) => {
		const [wrong, right] = isFixed ? [before, now] : [now, before];
		const { missed, extra, wrongType } = gold.times ? timeErrors(wrong, right, options.collar) : boundaryErrors(wrong, right, options);
		return {
			sides,
			wrong,
			right,
			missed,
			extra,
			wrongType,
			end: endOf(sides),
			text
		};
	};
}
/** Where a missed boundary moved to: the nearest extra one, unless that one is nearer to another of gold's. */
function movedTo({ sides, extra }, at) {
	const [earlier, later] = neighboursOf(extra, at, -1e400, 1e400);
	const [previous, next] = neighboursOf(placesOf(sides.gold), at, -1e400, 1e400);
	const back = 2 * earlier >= previous + at ? at - earlier : 1e400;
	const forward = 2 * later <= at + next ? later - at : 1e400;
	if (back === forward) return void 0;
	return forward < back ? later : earlier;
}
/** The missed boundary from which an extra one moved. */
const movedFrom = (errors, at) => neighboursOf(errors.missed, at, -1e400, 1e400).find((missed) => Number.isFinite(missed) && movedTo(errors, missed) === at);
// build/analysis/marks.js
/** A near miss is one error, which is drawn where the side put the boundary and not where gold has it. */
const drawnPlace = ({ wrong }, missed) => wrong.partners.get(missed) ?? missed;
function markDocument(sides, options, isFixed = false) {
	const errors = errorFinder(sides, options)(isFixed);
	const { wrong, right, missed, extra, wrongType, end } = errors;
	const [before, now] = isFixed ? [wrong, right] : [right, wrong];
	const highlighted = distinctPlaces(extra, wrongType, missed.map((at) => drawnPlace(errors, at)));
	return {
		...sides,
		end,
		before: sides.baseline && before,
		now,
		errors,
		highlighted
	};
}
/** The kind of a highlighted error. */
const errorKindAt = ({ errors }, at) => markAt(errors.wrong, at);
const isInGold = ({ gold, end }, at) => at < end && holds(placesOf(gold), at);
/** The next place at which any side has a boundary, or the document's end. */
function placeAfter({ gold, baseline, predicted, end }, at) {
	let next = end;
	for (const side of [
		gold,
		baseline ?? gold,
		predicted
	]) {
		const index = indexAfter(placesOf(side), at);
		if (index < placeCount(side)) next = Math.min(next, placesOf(side)[index]);
	}
	return next;
}
/** The places at which any side has a boundary, after `from` and before `to`. */
function* placesBetween(marked, from, to) {
	for (let at = placeAfter(marked, from); at < Math.min(to, marked.end); at = placeAfter(marked, at)) yield at;
}
// build/analysis/excerpts.js
/** Widens a stretch of characters, so that it neither starts nor ends inside a word. */
function wholeWords(text, from, to) {
	const [start, stop] = [text.indexOf(from), text.indexOf(to)];
	const unitsBetween = (a, b) => countUnits({
		content: text.content.slice(a, b),
		unit: text.unit
	});
	return [from - unitsBetween(wordAround(text.content, start)[0], start), to + unitsBetween(stop, wordAround(text.content, stop - 1)[1])];
}
const LONGEST_PIECE = 200;
/** The stretch to show for an error. It takes in the next errors if they are close. */
function stretchAround({ gold, highlighted, end }, text, at, leastReach) {
	const byWords = isWords(gold, text);
	const reach = Math.max(leastReach, text.unit === "word" ? 6 : byWords ? 5 : 30);
	let last = at;
	for (let next = indexAfter(highlighted, at); highlighted[next] <= Math.min(last + reach, at + 3 * reach); next++) last = highlighted[next];
	const [from, to] = [Math.max(0, at - reach), Math.min(end, last + reach)];
	if (text.unit === "word") return [from, to];
	if (!byWords) return wholeWords(text, from, to);
	return wholeWords(text, Math.max(from - 12, neighboursOf(gold.ends, from + 1, 0, end)[0]), Math.min(to + 12, neighboursOf(gold.ends, to - 1, 0, end)[1]));
}
/** The text around a place, as each side cuts it. */
function excerptAt(marked, text, at, leastReach = 0) {
	const { gold, baseline, predicted, end } = marked;
	const [from, to] = stretchAround(marked, text, at, leastReach);
	const places = [
		from,
		...placesBetween(marked, from, to),
		to
	];
	const pieces = places.slice(1).map((place, index) => {
		const piece = textBetween(text, text.indexOf(places[index]), text.indexOf(place));
		return firstWords(text.spacing === "none" ? withoutSpaces(piece) : onOneLine(piece), LONGEST_PIECE);
	});
	const final = pieces.length - 1;
	if (from > 0) pieces[0] = `…${pieces[0]}`;
	pieces[final] = pieces[final].trimEnd() + (to < end ? "…" : "");
	const row = ({ ends }) => pieces.map((piece, index) => index < final && holds(ends, places[index + 1]) ? piece.replace(/ ?$/, `│$&`) : piece).join("");
	return {
		from,
		to,
		gold: row(gold),
		baseline: baseline && row(baseline),
		predicted: row(predicted),
		carets: ""
	};
}
function* excerptsOf(marked, text) {
	let shownTo = 0;
	for (const at of marked.highlighted) {
		if (at < shownTo) continue;
		const excerpt = excerptAt(marked, text, at);
		shownTo = excerpt.to;
		yield excerpt;
	}
}
// build/analysis/strips.js
const SYMBOLS = {
	match: "|",
	near: "~",
	type: "t",
	extra: "+",
	missed: "x"
};
function* gapColumns(marked, from, width) {
	const { before, now, end } = marked;
	for (let last = from; last < end;) {
		const to = placeAfter(marked, last);
		const empty = to - last - 1;
		const run = (last === 0 ? "[" : "") + (empty > 19 && end > width ? `..(${empty - 4})..` : ".".repeat(empty));
		const cell = (mark) => run + (to === end ? "]" : mark ? SYMBOLS[mark] : ".");
		yield {
			to,
			gold: cell(isInGold(marked, to) ? "match" : void 0),
			baseline: before && cell(markAt(before, to)),
			predicted: cell(markAt(now, to)),
			isNew: holds(marked.highlighted, to)
		};
		last = to;
	}
}
/** Each time of gold has a column, which also holds the times within its collar. Each extra time has its own. */
function* timeColumns(marked, from) {
	const { before, now, errors } = marked;
	function column(to, inGold, cellOf, isNew) {
		const cells = [
			inGold,
			before ? cellOf(before) : "",
			cellOf(now)
		];
		const width = Math.max(...cells.map(({ length }) => length));
		const [gold, baseline, predicted] = cells.map((text) => text.padStart(width + 2));
		return {
			to,
			gold,
			baseline: before && baseline,
			predicted,
			isNew
		};
	}
	for (const at of placesBetween(marked, from, marked.end)) {
		const partnerCell = ({ partners }) => {
			const partner = partners.get(at);
			return partner === void 0 ? SYMBOLS.missed : timeText(partner);
		};
		const extraCell = ({ extra }) => holds(extra, at) ? SYMBOLS.extra + timeText(at) : "";
		if (isInGold(marked, at)) yield column(at, timeText(at), partnerCell, holds(errors.missed, at));
		if (extraCell(now) || extraCell(before ?? now)) yield column(at, "", extraCell, holds(errors.extra, at));
	}
}
/** Draws a document from a place on, in strips of at most `width` characters. */
function* stripsOf(marked, from, width) {
	const start = (at) => ({
		from: at,
		to: at,
		gold: "",
		baseline: marked.before && "",
		predicted: "",
		carets: ""
	});
	let strip = start(from);
	for (const column of marked.gold.times ? timeColumns(marked, from) : gapColumns(marked, from, width)) {
		if (strip.gold !== "" && strip.gold.length + column.gold.length > width) {
			yield strip;
			strip = start(strip.to);
		}
		strip.to = column.to;
		strip.gold += column.gold;
		strip.predicted += column.predicted;
		if (column.baseline) strip.baseline += column.baseline;
		if (column.isNew) strip.carets = `${strip.carets.padEnd(strip.gold.length - 1)}^`;
	}
	yield strip;
}
/** The start of the stretch of `reach` units that holds most of the places. */
function densest(places, reach) {
	let [first, most] = [places[0], 0];
	for (let left = 0, right = 0; left < places.length; left++) {
		while (right < places.length && places[right] < places[left] + reach) right++;
		if (right - left > most) [first, most] = [places[left], right - left];
	}
	return first;
}
/** The whole document if it fits, else the stretch that starts just before its densest cluster of new errors. */
function croppedStrip(marked, width) {
	const { gold, highlighted, end } = marked;
	const stripFrom = (from) => stripsOf(marked, Math.max(0, from), width).next().value;
	if (gold.times) {
		const whole = stripFrom(0);
		if (whole.to >= (highlighted.at(-1) ?? 0)) return whole;
		const early = stripFrom((gold.times[indexAfter(gold.times, highlighted[0] - 1) - 1] ?? 0) - 1);
		return early.carets ? early : stripFrom(highlighted[0] - 1);
	}
	const first = densest(highlighted, width - 10) ?? 0;
	const partner = markAt(marked.now, first) === "near" ? neighboursOf(gold.ends, first, first, end)[0] : first;
	const strip = stripFrom(Math.min(first - partner > 8 ? partner - 3 : first - 8, end - width + 1));
	return strip.to >= first ? strip : stripFrom(first - 8);
}
// build/analysis/drawing.js
/** The corpus text at a place, if it may be shown. */
function quoter(corpus, sides, reach) {
	const { gold, predicted, text } = sides;
	if (!corpus.showText) return () => ({});
	if (gold.times) {
		const titleAt = (at, { times = [], titles }) => withoutDirectionControls(titles?.[indexAt(times, at)] ?? "") || void 0;
		return (at) => ({ after: titleAt(at, gold) ?? titleAt(at, predicted) ?? (sides.baseline && titleAt(at, sides.baseline)) });
	}
	const indexed = text && indexedText(text);
	return (at) => indexed ? quotationAt(indexed, at, isWords(gold, indexed) ? 12 : reach) : {};
}
function firstOf(items, most) {
	const first = [];
	for (const item of items) if (first.push(item) >= most) break;
	return first;
}
function stripsIn(corpus, row, marked, { width, most }) {
	const { gold, end } = marked;
	if (textOf(corpus, row)?.unit === "character" && end > Math.max(width, 19 * gold.ends.length)) return [];
	return most === 1e400 ? [...stripsOf(marked, 0, width)] : [croppedStrip(marked, width)];
}
/** Where there is room, a text of at most this many units is shown whole. */
const SHORT_TEXT = 200;
function drawDocument(corpus, row, choice, room) {
	const sides = sidesOf(corpus, row, choice);
	const { document, gold, predicted, text } = sides;
	const blank = {
		length: document.length,
		style: gold.times ? "times" : "gaps",
		strips: [],
		errorCount: 0,
		errors: [],
		passages: [],
		question: corpus.showText ? document.question && withoutDirectionControls(document.question) : void 0,
		invalid: predicted.invalid
	};
	if (predicted.invalid) return blank;
	if (gold.passages) {
		const lostFirst = passagesIn(corpus, row, choice).sort((a, b) => Number(!lossOfPassage(a)) - Number(!lossOfPassage(b)));
		return {
			...blank,
			passages: withQuotations(lostFirst.slice(0, room.most), sides)
		};
	}
	const marked = markDocument(sides, corpus.options);
	const { highlighted } = marked;
	const errorCount = highlighted.length;
	const indexed = text && text.unit !== "line" && indexedText(text);
	if (indexed) {
		const strips = room.most === 1e400 && document.length <= SHORT_TEXT ? [excerptAt(marked, indexed, 0, SHORT_TEXT)] : firstOf(excerptsOf(marked, indexed), room.most);
		return {
			...blank,
			errorCount,
			style: "text",
			strips
		};
	}
	const strips = stripsIn(corpus, row, marked, room);
	const quotationOf = quoter(corpus, sides);
	const first = indexAfter(highlighted, strips[0]?.from ?? 0);
	const errors = highlighted.slice(first, first + room.most).map((at) => ({
		kind: errorKindAt(marked, at),
		at,
		...quotationOf(at)
	})).filter(({ after }) => after !== void 0 || strips.length === 0);
	return {
		...blank,
		errorCount,
		strips,
		errors
	};
}
// build/analysis/chance.js
const weighed = (count, expected) => count > 0 ? count * Math.log(count / expected) : 0;
/** The evidence that `hits` of `all` is more than this rate would give. */
const evidenceOver = (hits, all, rate) => hits > rate * all ? weighed(hits, rate * all) + weighed(all - hits, (1 - rate) * all) : 0;
/** The evidence that `hits` of `all` is a greater share than `otherHits` of `others`. */
function evidenceAgainst(hits, all, otherHits, others) {
	const rate = (hits + otherHits) / (all + others);
	return hits > rate * all ? evidenceOver(hits, all, rate) + evidenceOver(others - otherHits, others, 1 - rate) : 0;
}
/** The level is strict, because a report makes a few dozen such tests. */
const FALSE_ALARMS = .002;
/** Whether chance is ruled out. The best of many candidates needs more evidence than a single one. */
const isBeyondChance = (evidence, candidates = 1) => evidence > Math.log(candidates / FALSE_ALARMS);
// build/analysis/document-causes.js
function invalidCause({ documents, before, now, rows }) {
	const fresh = rows.find((row) => now[row].invalid && !before[row].invalid);
	if (fresh === void 0) return [];
	const distinct = [...new Map(rows.map((row) => [documents[row].source ?? row, row])).values()];
	const invalid = distinct.flatMap((row) => now[row].invalid ?? []);
	return [{
		reason: "invalid",
		count: invalid.length,
		of: distinct.length,
		baseline: distinct.filter((row) => before[row].invalid).length,
		terms: Array.from(groupBy(invalid, (reason) => reason), ([text, { length }]) => ({
			text,
			count: length
		})),
		example: { id: documents[fresh].id }
	}];
}
/** Whether more documents lost all their boundaries than the losses in the other documents can explain. */
function hasEmptiedDocuments({ documents, before, now, rows, changed }) {
	const countEmptied = (from, to) => changed.filter((row) => placeCount(to[row]) === 0 && placeCount(from[row]) > 0 && placeCount(documents[row].references[0]) > 0).length;
	const emptied = countEmptied(before, now);
	if (emptied === 0) return false;
	let [had, lost, expected] = [
		2,
		1,
		0
	];
	for (const row of rows) {
		if (placeCount(now[row]) === 0) continue;
		had += placeCount(before[row]);
		lost += Math.max(0, placeCount(before[row]) - placeCount(now[row]));
	}
	const dropRate = Math.min(.9, 2 * lost / had, .5 + lost / had / 2);
	for (const row of rows) if (placeCount(before[row]) > 0) expected += dropRate ** placeCount(before[row]);
	const usual = Math.max(expected, countEmptied(now, before), Number.MIN_VALUE);
	return emptied >= 2 * usual && isBeyondChance(evidenceOver(emptied, rows.length, usual / rows.length));
}
/** The last boundary in any new prediction, if the baseline has too many after it. A full context window does that. */
function limitOf({ before, now, rows }) {
	const divided = rows.filter((row) => placeCount(now[row]) > 0);
	const limit = divided.reduce((last, row) => Math.max(last, placesOf(now[row])[placeCount(now[row]) - 1]), 0);
	let [beyond, countBefore, countNow] = [
		0,
		0,
		0
	];
	for (const row of divided) {
		beyond += Math.max(0, placeCount(before[row]) - indexAfter(placesOf(before[row]), limit));
		countBefore += placeCount(before[row]);
		countNow += placeCount(now[row]);
	}
	return isBeyondChance(evidenceAgainst(beyond, countBefore, 0, countNow)) ? limit : void 0;
}
/** The groups of missed boundaries that show in whole documents. */
function documentGroups(change) {
	const groups = [];
	if (hasEmptiedDocuments(change)) groups.push({
		reason: "undivided",
		errors: "missed",
		terms: []
	});
	const size = limitOf(change);
	if (size !== void 0) groups.push({
		reason: "limit",
		errors: "missed",
		size,
		terms: []
	});
	return groups;
}
const FEWEST_DOCUMENTS = 10;
/** The boundaries that one side has and the other lacks. */
function differing(one, other, collar) {
	const shared = one.times ? countMatches([...one.times, 0], [...other.times ?? [], 0], collar) : countMatches(one.ends, other.ends, 0);
	return placeCount(one) + placeCount(other) - 2 * shared;
}
/** Says that there are more or fewer boundaries, if chance does not explain the difference. */
function amountCause({ documents, before, now, rows, changed }, collar) {
	let [net, squares, moves, most, least] = [
		0,
		0,
		0,
		changed[0],
		changed[0]
	];
	let [mostGain, leastGain] = [-1e400, 1e400];
	for (const row of changed) {
		const gain = placeCount(now[row]) - placeCount(before[row]);
		net += gain;
		squares += gain ** 2;
		moves += differing(before[row], now[row], collar);
		if (gain > mostGain) [most, mostGain] = [row, gain];
		if (gain < leastGain) [least, leastGain] = [row, gain];
	}
	const variance = Math.max(moves, changed.length < FEWEST_DOCUMENTS ? 0 : squares - net ** 2 / changed.length);
	if (4 * Math.abs(net) < moves || !isBeyondChance(net ** 2 / variance / 2)) return [];
	const valid = rows.filter((row) => !before[row].invalid && !now[row].invalid);
	const count = total(valid.map((row) => placeCount(now[row])));
	const inGold = valid.map((row) => total(documents[row].references.map(placeCount)) / documents[row].references.length);
	const example = { id: documents[net > 0 ? most : least].id };
	return [{
		reason: net > 0 ? "more" : "fewer",
		count,
		baseline: count - net,
		of: Math.round(total(inGold)),
		terms: [],
		example
	}];
}
// build/analysis/sampling.js
const GOLDEN = (Math.sqrt(5) - 1) / 2;
/** About `most` of the indexes below `length`. The steps are uneven, so they cannot follow a pattern in the data. */
function sampleIndexes(length, most) {
	const step = Math.max(1, length / most);
	const count = Math.floor(length / step);
	return Array.from({ length: count }, (_, at) => Math.floor(step === 1 ? at : (at + at * GOLDEN % 1) * step));
}
/** Samples the `countIn` places of each document. Those for which `placeAt` gives nothing are left out. */
function sample(documents, most, countIn, placeAt) {
	const counts = documents.map(countIn);
	const sites = [];
	let [row, passed] = [0, 0];
	for (const index of sampleIndexes(total(counts), most)) {
		while (index >= passed + counts[row]) passed += counts[row++];
		const at = placeAt(documents[row], index - passed);
		if (at !== void 0) sites.push({
			document: documents[row],
			at
		});
	}
	return sites;
}
const sampleErrors = (documents, kind, most) => sample(documents, most, (document) => document[kind].length, (document, index) => document[kind][index]);
/**
* The places to compare errors with. Missed boundaries are compared with gold's boundaries that were kept.
* Extra ones are compared twice: with any gap, and with the boundaries that the other side makes.
* Without the second comparison, "follows a full stop" would count as a cause.
*/
function sampleControls(documents, kind, most) {
	const goldOf = ({ sides }) => placesOf(sides.gold);
	if (kind === "missed") {
		const kept = (document, index) => {
			const at = goldOf(document)[index];
			return holds(document.right.missed, at) || holds(document.missed, at) ? void 0 : at;
		};
		return [sample(documents, most, ({ sides }) => placeCount(sides.gold), kept)];
	}
	const step = documents[0].sides.gold.times ? 1e3 : 1;
	const gap = (document, index) => {
		const at = (index + 1) * step;
		return [
			goldOf(document),
			placesOf(document.right.side),
			document.extra
		].some((places) => holds(places, at)) ? void 0 : at;
	};
	return [sample(documents, most, ({ end }) => Math.ceil(end / step) - 1, gap), sample(documents, most, ({ right }) => placeCount(right.side), ({ right }, index) => placesOf(right.side)[index])];
}
// build/analysis/traits.js
const when = (holds) => holds ? "" : void 0;
const moved = (sign) => (document, at, { size = 0 }) => {
	const distance = sign * ((movedTo(document, at) ?? at) - at);
	return when(distance > 0 && distance <= 2 * size);
};
const LONGEST_TERM = 24;
const withAnyNumber = (term) => term.replace(/\p{Nd}+/gu, "<number>");
/** Finds what a pattern matches in the text that a place comes after, or in the text that it comes before. */
function neighbour(direction, pattern) {
	return ({ text }, at) => {
		if (!text) return void 0;
		const index = text.indexOf(at);
		const nearby = direction === "before" ? textBetween(text, index, index + LONGEST_TERM + 1) : textBetween(text, Math.max(0, index - 72), index).trimEnd().slice(-25);
		const term = pattern.exec(nearby)?.[0];
		return term && term.length <= LONGEST_TERM ? withAnyNumber(term) : void 0;
	};
}
/** Where gold divides words, `split` and `merged` name them better. */
const unlessWords = (termAt) => (document, at, group) => document.text && !isWords(document.sides.gold, document.text) ? termAt(document, at, group) : void 0;
/** A character that has a meaning on its own. A letter of an alphabet has none. */
const SIGN = String.raw`[\p{P}\p{S}\p{Nd}\p{sc=Han}\p{sc=Hiragana}]`;
/** The gold word that holds an extra boundary, or the two words that a missed boundary should separate. */
const goldWords = (kind) => ({ text, sides: { gold }, end }, at, { errors }) => {
	if (!text || errors !== kind || !isWords(gold, text)) return void 0;
	const [from, to] = neighboursOf(gold.ends, at, 0, end);
	if (to - from > 48) return void 0;
	const word = (start, stop) => textBetween(text, text.indexOf(start), text.indexOf(stop)).trim();
	return withAnyNumber(kind === "extra" ? word(from, to) : word(from, at) + "│" + word(at, to));
};
const besideShortSegment = ({ sides, wrong, end }, at, { errors, size = 0 }) => {
	const [from, to] = neighboursOf(placesOf(errors === "extra" ? wrong.side : sides.gold), at, 0, end);
	return when(Math.min(at - from, to - at) <= size);
};
/** A trait of these is a cause if it is more common among the errors than at other places. */
const LOCAL_TRAITS = [
	{
		reason: "split",
		termAt: goldWords("extra"),
		weight: 3,
		leastShare: .02
	},
	{
		reason: "merged",
		termAt: goldWords("missed"),
		weight: 3,
		leastShare: .02
	},
	{
		reason: "after",
		termAt: unlessWords(neighbour("after", /\S+$/u)),
		weight: 2.5
	},
	{
		reason: "before",
		termAt: unlessWords(neighbour("before", /^\S+/u)),
		weight: 2
	},
	{
		reason: "after",
		termAt: neighbour("after", new RegExp(`${SIGN}$`, "u")),
		weight: 1.2
	},
	{
		reason: "before",
		termAt: neighbour("before", new RegExp(`^${SIGN}`, "u")),
		weight: 1.1
	},
	{
		reason: "start",
		termAt: ({ end }, at) => when(10 * at <= end),
		weight: 1
	},
	{
		reason: "end",
		termAt: ({ end }, at) => when(10 * at >= 9 * end),
		weight: 1
	},
	{
		reason: "short",
		termAt: besideShortSegment,
		weight: .8
	}
];
/** Each of these has its own test against chance. */
const OTHER_TRAITS = [
	{
		reason: "undivided",
		termAt: ({ wrong }) => when(placeCount(wrong.side) === 0),
		weight: 1e3,
		leastShare: 0
	},
	{
		reason: "limit",
		termAt: (_, at, { size = 0 }) => when(at > size),
		weight: 10
	},
	{
		reason: "later",
		termAt: moved(1),
		weight: 3
	},
	{
		reason: "earlier",
		termAt: moved(-1),
		weight: 3
	}
];
const TRAITS = groupBy([...LOCAL_TRAITS, ...OTHER_TRAITS], ({ reason }) => reason);
const traitsOf = ({ reason }) => TRAITS.get(reason) ?? [];
/** The term by which an error of the group's kind belongs to the group, or nothing if it does not belong. */
function termIn(group, document, at) {
	for (const { termAt } of traitsOf(group)) {
		const term = termAt(document, at, group);
		if (term === "" || group.terms.some(({ text }) => text === term)) return term;
	}
}
/** A boundary that moved is both missed and extra. A group that holds one of the two explains the other as well. */
function explains(group, document, kind, at) {
	const place = kind === group.errors ? at : kind === "missed" ? movedTo(document, at) : movedFrom(document, at);
	return place !== void 0 && termIn(group, document, place) !== void 0;
}
/** The errors of a group's kind that none of the earlier groups explains. */
const errorsLeftFor = ({ errors }, earlier, document) => document[errors].filter((at) => !earlier.some((group) => explains(group, document, errors, at)));
// build/analysis/groups.js
const MOST_ERRORS = 3e3;
const FEWEST_MEMBERS = 3;
const FEWEST_CONTROLS = 10;
const MOST_TERMS = 5;
/** How many times as common among the errors as elsewhere a term must be. */
const LEAST_RATIO = 2;
const LEAST_SHARE = .1;
/** A gap between two words is compared only with other such gaps. Otherwise every common word would stand out. */
const isAtSpace = ({ document: { text }, at }) => text?.unit === "character" && text.spacing !== "none" && isSpace(text.content.charCodeAt(text.indexOf(at) - 1));
/** Gives a function that lists the terms that stand out among some errors, against each sample of controls. */
function standingOut(termOf, controls) {
	const controlsByTerm = memoize((sample) => groupBy(controls[sample], termOf));
	const frequentIn = (byTerm) => [...byTerm].flatMap(([term, { length }]) => term !== void 0 && length >= FEWEST_MEMBERS ? [[term, length]] : []);
	return (errors) => {
		const frequent = frequentIn(groupBy(errors, termOf));
		if (frequent.length === 0) return [];
		const candidates = frequent.length + frequentIn(controlsByTerm(0)).filter(([term]) => term).length;
		return frequent.filter(([term, hits]) => controls.every(({ length }, sample) => {
			const usual = controlsByTerm(sample).get(term)?.length ?? 0;
			return hits * length >= LEAST_RATIO * usual * errors.length && isBeyondChance(evidenceAgainst(hits, errors.length, usual, length), candidates);
		}));
	};
}
/** Gives a function that proposes a group for each local trait that stands out among some errors of one kind. */
function localCandidates(all, kind) {
	const documents = all.filter((document) => document[kind].length > 0);
	if (documents.length === 0) return () => [];
	const meanSegment = total(documents.map(({ end }) => end)) / total(documents.map(({ sides }) => placeCount(sides.gold) + 1));
	const shortSize = Math.max(1, Math.floor(meanSegment / (kind === "extra" ? 8 : 4)));
	const samples = sampleControls(documents, kind, documents.some(({ text }) => text) ? 10 * MOST_ERRORS : MOST_ERRORS).map((sites) => groupBy(sites, isAtSpace));
	const controlsAt = (atSpace) => samples.map((sites) => sites.get(atSpace) ?? []).filter(({ length }, at) => at === 0 || length >= FEWEST_CONTROLS);
	const finders = LOCAL_TRAITS.map((trait) => {
		const group = {
			reason: trait.reason,
			errors: kind,
			size: trait.reason === "short" ? shortSize : void 0
		};
		const termOf = ({ document, at }) => trait.termAt(document, at, group);
		return {
			trait,
			group,
			finderAt: memoize((atSpace) => standingOut(termOf, controlsAt(atSpace)))
		};
	});
	return (errors) => {
		const bySpace = [...groupBy(errors, isAtSpace)];
		return finders.flatMap(({ trait, group, finderAt }) => {
			const found = bySpace.flatMap(([atSpace, sites]) => finderAt(atSpace)(sites)).sort((a, b) => b[1] - a[1]);
			const terms = [...new Set(found.map(([term]) => term))].slice(0, MOST_TERMS).filter(Boolean);
			return found.length > 0 ? {
				trait,
				group: {
					...group,
					terms: terms.map((text) => ({
						text,
						count: 0
					}))
				}
			} : [];
		});
	};
}
/** Proposes a group if the missed boundaries have mostly moved one way. */
function movedGroups(missed) {
	const shifts = missed.map(({ document, at }) => (movedTo(document, at) ?? at) - at).filter(Boolean);
	return ["later", "earlier"].flatMap((reason) => {
		const sizes = shifts.filter((shift) => shift > 0 === (reason === "later")).map(Math.abs);
		return sizes.length >= Math.max(.75 * shifts.length, .25 * missed.length) && isBeyondChance(evidenceOver(sizes.length, shifts.length, .5)) ? [{
			reason,
			errors: "missed",
			size: sizes.sort(ascending)[sizes.length >> 1],
			terms: []
		}] : [];
	});
}
const KINDS = ["extra", "missed"];
/**
* The groups that explain most errors, up to `most` of them. Each is chosen among the errors that the earlier ones
* leave unexplained. `known` are groups that were found in whole documents, and compete with the others.
*/
function findGroups(documents, known, most) {
	const kinds = KINDS.map((kind) => {
		const left = sampleErrors(documents, kind, MOST_ERRORS);
		const count = total(documents.map((document) => document[kind].length));
		return {
			kind,
			left,
			count,
			errorsPerSite: count / left.length,
			candidatesIn: localCandidates(documents, kind)
		};
	});
	const errorCount = total(kinds.map(({ count }) => count));
	const groups = [];
	while (groups.length < most) {
		const [best] = kinds.flatMap(({ kind, left, errorsPerSite, candidatesIn }) => {
			const others = kind === "missed" ? [...known, ...movedGroups(left)] : [];
			return [...candidatesIn(left), ...others.map((group) => ({
				group,
				trait: traitsOf(group)[0]
			}))].flatMap(({ group, trait: { weight, leastShare = LEAST_SHARE } }) => {
				const members = left.filter(({ document, at }) => termIn(group, document, at) !== void 0).length;
				const explained = members * errorsPerSite;
				return members > 0 && explained >= leastShare * errorCount ? {
					group,
					rank: explained * weight
				} : [];
			});
		}).filter(({ group }) => !groups.some(({ reason, errors }) => reason === group.reason && errors === group.errors)).sort((a, b) => b.rank - a.rank);
		if (!best) break;
		groups.push(best.group);
		for (const each of kinds) each.left = each.left.filter(({ document, at }) => !explains(best.group, document, each.kind, at));
	}
	return groups;
}
// build/analysis/find-causes.js
/** Each document counts once, against the annotator that it is drawn against. */
const sidesFor = (corpus, row, search) => sidesOf(corpus, row, {
	run: search.run,
	baselineRun: search.baselineRun,
	annotator: harshestAnnotator(corpus, row, search.metric, search)
});
const differ = (before, now) => !before.invalid && !now.invalid && !sameSegmentation(before, now);
function changeIn({ documents, baseline, runs }, rows, { run, baselineRun }) {
	const [before, now] = [baseline[baselineRun], runs[run]];
	return {
		documents,
		before,
		now,
		rows,
		changed: rows.filter((row) => differ(before[row], now[row]))
	};
}
const MOST_CAUSES = 3;
const SAMPLED_DOCUMENTS = 1e3;
const SAMPLED_UNITS = 3e6;
function groupsIn(corpus, change, search) {
	const { changed, before, now } = change;
	const units = total(changed.map((row) => corpus.documents[row].length));
	const most = Math.min(SAMPLED_DOCUMENTS, Math.ceil(changed.length * SAMPLED_UNITS / units));
	const finders = sampleIndexes(changed.length, most || 1).map((at) => errorFinder(sidesFor(corpus, changed[at], search), corpus.options));
	return [false, true].flatMap((isFixed) => {
		const known = documentGroups(isFixed ? {
			...change,
			before: now,
			now: before
		} : change);
		return findGroups(finders.map((errorsOf) => errorsOf(isFixed)), known, MOST_CAUSES).map((group) => ({
			...group,
			isFixed
		}));
	});
}
/** The groups whose errors a group does not count again. */
const groupsBefore = (all, group) => all.slice(0, all.indexOf(group)).filter(({ errors, isFixed }) => errors && isFixed === group.isFixed);
const isMove = ({ reason }) => reason === "later" || reason === "earlier";
/** Where to show a member of a group. A moved boundary is shown where it is now, which is the wrong place. */
const shownPlace = (group, document, at) => (isMove(group) ? movedTo(document, at) : void 0) ?? at;
function countGroups(corpus, { changed }, search, groups) {
	if (groups.length === 0) return [];
	const tallies = groups.map((group) => ({
		group,
		earlier: groupsBefore(groups, group),
		counts: {
			count: 0,
			of: 0,
			documents: 0,
			isRest: false
		},
		examples: /* @__PURE__ */ new Map()
	}));
	const directions = [...new Set(groups.map(({ isFixed }) => isFixed))];
	for (const row of changed) {
		const errorsOf = errorFinder(sidesFor(corpus, row, search), corpus.options);
		for (const isFixed of directions) {
			const document = errorsOf(isFixed);
			for (const { group, earlier, counts, examples } of tallies) {
				if (group.isFixed !== isFixed) continue;
				const left = errorsLeftFor(group, earlier, document);
				const countBefore = counts.count;
				for (const at of left) {
					const term = termIn(group, document, at);
					if (term === void 0) continue;
					counts.count++;
					for (const each of group.terms) if (each.text === term) each.count++;
					if (!examples.has(term)) examples.set(term, {
						sides: document.sides,
						at: shownPlace(group, document, at)
					});
				}
				counts.of += left.length;
				if (counts.count > countBefore) counts.documents++;
				if (left.length < document[group.errors].length) counts.isRest = true;
			}
		}
	}
	return tallies.flatMap(({ group, counts, examples }) => {
		const terms = group.terms.filter(({ count }) => count > 0).sort((a, b) => b.count - a.count);
		const example = examples.get(terms[0]?.text ?? "");
		if (!example) return [];
		const { sides, at } = example;
		return {
			...group,
			...counts,
			terms,
			example: {
				id: sides.document.id,
				at,
				...quoter(corpus, sides)(at)
			}
		};
	});
}
/** Whether the groups already explain half of the change in the number of boundaries. */
function explainsAmount(groups, { count, baseline = 0 }) {
	const addsBoundaries = ({ errors, isFixed }) => errors === "extra" !== isFixed;
	const alike = groups.filter((group) => !isMove(group) && addsBoundaries(group) === count > baseline);
	return 2 * total(alike.map((group) => group.count)) >= Math.abs(count - baseline);
}
/**
* At most three causes of the new errors and three of the fixed ones. A cause that is true of whole documents takes a
* place on both sides. No error is counted under two causes.
*/
function findCauses(corpus, rows, search) {
	const change = changeIn(corpus, rows, search);
	const invalid = invalidCause(change);
	if (corpus.documents[0].references[0].passages) return invalid;
	let groups = groupsIn(corpus, change, search);
	let amount = isAboutChunks(corpus) ? [] : amountCause(change, corpus.options.collar);
	for (const step of range(Math.max(corpus.runs.length, corpus.baseline.length)).slice(1)) {
		if (groups.length + amount.length === 0) break;
		const other = {
			metric: search.metric,
			run: (search.run + step) % corpus.runs.length,
			baselineRun: (search.baselineRun + step) % corpus.baseline.length
		};
		const otherChange = changeIn(corpus, rows, other);
		const keyOf = ({ reason, errors, isFixed }) => `${reason} ${errors} ${isFixed}`;
		const found = [...groupsIn(corpus, otherChange, other), ...amountCause(otherChange, corpus.options.collar)];
		const keys = new Set(found.map(keyOf));
		groups = groups.filter((group) => keys.has(keyOf(group)));
		amount = amount.filter((cause) => keys.has(keyOf(cause)));
	}
	const counted = countGroups(corpus, change, search, groups);
	amount = amount.filter((cause) => !explainsAmount(counted, cause));
	const room = MOST_CAUSES - invalid.length - amount.length;
	return [
		...invalid,
		...counted.filter((cause) => groupsBefore(counted, cause).length < room),
		...amount
	];
}
// build/analysis/diagnose.js
const MOST_WORST = 5;
const ROOM = {
	width: 72,
	most: 3
};
/** The metric that the report is about. A regressed one comes first, then a gated one, then the one that lost most. */
function leadMetric(verdicts) {
	const inSlices = verdicts.slices.flatMap(regressionsOf);
	const weight = ([id, { verdict, rule, baseline, delta }]) => [
		Number(verdict === "regressed"),
		Number(inSlices.includes(id)),
		Number(verdict !== null),
		Number(rule !== "off"),
		Math.max(0, lossOf(METRICS[id], baseline ?? 0, (baseline ?? 0) + (delta ?? 0))),
		Math.abs(delta ?? 0)
	];
	const heavier = (a, b) => a.map((value, at) => b[at] - value).find(Boolean) ?? 0;
	return metricsOf(verdicts).sort((a, b) => heavier(weight(a), weight(b)))[0][0];
}
/** A time within the collar is right, so times have no near misses. */
function countErrors({ documents, options }, run, rows) {
	const errors = {
		missed: 0,
		extra: 0,
		near: 0
	};
	let wrongType = 0;
	for (const row of rows) for (const reference of documents[row].references) {
		if (reference.times) {
			const [hits, inGold, predicted] = nearMatches.count(reference, run[row] ?? reference, options);
			errors.missed += inGold - hits;
			errors.extra += predicted - hits;
			continue;
		}
		const edits = countEdits(reference, run[row] ?? reference, options.nearMiss);
		errors.missed += edits.missed;
		errors.extra += edits.extra;
		errors.near += edits.shifts;
		wrongType += edits.substitutions;
	}
	return wrongType > 0 ? {
		...errors,
		wrongType
	} : errors;
}
const runPairOf = ({ runs }, { baseline }, { run, baselineRun }) => runs.length > 1 || baseline.length > 1 ? {
	baseline: baselineRun,
	baselineCount: baseline.length,
	now: run,
	name: runs[run].name
} : void 0;
function worstDocuments({ evaluation, comparison }, corpus, metric, rows) {
	const { documents } = evaluation.gold;
	const [before, now] = [comparison.before, comparison.now].map((table) => documentScores(columnsIn(table, metric)));
	const lossAt = (row) => lossOf(METRICS[metric], before[row], now[row]);
	const worstFirst = (a, b) => lossAt(b) - lossAt(a) || compareIds(documents[a].id, documents[b].id);
	let worst = [];
	for (const row of rows) if (worst.length < MOST_WORST || worstFirst(row, worst[4]) < 0) worst = [...worst, row].sort(worstFirst).slice(0, MOST_WORST);
	return worst.map((row) => {
		const { id, references } = documents[row];
		const choice = choiceFor(corpus, row, metric);
		const { file, line } = evaluation.runs[choice.run].predictions[row];
		return {
			id,
			file,
			line,
			annotator: references.length > 1 ? references[choice.annotator].annotator : void 0,
			runs: runPairOf(evaluation, corpus, choice),
			baseline: before[row],
			value: now[row],
			...drawDocument(corpus, row, choice, ROOM)
		};
	});
}
/** The slices that regressed, unless the whole corpus did. The other slices would then only hide the causes. */
const onlyFailingSlices = (verdicts) => regressionsOf(verdicts).length > 0 ? [] : verdicts.slices.filter((slice) => regressionsOf(slice).length > 0);
/** Says which documents changed, how, and what their errors share. */
function diagnose(change) {
	const { evaluation, comparison } = change;
	const { rows } = comparison;
	const corpus = corpusOf(evaluation, change.baseline, change.showText);
	const metric = leadMetric(change.verdicts);
	const [baselineRun, run] = [comparison.before, comparison.now].map((table) => typicalRun(columnsIn(table, metric).map((column) => averageOf(onRows(column, rows)))));
	const runs = {
		run,
		baselineRun
	};
	const { worse = [], better = 0 } = comparison.movements.get(metric) ?? {};
	const inSlices = onlyFailingSlices(change.verdicts).map(({ name }) => name);
	const isInScope = scopeTest(corpus, inSlices);
	const { task } = evaluation.gold;
	return {
		metric,
		better,
		worse: worse.length,
		runs: runPairOf(evaluation, corpus, runs),
		boundaries: task === "passages" ? void 0 : {
			baseline: countErrors(corpus, corpus.baseline[baselineRun], rows),
			now: countErrors(corpus, corpus.runs[run], rows)
		},
		chunks: task !== "times" && isAboutChunks(corpus) ? chunkChange(corpus, rows, runs) : void 0,
		inSlices: inSlices.length > 0 ? inSlices : void 0,
		causes: findCauses(corpus, rows.filter(isInScope), {
			...runs,
			metric
		}),
		worst: worstDocuments(change, corpus, metric, worse.filter(isInScope)),
		lacksText: lacksText(corpus) || void 0
	};
}
// build/run/check/suite-result.js
function goldNotices(baseline) {
	const changes = [
		"added",
		"removed",
		"edited"
	].filter((change) => baseline[change] > 0);
	if (changes.length === 0) return [];
	return [`Gold differs from the baseline's: ${changes.map((change) => `${counted(baseline[change], "document")} ${change}`).join(", ")}. Both sides are scored against today's gold.`];
}
function versionsNotices({ status, isAgainstEarlierVersions }, { versions }) {
	if (!isAgainstEarlierVersions || status === "passed") return [];
	const since = versions[0].commit === void 0 ? "" : ` since ${versions[0].commit}`;
	return [`The scores are compared with ${versions.length > 1 ? `the mean of ${versions.length} versions of the predictions` : "an earlier version of the predictions"}, so the change includes all small drops${since}. The causes and the documents below show only what changed since the latest version.`];
}
function suiteResult(scored, decision, compared) {
	const { isAgainstEarlierVersions, ...decided } = decision;
	const result = {
		...scored.result,
		...decided
	};
	if (!compared) return result;
	const { source, baseline, memory, comparison } = compared;
	const { added, removed, edited } = baseline;
	const { evaluation, showText } = scored;
	return {
		...result,
		notices: [
			...versionsNotices(decision, memory),
			...compared.notices,
			...goldNotices(baseline),
			...result.notices
		],
		comparison: {
			source,
			...isAgainstEarlierVersions && { versions: {
				count: memory.versions.length,
				since: memory.versions[0].commit
			} },
			compared: comparison.rows.length,
			gold: {
				added,
				removed,
				edited
			},
			...diagnose({
				evaluation,
				baseline: memory.latest.runs,
				comparison,
				verdicts: decision,
				showText
			})
		}
	};
}
// build/run/check/in-memory.js
/** Checks values that a caller of the library holds in memory. There is no history, no label, and no baseline to keep up. */
function checkInMemory(scored, settings, baseline) {
	const today = {
		rules: scored.rules,
		scores: scored.result
	};
	if (!baseline) return { result: suiteResult(scored, decide({
		...today,
		scores: withScoreIntervals(scored),
		baseline: {
			kind: "missing",
			cause: "none-given",
			isOptional: true
		}
	}), void 0) };
	refuseIfAllInvalid(baseline, "baseline");
	const candidate = candidateOf(scored, settings);
	const memory = memoryIn(candidate, baseline);
	const found = measure(candidate, baseline, memory);
	const comparison = found.comparisons.base;
	const compared = {
		source: "given by the caller",
		baseline,
		memory,
		comparison,
		notices: []
	};
	return {
		result: suiteResult(scored, decide({
			...today,
			baseline: found
		}), compared),
		comparison
	};
}
// build/run/check/something-to-gate.js
const NO_VALUE = {
	"boundary-ratio": "gold has no boundaries",
	"oov-recall": "the vocabulary has every word",
	"iv-recall": "the vocabulary has none of the words"
};
/** Refuses settings under which the gate would pass whatever the predictions. */
function requireSomethingToGate({ rules, result, reading }) {
	const { metrics, tolerance, limits } = rules;
	const isNull = (id) => result.metrics[id]?.value === null;
	const gated = gatedMetrics(rules).filter((id) => id !== "invalid" || metrics.length === 1);
	const undefinedId = [...gated.filter((id) => id in tolerance.byMetric), ...limits.map(({ metric }) => metric)].find(isNull) ?? (limits.length === 0 && gated.every(isNull) ? gated[0] : void 0);
	if (undefinedId !== void 0) {
		const usual = reading.gold.task === "times" ? "no `duration` is known" : "no document is longer than its `window`";
		throw new SegEvalError(`No document has a value for \`${undefinedId}\`, since ${NO_VALUE[undefinedId] ?? usual}. Gate on another metric.`);
	}
	const unnamed = metrics.find((id) => id !== "invalid" && !(id in tolerance.byMetric));
	if (gated.length === 0 && limits.length === 0 && tolerance.general.kind !== "off" && unnamed) throw new SegEvalError(`None of the chosen metrics can fail the gate by default. Name one in \`tolerance\`, as in \`${unnamed}: auto\`, or set \`limits\`.`);
}
// build/scoring/agreement.js
const pairsOf = (items) => items.flatMap((one, index) => items.slice(index + 1).map((other) => [one, other]));
/** Each annotator's references, one a document. */
function byAnnotator({ documents }) {
	const names = new Set([...documents].flatMap(({ references }) => references.map(({ annotator }) => annotator)));
	if (names.size < 2) throw new SegEvalError({
		file: documents[0].file,
		message: "Holds one annotator, and agreement needs two or more. Use segeval's JSON or TSV, or an `annotator` key."
	});
	const problems = new Problems();
	for (const document of documents) for (const name of names) {
		if (document.references.some(({ annotator }) => annotator === name)) continue;
		problems.add(document, `Document ${quote(document.id)} lacks annotator ${quote(name ?? "")}. Agreement needs every annotator on every document.`);
	}
	problems.throwIfAny();
	return [...names].map((_, index) => documents.map(({ references }) => references[index]));
}
function coefficients(annotators, metric, options) {
	const pairs = pairsOf(annotators);
	const [column] = scoreDocuments(pairs.flatMap(([one]) => one.map((reference) => ({ references: [reference] }))), pairs.flatMap(([, other]) => other), [METRICS[metric]], {
		...options,
		average: "micro"
	});
	const actual = averageOf(column);
	const gaps = (reference) => lengthOf(reference) - 1;
	const rate = (references) => total(references.map(boundaryCount)) / total(references.map(gaps));
	const withGaps = annotators.flat().filter((reference) => gaps(reference) > 0);
	const piChance = mean$1(withGaps.map((reference) => rate([reference]))) ** 2;
	const kappaChance = mean$1(pairs.map(([one, other]) => rate(one) * rate(other)));
	const corrected = (chance) => orNull((actual - chance) / (1 - chance));
	return {
		actual: orNull(actual),
		pi: corrected(piChance),
		kappa: corrected(kappaChance),
		bias: orNull(piChance - kappaChance)
	};
}
function measureAgreement(gold, metric, options) {
	const annotators = byAnnotator(gold);
	const nameOf = ([{ annotator }]) => annotator ?? "";
	return {
		metric,
		documentCount: gold.documents.length,
		annotators: annotators.map(nameOf),
		...coefficients(annotators, metric, options),
		pairs: pairsOf(annotators).map((pair) => ({
			annotators: [nameOf(pair[0]), nameOf(pair[1])],
			...coefficients(pair, metric, options)
		}))
	};
}
// build/library/values-in-memory.js
const OWN = [
	"gold",
	"predicted",
	"baseline",
	"text",
	"vocabulary"
];
const SETTINGS = Object.keys(suiteSchema.shape).filter((name) => ![
	...OWN,
	"baseline-ref",
	"charset"
].includes(name));
const plainObject = (given) => given instanceof Map ? Object.fromEntries(given) : given;
function inputOf(name, documents, options) {
	if (typeof documents !== "object" || documents === null) throw invalid(name, documents, "a list or an object of documents. For files, use `score`, `check` or `readCorpus`");
	const rows = jsonRows(plainObject(documents), name, choice("JSON", "given by the caller"), options);
	if (rows.sheet.lines.length === 0 || rows.shape.holdsNoRows) throw new SegEvalError(`\`${name}\` holds no documents.`);
	return {
		options,
		opened: {
			tables: tablesOf([{
				...rows,
				path: name,
				id: "document"
			}]),
			paths: [name],
			notices: []
		}
	};
}
/** The size of objects in memory is not known, so they are read as often as files of this size would be. */
const ADVICE = {
	bytes: 1e7,
	sidesDiffer: () => true,
	excusesInvalid: false
};
function textsOf(given) {
	if (given === void 0) return void 0;
	const texts = plainObject(given);
	if (!isObject(texts) || Object.values(texts).some((text) => typeof text !== "string")) throw invalid("text", given, "an object of id to text");
	return new SourceTexts(Object.entries(texts).map(([id, content]) => ({
		id,
		content
	})));
}
/** Scores documents held in memory. */
function evaluate(options) {
	const layer = layerOf(options, SETTINGS, [...OWN, "perDocument"]);
	const { vocabulary, baseline } = options;
	if (vocabulary !== void 0 && typeof vocabulary !== "object") throw invalid("vocabulary", vocabulary, "a list of words");
	const settings = suiteSettings({
		...layer,
		...vocabulary && { vocabulary: "given by the caller" }
	});
	const [texts, excused] = [textsOf(options.text), excusedBy(settings)];
	const read = (trials) => {
		const [gold, predicted] = ["gold", "predicted"].map((side) => inputOf(side, options[side], withTrials(readOptions(settings, side), trials ?? {})));
		return readBothSides(readGold(gold, texts, predictionsAsOtherSide([], predicted.opened.tables)), predicted, { excused: trials ? INVALID_REASONS : excused });
	};
	const reading = readOrAdviseNow(read, {
		...ADVICE,
		excusesInvalid: excused.length > 0
	});
	if (vocabulary) markUnknownWords(reading.gold, new Set(vocabulary));
	const scored = scoreReading(reading, {
		...settings,
		name: "default"
	});
	if (baseline !== void 0 || settings.limits.length > 0) requireSomethingToGate(scored);
	const { result, comparison } = checkInMemory(scored, settings, baseline === void 0 ? void 0 : openPredictions(inputOf("baseline", baseline, readOptions(settings, "predicted")), settings, scored));
	return {
		...publishable(result, settings["show-text"]),
		...options.perDocument && { documents: perDocument(scored.evaluation, comparison) }
	};
}
/** Agreement between annotators, over all of them and for each pair. */
function agreement(options) {
	const settings = suiteSettings(layerOf(options, [
		"near-miss",
		"format",
		"gold-field",
		"id-field"
	], ["gold", "metric"]));
	const { metric = "b" } = options;
	if (metric !== "b" && metric !== "s") throw invalid("metric", metric, "b or s");
	const { gold } = readOrAdviseNow((trials = {}) => readGold(inputOf("gold", options.gold, withTrials(aloneOptions(settings, settings["gold-field"]), trials))), ADVICE);
	return measureAgreement(gold, metric, evaluationOptions(settings, gold));
}
export { CONFIG_NAMES, CONFIG_SHAPE, Doubt, FetchedStore, RULE_SETTINGS, UNNAMED_INDEX, agreement, alignBaseline, allSuites, areAlike, baselinePathsOf, blocksOf$1 as blocksOf, breaksLimit, bytesOf, candidateOf, check, choice, columnsIn, compare, compareWith, configPaths, corpusOf, decide, decideDropped, deltaText, dissolvedSlice, documentScores, eachLine, emptySuite, evaluate, findAll, findConfig, findDocuments, findRequired, fingerprint, globSelection, goldCoverage, gravestFirst, hasUsablePrediction, isAnnotatorKey, isBaselineFile, isColumnNumber, isGain, isGated, isIdKey, isIndexKey, isKnownKey, isNamedBySettings, isScoreKey, isStray, isTextKey, labelsOf, lacksText, learnsNoise, lineAt, loadConfig, loadSuite, meaningOf, measure, memoryIn, memoryOf, metricOfSlice, metricsOf, metricsThat, movementText, needsEarlierVersions, needsLabel, openBaseline, openOrExplain, orNull, pathFrom, plainKey, pointerIn, readAlone, readConfig, readCorpus, readOptions, readText, reasonsOf, recordedBasis, recordedScores, refuseNewer, refuseSelfComparison, regressionsAnywhere, remember, requireSomethingToGate, sameContent, score, scoreOn, scoreOver, scoreReading, separateSides, shareAFile, sheetOfRecords, shellWord, sizeText, slicesOf, splitGlob, storedOf, suiteResult, suiteSchema, testSetOf, textOf, textTrials, timeText, usualMetric, validLayer, valueText, withSlashes, writeBaseline };

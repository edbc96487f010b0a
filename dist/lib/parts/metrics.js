// build/support/corpus-text.js
/** What stands in a message in place of the text. */
const HIDDEN_TEXT = "[text hidden]";
const MARK_START = "[text hidden #";
const MARK$1 = /\[text hidden #(\d+)\]/g;
/**
* Memory is bounded, since a program may use the library for days. A run reports its first faults, and a long-lived
* program its latest, so this many of each are kept. The texts in between stay hidden.
*/
const MOST_KEPT = 5e4;
const slotOf$1 = (number) => number < MOST_KEPT ? number : MOST_KEPT + number % MOST_KEPT;
const kept = [];
let count = 0;
/** Keeps a piece of corpus text, and returns the mark that stands for it in a message. */
function markCorpusText(text) {
	const number = count++;
	kept[slotOf$1(number)] = {
		number,
		text
	};
	return `${MARK_START}${number}]`;
}
function textOfMark(number) {
	const entry = kept[slotOf$1(number)];
	return entry?.number === number ? entry.text : HIDDEN_TEXT;
}
/** Copies plain data, and replaces the marks in each of its strings. */
function replaceMarks(value, replacement) {
	if (typeof value === "string") return value.includes(MARK_START) ? value.replace(MARK$1, (_, number) => replacement(Number(number))) : value;
	if (Array.isArray(value)) return value.map((item) => replaceMarks(item, replacement));
	if (typeof value !== "object" || value === null) return value;
	return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, replaceMarks(item, replacement)]));
}
/** Puts the corpus text into a message, or into every message of a result. Call it before the message is escaped. */
const showCorpusText = (value) => replaceMarks(value, textOfMark);
/** Turns every mark into the same words, so that a message does not depend on what ran before it. */
const hideCorpusText = (value) => replaceMarks(value, () => HIDDEN_TEXT);
// build/support/wording.js
const shortened = (text, most = 200) => text.length > most ? `${text.slice(0, most)}…` : text;
/** Quotes a name, such as an id, a path or a setting. Every report may show it. */
const quote = (text) => JSON.stringify(shortened(text));
/** Quotes a piece of the corpus. A report shows it only under `show-text`. */
const quoteCorpus = (text) => markCorpusText(quote(text));
/** Up to four characters of any script, or one or two words of a script that puts spaces between its words. */
const LOOKS_LIKE_KEY = /^(?:.{0,4}|[!-~\u00c0-\u052f]{1,40}(?: [!-~\u00c0-\u052f]{1,20})?)$/u;
/** Quotes a key or a column name from a file. A file without a header may have a line of the corpus in that place. */
const quoteKey = (key) => LOOKS_LIKE_KEY.test(key) ? quote(key) : quoteCorpus(key);
function quoteAll(texts, most = 10, quoteOne = quote) {
	const all = [...texts];
	return all.slice(0, most).map(quoteOne).join(", ") + (all.length > most ? ` and ${all.length - most} more` : "");
}
const quoteKeys = (keys, most = 10) => quoteAll(keys, most, quoteKey);
/** Names the value of a setting or an option. It does not look inside a list or an object, which may be huge. */
function describeSetting(value) {
	if (typeof value === "string") return quote(shortened(value, 40));
	if (typeof value === "number" || typeof value === "boolean" || value === null) return String(value);
	if (value === void 0) return "nothing";
	return Array.isArray(value) ? "a list" : "an object";
}
/** A table holds its numbers as strings, such as "-1", "0.5" or "1:75". */
const SHORT_NUMBER = /^[\d .,:+-]{0,8}$/;
/** Names a value from a data file. A string is corpus text, unless it is only a short number. */
const describe = (value) => typeof value === "string" && !SHORT_NUMBER.test(value) ? quoteCorpus(shortened(value, 40)) : describeSetting(value);
const grouped = (count) => String(count).replace(/\B(?=(\d{3})+$)/g, ",");
const counted = (count, noun, plural = `${noun}s`) => `${grouped(count)} ${count === 1 ? noun : plural}`;
// build/model/errors.js
/** Each error's problems with their marks for corpus text, which the library's users never see. */
const markedProblems = /* @__PURE__ */ new WeakMap();
/** Bad input or usage. Any other exception is a fault in this package. */
var SegEvalError = class extends Error {
	name = "SegEvalError";
	problems;
	constructor(cause) {
		const marked = [typeof cause === "string" ? { message: cause } : cause].flat();
		const problems = hideCorpusText(marked);
		super(problems.map(located).join("\n"));
		this.problems = problems;
		markedProblems.set(this, marked);
	}
};
const MOST_CAUSES = 20;
/** A message without the ids, values and places that differ from one document to the next. */
const causeOf = (message) => message.replace(/"(?:[^"\\]|\\.)*"|\([^)]*\)|\[[^\]]*\]|\S*\d\S*/g, "");
/** Gathers problems, so that one run reports every cause, and each once. */
var Problems = class {
	causes = /* @__PURE__ */ new Map();
	add({ file, line }, message) {
		const cause = causeOf(message);
		const known = this.causes.get(cause);
		if (!known) this.causes.set(cause, {
			first: {
				file,
				line,
				message
			},
			count: 1
		});
		else if (known.count++ === 1) known.second = {
			file,
			line,
			message
		};
	}
	throwIfAny() {
		if (this.causes.size === 0) return;
		const problems = [...this.causes.values()].slice(0, MOST_CAUSES).map(({ first, second, count }) => {
			const next = second?.file === void 0 ? "" : ` The next is at ${placeOf(second)}.`;
			const likewise = second ? ` The same fault is in ${counted(count - 1, "more place")}.${next}` : "";
			return {
				...first,
				message: first.message + likewise
			};
		});
		const rest = this.causes.size - problems.length;
		throw new SegEvalError(rest > 0 ? [...problems, { message: `And ${counted(rest, "more cause")}.` }] : problems);
	}
};
/** The problems of bad input, in which `showCorpusText` can still show the text. Any other error is thrown again. */
function problemsOf(error) {
	if (error instanceof SegEvalError) return markedProblems.get(error) ?? error.problems;
	throw error;
}
/** Nothing, if the work meets bad input. A fault of our own is still thrown. */
const unlessBadInput = (work) => work.catch((error) => {
	if (error instanceof SegEvalError) return void 0;
	throw error;
});
/** The kind of an unexpected error and the code that threw it, which help a bug report and hold no corpus text. */
function originOf(error) {
	if (!(error instanceof Error)) return "an error";
	const [, frames = ""] = error.stack?.split(`${error.message}\n`) ?? [];
	const place = /^ +at .*?([^/\\]+:\d+:\d+)\)?$/m.exec(frames)?.[1];
	return place === void 0 ? error.name : `${error.name} at ${place}`;
}
/** Like `problemsOf`, but a fault of our own becomes a problem too. Its message may quote anything that was read. */
function allProblemsOf(error) {
	if (error instanceof SegEvalError) return problemsOf(error);
	return [{ message: `seg-eval itself failed (${originOf(error)}): ${quoteCorpus(messageOf(error))}. Please report it.` }];
}
const messageOf = (error) => error instanceof Error ? error.message : String(error);
function placeOf({ file, line }) {
	if (file === void 0) return "";
	const shown = /^[\p{L}\p{N}_./@+-]+$/u.test(file) ? file : quote(file);
	return line === void 0 ? shown : `${shown}:${line}`;
}
const located = (problem) => problem.file === void 0 ? problem.message : `${placeOf(problem)}: ${problem.message}`;
// build/model/segmentation.js
const INVALID_REASONS = [
	"missing",
	"unreadable",
	"misfit"
];
const MOST_UNITS = 2 ** 31 - 1;
const TOO_LONG = `has more than the limit of ${grouped(MOST_UNITS)} units. Split it, or count a larger unit.`;
const UNTYPED = [1];
const lengthOf = ({ ends }) => ends[ends.length - 1];
const boundaryCount = ({ ends }) => ends.length - 1;
function massesOf({ ends }) {
	const masses = ends.slice();
	for (let index = 1; index < ends.length; index++) masses[index] -= ends[index - 1];
	return masses;
}
/** Its chunks, which are its segments unless it says otherwise. */
const chunksOf = ({ ends, chunks }) => chunks ?? ends.map((end, at) => [at > 0 ? ends[at - 1] : 0, end]);
/** The chunks with nothing but the text that the splitter put in them. Sizes and searches go by these. */
const writtenChunksOf = (segmentation) => segmentation.writtenChunks ?? chunksOf(segmentation);
/** The `ends` of a document cut at these offsets, which are in order. Its edges and repeats are no boundaries. */
function endsAt(offsets, length) {
	const ends = offsets.filter((offset, at) => offset > 0 && offset < length && (at === 0 || offset > offsets[at - 1]));
	ends.push(length);
	return ends;
}
function sameSegmentation(a, b) {
	if (a.ends.length !== b.ends.length || a.invalid !== b.invalid) return false;
	for (let index = 0; index < a.ends.length; index++) if (a.ends[index] !== b.ends[index]) return false;
	const same = (one, other) => one === other || JSON.stringify(one) === JSON.stringify(other);
	return same(a.types, b.types) && same(a.times, b.times) && same(a.chunks, b.chunks);
}
// build/model/text.js
const UNITS = [
	"line",
	"word",
	"character"
];
const SPACE_RUNS = /[\s\u0085]+/g;
/** 1 for each UTF-16 code that is whitespace, and 2 for a low surrogate, which belongs to the code before it. */
const CLASSES = (/* @__PURE__ */ new Uint8Array(65536)).fill(1, 8192, 8203).fill(2, 56320, 57344);
for (const space of "	\n\v\f\r \xA0 \u2028\u2029  　﻿") CLASSES[space.charCodeAt(0)] = 1;
const isSpace = (code) => CLASSES[code] === 1;
const isCharacter = (code) => CLASSES[code] === 0;
const withoutSpaces = (text) => text.replace(SPACE_RUNS, "");
function beginsUnit({ content, unit }, index) {
	if (unit === "line") return index === 0 || content.charCodeAt(index - 1) === 10;
	const code = content.charCodeAt(index);
	if (unit === "code point") return CLASSES[code] !== 2;
	return isCharacter(code) && (unit === "character" || index === 0 || isSpace(content.charCodeAt(index - 1)));
}
/** How many units begin between two indexes of the content. */
function countBetween(text, from, to) {
	const { content, unit } = text;
	let count = 0;
	if (unit === "character") for (let at = from; at < to; at++) count += +(CLASSES[content.charCodeAt(at)] === 0);
	else if (unit === "code point" && !/[\udc00-\udfff]/.test(content.slice(from, to))) return to - from;
	else for (let at = from; at < to; at++) if (beginsUnit(text, at)) count++;
	return count;
}
const countUnits = (text) => countBetween(text, 0, text.content.length);
const countCodePoints = (content) => countUnits({
	content,
	unit: "code point"
});
/** Tells how many units begin before an index of the content. It walks on from the index last asked about. */
function unitCounter(text) {
	let [at, count] = [0, 0];
	return (index) => {
		count += index < at ? -countBetween(text, index, at) : countBetween(text, at, index);
		at = index;
		return count;
	};
}
/** The reverse: the index at which the unit after `offset` others begins, or the content's length if there is none. */
function unitFinder(text) {
	const { length } = text.content;
	if (text.unit === "code point" && countUnits(text) === length) return (offset) => Math.min(offset, length);
	let [at, count] = [0, 0];
	return (offset) => {
		while (count > offset) if (beginsUnit(text, --at)) count--;
		for (; at < length; at++) if (beginsUnit(text, at) && count++ === offset) break;
		if (at < length) count--;
		return at;
	};
}
/** Text in which each item is a unit, as in a list of sentences. */
const textOfUnits = (units) => ({
	unit: "line",
	content: units.map((unit) => (unit.includes("\n") ? unit.replaceAll("\n", " ") : unit) || " ").join("\n")
});
/** Running text, in which a blank line is no unit. */
const runningText = (content, unit) => unit === "line" ? textOfUnits(content.split("\n").filter((line) => line.trim() !== "")) : {
	content,
	unit
};
/** The same for a whole document, to which offsets may refer as it was saved. */
function documentText({ content, findReturns }, unit) {
	const blankLines = () => content.replace(/\n$/, "").split("\n").flatMap((line, number) => line.trim() === "" ? number : []);
	const dropped = unit === "line" ? blankLines() : unit === "word" ? void 0 : findReturns?.();
	return dropped?.length ? {
		...runningText(content, unit),
		dropped
	} : runningText(content, unit);
}
/** The index in each text at which they first differ, whitespace aside. */
function firstDifference(a, b) {
	if (a === b) return void 0;
	for (let i = 0, j = 0;; i++, j++) {
		while (i < a.length && isSpace(a.charCodeAt(i))) i++;
		while (j < b.length && isSpace(b.charCodeAt(j))) j++;
		if (i === a.length && j === b.length) return void 0;
		if (a.charCodeAt(i) !== b.charCodeAt(j)) return [i, j];
	}
}
// build/support/lists.js
function range(length) {
	const indexes = [];
	for (let at = 0; at < length; at++) indexes.push(at);
	return indexes;
}
const total$1 = (values) => values.reduce((a, b) => a + b, 0);
const mean = (values) => total$1(values) / values.length;
/** The items by their key, in order. Map.groupBy does this from Node 21 on. */
function groupBy(items, keyOf) {
	const groups = /* @__PURE__ */ new Map();
	for (const item of items) {
		const key = keyOf(item);
		const group = groups.get(key);
		if (group) group.push(item);
		else groups.set(key, [item]);
	}
	return groups;
}
/** Whether the test holds for more than half, so that a few bad items sway no decision. */
function holdsForMost(items, test) {
	let [held, refuted] = [0, 0];
	while (2 * held <= items.length && 2 * refuted < items.length) if (test(items[held + refuted])) held++;
	else refuted++;
	return 2 * held > items.length;
}
/** The first index below `length` at which the test holds, given that it holds from there on. */
function firstWhere(length, test) {
	let [low, high] = [0, length];
	while (low < high) {
		const middle = low + high >> 1;
		if (test(middle)) high = middle;
		else low = middle + 1;
	}
	return low;
}
/** The items at these indexes. */
function pick(items, indexes) {
	const picked = new Array(indexes.length);
	for (let at = 0; at < indexes.length; at++) picked[at] = items[indexes[at]];
	return picked;
}
// build/model/document.js
/** The id under which a document's predictions are found and kept. */
const predictionId = ({ id, source }) => source ?? id;
function normalizeId(id) {
	for (let at = 0; at < id.length; at++) if (id.charCodeAt(at) >= 768) return id.normalize();
	return id;
}
const compareIds = (a, b) => a < b ? -1 : a > b ? 1 : 0;
/** What stands in for a prediction that cannot be used. It holds no passage, or failing would keep them all intact. */
const unsegmented = ({ length, references }, invalid) => ({
	ends: [length],
	times: references[0].times && [],
	chunks: references[0].passages && [],
	invalid
});
// build/input/open/cell-values.js
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
/** Nearly every number in a table is a few bare digits, which this reads several times faster. Else -1. */
function plainWhole(text) {
	let value = text.length > 0 && text.length < 10 ? 0 : -1;
	for (let at = 0; at < text.length && value >= 0; at++) {
		const digit = text.charCodeAt(at) - 48;
		value = digit >= 0 && digit <= 9 ? 10 * value + digit : -1;
	}
	return value;
}
/** A number as JSON or a table cell writes it; NaN for anything else. */
function numberOf(item) {
	if (typeof item === "number") return item;
	if (typeof item !== "string") return NaN;
	const whole = plainWhole(item);
	if (whole >= 0) return whole;
	if (/^\s*[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?\s*$/i.test(item)) return Number(item);
	return /^[０-９]+$/.test(item) ? Number(item.normalize("NFKC")) : NaN;
}
const isBlank = (value) => value === void 0 || value === null || value === "";
const isScalar = (value) => typeof value !== "object";
/** `7` and `"7"` are one name. A number too long for JSON to keep its digits is no name. */
function nameOf(value) {
	if (typeof value === "string") return value === "" ? void 0 : normalizeId(value);
	return typeof value === "number" && Math.abs(value) <= Number.MAX_SAFE_INTEGER ? String(value) : void 0;
}
/** Follows keys through objects, and through the items of any list on the way. */
const valueAlong = (value, keys) => keys.reduce((outer, key) => {
	const step = (item) => isObject(item) && Object.hasOwn(item, key) ? item[key] : void 0;
	return Array.isArray(outer) ? outer.flat().map(step) : step(outer);
}, value);
/** Hugging Face writes a list of objects as one object of lists. This turns it back, if the value is such an object. */
function rowsOfLists(value) {
	const lists = isObject(value) ? Object.entries(value) : [];
	if (lists.length < 2 || !lists.every(([, list]) => Array.isArray(list) && list.length === lists[0][1].length)) return void 0;
	return lists[0][1].map((_, at) => Object.fromEntries(lists.map(([key, list]) => [key, list[at]])));
}
// build/input/decode/decoded.js
const ok = (value) => ({
	ok: true,
	value
});
const failed = (fault) => ({
	ok: false,
	fault
});
// build/input/decode/encodings/encoding.js
const EMPTY = failed("is empty. Write a document without boundaries as one segment of its whole length.");
// build/input/open/printed-lists.js
const TOKEN = /[\s,;]*(?:u?(?<quote>["'])|(?<wrapper>(?:np\.\w+|array|tensor)\()|(?<open>[[({])|(?<close>[\])}])|:|dtype=[^)]*|(?<word>[^\s,;[\](){}"']+))/sy;
const ESCAPES = {
	n: "\n",
	t: "	",
	r: "\r"
};
const WORDS = {
	True: true,
	False: false,
	None: null
};
const unescaped = (text) => text.replace(/\\(x[\da-f]{2}|u[\da-f]{4}|U00(?:0[\da-f]|10)[\da-f]{4}|.)/gs, (_, code) => code.length > 1 ? String.fromCodePoint(Number.parseInt(code.slice(1), 16)) : ESCAPES[code] ?? code);
/** Where a string ends, or the text's length if it never does. A regular expression overflows on a long string. */
function closingQuote(text, opening) {
	for (let at = text.indexOf(text[opening], opening + 1); at >= 0; at = text.indexOf(text[opening], at + 1)) {
		let backslashes = 0;
		while (text[at - backslashes - 1] === "\\") backslashes++;
		if (backslashes % 2 === 0) return at;
	}
	return text.length;
}
function closed(opening, items) {
	if (opening === "{") return Object.fromEntries(items.flatMap((key, at) => at % 2 || typeof key === "object" ? [] : [[key, items[at + 1]]]));
	return opening.length > 1 ? items[0] : items;
}
function parsePrinted(text) {
	const open = [{
		opening: "",
		items: []
	}];
	for (TOKEN.lastIndex = 0; TOKEN.lastIndex < text.length;) {
		const token = TOKEN.exec(text)?.groups;
		if (!token || token.close && open.length === 1) return void 0;
		const { opening, items } = open[open.length - 1];
		if (token.open ?? token.wrapper) open.push({
			opening: token.open ?? token.wrapper,
			items: []
		});
		else if (token.close) open[--open.length - 1].items.push(closed(opening, items));
		else if (token.quote) {
			const end = closingQuote(text, TOKEN.lastIndex - 1);
			if (end === text.length) return void 0;
			items.push(unescaped(text.slice(TOKEN.lastIndex, end)));
			TOKEN.lastIndex = end + 1;
		} else if (token.word && Object.hasOwn(WORDS, token.word)) items.push(WORDS[token.word]);
		else if (token.word) items.push(Number.isNaN(Number(token.word)) ? token.word : Number(token.word));
	}
	if (open.length > 1) return void 0;
	return open[0].items.length === 1 ? open[0].items[0] : open[0].items;
}
/** Nothing, if the text is no list. */
function parseList(text) {
	let value;
	try {
		value = JSON.parse(text);
	} catch {
		value = parsePrinted(text);
	}
	return Array.isArray(value) ? value : void 0;
}
// build/input/decode/encodings/items.js
const isWhole = (value, least) => value >= least && value <= MOST_UNITS && value % 1 === 0;
/** The value of the first of these keys that an item has, there or in its `metadata`. */
function fieldOf(item, keys) {
	for (let at = 0; at < keys.length; at++) if (keys[at] in item && !isBlank(item[keys[at]])) return item[keys[at]];
	const { metadata } = item;
	return isObject(metadata) ? keys.map((key) => metadata[key]).find((value) => !isBlank(value)) : void 0;
}
const badItem = (items, index, expected) => failed(numberOf(items[index]) > MOST_UNITS ? TOO_LONG : `has ${describe(items[index])} as item ${index + 1}, where ${expected}. Correct it, or set the format.`);
/** The items of a list, or of a string that holds one: JSON, Python's or numpy's print, or bare items. */
function itemsOf(value, { spelled, split }, conventions = {}) {
	if (Array.isArray(value)) return value;
	if (typeof value === "number") return spelled ? void 0 : [value];
	if (typeof value !== "string") return rowsOfLists(value);
	const text = value.trim();
	if (split && !/^[[(][\s[(]*(u?["'{]|[\d\s.,]*[\])]$|\d+\s*,).*/s.test(text)) return split(value, conventions);
	if (!/^[[(]/.test(text)) return spelled && /^([01]+|[BMESIOLU]+)$/i.test(text) ? text.split("") : splitItems(text);
	return parseList(text);
}
function splitItems(text) {
	return text === "" || !/[^\d,]|(^|,)[0,]|,$/.test(text) ? JSON.parse(`[${text}]`) : text.replace(/[,;|]$/, "").trim().split(/\s*[,;|]\s*|\s+/);
}
// build/input/decode/encodings/spans.js
const START_KEYS = [
	"start",
	"begin",
	"start_offset",
	"start_index",
	"start_char_idx",
	"start_char",
	"startIndex",
	"split_idx_start"
];
const END_KEYS = [
	"end",
	"end_offset",
	"end_index",
	"end_char_idx",
	"end_char",
	"endIndex"
];
/** The span's two numbers as written; `length` becomes an end of the given kind. NaN where there is none. */
function spanOf(item, inclusive = false) {
	const isLabelled = Array.isArray(item) && item.length === 3 && typeof item[2] !== "number";
	if (Array.isArray(item) && (item.length === 2 || isLabelled)) return [numberOf(item[0]), numberOf(item[1])];
	if (!isObject(item)) return [NaN, NaN];
	const start = numberOf(fieldOf(item, START_KEYS));
	const end = fieldOf(item, END_KEYS);
	return [start, end === void 0 ? start + numberOf(item.length) - Number(inclusive) : numberOf(end)];
}
const isListOfSpans = (item) => Array.isArray(item) && (item.length === 0 || typeof item[0] === "object");
/** Spans may stand in lists of their own, as when a topic has several. */
const unnested = (items) => items.some(isListOfSpans) ? items.flatMap((item) => isListOfSpans(item) ? item : [item]) : items;
const spansOf = (inclusive) => ({
	nested: true,
	decode(nested, { origin = 0 }) {
		const items = unnested(nested);
		const spans = [];
		for (let index = 0; index < items.length; index++) {
			const span = spanOf(items[index], inclusive);
			if (inclusive) [span[0], span[1]] = [span[0] - origin, span[1] - origin + 1];
			if (span[1] > MOST_UNITS) return failed(TOO_LONG);
			if (!isWhole(span[0], 0) || !isWhole(span[1], span[0])) return badItem(items, index, "a span is a start and an end, in whole numbers");
			if (span[1] > span[0]) spans.push(span);
		}
		if (!spans.every((span, at) => at === 0 || span[0] > spans[at - 1][0])) spans.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
		return ok({ spans });
	},
	encode: ({ ends }) => ends.map((end, index) => [(ends[index - 1] ?? 0) + Number(inclusive), end])
});
const spans = spansOf(false);
const inclusiveSpans = spansOf(true);
// build/input/decode/encodings/chunk-lists.js
const CHUNK_KEYS = [
	"page_content",
	"pageContent",
	"text",
	"content",
	"chunk",
	"chunk_text",
	"sentence"
];
/** LangChain's `dumpd` puts a document's fields under `kwargs`. */
const fieldsOf = (item) => isObject(item) && isObject(item.kwargs) ? item.kwargs : item;
function chunkOf(item) {
	const fields = fieldsOf(item);
	return isObject(fields) ? fieldOf(fields, CHUNK_KEYS) ?? (CHUNK_KEYS.some((key) => fields[key] === "") ? "" : item) : item;
}
function startOf(item) {
	const fields = fieldsOf(item);
	return isObject(fields) ? numberOf(fieldOf(fields, START_KEYS)) : NaN;
}
const EXPECTED = "the chunks are all strings or all lists of strings";
/** Each chunk lists its units. */
function listsOfUnits(items) {
	const bad = items.findIndex((item) => !Array.isArray(item) || item.some((unit) => typeof unit === "object"));
	if (bad >= 0) return badItem(items, bad, EXPECTED);
	let length = 0;
	const offsets = items.map((units) => length += units.length);
	return length === 0 ? EMPTY : ok({
		ends: endsAt(offsets, length),
		text: textOfUnits(items.flat().map(String))
	});
}
const chunks = {
	split: (text, { separator }) => text.split(separator ?? SPACE_RUNS),
	decode(items) {
		const texts = items.map(chunkOf);
		if (Array.isArray(texts[0])) return listsOfUnits(texts);
		const bad = texts.findIndex((text) => typeof text !== "string");
		if (bad >= 0) return badItem(items, bad, EXPECTED);
		const kept = range(items.length).filter((at) => texts[at].trim() !== "");
		if (kept.length === 0) return EMPTY;
		const starts = isObject(items[0]) ? items.map(startOf) : [];
		if (!(starts.length > 0 && starts.every((start) => start >= 0) && new Set(starts).size === starts.length)) return ok({ pieces: kept.map((at) => texts[at]) });
		kept.sort((a, b) => starts[a] - starts[b]);
		return ok({
			pieces: kept.map((at) => texts[at]),
			starts: kept.map((at) => starts[at])
		});
	}
};
// build/input/decode/encodings/flags.js
/** Whether the item marks a boundary, or nothing if it is no flag. */
function flagOf(item) {
	const digit = typeof item === "string" && item.length === 1 ? item.charCodeAt(0) - 48 : item;
	if (typeof digit === "number" && (digit === 0 || digit === 1)) return digit === 1;
	const flag = Array.isArray(item) ? item.at(-1) : item;
	if (typeof flag === "boolean") return flag;
	if (typeof flag === "string" && /^(true|false|yes|no|B(-\w+)?|O)$/i.test(flag)) return /^[tyb]/i.test(flag);
	const number = numberOf(flag);
	return number === 1 ? true : number === 0 || number === -1 || number === -100 ? false : void 0;
}
/** A model's score for a boundary: the item, or the last of its scores for each class. */
const scoreOf$1 = (item) => numberOf(Array.isArray(item) ? item.at(-1) : item);
/** Models compute in float32, where 0.7 is 0.69999999. That value is taken to be the threshold. */
function reaches(item, threshold) {
	const score = scoreOf$1(item);
	return Number.isNaN(score) ? void 0 : score >= threshold || score === Math.fround(threshold);
}
const isTextAndFlag = (item) => Array.isArray(item) && item.length > 1 && typeof item[0] === "string";
/** Flag i marks the boundary at i + `shift`, and a document has `surplus` more units than flags. */
const flags = (shift, surplus) => ({
	spelled: true,
	itemAUnit: true,
	decode(items, { threshold }) {
		const length = items.length + surplus;
		if (length === 0) return EMPTY;
		const ends = [];
		for (let index = 0; index < items.length; index++) {
			const flag = threshold === void 0 ? flagOf(items[index]) : reaches(items[index], threshold);
			if (flag === void 0) return badItem(items, index, "a flag is 0 or 1");
			if (flag && index + shift > 0 && index + shift < length) ends.push(index + shift);
		}
		ends.push(length);
		const hasText = surplus === 0 && items.every(isTextAndFlag);
		return ok({
			ends,
			text: hasText ? textOfUnits(items.map(([text]) => text)) : void 0
		});
	},
	encode(segmentation) {
		const items = new Array(lengthOf(segmentation) - surplus).fill(0);
		for (const edge of [0, ...segmentation.ends]) if (edge - shift in items) items[edge - shift] = 1;
		return surplus > 0 ? items.join("") : items;
	}
});
const gaps = flags(1, 1);
const ends = {
	...flags(1, 0),
	synonyms: ["is_end", "is_last"]
};
const starts = {
	...flags(0, 0),
	synonyms: ["is_start", "is_first"]
};
// build/input/decode/encodings/masses.js
const masses = {
	synonyms: [
		"lengths",
		"segment_lengths",
		"segment_sizes",
		"sizes"
	],
	decode(items) {
		if (items.length === 0) return EMPTY;
		const ends = items.slice();
		let end = 0;
		for (let index = 0; index < items.length; index++) {
			const mass = numberOf(items[index]);
			if (!isWhole(mass, 1)) return badItem(items, index, "a mass is a whole number of 1 or more");
			end += mass;
			ends[index] = end;
		}
		return end > MOST_UNITS ? failed(TOO_LONG) : ok({ ends });
	},
	encode: massesOf
};
// build/input/decode/encodings/offsets.js
/** Item i stands for the boundary at i + `shift`. */
const listed = (shift) => ({
	needsLength: true,
	decode(items) {
		const offsets = [];
		let least = 0;
		for (let index = 0; index < items.length; index++) {
			const value = numberOf(items[index]);
			if (!isWhole(value, least)) return badItem(items, index, "each item is a whole number larger than the previous one");
			offsets.push(value + shift);
			least = value + 1;
		}
		return ok({ offsets });
	},
	encode: ({ ends }) => ends.slice(0, -1).map((end) => end - shift)
});
const offsets$1 = listed(0);
const lastUnits = listed(1);
// build/input/decode/encodings/positions.js
/** `3`, `"3"` and `"3.0"` are one label, but `"1.1"` and `"1.10"` are two. */
const spelling = (label) => String(label).trim().replace(/^(\d+)\.0+$/, "$1");
const positions = {
	synonyms: [
		"segment_ids",
		"segment_id",
		"topic_ids",
		"topic_id",
		"section_ids",
		"section_id"
	],
	itemAUnit: true,
	decode(items) {
		if (items.length === 0) return EMPTY;
		const ends = [];
		for (let index = 0; index < items.length; index++) {
			const label = items[index];
			if (typeof label === "string" ? label === "" : !Number.isFinite(label)) return badItem(items, index, "a position is a number or a string");
			if (index === 0 || label === items[index - 1]) continue;
			if (typeof label === "number" && typeof items[index - 1] === "number" || spelling(label) !== spelling(items[index - 1])) ends.push(index);
		}
		ends.push(items.length);
		return ok({ ends });
	},
	encode: (segmentation) => massesOf(segmentation).flatMap((mass, index) => new Array(mass).fill(index + 1))
};
// build/input/decode/encodings/sets.js
const MOST_TYPES = 1e3;
const sets = {
	synonyms: ["boundary_string"],
	nested: true,
	itemAUnit: true,
	decode(items) {
		const ends = [];
		const types = [];
		for (let index = 0; index < items.length; index++) {
			const item = items[index];
			if (Array.isArray(item) && item.length === 0) continue;
			const listed = Array.isArray(item) && item.length <= MOST_TYPES ? item.map(numberOf) : [NaN];
			if (!listed.every((type) => isWhole(type, 0))) return badItem(items, index, `a set is a list of at most ${MOST_TYPES} whole numbers`);
			const present = (listed.length > 1 ? [...new Set(listed)].sort((a, b) => a - b) : listed).filter(Boolean);
			if (present.length === 0) continue;
			ends.push(index + 1);
			types.push(present);
		}
		ends.push(items.length + 1);
		return ok({
			ends,
			types: types.some((present) => present.length > 1 || present[0] !== 1) ? types : void 0
		});
	},
	encode(segmentation) {
		const { ends, types } = segmentation;
		const items = Array.from({ length: lengthOf(segmentation) - 1 }, () => []);
		for (let index = 0; index < ends.length - 1; index++) items[ends[index] - 1] = [...types?.[index] ?? UNTYPED];
		return items;
	}
};
// build/input/decode/encodings/tags.js
const BEGINS = 1;
const ENDS$1 = 2;
const SINGLE = 3;
/** BMEO writes O for a single unit, where BMES writes S and BILOU writes U. */
const ROLES = new Map(Object.entries({
	B: BEGINS,
	M: 0,
	I: 0,
	E: ENDS$1,
	L: ENDS$1,
	S: SINGLE,
	U: SINGLE,
	O: SINGLE
}).flatMap(([tag, role]) => [[tag, role], [tag.toLowerCase(), role]]));
/** `B-SEG` is a B of the type SEG. */
const roleOf = (item) => ROLES.get(item) ?? (typeof item === "string" && /^.[-_]/.test(item) ? ROLES.get(item[0]) : void 0);
const isTag = (item) => roleOf(item) !== void 0;
const ILL_FORMED = "ill-formed tag sequences, read with a boundary before each B or S and after each E or S";
const tags = {
	synonyms: ["tag"],
	spelled: true,
	itemAUnit: true,
	decode(items) {
		if (items.length === 0) return EMPTY;
		const ends = [];
		let previous = ENDS$1;
		let previousType = "";
		let marksEnds = false;
		let unbegun = false;
		let unended = false;
		for (let index = 0; index < items.length; index++) {
			const role = roleOf(items[index]);
			if (role === void 0) return badItem(items, index, "a tag is one of B, M, I, E, L, S, U and O");
			const type = items[index].slice(2);
			const begins = (role & BEGINS) !== 0;
			const ended = (previous & ENDS$1) !== 0;
			if (index > 0 && (begins || ended || type !== previousType && type !== "" && previousType !== "")) ends.push(index);
			unbegun ||= ended && !begins;
			unended ||= begins && !ended;
			marksEnds ||= role === ENDS$1;
			previous = role;
			previousType = type;
		}
		ends.push(items.length);
		const illFormed = unbegun || marksEnds && (unended || (previous & ENDS$1) === 0);
		return ok({
			ends,
			repair: illFormed ? ILL_FORMED : void 0
		});
	},
	encode: (segmentation) => massesOf(segmentation).map((mass) => mass === 1 ? "S" : `B${"M".repeat(mass - 2)}E`).join("")
};
// build/model/times.js
/** Times are whole milliseconds, since in floating point 4.4 - 1.4 is over 3. */
const milliseconds = (seconds) => Math.round(seconds * 1e3);
/** The units of a recording on the grid: one more than its whole steps, which are the gaps. */
const gridLength = (duration, step) => Math.floor((duration ?? 0) / step) + 1;
/** As in chunkseg, a time marks the gap of its step. The very end of the last step marks that one, and a later time none. */
function onGrid(times, length, step) {
	return {
		ends: endsAt(times.map((time) => time === (length - 1) * step ? length - 1 : Math.floor(time / step) + 1), length),
		times
	};
}
/**
* Lays chapters over a recording. The start of the first is a boundary if it is later than the collar, and a time at
* the recording's end is none.
*/
function onRecording({ times = [], firstStart = 0 }, { length, duration }, { timeStep, collar = 0 }) {
	const later = times.filter((time) => time > firstStart && time !== duration);
	if (firstStart > collar && firstStart !== duration) later.unshift(firstStart);
	return {
		ends: onGrid(later, length, timeStep).ends,
		times: later,
		firstStart
	};
}
/** A predicted duration that ends before a boundary of gold is not the recording's. */
const holdsAll = (duration, { times }) => (times?.at(-1) ?? 0) <= duration;
/** A recording without a duration has times, but no grid to count gaps on. */
const lacksGrid = (segmentation) => segmentation.times !== void 0 && lengthOf(segmentation) === 1;
/** `13:41`, or `1:03:41`. */
function clockText(time) {
	const seconds = Math.floor(time / 1e3);
	const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
	const padded = (part) => String(part).padStart(2, "0");
	return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}
// build/input/decode/encodings/chapter-order.js
const HOUR = 36e5;
const DAY = 24 * HOUR;
/** Whether a clock seems to have started again from zero: it goes a long way back, from a period's second half to its first. */
const wraps = (before, after, period) => !before.isInSeconds && before.start < period && before.start >= period / 2 && after.start < Math.min(period / 2, before.start - period / 4);
const withHours = (time) => time < 36e5 ? `0:${clockText(time).padStart(5, "0")}` : clockText(time);
/** Music annotations close with a row such as "180.0 end". In a description, "14:30 End" is a chapter like any other. */
const isClosingRow = ({ start, end = start, title = "", isInSeconds }) => Boolean(isInSeconds) && !(end > start) && /^\W*end\W*$/i.test(title);
/**
* `written` says what the chapters were read from. Bare `times` are all boundaries, even the first. People write
* those and `lines` in order, so a step back may be a clock that wraps after an hour. `records` may come in any order.
*/
function boundariesOf(chapters, written) {
	const unclear = chapters.find(({ mayBeInTitle }) => mayBeInTitle);
	if (unclear) return failed(`has ${clockText(unclear.start)} in the line of another chapter, where it may start a chapter or be part of a title. Give it a line of its own, or in a title write it without the colon.`);
	const periods = written === "records" ? [DAY] : [
		HOUR,
		DAY / 2,
		DAY
	];
	const back = chapters.findIndex((chapter, at) => at > 0 && periods.some((period) => wraps(chapters[at - 1], chapter, period)));
	if (back >= 0) return failed(`goes back from ${withHours(chapters[back - 1].start)} to ${withHours(chapters[back].start)}, as if its clock started again. Write the hours too, as in 1:02:00 or 24:10:00, or put the chapters in order.`);
	const sorted = [...written === "times" ? [{ start: 0 }] : [], ...chapters].sort((a, b) => a.start - b.start);
	const last = sorted.at(-1);
	if (!last) return ok({ times: [] });
	const [first, ...later] = sorted.filter(({ start }, at) => at === 0 || start > sorted[at - 1].start);
	const end = chapters.reduce((latest, { start, end = 0 }) => end > start && end > latest ? end : latest, 0);
	const hasEnd = end > last.start || end > 0 && end === last.end;
	const closingRow = chapters.find((chapter) => chapter.start === last.start && isClosingRow(chapter));
	return ok({
		times: later.map(({ start }) => start),
		titles: chapters.some(({ title }) => title) ? later.map(({ title }) => title ?? "") : void 0,
		firstStart: closingRow?.start === first.start ? 0 : first.start,
		firstTitle: first.title,
		duration: closingRow?.start ?? (hasEnd ? end : void 0)
	});
}
// build/input/decode/encodings/chapter-lines.js
const CLOCK = String.raw`\d{1,3}(?::\d{1,2})?:[0-5]\d(?:[.,]\d{1,9})?`;
const IS_CLOCK = new RegExp(`^${CLOCK}$`);
const MOST_SECONDS = 2e6;
/** Seconds, `1:23:45` or `23:45.6` in milliseconds; NaN for anything else. */
function timeOf(value) {
	const seconds = typeof value === "string" && IS_CLOCK.test(value.trim()) ? value.replace(",", ".").split(":").reduce((sum, part) => 60 * sum + Number(part), 0) : numberOf(value);
	return seconds >= 0 && seconds <= MOST_SECONDS ? milliseconds(seconds) : NaN;
}
const TIMES = String.raw`(?<start>${CLOCK})(?:\s*(?:-+>?|–|—|~|to)\s*(?<end>${CLOCK}))?`;
const LEADING = new RegExp(String.raw`^[^\p{L}\p{N}]*(?:\d{1,3}[.)]\s+[^\p{L}\p{N}]*)?${TIMES}(?!:?\d|\s*[ap]\.?m\b)(?<title>.*)`, "iu");
const TRAILING = new RegExp(String.raw`(?<![\d:])${TIMES}[\s)\]*]*$`, "u");
const LONGEST_LINE = 500;
const tidyTitle = (title) => title.slice(0, LONGEST_LINE).replace(/^[\s)\]*:|•/,;–—-]+|[\s([*:|•/,;–—-]+$/g, "");
/** The word before a list that starts on the same line, as in "Chapters: 0:00 Intro". */
const LIST_LABEL = /^[\p{L} ]{1,30}:\s+(?=(?:0?0:)?0?0:00\s+\S)/u;
function timedLineOf(written, number) {
	const line = written.replaceAll("：", ":").replace(LIST_LABEL, "");
	const leading = LEADING.exec(line.slice(0, LONGEST_LINE));
	const tail = line.slice(-500);
	const match = leading ?? TRAILING.exec(tail);
	if (!match?.groups) return void 0;
	const { start, end, title } = match.groups;
	const rest = leading ? line.slice(match[0].length - title.length) : line.slice(0, match.index - tail.length);
	return {
		start: timeOf(start),
		end: timeOf(end),
		number,
		leads: leading !== null,
		isSeparated: /[([:|–—-]$/.test(rest.trimEnd()),
		rest
	};
}
/** "Recorded at 10:30" ends in a time too. Where there is a list, a line must stand in it or lead with its time. */
function listedLines(lines) {
	const filled = lines.flatMap((line, number) => line.trim() === "" ? [] : [timedLineOf(line, number)]);
	const belongTogether = (own, neighbour) => {
		if (!own || !neighbour) return false;
		return own.isSeparated || own.leads === neighbour.leads || Math.abs(own.number - neighbour.number) === 1;
	};
	const isListed = filled.map((line, at) => belongTogether(line, filled[at - 1]) || belongTogether(line, filled[at + 1]));
	const hasList = isListed.includes(true);
	return filled.flatMap((line, at) => line && (line.leads || isListed[at] || !hasList) ? line : []);
}
/** The list that starts at 0:00. Lines that stand apart and go back in time are another list, such as corrections. */
function mainList(listed, lines) {
	const hasHeading = (before, line) => lines.slice(before.number + 1, line.number).some((between) => between.trim() !== "");
	const continues = (before, line) => wraps(before, line, 864e5) || wraps(before, line, 36e5) && line.start > 0 && !hasHeading(before, line);
	if (listed.some((line, at) => at > 0 && continues(listed[at - 1], line))) return listed;
	const zero = listed.findIndex(({ start }) => start === 0);
	const list = listed.slice(Math.max(0, zero));
	const distance = (at) => list[at].number - list[at - 1].number;
	const end = list.findIndex(({ start }, at) => at > 1 && distance(at) > distance(1) && start <= list[at - 1].start);
	return end < 0 ? list : list.slice(0, end);
}
const FURTHER_TIME = new RegExp(String.raw`(?<![\d:.])${TIMES}(?!:?\d|\s*[ap]\.?m\b)`, "giu");
const SEPARATOR_BEFORE = /[/|,;•·\t、，][\s([]*$/;
const SEPARATOR_AFTER = /^[\s)\]]*[/|,;•·\t、，]/;
const PREPOSITION_BEFORE = /\b(at|by|from|until|till|to|in|of|after|before|around|under|see)\s+$/i;
/** What stands between the times of an enumeration, such as "2:28, 3:23". */
const ONLY_A_SEPARATOR = /^[\s/|,;•·、，&]*$/;
const initialOf = (text) => /[\p{L}\p{N}]/u.exec(text)?.[0];
const startsInLowerCase = (text) => /\p{Ll}/u.test(initialOf(text) ?? "");
/**
* The chapters of a line such as "2:00 Sanding / 4:00 Priming". A title may also merely mention a time, as in
* "2:00 Running a 4:30 mile". There are three signs of a chapter: its time fits the order of the list, a separator sets
* it off, and the words after it start as a title does. A time with only two of them could be either.
*/
function chaptersOfLine(line, previous, next) {
	const { rest, leads } = line;
	const isAlone = !previous && !next;
	const matches = [...rest.matchAll(FURTHER_TIME)];
	const ends = matches.map(({ 0: written, index }) => index + written.length);
	const isListInLowerCase = startsInLowerCase(rest);
	const further = [];
	const titles = [];
	let titleStart = 0;
	for (const [at, { index, groups = {} }] of matches.entries()) {
		const start = timeOf(groups.start);
		const before = rest.slice(ends[at - 1] ?? 0, index).slice(-500);
		const after = rest.slice(ends[at], matches[at + 1]?.index).slice(0, LONGEST_LINE);
		if (!initialOf(after) || (leads ? start <= line.start : start >= line.start)) continue;
		const fitsOrder = (leads ? before.endsWith("	") : after.startsWith("	")) || (leads ? start < (next?.start ?? 1e400) : start > (previous?.start ?? -1));
		const hasSeparator = leads ? SEPARATOR_BEFORE.test(before) : SEPARATOR_AFTER.test(after);
		const isSetOff = (isAlone || hasSeparator) && !ONLY_A_SEPARATOR.test(before);
		const signs = [
			fitsOrder,
			isSetOff,
			(!startsInLowerCase(after) || isSetOff && isListInLowerCase) && !PREPOSITION_BEFORE.test(before)
		].filter(Boolean).length;
		if (signs < 2) continue;
		further.push({
			start,
			end: timeOf(groups.end),
			mayBeInTitle: signs < 3
		});
		titles.push(tidyTitle(rest.slice(titleStart, index)));
		titleStart = ends[at];
	}
	titles.push(tidyTitle(rest.slice(titleStart)));
	const own = {
		start: line.start,
		end: line.end
	};
	return (leads ? [own, ...further] : [...further, own]).map((chapter, at) => ({
		...chapter,
		title: titles[at]
	}));
}
/** The chapters of a description, which has the time before or after each title, among other text. */
const chapterLines = (lines) => mainList(listedLines(lines), lines).flatMap((line, at, list) => chaptersOfLine(line, list[at - 1], list[at + 1]));
// build/input/decode/encodings/time-lists.js
/** ffprobe writes both `start_time` and `start`, which is in ticks. */
const keysOf = (edge) => [
	`${edge}_time`,
	`${edge}Time`,
	`${edge}_seconds`,
	`${edge}_sec`
];
const TIME_KEYS = [
	...keysOf("start"),
	"timestamp",
	"time",
	"seconds"
];
const STARTS = [
	...TIME_KEYS,
	"start",
	"begin"
];
const ENDS = [...keysOf("end"), "end"];
/** ffprobe counts `start` and `end` in ticks, whose length in seconds is a fraction such as "1/1000". */
function secondsOfTick(item) {
	const [part, whole] = String(fieldOf(item, [
		"time_base",
		"timebase",
		"timeBase"
	])).split("/");
	return numberOf(part) / numberOf(whole);
}
function edgeOf(item, edge) {
	const exact = numberOf(fieldOf(item, [
		`${edge}_ms`,
		`${edge}Ms`,
		`${edge}_time_ms`
	]));
	if (exact >= 0) return Math.round(exact);
	const byTicks = timeOf(numberOf(item[edge]) * secondsOfTick(item));
	const hasSeconds = fieldOf(item, keysOf(edge)) !== void 0;
	return byTicks >= 0 && !hasSeconds ? byTicks : timeOf(fieldOf(item, edge === "start" ? STARTS : ENDS));
}
const isClock = (value) => typeof value === "string" && value.includes(":") && timeOf(value) >= 0;
/** An item is one chapter, unless it is a string that holds a whole description. */
function chaptersOf(item) {
	if (Array.isArray(item)) {
		const [start, end] = item.map(timeOf).filter((time) => time >= 0);
		return [{
			start,
			end,
			title: item.find((each) => typeof each === "string" && Number.isNaN(timeOf(each))),
			isInSeconds: !item.some(isClock)
		}];
	}
	if (!isObject(item)) return chapterLines(String(item).split("\n"));
	const start = edgeOf(item, "start");
	const end = edgeOf(item, "end");
	const title = fieldOf(isObject(item.tags) ? item.tags : item, [
		"title",
		"label",
		"name",
		"headline"
	]);
	return [{
		start,
		end: end >= 0 ? end : start + milliseconds(numberOf(item.duration)),
		title: typeof title === "string" ? title : void 0,
		isInSeconds: !isClock(fieldOf(item, STARTS))
	}];
}
/** Whether an item says by its own look that it is a time: by a key's name, a clock's colon or a fraction. */
function looksTimed(item) {
	if (isObject(item) && fieldOf(item, [
		...TIME_KEYS,
		"start_ms",
		"startMs"
	]) !== void 0) return true;
	if (isObject(item) && secondsOfTick(item) > 0) return true;
	return (isObject(item) ? [fieldOf(item, STARTS), fieldOf(item, ENDS)] : Array.isArray(item) ? item : [item]).some((edge) => isClock(edge) || typeof item === "object" && numberOf(edge) % 1 > 0 && numberOf(edge) > 1);
}
// build/input/decode/encodings/record-formats.js
const table = {
	masses,
	positions,
	gaps,
	ends,
	starts,
	sets,
	offsets: offsets$1,
	"last-units": lastUnits,
	spans,
	"inclusive-spans": inclusiveSpans,
	tags,
	chunks,
	times: {
		synonyms: [
			"timestamps",
			"start_times",
			"boundary_times",
			"seconds"
		],
		split: (text) => /\p{L}/u.test(text) ? [text] : text.split(/[\s,;|]+/).filter(Boolean),
		decode(all) {
			const items = all.filter((item) => !(isObject(item) && item.toc === false));
			const points = items.map((item) => typeof item === "object" ? NaN : timeOf(item));
			if (points.every((time, at) => time > (at > 0 ? points[at - 1] : 0))) return ok({ times: points });
			const chapters = items.map((item, at) => points[at] >= 0 ? [{
				start: points[at],
				isInSeconds: !isClock(item)
			}] : chaptersOf(item));
			const bad = chapters.findIndex((own) => !(own[0]?.start >= 0));
			if (bad >= 0) return badItem(items.map((item) => isObject(item) ? fieldOf(item, STARTS) : item), bad, "a time is seconds, a clock such as 1:23:45, or a chapter with a `start`");
			const areBare = points.every((time) => time >= 0);
			const areLines = !areBare && items.every((item) => typeof item === "string");
			return boundariesOf(chapters.flat(), areBare ? "times" : areLines ? "lines" : "records");
		}
	}
};
const RECORD_FORMATS = table;
const RECORD_FORMAT_NAMES = Object.keys(table);
const isRecordFormat = (name) => typeof name === "string" && Object.hasOwn(table, name);
const WRITABLE_FORMATS = RECORD_FORMAT_NAMES.filter((name) => RECORD_FORMATS[name].encode);
// build/input/decode/encodings/encode.js
/** Spelled out unit by unit, a longer document would not fit in memory. */
const MOST_SPELLED_UNITS = 2e7;
function encode(segmentation, format) {
	if (RECORD_FORMATS[format].itemAUnit && lengthOf(segmentation) > MOST_SPELLED_UNITS) throw new SegEvalError(`A document of over 20 million units is too long to write as ${format}. Choose \`masses\`.`);
	const written = RECORD_FORMATS[format].encode?.(segmentation);
	if (written === void 0) throw new SegEvalError(`Cannot write ${format}. Choose ${WRITABLE_FORMATS.join(", ")}.`);
	return written;
}
// build/support/memoize.js
/** Computes each key's value a single time. `most` bounds how many are remembered. */
function memoize(compute, most = Number.POSITIVE_INFINITY) {
	const known = /* @__PURE__ */ new Map();
	return (key) => {
		if (known.has(key)) return known.get(key);
		if (known.size >= most) known.clear();
		const value = compute(key);
		known.set(key, value);
		return value;
	};
}
/** Computes each object's value a single time, and forgets the value with the object. */
function memoizeWeakly(compute) {
	const known = /* @__PURE__ */ new WeakMap();
	return (key) => {
		if (!known.has(key)) known.set(key, compute(key));
		return known.get(key);
	};
}
/** Computes a value when it is first asked for. */
function once(compute) {
	const memoized = memoize(compute);
	return () => memoized(void 0);
}
// build/model/code-points.js
/** Reads the content once. After that, places can be converted in any order without walking over the text. */
function codePointsOf(content) {
	const secondHalves = Array.from(content.matchAll(/[\udc00-\udfff]/g), ({ index }) => index);
	const count = secondHalves.length;
	return {
		length: content.length - count,
		indexOf: (offset) => Math.min(content.length, offset + firstWhere(count, (at) => secondHalves[at] - at > offset)),
		offsetOf: (index) => index - firstWhere(count, (at) => secondHalves[at] >= index)
	};
}
// build/input/open/limits.js
const LIMITS = {
	bytes: [2e8, "200 MB"],
	documents: [8e5, "800,000 documents"],
	values: [2e7, "20 million values"],
	segments: [1e7, "10 million segments"]
};
const MOST_BYTES = LIMITS.bytes[0];
const MOST_VALUES = LIMITS.values[0];
var LimitError = class extends SegEvalError {
	constructor(kind, file) {
		super({
			file,
			message: `Brings gold or the predictions over the limit of ${LIMITS[kind][1]}. Divide the corpus among several suites, or leave out what is not scored.`
		});
	}
};
/** What one side has used of one limit. */
var Allowance = class {
	kind;
	used = 0;
	most;
	constructor(kind) {
		this.kind = kind;
		[this.most] = LIMITS[kind];
	}
	spend(amount, file) {
		this.used += amount;
		if (this.used > this.most) throw new LimitError(this.kind, file);
	}
};
/** A list or an object counts as this many values, beside those that it holds. */
const NESTING = 2;
/** A long text is counted in this many stretches from all over it, each of this length. */
const [STRETCHES, STRETCH] = [1e3, 1e3];
/** About how many values a text holds, which any of `marks` may end. */
function valuesIn(text, marks) {
	const stride = text.length / STRETCHES;
	const sample = stride > STRETCH ? range(STRETCHES).map((at) => text.slice(at * stride, at * stride + STRETCH)).join("") : text;
	let count = 0;
	for (const mark of marks) {
		const weight = mark === "[" || mark === "{" ? NESTING : 1;
		for (let at = sample.indexOf(mark); at >= 0; at = sample.indexOf(mark, at + 1)) count += weight;
	}
	return count * text.length / sample.length;
}
// build/input/decode/joined-text.js
/** Sections whose items are lines or tokens. Empty ones are dropped, and a document without units is nothing. */
function joinSections(sections, unit) {
	let length = 0;
	const offsets = sections.map((items) => length += unit === "line" ? items.length : countUnits({
		content: items.join("\n"),
		unit
	}));
	if (length === 0) return void 0;
	const text = {
		...textOfUnits(sections.flat()),
		unit
	};
	return {
		ends: endsAt(offsets, length),
		text: unit === "line" ? text : {
			...text,
			spacing: "lost"
		}
	};
}
/** Chunks as the whole of a text, one after the other. */
function joinChunks(pieces, unit) {
	let length = 0;
	const ends = endsAt(pieces.map((piece) => length += countUnits(runningText(piece, unit))), length);
	if (unit === "line" || unit === "word") return {
		ends,
		text: runningText(pieces.join("\n"), unit)
	};
	if (pieces.length === 1 || pieces.some((piece) => piece !== piece.trim())) return {
		ends,
		text: {
			content: pieces.join(""),
			unit
		}
	};
	const spacing = pieces.some((piece) => piece.search(SPACE_RUNS) >= 0) ? "lost" : "none";
	return {
		ends,
		text: {
			content: pieces.join(" "),
			unit,
			spacing
		}
	};
}
const LONGEST_GAP = 1e3;
/** The text that chunks with offsets make up, with spaces where they leave something out. */
function textAtStarts(pieces, starts) {
	let reached = 0;
	return pieces.map((piece, at) => {
		const gap = starts[at] - reached;
		reached = Math.max(reached, starts[at] + countCodePoints(piece));
		return gap >= 0 ? " ".repeat(Math.min(gap, LONGEST_GAP)) + piece : Array.from(piece).slice(-gap).join("");
	}).join("");
}
// build/input/assemble/placing/extent.js
/** How far offsets or spans go. */
const reachOf = (decoded) => "offsets" in decoded ? decoded.offsets.at(-1) ?? 0 : decoded.spans.reduce((most, [, end]) => Math.max(most, end), 0);
const NO_LENGTH = "lists its boundaries but not its length. Add a `length` field or its `text`.";
/** What a document consists of, by its own account. Its text, where it has one, sets its length. */
function extentOf(decoded, placing) {
	const { text, length, duration, timeStep, unit } = placing;
	if ("ends" in decoded && !text) return ok({
		length: lengthOf(decoded),
		text: decoded.text
	});
	if ("times" in decoded) {
		const known = duration ?? decoded.duration;
		return ok({
			length: gridLength(known, timeStep),
			duration: known
		});
	}
	if (text) return ok({
		length: countUnits(text),
		text
	});
	if ("pieces" in decoded && decoded.starts) return extentOf(decoded, {
		...placing,
		text: runningText(textAtStarts(decoded.pieces, decoded.starts), unit ?? "character")
	});
	if ("pieces" in decoded) {
		const joined = joinChunks(decoded.pieces, unit ?? "character");
		return ok({
			length: lengthOf(joined),
			text: joined.text
		});
	}
	if (length !== void 0) return ok({ length });
	return "spans" in decoded && decoded.spans.length > 0 ? ok({ length: reachOf(decoded) }) : failed(NO_LENGTH);
}
/** The same for gold, whose times must lie within it. */
function extentOfGold(decoded, placing) {
	const extent = extentOf(decoded, placing);
	const duration = extent.ok ? extent.value.duration : void 0;
	if (duration === void 0) return extent;
	const last = "times" in decoded && decoded.times?.at(-1) || 0;
	return last > duration ? failed(`has a time of ${clockText(last)}, past its end at ${clockText(duration)}. Give both in seconds.`) : extent;
}
// build/model/left-out.js
/** Markdown's two kinds, MediaWiki's and HTML's. Each must be left out up to the end of its line. */
const HEADINGS = /^[ \t]*(?:#{1,6}[ \t].*|.+\n[ \t]*(?:=+|-+)|=.*=|<h[1-6][ >].*<\/h[1-6]>)[ \t]*\n/gim;
/** Unicode counts the last few as symbols, but they serve as rules, fences and the borders of tables. */
const PUNCTUATION = /^[\s\p{P}=+|~`^<>]*$/u;
function isOnlyMarkup(content, start, end) {
	const endsLine = end === content.length || content[end] === "\n";
	const stretch = content.slice(start, end) + (endsLine ? "\n" : "");
	return stretch.trim() !== "" && PUNCTUATION.test(stretch.replace(HEADINGS, ""));
}
/** Where the boundary falls in a stretch that no chunk holds: at a boundary of gold if there is one, else at the end. */
function boundaryIn([start, end], references) {
	const firstFrom = (offset) => Math.min(...references.map(({ ends }) => ends[firstWhere(ends.length, (at) => ends[at] >= offset)]));
	return firstFrom(end) === end ? end : Math.min(end, firstFrom(start));
}
/** Extends chunks over the stretches between them that hold only markup, and returns those stretches. */
function extendOverMarkup(chunks, text, length, references) {
	const indexOf = unitFinder(text);
	const stretches = [];
	let before;
	for (const after of [...chunks, void 0]) {
		const [start, end] = [before?.[1] ?? 0, after?.[0] ?? length];
		if (start < end && isOnlyMarkup(text.content, indexOf(start), indexOf(end))) {
			stretches.push([start, end]);
			const boundary = !before ? 0 : !after ? length : boundaryIn([start, end], references);
			const isShared = text.unit === "code point";
			if (before) before[1] = isShared ? end : boundary;
			if (after) after[0] = isShared ? start : boundary;
		}
		if (after && after[1] >= (before?.[1] ?? 0)) before = after;
	}
	return stretches;
}
/** Gold's boundary is at the end of each stretch that it leaves out. One predicted boundary in the stretch moves there. */
function moveToGold(chunks, leftOutByGold) {
	for (const [start, end] of leftOutByGold) {
		const at = firstWhere(chunks.length, (each) => chunks[each][0] > end) - 1;
		if (at < 1 || start === 0 || chunks[at][0] < start || chunks[at][1] <= end) continue;
		const before = chunks[at - 1];
		if (before[1] >= chunks[at][0]) before[1] = Math.max(before[1], end);
		chunks[at][0] = end;
	}
}
/**
* Extends the chunks over text that they or gold leave out, where that is only headings or punctuation. The chunks as
* they were written are kept beside them. A baseline stores only those, so that it is extended by today's gold as well.
*/
function withMarkupTakenIn(given, extent) {
	if (!extent.text) return given;
	const { text, length, references = [] } = extent;
	const leftOutByGold = references.at(0)?.leftOut;
	if (given.types || !(given.chunks ?? leftOutByGold)) return given;
	const written = writtenChunksOf(given);
	if (written.length === 0) return given;
	const chunks = written.map((chunk) => [...chunk]);
	const leftOut = extendOverMarkup(chunks, text, length, references);
	if (leftOutByGold) moveToGold(chunks, leftOutByGold);
	else if (leftOut.length === 0) return given;
	const starts = (text.unit === "code point" ? written : chunks).map(([start]) => start);
	const ends = endsAt(starts.filter((start) => start > starts[0]), length);
	return {
		...given,
		ends,
		chunks,
		writtenChunks: written,
		leftOut
	};
}
// build/input/assemble/placing/visible-text.js
const INVISIBLE = /[\s\p{Cc}\p{Cf}\p{Co}]+/gu;
const visibleOnly = (text) => text.replace(INVISIBLE, "");
/** The original is divided into pieces of about this size, so that a place can be traced without a long walk. */
const PIECE = /[^]{1,256}/gu;
function visibleText(original) {
	const pieces = Array.from(original.matchAll(PIECE), ({ 0: text, index }) => ({
		text,
		index,
		visibleIndex: 0
	}));
	let content = "";
	for (const piece of pieces) {
		piece.visibleIndex = content.length;
		content += visibleOnly(piece.text);
	}
	const originalIndex = (wanted) => {
		const { text, index, visibleIndex } = pieces[firstWhere(pieces.length, (at) => pieces[at].visibleIndex > wanted) - 1];
		let at = wanted - visibleIndex;
		for (const gap of text.matchAll(INVISIBLE)) {
			if (gap.index > at) break;
			at += gap[0].length;
		}
		return index + at;
	};
	return {
		content,
		originalSpan: ([start, end]) => start < end ? [originalIndex(start), originalIndex(end - 1) + 1] : [0, 0]
	};
}
// build/input/assemble/placing/find-chunks.js
/** For each chunk, the last place where it can start and still leave room for the chunks after it. */
function latestStarts(text, chunks) {
	const starts = new Array(chunks.length);
	for (let index = chunks.length - 1, start = text.length; index >= 0; index--) {
		start = starts[index] = text.lastIndexOf(chunks[index], start);
		if (start < 0) return void 0;
	}
	return starts;
}
/** Where a chunk starts, given the chunk before it, or -1. It starts at `latest` or before. */
function findAfter(text, chunk, [start, end], overlap, latest) {
	const within = (from, to) => text.slice(from, Math.min(to, latest) + chunk.length);
	const earliest = Math.max(start + 1, end - chunk.length + 1);
	let afterSpaces = end;
	while (isSpace(text.charCodeAt(afterSpaces))) afterSpaces++;
	const near = within(earliest, afterSpaces);
	const expected = near.indexOf(chunk, end - overlap - earliest);
	const adjacent = expected < 0 ? near.lastIndexOf(chunk) : expected;
	if (adjacent >= 0) return earliest + adjacent;
	const later = within(end, latest).indexOf(chunk);
	if (later >= 0) return end + later;
	const inside = within(Math.max(0, start), end).lastIndexOf(chunk);
	return inside < 0 ? -1 : Math.max(0, start) + inside;
}
/**
* Finds the chunks one after the other, or returns the index of one that is not there. Where the text repeats itself
* a chunk fits in several places, and the one taken spreads the remaining overlap evenly over the remaining chunks.
*/
function findInOrder(text, chunks) {
	const latest = latestStarts(text, chunks);
	const spans = [];
	let unplaced = total$1(chunks.map(({ length }) => length));
	let before = [-1, 0];
	for (const [index, chunk] of chunks.entries()) {
		if (chunk === "") {
			spans.push([0, 0]);
			continue;
		}
		const overlap = Math.floor(Math.max(0, unplaced - (text.length - before[1])) / (chunks.length - index));
		const start = findAfter(text, chunk, before, overlap, latest?.[index] ?? text.length);
		if (start < 0) return index;
		before = [start, start + chunk.length];
		unplaced -= chunk.length;
		spans.push(before);
	}
	return spans;
}
/** Chunkers count their offsets in code points, or in JavaScript in UTF-16. */
function atOwnOffsets(content, { pieces, starts }) {
	const spansAt = (indexes) => indexes.every((index, at) => content.slice(index, index + pieces[at].length) === pieces[at]) ? indexes.map((index, at) => [index, index + pieces[at].length]) : void 0;
	return starts && (spansAt(starts) ?? spansAt(starts.map(codePointsOf(content).indexOf)));
}
/** A token splitter that cuts inside a character writes this in place of each half. */
const BROKEN = 65533;
const isEdge = (code) => isSpace(code) || code === BROKEN;
/** The part of a chunk between the spaces and broken characters at its edges. */
function coreOf(chunk) {
	let [start, end] = [0, chunk.length];
	while (start < end && isEdge(chunk.charCodeAt(start))) start++;
	while (end > start && isEdge(chunk.charCodeAt(end - 1))) end--;
	return [start, end];
}
/** Gives a chunk its edges back, as far as the text has them. A broken character goes to the chunk that it starts in. */
function withEdges(content, [start, end], chunk) {
	const [before, coreEnd] = coreOf(chunk);
	if (before === coreEnd) return [start, start];
	const hasInText = (inChunk, inText) => chunk.charCodeAt(inChunk) === BROKEN ? content.charCodeAt(inText) === BROKEN : isSpace(content.charCodeAt(inText));
	let [from, to, next] = [
		start,
		end,
		coreEnd
	];
	for (let at = before - 1; at >= 0 && hasInText(at, from - 1); at--) from--;
	for (; next < chunk.length && hasInText(next, to); next++) to++;
	const following = content.codePointAt(to) ?? 0;
	if (chunk.charCodeAt(next) === BROKEN && following > 127) to += String.fromCodePoint(following).length;
	return [from, to];
}
function findVisible(content, chunks) {
	const visible = visibleText(content);
	const spans = findInOrder(visible.content, chunks.map(visibleOnly));
	return typeof spans === "number" ? spans : spans.map(visible.originalSpan);
}
/** Where each chunk lies in the content, or the index of one that is not there. */
function findChunks(content, chunks) {
	const placed = atOwnOffsets(content, chunks);
	if (placed) return placed;
	const cores = chunks.pieces.map((piece) => piece.slice(...coreOf(piece)));
	const exact = findInOrder(content, cores);
	const spans = typeof exact === "number" ? findVisible(content, cores) : exact;
	if (typeof spans === "number") return spans;
	return spans.map((span, at) => withEdges(content, span, chunks.pieces[at])).sort((a, b) => a[0] - b[0]);
}
// build/input/assemble/placing/misfits.js
/** With gold's place, where that is in a file. */
const unitsInGold = (length, { file, line }) => `${counted(length, "unit")} in gold${file === void 0 ? "" : ` (${placeOf({
	file,
	line
})})`}`;
function otherLength(found, length, gold, own) {
	const unit = (own ?? gold.text)?.unit;
	const remedy = unit === void 0 ? "Correct the data, or set the format." : `Text was counted by ${unit === "character" ? "character, without whitespace" : unit}. Correct the data, or set \`unit\`, \`text\` or the format.`;
	return failed(`has ${counted(found, "unit")}, but ${unitsInGold(length, gold)}. ${remedy}`);
}
const around = (text, index) => quoteCorpus(text.slice(Math.max(0, index - 15), index + 25));
const MARKER = /^(<[^<>\s]{1,20}>|\[[A-Z_]{2,20}\]|([|@+/#_*^~=·‖▁¦\\])\2*)/;
/** The mark that two texts hold in different places, if that is all that tells them apart. */
function movedMarker(gold, predicted) {
	const at = firstDifference(gold, predicted);
	return (at ? [gold, predicted].map((text, side) => MARKER.exec(text.slice(at[side], at[side] + 25))?.[0]) : []).find((marker) => marker && !firstDifference(gold.replaceAll(marker, ""), predicted.replaceAll(marker, "")));
}
function otherText(gold, predicted, [inGold, inPrediction]) {
	const remedy = withoutSpaces(gold).normalize() === withoutSpaces(predicted).normalize() ? "Give both the same Unicode normalization." : "Run the model on exactly the text that gold has.";
	return failed(`has a different text from gold. The first difference is at character ${countCodePoints(predicted.slice(0, inPrediction)) + 1}: gold has ${around(gold, inGold)}, and the prediction has ${around(predicted, inPrediction)}. ${remedy}`);
}
function chunkNotFound(pieces, index, gold, joined) {
	const chunk = withoutSpaces(pieces[index]);
	const first = pieces.indexOf(pieces[index]);
	if (first < index) return failed(`has chunk ${first + 1} again as chunk ${index + 1}, but its text does not repeat it there. Remove the copy, and check that the file was not written twice.`);
	if (withoutSpaces(gold).includes(chunk)) return failed(`has ${describe(pieces[index])} as chunk ${index + 1}, out of the text's order. Put the chunks in order, or give each its \`start_index\`.`);
	const at = firstDifference(gold, joined);
	return at && at[1] >= pieces.slice(0, index).join("").length ? otherText(gold, joined, at) : failed(`has ${describe(pieces[index])} as chunk ${index + 1}, which is not in the document's text. Run the splitter on exactly the text that gold has, and add nothing to the chunks.`);
}
function pastTheText(reach, content) {
	const counts = reach <= content.length ? "UTF-16 code units" : reach <= new TextEncoder().encode(content).length ? "bytes" : void 0;
	const remedy = counts ? `The offsets would fit its ${counts}: count code points instead.` : "Correct the offsets or the text.";
	return failed(`reaches ${reach}, past the ${counted(countCodePoints(content), "code point")} of its text. ${remedy}`);
}
// build/input/assemble/placing/place-offsets.js
/** Turns offsets in a text's code points into offsets in its units, so that the side of a space never matters. */
function unitsBefore(text) {
	const [indexOf, countTo] = [unitFinder({
		content: text.content,
		unit: "code point"
	}), unitCounter(text)];
	return (offset) => countTo(indexOf(offset));
}
const HOLE = "units that no span covers, which joined a neighbouring span";
/** A boundary is where a span starts, and the first start is the document's edge. */
function segmentationOf(spans, { length, text }) {
	const kept = spans.filter(([start, end]) => end > start);
	const ends = endsAt(kept.map(([start]) => start > kept[0][0] ? start : 0), length);
	if (kept.every(([start], at) => start === (kept[at - 1]?.[1] ?? 0)) && kept.at(-1)?.[1] === length || kept.length === 0 && text?.unit !== "code point") return { ends };
	const isLeftOut = kept.reduce((reached, [start, end]) => start > reached ? reached : Math.max(reached, end), 0) < length && text?.unit !== "code point";
	return {
		ends,
		chunks: text ? kept : void 0,
		repair: isLeftOut ? HOLE : void 0
	};
}
const UNSETTLED = "has offsets, but gold's segments do not include the spaces between them, so the offsets cannot be placed. Name the source documents with `text`, or add a `text` key to each record.";
/** The text whose code points a value's offsets count, if they do. */
function countedText(reach, { length, text }, placing) {
	const own = placing.text;
	if (placing.countsUnits) return ok(void 0);
	if (own?.unit === "character" && countUnits(own) === length && text?.unit !== "code point" && !(text && firstDifference(text.content, own.content))) return ok(own);
	if (text?.unit !== "character" || text.spacing === "none") return ok(void 0);
	return text.spacing && countCodePoints(text.content) !== (placing.length ?? reach) ? failed(UNSETTLED) : ok(text);
}
function placeOffsets(decoded, extent, placing) {
	const reach = reachOf(decoded);
	const counted = countedText(reach, extent, placing);
	if (!counted.ok) return counted;
	const text = counted.value;
	const limit = text ? countCodePoints(text.content) : extent.length;
	if (reach > (placing.length ?? reach)) return failed(`reaches ${reach}, past its \`length\` of ${placing.length}. Correct one of them.`);
	const content = (text ?? extent.text)?.content;
	if (reach > limit && content && (text ?? extent.text?.unit === "code point")) return pastTheText(reach, content);
	if (reach > limit && "offsets" in decoded) return failed(`has a boundary at ${reach}, but ${unitsInGold(limit, extent)}. Correct the data, or set the format.`);
	const stated = placing.length ?? ("spans" in decoded && reach > 0 && (!content || reach > limit) ? reach : limit);
	if (!text && stated !== limit) return otherLength(stated, limit, extent, void 0);
	const unitsOf = text ? unitsBefore(text) : (offset) => offset;
	if ("offsets" in decoded) return ok({ ends: endsAt(decoded.offsets.map(unitsOf), extent.length) });
	const overlapping = placing.mayOverlap ? -1 : decoded.spans.findIndex(([start], at) => start < decoded.spans[at - 1]?.[1]);
	if (overlapping >= 0) return failed(`has a span from ${decoded.spans[overlapping][0]}, which starts before the previous span ends. Spans must not overlap, unless they are chunks of a \`text\`.`);
	const spans = decoded.spans.map(([start, end]) => [unitsOf(start), unitsOf(end)]);
	return ok(segmentationOf(spans, extent));
}
// build/input/assemble/placing/place.js
const OTHER_TEXT = "the length of gold's text, but other characters";
function placePartition(partition, extent, own) {
	const { length, text } = extent;
	const written = partition.text;
	const differs = written && text && firstDifference(text.content, written.content);
	if (lengthOf(partition) === length) return ok(differs ? {
		...partition,
		repair: OTHER_TEXT
	} : partition);
	if (differs) return otherText(text.content, written.content, differs);
	const spaced = written ? void 0 : [own, text].find((each) => each?.unit === "character" && each.spacing !== "none");
	if (!(spaced && countCodePoints(spaced.content) === lengthOf(partition) && countUnits(spaced) === length) || partition.types) return otherLength(lengthOf(partition), length, extent, written);
	return ok({
		ends: endsAt(partition.ends.map(unitsBefore(spaced)), length),
		repair: partition.repair
	});
}
function placeChunks(chunks, extent, placing) {
	const { text } = extent;
	const joined = () => joinChunks(chunks.pieces, text?.unit ?? placing.unit ?? "character");
	if (!text) return placePartition(joined(), extent, void 0);
	const spans = findChunks(text.content, chunks);
	const unitsTo = unitCounter(text);
	const found = typeof spans === "number" ? void 0 : segmentationOf(spans.map(([start, end]) => [unitsTo(start), unitsTo(end)]), extent);
	const addsUp = () => !firstDifference(text.content, chunks.pieces.join(""));
	if (found && (!found.chunks || chunks.starts || text.unit === "code point" || !addsUp())) return ok(found);
	const whole = joined();
	if (lengthOf(whole) === extent.length && text.unit !== "code point") return placePartition(whole, extent, void 0);
	return found ? ok(found) : chunkNotFound(chunks.pieces, spans, text.content, whole.text.content);
}
const longestIn = (chunks) => chunks.reduce((longest, chunk) => chunk.length > longest ? Math.max(longest, countCodePoints(chunk)) : longest, 0);
const LATE = "a time past the end, which counts as an extra boundary";
function placeTimes(chapters, extent, placing) {
	const { times, titles, firstStart = 0, firstTitle = "" } = chapters;
	const lastEnd = chapters.duration ?? placing.duration;
	const placed = onRecording({
		times: times.filter((time) => time !== lastEnd && time !== placing.duration),
		firstStart
	}, extent, placing);
	const titleAt = titles && new Map(times.map((time, at) => [time, titles[at]]));
	return {
		...placed,
		lastEnd,
		titles: titleAt && placed.times.map((time) => titleAt.get(time) ?? firstTitle),
		repair: (placed.times.at(-1) ?? 0) > (extent.duration ?? 1e400) ? LATE : void 0
	};
}
function allowingForMarkup(placed, extent) {
	if (!placed.ok) return placed;
	const extended = withMarkupTakenIn(placed.value, extent);
	if (extended === placed.value) return placed;
	const repair = placed.value.chunks ? segmentationOf(chunksOf(extended), extent).repair : extended.repair;
	return ok({
		...extended,
		repair
	});
}
/** Lays a value over its document, or says why it does not fit. */
function place(decoded, extent, placing) {
	if ("ends" in decoded) return allowingForMarkup(placePartition(decoded, extent, placing.text), extent);
	if ("times" in decoded) return ok(placeTimes(decoded, extent, placing));
	if (!("pieces" in decoded)) return allowingForMarkup(placeOffsets(decoded, extent, placing), extent);
	const placed = allowingForMarkup(placeChunks(decoded, extent, placing), extent);
	if (placed.ok) placed.value.longest = longestIn(decoded.pieces);
	return placed;
}
// build/input/decode/encodings/decode-value.js
/** The label by which training code marks padding and the later pieces of a word. */
const isPadding = (item) => typeof item === "string" ? item.length > 3 && (item === "-100" || item === "-100.0") : item === -100;
/** Whether each item stands for a unit, if any does not. */
function unitsAmong(value, encoding) {
	const items = encoding.itemAUnit && (typeof value !== "string" || value.includes("-100")) && itemsOf(value, encoding);
	return items && items.some(isPadding) ? items.map((item) => !isPadding(item)) : void 0;
}
/** `isUnit` leaves out the items at padded positions, if the value has one for every position. */
function decodeValue(value, encoding, conventions = {}, isUnit) {
	if (typeof value === "string" && value.length > MOST_VALUES) return failed("has a string past the limit of 20 million characters. Write it as a list.");
	const items = itemsOf(value, encoding, conventions);
	if (!items) {
		const remedy = typeof value === "number" ? "Write it as a list, or in quotation marks." : "Give it a list.";
		return failed(`has ${describe(value)} where its segmentation should be. ${remedy}`);
	}
	const fitsPadding = isUnit && encoding.itemAUnit && items.length > isUnit.lastIndexOf(true) && (!isUnit[isUnit.length - 1] || items.length === isUnit.length);
	return encoding.decode(fitsPadding ? items.filter((_, at) => isUnit[at]) : items, conventions);
}
// build/input/infer/values/origin.js
/** The numbers, from 0, of the first and the last line that are not blank. */
function filledLines(text) {
	const blank = new Set(text.dropped);
	let [first, last] = [0, countUnits(text) + blank.size - 1];
	while (blank.has(first)) first++;
	while (blank.has(last)) last--;
	return [first, last];
}
/**
* A span that starts at 0 settles it. Otherwise lines count from 1, as in an editor, unless the spans run from the
* text's first line to its last when counted from 0. Other units count from 1 if any document's spans start there.
*/
function inferOrigin(documents) {
	const reaches = documents.map(({ items, text }) => {
		const spans = unnested(items).map((item) => spanOf(item, true));
		return {
			first: spans.reduce((least, [start]) => Math.min(least, start), 1e400),
			last: spans.reduce((most, [, end]) => Math.max(most, end), 0),
			lines: text?.unit === "line" ? filledLines(text) : void 0
		};
	});
	if (reaches.some(({ first }) => first === 0)) return 0;
	if (!reaches.some(({ lines }) => lines)) return Number(reaches.some(({ first }) => first === 1));
	const fitting = (origin) => reaches.filter(({ first, last, lines }) => first - origin === lines?.[0] && last - origin === lines[1]).length;
	return fitting(0) > fitting(1) ? 0 : 1;
}
// build/metrics/counter.js
const counter = (names, count) => ({
	names,
	count
});
/**
* 1 or 0, so that a sweep can add where it would branch: which event comes next is too irregular for the processor to
* predict. A unary plus is a call until the code is fully compiled.
*/
const bit = (holds) => holds | 0;
/** The smaller of two 32-bit numbers. Math.min would branch, which is slow in a sweep. */
const least = (a, b) => b ^ (a ^ b) & bit(a >= b) - 1;
const latest = new Array(5).fill(NaN);
/** Returns the same list every time. Making a new one for each pair would take a third of the time of a sweep. */
function reusedList(a, b, c, d, e = 0) {
	latest[0] = a;
	latest[1] = b;
	latest[2] = c;
	latest[3] = d;
	latest[4] = e;
	return latest;
}
/** What precision, recall and F1 are made of. */
const HIT_NAMES = [
	"hits",
	"gold",
	"predicted",
	"hitsOnBothSides",
	"bothSides"
];
const hitCounts = (hits, gold, predicted) => reusedList(hits, gold, predicted, 2 * hits, gold + predicted);
// build/metrics/chunks.js
/** The spans in order, with those that touch or overlap joined. */
function unionOf(spans) {
	const union = [];
	for (const [start, end] of spans.toSorted((a, b) => a[0] - b[0])) {
		const last = union.at(-1);
		if (last && start <= last[1]) last[1] = Math.max(last[1], end);
		else union.push([start, end]);
	}
	return union;
}
const sizeOf = (spans) => spans.reduce((size, [start, end]) => size + end - start, 0);
/** How many units the chunks hold more than once, with each repeat counted. */
const repeatedUnits = (chunks) => sizeOf(chunks) - sizeOf(unionOf(chunks));
/** For each chunk, the furthest end of it and of the chunks before it. This list rises, so it can be bisected. */
const furthestEnds = memoizeWeakly((chunks) => {
	let furthest = 0;
	return chunks.map(([, end]) => furthest = Math.max(furthest, end));
});
/** The places in the list of the chunks that start at `latestStart` or before, and end at `earliestEnd` or after. */
function chunksBetween(chunks, latestStart, earliestEnd) {
	const ends = furthestEnds(chunks);
	const first = firstWhere(chunks.length, (at) => ends[at] >= earliestEnd);
	return range(firstWhere(chunks.length, (at) => chunks[at][0] > latestStart) - first).map((at) => first + at).filter((at) => chunks[at][1] >= earliestEnd);
}
/** The places in the list of the chunks that hold all of a span. */
const chunksHolding = (chunks, [start, end]) => chunksBetween(chunks, start, end);
/** Whether one chunk holds all of a span. */
function isIntact(chunks, [start, end]) {
	const started = firstWhere(chunks.length, (at) => chunks[at][0] > start);
	return started > 0 && furthestEnds(chunks)[started - 1] >= end;
}
/** The chunks that share a unit with a span. */
const chunksTouching = (chunks, [start, end]) => chunksBetween(chunks, end - 1, start + 1).map((at) => chunks[at]);
/** The questions on one text share its prediction, so this is worked out once for all of them. */
const factsOf = memoizeWeakly((predicted) => {
	const written = writtenChunksOf(predicted);
	return {
		chunks: chunksOf(predicted),
		written,
		size: sizeOf(written),
		covered: sizeOf(unionOf(written))
	};
});
const chunkFit = counter([
	"intact",
	"passages",
	"found",
	"fetched",
	"chunkUnits",
	"coveredUnits"
], (gold, predicted) => {
	const { chunks, written, size, covered } = factsOf(predicted);
	const { spans = [], cores = chunksOf(gold), share = 1 } = gold.passages ?? {};
	const intact = cores.filter((core) => isIntact(chunks, core)).length;
	const passages = unionOf(spans);
	const touching = unionOf(spans.flatMap((span) => chunksTouching(written, span)));
	const fetched = sizeOf(unionOf([...passages, ...touching]));
	const found = sizeOf(passages) + sizeOf(touching) - fetched;
	return [
		intact,
		cores.length,
		found,
		fetched,
		share * size,
		share * covered
	];
});
// build/metrics/hamming.js
const INSERT_OR_DELETE = 2;
/** A shift costs 1 a unit, so from this distance on, deleting and inserting is no dearer. */
const REACH = 4;
/**
* Generalized Hamming distance with nltk's default costs. It starts from deleting and inserting every boundary and
* finds the shifts that save most. Each gold boundary has only a few in reach, so the table is a narrow band.
*/
function hammingDistance(gold, predicted) {
	const g = gold.ends;
	const p = predicted.ends;
	const saved = [0];
	let first = 0;
	for (let i = 0; i < g.length - 1; i++) {
		while (saved.length < p.length && p[saved.length - 1] < g[i] + REACH) saved.push(saved[saved.length - 1]);
		while (first < saved.length - 1 && p[first] <= g[i] - REACH) first++;
		let diagonal = saved[first];
		for (let j = first; j < saved.length - 1; j++) {
			const shifted = diagonal + REACH - Math.abs(g[i] - p[j]);
			diagonal = saved[j + 1];
			saved[j + 1] = Math.max(shifted, diagonal, saved[j]);
		}
	}
	return INSERT_OR_DELETE * (g.length + p.length - 2) - saved[saved.length - 1];
}
const hamming = counter(["distance", "pairs"], (gold, predicted) => [hammingDistance(gold, predicted), 1]);
// build/metrics/matches.js
/**
* The size of a maximum one-to-one matching in which a predicted boundary, moved by `shift`, is within `reach` of
* a gold one. On a line, pairing from the left is optimal; pairing the closest first is not.
* The last of each list is the document's end, and no boundary. `onMatch` is given the places of each pair.
*/
function countMatches(g, p, reach, shift = 0, onMatch) {
	let matches = 0;
	for (let i = 0, j = 0; i < g.length - 1 && j < p.length - 1;) {
		const ahead = p[j] + shift - g[i];
		const passesGold = bit(ahead >= -reach);
		const passesPredicted = bit(ahead <= reach);
		if (onMatch && passesGold & passesPredicted) onMatch(g[i], p[j]);
		i += passesGold;
		j += passesPredicted;
		matches += passesGold & passesPredicted;
	}
	return matches;
}
const exactMatches = counter(HIT_NAMES, (gold, predicted, { countEdge }) => {
	const edge = countEdge ? 1 : 0;
	return hitCounts(countMatches(gold.ends, predicted.ends, 0) + edge, boundaryCount(gold) + edge, boundaryCount(predicted) + edge);
});
const nearMatches = counter(HIT_NAMES, (gold, predicted, { nearMiss, collar }) => {
	const [g, p] = gold.times ? [[...gold.times, 0], [...predicted.times ?? [], 0]] : [gold.ends, predicted.ends];
	return hitCounts(countMatches(g, p, gold.times ? collar : nearMiss), g.length - 1, p.length - 1);
});
const validity = counter(["invalid", "documents"], (gold, { invalid }) => {
	const share = gold.passages?.share ?? 1;
	return [invalid ? share : 0, share];
});
// build/metrics/search/search-words.js
const SEPARATOR = 1;
/** A letter or a digit. */
const LETTER = 2;
/** A letter of a script that is written without spaces. */
const UNSPACED = 3;
/** An accent or a vowel sign, which belongs to the letter before it. */
const MARK = 4;
const UNSPACED_SCRIPTS = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
function kindOf(character) {
	if (/\p{M}/u.test(character)) return MARK;
	if (!/[\p{L}\p{N}]/u.test(character)) return SEPARATOR;
	return UNSPACED_SCRIPTS.test(character) ? UNSPACED : LETTER;
}
/** The kind of each code point that has been met. */
const kinds = /* @__PURE__ */ new Uint8Array(1114112);
/**
* Visits each word of a text as a place in its lower-cased copy. Making a string of each would take most of the time
* of a search. A word is a run of letters and digits. In a script without spaces nothing shows where a word ends, so
* there each character and each pair of neighbours is one.
*
* Returns the text's length, which is the number of runs. Counting characters and pairs would make a chunk with one
* Japanese name in it look long.
*/
function forEachWord(original, visit) {
	const text = original.normalize().toLowerCase();
	let runs = 0;
	let kind = SEPARATOR;
	let start = 0;
	let pairStart = -1;
	for (let at = 0, code = 0; at <= text.length; at += code > 65535 ? 2 : 1) {
		code = at < text.length ? text.codePointAt(at) : 0;
		const next = kinds[code] ||= kindOf(String.fromCodePoint(code));
		if (next === MARK || next === kind && kind !== UNSPACED) continue;
		if (kind === SEPARATOR) runs++;
		else visit(text, start, at);
		if (pairStart >= 0) visit(text, pairStart, at);
		pairStart = next === kind ? start : -1;
		start = at;
		kind = next;
	}
	return runs;
}
// build/metrics/search/word-numbers.js
/** A slot holds the two halves of a word's hash, and then the word's number. */
const SLOT = 3;
const FREE = -1;
/** The slot that holds a hash, or else the free slot where it belongs. */
function slotOf(slots, low, high) {
	const mask = slots.length / SLOT - 1;
	for (let place = low & mask;; place = place + 1 & mask) {
		const slot = SLOT * place;
		if (slots[slot + 2] === FREE || slots[slot] === low && slots[slot + 1] === high) return slot;
	}
}
/**
* Numbers distinct words from 0, in the order in which they are met. A Map would need a string for every word of the
* corpus, which takes several times as long. This table knows a word by a hash of 64 bits. Among a million distinct
* words, the chance that any two share one is about 1 in 40 million.
*/
var WordNumbers = class {
	size = 0;
	/** At most half of the slots are in use. */
	slots = new Int32Array(SLOT * 1024).fill(FREE);
	/** The number of the word that stands between two places of a text. A new word gets the next number. */
	numberOf(text, start, end) {
		let low = -0x7ee3623b;
		let high = 668265263;
		for (let at = start; at < end; at++) {
			const code = text.charCodeAt(at);
			low = Math.imul(low ^ code, 0x9e3779b1);
			low ^= low >>> 15;
			high = Math.imul(high ^ code, 0x85ebca6b);
			high ^= high >>> 13;
		}
		const slot = slotOf(this.slots, low, high);
		if (this.slots[slot + 2] !== FREE) return this.slots[slot + 2];
		this.slots.set([
			low,
			high,
			this.size
		], slot);
		if (6 * ++this.size > this.slots.length) this.grow();
		return this.size - 1;
	}
	grow() {
		const old = this.slots;
		this.slots = new Int32Array(2 * old.length).fill(FREE);
		for (let slot = 0; slot < old.length; slot += SLOT) if (old[slot + 2] !== FREE) this.slots.set(old.subarray(slot, slot + SLOT), slotOf(this.slots, old[slot], old[slot + 1]));
	}
};
// build/metrics/search/word-index.js
function indexWords(chunks) {
	const numbers = new WordNumbers();
	const wordsByChunk = [];
	let count = 0;
	let met = /* @__PURE__ */ new Int32Array(0);
	const note = (text, start, end) => {
		if (met.length < 2 * text.length) met = new Int32Array(4 * text.length);
		met[count++] = numbers.numberOf(text, start, end);
	};
	const lengths = chunks.map((chunk) => {
		count = 0;
		const length = forEachWord(chunk, note);
		wordsByChunk.push(met.slice(0, count));
		return length;
	});
	const starts = new Int32Array(numbers.size + 1);
	for (const words of wordsByChunk) for (let at = 0; at < words.length; at++) starts[words[at] + 1]++;
	for (let word = 0; word < numbers.size; word++) starts[word + 1] += starts[word];
	const occurrences = new Int32Array(starts[numbers.size]);
	const nextFree = starts.slice();
	wordsByChunk.forEach((words, chunk) => {
		for (let at = 0; at < words.length; at++) occurrences[nextFree[words[at]]++] = chunk;
	});
	const occurrencesOf = (word) => word + 1 < starts.length ? occurrences.subarray(starts[word], starts[word + 1]) : /* @__PURE__ */ new Int32Array(0);
	return {
		numbers,
		lengths,
		occurrencesOf
	};
}
// build/metrics/search/bm25.js
const K1 = 1.2;
const B = .75;
/** Weights are scaled to whole numbers. Sums of those are exact, so the order of the words cannot break a tie. */
const SCALE = 2 ** 40;
function weightIn({ chunks, weights }, chunk) {
	const at = firstWhere(chunks.length, (each) => chunks[each] >= chunk);
	return chunks[at] === chunk ? weights[at] : 0;
}
/** `dampings` holds each chunk's share of BM25's denominator, which grows with its length. */
function weigh(occurrences, dampings) {
	let count = 0;
	for (let at = 0; at < occurrences.length; at++) if (at === 0 || occurrences[at] !== occurrences[at - 1]) count++;
	const idf = Math.log(1 + (dampings.length - count + .5) / (count + .5));
	const word = {
		chunks: [],
		weights: [],
		highest: 0
	};
	for (let at = 0; at < occurrences.length;) {
		const chunk = occurrences[at];
		let repeats = 0;
		for (; at < occurrences.length && occurrences[at] === chunk; at++) repeats++;
		const weight = Math.ceil(SCALE * idf * repeats * 2.2 / (repeats + dampings[chunk]));
		word.chunks.push(chunk);
		word.weights.push(weight);
		word.highest = Math.max(word.highest, weight);
	}
	return word;
}
/** A BM25 search over chunks, which are numbered in the order that settles ties. */
var Bm25Search = class {
	sizes;
	numbers;
	weightsOf;
	/** Room for the scores of one question. It is all zeros between questions. */
	scores;
	/** `sizes` holds each chunk's size in code points. */
	constructor(texts, sizes) {
		this.sizes = sizes;
		const { numbers, lengths, occurrencesOf } = indexWords(texts);
		const meanLength = mean(lengths);
		const dampings = lengths.map((length) => K1 * (.25 + B * length / meanLength));
		this.numbers = numbers;
		this.weightsOf = memoize((word) => weigh(occurrencesOf(word), dampings));
		this.scores = new Float64Array(texts.length);
	}
	/** The distinct words of a question, the weightiest first. */
	query(question) {
		const words = /* @__PURE__ */ new Set();
		forEachWord(question, (text, start, end) => words.add(this.numbers.numberOf(text, start, end)));
		return Array.from(words, (word) => this.weightsOf(word)).sort((a, b) => b.highest - a.highest);
	}
	/**
	* Whether the search returns the chunk after at most `room` code points of other chunks.
	*
	* Scoring every chunk would be slow, since common words such as "the" are in all of them. But common words weigh
	* little, so they are only looked up for the chunks that the rarer words have brought close to the target's score.
	*/
	returnsWithin(query, target, room) {
		const targetScore = total$1(query.map((word) => weightIn(word, target)));
		if (targetScore === 0 || room < 0) return false;
		const { scores, sizes } = this;
		const scoreToGetAhead = (chunk) => chunk < target ? targetScore : targetScore + 1;
		let roomLeft = room;
		let mostToCome = total$1(query.map(({ highest }) => highest));
		let next = 0;
		const met = [];
		for (; mostToCome >= targetScore && roomLeft >= 0; next++) {
			const { chunks, weights, highest } = query[next];
			for (let at = 0; at < chunks.length && roomLeft >= 0; at++) {
				const chunk = chunks[at];
				const before = scores[chunk];
				if (before === 0) met.push(chunk);
				scores[chunk] += weights[at];
				if (scores[chunk] >= scoreToGetAhead(chunk) && before < scoreToGetAhead(chunk)) roomLeft -= sizes[chunk];
			}
			mostToCome -= highest;
		}
		for (const chunk of met) {
			let lacking = scoreToGetAhead(chunk) - scores[chunk];
			scores[chunk] = 0;
			if (lacking <= 0 || roomLeft < 0) continue;
			for (let word = next, possible = mostToCome; lacking > 0 && lacking <= possible; word++) {
				lacking -= weightIn(query[word], chunk);
				possible -= query[word].highest;
			}
			if (lacking <= 0) roomLeft -= sizes[chunk];
		}
		return roomLeft >= 0;
	}
};
// build/metrics/retrieved.js
/** All questions of a run search one collection, which is indexed for the first of them. */
const indexed = memoizeWeakly((collection) => {
	const bySource = /* @__PURE__ */ new Map();
	const texts = [];
	const sizes = [];
	for (const { id, content, segmentation } of collection.toSorted((a, b) => compareIds(a.id, b.id))) {
		const { indexOf } = codePointsOf(content);
		const written = writtenChunksOf(segmentation);
		bySource.set(id, {
			first: texts.length,
			chunks: chunksOf(segmentation),
			written
		});
		for (const [start, end] of written) {
			texts.push(content.slice(indexOf(start), indexOf(end)));
			sizes.push(end - start);
		}
	}
	return {
		search: new Bm25Search(texts, sizes),
		bySource
	};
});
/** What became of each of `gold.passages.cores`. A question without text has no outcomes. */
function passageOutcomes({ passages }, { collection }, { budget }) {
	if (!passages?.question || !collection) return [];
	const { search, bySource } = indexed(collection);
	const { first, chunks, written } = bySource.get(passages.question.source);
	const query = search.query(passages.question.text);
	return passages.cores.map((passage) => {
		const holders = chunksHolding(chunks, passage);
		if (holders.length === 0) return "cut";
		const needed = ([start, end]) => Math.max(1, Math.min(end, passage[1]) - start);
		return holders.some((at) => search.returnsWithin(query, first + at, budget - needed(written[at]))) ? "retrieved" : "not found";
	});
}
const searches = counter(["retrieved", "passages"], (gold, predicted, options) => {
	const outcomes = passageOutcomes(gold, predicted, options);
	return [outcomes.filter((outcome) => outcome === "retrieved").length, outcomes.length];
});
/** A question with passages in several texts is a document for each text. Together they count as one question. */
const shareOfQuestion = ({ passages }) => passages?.question ? passages.cores.length / passages.question.passageCount : 1;
// build/metrics/segments.js
/** How many units of a piece some chunk holds. Pieces come in order, and only the first chunk may start inside one. */
function heldByChunks(chunks) {
	let [next, reach] = [0, 0];
	return (start, end) => {
		while (next < chunks.length && chunks[next][0] < end) reach = Math.max(reach, chunks[next++][1]);
		return Math.max(0, Math.min(end, reach) - Math.max(start, chunks[0]?.[0] ?? end));
	};
}
/** Walks the pieces into which both sides' boundaries together cut the document. */
function countSegments(gold, predicted) {
	const g = gold.ends;
	const p = predicted.ends;
	let hits = 0;
	let otherTags = 0;
	let covered = 0;
	let pure = 0;
	let longestInGold = 0;
	let longestInPredicted = 0;
	let start = 0;
	let sharedStart = true;
	const heldIn = predicted.chunks && heldByChunks(predicted.chunks);
	for (let i = 0, j = 0; i < g.length;) {
		const end = Math.min(g[i], p[j]);
		const sharedEnd = g[i] === p[j];
		const size = end - start;
		if (sharedStart && sharedEnd) hits++;
		else otherTags += Math.min(size, sharedStart || sharedEnd ? 1 : 2);
		const held = heldIn ? heldIn(start, end) : size;
		longestInGold = Math.max(longestInGold, held);
		longestInPredicted = Math.max(longestInPredicted, held);
		if (g[i] === end) {
			covered += longestInGold;
			longestInGold = 0;
			i++;
		}
		if (p[j] === end) {
			pure += longestInPredicted;
			longestInPredicted = 0;
			j++;
		}
		start = end;
		sharedStart = sharedEnd;
	}
	if (predicted.chunks) pure *= start / (start + repeatedUnits(predicted.chunks));
	return [
		...hitCounts(hits, g.length, p.length).slice(0, HIT_NAMES.length),
		start,
		start - otherTags,
		covered,
		pure,
		g.length - 1,
		p.length - 1
	];
}
const segments = counter([
	...HIT_NAMES,
	"units",
	"sameTags",
	"covered",
	"pure",
	"goldBoundaries",
	"predictedBoundaries"
], countSegments);
// build/metrics/substitutions.js
/**
* Pairs each item of the shorter list with one of the longer, at the least total difference of types.
* Both lists are sorted by type, and some best pairing never crosses, so a table finds it without trying orders.
*/
function pairTypes(one, other, typeOf) {
	const [few, many] = one.length <= other.length ? [one, other] : [other, one];
	if (few.length === 0) return [];
	const spare = many.length - few.length;
	const cost = [new Float64Array(spare + 1)];
	few.forEach((item, i) => {
		const row = new Float64Array(spare + 1);
		for (let skipped = 0; skipped <= spare; skipped++) {
			const paired = cost[i][skipped] + Math.abs(typeOf(item) - typeOf(many[i + skipped]));
			row[skipped] = skipped > 0 ? Math.min(paired, row[skipped - 1]) : paired;
		}
		cost.push(row);
	});
	const pairs = [];
	for (let i = few.length, skipped = spare; i > 0; i--) {
		while (skipped > 0 && cost[i][skipped] === cost[i][skipped - 1]) skipped--;
		pairs.push([few[i - 1], many[i - 1 + skipped]]);
	}
	return pairs;
}
// build/metrics/edits.js
const PAIRED = 0;
const GOLD = 1;
const PREDICTED = 2;
let offsets = /* @__PURE__ */ new Int32Array(64);
let types = /* @__PURE__ */ new Int32Array(64);
let sides = /* @__PURE__ */ new Uint8Array(64);
let size = 0;
function reserve(capacity) {
	size = 0;
	if (capacity <= sides.length) return;
	offsets = new Int32Array(2 * capacity);
	types = new Int32Array(2 * capacity);
	sides = new Uint8Array(2 * capacity);
}
function addUnmatched(offset, type, side) {
	offsets[size] = offset;
	types[size] = type;
	sides[size++] = side;
}
const boundaryAt = (index) => ({
	offset: offsets[index],
	type: types[index]
});
/** Fournier's boundary edit distance. `onError` is called for each edit that is not a match, in no fixed order. */
function countEdits(gold, predicted, nearMiss, onError) {
	const counts = {
		matches: 0,
		shifts: 0,
		shiftDistance: 0,
		substitutions: 0,
		typeDistance: 0,
		missed: 0,
		extra: 0
	};
	const typed = gold.types !== void 0 || predicted.types !== void 0;
	counts.matches = typed ? findMatches(gold, predicted) : countUntypedMatches(gold.ends, predicted.ends);
	if (typed) for (let distance = 1; distance <= nearMiss && size > 1;) distance = findTypedShifts(distance, nearMiss, counts, onError);
	else while (findShifts(nearMiss, counts, onError) && nearMiss > 1);
	if (typed) findSubstitutions(counts, onError);
	for (let index = 0; index < size; index++) {
		counts.missed += sides[index] & 1;
		counts.extra += sides[index] >> 1;
		if (!onError || sides[index] === PAIRED) continue;
		const boundary = boundaryAt(index);
		onError(sides[index] === GOLD ? {
			kind: "missed",
			gold: boundary
		} : {
			kind: "extra",
			predicted: boundary
		});
	}
	return counts;
}
/** `findMatches` for nearly all corpora, without its branches, which are too irregular to predict. */
function countUntypedMatches(g, p) {
	reserve(g.length + p.length);
	const boundaries = g.length + p.length - 2;
	let unmatched = 0;
	for (let i = 0, j = 0; i + j < boundaries;) {
		const inGold = bit(g[i] <= p[j]);
		const inPredicted = bit(p[j] <= g[i]);
		offsets[unmatched] = least(g[i], p[j]);
		sides[unmatched] = PREDICTED - inGold;
		unmatched += inGold ^ inPredicted;
		i += inGold;
		j += inPredicted;
	}
	size = unmatched;
	return (boundaries - unmatched) / 2;
}
const NONE = [];
function findMatches(gold, predicted, onMatch) {
	reserve((gold.types ?? gold.ends).flat().length + (predicted.types ?? predicted.ends).flat().length);
	const g = gold.ends;
	const p = predicted.ends;
	const length = g[g.length - 1];
	for (let i = 0, j = 0, matches = 0;;) {
		const offset = Math.min(g[i], p[j]);
		if (offset === length) return matches;
		const inGold = g[i] === offset ? gold.types?.[i] ?? UNTYPED : NONE;
		const inPredicted = p[j] === offset ? predicted.types?.[j] ?? UNTYPED : NONE;
		if (inGold !== NONE) i++;
		if (inPredicted !== NONE) j++;
		for (let a = 0, b = 0; a < inGold.length || b < inPredicted.length;) if (b === inPredicted.length || a < inGold.length && inGold[a] < inPredicted[b]) addUnmatched(offset, inGold[a++], GOLD);
		else if (a === inGold.length || inPredicted[b] < inGold[a]) addUnmatched(offset, inPredicted[b++], PREDICTED);
		else {
			onMatch?.({
				kind: "match",
				gold: {
					offset,
					type: inGold[a]
				},
				predicted: {
					offset,
					type: inGold[a]
				}
			});
			matches++;
			a++;
			b++;
		}
	}
}
/**
* Pairing by distance, from the least up and then left to right, pairs two boundaries whenever each is the other's
* nearest on the other side. One pass takes all such pairs, whatever their distances. Returns whether it found any.
*/
function findShifts(limit, counts, onError) {
	const before = size;
	let lastGold = -limit - 1;
	let lastPredicted = lastGold;
	size = 0;
	for (let at = 0; at < before; at++) {
		const side = sides[at];
		const distance = at + 1 < before && sides[at + 1] !== side ? offsets[at + 1] - offsets[at] : limit + 1;
		let isPair = distance <= limit && offsets[at] - (side === GOLD ? lastPredicted : lastGold) > distance;
		for (let next = at + 2; isPair && next < before && offsets[next] - offsets[at + 1] < distance; next++) isPair = sides[next] !== side;
		if (isPair) {
			counts.shifts++;
			counts.shiftDistance += distance;
			pair("shift", at, ++at, onError);
			continue;
		}
		if (side === GOLD) lastGold = offsets[at];
		else lastPredicted = offsets[at];
		addUnmatched(offsets[at], 1, side);
	}
	return size < before;
}
/** Types can block a shift, so these go a distance at a time. Returns the next distance up to `limit` worth trying. */
function findTypedShifts(distance, limit, counts, onError) {
	let next = Number.POSITIVE_INFINITY;
	const beyond = [
		0,
		0,
		0
	];
	for (let left = 0, right = 0; left < size; left++) {
		if (sides[left] === PAIRED) continue;
		const target = offsets[left] + distance;
		while (right < size && (offsets[right] < target || offsets[right] === target && types[right] < types[left])) right++;
		if (right === size) break;
		if (offsets[right] === target && types[right] === types[left] && (sides[left] | sides[right]) === 3 && !(holdsBothSides(left) && holdsBothSides(right))) {
			counts.shifts++;
			counts.shiftDistance += distance;
			pair("shift", left, right, onError);
		} else if (distance < limit) {
			const other = sides[left] ^ 3;
			while (beyond[other] < size && (offsets[beyond[other]] <= target || sides[beyond[other]] !== other)) beyond[other]++;
			if (beyond[other] < size) next = Math.min(next, offsets[beyond[other]] - offsets[left]);
		}
	}
	if (distance < limit) dropPaired();
	return next;
}
function pair(kind, one, other, onError) {
	const goldFirst = sides[one] === GOLD;
	onError?.({
		kind,
		gold: boundaryAt(goldFirst ? one : other),
		predicted: boundaryAt(goldFirst ? other : one)
	});
	sides[one] = PAIRED;
	sides[other] = PAIRED;
}
function holdsBothSides(index) {
	let seen = 0;
	for (let at = index; at >= 0 && offsets[at] === offsets[index]; at--) seen |= sides[at];
	for (let at = index; at < size && offsets[at] === offsets[index]; at++) seen |= sides[at];
	return seen === 3;
}
function dropPaired() {
	const before = size;
	size = 0;
	for (let at = 0; at < before; at++) if (sides[at] !== PAIRED) addUnmatched(offsets[at], types[at], sides[at]);
}
function findSubstitutions(counts, onError) {
	for (let start = 0, end = 0; start < size; start = end) {
		const inGold = [];
		const inPredicted = [];
		for (; end < size && offsets[end] === offsets[start]; end++) if (sides[end] !== PAIRED) (sides[end] === GOLD ? inGold : inPredicted).push(end);
		for (const [one, other] of pairTypes(inGold, inPredicted, (index) => types[index])) {
			counts.substitutions++;
			counts.typeDistance += Math.abs(types[one] - types[other]);
			pair("substitution", one, other, onError);
		}
	}
}
const offsetOf = (edit) => (edit.kind === "missed" ? edit.gold : edit.predicted).offset;
function listEdits(gold, predicted, nearMiss) {
	const edits = [];
	findMatches(gold, predicted, (match) => edits.push(match));
	countEdits(gold, predicted, nearMiss, (error) => edits.push(error));
	return edits.sort((a, b) => offsetOf(a) - offsetOf(b));
}
// build/metrics/similarity.js
function typesIn(...sides) {
	const present = /* @__PURE__ */ new Set();
	for (const { ends, types } of sides) for (const atBoundary of types ?? (ends.length > 1 ? [UNTYPED] : [])) for (const type of atBoundary) present.add(type);
	return [...present].sort((a, b) => a - b);
}
function countSimilarity(gold, predicted, { nearMiss }) {
	const edits = countEdits(gold, predicted, nearMiss);
	const types = gold.types || predicted.types ? typesIn(gold, predicted) : UNTYPED;
	const typeRange = types[types.length - 1] - types[0] + 1;
	const additions = edits.missed + edits.extra;
	const cost = additions + edits.shiftDistance / (nearMiss + 1) + edits.typeDistance / typeRange;
	const slots = (lengthOf(gold) - 1) * types.length;
	const pairs = additions + edits.matches + edits.shifts + edits.substitutions;
	return reusedList(slots, slots - cost, pairs, pairs - cost);
}
const similarity = counter([
	"slots",
	"slotsLessCost",
	"pairs",
	"pairsLessCost"
], countSimilarity);
/** Hits with partial credit for near misses, whatever the boundaries' types. */
const credit = counter(HIT_NAMES, (gold, predicted, { nearMiss }) => {
	const edits = countEdits({ ends: gold.ends }, { ends: predicted.ends }, nearMiss);
	const hits = edits.matches + edits.shifts - edits.shiftDistance / (nearMiss + 1);
	return hitCounts(hits, hits + edits.missed, hits + edits.extra);
});
// build/metrics/sizes.js
function chapterSeconds(times, duration) {
	const ends = [...times.filter((time) => time < duration), duration];
	return ends.map((end, at) => (end - (at > 0 ? ends[at - 1] : 0)) / 1e3);
}
/** The size of each segment or chunk: in code points where there is text, and else in units or seconds. */
function segmentSizes(segmentation, document = {}) {
	if (segmentation.times) return chapterSeconds(segmentation.times, document.duration ?? 0);
	const chunks = writtenChunksOf(segmentation);
	const text = document.text ?? segmentation.text;
	if (!text || text.unit === "code point") return chunks.map(([start, end]) => end - start);
	const [startOf, endOf] = [unitFinder(text), unitFinder(text)];
	return chunks.map(([start, end]) => {
		const content = text.content.slice(startOf(start), endOf(end));
		return countCodePoints(text.spacing === "none" ? withoutSpaces(content) : content.trim());
	});
}
const longestOf = (segmentation, document) => segmentation.longest ?? segmentSizes(segmentation, document).reduce((longest, size) => Math.max(longest, size), 0);
/** The questions on one text share its chunks, which are then measured once. */
const measured = /* @__PURE__ */ new WeakMap();
const sizes = counter(["longest", "one"], ({ passages }, predicted, _, document) => {
	const longest = measured.get(predicted) ?? longestOf(predicted, document);
	if (passages) measured.set(predicted, longest);
	return [longest, 1];
});
// build/metrics/vocabulary.js
/** Gold's words with both ends right, apart for those outside the vocabulary and those in it. */
const vocabulary = counter([
	"unknownHits",
	"unknown",
	"knownHits",
	"known"
], ({ ends: g, isUnknown }, { ends: p }) => {
	const counts = [
		0,
		0,
		0,
		0
	];
	for (let i = 0, j = 0; i < g.length; i++) {
		while (p[j] < g[i]) j++;
		const isHit = p[j] === g[i] && (j > 0 ? p[j - 1] : 0) === (i > 0 ? g[i - 1] : 0);
		const at = isUnknown?.[i] ? 0 : 2;
		counts[at] += Number(isHit);
		counts[at + 1]++;
	}
	return counts;
});
// build/metrics/windows.js
function roundHalfToEven(value) {
	const rounded = Math.round(value);
	return rounded - value === .5 && rounded % 2 === 1 ? rounded - 1 : rounded;
}
function windowFor(gold, rule) {
	if (typeof rule === "number") return rule;
	const length = lengthOf(gold);
	const segments = gold.ends.length;
	if (rule === "nltk") return Math.max(1, roundHalfToEven((length - 1) / (2 * Math.max(1, segments - 1))));
	const half = length / (2 * segments);
	return Math.max(2, rule === "auto" ? roundHalfToEven(half) : Math.round(half));
}
/** The result is at most the document's length. A document of that length has no window. */
const widthFor = (gold, rule) => Math.min(lengthOf(gold), windowFor(gold, rule)) | 0;
const absolute = (a) => (a ^ a >> 31) - (a >> 31);
/**
* Window i holds the offsets in (i, i + k], so a boundary at b enters at window b - k and leaves at window b.
* The sweep jumps from one such event to the next, since the counts hold still between them. It stops where the
* document's end, the last of `ends`, would enter.
*/
function countWindows(gold, predicted, { window }) {
	const g = gold.ends;
	const p = predicted.ends;
	const k = widthFor(gold, window);
	const windows = g[g.length - 1] - k;
	if (windows === 0) return reusedList(0, 0, 0, 0);
	let oneSided = 0;
	let unequal = 0;
	let difference = 0;
	let occupied = 0;
	let goldEntered = 0;
	let goldLeft = 0;
	let predictedEntered = 0;
	let predictedLeft = 0;
	while (g[goldEntered] <= k) goldEntered++;
	while (p[predictedEntered] <= k) predictedEntered++;
	for (let at = 0; at < windows;) {
		const goldEnters = g[goldEntered] - k;
		const predictedEnters = p[predictedEntered] - k;
		const goldLeaves = g[goldLeft];
		const predictedLeaves = p[predictedLeft];
		const next = least(least(goldEnters, predictedEnters), least(goldLeaves, predictedLeaves));
		const inGold = goldEntered - goldLeft;
		const inPredicted = predictedEntered - predictedLeft;
		const run = next - at;
		const surplus = absolute(inGold - inPredicted);
		const hasGold = 0 - inGold >> 31;
		const hasPredicted = 0 - inPredicted >> 31;
		const differs = 0 - surplus >> 31;
		oneSided += run & (hasGold ^ hasPredicted);
		unequal += run & differs;
		difference += run * surplus;
		occupied += run & hasGold;
		goldEntered += bit(goldEnters === next);
		predictedEntered += bit(predictedEnters === next);
		goldLeft += bit(goldLeaves === next);
		predictedLeft += bit(predictedLeaves === next);
		at = next;
	}
	return reusedList(windows, oneSided, unequal, difference, occupied);
}
const windows = counter([
	"windows",
	"oneSided",
	"unequal",
	"difference",
	"occupied"
], countWindows);
/**
* Counts the unequal windows among the k that hang over the start. The two sides' counts differ in the windows between
* one side's nth boundary and the other's.
*/
function unequalAtStart(g, p, k) {
	let unequal = 0;
	for (let nth = 0, passed = 0; passed < k; nth++) {
		const from = Math.max(passed, Math.min(g[nth], p[nth], k));
		passed = Math.min(Math.max(g[nth], p[nth]), k);
		unequal += passed - from;
	}
	return unequal;
}
/** The first k `ends` of the document read backwards. */
const mirrored = ({ ends }, k) => ends.slice(0, k).map((_, at) => ends[ends.length - 1] - (ends[ends.length - 2 - at] ?? 0));
/** With k empty units added at both ends. segeval divides Lamprier's N + k windows by one more than that. */
const paddedWindows = counter(["windows", "unequal"], (gold, predicted, options) => {
	const [inner, , unequal] = countWindows(gold, predicted, options);
	if (inner === 0) return [0, 0];
	const k = widthFor(gold, options.window);
	const atEnds = unequalAtStart(gold.ends, predicted.ends, k) + unequalAtStart(mirrored(gold, k), mirrored(predicted, k), k);
	return [lengthOf(gold) + k + 1, unequal + atEnds];
});
// build/metrics/registry.js
/** With a second numerator, the harmonic mean of the two ratios. */
const ratioOf = (part, whole, other) => other === void 0 ? part / whole : 2 * part * other / ((part + other) * whole);
const USUAL = {
	better: "higher",
	average: "micro",
	gated: true,
	tasks: ["boundaries", "times"],
	needsGrid: true,
	ifNoBoundaries: 1,
	ifOtherwiseEmpty: 0
};
const WINDOWED = {
	better: "lower",
	average: "macro",
	ifNoBoundaries: NaN,
	ifOtherwiseEmpty: NaN
};
const metric = (label, counter, terms, traits) => ({
	label,
	counter,
	terms: terms.map((name) => counter.names.indexOf(name)),
	...USUAL,
	...traits
});
const traitsOf = (counter) => ({ needsGrid: counter !== nearMatches });
const OF_CHUNKS = { tasks: ["boundaries", "passages"] };
const OF_WORDS = {
	tasks: ["boundaries"],
	gated: false,
	ifNoBoundaries: NaN,
	ifOtherwiseEmpty: NaN
};
const precision$1 = (label, counter) => metric(label, counter, ["hits", "predicted"], {
	...traitsOf(counter),
	gated: false
});
const recall$1 = (label, counter) => metric(label, counter, ["hits", "gold"], {
	...traitsOf(counter),
	gated: false
});
const f1$1 = (label, counter) => metric(label, counter, ["hitsOnBothSides", "bothSides"], traitsOf(counter));
const METRICS = {
	pk: metric("Pk", windows, ["oneSided", "windows"], WINDOWED),
	wd: metric("WindowDiff", windows, ["unequal", "windows"], WINDOWED),
	s: metric("S", similarity, ["slotsLessCost", "slots"], { average: "macro" }),
	b: metric("B", similarity, ["pairsLessCost", "pairs"], { average: "macro" }),
	precision: precision$1("Precision", exactMatches),
	recall: recall$1("Recall", exactMatches),
	f1: f1$1("F1", exactMatches),
	"span-precision": precision$1("Span precision", segments),
	"span-recall": recall$1("Span recall", segments),
	"span-f1": f1$1("Span F1", segments),
	"tag-accuracy": metric("Tag accuracy", segments, ["sameTags", "units"]),
	"near-precision": precision$1("Near precision", nearMatches),
	"near-recall": recall$1("Near recall", nearMatches),
	"near-f1": f1$1("Near F1", nearMatches),
	"b-precision": precision$1("B-precision", credit),
	"b-recall": recall$1("B-recall", credit),
	"b-f1": f1$1("B-F1", credit),
	"wd-weighted": metric("Weighted WindowDiff", windows, ["difference", "windows"], {
		...WINDOWED,
		unbounded: true
	}),
	"wd-lamprier": metric("Lamprier WindowDiff", paddedWindows, ["unequal", "windows"], WINDOWED),
	ghd: metric("GHD", hamming, ["distance", "pairs"], {
		better: "lower",
		average: "macro",
		gated: false,
		unbounded: true,
		isPerDocument: true
	}),
	coverage: metric("Coverage", segments, ["covered", "units"]),
	purity: metric("Purity", segments, ["pure", "units"]),
	"coverage-purity": metric("Coverage-purity", segments, [
		"covered",
		"units",
		"pure"
	]),
	"boundary-ratio": metric("Boundary ratio", segments, ["predictedBoundaries", "goldBoundaries"], {
		better: "nearer 1",
		gated: false,
		unbounded: true,
		ifOtherwiseEmpty: NaN
	}),
	retrieved: metric("Retrieved", searches, ["retrieved", "passages"], {
		tasks: ["passages"],
		average: "macro",
		weightOf: shareOfQuestion,
		ifNoBoundaries: NaN,
		ifOtherwiseEmpty: NaN
	}),
	intact: metric("Intact", chunkFit, ["intact", "passages"], OF_CHUNKS),
	"chunk-precision": metric("Chunk precision", chunkFit, ["found", "fetched"], {
		tasks: ["passages"],
		average: "macro"
	}),
	redundancy: metric("Redundancy", chunkFit, ["chunkUnits", "coveredUnits"], {
		...OF_CHUNKS,
		better: "lower",
		gated: false,
		unbounded: true,
		isPerText: true,
		ifNoBoundaries: NaN
	}),
	longest: metric("Longest", sizes, ["longest", "one"], {
		better: "lower",
		average: "max",
		tasks: [
			"boundaries",
			"times",
			"passages"
		],
		gated: false,
		unbounded: true,
		isSize: true,
		isPerDocument: true
	}),
	"oov-recall": metric("OOV recall", vocabulary, ["unknownHits", "unknown"], OF_WORDS),
	"iv-recall": metric("IV recall", vocabulary, ["knownHits", "known"], OF_WORDS),
	invalid: metric("Invalid", validity, ["invalid", "documents"], {
		better: "lower",
		tasks: [
			"boundaries",
			"times",
			"passages"
		],
		needsGrid: false,
		isPerDocument: true
	})
};
const METRIC_IDS = Object.keys(METRICS);
const DEFAULT_METRICS = [
	"pk",
	"wd",
	"s",
	"b",
	"precision",
	"recall",
	"f1"
];
const TASK_METRICS = {
	boundaries: DEFAULT_METRICS,
	times: [
		"near-precision",
		"near-recall",
		"near-f1",
		"pk",
		"wd",
		"b"
	],
	passages: [
		"intact",
		"chunk-precision",
		"redundancy"
	]
};
/** `retrieved` leads where most questions have a text to search with. */
const defaultMetricsFor = ({ task, documents }) => task === "passages" && holdsForMost(documents, ({ references }) => references[0].passages?.question) ? ["retrieved", ...TASK_METRICS.passages] : TASK_METRICS[task];
/** Every change of chunk size lowers one of these parts and raises another. The metric named first weighs them up. */
const PARTS = {
	retrieved: ["intact", "chunk-precision"],
	"coverage-purity": [
		"coverage",
		"purity",
		"intact"
	]
};
/** Whether a metric is gated when `tolerance` does not name it. A part is only shown beside the metric that weighs it. */
const isGatedAmong = (id, metrics) => METRICS[id].gated && !metrics.some((other) => PARTS[other]?.includes(id));
/** Whether the scatter between documents says how uncertain a change in the metric is. */
const hasInterval = ({ average, isPerText }, task) => average !== "max" && !(isPerText && task === "passages");
const isMetricId = (id) => typeof id === "string" && Object.hasOwn(METRICS, id);
/** The Pk of predicting no boundaries at all. It rides along in Pk's sweep. */
const PK_OF_NOTHING = metric("Pk of no boundaries", windows, ["occupied", "windows"], WINDOWED);
const isUndivided = ({ ends, times }, { needsGrid }) => ends.length === 1 && (needsGrid || !times?.length);
/** One pair's score from its counts, or NaN if it has none. */
function scoreOfCounts(of, counts, gold, predicted) {
	const { terms } = of;
	const whole = counts[terms[1]];
	if (whole > 0) return ratioOf(counts[terms[0]], whole, terms.length > 2 ? counts[terms[2]] : void 0);
	return isUndivided(gold, of) && isUndivided(predicted, of) ? of.ifNoBoundaries : of.ifOtherwiseEmpty;
}
/** How much worse `now` is than `before`; negative when it is better. */
function lossOf({ better }, before, now) {
	if (better === "nearer 1") return Math.abs(now - 1) - Math.abs(before - 1);
	return better === "lower" ? now - before : before - now;
}
/** Differences this small come from floating point, not from the predictions. */
const ROUNDING = 1e-12;
// build/metrics/options.js
const WINDOW_RULES = [
	"auto",
	"half-up",
	"nltk"
];
const AVERAGES = ["macro", "micro"];
const DEFAULT_OPTIONS = {
	window: "auto",
	nearMiss: 1,
	countEdge: false,
	collar: 3e3,
	timeStep: 6e3,
	budget: 4e3
};
// build/library/pair.js
const PAIR_KEYS = [
	"gold",
	"predicted",
	"format",
	"length",
	"window",
	"nearMiss",
	"countEdge",
	"duration",
	"collar",
	"timeStep"
];
/** These arguments hold data, so a string in their place may be corpus text. */
const DATA_ARGUMENTS = [
	"The argument",
	"gold",
	"predicted",
	"text",
	"vocabulary"
];
function invalid(name, value, accepts) {
	return new SegEvalError(`\`${name}\` is ${DATA_ARGUMENTS.includes(name) ? describe(value) : describeSetting(value)}. It must be ${accepts}.`);
}
/** Checked by hand, since a schema would cost several times what a metric does. */
function requireKeys(argument, keys) {
	if (!isObject(argument)) throw invalid("The argument", argument, `an object with the keys ${keys.join(", ")}`);
	for (const key in argument) if (!keys.includes(key)) throw new SegEvalError(`Unknown option ${quote(key)}. The options are ${keys.join(", ")}.`);
}
function sound(name, outcome) {
	if (!outcome.ok) throw new SegEvalError(`\`${name}\` ${outcome.fault}`);
	return outcome.value;
}
function decodeArgument(name, value, format, isUnit) {
	if (!isRecordFormat(format)) throw invalid("format", format, `one of ${RECORD_FORMAT_NAMES.join(", ")}`);
	if (!(typeof value === "string" && RECORD_FORMATS[format].spelled === true) && !Array.isArray(value)) throw invalid(name, value, "a list, or a string with a format such as 'gaps'");
	const conventions = format === "inclusive-spans" ? { origin: inferOrigin([{ items: value }]) } : void 0;
	return sound(name, decodeValue(value, RECORD_FORMATS[format], conventions, isUnit));
}
const paddingOf = (value, format) => isRecordFormat(format) ? unitsAmong(value, RECORD_FORMATS[format]) : void 0;
function checkedExtent(decoded, placing, format) {
	const { length } = placing;
	if (length === void 0 ? "offsets" in decoded : !(Number.isInteger(length) && length > 0)) throw invalid("length", length, `given with ${format}, as a whole number of 1 or more`);
	return sound("gold", extentOfGold(decoded, placing));
}
/** One value by itself. */
function checkValue(value, format, length) {
	const decoded = decodeArgument("value", value, format, paddingOf(value, format));
	const { timeStep, collar } = DEFAULT_OPTIONS;
	const placing = {
		countsUnits: true,
		timeStep,
		collar,
		mayOverlap: false,
		length
	};
	return sound("value", place(decoded, checkedExtent(decoded, placing, format), placing));
}
function secondsIn(name, seconds, least) {
	if (seconds === void 0) return void 0;
	if (!(Number.isFinite(seconds) && seconds >= least)) throw invalid(name, seconds, `${least} seconds or more`);
	return milliseconds(seconds);
}
const durationOf = (gold, { duration }) => gold.duration ?? (duration !== void 0 && holdsAll(duration, gold) ? duration : void 0);
function checkPair(pair, keys = PAIR_KEYS) {
	requireKeys(pair, keys);
	const { format = "masses", length, window = DEFAULT_OPTIONS.window } = pair;
	const { nearMiss = DEFAULT_OPTIONS.nearMiss, countEdge = DEFAULT_OPTIONS.countEdge } = pair;
	if (typeof window === "number" ? !(Number.isInteger(window) && window > 0) : !WINDOW_RULES.includes(window)) throw invalid("window", window, `${WINDOW_RULES.join(", ")} or a whole number of 1 or more`);
	if (!(Number.isInteger(nearMiss) && nearMiss >= 0)) throw invalid("nearMiss", nearMiss, "a whole number of 0 or more");
	if (typeof countEdge !== "boolean") throw invalid("countEdge", countEdge, "true or false");
	const collar = secondsIn("collar", pair.collar, 0) ?? DEFAULT_OPTIONS.collar;
	const timeStep = secondsIn("timeStep", pair.timeStep, .001) ?? DEFAULT_OPTIONS.timeStep;
	const isUnit = paddingOf(pair.gold, format);
	const ofGold = decodeArgument("gold", pair.gold, format, isUnit);
	const own = decodeArgument("predicted", pair.predicted, format, isUnit);
	const placing = {
		countsUnits: true,
		timeStep,
		collar,
		mayOverlap: false,
		length,
		duration: secondsIn("duration", pair.duration, 0) ?? (format === "times" ? durationOf(ofGold, own) : void 0)
	};
	const extent = checkedExtent(ofGold, placing, format);
	if ("ends" in own && lengthOf(own) !== extent.length) throw new SegEvalError(`\`gold\` has ${extent.length} units and \`predicted\` has ${lengthOf(own)}. Both must cover the same units.`);
	return {
		gold: sound("gold", place(ofGold, extent, placing)),
		predicted: sound("predicted", place(own, extent, placing)),
		extent,
		window,
		nearMiss,
		countEdge,
		collar,
		timeStep,
		budget: DEFAULT_OPTIONS.budget
	};
}
function checkRetrieval(retrieval) {
	requireKeys(retrieval, ["passages", "chunks"]);
	const [passages, chunks] = ["passages", "chunks"].map((name) => decodeArgument(name, retrieval[name], "spans"));
	const ends = [Math.max(reachOf(passages), reachOf(chunks))];
	const gold = {
		ends,
		passages: {
			spans: passages.spans,
			cores: passages.spans,
			share: 1
		}
	};
	return {
		...DEFAULT_OPTIONS,
		gold,
		predicted: {
			ends,
			chunks: chunks.spans
		}
	};
}
// build/library/metrics.js
function scoreFrom(metric, counts, { gold, predicted }) {
	if (metric.needsGrid && lacksGrid(gold)) return null;
	const score = scoreOfCounts(metric, counts, gold, predicted);
	return Number.isNaN(score) ? null : score;
}
const scoreOf = (id, checked) => scoreFrom(METRICS[id], METRICS[id].counter.count(checked.gold, checked.predicted, checked, checked.extent), checked);
const partial = (id) => (pair) => scoreOf(id, checkPair(pair));
/** For the metrics that every pair has, other than times without a duration. */
const total = partial;
const ofChunks = (id) => (retrieval) => scoreOf(id, checkRetrieval(retrieval));
/**
* Pk: the share of windows of k units in which one side has a boundary and the other none. Lower is better.
* Null when the document is too short for the window, as for the three kinds of WindowDiff.
* Source: Beeferman, Berger and Lafferty 1999.
* @example pk({ gold: [2, 3, 6], predicted: [2, 2, 3, 4] }) // 4/9
*/
const pk = partial("pk");
/**
* WindowDiff: the share of windows in which the two sides have different numbers of boundaries. Lower is better.
* Source: Pevzner and Hearst 2002.
* @example wd({ gold: [2, 3, 6], predicted: [2, 2, 3, 4] }) // 4/9
*/
const wd = partial("wd");
/**
* WindowDiff in which a window costs the difference between its two counts. Lower is better.
* Source: nltk's `windowdiff(weighted=True)`.
* @example wdWeighted({ gold: [2, 3, 6], predicted: [2, 2, 3, 4] }) // 4/9
*/
const wdWeighted = partial("wd-weighted");
/**
* WindowDiff with k empty units at both ends, so that the edges weigh as the middle does. Lower is better.
* Source: Lamprier et al. 2007, with segeval's denominator of N + k + 1.
* @example wdLamprier({ gold: [2, 3, 6], predicted: [2, 2, 3, 4] }) // 4/14
*/
const wdLamprier = partial("wd-lamprier");
/**
* Segmentation similarity: 1 minus the cost of editing one side into the other, over the gaps.
* Source: Fournier and Inkpen 2012.
* @example s({ gold: [2, 3, 6], predicted: [2, 2, 3, 4] }) // 8.5/10
*/
const s = total("s");
/**
* Boundary similarity: 1 minus that edit cost over the matches and edits, so that empty gaps earn nothing.
* Source: Fournier 2013.
* @example b({ gold: [2, 3, 6], predicted: [2, 2, 3, 4] }) // 1.5/3
*/
const b = total("b");
/**
* The share of predicted boundaries that gold has in the same gap. 0 if only gold has any.
* Source: as scikit-learn's `precision_score` on a flag a gap.
* @example precision({ gold: [2, 3, 6], predicted: [2, 2, 3, 4] }) // 1/3
*/
const precision = total("precision");
/**
* The share of gold boundaries that are predicted in the same gap.
* Source: as scikit-learn's `recall_score` on a flag a gap.
* @example recall({ gold: [2, 3, 6], predicted: [2, 2, 3, 4] }) // 1/2
*/
const recall = total("recall");
/**
* The harmonic mean of `precision` and `recall`.
* Source: as scikit-learn's `f1_score` on a flag a gap.
* @example f1({ gold: [2, 3, 6], predicted: [2, 2, 3, 4] }) // 2/5
*/
const f1 = total("f1");
/**
* The share of predicted segments that have both ends right.
* Source: the SIGHAN and Universal Dependencies scorers.
* @example spanPrecision({ gold: [2, 3, 6], predicted: [2, 2, 3, 4] }) // 1/4
*/
const spanPrecision = total("span-precision");
/**
* The share of gold segments that are predicted with both ends right.
* Source: the SIGHAN and Universal Dependencies scorers.
* @example spanRecall({ gold: [2, 3, 6], predicted: [2, 2, 3, 4] }) // 1/3
*/
const spanRecall = total("span-recall");
/**
* The harmonic mean of `spanPrecision` and `spanRecall`: the usual score of word segmentation.
* Source: the SIGHAN and Universal Dependencies scorers.
* @example spanF1({ gold: [2, 3, 6], predicted: [2, 2, 3, 4] }) // 2/7
*/
const spanF1 = total("span-f1");
/**
* The share of units that both sides tag alike, out of begin, middle, end and single.
* Source: the accuracy of a BMES tagger.
* @example tagAccuracy({ gold: [2, 3, 6], predicted: [2, 2, 3, 4] }) // 6/11
*/
const tagAccuracy = total("tag-accuracy");
/**
* The share of predicted boundaries within `nearMiss` units of a gold one, in a maximum one-to-one matching.
* For times it is within `collar` seconds, inclusive.
* Source: mir_eval's `segment.detection`, trimmed.
* @example nearPrecision({ gold: [2, 3, 6], predicted: [2, 2, 3, 4] }) // 2/3
*/
const nearPrecision = total("near-precision");
/**
* The share of gold boundaries in that same matching.
* Source: mir_eval's `segment.detection`, trimmed.
* @example nearRecall({ gold: [2, 3, 6], predicted: [2, 2, 3, 4] }) // 2/2
*/
const nearRecall = total("near-recall");
/**
* The harmonic mean of `nearPrecision` and `nearRecall`, which forgives near misses in full.
* Source: mir_eval's `segment.detection`, trimmed.
* @example nearF1({ gold: [2, 3, 6], predicted: [2, 2, 3, 4] }) // 4/5
*/
const nearF1 = total("near-f1");
/**
* Credit over credit and extra boundaries. A match earns 1, and a shift of d units 1 - d / (nearMiss + 1).
* Source: Fournier 2013.
* @example bPrecision({ gold: [2, 3, 6], predicted: [2, 2, 3, 4] }) // 1.5/2.5
*/
const bPrecision = total("b-precision");
/**
* The same credit over credit and missed boundaries.
* Source: Fournier 2013.
* @example bRecall({ gold: [2, 3, 6], predicted: [2, 2, 3, 4] }) // 1.5/1.5
*/
const bRecall = total("b-recall");
/**
* The harmonic mean of `bPrecision` and `bRecall`, which forgives near misses in part.
* Source: Fournier 2013.
* @example bF1({ gold: [2, 3, 6], predicted: [2, 2, 3, 4] }) // 3/4
*/
const bF1 = total("b-f1");
/**
* Generalized Hamming distance: 2 to insert or delete a boundary, and 1 a unit to shift one. Lower is better.
* Source: Bookstein, Kulyukin and Raita 2002, at nltk's costs.
* @example ghd({ gold: [2, 3, 6], predicted: [2, 2, 3, 4] }) // 3
*/
const ghd = total("ghd");
/**
* Each gold segment's largest overlap with a predicted one, summed, over the length. It falls as segments are split.
* Source: pyannote.metrics' segmentation coverage.
* @example coverage({ gold: [2, 3, 6], predicted: [2, 2, 3, 4] }) // 8/11
*/
const coverage = total("coverage");
/**
* `coverage` with the sides swapped. It falls as segments are merged.
* Source: pyannote.metrics' segmentation purity.
* @example purity({ gold: [2, 3, 6], predicted: [2, 2, 3, 4] }) // 10/11
*/
const purity = total("purity");
/**
* The harmonic mean of `coverage` and `purity`.
* Source: pyannote.metrics' purity-coverage F-measure.
* @example coveragePurity({ gold: [2, 3, 6], predicted: [2, 2, 3, 4] }) // 80/99
*/
const coveragePurity = total("coverage-purity");
/**
* Predicted boundaries over gold boundaries, best at 1. Null when only the prediction has any.
* Source: a plain count.
* @example boundaryRatio({ gold: [2, 3, 6], predicted: [2, 2, 3, 4] }) // 3/2
*/
const boundaryRatio = partial("boundary-ratio");
/**
* The share of passages that lie wholly inside one chunk.
* Source: a plain count.
* @example intact({ passages: [[10, 20], [28, 34]], chunks: [[0, 30], [25, 50], [50, 60]] }) // 2/2
*/
const intact = ofChunks("intact");
/**
* The part of the passages that chunks cover, over the union of the passages and all chunks that overlap them.
* Source: Precision Omega of Smith and Troynikov 2024, without the chunks that merely touch a passage.
* @example chunkPrecision({ passages: [[10, 20], [28, 34]], chunks: [[0, 30], [25, 50], [50, 60]] }) // 16/50
*/
const chunkPrecision = ofChunks("chunk-precision");
/**
* The chunks' total size over the size of what they cover: 1 without overlap. Lower is better.
* Source: a plain count.
* @example redundancy({ passages: [[10, 20], [28, 34]], chunks: [[0, 30], [25, 50], [50, 60]] }) // 65/60
*/
const redundancy = ofChunks("redundancy");
/**
* The size of the longest predicted segment: in units, in seconds for times, and in code points for chunks of text.
* Source: a plain count.
* @example longest({ gold: [2, 3, 6], predicted: [2, 2, 3, 4] }) // 4
*/
const longest = total("longest");
/** These need questions, passages, a vocabulary or a model's failures, none of which a pair has. */
const OF_CORPORA = [
	"retrieved",
	"chunk-precision",
	"oov-recall",
	"iv-recall",
	"invalid"
];
const SCORES_KEYS = [...PAIR_KEYS, "metrics"];
/** Several metrics at once, which is faster than one by one. Default: Pk, WindowDiff, S, B, precision, recall and F1. */
function scores(pair) {
	const checked = checkPair(pair, SCORES_KEYS);
	const ids = pair.metrics ?? TASK_METRICS[checked.gold.times ? "times" : "boundaries"];
	if (!Array.isArray(ids)) throw invalid("metrics", ids, "a list of metric ids");
	const result = {};
	let counter;
	let counts = [];
	for (const id of ids) {
		if (!isMetricId(id) || OF_CORPORA.includes(id)) throw invalid("metrics", id, `a list out of ${METRIC_IDS.filter((each) => !OF_CORPORA.includes(each)).join(", ")}`);
		const metric = METRICS[id];
		if (metric.counter !== counter) counts = metric.counter.count(checked.gold, checked.predicted, checked, checked.extent);
		counter = metric.counter;
		result[id] = scoreFrom(metric, counts, checked);
	}
	return result;
}
/** The matches, shifts, substitutions and additions behind S and B, in order. */
function boundaryEdits(pair) {
	const { gold, predicted, nearMiss } = checkPair(pair);
	return listEdits(gold, predicted, nearMiss);
}
/** The k that Pk and WindowDiff use. It depends on gold alone. */
function windowSize(options) {
	const { gold, window } = checkPair({
		predicted: options?.gold,
		...options
	});
	return windowFor(gold, window);
}
/** Rewrites one segmentation. `from` is `masses` unless given. */
function convert(value, options) {
	requireKeys(options, [
		"from",
		"to",
		"length"
	]);
	if (!WRITABLE_FORMATS.includes(options.to)) throw invalid("to", options.to, `one of ${WRITABLE_FORMATS.join(", ")}`);
	return encode(checkValue(value, options.from ?? "masses", options.length), options.to);
}
export { AVERAGES, Allowance, CHUNK_KEYS, DEFAULT_METRICS, DEFAULT_OPTIONS, EMPTY, END_KEYS, HIDDEN_TEXT, INVALID_REASONS, LimitError, METRICS, METRIC_IDS, MOST_BYTES, MOST_UNITS, MOST_VALUES, OTHER_TEXT, PK_OF_NOTHING, Problems, RECORD_FORMATS, RECORD_FORMAT_NAMES, ROUNDING, SPACE_RUNS, START_KEYS, SegEvalError, TIME_KEYS, TOO_LONG, UNITS, UNTYPED, WINDOW_RULES, allProblemsOf, b, bF1, bPrecision, bRecall, boundariesOf, boundaryCount, boundaryEdits, boundaryRatio, chapterLines, chunkOf, chunkPrecision, chunksOf, chunksTouching, clockText, closingQuote, codePointsOf, compareIds, convert, countCodePoints, countEdits, countMatches, countUnits, counted, coverage, coveragePurity, credit, decodeValue, defaultMetricsFor, describe, describeSetting, documentText, encode, endsAt, exactMatches, extentOf, extentOfGold, f1, failed, fieldOf, firstDifference, firstWhere, flagOf, ghd, gridLength, groupBy, grouped, hamming, hasInterval, hideCorpusText, holdsAll, holdsForMost, inferOrigin, intact, invalid, isBlank, isCharacter, isGatedAmong, isIntact, isMetricId, isObject, isRecordFormat, isScalar, isSpace, isTag, isWhole, itemsOf, joinChunks, joinSections, lacksGrid, lengthOf, located, longest, longestOf, looksTimed, lossOf, masses, massesOf, mean, memoize, memoizeWeakly, messageOf, milliseconds, movedMarker, nameOf, nearF1, nearMatches, nearPrecision, nearRecall, normalizeId, numberOf, ok, onGrid, onRecording, once, otherText, paddedWindows, parseList, passageOutcomes, pastTheText, pick, pk, place, placeOf, precision, predictionId, problemsOf, purity, quote, quoteAll, quoteCorpus, quoteKey, quoteKeys, range, ratioOf, reachOf, recall, redundancy, requireKeys, rowsOfLists, runningText, s, sameSegmentation, scoreOf$1 as scoreOf, scoreOfCounts, scores, segmentSizes, shortened, showCorpusText, similarity, spanF1, spanOf, spanPrecision, spanRecall, tagAccuracy, textOfUnits, timeOf, total$1 as total, unitFinder, unitsAmong, unlessBadInput, unnested, unsegmented, valueAlong, valuesIn, visibleOnly, visibleText, wd, wdLamprier, wdWeighted, windowSize, windows, withMarkupTakenIn, withoutSpaces };

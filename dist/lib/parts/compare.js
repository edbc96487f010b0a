import { FetchedStore, RULE_SETTINGS, alignBaseline, allSuites, areAlike, baselinePathsOf, bytesOf, candidateOf, compare, compareWith, configPaths, decide, decideDropped, dissolvedSlice, emptySuite, findAll, findConfig, findDocuments, findRequired, fingerprint, globSelection, goldCoverage, gravestFirst, isStray, loadConfig, loadSuite, measure, memoryIn, memoryOf, needsEarlierVersions, needsLabel, openBaseline, openOrExplain, pathFrom, pointerIn, readAlone, readConfig, readOptions, recordedBasis, recordedScores, refuseSelfComparison, regressionsAnywhere, remember, requireSomethingToGate, sameContent, scoreOn, scoreOver, separateSides, shareAFile, shellWord, slicesOf, splitGlob, storedOf, suiteResult, testSetOf, withSlashes } from "./score.js";
import { groupBy, holdsForMost, memoize, once, problemsOf, quoteAll, unlessBadInput } from "./metrics.js";
import { isDeepStrictEqual } from "node:util";
import { isAbsolute, posix } from "node:path";
// build/run/host.js
/** The commit under test holds some of these files. */
async function isCommitted(host, patterns) {
	const head = await host.headCommit(patterns[0]);
	for (const pattern of patterns) if (await head?.has(pattern)) return true;
	return false;
}
// build/run/setup/at-commit.js
/** A config file of the same name that has been removed since, as when its project's folder moved. */
async function movedConfig(host, commit, path) {
	const head = await host.headCommit(path);
	if (!head) return void 0;
	const [before, now] = [await commit.blobs(), await head.blobs()];
	const removed = [...before.keys()].filter((each) => !now.has(each) && posix.basename(each) === posix.basename(path));
	const same = removed.length > 1 ? removed.filter((each) => before.get(each) === now.get(path)) : removed;
	if (same.length !== 1) return void 0;
	const folder = same[0].endsWith(`/${path}`) ? same[0].slice(0, -path.length) : ".";
	return {
		file: await findConfig(commit, same),
		folder
	};
}
const within = (folder, path) => folder === "." || isAbsolute(path) ? path : posix.join(folder, withSlashes(path));
async function configAt(host, commit, inputs, today) {
	const folder = typeof inputs["working-directory"] === "string" ? inputs["working-directory"] : ".";
	const file = await findConfig(commit, configPaths(inputs).map((path) => within(folder, path)));
	if (file || today === void 0) return {
		file,
		folder
	};
	if (!await isCommitted(host, [today])) return {
		file: await findConfig(host.workspace, [today]),
		folder,
		isUncommitted: true
	};
	return await movedConfig(host, commit, today) ?? {
		file,
		folder
	};
}
function planned(suite, folder, overrides) {
	const moved = (paths) => paths?.map((path) => within(folder, path));
	const [gold, predicted] = [moved(suite.gold), moved(suite.predicted)];
	if (!gold || !predicted) return [];
	const paths = {
		text: moved(suite.text),
		baseline: moved(suite.baseline),
		vocabulary: moved(suite.vocabulary)
	};
	const defaultBaseline = within(folder, suite.defaultBaseline);
	return [{
		...suite,
		...paths,
		gold,
		predicted,
		defaultBaseline,
		overrides,
		flags: ""
	}];
}
/** A change may rename a suite or move its files. Equal values for these keys show that it is the same suite, surest first. */
const MATCHING_KEYS = [
	["name", "predicted"],
	[
		"gold",
		"predicted",
		"predicted-field"
	],
	["name"],
	["predicted"],
	["gold"]
];
/** Pairs each of today's suites with the earlier one that it continues. */
function pairUp(earlier, today) {
	const pairs = /* @__PURE__ */ new Map();
	for (const keys of MATCHING_KEYS) for (const then of earlier) {
		const now = today.find((each) => !pairs.has(each) && keys.every((key) => isDeepStrictEqual(each[key], then[key])));
		if (now && ![...pairs.values()].includes(then)) pairs.set(now, then);
	}
	return pairs;
}
async function readSetup(host, commit, overrides) {
	const ownConfig = await loadConfig(host.workspace, overrides);
	const ownInputs = {
		...overrides,
		"working-directory": "."
	};
	const inputs = host.workflows ? await host.workflows.inputsAt(commit) : ownInputs;
	const { file, folder, isUncommitted } = await configAt(host, commit, inputs ?? ownInputs, ownConfig.file);
	const facts = {
		commit,
		hasConfig: file !== void 0 && !isUncommitted,
		lacksStep: inputs === void 0
	};
	const config = await unlessBadInput(readConfig(file));
	if (!config || !file && !inputs) return {
		...facts,
		given: {},
		suites: [],
		counterparts: /* @__PURE__ */ new Map(),
		dropped: []
	};
	const earlier = allSuites(config, inputs ?? overrides);
	const pairs = [...pairUp(earlier, allSuites(ownConfig, overrides))];
	const plan = (suite) => planned(suite, folder, overrides);
	const isNarrowed = inputs !== void 0 && inputs.name !== overrides.name;
	const stillRuns = (suite) => pairs.some(([now, then]) => then === suite && (!isNarrowed || now.isPicked || !then.isPicked));
	return {
		...facts,
		given: {
			...config.top,
			...inputs ?? overrides
		},
		suites: earlier.flatMap(plan),
		counterparts: new Map(pairs.flatMap(([now, then]) => plan(then).map((suite) => [now.name, suite]))),
		dropped: earlier.filter((suite) => !stillRuns(suite)).flatMap(plan)
	};
}
const setups = /* @__PURE__ */ new WeakMap();
/** `overrides` are today's inputs or flags. */
function setupAt(host, commit, overrides) {
	const setup = setups.get(commit) ?? readSetup(host, commit, overrides);
	setups.set(commit, setup);
	return setup;
}
// build/run/setup/rule-settings.js
const editedRules = (one, other) => [...RULE_SETTINGS.filter((key) => !isDeepStrictEqual(one[key], other[key])), ...!one.vocabulary === !other.vocabulary ? [] : ["vocabulary"]];
/** One suite's files under another's rules. A vocabulary is a file, and also what adds two metrics. */
const underRulesOf = (files, rules) => ({
	...files,
	...Object.fromEntries(RULE_SETTINGS.map((key) => [key, rules[key]])),
	vocabulary: rules.vocabulary && (files.vocabulary ?? rules.vocabulary)
});
// build/run/lookup/removed-files.js
/** Each file that is tried may cost a download. */
const MOST_TRIED = 12;
const DATA = /\.(jsonl?|csv|tsv|txt|parquet|gz)$/i;
const wordsOf = (path) => new Set(path.toLowerCase().match(/[\p{L}\p{N}]+/gu));
/** The share of their words that two paths have in common, with the last part counting twice. */
function likeness(path, others) {
	const shared = (one, other) => {
		const [a, b] = [wordsOf(one), wordsOf(other)];
		return [...a].filter((word) => b.has(word)).length / ((/* @__PURE__ */ new Set([...a, ...b])).size || 1);
	};
	return Math.max(...others.map((other) => shared(path, other) + shared(posix.basename(path), posix.basename(other))));
}
const foldersAbove = (path) => {
	const folder = posix.dirname(path);
	return /(^|\/)\.\.?$/.test(folder) ? [] : [folder, ...foldersAbove(folder)];
};
const blobsIn = async (commit, patterns) => new Set((await Promise.all(patterns.map((pattern) => commit.blobsOf(pattern)))).flat());
/** If a change moves gold and corrects it, the old gold is among the removed files. It must not become the baseline. */
function isNearlyGold({ runs: [run], held }, { reading }) {
	return reading.gold.documents.filter(({ references }, row) => String(references[0].ends) === String(run[row]?.ends)).length >= .9 * held.compared;
}
/** Files and folders that may have been the baseline, each with its files, the likeliest first. */
async function likelyBaselines(base, head, suite, loaded) {
	const [before, now] = [await base.blobs(), await head.blobs()];
	const own = [...suite.predicted, ...baselinePathsOf(suite)];
	const [ownBlobs, goldBlobs] = [await blobsIn(head, own), await blobsIn(base, suite.gold)];
	const movedBlobs = new Set([...now].filter(([path]) => !before.has(path)).map(([, blob]) => blob));
	const extension = posix.extname(loaded.files.predicted[0].name);
	const isOurs = (path) => ownBlobs.has(before.get(path));
	const isOthers = (path) => goldBlobs.has(before.get(path)) || !isOurs(path) && movedBlobs.has(before.get(path));
	const places = [...before.keys()].filter((path) => !now.has(path) && !isStray(posix.basename(path)) && (DATA.test(path) || posix.extname(path) === extension)).flatMap((path) => isOthers(path) ? [] : [path, ...foldersAbove(path)].map((place) => ({
		place,
		path
	})));
	const rank = ([place, paths]) => likeness(place, own) + Number(paths.some(isOurs)) + 4 * Number(paths.length > 1 === loaded.files.predicted.length > 1);
	return Array.from(groupBy(places, ({ place }) => place), ([place, each]) => [place, each.map(({ path }) => path)]).filter(([place, paths]) => paths.length > 1 || place === paths[0]).map((candidate) => ({
		candidate,
		rank: rank(candidate)
	})).sort((a, b) => b.rank - a.rank).slice(0, MOST_TRIED).map(({ candidate }) => candidate);
}
/** A baseline file or predictions that the change removed, and that cover most of today's gold. `suite` has the base's gold. */
async function removedBaseline(base, head, suite, loaded) {
	const hasGoldMoved = !await base.has(suite.gold[0]);
	let best;
	for (const [path, paths] of await likelyBaselines(base, head, suite, loaded)) {
		const baseline = await openOrExplain(await base.pick(path, paths), suite, loaded, base);
		if ("unusable" in baseline || baseline.held.compared <= Math.max(baseline.added + baseline.edited, best?.baseline.held.compared ?? 0)) continue;
		if (hasGoldMoved && !baseline.isFile && isNearlyGold(baseline, loaded)) continue;
		best = {
			path,
			baseline
		};
		if (baseline.added === 0) break;
	}
	return best;
}
// build/run/lookup/find-baseline.js
const originOf = (baseline) => "isFile" in baseline && !baseline.isFile ? "other-predictions" : "baseline-file";
/** The commit from which a suite's baseline is read. */
const baselineCommit = async (host, suite) => suite["baseline-ref"] === "workspace" ? void 0 : host.baseCommit((suite.baseline ?? suite.predicted)[0], suite["baseline-ref"]);
const comparableIn = ({ baseline }) => "unusable" in baseline ? 0 : baseline.held.compared;
/** The baseline that a suite's own paths name at a commit. */
async function namedAt(commit, reader, loaded) {
	const open = async (paths, known) => {
		const files = await findAll(commit, paths);
		if (files.length === 0) return void 0;
		const baseline = await openOrExplain(files, reader, loaded, commit);
		return {
			origin: known ?? originOf(baseline),
			baseline,
			paths,
			files,
			reader,
			commit
		};
	};
	if (reader.baseline && !isDeepStrictEqual(reader.baseline, reader.predicted)) return open(reader.baseline);
	const predictions = await open(reader.predicted, "committed-predictions");
	const file = (!predictions || "added" in predictions.baseline && predictions.baseline.added > 0) && !reader.baseline ? await open([reader.defaultBaseline]) : void 0;
	return file && (!predictions || comparableIn(file) > comparableIn(predictions)) ? file : predictions;
}
/** A suite's settings as a commit had them. */
async function settingsAt(host, suite, commit) {
	return (await setupAt(host, commit, suite.overrides)).counterparts.get(suite.name) ?? suite;
}
/** A suite's paths and formats at a commit, under its rules of today. Only today's gold is sliced. */
async function readerAt(host, suite, commit) {
	return {
		...underRulesOf(await settingsAt(host, suite, commit), suite),
		name: suite.name,
		"group-by": "none"
	};
}
/** The predictions that a commit holds, whatever its baseline was. */
async function predictionsAt(host, suite, loaded, commit) {
	const reader = await readerAt(host, suite, commit);
	return namedAt(commit, {
		...reader,
		baseline: reader.predicted
	}, loaded);
}
/** Tries the old paths, today's paths and then the removed files, so that moving a file cannot get rid of the baseline. */
async function atCommit(host, suite, loaded, commit) {
	const reader = await readerAt(host, suite, commit);
	const named = await namedAt(commit, reader, loaded);
	if (named) return named;
	const { gold, predicted, baseline, defaultBaseline } = suite;
	const withTodaysPaths = {
		...reader,
		gold,
		predicted,
		baseline,
		defaultBaseline
	};
	const byToday = await namedAt(commit, withTodaysPaths, loaded);
	if (byToday) return byToday;
	if (baseline && !await isCommitted(host, baseline)) return void 0;
	const byDefault = baseline && await namedAt(commit, {
		...reader,
		baseline: void 0
	}, loaded);
	if (byDefault) return byDefault;
	const head = await host.headCommit(predicted[0]);
	const removed = head && await removedBaseline(commit, head, {
		...withTodaysPaths,
		gold: reader.gold
	}, loaded);
	return removed && {
		origin: originOf(removed.baseline),
		baseline: removed.baseline,
		paths: [removed.path],
		files: [],
		reader,
		commit
	};
}
async function inWorkspace(host, suite, loaded) {
	const paths = baselinePathsOf(suite);
	const some = await findAll(host.workspace, paths);
	if (some.length === 0 || shareAFile(some, loaded.files.predicted)) return void 0;
	const files = paths.length > 1 ? await findRequired(host.workspace, paths, "`baseline`") : some;
	const baseline = await openBaseline(files, suite, loaded);
	return {
		origin: originOf(baseline),
		baseline,
		paths,
		files,
		reader: suite
	};
}
/** Gold's files at a commit, if it has them and they differ from today's. */
async function otherGoldAt(commit, reader, { files }) {
	const found = await unlessBadInput(findDocuments(commit, reader.gold));
	if (!found?.length) return void 0;
	const predicted = await unlessBadInput(findAll(commit, reader.predicted)) ?? [];
	const { gold } = separateSides({
		gold: found,
		predicted,
		text: []
	});
	return sameContent(gold, files.gold) ? void 0 : gold;
}
/** Finds the baseline where a change cannot have lowered it: at `commit` first. */
async function baselineAt(host, suite, loaded, commit) {
	const source = commit && await atCommit(host, suite, loaded, commit);
	if (!source) {
		const own = await inWorkspace(host, suite, loaded);
		return own ? {
			...own,
			newSince: commit
		} : { absentAt: commit };
	}
	const nothingCanDiffer = source.origin === "committed-predictions" && (await host.headCommit(source.paths[0]))?.sha === commit.sha && isDeepStrictEqual(readOptions(source.reader, "predicted"), {
		...readOptions(suite, "predicted"),
		groupBy: "none"
	}) && sameContent(source.files, await findAll(host.workspace, suite.predicted)) && !await otherGoldAt(commit, source.reader, loaded);
	return nothingCanDiffer ? {
		absentAt: commit,
		nothingCanDiffer
	} : source;
}
// build/run/check/approvals.js
/** A commit that changes only these files has the same model as the one before it. */
function baselineFilesOf({ next }, { files }) {
	const own = next && next.origin !== "committed-predictions" ? next.paths.map(withSlashes) : [];
	const data = new Set([...files.gold, ...files.predicted].map(({ path }) => withSlashes(path)));
	return (path) => own.includes(path) || /(^|[./])baseline\.json$/.test(path) && !data.has(path);
}
async function differOnlyIn(one, other, isIgnored) {
	if (one.sha === other.sha) return true;
	const [before, after] = [await one.blobs(), await other.blobs()];
	return [...before.keys(), ...after.keys()].every((path) => before.get(path) === after.get(path) || isIgnored(path));
}
/** The label also covers the pushes right after it that only commit the baseline, as an accepted change must. */
async function lastCovered(labelled, { pushedSince, head }, isBaselineFile) {
	if (await differOnlyIn(labelled, head, isBaselineFile)) return head;
	let covered = labelled;
	for (const pushed of pushedSince) {
		if (!await differOnlyIn(labelled, pushed, isBaselineFile)) break;
		covered = pushed;
	}
	return covered;
}
async function approvalOf(change, isBaselineFile, factsAgainst) {
	const { labelled, head, isAlone, isOwn } = change;
	const since = async (start) => {
		const covered = await lastCovered(start, change, isBaselineFile);
		return {
			isOwn,
			hasOnlyUpdatedBaseline: covered.sha === head.sha && head.sha !== start.sha,
			sinceLabel: covered.sha === head.sha && isAlone ? "same" : await factsAgainst(covered)
		};
	};
	return (labelled && await unlessBadInput(since(labelled))) ?? {
		isOwn,
		hasOnlyUpdatedBaseline: false,
		sinceLabel: "unknown"
	};
}
// build/sources/versions.js
const LOG = [
	"log",
	"--first-parent",
	"-m",
	"--root",
	"--raw",
	"-z",
	"--no-abbrev",
	"--no-show-signature"
];
/** Newest first, along the branch itself: what a merged branch tried on the way was never its state. */
function revisionsOf(git, tip, paths, follows) {
	const log = (...renames) => git.answer(...LOG, ...renames, "--format=%x01%H %cs %s", tip, "--", ...paths);
	return (follows ? log("--follow") ?? log("--follow", "--find-renames=100%") : log("--no-renames"))?.split("").slice(1).map((entry) => {
		const [, commit, date, subject] = /^(\w+) (\S+) ([^\0]*)/.exec(entry) ?? [];
		return {
			commit,
			date,
			subject,
			changes: Array.from(entry.matchAll(/:\d+ \d+ \w+ (\w+) (?:[RC]\d+\0[^\0]*|\w)\0([^\0]*)/g), ([, blob, path]) => ({
				path,
				blob: /^0+$/.test(blob) ? void 0 : blob
			}))
		};
	});
}
/** How far a shallow checkout looks back. Commits and trees are small, and come in one request. */
const MOST_COMMITS = 1e3;
async function matcherOf(pattern) {
	const { base, rest } = splitGlob(pattern) ?? {
		base: pattern,
		rest: "**"
	};
	const selection = await globSelection(rest);
	const prefix = base === "." ? "" : `${base}/`;
	return (path) => path === pattern || path.startsWith(prefix) && selection.takes(path.slice(prefix.length));
}
const foldersOf = (patterns) => patterns.map((pattern) => splitGlob(pattern)?.base ?? pattern);
/** Downloads in one request, and not one a version, each file that a version changed and that will be read. */
async function prefetch(store, revisions, patterns) {
	const matchers = await Promise.all(patterns.map(matcherOf));
	const steps = revisions.slice(1).map(({ commit }, at) => `${commit} ${revisions[at].commit}\n`);
	const paths = new Set(foldersOf(patterns));
	const changed = store.withTrees().bytes([
		"diff-tree",
		"--stdin",
		"-r",
		"-z",
		"--no-renames",
		"--",
		...paths
	], { input: steps.join("") });
	const files = Array.from(changed.toString().matchAll(/:\d+ 100\d+ \w+ (\w+) \w\0([^\0]*)/g));
	store.holding(files.filter(([, , path]) => matchers.some((matches) => matches(path))).map(([, blob]) => blob));
}
/** The last versions of some files, newest first. Nothing if their history is not to be had. */
async function lastVersions(checkout, request) {
	const { tip, patterns, companions, most } = request;
	const isOneFile = patterns.length === 1 && await checkout.commit(tip).isFile(patterns[0]);
	const matchers = await Promise.all(patterns.map(matcherOf));
	const revisionsIn = (git) => revisionsOf(git, tip, foldersOf(patterns), isOneFile)?.filter(({ changes }) => isOneFile || changes.some(({ path }) => matchers.some((matches) => matches(path)))).slice(0, most);
	const { git } = checkout;
	const local = revisionsIn(git);
	const localVersions = local?.map((revision) => ({
		...revision,
		files: checkout.commit(revision.commit)
	}));
	const remote = checkout.remotes().at(-1);
	if (local && git.answer("rev-parse", "--is-shallow-repository") === "false" && !git.isPartial() || !remote) return localVersions;
	try {
		const store = new FetchedStore(remote, tip, MOST_COMMITS);
		const revisions = revisionsIn(store.withTrees());
		const followed = isOneFile ? revisions?.flatMap(({ changes }) => changes.map(({ path }) => path)) : [];
		if (revisions) await prefetch(store, revisions, [
			...patterns,
			...companions,
			...followed ?? []
		]);
		return revisions?.map((revision) => ({
			...revision,
			files: checkout.commitIn(revision.commit, [store])
		}));
	} catch {
		return;
	}
}
// build/run/history/baseline-file.js
const HEADER_BYTES = 16384;
function headerOf(git, blob) {
	try {
		return git.bytes([
			"cat-file",
			"blob",
			blob
		], { mostBytes: HEADER_BYTES });
	} catch {
		return;
	}
}
/** Oldest first. */
const versionsOf = ({ git }, file, most) => (revisionsOf(git, "HEAD", [pathFrom(git.directory, file)], true) ?? []).slice(0, most).flatMap(({ changes: [change], ...revision }) => change?.blob ? [{
	...revision,
	blob: change.blob,
	header: headerOf(git, change.blob)
}] : []).reverse();
/** Gets the versions that a partial clone lacks. */
function completed(checkout, versions) {
	const missing = versions.flatMap(({ blob, header }) => header ? [] : blob);
	const remote = missing.length > 0 && checkout.remotes().at(-1);
	if (!remote) return versions;
	const git = new FetchedStore(remote, versions[0].commit).holding(missing);
	return versions.map((version) => ({
		...version,
		header: version.header ?? headerOf(git, version.blob)
	}));
}
const pointsOf = ({ largeFiles }, versions) => versions.flatMap(({ commit, date, subject, header }) => {
	const pointer = header && pointerIn(header);
	const text = (pointer ? largeFiles.read(pointer) : header)?.toString("utf8", 0, HEADER_BYTES) ?? "";
	const scores = recordedScores(text);
	return scores ? [{
		commit,
		date,
		subject,
		scores,
		basis: recordedBasis(text)
	}] : [];
});
/** The scores in a baseline file's last versions, for a report. It downloads nothing from LFS, whose traffic is billed. */
function readHistory(workspace, path, most) {
	const checkout = workspace.checkout(path);
	const versions = versionsOf(checkout, workspace.absolute(path), most);
	try {
		return pointsOf(checkout, completed(checkout, versions));
	} catch {
		return pointsOf(checkout, versions);
	}
}
// build/run/history/committed-versions.js
const MOST_VERSIONS = 200;
/** Every version has to be downloaded, read and scored, so large predictions have a shorter memory. */
const MOST_BYTES = 1e8;
/** The last versions up to `tip`, oldest first, where `suite` has the paths that apply at `tip`. */
async function committedVersions(host, suite, { tip, bytes, paths = suite.predicted }) {
	const fromTop = (some) => some.map((path) => tip.fromTop(path)).filter((path) => !path.startsWith(".."));
	const request = {
		tip: tip.sha,
		patterns: fromTop(paths),
		companions: fromTop([
			...suite.gold,
			...suite.text ?? [],
			...configPaths(suite.overrides),
			tip.fromHere(".github/workflows")
		]),
		most: Math.max(2, Math.min(MOST_VERSIONS, Math.floor(MOST_BYTES / bytes)))
	};
	const versions = await lastVersions(host.workspace.checkout(paths[0]), request);
	if (!versions) return void 0;
	const read = [];
	for (const version of versions.toReversed()) {
		const reader = await readerAt(host, suite, version.files);
		const named = String(paths) === String(suite.predicted) ? reader.predicted : paths;
		const followed = version.changes.length === 1 ? [tip.fromHere(version.changes[0].path)] : paths;
		read.push({
			...version,
			reader: {
				...reader,
				predicted: await version.files.has(named[0]) ? named : followed
			}
		});
	}
	return read;
}
// build/run/history/look-back.js
function pointOf({ commit, date, subject }, { latest }) {
	const scores = Array.from(latest.table, ([id, runs]) => [id, scoreOver(runs).value]);
	const documents = latest.runs[0].filter(Boolean).length;
	return {
		commit,
		date,
		subject,
		scores: Object.fromEntries(scores.filter(([, score]) => Number.isFinite(score))),
		basis: String(documents)
	};
}
/**
* Returns a function that reads the baseline's earlier versions up to `tip`, whose own version is `atTip`. It reads
* and scores each version once, however often it is called. It gives nothing if git cannot fetch them.
*/
function lookBack(host, { reader, paths, files }, tip, loaded, candidate, atTip) {
	const { testSet, rules } = candidate;
	const after = (memory, next, commit) => {
		const named = next.versions.map((version) => ({
			...version,
			commit: commit.slice(0, 7)
		}));
		if (next.versions.length > 1) return next;
		return memory ? remember(testSet, rules, memory, named[0]) : memoryOf(named);
	};
	async function replay() {
		const committed = await committedVersions(host, reader, {
			tip,
			bytes: bytesOf({
				...loaded.files,
				predicted: files.length > 0 ? files : loaded.files.predicted
			}),
			paths
		});
		if (!committed) return void 0;
		const points = [];
		let memory;
		for (const version of committed) {
			let next = atTip;
			if (version !== committed.at(-1)) {
				const own = await findAll(version.files, version.reader.predicted);
				const opened = own.length > 0 ? await openOrExplain(own, version.reader, loaded, version.files) : void 0;
				if (!opened || "unusable" in opened || opened.held.compared === 0) continue;
				next = memoryIn(candidate, opened);
			}
			points.push(pointOf(version, next));
			memory = after(memory, next, version.commit);
		}
		const isOnlyTip = !memory || memory.versions.length === 1 && areAlike(memory.versions[0], atTip.latest);
		return {
			memory: !memory || isOnlyTip ? atTip : {
				versions: memory.versions,
				latest: atTip.latest
			},
			points
		};
	}
	return once(replay);
}
// build/run/lookup/next-baseline.js
/** If a workflow step overwrites the committed predictions, the user must commit them again, as with a baseline file. */
async function committedPredictions(host, suite, loaded, source) {
	const place = {
		origin: "committed-predictions",
		paths: suite.predicted
	};
	const head = host.review && await host.headCommit(suite.predicted[0]);
	const committed = head ? await findAll(head, suite.predicted) : [];
	if (committed.length === 0 || sameContent(committed, await findAll(host.workspace, suite.predicted))) return {
		...place,
		mustBeCommitted: false
	};
	const edit = sameContent(committed, source.files) ? void 0 : await openOrExplain(committed, suite, loaded, head);
	return {
		...place,
		mustBeCommitted: true,
		edit
	};
}
async function nextPlaceOf(host, suite, loaded, source) {
	const { origin, commit } = source;
	if (!commit) return {
		origin,
		paths: source.paths,
		mustBeCommitted: host.review !== void 0 && await isCommitted(host, source.paths)
	};
	const paths = baselinePathsOf(suite);
	const files = await findAll(host.workspace, paths);
	const isSample = origin === "baseline-file" && !source.reader.baseline && files.length > 0 && await commit.has(source.reader.predicted[0]);
	if (suite.baseline ? shareAFile(files, loaded.files.predicted) : !isSample && await isCommitted(host, suite.predicted) || !host.review && origin === "committed-predictions") return committedPredictions(host, suite, loaded, source);
	if (files.length === 0) return {
		origin: "baseline-file",
		paths,
		mustBeCommitted: suite.baseline !== void 0 || suite.limits.length === 0,
		edit: { unusable: "It is deleted." }
	};
	const edit = sameContent(files, source.files) ? void 0 : await openOrExplain(files, suite, loaded);
	return {
		origin: originOf(edit ?? source.baseline),
		paths,
		mustBeCommitted: true,
		edit
	};
}
async function nextBaselineOf(host, suite, loaded, source) {
	const place = await nextPlaceOf(host, suite, loaded, source);
	const arePredictions = place.origin === "committed-predictions" && !place.mustBeCommitted;
	return {
		...place,
		updatesItself: arePredictions || host.updatesBaseline === true
	};
}
// build/run/lookup/replacement.js
/** Most of today's documents were in a suite's gold at that commit. */
async function overlaps(commit, earlier, { reading }) {
	const options = {
		...readOptions(earlier, "gold"),
		groupBy: "none"
	};
	const then = await unlessBadInput(readAlone(commit, earlier.gold, earlier, options));
	if (!then) return commit.has(earlier.gold[0]);
	const known = new Set(then.gold.documents.map(({ references }) => fingerprint(references)));
	return holdsForMost(reading.gold.documents, ({ references }) => known.has(fingerprint(references)));
}
async function isNewGold(host, suite, loaded, { commit, suites }) {
	const head = await host.headCommit(suite.gold[0]);
	const blobs = (await Promise.all(suite.gold.map(async (pattern) => head?.blobsOf(pattern) ?? []))).flat();
	if (blobs.length === 0) return suites.length > 0 && suites.every(({ gold }) => String(gold) !== String(suite.gold));
	const known = new Set((await commit.blobs()).values());
	if (2 * blobs.filter((blob) => known.has(blob)).length > blobs.length) return false;
	for (const earlier of [suite, ...suites]) if (await overlaps(commit, earlier, loaded)) return false;
	return true;
}
/**
* A change commits `paths`, and its base commit has no baseline at all. That is expected when the gate or the gold is
* new. Otherwise the change may have replaced an earlier baseline that cannot be found.
*/
async function replacementBy(host, suite, loaded, paths, base) {
	const setup = await setupAt(host, base, suite.overrides);
	return (setup.hasConfig || !setup.lacksStep && await host.workflows?.useActionAt(base)) && !await isNewGold(host, suite, loaded, setup) ? {
		paths,
		commit: base.shortSha
	} : void 0;
}
// build/run/check/base-gold.js
/**
* Reads gold at a commit, with the settings of that time in `reader`. Returns nothing if that gold is the same as
* today's, is not there, or cannot be read.
*/
async function editedGold(workspace, commit, reader, loaded) {
	const files = await otherGoldAt(commit, reader, loaded);
	if (!files) return void 0;
	const findText = async (pattern) => (await commit.has(pattern) ? commit : workspace).find(pattern);
	const read = await unlessBadInput(readAlone({ find: async (pattern) => reader.gold.includes(pattern) ? files : findText(pattern) }, reader.gold, reader, readOptions(reader, "gold")));
	return read?.gold.task === loaded.reading.gold.task ? read.gold : void 0;
}
/** Moves predictions from today's gold onto the documents of an earlier one that have the same length. */
function movedOnto(then, { reading, evaluation }, predictions) {
	const runs = predictions.map((run) => ({
		...reading.runs[0],
		predictions: run
	}));
	const stored = storedOf(reading.gold, runs);
	const documents = stored.documents.filter((document) => document.runs.every(Boolean)).map((document) => ({
		...document,
		goldMasses: void 0
	}));
	const { collection } = reading.runs[0].predictions[0];
	const blank = then.documents.map(({ length, file, line }) => ({
		ends: [length],
		collection,
		file,
		line
	}));
	const today = {
		gold: then,
		runs: [{
			...reading.runs[0],
			predictions: blank
		}],
		...evaluation.options
	};
	return alignBaseline({
		...stored,
		documents
	}, today);
}
/** Adds what the base commit's gold shows: the comparison on it, and the slices that it had. */
function withBaseGold(found, then, loaded, { testSet: todays, rules, version, settings }, memory) {
	const testSet = testSetOf({
		gold: then.gold,
		options: todays.options,
		slices: slicesOf(then.gold)
	});
	const moved = memoize(({ runs }) => scoreOn(testSet, movedOnto(then.gold, loaded, runs).runs));
	const movedMemory = {
		versions: memory.versions.map(moved),
		latest: moved(memory.latest)
	};
	const { runs, sliceOfRow: slicesNow } = movedOnto(then.gold, loaded, version.runs);
	const { goldSlices } = goldCoverage(testSet, runs, []);
	const slicesThen = then.gold.slices?.map((name, row) => runs[0][row] ? name : void 0) ?? [];
	return {
		...found,
		coverage: {
			...found.coverage,
			baselineSlices: new Map([...goldSlices, ...found.coverage.baselineSlices])
		},
		dissolvedSlice: found.dissolvedSlice ?? (settings["group-by"] ? void 0 : dissolvedSlice(slicesThen, slicesNow)),
		baseGold: {
			commit: then.commit.shortSha,
			comparisons: compareWith(testSet, rules, movedMemory, scoreOn(testSet, runs))
		}
	};
}
// build/run/check/gather.js
const MOST_POINTS = 50;
const noHistory = async () => [];
const baselineFlags = ({ baseline = [] }) => baseline.map((path) => ` --baseline ${shellWord(path)}`).join("");
const baselineCommand = (suite) => `seg-eval baseline${suite.flags}${baselineFlags(suite)}`;
async function whyMissing(host, suite, absence) {
	if (absence.nothingCanDiffer) return "nothing-can-differ";
	if (!suite.baseline) return absence.absentAt && await isCommitted(host, suite.predicted) ? "first-commit" : "not-found";
	return (await findAll(host.workspace, suite.baseline)).length > 0 ? "is-the-predictions" : "not-found";
}
async function withoutBaseline(host, suite, loaded, absence) {
	const cause = await whyMissing(host, suite, absence);
	const commit = absence.absentAt;
	const isFirstCommit = cause === "first-commit";
	return {
		baseline: {
			kind: "missing",
			cause,
			isOptional: host.toleratesNoBaseline === true,
			commit: commit?.shortSha,
			named: suite.baseline
		},
		next: {
			origin: isFirstCommit ? "committed-predictions" : "baseline-file",
			paths: isFirstCommit ? suite.predicted : baselinePathsOf(suite),
			command: baselineCommand(cause === "is-the-predictions" ? {
				...suite,
				baseline: void 0
			} : suite),
			updatesItself: isFirstCommit,
			mustBeCommitted: false
		},
		replacement: isFirstCommit && commit ? await replacementBy(host, suite, loaded, suite.predicted, commit) : void 0
	};
}
function measureEdit(candidate, edited, old) {
	const own = memoryIn(candidate, edited);
	const predictions = measure(candidate, edited, own);
	if (!old) return {
		predictions,
		newVersions: [],
		droppedDocuments: 0
	};
	const known = [old.latest, ...old.versions];
	return {
		predictions,
		newVersions: own.versions.filter((version) => !known.some((earlier) => areAlike(earlier, version))).map((version) => compareWith(candidate.testSet, candidate.rules, old, version)),
		droppedDocuments: old.latest.runs[0].filter((held, row) => held && !edited.runs[0][row]).length
	};
}
/** `looksBack` is off where `source` is not a commit of the default branch, and so has no history that counts. */
async function gather(host, suite, loaded, source, looksBack) {
	const candidate = candidateOf(loaded, suite);
	const { testSet, rules, version } = candidate;
	const today = {
		rules,
		scores: loaded.result
	};
	if ("absentAt" in source) return {
		candidate,
		facts: {
			...today,
			...await withoutBaseline(host, suite, loaded, source)
		},
		history: noHistory
	};
	const { baseline, paths, commit, newSince, origin } = source;
	const { edit, ...place } = await nextBaselineOf(host, suite, loaded, source);
	const nextWith = (old) => ({
		...place,
		command: baselineCommand(suite),
		edit: edit && ("unusable" in edit ? edit : measureEdit(candidate, edit, old))
	});
	const replacement = newSince !== void 0 && await isCommitted(host, paths) ? await replacementBy(host, suite, loaded, paths, newSince) : void 0;
	const sourceText = `${quoteAll(paths)} ${commit ? `at ${commit.shortSha}` : "in the workspace"}`;
	if ("unusable" in baseline) {
		const unusable = {
			kind: "unusable",
			source: sourceText,
			reason: baseline.unusable
		};
		return {
			candidate,
			facts: {
				...today,
				baseline: unusable,
				next: nextWith(void 0),
				replacement
			},
			source,
			history: noHistory
		};
	}
	const stored = memoryIn(candidate, baseline);
	const base = compare(testSet, stored.latest, version);
	const earlier = looksBack && commit && (origin === "committed-predictions" || edit !== void 0) ? lookBack(host, source, commit, loaded, candidate, stored) : void 0;
	const needsHistory = earlier !== void 0 && needsEarlierVersions(base, rules);
	const remembered = needsHistory ? await earlier() : void 0;
	const memory = remembered?.memory ?? stored;
	const notices = [newSince && `The base commit ${newSince.shortSha} has no ${quoteAll(paths)}, so the baseline was read from the workspace.`, needsHistory && !remembered && `Git could not fetch earlier versions of ${quoteAll(paths)}, so only the version at the base commit was compared.`].filter((notice) => typeof notice === "string");
	const measured = measure(candidate, baseline, memory, base);
	const gold = commit && await editedGold(host.workspace, commit, await settingsAt(host, suite, commit), loaded);
	const found = commit && gold ? withBaseGold(measured, {
		gold,
		commit
	}, loaded, candidate, memory) : measured;
	const history = async () => {
		if (origin === "baseline-file") return readHistory(host.workspace, baselinePathsOf(suite)[0], MOST_POINTS);
		return (areAlike(stored.latest, version) ? void 0 : await earlier?.().catch(() => void 0))?.points.slice(-50) ?? [];
	};
	return {
		candidate,
		facts: {
			...today,
			baseline: found,
			next: nextWith(memory),
			replacement
		},
		source,
		compared: {
			source: sourceText,
			baseline,
			memory,
			comparison: base,
			notices
		},
		history
	};
}
// build/run/check/check-suite.js
/** Against the baseline at `commit`, which by default is the base. */
const againstBaseline = (host, commit) => async (suite, loaded) => {
	return gather(host, suite, loaded, await baselineAt(host, suite, loaded, commit ?? await baselineCommit(host, suite)), true);
};
/** Against what a commit of the pull request predicted, if predictions are committed, and else against its baseline. */
const againstOwnCommit = (host, commit) => async (suite, loaded) => {
	const head = await host.headCommit(suite.predicted[0]);
	return gather(host, suite, loaded, head && sameContent(await findAll(head, suite.predicted), await findAll(host.workspace, suite.predicted)) && await predictionsAt(host, suite, loaded, commit) || await baselineAt(host, suite, loaded, commit), false);
};
/** Reads today's files again, with settings that an earlier commit had. */
async function underOtherSettings(host, suite, gatherer) {
	try {
		return (await gatherer(suite, await loadSuite(host.workspace, suite))).facts;
	} catch (error) {
		return { error: problemsOf(error)[0] };
	}
}
/** Gathers the facts under today's rules, and also under the rules of `setup` if they differ. */
async function byBothRules(host, suite, loaded, setup, gatherer) {
	const gathered = await gatherer(suite, loaded);
	const earlier = setup?.counterparts.get(suite.name);
	const edited = earlier ? editedRules(suite, earlier) : [];
	if (!setup || !earlier || edited.length === 0) return gathered;
	const facts = await underOtherSettings(host, underRulesOf(suite, earlier), gatherer);
	return {
		...gathered,
		facts: {
			...gathered.facts,
			baseRules: {
				commit: setup.commit.shortSha,
				edited,
				facts
			}
		}
	};
}
async function withLabel(host, suite, loaded, gathered, labelledChanges) {
	const { facts } = gathered;
	if (!host.review || !needsLabel(facts)) return gathered;
	const factsAgainst = async (commit) => {
		return (await byBothRules(host, suite, loaded, await setupAt(host, commit, suite.overrides), againstOwnCommit(host, commit))).facts;
	};
	const approvals = [];
	for (const change of await labelledChanges()) approvals.push(await approvalOf(change, baselineFilesOf(facts, loaded), factsAgainst));
	return {
		...gathered,
		facts: {
			...facts,
			label: {
				name: host.review.label,
				approvals
			}
		}
	};
}
/** Gathers against the base commit. In a merge queue it also gathers against the entry ahead, whose gain could hide a drop. */
async function gatherAll(host, suite, loaded) {
	const { review } = host;
	const [path] = suite.baseline ?? suite.predicted;
	const labelled = async () => await review?.labelledChanges(path) ?? [];
	const whole = await byBothRules(host, suite, loaded, await review?.baseSetup(), againstBaseline(host));
	const all = [await withLabel(host, suite, loaded, whole, labelled)];
	const ahead = suite["baseline-ref"] === void 0 && whole.source?.commit ? review?.entryAhead(path) : void 0;
	if (!ahead || ahead.sha === whole.source?.commit?.sha) return all;
	const own = await byBothRules(host, suite, loaded, await setupAt(host, ahead, suite.overrides), againstBaseline(host, ahead));
	const ownLabelled = async () => (await labelled()).filter(({ isOwn }) => isOwn).map((change) => ({
		...change,
		isAlone: true
	}));
	return [...all, await withLabel(host, suite, loaded, own, ownLabelled)];
}
function explainAdvice(suite, { comparison }, commit) {
	const worst = comparison?.worst.find(({ id }) => !/^-|[`\p{Cc}]/u.test(id));
	const flags = suite.flags + baselineFlags(suite) + (commit ? ` --baseline-ref ${commit.shortSha}` : "");
	return worst ? [`To see a whole document, run \`seg-eval explain ${shellWord(worst.id)}${flags}\`.`] : [];
}
async function checkSuite(host, suite, loaded) {
	refuseSelfComparison(loaded);
	requireSomethingToGate(loaded);
	const all = await gatherAll(host, suite, loaded);
	const decisions = all.map(({ facts }) => decide(facts));
	const [decision] = gravestFirst(decisions);
	const gathered = all[decisions.indexOf(decision)];
	const result = suiteResult(loaded, decision, gathered.compared);
	const explaining = result.status === "failed" && regressionsAnywhere(result).length > 0 ? explainAdvice(suite, result, gathered.source?.commit) : [];
	return {
		...gathered,
		result: {
			...result,
			advice: [...result.advice, ...explaining]
		}
	};
}
/** Checks a suite that the change removes from the config, as if it had stayed. */
async function checkDropped(host, suite, { commit }) {
	const dropped = {
		commit: commit.shortSha,
		facts: await underOtherSettings(host, suite, againstBaseline(host))
	};
	if (!host.review || !decideDropped(dropped)) return void 0;
	const labels = [];
	for (const { labelled, isOwn } of await host.review.labelledChanges(suite.predicted[0])) {
		const setup = labelled && await unlessBadInput(setupAt(host, labelled, suite.overrides));
		labels.push({
			isOwn,
			wasDropped: setup?.dropped.every(({ name }) => name !== suite.name) === true
		});
	}
	return {
		...emptySuite(suite.name),
		...decideDropped({
			...dropped,
			label: {
				name: host.review.label,
				labels
			}
		})
	};
}
export { checkDropped, checkSuite };

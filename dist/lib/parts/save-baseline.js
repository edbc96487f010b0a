import { areAlike, baselinePathsOf, hasUsablePrediction, isBaselineFile, learnsNoise, memoryOf, refuseNewer, remember, scoreReading, splitGlob, writeBaseline } from "./score.js";
import { MOST_BYTES, SegEvalError, quote } from "./metrics.js";
// build/run/save-baseline.js
/** Where each suite's baseline is to be written. */
function baselinePaths(workspace, plan) {
	const owners = /* @__PURE__ */ new Map();
	return plan.suites.map((suite) => {
		const [path, ...more] = baselinePathsOf(suite);
		if (more.length > 0 || splitGlob(path) || /\.gz$/i.test(path)) throw new SegEvalError(`A baseline is written to one plain JSON file. Set \`baseline\` to a path such as ${suite.defaultBaseline}.`);
		const owner = owners.get(workspace.absolute(path));
		if (owner !== void 0) throw new SegEvalError({
			file: path,
			message: `Is the baseline of both ${quote(owner)} and ${quote(suite.name)}. Give each suite its own.`
		});
		owners.set(workspace.absolute(path), suite.name);
		return path;
	});
}
/** Writes only to a new path or over a baseline file, so that no data is lost to a mistyped path. */
async function saveBaseline(workspace, path, scored, latest) {
	if (!hasUsablePrediction(scored.reading.runs.map(({ predictions }) => predictions))) throw new SegEvalError({
		file: path,
		message: "Was not written, since every prediction is missing or unusable, and any model would pass against that. To see why, leave out `on-invalid`."
	});
	const stats = workspace.stat(path);
	if (stats) {
		const [file] = stats.isFile() && stats.size <= MOST_BYTES ? await workspace.find(path) : [];
		const text = file ? new TextDecoder().decode(file.read()) : void 0;
		if (text === void 0 || text.trim() !== "" && !isBaselineFile(text)) throw new SegEvalError({
			file: path,
			message: "Is not a baseline file, so it was left as it is. Set `baseline` to a new path."
		});
		refuseNewer(text, path);
	}
	await workspace.write(path, writeBaseline(scored.reading.gold, scored.reading.runs, scored.result, latest));
}
/** Writes the versions that the gate remembers, and the latest one, which a later change is compared with too. */
async function saveMemory(workspace, path, suite, scored, memory) {
	const asRun = (segmentations, at) => {
		const { name, predictions } = scored.reading.runs[at % scored.reading.runs.length];
		return {
			name,
			hasTypes: segmentations.some((each) => each?.types),
			predictions: predictions.map(({ file, line }, row) => ({
				...segmentations[row],
				file,
				line
			}))
		};
	};
	const { versions, latest } = memory;
	const runs = versions.flatMap((version) => version.runs).map(asRun);
	const keepsLatest = latest !== versions.at(-1) && learnsNoise(scored.rules, [latest, ...versions]);
	await saveBaseline(workspace, path, scoreReading({
		...scored.reading,
		runs
	}, suite), keepsLatest ? asRun(latest.runs[0], 0) : void 0);
}
/** Rewrites the baseline file if the check allows, and says what it did in the result. */
async function updateBaseline(workspace, path, suite, scored, { result, compared, candidate, facts }) {
	const noting = (what, advice = result.advice) => ({
		...result,
		notices: [...result.notices, `The baseline ${quote(path)} ${what}.`],
		advice
	});
	if (facts.baseline.kind === "found" && facts.baseline.hasJumpedToGold) return noting("was not updated, since every prediction equals gold. If that is right, run `seg-eval baseline`");
	if (result.status === "failed" || result.status === "error") return noting("was not updated, since the gate failed");
	const { testSet, rules, version } = candidate;
	const continues = result.status === "passed" && compared && (await workspace.find(path)).length > 0;
	const memory = continues ? remember(testSet, rules, compared.memory, version) : memoryOf([version]);
	if (!continues || memory.versions[0] === version) {
		await saveBaseline(workspace, path, scored);
		return noting("now holds these predictions, in the workspace", []);
	}
	const { added, removed, edited } = compared.baseline;
	const isNewVersion = learnsNoise(rules, [version, ...memory.versions]) && !areAlike(compared.memory.latest, version);
	if (!isNewVersion && added + removed + edited === 0) return noting("was not updated, since there is no real gain and gold is the same");
	await saveMemory(workspace, path, suite, scored, memory);
	return noting(`now ${isNewVersion ? "holds these predictions beside the earlier ones" : "covers today's gold"}, in the workspace`, []);
}
export { baselinePaths, updateBaseline };

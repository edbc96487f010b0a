"use strict";
exports.id = 312;
exports.ids = [312];
exports.modules = {

/***/ 1312:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Commit: () => (/* binding */ Commit)
/* harmony export */ });
/* unused harmony export UNREACHABLE_REMEDY */
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6995);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8727);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3165);




const UNREACHABLE_REMEDY = 'Grant `contents: read`, check out with `fetch-depth: 0`, or name another commit with `baseline-ref`.';
const FOLDER = '040000';
const LINK = '120000';
const SUBMODULE = '160000';
const MOST_LINKS = 20;
/** The files of one commit, found by the paths that name them in the workspace. */
class Commit {
    place;
    listings = new Map();
    constructor(place) {
        this.place = place;
    }
    get shortSha() {
        return this.place.sha.slice(0, 7);
    }
    async find(pattern) {
        const matches = await this.match(pattern);
        const blobs = await this.read(matches.map(({ id }) => id));
        const { top, workingDirectory } = this.place;
        const shownTop = (0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .pathFrom */ .Iw)(workingDirectory, top);
        const prefix = `${(0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .pathFrom */ .Iw)(top, workingDirectory)}/`;
        return (0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .inNaturalOrder */ .LB)(matches).map(({ id, path, name }) => {
            const bytes = blobs.get(id);
            const shown = path.startsWith(prefix) ? path.slice(prefix.length) : node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(shownTop, path);
            return { path: shown, name, size: bytes.length, identity: path, read: () => bytes };
        });
    }
    async has(pattern) {
        return (await this.match(pattern)).length > 0;
    }
    async match(typed) {
        const { top, workingDirectory } = this.place;
        const pattern = (0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .pathFrom */ .Iw)(top, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(workingDirectory, (0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .withSlashes */ .sq)(typed)));
        // Listing the root proves that the commit is there, even for a path outside the repository.
        await this.list(this.place.sha, false);
        const literal = await this.resolve(pattern);
        if (literal && literal.mode !== FOLDER)
            return [{ ...literal, path: pattern, name: node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(pattern) }];
        const glob = literal ? undefined : (0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .splitGlob */ .VK)(pattern);
        const folder = literal ?? (glob && (await this.resolve(glob.base)));
        if (folder?.mode !== FOLDER)
            return [];
        const isMatch = glob ? (await __webpack_require__.e(/* import() */ 6).then(__webpack_require__.t.bind(__webpack_require__, 4006, 19))).default(glob.patterns) : () => true;
        const files = (await this.filesBelow(folder, 0)).filter(({ path }) => !(0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .isStray */ .oA)(path) && isMatch(path));
        return files.map((file) => ({ ...file, name: file.path, path: node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(glob?.base ?? pattern, file.path) }));
    }
    async filesBelow(folder, links) {
        const files = [];
        for (const entry of await this.list(folder.id, true)) {
            if (entry.mode === FOLDER || entry.mode === SUBMODULE)
                continue;
            const target = entry.mode === LINK ? await this.resolve(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder.path, entry.path), links) : entry;
            if (target?.mode === FOLDER) {
                for (const file of await this.filesBelow(target, links + 1))
                    files.push({ ...file, path: `${entry.path}/${file.path}` });
            }
            else if (target)
                files.push({ ...target, path: entry.path });
        }
        return files;
    }
    /** Follows a path from the top, through any links, to its entry under its real path. */
    async resolve(path, links = 0) {
        if ((0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(path) || /^\.\.(\/|$)/.test(path))
            return undefined;
        const parts = path === '.' ? [] : path.split('/');
        let entry = { mode: FOLDER, id: this.place.sha, path: '.' };
        for (const [depth, part] of parts.entries()) {
            const child = entry.mode === FOLDER && (await this.list(entry.id, false)).find((each) => each.path === part);
            if (!child)
                return undefined;
            if (child.mode === SUBMODULE || (child.mode === LINK && links >= MOST_LINKS)) {
                const obstacle = child.mode === LINK ? 'a loop of links' : 'a submodule';
                const message = `Lies behind ${obstacle} at commit ${this.shortSha}. Keep the baseline in this repository, or set \`baseline-ref: workspace\`.`;
                throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SegEvalError */ .YS({ file: path, message });
            }
            if (child.mode === LINK) {
                const target = Buffer.from((await this.read([child.id])).get(child.id)).toString();
                return (0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(target)
                    ? undefined
                    : this.resolve((0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .withSlashes */ .sq)(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(entry.path, target, ...parts.slice(depth + 1))), links + 1);
            }
            entry = { ...child, path: node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(entry.path, part) };
        }
        return entry;
    }
    async list(tree, recursive) {
        const key = `${tree} ${recursive}`;
        if (!this.listings.has(key)) {
            await this.askInTurn(async (store) => this.listings.set(key, await store.list(tree, recursive)).has(key));
        }
        return this.listings.get(key);
    }
    async read(ids) {
        const blobs = new Map();
        let wanted = [...new Set(ids)];
        if (wanted.length === 0)
            return blobs;
        await this.askInTurn(async (store) => {
            for (const [id, bytes] of await store.read(wanted))
                blobs.set(id, bytes);
            wanted = wanted.filter((id) => !blobs.has(id));
            return wanted.length === 0;
        });
        return blobs;
    }
    /** Fails when no store answers, since that must never pass for a file's absence. */
    async askInTurn(isAnswered) {
        const reasons = [];
        for (const store of this.place.stores) {
            try {
                if (await isAnswered(store))
                    return;
            }
            catch (error) {
                reasons.push((0,_core_words_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)));
            }
        }
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SegEvalError */ .YS(`Cannot read commit ${this.shortSha}, so nothing was compared (${reasons.join('; ') || 'objects are missing'}). ${UNREACHABLE_REMEDY}`);
    }
}


/***/ })

};
;
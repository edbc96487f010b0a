import type { ObjectStore } from '../sources/object-store.js';
import type { Api } from './api.js';
import * as replies from './replies.js';

/** Each file costs a request, and a workflow's token has only 1,000 requests an hour. */
const MOST_FILES_BY_API = 10;

/** Reads git objects through the API, for machines without git. */
export const apiStore = (api: Api): ObjectStore => ({
  async list(tree, recursive) {
    const listing = await api.get(`git/trees/${tree}${recursive ? '?recursive=1' : ''}`, replies.tree);
    if (listing.truncated) throw new Error('the folder is too large for the API; install git');
    return listing.tree.map(({ mode, sha, path }) => ({ mode, id: sha, path }));
  },
  async read(ids) {
    if (ids.length > MOST_FILES_BY_API)
      throw new Error(`${ids.length} files are too many for the API; install git, or use a baseline file`);
    const blobs = new Map<string, Uint8Array>();
    for (const id of ids) blobs.set(id, await api.blob(id));
    return blobs;
  },
});

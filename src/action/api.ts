import { setTimeout as sleep } from 'node:timers/promises';
import type { getOctokit } from '@actions/github';
import type * as z from 'zod/mini';
import { messageOf } from '../model/errors.js';
import * as replies from './replies.js';

const TIMEOUT_MS = 8000;
const DOWNLOAD_TIMEOUT_MS = 25_000;
const MOST_ATTEMPTS = 3;

/** The most time that a run spends on failed requests, so that an outage at GitHub cannot hold up the verdict. */
const RETRY_BUDGET_MS = 34_000;

/** The pauses while one of GitHub's lists lags. A run uses each once, since all lists lag behind the same event. */
const LAG_PAUSES_MS = [1000, 2000, 4000, 8000];

export const PAGE_SIZE = 100;

export class ApiError extends Error {
  constructor(
    message: string,
    /** Absent if no usable answer came. */
    readonly status: number | undefined,
    /** How long a rate limit asks us to wait. */
    readonly waitMs?: number,
  ) {
    super(message);
  }

  get mayHaveTakenEffect(): boolean {
    return this.status === undefined || this.status >= 500;
  }

  /** GitHub answers 404 for a private thing that the token may not see. */
  get isForbidden(): boolean {
    return (this.status === 403 || this.status === 404) && this.waitMs === undefined;
  }
}

/** The advice with a space before it, if missing permissions can explain the error. */
export const ifForbidden = (error: unknown, advice: string): string =>
  error instanceof ApiError && error.isForbidden ? ` ${advice}` : '';

/** A branch or tag as part of a request's path. */
export const refInPath = (ref: string): string => ref.split('/').map(encodeURIComponent).join('/');

/** GitHub's docs ask for this wait when a rate limit names no time. */
const DEFAULT_WAIT_SECONDS = 60;

function toApiError(error: unknown): ApiError {
  if (error instanceof ApiError) return error;
  const { response } = error as { response?: { status: number; headers: Record<string, string | undefined> } };
  if (!response) return new ApiError(`no answer from GitHub: ${messageOf(error)}`, undefined);
  const { status, headers } = response;
  const isSpent = headers['x-ratelimit-remaining'] === '0';
  // GitHub may announce a secondary rate limit only in the message.
  const isLimited =
    status === 429 || (status === 403 && (isSpent || headers['retry-after'] || /rate limit/i.test(messageOf(error))));
  if (!isLimited) return new ApiError(`GitHub answered ${status}`, status);
  const untilReset = isSpent ? Number(headers['x-ratelimit-reset']) - Date.now() / 1000 : undefined;
  const seconds = Number(headers['retry-after'] ?? untilReset);
  const waitMs = (Number.isNaN(seconds) ? DEFAULT_WAIT_SECONDS : Math.max(1, seconds)) * 1000;
  return new ApiError(`GitHub answered ${status}, a rate limit; run the job again later`, status, waitMs);
}

/** This also catches a body that broke off, which the client passes on as an empty one. */
function validated<T>(schema: z.ZodMiniType<T>, reply: unknown): T {
  const { success, data } = schema.safeParse(reply);
  if (!success) throw new ApiError('GitHub sent an incomplete or unexpected reply', undefined);
  return data;
}

export const isRateLimit = (error: unknown): boolean => error instanceof ApiError && error.waitMs !== undefined;

const isWorthRetrying = (error: ApiError): boolean => isRateLimit(error) || error.mayHaveTakenEffect;

type Client = ReturnType<typeof getOctokit>;

/** One repository's REST API, with a limited number of retries. */
export class Api {
  private client: Client | undefined;
  private retryBudget = RETRY_BUDGET_MS;
  private readonly lagPauses = [...LAG_PAUSES_MS];

  constructor(
    private readonly token: string | undefined,
    private readonly repository: string,
  ) {}

  get hasToken(): boolean {
    return this.token !== undefined;
  }

  /** `repository` may name another one, such as a fork. */
  async get<T>(path: string, schema: z.ZodMiniType<T>, repository = this.repository): Promise<T> {
    return this.withRetries(TIMEOUT_MS, isWorthRetrying, async (client, signal) => {
      const url = `/repos/${repository}/${path}`;
      return validated(schema, (await client.request({ method: 'GET', url, request: { signal } })).data);
    });
  }

  /** Every page of a list, up to `mostPages`. */
  async getAll<T>(path: string, schema: z.ZodMiniType<T[]>, mostPages = Number.POSITIVE_INFINITY): Promise<T[]> {
    const all: T[] = [];
    for (let page = 1; page <= mostPages; page++) {
      const items = await this.get(`${path}?per_page=${PAGE_SIZE}&page=${page}`, schema);
      all.push(...items);
      if (items.length < PAGE_SIZE) break;
    }
    return all;
  }

  async send(method: 'POST' | 'PATCH' | 'DELETE', path: string, body?: object): Promise<void> {
    // Repeating a POST that took effect would post twice, so the caller must look before it tries again.
    const mayRetry = method === 'POST' ? isRateLimit : isWorthRetrying;
    await this.withRetries(TIMEOUT_MS, mayRetry, (client, signal) =>
      client.request({ method, url: `/repos/${this.repository}/${path}`, data: body, request: { signal } }),
    );
  }

  async blob(id: string): Promise<Uint8Array> {
    return this.withRetries(DOWNLOAD_TIMEOUT_MS, isWorthRetrying, (client, signal) =>
      this.bytes(client, signal, `git/blobs/${id}`, 'raw'),
    );
  }

  /** Asks for the id alone. For the usual reply GitHub computes the commit's diff, which times out on large files. */
  async commitId(ref: string): Promise<string> {
    return this.withRetries(TIMEOUT_MS, isWorthRetrying, async (client, signal) => {
      const bytes = await this.bytes(client, signal, `commits/${refInPath(ref)}`, 'sha');
      return validated(replies.objectId, new TextDecoder().decode(bytes).trim());
    });
  }

  /** The token's own login. This uses GraphQL, since `GET /user` fails for a workflow's token. */
  async login(): Promise<string> {
    return this.withRetries(TIMEOUT_MS, isRateLimit, async (client, signal) => {
      const reply = await client.graphql('query { viewer { login } }', { request: { signal } });
      return validated(replies.viewer, reply).viewer.login;
    });
  }

  /**
   * Some of GitHub's lists show a push, a merge or a label only seconds after the run has started.
   * This asks until the answer is up to date, or returns the last answer once the run's pauses are used up.
   */
  async askUntil<T>(ask: () => Promise<T>, isUpToDate: (answer: T) => boolean): Promise<T> {
    for (;;) {
      const answer = await ask();
      const pause = isUpToDate(answer) ? undefined : this.lagPauses.shift();
      if (pause === undefined) return answer;
      await sleep(pause);
    }
  }

  /** Returns false without waiting, if too little of the retry budget is left. */
  async waitToRetry(milliseconds: number): Promise<boolean> {
    if (milliseconds >= this.retryBudget) return false;
    this.retryBudget -= milliseconds;
    await sleep(milliseconds);
    return true;
  }

  private async bytes(client: Client, signal: AbortSignal, path: string, type: 'raw' | 'sha'): Promise<Uint8Array> {
    const { data } = await client.request({
      method: 'GET',
      url: `/repos/${this.repository}/${path}`,
      headers: { accept: `application/vnd.github.${type}` },
      request: { signal, parseSuccessResponseBody: false },
    });
    return new Uint8Array(await new Response(data as ReadableStream).arrayBuffer());
  }

  private async withRetries<T>(
    timeout: number,
    mayRetry: (error: ApiError) => boolean,
    call: (client: Client, signal: AbortSignal) => Promise<T>,
  ): Promise<T> {
    if (this.token === undefined) throw new ApiError('there is no `github-token`', 401);
    // The client is slow to load, and many runs need none. Its own log would print the server's words unescaped.
    const silent = (): void => undefined;
    this.client ??= (await import('@actions/github')).getOctokit(this.token, {
      log: { debug: silent, info: silent, warn: silent, error: silent },
    });
    for (let attempt = 1; ; attempt++) {
      if (this.retryBudget <= 0) throw new ApiError('too many requests to GitHub have failed', 408);
      const started = Date.now();
      try {
        return await call(this.client, AbortSignal.timeout(Math.min(timeout, Math.max(this.retryBudget, 2000))));
      } catch (cause) {
        this.retryBudget -= Date.now() - started;
        const error = toApiError(cause);
        if (attempt === MOST_ATTEMPTS || !mayRetry(error)) throw error;
        if (!(await this.waitToRetry(error.waitMs ?? 250 * attempt))) throw error;
      }
    }
  }
}

/** Requests to the server. Every failure is an ApiError with a message fit to show. */

/** @typedef {{place: string, cause: string}} Fault */

/** @typedef {{signal?: AbortSignal}} RequestOptions */

const PATIENCE_MS = 120_000;

export class ApiError extends Error {
  /**
   * @param {string} message
   * @param {number} status 0 when no answer came
   * @param {{code?: string, faults?: Fault[]}} [details]
   */
  constructor(message, status, { code = "", faults = [] } = {}) {
    super(message);
    this.status = status;
    this.code = code;
    this.faults = faults;
  }
}

/**
 * Sends a request and returns a successful response. A Blob goes as it is, any other body as JSON.
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body]
 * @param {RequestOptions} [options]
 */
export async function request(method, path, body, { signal } = {}) {
  const raw = body instanceof Blob;
  const headers = new Headers();
  if (body !== undefined) headers.set("Content-Type", raw ? "application/octet-stream" : "application/json");
  const timeout = AbortSignal.timeout(PATIENCE_MS);
  const response = await fetch(path, {
    method,
    headers,
    body: raw ? body : JSON.stringify(body),
    signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
  }).catch(() => {
    signal?.throwIfAborted();
    throw new ApiError("The server does not answer. Check that Maillot is running and you are online.", 0);
  });
  if (response.ok) return response;
  const { error: refusal = {} } = await response.json().catch(() => ({}));
  const message = refusal.message ?? `The server could not do that (error ${response.status}).`;
  throw new ApiError(message, response.status, refusal);
}

/**
 * @template Answer
 * @param {string} path
 * @param {RequestOptions} [options]
 * @returns {Promise<Answer>}
 */
export async function get(path, options) {
  return (await request("GET", path, undefined, options)).json();
}

/**
 * @template Answer
 * @param {string} path
 * @param {unknown} [body]
 * @param {RequestOptions} [options]
 * @returns {Promise<Answer>}
 */
export async function post(path, body = {}, options = {}) {
  return (await request("POST", path, body, options)).json();
}

/** Requests to the server. Every failure is an ApiError with a message fit to show. */
import { language, t } from "./i18n.js";

/** @import { Answer, Body, Route } from "./routes.js" */
/** @typedef {import("../types.js").Schemas["FaultView"]} Fault */

/** @typedef {{signal?: AbortSignal}} RequestOptions */

const PATIENCE_MS = 120_000;
/** What a proxy answers while the server behind it is down. */
const GATEWAY_ERRORS = [502, 503, 504];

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

const silence = () =>
  new ApiError(t("The server does not answer. Check that Maillot is running and you are online."), 0);

/**
 * Sends a request and returns a successful response. A Blob or a form goes as it is, any other body as JSON.
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body]
 * @param {RequestOptions} [options]
 */
export async function request(method, path, body, { signal } = {}) {
  const raw = body instanceof Blob || body instanceof FormData;
  const headers = new Headers({ "Accept-Language": language });
  // A form's own type holds its boundary, which only the browser knows.
  if (body !== undefined && !(body instanceof FormData))
    headers.set("Content-Type", raw ? "application/octet-stream" : "application/json");
  const timeout = AbortSignal.timeout(PATIENCE_MS);
  const response = await fetch(path, {
    method,
    headers,
    body: raw ? body : JSON.stringify(body),
    signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
  }).catch(() => {
    signal?.throwIfAborted();
    throw silence();
  });
  if (response.ok) return response;
  const { error: refusal = {} } = await response.json().catch(() => ({}));
  if (!refusal.message && GATEWAY_ERRORS.includes(response.status)) throw silence();
  const message =
    refusal.message ?? t("The server could not do that (error {status}).", { status: response.status });
  throw new ApiError(message, response.status, refusal);
}

/**
 * The answer's type comes from the server's model of the route.
 * @template {string} Address
 * @param {Route<"get", Address>} path
 * @param {RequestOptions} [options]
 * @returns {Promise<Answer<"get", Address>>}
 */
export async function get(path, options) {
  return (await request("GET", `${path}`, undefined, options)).json();
}

/**
 * @template {string} Address
 * @param {Route<"post", Address>} path
 * @param {Body<"post", Address>} [body]
 * @param {RequestOptions} [options]
 * @returns {Promise<Answer<"post", Address>>}
 */
export async function post(path, body, options) {
  return (await request("POST", `${path}`, body ?? {}, options)).json();
}

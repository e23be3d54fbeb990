// Requests to the server. Whatever a user wrote travels in a body, and never in a URL.

const TOKEN = "kgrag-token";
const LINES = "application/x-ndjson";

export function setToken(token) {
  // A header can hold nothing else, and no server has another kind of token.
  sessionStorage.setItem(TOKEN, token.replace(/[^!-~]/g, "?"));
}

async function request(route, { headers = {}, ...options } = {}) {
  const token = sessionStorage.getItem(TOKEN);
  if (token) headers.Authorization = `Bearer ${token}`;
  const response = await fetch(route, { headers, ...options }).catch((error) => {
    if (error.name === "AbortError") throw error;
    throw new Error("The server did not answer. Is kgrag serve still running?");
  });
  if (response.ok) return response;
  const { error } = await response.json().catch(() => ({}));
  const message = error ?? `The server answered with the status ${response.status}.`;
  throw Object.assign(new Error(message), { status: response.status });
}

export function send(route, body, signal, accept = "*/*") {
  const headers = { "Content-Type": "application/json", Accept: accept };
  return request(route, { method: "POST", body: JSON.stringify(body), headers, signal });
}

export const get = async (route) => (await request(route)).json();
export const post = async (route, body, signal) => (await send(route, body, signal)).json();

/** Calls `onClaim` with each of an LLM's checked sentences, and gives the last event. */
export async function stream(route, body, signal, onClaim) {
  const response = await send(route, body, signal, LINES);
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let last;
  for (let pending = "", read; !(read = await reader.read()).done;) {
    const lines = (pending + read.value).split("\n");
    pending = lines.pop();
    for (last of lines.map((line) => JSON.parse(line))) if (last.claim) onClaim(last.claim);
  }
  if (!last?.result) throw new Error(last?.error ?? "The answer was cut off.");
  return last;
}

/** Work of which only the latest counts: starting more cancels what is under way. */
export class Latest {
  #controller = new AbortController();

  get signal() {
    return this.#controller.signal;
  }

  cancel() {
    this.#controller.abort();
    this.#controller = new AbortController();
  }

  async run(work, onError) {
    this.cancel();
    const { signal } = this;
    try {
      await work(signal);
    } catch (error) {
      if (!signal.aborted) onError(error);
    }
  }
}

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

// The page has no command line to give hints about, and draws the marks that the server decides.
const FOR_THE_PAGE = { hints: false, view: true };

/** A verb's result, in which each part has its `view`. */
export async function query(verb, body, signal) {
  return withViews(await post(verb, { ...body, ...FOR_THE_PAGE }, signal));
}

/** The same, calling `onClaim` with each of an LLM's checked sentences. It gives the last event. */
export async function stream(verb, body, signal, onClaim) {
  const response = await send(verb, { ...body, ...FOR_THE_PAGE }, signal, LINES);
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let last;
  for (let pending = "", read; !(read = await reader.read()).done;) {
    const lines = (pending + read.value).split("\n");
    pending = lines.pop();
    for (last of lines.map((line) => JSON.parse(line))) if (last.claim) onClaim(last.view);
  }
  if (!last?.result) throw new Error(last?.error ?? "The answer was cut off.");
  return { ...last, result: withViews(last.result) };
}

/** Hands each part of a result its own part of the view. JSON leaves those out. */
function withViews({ view, ...result }) {
  const attach = (part, own) => {
    for (const [name, list] of Object.entries(own)) {
      if (Array.isArray(list) && Array.isArray(part[name])) {
        part[name].forEach((each, place) => each.constructor === Object && attach(each, list[place]));
      }
    }
    return Object.defineProperty(part, "view", { value: own });
  };
  if (!view) return result;
  // A neighbourhood's view has only its edges, group by group.
  if ("definition" in result) {
    result.groups.forEach((group, g) => group.neighbours.forEach(({ edge }, n) => attach(edge, view.groups[g][n])));
    return result;
  }
  return attach(result, view);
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

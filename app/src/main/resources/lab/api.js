// Talks to the server. An answer is lines of JSON; aborting a request stops its job.

export class Refusal extends Error {
  constructor(message, field) {
    super(message);
    this.field = field;
  }
}

export async function about() {
  return last(lines("api/about", {}));
}

/** Yields each line of the answer as it arrives. */
export function stream(route, fields, signal) {
  return lines(`api/${route}`, { method: "POST", body: new URLSearchParams(fields), signal });
}

export function ask(route, fields, signal) {
  return last(stream(route, fields, signal));
}

/** Makes a function whose every call aborts the one before, and returns a signal for the next. */
export function latestOnly(parent) {
  let controller = new AbortController();
  return () => {
    controller.abort();
    controller = new AbortController();
    return AbortSignal.any([parent, controller.signal]);
  };
}

async function last(answers) {
  let answer;
  for await (answer of answers);
  return answer;
}

async function* lines(url, request) {
  try {
    const reader = (await fetch(url, request)).body.pipeThrough(new TextDecoderStream()).getReader();
    let unfinished = "";
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      const whole = (unfinished + chunk.value).split("\n");
      unfinished = whole.pop();
      for (const line of whole.filter(Boolean)) {
        request.signal?.throwIfAborted();
        const answer = JSON.parse(line);
        if (answer.error) throw new Refusal(answer.error, answer.field);
        yield answer;
      }
    }
    request.signal?.throwIfAborted();
  } catch (error) {
    request.signal?.throwIfAborted();
    throw error instanceof Refusal ? error : new Refusal("The lab does not answer. Is 'queens lab' still running?");
  }
}

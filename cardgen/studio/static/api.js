// Talk to the studio. A reply with an error is thrown as a Mistake.

export class Mistake extends Error {
  // `change` holds values that would mend it, by field.
  constructor(message, { field, change = {}, lost = false } = {}) {
    super(message);
    Object.assign(this, { field, change, lost });
  }
}

let tokens = new WeakMap(); // the promise of each File's upload

export async function call(method, path, body) {
  const json = body && !(body instanceof Blob);
  let reply;
  try {
    const response = await fetch(path, {
      method,
      body: json ? JSON.stringify(body) : body,
      headers: { "Content-Type": json ? "application/json" : "application/octet-stream" },
      keepalive: method === "DELETE",
    });
    const isData = response.headers.get("Content-Type") === "application/json";
    const isFile = response.ok && (!isData || response.headers.has("Content-Disposition"));
    reply = await (isFile ? response.blob() : response.json());
  } catch {
    throw new Mistake("The studio does not answer. Start it again: your work is kept here.");
  }
  if (reply.error) throw new Mistake(reply.error, reply);
  return reply;
}

// A copy that stays readable when the original is moved or changed.
export async function taken(file) {
  const limit = Number(document.body.dataset.maxBytes);
  if (file.size > limit) {
    throw new Mistake(`${file.name} is over ${limit / 1e6} MB. Use a smaller file.`);
  }
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Mistake(`${file.name} cannot be read. If it is a folder, add the files inside it.`);
  });
  return new File([bytes], file.name, { type: file.type });
}

export function tokenOf(file) {
  if (!tokens.has(file)) {
    const sent = call("POST", `/uploads?${new URLSearchParams({ name: file.name })}`, file);
    tokens.set(file, sent.then(({ token }) => token));
    tokens.get(file).catch(() => tokens.delete(file));
  }
  return tokens.get(file);
}

// A studio that was restarted knows none of our uploads, so `work` is done again with new ones.
export async function withUploads(work) {
  const used = tokens;
  try {
    return await work();
  } catch (mistake) {
    if (!mistake.lost) throw mistake;
    if (tokens === used) tokens = new WeakMap();
    return work();
  }
}

// The one way to talk with Python. `calls.py` lists what can be asked.

import { fileOf } from "./store.js";
import { put, send } from "./transport.js";

export class Mistake extends Error {
  // `field` is where it belongs, and `buttons` are the ways to mend it. One that `mayPass` is worth trying again.
  constructor(message, { field, buttons = [], mayPass } = {}) {
    super(message);
    Object.assign(this, { field, buttons, mayPass });
  }
}

const uploads = new Map(); // the promise of each file's upload, by its token

function upload(file) {
  const sending = async () => {
    const reply = await put(file.blob, file.name, await fileOf(file));
    if (reply.error) throw new Mistake(reply.error, reply);
  };
  if (!uploads.has(file.blob)) {
    uploads.set(file.blob, sending());
    uploads.get(file.blob).catch(() => uploads.delete(file.blob));
  }
  return uploads.get(file.blob);
}

// A stored file anywhere in `message` is uploaded, and named by its token. A reply with an error
// is thrown as a Mistake. `watch` may have a `signal` that stops the call, and `onProgress`.
export async function ask(name, message = {}, watch = {}) {
  const files = [];
  const json = JSON.stringify(message, (_, value) => (value?.blob ? files.push(value) && value.blob : value));
  const attempt = async () => {
    await Promise.all(files.map(upload));
    watch.signal?.throwIfAborted();
    return send(name, json, watch);
  };
  let reply = await attempt();
  if (reply.lost) {
    // Python was started afresh, and has none of our uploads.
    for (const file of files) uploads.delete(file.blob);
    reply = await attempt();
  }
  watch.signal?.throwIfAborted();
  if (reply.error) throw new Mistake(reply.error, reply);
  return reply;
}

// Python's bytes arrive as base64.
export function bytesOf(base64) {
  const letters = atob(base64);
  const bytes = new Uint8Array(letters.length);
  for (let n = 0; n < bytes.length; n++) bytes[n] = letters.charCodeAt(n);
  return bytes;
}

// Reach Python through the studio's server. The site has another file of this name in its place.

const HEARTBEAT_MS = 60_000;
const SILENT = { error: "The studio does not answer. Start it again: your work is kept here.", mayPass: true };

// Gives Python a file. Like `send`, it returns a reply, which may have an `error`.
export function put(token, name, blob) {
  const sent = fetch(`uploads/${token}?${new URLSearchParams({ name })}`, { method: "PUT", body: blob });
  return sent.then((response) => response.json()).catch(() => SILENT);
}

// The server answers with a line of JSON for each step of its progress, and then one for its reply.
export async function send(name, message, { signal, onProgress }) {
  try {
    const response = await fetch(`calls/${name}`, { method: "POST", body: message, signal });
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let [unfinished, reply] = ["", SILENT];
    for (let read; !(read = await reader.read()).done; ) {
      const lines = read.value.split("\n");
      lines[0] = unfinished + lines[0];
      unfinished = lines.pop();
      for (const said of lines.filter(Boolean).map((line) => JSON.parse(line))) {
        if (said.stage) onProgress?.(said);
        else reply = said;
      }
    }
    return reply;
  } catch {
    return SILENT;
  }
}

// The app ends by itself once no page has spoken for a while.
export function start() {
  const heartbeat = setInterval(() => fetch("here").catch(() => {}), HEARTBEAT_MS);
  document.querySelector(".quit").onclick = async () => {
    await fetch("quit", { method: "POST" }).catch(() => {});
    clearInterval(heartbeat);
    document.querySelector(".closed").showModal();
  };
}

// Reach Python in a web worker. This takes the place of the studio's file of the same name.
//
// A second Python would take about 200 MB more, so one does everything. A preview seldom waits for
// a PDF, because any change to the form stops the work that was started ahead.

import { keepTheRest, keepingFiles } from "./updates.js";

const GRACE_MS = 5000; // for a job to stop by itself, which spares starting Python again
const FAILURES = {
  download: "The studio could not be downloaded whole. Check your connection, and try again. Your work is kept.",
  memory: "This device ran out of memory. Close other tabs, or ask for fewer pages or smaller photos, and try again. Your work is kept.",
  start: "The studio cannot start in this browser. Use a recent Chrome, Edge, Firefox or Safari.",
  fault: "The studio met a fault of its own. Your work is kept. Try other choices, and please report it.",
};
const [banner, uploads] = [document.querySelector(".loading"), new Map()];
const { region } = new Intl.Locale(navigator.language);
let keeping;

function newWorker() {
  const address = new URL("python-worker.js", import.meta.url);
  // A worker obeys the page's security policy only if it is a blob, or comes with that policy.
  if (navigator.serviceWorker?.controller) return new Worker(address, { type: "module" });
  const script = new Blob([`import ${JSON.stringify(address)};`], { type: "text/javascript" });
  return new Worker(URL.createObjectURL(script), { type: "module" });
}

// One Python, which takes its calls in turn. After a failure, the next call starts another.
class Python {
  #worker;
  #tokens; // of the uploads that it has
  #turn = Promise.resolve();
  #settle;

  #tell(message, onProgress, transfer = []) {
    return new Promise((settle) => {
      this.#settle = settle;
      this.#worker.onerror = () => settle({ failure: "download" });
      this.#worker.onmessage = ({ data }) => {
        if (data.loading) showLoading(data.loading);
        else if (data.progress) onProgress?.(data.progress);
        else settle(data);
      };
      this.#worker.postMessage(message, transfer);
    });
  }

  end(failure = "fault") {
    this.#worker?.terminate();
    this.#worker = null;
    this.#settle?.({ failure });
  }

  async #started() {
    if (this.#worker) return {};
    await keeping;
    [this.#worker, this.#tokens] = [newWorker(), new Set()];
    const said = await this.#tell({ locale: `en_${region}` });
    showLoading({ ended: true, failure: said.failure });
    return said;
  }

  async #call(name, message, { signal, onProgress }) {
    const named = new Set(message.match(/[0-9a-f]{32}/g));
    const fresh = [...named].filter((token) => uploads.has(token) && !this.#tokens.has(token));
    const files = await Promise.all(fresh.map(async (token) => [token, uploads.get(token).name, await uploads.get(token).blob.arrayBuffer()]));
    for (const token of fresh) this.#tokens.add(token);
    const wanted = signal && URL.createObjectURL(new Blob(["."]));
    let late;
    const stop = () => {
      URL.revokeObjectURL(wanted);
      late = setTimeout(() => this.end(), GRACE_MS);
    };
    if (signal?.aborted) stop();
    signal?.addEventListener("abort", stop);
    const said = await this.#tell({ name, message, files, wanted }, onProgress, files.map((file) => file[2]));
    signal?.removeEventListener("abort", stop);
    URL.revokeObjectURL(wanted);
    clearTimeout(late);
    if (said.reply?.lost) this.#tokens.clear();
    return said;
  }

  // With no name, it only starts.
  ask(name, message, watch = {}) {
    const inTurn = async () => {
      if (watch.signal?.aborted) return {};
      let said = await this.#started();
      if (name && !said.failure && !watch.signal?.aborted) said = await this.#call(name, message, watch);
      if (!said.failure) return said.reply ?? {};
      if (said.detail) console.warn(said.detail);
      this.end();
      return { error: FAILURES[said.failure] };
    };
    return (this.#turn = this.#turn.then(inTurn, inTurn));
  }
}

function showLoading({ done, total, ended, failure }) {
  const [bar, words, again] = ["progress", "span", "button"].map((part) => banner.querySelector(part));
  const text = FAILURES[failure] ?? (total ? "Fetching the studio. This happens only once." : "Starting the studio…");
  if (words.textContent !== text) words.textContent = text;
  [banner.hidden, bar.hidden, again.hidden] = [Boolean(ended && !failure), Boolean(failure), !failure];
  if (total) bar.value = done / total;
  else bar.removeAttribute("value");
}

const python = new Python();

// Our Pillow reads only the common formats. The browser turns any other that it can read into PNG.
async function readable(blob) {
  if (!/^(RIFF....WEBP|....ftyp)/s.test(new TextDecoder("latin1").decode(await blob.slice(0, 12).arrayBuffer()))) return blob;
  try {
    const image = await createImageBitmap(blob);
    const canvas = new OffscreenCanvas(image.width, image.height);
    canvas.getContext("2d").drawImage(image, 0, 0);
    return await canvas.convertToBlob();
  } catch {
    return blob; // Python says what to do
  }
}

export async function put(token, name, blob) {
  uploads.set(token, { name, blob: await readable(blob) });
  return {};
}

export async function send(name, message, watch) {
  if (name === "forget") return {}; // the uploads are only in memory, and the page is about to reload
  return python.ask(name, message, watch);
}

export function start() {
  // The page was built for A4.
  if (document.body.dataset.letterCountries.split(" ").includes(region)) {
    for (const a4 of document.querySelectorAll("[name=paper][value=a4]:checked")) a4.form.querySelector("[value=letter]").checked = true;
  }
  banner.querySelector("button").onclick = () => location.reload();
  document.querySelector(".job").addEventListener("close", keepTheRest);
  keeping = keepingFiles();
  python.ask();
}

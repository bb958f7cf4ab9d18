// Make the files, with progress, and offer them. Only Cancel stops work that was asked for.

import { el, tell } from "./dom.js";
import { addMade, downloads } from "./made.js";
import { ask } from "./python.js";

const dialog = document.querySelector(".job");
const part = (selector) => dialog.querySelector(selector);
let watched; // the job that the dialog is about

// The making and proving of one request. It may be started before anyone has asked for it.
export class Job {
  progress = { stage: "Starting" };
  failed = false;
  #stop = new AbortController();

  constructor(request) {
    this.request = request;
    const onProgress = (progress) => {
      this.progress = progress;
      if (watched === this) showProgress(progress);
    };
    this.reply = ask("make", request, { signal: this.#stop.signal, onProgress });
    this.reply.catch(() => (this.failed = true));
  }

  get cancelled() {
    return this.#stop.signal.aborted;
  }

  cancel() {
    this.#stop.abort();
  }
}

function showPhase(done) {
  part("h2").textContent = done ? "Fresh from the oven!" : "Baking…";
  part(".leave").textContent = done ? "Close" : "Cancel";
  part(".working").hidden = done;
  part(".made").hidden = !done;
}

function showProgress({ stage, done, total }) {
  part(".working label").textContent = stage;
  if (total > 1) part("progress").value = done / total;
  else part("progress").removeAttribute("value");
}

function offer(made, links) {
  part(".downloads").replaceChildren(...links);
  part(".downloads a").classList.add("big");
  for (const item of dialog.querySelectorAll("[data-says]")) {
    item.textContent = made[item.dataset.says] ?? "";
    item.parentElement.hidden = !item.textContent;
  }
  part(".keep").hidden = !made.reprintable;
  part(".notes").replaceChildren(...made.notes.map((text) => el("li", {}, text)));
  showPhase(true);
  part(".downloads a").focus();
}

// Shows at once that Make was pressed, while the form's files are still being read.
// Returns false if the user has not waited.
export async function waitFor(ready) {
  const waiting = (watched = {});
  showPhase(false);
  showProgress({ stage: "Reading your files" });
  part(".leave").onclick = () => dialog.close();
  dialog.showModal();
  await ready;
  return watched === waiting && dialog.open;
}

export const closeJob = () => dialog.close();

// Shows a job until it ends, and keeps what it made. Returns false if it was cancelled.
export async function finish(job, title, className) {
  watched = job;
  const isShowing = () => watched === job && dialog.open;
  showPhase(false);
  showProgress(job.progress);
  part(".leave").onclick = () => {
    job.cancel();
    dialog.close();
  };
  try {
    const made = addMade(await job.reply, title, className, job.request);
    const links = await downloads(made);
    if (isShowing()) offer(made, links);
    else tell(`${made.name} is ready.`, { "See what I made": () => (location.hash = "made") });
    return true;
  } catch (mistake) {
    if (job.cancelled) return false;
    if (isShowing()) dialog.close();
    else tell(mistake.message);
    throw mistake;
  }
}

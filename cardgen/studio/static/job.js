// Make the files, with progress, and offer them. Only Cancel stops unfinished work.

import { call } from "./api.js";
import { fillList, tell } from "./dom.js";
import { addMade, downloads } from "./made.js";

const POLL_MS = 150;
const dialog = document.querySelector(".job");
const part = (selector) => dialog.querySelector(selector);
let watched; // the job that the dialog is about

function phase(done) {
  part("h2").textContent = done ? "Fresh from the oven!" : "Baking…";
  part(".leave").textContent = done ? "Close" : "Cancel";
  part(".working").hidden = done;
  part(".made").hidden = !done;
}

function progress({ stage, done, total }) {
  part(".working label").textContent = stage;
  if (total > 1) part("progress").value = done / total;
  else part("progress").removeAttribute("value");
}

function offer(made) {
  part(".downloads").replaceChildren(...downloads(made));
  part(".downloads a").classList.add("big");
  for (const item of dialog.querySelectorAll("[data-says]")) {
    item.textContent = made[item.dataset.says] ?? "";
    item.parentElement.hidden = !item.textContent;
  }
  part(".keep").hidden = !made.reprintable;
  fillList(part(".notes"), made.notes);
  phase(true);
  part(".downloads a").focus();
}

export async function make(desk) {
  const job = (watched = { cancelled: false });
  const showing = () => watched === job && dialog.open;
  const cancel = () => job.path && call("DELETE", job.path).catch(() => {});
  phase(false);
  progress({ stage: "Starting" });
  part(".leave").onclick = () => {
    job.cancelled = true;
    dialog.close();
  };
  dialog.showModal();
  addEventListener("pagehide", cancel);
  try {
    job.path = `/jobs/${(await desk.send("/jobs")).token}`;
    let state = {};
    for (; !job.cancelled && state.state !== "done"; state = await call("GET", job.path)) {
      if (state.stage && showing()) progress(state);
      await new Promise((wake) => setTimeout(wake, POLL_MS));
    }
    if (job.cancelled) return await cancel();
    const fetched = Object.keys(state.files).map(async (role) => [role, await call("GET", `${job.path}/${role}`)]);
    const made = await addMade(state, Object.fromEntries(await Promise.all(fetched)), desk.element.querySelector("h1").textContent);
    for (const drop of desk.form.drops.values()) drop.remember?.();
    if (showing()) offer(made);
    else tell(`${made.name} is ready.`, { "See what I made": () => (location.hash = "made") });
  } catch (mistake) {
    if (job.cancelled) return;
    if (showing()) dialog.close();
    else tell(mistake.message);
    throw mistake;
  } finally {
    removeEventListener("pagehide", cancel);
  }
}

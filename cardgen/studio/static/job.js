// Make the files, with progress, and offer them. Closing the dialog cancels unfinished work.

import { call } from "./api.js";
import { fillList } from "./dom.js";

const POLL_MS = 200;
const dialog = document.querySelector("dialog");
const part = (selector) => dialog.querySelector(selector);
part(".leave").onclick = () => dialog.close();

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

function offer(path, state) {
  for (const link of dialog.querySelectorAll("[data-role]")) {
    link.hidden = !state.files[link.dataset.role];
    link.href = `${path}/${link.dataset.role}`;
  }
  for (const item of dialog.querySelectorAll("[data-says]")) {
    item.textContent = state[item.dataset.says];
  }
  part(".keep").hidden = !state.reprintable;
  fillList(part(".notes"), state.notes);
  phase(true);
  part("[data-role=pdf]").focus();
}

// `reading` is the promise of a filled-in form.
export async function make(reading) {
  let path;
  let left = false;
  const cancel = () => path && call("DELETE", path).catch(() => {});
  phase(false);
  progress({ stage: "Starting" });
  dialog.onclose = () => (left ||= !dialog.open);
  dialog.showModal();
  const mine = dialog.onclose;
  const wanted = () => !left && dialog.onclose === mine;
  addEventListener("pagehide", cancel);
  try {
    path = `/jobs/${(await call("POST", "/jobs", await reading)).token}`;
    for (let state = {}; wanted(); state = await call("GET", path)) {
      if (state.state === "done") return offer(path, state);
      if (state.stage) progress(state);
      await new Promise((wake) => setTimeout(wake, POLL_MS));
    }
    await cancel();
  } catch (mistake) {
    if (!wanted()) return;
    dialog.close();
    throw mistake;
  } finally {
    removeEventListener("pagehide", cancel);
  }
}

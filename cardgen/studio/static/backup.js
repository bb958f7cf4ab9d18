// Save all the work to one file and open it again, and say when the browser may not keep it.
//
// The file is a multipart form, which browsers write and read by themselves: the things as JSON,
// and then the bytes of each file under its ID.

import { announce } from "./changes.js";
import { loudly, save, tell } from "./dom.js";
import { ask } from "./python.js";
import { failure, fileOf, follow, forgetAll, isSaved, keepFile, work } from "./store.js";
import { blobsIn, isSound, kindOf, putBeside } from "./things.js";

const FORMAT = 1;
export const SUFFIX = ".cardgen";
const footer = document.querySelector("footer");

async function saveWork() {
  const things = Object.fromEntries(Object.entries(work).filter(([key]) => kindOf(key) !== "undo"));
  const parts = new FormData();
  parts.append("work", JSON.stringify({ format: FORMAT, things }));
  for (const blob of blobsIn(things)) parts.append(blob, await fileOf({ blob, name: "one of the files" }), blob);
  const bytes = new Blob([await new Response(parts).blob()], { type: "application/octet-stream" });
  save(bytes, `my-work-${new Date().toLocaleDateString("sv")}${SUFFIX}`); // Swedish dates are 2026-12-31
}

async function partsOf(file) {
  const boundary = (await file.slice(0, 100).text()).match(/^--(.+)\r\n/)[1];
  const parts = await new Response(file, { headers: { "Content-Type": `multipart/form-data; boundary=${boundary}` } }).formData();
  return { parts, ...JSON.parse(parts.get("work")) };
}

// Adds the saved things to those that are here. The choices that it replaces can be brought back.
export async function openWork(file) {
  const { parts, format, things } = await partsOf(file).catch(() => ({}));
  if (format > FORMAT) throw new Error(`${file.name} was saved by a newer cardgen. Open it there.`);
  const isWhole = things && Object.entries(things).every(([key, value]) => isSound(key, value));
  if (!isWhole || ![...blobsIn(things)].every((id) => parts.get(id) instanceof Blob)) {
    throw new Error(`${file.name} is damaged, or is no saved work. Nothing was changed. Save it again with “Save my work”.`);
  }
  for (const id of blobsIn(things)) keepFile(new Blob([parts.get(id)]), id, id);
  const add = (now) => Object.entries(things).forEach(([key, value]) => putBeside(now, key, value, "saved"));
  announce(`Added the work in ${file.name}, and took its choices`, add);
}

let keeping; // the browser's answer, once there is work to keep

function showSafety() {
  const hasWork = Object.keys(work).length > 1;
  const isFull = failure?.name === "QuotaExceededError";
  footer.querySelector(".full").hidden = !isFull;
  footer.querySelector(".unkept").hidden = !failure || isFull;
  document.body.dataset.saved = isSaved();
  if (!hasWork || keeping) return;
  keeping = Promise.resolve(navigator.storage?.persist?.()).catch(() => false);
  keeping.then((promised) => (footer.querySelector(".unpromised").hidden = Boolean(promised)));
}

export function offerBackups() {
  follow(showSafety);
  showSafety();
  for (const button of document.querySelectorAll(".save-work")) button.onclick = loudly(saveWork);
  const opener = footer.querySelector(".open input");
  opener.onchange = loudly(() => opener.files[0] && openWork(opener.files[0]).finally(() => (opener.value = "")));
  footer.querySelector(".forget").onclick = () =>
    tell("This cannot be undone. Forget every choice, list, photo and PDF that is kept here?", {
      "Save my work first": loudly(saveWork),
      "Yes, forget it all": async () => {
        await Promise.allSettled([forgetAll(), ask("forget")]);
        location.reload();
      },
    });
}

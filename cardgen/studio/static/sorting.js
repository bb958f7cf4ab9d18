// Send each dropped file to the field that it belongs in, or ask.

import { SUFFIX, openWork } from "./backup.js";
import { openLevel } from "./designer.js";
import { loudly, suffixOf, tell } from "./dom.js";
import { change } from "./store.js";

// The names of the fields that a file could be meant for.
async function meantFor(file, desks) {
  if (suffixOf(file) === SUFFIX) return ["work"];
  const fields = [...desks.values()].flatMap((desk) => [...desk.form.fields.values()]);
  const names = new Set(fields.filter((field) => field.takes?.(file)).map((field) => field.name));
  if (names.has("pictures")) return ["pictures"];
  if (!names.has("level")) return [...names];
  const text = await file.slice(0, 20_000).text();
  if (/^\s*\[/m.test(text)) return []; // it names other files, as a theme does
  return [/^\s*diameter\s*=/im.test(text) ? "labels" : "level"];
}

export async function sortFiles(files, desks) {
  const here = desks.get(location.hash.slice(1));
  const heaps = new Map();
  for (const file of files) {
    const key = (await meantFor(file, desks)).join(" ");
    heaps.set(key, [...(heaps.get(key) ?? []), file]);
  }
  const fieldFor = (name) => [here, ...desks.values()].map((desk) => desk?.form.fields.get(name)).find((field) => field?.takes);
  const put = (name, some) => {
    const field = fieldFor(name);
    const [other, value] = field.element.dataset.when?.split(" ") ?? [];
    if (other && !field.form.isShown(field)) change("", (things) => field.form.fields.get(other).put(things, value));
    location.hash = field.form.name;
    field.element.closest("details")?.setAttribute("open", "");
    field.add(some);
  };
  for (const [key, some] of heaps) {
    const names = some.map(({ name }) => name).join(", ");
    const lists = key.split(" ").map(fieldFor).filter((field) => field && field.form === here?.form && field.form.isShown(field));
    if (!key) tell(`The studio cannot use ${names}. It takes pictures, lists, fonts, levels, saved work and the PDFs that it made.`);
    else if (key === "work") for (const file of some) await loudly(openWork)(file);
    else if (key === "level" && here?.name === "level") openLevel(here.form, some[0]);
    else if (!key.includes(" ")) put(key, some);
    else if (lists.length < 2) put(lists[0]?.name ?? "roster", some);
    else tell(`What is ${names}?`, Object.fromEntries(lists.map(({ name, element }) => [element.dataset.mine, () => put(name, some)])));
  }
}

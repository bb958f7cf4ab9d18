// Send each dropped file to the field that it belongs in, or ask.

import { tell } from "./dom.js";
import { openLevel } from "./level.js";

// The names of the fields that a file could be meant for.
async function meantFor(file, desks) {
  const drops = [...desks.values()].flatMap((desk) => [...desk.form.drops.values()]);
  const names = new Set(drops.filter((drop) => drop.takes(file)).map((drop) => drop.name));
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
  const deskFor = (name) => [here, ...desks.values()].find((desk) => desk?.form.drops.has(name));
  const put = (name, some) => {
    const [desk, drop] = [deskFor(name), deskFor(name).form.drops.get(name)];
    if (drop.field.hidden) desk.form.set("kind", drop.field.dataset.kinds.split(" ").slice(0, 1));
    location.hash = desk.name;
    drop.field.closest("details")?.setAttribute("open", "");
    drop.add(some);
  };
  for (const [key, some] of heaps) {
    const names = some.map(({ name }) => name).join(", ");
    if (!key) tell(`The studio cannot use ${names}. It takes pictures, lists, fonts, levels and the PDFs that it made.`);
    else if (key === "level" && here?.name === "level") openLevel(here, some[0]);
    else if (!key.includes(" ")) put(key, some);
    else if (deskFor("pairs").form.fields.get("pairs").hidden) put("roster", some);
    else tell(`What is ${names}?`, { "My class list": () => put("roster", some), "Questions and answers": () => put("pairs", some) });
  }
}

// What only the level form does: explain its values, and save, reopen and hand over its level.

import { announce } from "./changes.js";
import { loudly, save, tell } from "./dom.js";
import { taken } from "./drop.js";
import { levelOf } from "./levels.js";
import { ask } from "./python.js";
import { fileOf, work } from "./store.js";
import { allOf } from "./things.js";

const OF_THE_LEVEL = /^level\.|^card_size$|^desserts$/;

export function explain(form, level) {
  for (const [key, value, meaning] of level.keys) {
    const field = form.fields.get(`level.${key}`);
    if (field) field.element.querySelector(".hint").textContent = meaning;
    if (field?.box?.type === "text") field.box.placeholder = value;
  }
}

export const openLevel = loudly(async (form, file) => {
  const { values } = await ask("open_level", { token: await taken(file) });
  announce(`Opened ${file.name}`, (things) => {
    for (const [name, field] of form.fields) if (OF_THE_LEVEL.test(name)) field.put(things, values[name] ?? null);
  });
});

// One that was given no name is a new level, and takes the first number that is free.
async function levelToAdd(form) {
  const request = form.request();
  for (let n = 2; ; n++) {
    const level = await ask("design_level", request);
    const other = allOf(work, "level").find(({ title }) => title === level.title);
    if (form.value("level.name").trim() || !other || (await (await fileOf(other.file)).text()) === level.toml) return level;
    request.values["level.name"] = [`My level ${n}`];
  }
}

export function offerLevel(desk, desks) {
  const { element, form } = desk;
  element.querySelector(".save").onclick = desk.complaining(async () => {
    const { toml, name } = await ask("design_level", form.request());
    save(new Blob([toml]), name);
  });
  const opener = element.querySelector(".open input");
  opener.onchange = () => opener.files[0] && openLevel(form, opener.files[0]).then(() => (opener.value = ""));
  for (const button of element.querySelectorAll("[data-send]")) {
    const target = desks.get(button.dataset.send);
    button.onclick = desk.complaining(async () => {
      const isNew = target.form.fields.get("level").addLevel(levelOf(await levelToAdd(form)));
      location.hash = target.name;
      if (isNew) tell("Your level is ticked under “Difficulty”. Untick any others to print it alone.");
    });
  }
}

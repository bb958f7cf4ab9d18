// What only the level form does: explain its values, and save, reopen and hand over its level.

import { call, tokenOf, withUploads } from "./api.js";
import { save, tell } from "./dom.js";

const OF_THE_CARD = ["card_size", "desserts"];

export function explain(desk, level) {
  for (const [key, value, meaning] of level.keys) {
    const field = desk.form.fields.get(`level.${key}`);
    if (field) field.querySelector(".hint").textContent = meaning;
    field?.querySelector("[type=text]")?.setAttribute("placeholder", value);
  }
}

export async function openLevel(desk, file) {
  try {
    const { values } = await withUploads(async () => call("GET", `/levels/${await tokenOf(file)}`));
    const before = desk.form.state.values;
    const fill = (given) => {
      for (const name of desk.form.fields.keys()) if (/^level\.|^card_size/.test(name)) desk.form.reset(name);
      for (const [name, value] of Object.entries(given)) desk.form.set(name, [value].flat());
      desk.redraw();
    };
    fill(values);
    tell(`Opened ${file.name}.`, { Undo: () => fill(before) });
  } catch (mistake) {
    tell(mistake.message);
  }
}

export function offerLevel(desk, desks) {
  // Asked for afresh, since the preview may be a step behind the form.
  const levelFile = async () => {
    const { level } = await desk.send("/preview");
    return new File([level.toml], level.file);
  };
  const loudly = (work) => () => work().catch((mistake) => desk.complain(mistake, true));
  desk.element.querySelector(".save").onclick = loudly(async () => {
    const file = await levelFile();
    save(file, file.name);
  });
  const opener = desk.element.querySelector(".open input");
  opener.onchange = () => opener.files[0] && openLevel(desk, opener.files[0]).then(() => (opener.value = ""));
  for (const button of desk.element.querySelectorAll("[data-send]")) {
    const target = desks.get(button.dataset.send);
    const drop = target.form.drops.get("level");
    button.onclick = loudly(async () => {
      let file = await levelFile();
      // A named level replaces its earlier version. One without a name is a new level.
      const taken = () => drop.files.find(({ name }) => name === file.name);
      if (!desk.form.value("level.name") && taken() && (await taken().text()) !== (await file.text())) {
        for (let n = 2; taken(); n++) {
          desk.change({ "level.name": `My level ${n}` });
          file = await levelFile();
        }
        desk.change({ "level.name": "" });
      }
      for (const name of OF_THE_CARD) if (desk.form.value(name)) target.form.set(name, [desk.form.value(name)]);
      await drop.add([file]);
      location.hash = target.name;
      tell("Your level is added under “Difficulty”. Untick the others to print it alone.");
    });
  }
}

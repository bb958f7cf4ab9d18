// Turn the work that release 1.0.0 kept into today's things.

import { rowKey } from "./pasting.js";
import { newId, newKey, newSeed } from "./things.js";

const OF_THE_PRINTER = ["paper", "sides", "back_offset"];
const BINDINGS = { "long-edge": "pages", booklet: "booklet", fronts: "fronts" };
// The test sheet's answers are the surest, so they are read last.
const DESKS = ["export", "reprint", "book", "handout", "level", "cupcake", "cookies", "calibrate"];

// `keepBlob(id, blob)` stores a file's bytes.
export function fromVersion1(old, keepBlob) {
  const things = {};
  const under = (prefix) => Object.keys(old).filter((key) => key.startsWith(prefix)).sort().map((key) => old[key]);
  const add = (kind, thing) => {
    const key = newKey(kind);
    things[key] = thing;
    return key;
  };
  const stored = (file) => {
    const blob = newId();
    keepBlob(blob, file);
    return { blob, name: file.name };
  };

  const pictures = new Map();
  for (const { key, file, ...rest } of under("picture:")) {
    pictures.set(key, add("picture", { ...rest, ...(file && { file: stored(file) }) }));
  }

  const lists = new Map(); // a desk often held a copy of a saved class
  const addList = (kind, { files: [file], text, corrections: { sheet = "", edits = {}, unticked = [], ...rest } }, name = "") => {
    const edited = Object.fromEntries(Object.entries(edits).map(([key, edit]) => [rowKey(key), edit]));
    const sheets = { [sheet]: { ...rest, edits: edited, unticked: unticked.map(rowKey) } };
    const same = JSON.stringify([kind, file ? [file.name, file.size] : text, sheets]);
    if (!lists.has(same)) lists.set(same, add("list", { kind, name, sheet, sheets, ...(file ? { file: stored(file) } : { text }) }));
    if (file && text.trim()) addList(kind, { files: [], text, corrections: {} }); // it lay under the file
    return lists.get(same);
  };
  for (const { label, state } of under("class:")) addList("roster", state, label.replace(/ \(\d+\)$/, ""));

  const made = under("made:");
  for (const { key, state, files, when, ...said } of made) {
    const kept = Object.fromEntries(Object.entries(files).map(([role, file]) => [role, stored(file)]));
    add("made", { ...said, when: when.getTime(), files: kept });
  }

  for (const desk of DESKS.filter((name) => old[`desk:${name}`])) {
    const { values: { seed, ...values }, drops } = old[`desk:${desk}`];
    const pdf = drops.record?.files[0] && stored(drops.record.files[0]);
    const owner = pdf ? `${desk}@${pdf.blob}` : desk;
    if (pdf) things[`file/${desk}/record`] = pdf;
    for (const [name, each] of Object.entries(values)) {
      const given = each.filter(Boolean);
      if (desk === "book" && name === "sides") things["choice/book/binding"] = [BINDINGS[given[0]] ?? "pages"];
      else if (!OF_THE_PRINTER.includes(name)) things[`choice/${owner}/${name}`] = given;
      else if (given.length) things[`choice/printer/${name}`] = given;
    }
    if (seed?.[0]) {
      const wasMade = made.some(({ command }) => `${command} `.includes(` --seed ${seed[0]} `));
      things[`shuffle/${desk}`] = wasMade && !values.reroll ? { now: newSeed(), last: seed[0] } : { now: seed[0] };
    }
    for (const [name, drop] of Object.entries(drops)) {
      const key = `choice/${owner}/${name}`;
      if (drop.ticks) things[key] = drop.ticks.flatMap((tick) => pictures.get(tick) ?? []);
      else if ("text" in drop) things[key] = drop.files.length || drop.text.trim() ? [addList(name, drop)] : [];
      else if (name === "level" && drop.files.length) {
        const usual = { cookies: ["easy", "difficult"], handout: ["easy"] }[desk] ?? [];
        const own = drop.files.map((file) => add("level", { title: file.name.replace(/\.toml$/i, ""), file: stored(file) }));
        things[key] = [...(things[key] ?? usual), ...own];
      } else if (name !== "record" && drop.files.length) things[`file/${owner}/${name}`] = stored(drop.files[0]);
    }
  }
  return things;
}

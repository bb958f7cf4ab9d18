// A link that holds a desk's choices and its seed, and never a class list or a photo.
// They follow the #, which a browser sends to nobody.

import { announce } from "./changes.js";
import { loudly, tell } from "./dom.js";
import { Levels } from "./levels.js";
import { List } from "./list.js";
import { fileOf, keepFile, work } from "./store.js";
import { allOf, isSound, newKey } from "./things.js";
import { Tray } from "./tray.js";

const PERSONAL = ["roster", "name", "ids"];
const isShared = (field) => !PERSONAL.includes(field.name) && field.element.dataset.owner !== "printer";

// A field's part of a recipe: each value is a text or a thing. Null means that it cannot be shared.
async function partOf(field) {
  if (field instanceof Tray) {
    return field.chosen.some(({ file }) => file) ? null : field.chosen.map(({ emoji, name }) => ({ emoji, name }));
  }
  if (field.file) return null;
  if (field instanceof List) return field.list ? [{ text: field.list.text, sheets: field.list.sheets }] : [];
  const request = { values: {}, files: {} };
  field.fill(request);
  const levels = (field instanceof Levels ? field.own : []).map(async ({ title, file }) => ({ title, toml: await (await fileOf(file)).text() }));
  return [...(request.values[field.name] ?? []), ...(await Promise.all(levels))];
}

async function linkTo(form) {
  const [recipe, leftOut] = [{}, []];
  for (const field of form.shown.filter(isShared)) {
    const part = await partOf(field);
    if (!part) leftOut.push(`“${field.label}”`);
    else if (part.length) recipe[field.name] = part;
  }
  const link = new URL(`#${form.name}?${encodeURIComponent(JSON.stringify(recipe))}`, location.href);
  return { link: link.href, leftOut };
}

export function offerLink({ element, form }) {
  const box = element.querySelector(".link");
  if (!box) return;
  const write = async () => {
    const { link, leftOut } = await linkTo(form);
    box.value = link;
    box.hidden = false;
    box.select();
    const isCopied = await navigator.clipboard?.writeText(link).then(() => true, () => false);
    const lacks = leftOut.length ? ` It leaves out ${leftOut.join(" and ")}, because files stay on this device.` : "";
    const said = (isCopied ? "The link is copied." : "Copy the link from its box.") + lacks;
    // Making a PDF moves on to a new shuffle, but it is often that PDF which is to be shared.
    const seed = form.fields.get("seed");
    const last = allOf(work, "made").findLast(({ desk }) => desk === form.name)?.seed;
    if (!last || last === seed.value) return tell(said);
    const shareLast = () => (seed.shuffle(last), write());
    tell(`${said} It gives the puzzles in the preview, and not those of your last PDF.`, { "Share my last PDF’s": loudly(shareLast) });
  };
  element.querySelector(".share").onclick = loudly(write);
  form.element.addEventListener("input", () => (box.hidden = true));
}

// The key and the thing for a value that is no text. One that is here already is used again.
function thingOf(field, value) {
  if (field instanceof Levels) {
    const file = keepFile(new Blob([value.toml]), "level.toml");
    return [newKey("level"), { title: value.title, file }];
  }
  const [kind, thing] = field instanceof Tray
    ? ["picture", { emoji: value.emoji, name: value.name, crop: null }]
    : ["list", { kind: field.name, name: "", sheet: "", sheets: value.sheets, text: value.text }];
  const same = allOf(work, kind).find(({ key, ...other }) => JSON.stringify(other) === JSON.stringify(thing));
  return [same?.key ?? newKey(kind), thing];
}

function thingsOf(form, recipe) {
  const things = {};
  for (const [name, part] of Object.entries(JSON.parse(decodeURIComponent(recipe)))) {
    const field = form.fields.get(name);
    if (!isShared(field)) throw new Error();
    const keyOf = (value) => {
      const [key, thing] = thingOf(field, value);
      things[key] = thing;
      return key;
    };
    things[field.key] = part.map((value) => (typeof value === "string" ? value : keyOf(value)));
  }
  if (!Object.entries(things).every(([key, value]) => isSound(key, value))) throw new Error();
  return things;
}

// Puts a link's choices in place of the desk's own, which can be brought back.
export function followLink(form, recipe) {
  try {
    const shared = thingsOf(form, recipe);
    announce("Took the choices from a link", (things) => {
      for (const field of [...form.fields.values()].filter(isShared)) field.put(things, null);
      Object.assign(things, shared);
    });
  } catch {
    tell("This link is cut short or damaged, so nothing was changed. Ask for it again.");
  }
}

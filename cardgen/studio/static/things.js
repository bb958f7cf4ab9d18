// What the store holds. Each thing is plain JSON under a key that starts with its kind.
//
//   choice/OWNER/FIELD  the values of a field. Its owner is a desk, a desk@PDF, or the printer
//   file/OWNER/FIELD    the file of a field
//   shuffle/DESK        the seed for what the desk makes next, and the one before it
//   picture/ID          a file or an emoji, with its name and crop
//   list/ID             a class or some questions: a text or a file, with each sheet's corrections
//   level/ID            a level file, with its title
//   made/ID             the files of one result, and what was said of them
//   undo/ID             what one change removed or replaced
//
// A file is {blob, name}, where `blob` is the ID under which its bytes are kept.

const LONGEST_TITLE = 32;
let last = 0;

// IDs sort in the order of their making, and cannot be guessed.
export function newId() {
  last = Math.max(last + 1, Date.now());
  const random = [...crypto.getRandomValues(new Uint8Array(10))].map((byte) => byte.toString(16).padStart(2, "0"));
  return last.toString(16).padStart(12, "0") + random.join("");
}

export const newKey = (kind) => `${kind}/${newId()}`;
export const newSeed = () => String(1 + Math.floor(Math.random() * 99_999));
export const kindOf = (key) => key.split("/")[0];

// The things of one kind, oldest first, each with its `key`.
export function allOf(things, kind) {
  const keys = Object.keys(things).filter((key) => kindOf(key) === kind);
  return keys.sort().map((key) => ({ ...things[key], key }));
}

export function titleOf({ name, file, text }) {
  if (name.trim()) return name;
  const start = file ? file.name.replace(/\.\w+$/, "") : text.split("\n").map((line) => line.trim()).filter(Boolean).slice(0, 3).join(", ");
  return start.length > LONGEST_TITLE ? `${start.slice(0, LONGEST_TITLE)}…` : start;
}

// Puts a thing under its key. A list that is there, and differs, may hold later work: both are kept.
export function putBeside(things, key, value, mark) {
  const same = (other) => JSON.stringify({ ...other, name: "" }) === JSON.stringify({ ...value, name: "" });
  if (kindOf(key) !== "list") things[key] = value;
  else if (!things[key] || same(things[key])) {
    const isNamesake = value.name && allOf(things, "list").some((each) => each.key !== key && each.name === value.name);
    things[key] = isNamesake ? { ...value, name: `${value.name} (${mark})` } : value;
  } else if (!Object.values(things).some(same)) things[newKey("list")] = { ...value, name: `${titleOf(value)} (${mark})` };
}

// The IDs of all the files that something names.
export function blobsIn(value) {
  const found = new Set();
  JSON.stringify(value, (name, each) => (name === "blob" && found.add(each), each));
  return found;
}

const isText = (value) => typeof value === "string";
const isTexts = (value) => Array.isArray(value) && value.every(isText);
const isTable = (value) => value?.constructor === Object;
const isFile = (value) => /^[0-9a-f]{32}$/.test(value?.blob) && isText(value.name);
const isCorrections = (each) =>
  isTable(each) && isTexts(each.unticked ?? []) && Object.values(each.edits ?? {}).every(Array.isArray);

const SHAPES = new Map(Object.entries({
  choice: isTexts,
  file: isFile,
  shuffle: (seeds) => isText(seeds.now),
  picture: (each) => isText(each.name) && (isFile(each.file) || isText(each.emoji)),
  list: (each) =>
    isText(each.name) && isText(each.sheet) && (isFile(each.file) || isText(each.text)) &&
    isTable(each.sheets) && Object.values(each.sheets).every(isCorrections),
  level: (each) => isText(each.title) && isFile(each.file),
  made: (each) => isText(each.name) && isTexts(each.notes) && isTable(each.files) && Object.values(each.files).every(isFile),
}));

// Whether a thing from a file or a link is one that the page can show.
export const isSound = (key, value) => value != null && Boolean(SHAPES.get(kindOf(key))?.(value));

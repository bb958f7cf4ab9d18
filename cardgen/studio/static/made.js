// What was made: kept in the browser, and listed under names that tell the files apart.

import { button, el, refill, tell } from "./dom.js";
import { drop, keep, keptUnder, newKey } from "./store.js";

const OFFERS = { pdf: "Download the PDF", key: "Download the answers", export: "Download", record: "Download the record" };
const screen = document.querySelector("[data-screen=made]");
const addresses = new Map();
let all = [];

export async function addMade({ files, name, ...said }, blobs, title) {
  const others = await keptUnder("made");
  let unique = name;
  for (let n = 2; others.some((other) => other.name === unique); n++) unique = `${name}-${n}`;
  const named = ([role, blob]) => {
    const ending = (role === "key" ? "-key" : "") + files[role].match(/\.\w+$/)[0];
    return [role, new File([blob], unique + ending, { type: blob.type })];
  };
  const made = { ...said, key: newKey("made"), name: unique, title, when: new Date(), files: Object.fromEntries(Object.entries(blobs).map(named)) };
  all.push(made);
  await keep(made.key, made);
  return made;
}

export function downloads({ key, files }) {
  return Object.entries(OFFERS).flatMap(([role, text]) => {
    if (!files[role]) return [];
    if (!addresses.has(key + role)) addresses.set(key + role, URL.createObjectURL(files[role]));
    return el("a", { className: "button", href: addresses.get(key + role), download: files[role].name }, text);
  });
}

// `send(desk, file)` opens a desk with that PDF.
export async function showMade(send) {
  const stored = await keptUnder("made");
  if (document.querySelector(".unkept").hidden) all = stored;
  const item = (made) => {
    const source = made.files.key ?? made.files.pdf;
    const again = made.reprintable ? [button("Print again", () => send("reprint", source))] : [];
    if (made.reprintable && made.work) again.push(button("Screens and shops", () => send("export", source)));
    const remove = async () => {
      all = all.filter((other) => other !== made);
      await drop(made.key);
      const Undo = () => Promise.resolve(keep(made.key, made)).then(() => showMade(send));
      tell(`Removed ${made.name}.`, { Undo });
      showMade(send);
    };
    const when = made.when.toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    return el("li", {},
      el("h2", {}, made.name),
      el("p", {}, [made.title, made.paper, when].filter(Boolean).join(" · ")),
      el("p", { className: "hint" }, made.how ?? made.notes.join(" ")),
      el("div", { className: "actions" }, ...downloads(made), ...again, button("Remove", remove, { ariaLabel: `Remove ${made.name}` })),
    );
  };
  refill(screen.querySelector(".results"), ...all.toReversed().map(item));
  screen.querySelector(".nothing").hidden = all.length > 0;
}

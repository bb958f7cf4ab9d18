// What was made: kept in the store, and listed under names that tell the files apart.

import { remover } from "./changes.js";
import { button, el, refill } from "./dom.js";
import { bytesOf } from "./python.js";
import { change, fileOf, keepFile, work } from "./store.js";
import { allOf, newKey } from "./things.js";

const OFFERS = { pdf: "Download the PDF", key: "Download the answers", export: "Download", record: "Download the record" };
const LONGEST_NAME = 80;
const screen = document.querySelector("[data-screen=made]");
const addresses = new Map(); // of the files that have a link, by ID

export function addMade({ files, name: stem, ...said }, title, className, { desk, values }) {
  const name = [stem, ...(className?.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [])].join("-").slice(0, LONGEST_NAME);
  let unique = name;
  for (let n = 2; allOf(work, "made").some((other) => other.name === unique); n++) unique = `${name}-${n}`;
  const kept = ([role, { suffix, data }]) => [role, keepFile(new Blob([bytesOf(data)]), unique + (role === "key" ? "-key" : "") + suffix)];
  const made = { ...said, name: unique, title: className ? `${title} · ${className}` : title, desk, seed: values.seed?.[0], when: Date.now() };
  made.files = Object.fromEntries(Object.entries(files).map(kept));
  const key = newKey("made");
  change("", (things) => (things[key] = made));
  return made;
}

export function downloads({ files }) {
  const link = async ([role, text]) => {
    const file = files[role];
    const type = file.name.endsWith(".pdf") ? "application/pdf" : "application/octet-stream";
    if (!addresses.has(file.blob)) addresses.set(file.blob, URL.createObjectURL(new Blob([await fileOf(file)], { type })));
    return el("a", { className: "button", href: addresses.get(file.blob), download: file.name }, text);
  };
  return Promise.all(Object.entries(OFFERS).filter(([role]) => files[role]).map(link));
}

export function showMade(desks) {
  const open = (name, prepare) => () => {
    prepare(desks.get(name).form);
    location.hash = name;
  };
  const item = (made) => {
    const withPdf = (form) => form.pdf.use(made.files.key ?? made.files.pdf);
    const actions = el("div", { className: "actions" });
    if (made.reprintable) actions.append(button("Print again", open("reprint", withPdf)));
    if (made.reprintable && made.work) actions.append(button("Screens and shops", open("export", withPdf)));
    if (made.seed && desks.has(made.desk)) {
      actions.append(button("Use this shuffle again", open(made.desk, (form) => form.fields.get("seed").shuffle(made.seed))));
    }
    actions.append(remover(made.key, made.name, "Remove"));
    downloads(made).then((links) => actions.prepend(...links), ({ message }) => actions.prepend(message));
    const when = new Date(made.when).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    return el("li", {},
      el("h2", {}, made.name),
      el("p", {}, [made.title, made.paper, when].filter(Boolean).join(" · ")),
      el("p", { className: "hint" }, made.how ?? made.notes.join(" ")),
      actions,
    );
  };
  const all = allOf(work, "made");
  refill(screen.querySelector(".results"), all.map(({ key }) => key), () => all.toReversed().map(item));
  screen.querySelector(".nothing").hidden = all.length > 0;
}

// A field for a class or for questions. Every list that is pasted or dropped is kept, by name.

import { announce, remover } from "./changes.js";
import { button, el, refill, setText, tell } from "./dom.js";
import { Drop } from "./drop.js";
import { isAnotherList, movedRows, withMendedRow } from "./pasting.js";
import { Reading } from "./reading.js";
import { change, keepFile, work } from "./store.js";
import { allOf, newKey, titleOf } from "./things.js";

export class List extends Drop {
  #pasted = {}; // the text, and a file of it
  #whole; // the list as it was before the present run of deleting
  #replacesAll = false;

  constructor(element, form) {
    super(element, form);
    this.area = element.querySelector("textarea");
    this.naming = element.querySelector(".naming");
    this.reading = new Reading(element.querySelector(".read"), this.name);
    this.area.onfocus = () => (this.#whole = null);
    this.area.onbeforeinput = ({ inputType }) => {
      this.#whole = inputType.startsWith("delete") ? (this.#whole ?? this.list) : null;
      const { value, selectionStart, selectionEnd } = this.area;
      this.#replacesAll = !(value.slice(0, selectionStart) + value.slice(selectionEnd)).trim();
    };
    this.area.oninput = ({ inputType }) => this.#typed(this.area.value, inputType);
    this.naming.querySelector("input").oninput = ({ target: { value } }) => this.#edit("Renamed", (list) => ({ ...list, name: value }));
    this.naming.querySelector("button").onclick = () => {
      this.takeOut();
      this.area.focus();
    };
  }

  get list() {
    const [key] = this.values;
    return work[key] && { ...work[key], key };
  }

  get file() {
    return this.list?.file;
  }

  #edit(verb, edit) {
    const { key, name } = this.list;
    change(`${verb} ${name && verb === "Edited" ? `“${name}”` : "a list"} in “${this.label}”`, (things) => things[key] && (things[key] = edit(things[key])));
  }

  #typed(text, inputType) {
    const { list } = this;
    const isUndone = /^history/.test(inputType);
    const earlier = isUndone && allOf(work, "list").find((each) => each.kind === this.name && each.text === text);
    if (earlier) this.update(() => [earlier.key]);
    else if (!text.trim()) this.#emptied(list);
    else if (!list || isAnotherList(list.text, text, this.#replacesAll)) this.#start({ text });
    else this.#edit("Edited", (now) => withText(now, text));
    this.#replacesAll = false;
  }

  // To empty the box is to put the list away, and never to empty the list.
  #emptied(list) {
    if (!list) return;
    const { key, ...whole } = this.#whole?.key === list.key ? this.#whole : list;
    this.update(() => [], (things) => (whole.text.trim().length > 1 ? (things[key] = whole) : delete things[key]));
  }

  #start(source) {
    const [own, key, earlier] = [newKey("list"), this.key, this.list];
    const start = (things) => {
      things[own] = { kind: this.name, name: "", sheet: "", sheets: {}, ...source };
      things[key] = [own];
    };
    if (earlier) announce(`Started a new list, and kept “${titleOf(earlier)}”`, start);
    else change("", start);
  }

  // A list is known by its content, whatever its name.
  async take(files) {
    const copies = await this.usable(files, () => true);
    for (const file of copies) this.#start({ file });
    if (copies.length > 1) tell(`All ${copies.length} lists are kept. ${copies.at(-1).name} is chosen.`);
  }

  // Choosing a list loses nothing, so there is nothing to undo.
  #choose(keys) {
    const { key } = this;
    change("", (things) => (things[key] = keys));
  }

  takeOut() {
    this.#choose([]);
  }

  // What Python reads: the list's file, and the corrections of its chosen sheet.
  #source(list) {
    if (!list.file && list.text !== this.#pasted.text) {
      this.#pasted = { text: list.text, file: keepFile(new Blob([list.text]), this.element.dataset.pasted) };
    }
    return { file: list.file ?? this.#pasted.file, corrections: { ...list.sheets[list.sheet], sheet: list.sheet } };
  }

  draw() {
    const { list } = this;
    this.area.hidden = Boolean(list?.file);
    if (list || this.area.value.trim()) setText(this.area, list?.text ?? "");
    this.drawFile();
    this.naming.hidden = !list;
    setText(this.naming.querySelector("input"), list?.name ?? "");
    this.naming.querySelector("input").placeholder = list ? titleOf(list) : "";
    this.reading.show(list, list && this.#source(list));
    const kept = allOf(work, "list").filter(({ kind }) => kind === this.name).map((each) => [each.key, titleOf(each), each.key === list?.key]);
    // The second click of a double click on Remove would land on the class that moves into its place.
    const chip = ([key, title, chosen]) =>
      el("li", {}, button(title, ({ detail }) => detail < 2 && this.#choose([key]), { className: "use", ariaPressed: String(chosen) }), remover(key, title));
    refill(this.element.querySelector(".classes"), kept, () => kept.map(chip));
    this.element.querySelector(".earlier").hidden = !kept.length;
  }

  get ready() {
    return this.reading.ready;
  }

  fill(request) {
    if (!this.list) return;
    const { file, corrections } = this.#source(this.list);
    request.files[this.name] = [file];
    request.corrections[this.name] = corrections;
  }
}

function withText(list, text) {
  if (!list.sheets[""]) return { ...list, text };
  const corrections = withMendedRow(list.sheets[""], list.text, text);
  if (corrections.rows) corrections.rows = movedRows(corrections.rows, list.text, text);
  return { ...list, text, sheets: { "": corrections } };
}

// A desk's form: its fields drawn from the store, and read into a request for Python.

import { Drop, Pdf } from "./drop.js";
import { Field } from "./field.js";
import { Levels } from "./levels.js";
import { List } from "./list.js";
import { KeepSeed, Seed } from "./seed.js";
import { Tray } from "./tray.js";

function classOf(element) {
  if (element.matches(".tray")) return Tray;
  if (element.matches(".list")) return List;
  const takesFiles = element.querySelector(".drop");
  const own = { seed: Seed, keep_seed: KeepSeed, record: Pdf, level: takesFiles && Levels }[element.dataset.name];
  return own || (takesFiles ? Drop : Field);
}

export class Form {
  // `redraw` is called when a field has learnt something that is not in the store.
  constructor(element, name, redraw) {
    Object.assign(this, { element, name, redraw, title: element.ariaLabel });
    const fields = [...element.querySelectorAll(".field")].map((each) => new (classOf(each))(each, this));
    this.fields = new Map(fields.map((field) => [field.name, field]));
    this.pdf = this.fields.get("record");
    element.addEventListener("submit", (event) => event.preventDefault());
  }

  // Whose choices these are.
  get owner() {
    return this.pdf?.file ? `${this.name}@${this.pdf.file.blob}` : this.name;
  }

  // The values to start from, where they are not the usual ones.
  get starts() {
    return this.pdf?.about?.starts ?? {};
  }

  // The fields, and the "field:choice"s, that mean nothing for this PDF.
  get idle() {
    return new Set(this.pdf?.about?.hidden ?? []);
  }

  value(name) {
    return this.fields.get(name)?.value ?? "";
  }

  isShown(field) {
    const [other, ...values] = field.element.dataset.when?.split(" ") ?? [];
    const isWaitingForPdf = this.pdf && !this.pdf.about && field !== this.pdf;
    return !isWaitingForPdf && !this.idle.has(field.name) && (!other || values.includes(this.value(other)));
  }

  get shown() {
    return [...this.fields.values()].filter((field) => this.isShown(field));
  }

  draw() {
    for (const field of this.fields.values()) field.element.hidden = !this.isShown(field);
    for (const field of this.shown) field.draw();
    for (const fold of this.element.querySelectorAll(":scope > details:has(.field)")) {
      fold.hidden = !fold.querySelector(".field:not([hidden])");
    }
  }

  get ready() {
    return Promise.all(this.shown.map((field) => field.ready));
  }

  // Throws a Mistake if the page can see one by itself.
  request() {
    const hidden = [...this.fields.values()].filter((field) => !this.isShown(field)).map((field) => field.name);
    const request = { desk: this.name, values: {}, files: {}, trays: {}, corrections: {}, hidden };
    for (const field of this.shown) {
      try {
        field.fill(request);
      } catch (mistake) {
        throw Object.assign(mistake, { field: field.name });
      }
    }
    // Python would choose the first, which may be one that this PDF cannot have.
    const to = this.fields.get("to");
    if (to && this.isShown(to)) request.values.to = to.values;
    return request;
  }

  // Shows a mistake, or none. Returns the field that it belongs to.
  complain(mistake) {
    const wrong = this.shown.find((field) => field.name === mistake?.field);
    for (const field of this.fields.values()) {
      field.element.querySelector(".error").textContent = field === wrong ? mistake.message : "";
      for (const input of field.element.querySelectorAll("input[name], textarea")) {
        input.ariaInvalid = field === wrong ? "true" : null;
      }
    }
    wrong?.element.closest("details")?.setAttribute("open", "");
    return wrong;
  }

  focus(name) {
    const { element } = this.fields.get(name);
    element.closest("details")?.setAttribute("open", "");
    element.classList.add("all");
    const [doubt, chosen] = [".doubt button", ":checked[name]"].map((each) => element.querySelector(each));
    (doubt ?? chosen ?? element.querySelector("input, textarea:not([hidden])")).focus();
  }
}

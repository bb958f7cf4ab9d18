// One control of a form: text, a switch, a slider or chips. It shows what the store holds.

import { el, refill, setText } from "./dom.js";
import { change, work } from "./store.js";

const isTick = (input) => /radio|checkbox/.test(input.type);

export class Field {
  #typed = ""; // beside the chips, when they were last drawn

  constructor(element, form) {
    Object.assign(this, { element, form, name: element.dataset.name });
    this.label = element.querySelector(".label").textContent;
    this.inputs = [...element.querySelectorAll("input[name]")];
    this.choices = this.inputs.filter(isTick).map((input) => input.value);
    this.usual = this.inputs.filter((input) => (isTick(input) ? input.checked : input.value)).map((input) => input.value);
    this.box = this.inputs.find((input) => !isTick(input));
    element.addEventListener("input", ({ target }) => target.name && this.edited(target));
    element.querySelector(".more")?.addEventListener("click", () => {
      element.classList.add("all");
      element.querySelector(".later input").focus();
    });
  }

  get key() {
    return `choice/${this.element.dataset.owner ?? this.form.owner}/${this.name}`;
  }

  // What it shows until a choice is made.
  get start() {
    return this.name in this.form.starts ? [this.form.starts[this.name]] : this.usual;
  }

  get values() {
    return work[this.key] ?? this.start;
  }

  get value() {
    return this.values.find(Boolean) ?? "";
  }

  // Changes the values that are stored now, by a function of them.
  update(edit, also = () => {}) {
    const { key, start } = this;
    change(`Changed “${this.label}” in ${this.form.title}`, (things) => {
      things[key] = edit(things[key] ?? start);
      also(things);
    });
  }

  // Puts a value, or with null the usual one, among the things.
  put(things, value) {
    if (value === null) delete things[this.key];
    else things[this.key] = [value];
  }

  edited({ type, value, checked }) {
    const [kind, typed] = [this.element.classList, this.#typed];
    if (kind.contains("switch")) this.update(() => [String(checked)]);
    else if (type === "range") this.update(() => [value], (things) => this.form.fields.get("level.base").put(things, null));
    else if (!kind.contains("checkbox")) this.update(() => [value]);
    else if (type === "text") this.update((values) => [...values.filter((each) => each !== typed), value].filter(Boolean));
    else this.update((values) => [...values.filter((each) => each !== value), ...(checked ? [value] : [])]);
  }

  draw() {
    const values = this.element.matches(".radio") && !this.value.trim() && !this.choices.includes("") ? this.start : this.values;
    const others = values.filter((value) => value && !this.choices.includes(value));
    for (const tick of this.inputs.filter(isTick)) {
      tick.checked = values.includes(tick.value) || (tick.value === "" && !values.length);
      const chip = tick.closest(".chips label");
      if (chip) chip.hidden = this.form.idle.has(`${this.name}:${tick.value}`);
    }
    // What is being typed may spell a chip's name on the way to something longer.
    const isTyping = this.box === document.activeElement && this.values.includes(this.box.value);
    if (this.box && !isTyping) setText(this.box, others[0] ?? "");
    if (this.box && !this.choices.length && this.name in this.form.starts) this.box.placeholder = this.start[0];
    if (this.box?.type === "range") this.box.nextElementSibling.value = this.box.value;
    this.#typed = this.box?.value ?? "";
    this.drawOthers(others.filter((value) => value !== this.box?.value));
  }

  // A value that has no chip, such as a colour from a level file, gets one.
  drawOthers(values) {
    const place = this.element.querySelector(".others");
    if (place) refill(place, values, () => values.map((value) => this.chip(value, value, true)));
  }

  chip(value, title, checked) {
    const type = this.element.matches(".radio") ? "radio" : "checkbox";
    return el("label", {}, el("input", { type, name: this.name, value, checked }), el("span", {}, title));
  }

  // Adds its part to a request. Only what was chosen is sent, so that the command line stays short.
  fill(request) {
    if (this.key in work && String(this.values) !== String(this.start)) request.values[this.name] = this.values;
  }

  // The promise that it shows all that it has to ask Python for.
  get ready() {
    return undefined;
  }
}

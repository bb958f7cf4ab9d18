// Read a form, keep it, and put a mistake beside its field.

import { Drop } from "./drop.js";
import { List } from "./list.js";
import { Tray } from "./tray.js";

const inputsOf = (field) => [...field.querySelectorAll("input[name]")];
const isTick = (input) => /radio|checkbox/.test(input.type);
const isChanged = (input) => input.checked !== input.defaultChecked || input.value !== input.defaultValue;

export class Form {
  constructor(element) {
    this.element = element;
    this.fields = new Map([...element.querySelectorAll(".field")].map((f) => [f.dataset.name, f]));
    this.drops = new Map();
    for (const [name, field] of this.fields) {
      const kind = field.matches(".tray") ? Tray : field.matches(".list") ? List : Drop;
      if (field.querySelector(".drop")) this.drops.set(name, new kind(field, () => this.#needs(name)));
      field.querySelector(".more")?.addEventListener("click", () => {
        field.classList.add("all");
        field.querySelector(".later input").focus();
      });
    }
    element.addEventListener("submit", (event) => event.preventDefault());
    element.addEventListener("input", ({ target }) => this.#tidy(target));
    this.#tidy(element);
  }

  value(name) {
    return this.fields.has(name) ? (this.#values(this.fields.get(name)).find(Boolean) ?? "") : "";
  }

  #values(field) {
    if (field.classList.contains("switch")) return [String(inputsOf(field)[0].checked)];
    return inputsOf(field).filter((input) => input.checked || !isTick(input)).map((input) => input.value);
  }

  // How many pictures a tray may have ticked, and the ink that they will print in.
  #needs(name) {
    const ink = this.value("ink") || "colour";
    if (name === "monsters") return { ink, least: 1, most: 8 };
    if (this.fields.has("designs")) {
      const count = Number(this.value("designs"));
      return { ink, least: count || 2, most: count || 25 };
    }
    const count = Number(this.value("desserts")) || 6;
    return { ink, least: count, most: count };
  }

  #tidy(changed) {
    for (const range of this.element.querySelectorAll("[type=range]")) range.nextElementSibling.value = range.value;
    // A typed size and the named sizes take each other's place.
    const chips = changed.closest(".radio .chips");
    if (chips && changed.type === "radio") {
      for (const typed of chips.querySelectorAll("[type=text]")) typed.value = "";
    } else if (chips && changed.type === "text") {
      for (const radio of chips.querySelectorAll("[type=radio]")) {
        radio.checked = radio.defaultChecked && !changed.value.trim();
      }
    }
    if (changed.type === "range") this.set("level.base", [""]);
    for (const field of this.element.querySelectorAll("[data-kinds]")) {
      field.hidden = !field.dataset.kinds.split(" ").includes(this.value("kind"));
    }
  }

  // With `starting`, these are also the values that need not be sent.
  set(name, values, starting = false) {
    const field = this.fields.get(name);
    if (!field) return;
    const inputs = inputsOf(field);
    const choices = inputs.filter(isTick).map((input) => input.value);
    for (const input of inputs) {
      if (isTick(input)) input.checked = values.includes(input.value);
      else input.value = values.find((value) => !choices.includes(value)) ?? input.defaultValue;
      if (starting) Object.assign(input, isTick(input) ? { defaultChecked: input.checked } : { defaultValue: input.value });
    }
    this.#tidy(this.element);
  }

  reset(name) {
    const inputs = inputsOf(this.fields.get(name));
    this.set(name, inputs.filter((input) => input.defaultChecked).map((input) => input.value));
  }

  // Only what differs from the start, so that the command line stays short.
  #changes() {
    const changed = [...this.fields].filter(([, field]) => inputsOf(field).some(isChanged));
    return Object.fromEntries(changed.map(([name, field]) => [name, this.#values(field)]));
  }

  get state() {
    const drops = Object.fromEntries([...this.drops].map(([name, drop]) => [name, drop.state]));
    return { values: this.#changes(), drops };
  }

  set state({ values, drops }) {
    for (const [name, each] of Object.entries(values)) this.set(name, each);
    for (const [name, drop] of this.drops) if (drops[name]) drop.state = drops[name];
    if (this.seed) this.seed.placeholder = this.seed.value || this.seed.placeholder;
  }

  async read() {
    const request = { values: {}, files: {}, trays: {}, corrections: {} };
    let first; // every list is shown, though an earlier field is at fault
    for (const [name, drop] of this.drops) {
      if (drop.field.hidden) continue;
      await drop.fill(request).catch((mistake) => (first ??= Object.assign(mistake, { field: name })));
    }
    if (first) throw first;
    const changes = this.#changes();
    for (const [name, field] of this.fields) {
      if (!field.hidden && (changes[name] || request.files[name])) request.values[name] = this.#values(field);
    }
    if (this.seed) request.values.seed = [this.seed.value.trim() || this.seed.placeholder];
    return request;
  }

  get seed() {
    return this.element.elements.seed;
  }

  shuffle() {
    if (!this.seed) return;
    this.seed.value = this.seed.placeholder = String(1 + Math.floor(Math.random() * 99_999));
  }

  // Shows a mistake, or none. Returns the field that it belongs to.
  complain(mistake) {
    const name = mistake?.field === "level" && !this.fields.has("level") ? "level.like" : mistake?.field;
    const wrong = this.fields.get(name);
    for (const field of this.fields.values()) {
      field.querySelector(".error").textContent = field === wrong ? mistake.message : "";
      for (const input of field.querySelectorAll("input[name], textarea")) {
        input.ariaInvalid = field === wrong ? "true" : null;
      }
    }
    wrong?.closest("details")?.setAttribute("open", "");
    return wrong;
  }
}

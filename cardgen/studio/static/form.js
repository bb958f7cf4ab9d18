// Read a form, and put a mistake beside its field.

import { Drop } from "./drop.js";

export class Form {
  constructor(element) {
    this.element = element;
    this.fields = new Map([...element.querySelectorAll(".field")].map((f) => [f.dataset.name, f]));
    this.drops = new Map();
    for (const [name, field] of this.fields) {
      if (field.querySelector(".drop")) this.drops.set(name, new Drop(field));
    }
    element.addEventListener("submit", (event) => event.preventDefault());
    element.addEventListener("input", ({ target }) => this.#tidy(target));
    this.#tidy(element);
  }

  #tidy(changed) {
    if (changed.type === "range") changed.nextElementSibling.value = changed.value;
    // A typed size and the named sizes take each other's place.
    const chips = changed.closest(".chips");
    if (chips && changed.type === "radio") {
      for (const typed of chips.querySelectorAll("[type=text]")) typed.value = "";
    } else if (chips && changed.type === "text") {
      for (const radio of chips.querySelectorAll("[type=radio]")) {
        radio.checked = radio.defaultChecked && !changed.value.trim();
      }
    }
    const pairs = this.fields.get("pairs");
    if (pairs) pairs.hidden = this.element.elements.kind.value !== "pairs";
  }

  // Only what differs from the start, so that the command line stays short.
  async read() {
    const values = {};
    const files = {};
    for (const [name, field] of this.fields) {
      if (field.hidden) continue;
      const tokens = (await this.drops.get(name)?.tokens()) ?? [];
      if (tokens.length) files[name] = tokens;
      const inputs = [...field.querySelectorAll("input[name]")];
      const changed = (i) => i.checked !== i.defaultChecked || i.value !== i.defaultValue;
      if (!tokens.length && !inputs.some(changed)) continue;
      values[name] = field.classList.contains("switch")
        ? [String(inputs[0].checked)]
        : inputs.filter((i) => i.checked || !/radio|checkbox/.test(i.type)).map((i) => i.value);
    }
    if (this.seed) values.seed = [this.seed.value.trim() || this.seed.placeholder];
    return { values, files };
  }

  get seed() {
    return this.element.elements.seed;
  }

  shuffle() {
    if (!this.seed) return;
    this.seed.value = this.seed.placeholder = String(1 + Math.floor(Math.random() * 99_999));
  }

  #fieldOf(mistake) {
    if (mistake?.field !== "level" || this.fields.has("level")) return this.fields.get(mistake?.field);
    // A designed level that cannot be met: the message names the limit at fault.
    const limit = mistake.message.match(/most is (\w+)/)?.[1];
    return this.fields.get(`level.${limit}`) ?? this.fields.get("level.like");
  }

  // Shows a mistake, or none. Returns the field that it belongs to.
  complain(mistake) {
    const wrong = this.#fieldOf(mistake);
    for (const field of this.fields.values()) {
      field.querySelector(".error").textContent = field === wrong ? mistake.message : "";
      for (const input of field.querySelectorAll("input, textarea")) {
        input.ariaInvalid = field === wrong ? "true" : null;
      }
    }
    wrong?.closest("details")?.setAttribute("open", "");
    return wrong;
  }
}

// The shuffle number. Each PDF gets a new one, unless the user types it or keeps it.

import { setText } from "./dom.js";
import { Field } from "./field.js";
import { change, work } from "./store.js";
import { newSeed } from "./things.js";

const WITH_NO_STORE = { now: newSeed() };

export class Seed extends Field {
  get #shuffleKey() {
    return `shuffle/${this.form.name}`;
  }

  get seeds() {
    return work[this.#shuffleKey] ?? work["shuffle/"] ?? WITH_NO_STORE;
  }

  get start() {
    return [this.seeds.now];
  }

  get isKept() {
    return Boolean(work[this.key]?.[0]?.trim());
  }

  get value() {
    return this.isKept ? this.values[0] : this.seeds.now;
  }

  // Moves on to another seed. The one that was shown stays at hand.
  shuffle(now = newSeed(), label = `Shuffled ${this.form.title}`) {
    const [key, shuffleKey, last] = [this.key, this.#shuffleKey, this.value];
    change(label, (things) => {
      things[shuffleKey] = { now, last };
      delete things[key];
    });
  }

  draw() {
    setText(this.box, this.values[0] ?? "");
    this.box.placeholder = this.seeds.now;
  }

  fill(request) {
    request.values.seed = [this.value];
  }
}

export class KeepSeed extends Field {
  get #seed() {
    return this.form.fields.get("seed");
  }

  edited({ checked }) {
    const { value, seeds } = this.#seed;
    if (checked) this.#seed.update(() => [value]);
    else this.#seed.shuffle(/^\d+$/.test(value) ? value : seeds.now);
  }

  draw() {
    this.inputs[0].checked = this.#seed.isKept;
  }
}

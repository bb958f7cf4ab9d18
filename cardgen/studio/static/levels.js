// The field of levels: the built-in ones and the user's own, each with a tick.

import { announce, remover } from "./changes.js";
import { el, refill } from "./dom.js";
import { Drop } from "./drop.js";
import { ask } from "./python.js";
import { change, keepFile, work } from "./store.js";
import { allOf, kindOf, newKey } from "./things.js";

const isOwn = (value) => value.includes("/") && kindOf(value) === "level";

// A level as the store holds it, from one as Python gives it.
export const levelOf = ({ name, title, toml }) => ({ title, file: keepFile(new Blob([toml]), name) });

export class Levels extends Drop {
  // With a class list, each pupil has their own level or else this one.
  get #takesOne() {
    return this.form.name === "handout" && Boolean(this.form.fields.get("roster").list);
  }

  get values() {
    const ticked = super.values;
    const here = ticked.filter((value) => !isOwn(value) || value in work);
    const values = ticked.length && !here.length ? this.start : here;
    return this.#takesOne ? values.slice(-1) : values;
  }

  get own() {
    return this.values.filter(isOwn).map((key) => ({ ...work[key], key }));
  }

  edited({ value, checked }) {
    const others = this.#takesOne ? [] : this.values.filter((each) => each !== value);
    this.update(() => (checked ? [...others, value] : others));
  }

  async take(files) {
    for (const file of await this.usable(files)) {
      const { title } = await ask("open_level", { token: file });
      this.addLevel({ title, file });
    }
  }

  // Ticks a level. One with the same title is an earlier version of it.
  addLevel(level) {
    const earlier = allOf(work, "level").find(({ title }) => title === level.title);
    const [own, key, start] = [earlier?.key ?? newKey("level"), this.key, this.start];
    const add = (things) => {
      things[own] = level;
      things[key] = [...(things[key] ?? start).filter((each) => each !== own), own];
    };
    if (earlier) announce(`Replaced the level ${level.title}`, add);
    else change("", add);
    return !earlier;
  }

  // Puts Python's mended version of a ticked level in its place.
  mend(mended) {
    const same = ({ title, file }) => title === mended.title || file.name === mended.name;
    const [earlier, level] = [this.own.find(same), levelOf(mended)];
    if (earlier) announce(`Changed the level ${earlier.title}`, (things) => (things[earlier.key] = level));
    else this.addLevel(level);
  }

  drawOthers() {
    const levels = allOf(work, "level").map(({ key, title }) => [key, title, this.values.includes(key)]);
    const chip = ([key, title, ticked]) => {
      const chip = this.chip(key, title, ticked);
      chip.firstChild.ariaLabel = title;
      return el("span", { className: "own" }, chip, remover(key, `the level ${title}`));
    };
    refill(this.element.querySelector(".others"), levels, () => levels.map(chip));
  }

  fill(request) {
    if (String(this.values) === String(this.start)) return;
    request.values[this.name] = this.values.filter((value) => !isOwn(value));
    if (this.own.length) request.files[this.name] = this.own.map(({ file }) => file);
  }
}

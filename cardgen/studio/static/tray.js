// The pictures that every desk shares. Each carries its own name and crop; each desk has its ticks.

import { announce } from "./changes.js";
import { chooseCrop } from "./crop.js";
import { button, el, loudly, picture, setText, tell } from "./dom.js";
import { Drop } from "./drop.js";
import { chooseEmoji } from "./emoji.js";
import { Mistake, ask } from "./python.js";
import { change, work } from "./store.js";
import { allOf, newKey } from "./things.js";

const MOST = Number(document.body.dataset.maxFiles);
const prints = new Map(); // the promise of each picture as it will print

const pictures = () => allOf(work, "picture").map((item, index) => ({ ...item, place: index + 1 }));
const calledOf = ({ name, emoji, place }) => name || emoji || `picture ${place}`;

function printed({ file, emoji, crop }, ink) {
  const key = JSON.stringify([file, emoji, crop, ink]);
  if (!prints.has(key)) {
    prints.set(key, ask("print_picture", { token: file, emoji, crop, ink }));
    prints.get(key).catch(() => prints.delete(key));
  }
  return prints.get(key);
}

function alter(label, key, parts) {
  change(label, (things) => things[key] && (things[key] = { ...things[key], ...parts }));
}

export class Tray extends Drop {
  #tiles = new Map();
  #adding = Promise.resolve();

  constructor(element, form) {
    super(element, form);
    element.querySelector(".pick-emoji").onclick = () => chooseEmoji((emoji) => this.#inTurn(() => this.#pick(emoji)));
    element.querySelector(".tick-all").onclick = () => {
      const keys = this.chosen.length ? [] : pictures().slice(0, this.#needs.most).map(({ key }) => key);
      this.update(() => keys);
    };
  }

  get chosen() {
    return pictures().filter(({ key }) => this.values.includes(key));
  }

  get ready() {
    return this.#adding;
  }

  get #ink() {
    return this.form.value("ink") || "colour";
  }

  // How many pictures may be ticked.
  get #needs() {
    if (this.name === "monsters") return { least: 1, most: 8 };
    const isMatching = this.form.fields.has("designs");
    const count = Number(this.form.value(isMatching ? "designs" : "desserts"));
    if (count) return { least: count, most: count };
    return isMatching ? { least: 2, most: 25 } : { least: 6, most: 6 };
  }

  #inTurn(work) {
    const busily = async () => {
      this.element.ariaBusy = "true";
      await loudly(work)();
      this.element.ariaBusy = null;
    };
    return (this.#adding = this.#adding.then(busily));
  }

  take(files) {
    const copies = this.usable(files.toSorted((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true })));
    return this.#inTurn(async () => {
      const said = new Set();
      for (const file of await copies) {
        try {
          const key = await this.#keep({ file });
          if (this.chosen.length < this.#needs.most) this.update((ticks) => [...ticks, key]);
          else said.add(`Only ${this.#needs.most} can be ticked. The others wait in the tray.`);
        } catch ({ message }) {
          said.add(message);
        }
      }
      if (said.size) tell([...said].join(" "));
    });
  }

  // Adds a picture to the tray, if it can be printed, and returns its key.
  async #keep(source) {
    if (pictures().length >= MOST) throw new Mistake(`The tray is full at ${MOST} pictures. Take some out.`);
    const [key, { name }] = [newKey("picture"), await printed({ ...source, crop: null }, this.#ink)];
    change("", (things) => (things[key] = { ...source, name, crop: null }));
    return key;
  }

  // A picked emoji is always ticked, if need be in place of the picture that was ticked first.
  async #pick(emoji) {
    const key = pictures().find((item) => item.emoji === emoji)?.key ?? (await this.#keep({ emoji }));
    const others = this.values.filter((other) => other !== key && other in work);
    const spare = others.splice(0, Math.max(0, others.length + 1 - this.#needs.most));
    this.update(() => [...others, key]);
    const replaced = pictures().filter((item) => spare.includes(item.key)).map(calledOf);
    if (replaced.length) tell(`${emoji} is ticked in place of ${replaced.join(", ")}.`);
  }

  draw() {
    const [{ least, most }, all, count] = [this.#needs, pictures(), this.chosen.length];
    const [list, tiles] = [this.element.querySelector(".tiles"), all.map((item) => this.#tile(item))];
    // Left alone if they can be, so that a name being typed keeps its caret.
    if (tiles.length !== list.children.length || tiles.some((tile, n) => tile !== list.children[n])) list.replaceChildren(...tiles);
    this.element.querySelector(".tally").hidden = !all.length;
    const tally = `${count} ticked. ${least < most ? `Up to ${most} can be used` : `${most} are needed`}.`;
    for (const [part, text] of [[".tally p", tally], [".tick-all", count ? "Use none" : "Use my pictures"]]) {
      if (this.element.querySelector(part).textContent !== text) this.element.querySelector(part).textContent = text;
    }
  }

  #tile(item) {
    if (!this.#tiles.has(item.key)) this.#tiles.set(item.key, this.#newTile(item));
    const tile = this.#tiles.get(item.key);
    const [tick, disc, remove, name] = tile.querySelectorAll("input, button");
    tick.checked = this.values.includes(item.key);
    tick.ariaLabel = `Use ${calledOf(item)}`;
    disc.ariaLabel = disc.title = `Crop ${calledOf(item)}`;
    remove.ariaLabel = `Remove ${calledOf(item)}`;
    name.ariaLabel = `Name of picture ${item.place}`;
    name.placeholder = `Picture ${item.place}`;
    setText(name, item.name);
    const look = JSON.stringify([item.crop, this.#ink]);
    if (tile.look === look) return tile;
    tile.look = look;
    const show = ({ svg }) => tile.look === look && disc.replaceChildren(picture({ label: "", svg }));
    printed(item, this.#ink).then(show, () => (tile.look = null)); // the preview reports it
    return tile;
  }

  #newTile({ key, file }) {
    const now = () => pictures().find((item) => item.key === key);
    const tick = el("input", { type: "checkbox" });
    const name = el("input", { type: "text", spellcheck: false });
    tick.oninput = ({ target: { checked } }) => this.update((ticks) => [...ticks.filter((other) => other !== key), ...(checked ? [key] : [])]);
    name.oninput = () => alter(`Renamed picture ${now().place}`, key, { name: name.value });
    const crop = loudly(() => chooseCrop(now(), (crop) => now() && alter(`Cropped ${calledOf(now())}`, key, { crop })));
    const remove = ({ detail }) => {
      if (detail > 1) return; // it was meant for the picture that has just gone
      announce(`Removed ${calledOf(now())}`, (things) => delete things[key]);
      this.input.focus({ preventScroll: true });
    };
    return el("li", {}, tick, button("", crop, { className: "disc", disabled: !file }), button("×", remove, { className: "remove" }), name);
  }

  fill(request) {
    const [{ least, most }, { length }] = [this.#needs, this.chosen];
    if (!length) return;
    const buttons = [{ label: "Use none of them", change: { [this.name]: null } }];
    if (length < least) throw new Mistake(`Add or tick ${least - length} more, or use none.`, { buttons });
    if (length > most) throw new Mistake(`Untick ${length - most}: only ${most} are used.`, { buttons });
    request.trays[this.name] = this.chosen.map(({ file, emoji, name, crop, place }) => ({ token: file, emoji, name, crop, place }));
  }
}

// The pictures that every desk shares. Each carries its own name and crop; each desk has its ticks.

import { Mistake, call, tokenOf, withUploads } from "./api.js";
import { chooseCrop } from "./crop.js";
import { button, el, picture, tell } from "./dom.js";
import { Drop } from "./drop.js";
import { chooseEmoji } from "./emoji.js";
import { drop, keep, keptUnder, newKey } from "./store.js";

const MOST = Number(document.body.dataset.maxFiles);
const pictures = await keptUnder("picture"); // each has a key, a file or an emoji, a name and a crop
const trays = [];
const prints = new Map(); // the promise of each picture as it will print

async function tileOf({ file, emoji, name, crop }) {
  return { ...(file ? { token: await tokenOf(file) } : { emoji }), name, crop };
}

function printed(item, ink) {
  const key = JSON.stringify([item.key, item.crop, ink]);
  if (!prints.has(key)) {
    prints.set(key, withUploads(async () => call("POST", "/pictures", { ...(await tileOf(item)), ink })));
    prints.get(key).catch(() => prints.delete(key));
  }
  return prints.get(key);
}

function update(item) {
  if (pictures.includes(item)) keep(item.key, item);
  else drop(item.key);
  for (const tray of trays) tray.ticks.includes(item.key) ? tray.changed() : tray.draw();
}

export class Tray extends Drop {
  ticks = [];
  #tiles = new Map();
  #adding = Promise.resolve();

  // `settings()` gives the ink, and how many pictures are needed: `least` and `most`.
  constructor(field, settings) {
    super(field);
    this.settings = settings;
    trays.push(this);
    field.querySelector(".pick-emoji").onclick = () => chooseEmoji((emoji) => this.#add([{ emoji }]));
    field.querySelector(".tick-all").onclick = () => {
      this.ticks = this.chosen.length ? [] : pictures.slice(0, settings().most).map(({ key }) => key);
      this.changed();
    };
  }

  get chosen() {
    return pictures.filter(({ key }) => this.ticks.includes(key));
  }

  add(files) {
    const byName = (a, b) => a.name.localeCompare(b.name, undefined, { numeric: true });
    const copies = this.usable(files.toSorted(byName));
    return this.#add(copies.then((usable) => usable.map((file) => ({ file }))));
  }

  #add(sources) {
    const work = async () => {
      const faults = [];
      this.field.ariaBusy = "true";
      for (const source of await sources) {
        const item = { key: newKey("picture"), ...source, name: "", crop: null };
        try {
          if (pictures.length >= MOST) throw new Mistake(`The tray is full at ${MOST} pictures. Take some out.`);
          item.name = (await printed(item, this.settings().ink)).name;
          pictures.push(item);
          if (this.chosen.length < this.settings().most) this.ticks.push(item.key);
          update(item);
        } catch (mistake) {
          faults.push(mistake.message);
        }
      }
      this.field.ariaBusy = null;
      if (faults.length) tell([...new Set(faults)].join(" "));
    };
    return (this.#adding = this.#adding.then(work));
  }

  draw() {
    const { least, most, ink } = this.settings();
    const [list, count] = [this.field.querySelector(".tiles"), this.chosen.length];
    const tiles = pictures.map((item, place) => this.#tile(item, place, ink));
    // Left alone if they can be, so that a name being typed keeps its caret.
    if (tiles.length !== list.children.length || tiles.some((tile, n) => tile !== list.children[n])) {
      list.replaceChildren(...tiles);
    }
    this.field.querySelector(".tally").hidden = !pictures.length;
    this.field.querySelector(".tally p").textContent = `${count} ticked. ${least < most ? `Up to ${most} can be used` : `${most} are needed`}.`;
    this.field.querySelector(".tick-all").textContent = count ? "Use none" : "Use my pictures";
  }

  #tile(item, place, ink) {
    if (!this.#tiles.has(item)) this.#tiles.set(item, this.#newTile(item));
    const tile = this.#tiles.get(item);
    const [tick, disc, remove, name] = tile.querySelectorAll("input, button");
    const called = item.name || item.emoji || `picture ${place + 1}`;
    tick.checked = this.ticks.includes(item.key);
    tick.ariaLabel = `Use ${called}`;
    disc.ariaLabel = `Crop ${called}`;
    remove.ariaLabel = `Remove ${called}`;
    name.ariaLabel = `Name of picture ${place + 1}`;
    if (name !== document.activeElement) name.value = item.name;
    if (!this.field.closest("[data-screen]").hidden) {
      const print = (tile.print = printed(item, ink));
      const show = ({ svg }) => {
        if (tile.print === print && tile.svg !== svg) disc.replaceChildren(picture({ label: "", svg }));
        if (tile.print === print) tile.svg = svg;
      };
      print.then(show, () => {}); // the preview reports it
    }
    return tile;
  }

  #newTile(item) {
    const tick = el("input", { type: "checkbox" });
    const name = el("input", { type: "text", placeholder: "No name", maxLength: 40, spellcheck: false });
    tick.oninput = (event) => {
      event.stopPropagation();
      this.ticks = tick.checked ? [...this.ticks, item.key] : this.ticks.filter((key) => key !== item.key);
      this.changed();
    };
    name.oninput = (event) => {
      event.stopPropagation();
      update(Object.assign(item, { name: name.value }));
    };
    const crop = () =>
      chooseCrop(item, (chosen) => update(Object.assign(item, { crop: chosen }))).catch(({ message }) => tell(message));
    // The second click of a double click would land on the next picture's button.
    const remove = ({ detail }) => detail < 2 && this.#remove(item);
    const disc = button("", crop, { className: "disc", disabled: !item.file });
    return el("li", {}, tick, disc, button("×", remove, { className: "remove" }), name);
  }

  #remove(item) {
    pictures.splice(pictures.indexOf(item), 1);
    update(item);
    this.input.focus({ preventScroll: true });
    const Undo = () => {
      pictures.push(item);
      pictures.sort((a, b) => (a.key < b.key ? -1 : 1));
      update(item);
    };
    tell(`Removed ${item.name || item.emoji || item.file.name}.`, { Undo });
  }

  get state() {
    return { ticks: this.ticks };
  }

  set state(state) {
    super.state = state;
  }

  async fill(request) {
    await this.#adding;
    const [{ least, most }, { length }] = [this.settings(), this.chosen];
    this.draw();
    if (!length) return;
    if (length < least) throw new Mistake(`Add or tick ${least - length} more, or use none.`);
    if (length > most) throw new Mistake(`Untick ${length - most}: only ${most} are used.`);
    request.trays[this.name] = await Promise.all(this.chosen.map(tileOf));
  }
}

// One form and its preview, kept in step.

import { call, withUploads } from "./api.js";
import { button, save } from "./dom.js";
import { Form } from "./form.js";
import { make } from "./job.js";
import { explain } from "./level.js";
import { Stage } from "./stage.js";
import { keep, kept } from "./store.js";

const TYPING_MS = 150;

export class Desk {
  #changes = 0;
  #drawing = false;
  #timer;
  #record; // the file whose settings are the starting values

  constructor(element) {
    this.element = element;
    this.name = element.dataset.screen;
    this.form = new Form(element.querySelector("form"));
    this.stage = new Stage(element.querySelector(".stage"), () => this.redraw());
    this.form.shuffle();
    this.form.element.addEventListener("input", ({ target }) => {
      if (target.type === "file") return; // its field speaks up once it has taken the files
      if (target.closest(".field").dataset.group === "Print") this.stage.turnTo("sheets");
      this.redraw(isTicked(target) ? 0 : TYPING_MS);
    });
    element.querySelector(".shuffle")?.addEventListener("click", () => {
      this.form.shuffle();
      this.redraw();
    });
    const loudly = (work) => () => work().catch((mistake) => this.complain(mistake, true));
    element.querySelector(".make").onclick = loudly(() => make(this));
    element.querySelector(".inputs").onclick = loudly(async () => save(await this.send("/inputs"), "my-files.zip"));
  }

  async restore() {
    const state = await kept(`desk:${this.name}`);
    if (state) this.form.state = state;
  }

  open() {
    for (const drop of this.form.drops.values()) drop.draw();
    this.redraw();
  }

  // Fills in values, by field.
  change(values) {
    for (const [name, value] of Object.entries(values)) this.form.set(name, [value]);
    this.redraw();
  }

  send(path) {
    const request = async () => ({ desk: this.name, ...(await this.form.read()), ...this.stage.wanted });
    return withUploads(async () => call("POST", path, await request()));
  }

  redraw(delay = 0) {
    keep(`desk:${this.name}`, this.form.state);
    // With no PDF yet there is nothing to draw, and nothing to complain of.
    const empty = this.form.drops.get("record")?.files.length === 0;
    if (empty) this.complain(null);
    if (empty) this.stage.clear();
    if (empty || this.element.hidden) return;
    this.#changes += 1;
    this.stage.element.ariaBusy = "true";
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#draw(), delay);
  }

  // One request at a time: changes made meanwhile are drawn together by the next.
  async #draw() {
    if (this.#drawing) return;
    this.#drawing = true;
    for (let drawn; drawn !== this.#changes; ) {
      drawn = this.#changes;
      try {
        const reply = await this.send("/preview");
        await this.stage.show(reply, (change) => this.#offer(change));
        this.element.querySelector(".command").textContent = reply.command;
        this.element.querySelector(".inputs").hidden = !reply.inputs;
        if (reply.level) explain(this, reply.level);
        if (reply.recorded && this.name === "reprint") this.#startFrom(reply.recorded);
        this.complain(null);
      } catch (mistake) {
        if (drawn === this.#changes) this.complain(mistake);
      }
    }
    this.#drawing = false;
    this.stage.element.ariaBusy = "false";
  }

  // How the PDF was printed shows in the form, under any changes that have been made to it.
  #startFrom(recorded) {
    const [file] = this.form.drops.get("record").files;
    if (file === this.#record) return;
    this.#record = file;
    const { values } = this.form.state;
    for (const [name, value] of Object.entries(recorded)) this.form.set(name, [value], true);
    for (const [name, each] of Object.entries(values)) this.form.set(name, each);
  }

  // A button that takes a message's advice, if this form can.
  #offer(change = {}) {
    const names = Object.keys(change);
    const possible = names.length && names.every((name) => this.form.fields.has(name));
    return possible ? [button("Do that", () => this.change(change))] : [];
  }

  complain(mistake, focus = false) {
    const field = this.form.complain(mistake);
    const label = field?.querySelector(".label").textContent.replace(/[^?]$/, "$&:");
    this.stage.complain([label, mistake?.message].filter(Boolean).join(" "), this.#offer(mistake?.change));
    if (focus && field) field.querySelector(".doubt button, input, textarea:not([hidden])").focus();
    else if (focus) this.stage.element.querySelector(".trouble").scrollIntoView({ block: "center" });
  }
}

function isTicked(target) {
  return /radio|checkbox|range/.test(target.type);
}

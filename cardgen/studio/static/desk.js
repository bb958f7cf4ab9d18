// One form and its preview, kept in step.

import { call } from "./api.js";
import { Form } from "./form.js";
import { make } from "./job.js";
import { explain } from "./level.js";
import { Stage } from "./stage.js";

const TYPING_MS = 200;

export class Desk {
  #changes = 0;
  #drawing = false;
  #timer;

  constructor(element) {
    this.element = element;
    this.name = element.dataset.screen;
    this.form = new Form(element.querySelector("form"));
    this.stage = new Stage(element.querySelector(".stage"), () => this.redraw());
    this.form.shuffle();
    this.form.element.addEventListener("input", ({ target }) => {
      if (target.type === "file") return; // its field speaks up once it has taken the files
      if (target.closest(".field").dataset.group === "Print") this.stage.turnTo("sheets");
      this.redraw(/text/.test(target.type) ? TYPING_MS : 0);
    });
    element.querySelector(".shuffle")?.addEventListener("click", () => {
      this.form.shuffle();
      this.redraw();
    });
    element.querySelector(".make").onclick = () =>
      make(this.#request()).catch((mistake) => this.complain(mistake, true));
  }

  open() {
    // With no record yet there is nothing to draw, and nothing to complain of.
    if (!this.#changes && this.name !== "reprint") this.redraw();
  }

  async #request() {
    return { desk: this.name, ...(await this.form.read()), ...this.stage.wanted };
  }

  async preview() {
    return call("POST", "/preview", await this.#request());
  }

  redraw(delay = 0) {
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
        const reply = await this.preview();
        await this.stage.show(reply);
        this.element.querySelector(".command").textContent = reply.command;
        if (reply.level) explain(this, reply.level);
        this.complain(null);
      } catch (mistake) {
        if (drawn === this.#changes) this.complain(mistake);
      }
    }
    this.#drawing = false;
    this.stage.element.ariaBusy = "false";
  }

  complain(mistake, focus = false) {
    const field = this.form.complain(mistake);
    this.stage.complain(mistake?.message ?? "", field?.querySelector(".label").textContent);
    if (focus && field) field.querySelector("input, textarea").focus();
    else if (focus) this.stage.element.querySelector(".trouble").scrollIntoView({ block: "center" });
  }
}

// A field that takes files. The tray and the lists build on it.

import { Mistake, taken, tokenOf } from "./api.js";
import { button, el, refill, suffixOf, tell } from "./dom.js";

export class Drop {
  files = [];

  constructor(field) {
    this.field = field;
    this.name = field.dataset.name;
    this.input = field.querySelector("[type=file]");
    this.input.addEventListener("change", () => {
      this.add([...this.input.files]);
      this.input.value = "";
    });
    field.addEventListener("dragover", () => field.classList.add("hover"));
    field.addEventListener("dragleave", () => field.classList.remove("hover"));
    field.addEventListener("drop", (event) => {
      field.classList.remove("hover");
      const files = [...event.dataTransfer.files];
      if (!files.length || !files.every((file) => this.takes(file))) return; // the page sorts those
      event.preventDefault();
      this.add(files);
    });
  }

  takes(file) {
    return this.input.accept.split(",").includes(suffixOf(file));
  }

  // Copies of the files that can be used. The user is told of the others.
  async usable(files) {
    const copy = async (file) => {
      if (this.takes(file)) return taken(file);
      throw new Mistake(`${file.name} is not the right kind. Use ${this.input.accept.replaceAll(",", " ")}`);
    };
    const results = await Promise.allSettled(files.map(copy));
    const faults = results.flatMap(({ reason }) => reason?.message ?? []);
    if (faults.length) tell(faults.join(" "));
    return results.flatMap(({ value }) => value ?? []);
  }

  async add(files) {
    const added = await this.usable(files);
    if (!added.length) return;
    if (!this.input.multiple && added.length > 1) tell(`This takes one file, so only ${added[0].name} is used.`);
    const stays = (file) => !added.some(({ name }) => name === file.name); // or else it is replaced
    this.files = this.input.multiple ? [...this.files.filter(stays), ...added] : added.slice(0, 1);
    this.changed();
  }

  remove(file) {
    this.files = this.files.filter((other) => other !== file);
    this.changed();
    this.input.focus();
  }

  changed() {
    this.draw();
    this.field.dispatchEvent(new Event("input", { bubbles: true }));
  }

  draw() {
    const item = (file) => {
      const remove = () => this.remove(file);
      return el("li", {}, el("span", {}, file.name), button("×", remove, { ariaLabel: `Take out ${file.name}` }));
    };
    refill(this.field.querySelector(".files"), ...this.files.map(item));
  }

  get state() {
    return { files: this.files };
  }

  set state(state) {
    Object.assign(this, state);
    this.draw();
  }

  // Adds this field's part to a request.
  async fill(request) {
    if (this.files.length) request.files[this.name] = await Promise.all(this.files.map(tokenOf));
  }
}

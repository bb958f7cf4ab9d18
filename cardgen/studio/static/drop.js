// A field that takes a file. The tray, the lists and the levels build on it.

import { announce } from "./changes.js";
import { button, el, loudly, refill, suffixOf, tell } from "./dom.js";
import { Field } from "./field.js";
import { Mistake, ask } from "./python.js";
import { change, keepFile, work } from "./store.js";

// Returns a copy that stays readable when the original is moved or changed.
export async function taken(file) {
  const limit = Number(document.body.dataset.maxBytes);
  if (file.size > limit) throw new Mistake(`${file.name} is over ${limit / 1e6} MB. Use a smaller file.`);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Mistake(`${file.name} cannot be read. If it is a folder, add the files inside it.`);
  });
  return keepFile(new Blob([bytes]), file.name);
}

export class Drop extends Field {
  constructor(element, form) {
    super(element, form);
    this.input = element.querySelector("[type=file]");
    this.input.addEventListener("change", () => {
      this.add([...this.input.files]);
      this.input.value = "";
    });
    element.addEventListener("dragover", () => element.classList.add("hover"));
    element.addEventListener("dragleave", () => element.classList.remove("hover"));
    element.addEventListener("drop", (event) => {
      element.classList.remove("hover");
      const files = [...event.dataTransfer.files];
      if (!files.length || !files.every((file) => this.takes(file))) return; // the page sorts those
      event.preventDefault();
      this.add(files);
    });
  }

  get fileKey() {
    return this.key.replace("choice/", "file/");
  }

  get file() {
    return work[this.fileKey];
  }

  takes(file) {
    return this.input.accept.split(",").includes(suffixOf(file));
  }

  // Copies of the files that can be used. The user is told of the others.
  async usable(files, takes = (file) => this.takes(file)) {
    const copy = async (file) => {
      if (takes(file)) return taken(file);
      throw new Mistake(`${file.name} is not the right kind. Use ${this.input.accept.replaceAll(",", " ")}`);
    };
    const results = await Promise.allSettled(files.map(copy));
    const faults = results.flatMap(({ reason }) => reason?.message ?? []);
    if (faults.length) tell(faults.join(" "));
    return results.flatMap(({ value }) => value ?? []);
  }

  add = loudly((files) => this.take(files));

  async take(files) {
    const [file, ...others] = await this.usable(files);
    if (file) this.use(file);
    if (others.length) tell(`This takes one file, so only ${file.name} is used.`);
  }

  use(file) {
    const [key, old] = [this.fileKey, this.file];
    if (old) announce(`Replaced ${old.name} with ${file.name}`, (things) => (things[key] = file));
    else change("", (things) => (things[key] = file));
  }

  put(things, value) {
    super.put(things, value);
    delete things[this.fileKey];
  }

  // A chip takes the place of the file.
  edited({ value }) {
    const { fileKey } = this;
    this.update(() => [value], (things) => delete things[fileKey]);
  }

  takeOut() {
    const { fileKey, file } = this;
    announce(`Took out ${file.name}`, (things) => delete things[fileKey]);
  }

  draw() {
    super.draw();
    if (this.file) for (const chip of this.inputs) chip.checked = false;
    this.drawFile();
  }

  drawFile() {
    const { file } = this;
    const takeOut = () => {
      this.takeOut();
      this.input.focus();
    };
    const item = () => el("li", {}, el("span", {}, file.name), button("×", takeOut, { ariaLabel: `Take out ${file.name}` }));
    refill(this.element.querySelector(".files"), file ?? null, () => (file ? [item()] : []));
  }

  fill(request) {
    if (this.file) request.files[this.name] = [this.file];
    else super.fill(request);
  }
}

// The PDF that a desk starts from. The desk's other choices belong to it.
export class Pdf extends Drop {
  #asked = {}; // the file's ID, the promise of what Python says of it, and then that `about` or `mistake`

  get fileKey() {
    return `file/${this.form.name}/${this.name}`;
  }

  get about() {
    return this.#asked.blob === this.file?.blob ? this.#asked.about : undefined;
  }

  get ready() {
    return this.#asked.promise;
  }

  draw() {
    super.draw();
    if (this.#asked.blob === this.file?.blob) return;
    const asked = (this.#asked = { blob: this.file?.blob });
    if (!this.file) return;
    asked.promise = ask("open_record", { token: this.file, desk: this.form.name })
      .then((about) => (asked.about = about), (mistake) => (asked.mistake = mistake))
      .then(() => this.form.redraw());
  }

  // A studio that was stopped may answer the next time.
  askAgain() {
    if (this.#asked.mistake) this.#asked = {};
  }

  fill(request) {
    if (this.#asked.mistake) throw this.#asked.mistake;
    super.fill(request);
  }
}

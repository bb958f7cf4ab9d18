// A field that takes files, or a pasted list.

import { Mistake, call, upload } from "./api.js";
import { el, fillList } from "./dom.js";

export class Drop {
  #files = []; // each has its File, and a token once it is uploaded
  #pasted = {};
  #listed;

  constructor(field) {
    this.field = field;
    this.name = field.dataset.name;
    this.input = field.querySelector("[type=file]");
    this.area = field.querySelector("textarea");
    this.input.addEventListener("change", () => {
      this.add([...this.input.files]);
      this.input.value = "";
    });
    field.addEventListener("dragover", () => field.classList.add("hover"));
    field.addEventListener("dragleave", () => field.classList.remove("hover"));
    field.addEventListener("drop", (event) => {
      event.preventDefault();
      field.classList.remove("hover");
      this.add([...event.dataTransfer.files]);
    });
  }

  add(files) {
    if (!files.length) return;
    const added = files.map((file) => ({ file }));
    // A level replaces its earlier version, but two photos may well share a name.
    const stays = ({ file }) => this.name !== "level" || !files.some((f) => f.name === file.name);
    this.#show(this.input.multiple ? [...this.#files.filter(stays), ...added] : added.slice(0, 1));
  }

  #show(files) {
    // The order in which the game takes them.
    this.#files = files.sort((a, b) => a.file.name.localeCompare(b.file.name, "en", { numeric: true }));
    this.field.querySelector(".files").replaceChildren(...files.map((entry) => this.#item(entry)));
    if (this.area) this.area.disabled = files.length > 0;
    this.field.dispatchEvent(new Event("input", { bubbles: true }));
  }

  #item(entry) {
    const { file } = entry;
    const remove = el("button", { type: "button", ariaLabel: `Take out ${file.name}` }, "×");
    remove.onclick = () => {
      this.#show(this.#files.filter((other) => other !== entry));
      this.input.focus();
    };
    entry.item ??= el("li", {}, el("span", {}, file.name), remove);
    if (/^image\/(png|jpeg|webp|svg)/.test(file.type) && !entry.item.querySelector("img")) {
      const image = el("img", { alt: "", src: URL.createObjectURL(file) });
      image.onload = () => URL.revokeObjectURL(image.src);
      image.onerror = () => (image.hidden = true);
      entry.item.prepend(image);
    }
    return entry.item;
  }

  // Uploads whatever is new.
  async tokens() {
    const entries = this.#files.length ? this.#files : this.#pastedList();
    const limit = Number(document.body.dataset.maxFiles);
    try {
      if (entries.length > limit) throw new Mistake(`That is over ${limit} files. Take some out.`);
      for (const entry of entries) {
        const suffix = entry.file.name.toLowerCase().replace(/.*\./, ".");
        const kinds = this.input.accept.split(",");
        // A list is known by its content, whatever its name.
        if (!this.area && !kinds.includes(suffix)) {
          throw new Mistake(`${entry.file.name} is not the right kind. Use ${kinds.join(" ")}`);
        }
        entry.token ??= await upload(entry.file);
      }
      if (this.area) await this.#list(entries[0]?.token);
    } catch (mistake) {
      throw Object.assign(mistake, { field: this.name });
    }
    return entries.map((entry) => entry.token);
  }

  #pastedList() {
    const text = this.area?.value ?? "";
    if (text !== this.#pasted.text) this.#pasted = { text, file: new File([text], "list.txt") };
    return text.trim() ? [this.#pasted] : [];
  }

  async #list(token) {
    if (token && token === this.#listed) return;
    const box = this.field.querySelector(".read");
    let read;
    try {
      read = token && (await call("GET", `/lists/${this.name}/${token}`));
    } finally {
      box.hidden = !read;
      this.#listed = read && token;
    }
    box.querySelector("p").textContent = read?.summary ?? "";
    fillList(box.querySelector("ul"), read?.items ?? []);
  }
}

// A class list or a list of questions: pasted or dropped, shown as it was read, and corrected.

import { call, taken, tokenOf, withUploads } from "./api.js";
import { button, el, menu, refill, tell } from "./dom.js";
import { Drop } from "./drop.js";
import { drop, keep, keptUnder, newKey } from "./store.js";

const LEVELS = document.body.dataset.levels.split(" ");
const ROLES = { roster: ["name", "level"], pairs: ["question", "answer"] };
const PASTED = { roster: "your class list", pairs: "your questions" };
const AT_ONCE = 100; // rows
const classes = await keptUnder("class");
const lists = [];
const capital = (word) => word.charAt(0).toUpperCase() + word.slice(1);

export class List extends Drop {
  corrections = {}; // what was chosen of how to read it, such as its columns, and `edits` and `unticked`
  #ofPasted = {}; // put by while a file takes the text's place
  #pasted = {};
  #drawn = {};
  #reading;
  #rows = AT_ONCE;

  constructor(field) {
    super(field);
    lists.push(this);
    this.area = field.querySelector("textarea");
    this.box = field.querySelector(".read");
    this.area.addEventListener("input", () => {
      const { edits, unticked, rows } = this.corrections;
      if (rows) tell("The rows have moved, so those that were left out are left out again.");
      this.corrections = { edits, unticked };
    });
    this.box.addEventListener("input", (event) => event.stopPropagation());
    this.draw();
  }

  // A list is known by its content, whatever its name.
  async usable(files) {
    const copies = await Promise.all(files.map(taken)).catch(({ message }) => tell(message) ?? []);
    if (copies.length && !this.files.length) this.#ofPasted = this.corrections;
    if (copies.length) this.corrections = {};
    return copies;
  }

  remove(file) {
    this.corrections = this.#ofPasted;
    super.remove(file);
  }

  get file() {
    const text = this.area.value;
    if (text !== this.#pasted.text) this.#pasted = { text, file: new File([text], PASTED[this.name]) };
    return this.files[0] ?? (text.trim() ? this.#pasted.file : null);
  }

  get state() {
    return { files: this.files, text: this.area.value, corrections: this.corrections };
  }

  set state({ files, text, corrections }) {
    this.area.value = text;
    super.state = { files, corrections: structuredClone(corrections) };
  }

  draw() {
    super.draw();
    this.area.hidden = this.files.length > 0;
    if (this.name !== "roster") return;
    const chip = (each) => {
      const use = () => {
        this.state = each.state;
        this.changed();
      };
      const forget = () => {
        classes.splice(classes.indexOf(each), 1);
        drop(each.key);
        for (const list of lists) list.draw();
      };
      return el("li", {}, button(each.label, use, { className: "use" }), button("×", forget, { ariaLabel: `Forget ${each.label}` }));
    };
    refill(this.field.querySelector(".classes"), ...classes.map(chip));
    this.field.querySelector(".earlier").hidden = !classes.length;
  }

  // A class that was printed for is offered again. A later version takes its place.
  remember() {
    if (this.name !== "roster" || !this.file || !this.#reading) return;
    const names = this.#reading.lines.flatMap(({ items, unticked }) => (unticked ? [] : items.map(([name]) => name)));
    const source = this.files.length ? [this.file.name.replace(/\.\w+$/, ""), this.corrections.sheet] : [];
    const label = `${source.filter(Boolean).join(" ") || names.slice(0, 2).join(", ")} (${names.length})`;
    const same = (each) => each.names.filter((name) => names.includes(name)).length > 0.75 * Math.max(names.length, each.names.length);
    const entry = classes.find(same) ?? classes[classes.push({ key: newKey("class") }) - 1];
    keep(entry.key, Object.assign(entry, { label, names, state: { ...this.state, corrections: structuredClone(this.corrections) } }));
    for (const list of lists) list.draw();
  }

  async fill(request) {
    const { file } = this;
    if (!file) {
      this.#drawn = {};
      return this.box.replaceChildren();
    }
    const token = await tokenOf(file);
    const { edits, unticked, ...choices } = this.corrections;
    const asked = JSON.stringify(choices);
    if (this.#drawn.file !== file || this.#drawn.asked !== asked || this.#drawn.from !== this.corrections) {
      try {
        this.#reading = await call("POST", `/lists/${this.name}/${token}`, this.corrections);
      } catch (mistake) {
        const again = button("Read it afresh", () => this.#correct(null));
        if (!mistake.lost) this.box.replaceChildren(...(asked === "{}" ? [] : [again]));
        this.#drawn = {};
        throw mistake;
      }
      this.#drawn = { file, asked, from: this.corrections };
      this.#show();
    }
    request.files[this.name] = [token];
    request.corrections[this.name] = this.corrections;
  }

  #correct(choices) {
    // On another sheet, the rows and columns are others too.
    const earlier = !choices || "sheet" in choices ? {} : this.corrections;
    this.corrections = { ...earlier, ...choices };
    this.changed();
  }

  #show() {
    const { summary, doubt, remarks, lines } = this.#reading;
    const answer = ({ label, selection }) =>
      button(label, () => {
        this.corrections = { ...this.corrections, ...selection };
        this.changed();
      });
    const parts = [el("p", { role: "status" }, summary)];
    if (doubt) {
      const answers = doubt.answers.map(answer);
      parts.push(el("div", { className: "doubt", role: "group", ariaLabel: "A question" }, el("p", {}, doubt.question), ...answers));
    }
    for (const text of remarks) parts.push(el("p", { className: "remark" }, text));
    const rows = el("ul", { className: "rows", ariaLabel: "What was read" }, ...lines.slice(0, this.#rows).map((line) => this.#row(line)));
    if (lines.length > this.#rows) {
      const more = () => {
        this.#rows = Infinity;
        this.#show();
      };
      rows.append(el("li", {}, button(`Show all ${lines.length} rows`, more)));
    }
    const scrolled = this.box.querySelector(".rows")?.scrollTop ?? 0;
    refill(this.box, ...parts, rows, ...this.#menus());
    rows.scrollTop = scrolled;
  }

  #row({ number, key, cells, why, items, unticked }) {
    const used = items.length > 0 && !unticked;
    const tick = el("input", { type: "checkbox", checked: used, ariaLabel: `Use row ${number}` });
    const takeIn = async () => call("POST", `/lists/${this.name}/${await tokenOf(this.file)}/${number}`, this.corrections);
    tick.onchange = () => {
      const others = (this.corrections.unticked ?? []).filter((other) => other !== key);
      if (items.length) return this.#correct({ unticked: tick.checked ? others : [...others, key] });
      // One at a time, for each builds on the last.
      this.ticking = Promise.resolve(this.ticking)
        .then(() => withUploads(takeIn))
        .then((rows) => this.#correct(rows), ({ message }) => tell(message));
    };
    const reason = unticked ? "you unticked it" : why;
    const parts = used ? items.flatMap((item, place) => this.#editors(item, number, `${place} ${key}`)) : [el("span", {}, cells.filter(Boolean).join(" · "))];
    if (reason) parts.push(el("small", {}, `${used ? "Part of it is left out" : "Left out"}: ${reason}`));
    return el("li", { className: used ? "" : "out" }, tick, el("div", {}, ...parts));
  }

  #editors(item, number, key) {
    const edit = (side, value) => {
      item[side] = value;
      ((this.corrections.edits ??= {})[key] ??= [null, null])[side] = value;
      this.changed();
    };
    const editor = (role, side) => {
      const label = `${capital(role)} in row ${number}`;
      if (role === "level") {
        const levels = [...new Set(["", ...LEVELS, item[1]])].map((level) => [level, capital(level) || "Usual level"]);
        return menu(label, levels, item[1], (level) => edit(1, level));
      }
      const input = el("input", { type: "text", value: item[side], ariaLabel: label, maxLength: 60, spellcheck: false });
      return Object.assign(input, { oninput: () => edit(side, input.value) });
    };
    return ROLES[this.name].map(editor);
  }

  #menus() {
    const { sheets, sheet, columns, encoding, encodings } = this.#reading;
    const labelled = (title, choices, value, choose) => el("label", {}, el("span", {}, title), menu(title, choices, value, choose));
    const menus = [];
    if (sheets.length > 1) menus.push(labelled("Sheet", sheets.map((s) => [s, s]), sheet, (s) => this.#correct({ sheet: s })));
    if (encoding || this.corrections.encoding) {
      const pages = Object.entries({ [encoding]: encoding, ...encodings });
      menus.push(labelled("Wrong letters? Read it as", pages, this.corrections.encoding || encoding, (e) => this.#correct({ encoding: e })));
    }
    const roles = [["", "Not used"], ...ROLES[this.name].map((role) => [role, capital(role)])];
    const each = columns.map((column) =>
      labelled(`Column ${column.letter} ${column.heading}`.trim(), roles, column.role, (role) => this.#assign(column, role)),
    );
    if (columns.length > 1) {
      const fold = el("details", { open: this.box.querySelector("details")?.open }, el("summary", {}, "Choose the columns"));
      const turn = () => {
        this.#reading.order.reverse();
        this.#assign(columns[0], columns[0].role);
      };
      if (this.#reading.order.length > 1) each.push(button("Turn the names round", turn));
      fold.append(el("div", { className: "menus" }, ...each));
      return [el("div", { className: "menus" }, ...menus), fold];
    }
    return [el("div", { className: "menus" }, ...menus)];
  }

  #assign(column, role) {
    const { columns, order, separator } = this.#reading;
    // A name may have several parts. Any other role is one column's, which takes this one's in turn.
    const holder = role && role !== "name" && columns.find((other) => other.role === role);
    if (holder) holder.role = column.role;
    column.role = role;
    const [first, second] = ROLES[this.name].map((r) => columns.filter((c) => c.role === r).map((c) => c.letter));
    const place = (letter) => (order.includes(letter) ? order.indexOf(letter) : order.length);
    first.sort((a, b) => place(a) - place(b));
    const complete = first.length && (this.name === "roster" || second.length);
    const rest = this.name === "roster" ? [`level=${second[0] ?? "none"}`] : second;
    if (complete) this.#correct({ separator, columns: [...first, ...rest].join(",") });
    else this.#show();
  }
}

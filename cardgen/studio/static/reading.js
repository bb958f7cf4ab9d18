// A list as it was read, row by row, with the controls that correct it.

import { button, capital, el, loudly, menu, replace, setText } from "./dom.js";
import { ask } from "./python.js";
import { change, work } from "./store.js";

const LEVELS = document.body.dataset.levels.split(" ");
const AT_ONCE = 100; // rows
const LIKELY = 3; // answers to a question, which are shown first

export class Reading {
  ready;
  #key; // of the list whose rows are shown: a correction goes to that list, whichever is chosen by then
  #asked; // what Python was last asked to read
  #file;
  #reading;
  #corrections = {};
  #updates = []; // for each part that shows corrections, a way to bring it up to date
  #rows = AT_ONCE;
  #takingIn = Promise.resolve();

  constructor(box, kind) {
    Object.assign(this, { box, kind, roles: box.dataset.roles.split(" ") });
  }

  // Retyped and unticked rows are laid over the reading here, so that typing need not wait for Python.
  show(list, source) {
    const { edits, unticked, ...selection } = source?.corrections ?? {};
    const asked = JSON.stringify([list?.key, source?.file, selection]);
    if (list?.key !== this.#key || selection.sheet !== this.#corrections.sheet) this.#clear();
    [this.#key, this.#file, this.#corrections] = [list?.key, source?.file, source?.corrections ?? {}];
    if (list && asked !== this.#asked) this.ready = this.#read(asked, selection);
    this.#asked = asked;
    for (const update of this.#updates) update();
  }

  #clear() {
    this.box.replaceChildren();
    [this.#updates, this.#reading] = [[], null];
  }

  async #read(asked, selection) {
    const reading = await ask("read_list", { kind: this.kind, token: this.#file, corrections: selection }).catch(() => null);
    if (asked !== this.#asked) return;
    if (reading) return this.#draw(reading);
    // The preview says what is wrong.
    this.#clear();
    this.#asked = null;
    const afresh = () => this.#correct(({ edits, unticked }) => ({ edits, unticked }), "");
    if (Object.values(selection).some(Boolean)) this.box.append(button("Read it afresh", afresh));
  }

  // Changes the corrections of the sheet that is shown, and perhaps turns to another.
  #correct(edit, turnTo) {
    const [key, shown] = [this.#key, this.#reading?.sheets.length > 1 ? this.#reading.sheet : this.#corrections.sheet];
    const name = work[key]?.name;
    change(`Corrected ${name ? `“${name}”` : `a list of ${this.box.dataset.noun}s`}`, (things) => {
      if (!things[key]) return;
      // Until a sheet is chosen, the corrections of the usual one have no sheet's name.
      const { "": unnamed = {}, ...named } = things[key].sheets;
      const { sheet, ...corrections } = edit(named[shown] ?? unnamed);
      things[key] = { ...things[key], sheet: turnTo ?? (sheet || shown), sheets: { ...named, [shown]: corrections } };
    });
  }

  #select(choices) {
    this.#correct((now) => ({ ...now, ...choices }));
  }

  #draw(reading) {
    [this.#reading, this.#updates] = [reading, []];
    const { doubt, remarks, lines } = reading;
    const parts = [this.#count()];
    if (doubt) {
      const answers = doubt.answers.map(({ label, selection }) => button(label, () => this.#select(selection)));
      const rarer = answers.length > LIKELY + 1 ? answers.splice(LIKELY) : [];
      if (rarer.length) answers.push(el("details", {}, el("summary", {}, "Other ways to read it"), ...rarer));
      parts.push(el("div", { className: "doubt", role: "group", ariaLabel: "A question" }, el("p", {}, doubt.question), ...answers));
    }
    for (const text of remarks) parts.push(el("p", { className: "remark" }, text));
    const rows = el("ul", { className: "rows", ariaLabel: "What was read" }, ...lines.slice(0, this.#rows).map((line) => this.#row(line)));
    if (lines.length > this.#rows) {
      const more = () => {
        this.#rows = Infinity;
        this.#draw(reading);
      };
      rows.append(el("li", {}, button(`Show all ${lines.length} rows`, more)));
    }
    const scrolled = this.box.querySelector(".rows")?.scrollTop ?? 0;
    for (const update of this.#updates) update();
    replace(this.box, ...parts, rows, ...this.#menus());
    rows.scrollTop = scrolled;
  }

  #isUnticked({ key }) {
    return Boolean(this.#corrections.unticked?.includes(key));
  }

  // The count is of what will print.
  #count() {
    const line = el("p", { role: "status" });
    this.#updates.push(() => {
      const { lines, summary } = this.#reading;
      const [used, unticked] = [false, true].map((out) => lines.filter((each) => this.#isUnticked(each) === out).flatMap(({ items }) => items).length);
      const text = unticked ? `${used} ${this.box.dataset.noun}${used === 1 ? "" : "s"} will be used. You unticked ${unticked}.` : summary;
      if (line.textContent !== text) line.textContent = text;
    });
    return line;
  }

  #row(line) {
    const { number, key, cells, why, items, topic } = line;
    const tick = el("input", { type: "checkbox", ariaLabel: `Use row ${number}` });
    tick.oninput = ({ target: { checked } }) => {
      if (!items.length) return this.#takeIn(number);
      this.#correct((now) => ({ ...now, unticked: [...(now.unticked ?? []).filter((other) => other !== key), ...(checked ? [] : [key])] }));
    };
    const editors = items.flatMap((item, place) => this.#editors(item, number, `${place} ${key}`));
    const [text, reason] = [el("span", {}, cells.filter(Boolean).join(" · ")), el("small")];
    const row = el("li", {}, tick, el("div", {}, ...editors, text, reason, ...(topic && items.length ? [el("small", {}, `Topic: ${topic}`)] : [])));
    this.#updates.push(() => {
      const isUnticked = items.length > 0 && this.#isUnticked(line);
      const used = (tick.checked = text.hidden = items.length > 0 && !isUnticked);
      const because = isUnticked ? "you unticked it" : why;
      for (const editor of editors) editor.hidden = !used;
      row.className = used ? "" : "out";
      reason.textContent = because ? `${used ? "Part of it is left out" : "Left out"}: ${because}` : "";
      reason.hidden = !because;
    });
    return row;
  }

  // One at a time, for each builds on the last.
  #takeIn(row) {
    const key = this.#key;
    const takeIn = async () => {
      const { rows } = await ask("take_in_row", { kind: this.kind, token: this.#file, corrections: this.#corrections, row });
      if (key === this.#key && key in work) this.#select({ rows });
    };
    this.#takingIn = this.#takingIn.then(loudly(takeIn));
  }

  #editors(item, number, key) {
    const edit = (side, value) =>
      this.#correct((now) => ({ ...now, edits: { ...now.edits, [key]: (now.edits?.[key] ?? [null, null]).with(side, value) } }));
    const editor = (role, side) => {
      const ariaLabel = `${capital(role)} in row ${number}`;
      const shown = () => this.#corrections.edits?.[key]?.[side] ?? item[side];
      const levels = [...new Set(["", ...LEVELS, item[1], shown()])].map((level) => [level, capital(level).replace(/^Level(?=\d)/, "Level ") || "Usual level"]);
      const control = role === "level"
        ? menu(ariaLabel, levels, "", (level) => edit(side, level))
        : el("input", { type: "text", ariaLabel, spellcheck: false, oninput: () => edit(side, control.value) });
      this.#updates.push(() => setText(control, shown()));
      return control;
    };
    return this.roles.map(editor);
  }

  #menus() {
    const { sheets, sheet, columns, order, encoding, encodings } = this.#reading;
    const labelled = (title, choices, value, choose) => el("label", {}, el("span", {}, title), menu(title, choices, value, choose));
    const menus = [];
    if (sheets.length > 1) menus.push(labelled("Sheet", sheets.map((s) => [s, s]), sheet, (other) => this.#correct((now) => now, other)));
    if (encoding || this.#corrections.encoding) {
      const pages = Object.entries({ [encoding]: encoding, ...encodings });
      menus.push(labelled("Wrong letters? Read it as", pages, this.#corrections.encoding || encoding, (e) => this.#select({ encoding: e })));
    }
    if (columns.length < 2) return [el("div", { className: "menus" }, ...menus)];
    const roles = [["", "Not used"], ...this.roles.map((role) => [role, capital(role)])];
    const each = columns.map((column) =>
      labelled(`Column ${column.letter} ${column.heading}`.trim(), roles, column.role, (role) => this.#assign(column, role)),
    );
    const turn = () => {
      order.reverse();
      this.#assign(columns[0], columns[0].role);
    };
    if (order.length > 1) each.push(button("Turn the names round", turn));
    const fold = el("details", { open: this.box.querySelector("details")?.open }, el("summary", {}, "Choose the columns"));
    fold.append(el("div", { className: "menus" }, ...each));
    return [el("div", { className: "menus" }, ...menus), fold];
  }

  #assign(column, role) {
    const { columns, order, separator } = this.#reading;
    // A name may have several parts. Any other role is one column's, which takes this one's in turn.
    const holder = role && role !== "name" && columns.find((other) => other.role === role);
    if (holder) holder.role = column.role;
    column.role = role;
    const [first, second] = this.roles.map((r) => columns.filter((c) => c.role === r).map((c) => c.letter));
    const place = (letter) => (order.includes(letter) ? order.indexOf(letter) : order.length);
    first.sort((a, b) => place(a) - place(b));
    const complete = first.length && (this.kind !== "pairs" || second.length);
    const rest = this.kind === "roster" ? [`level=${second[0] ?? "none"}`] : (second ?? []);
    if (complete) this.#select({ separator, columns: [...first, ...rest].join(",") });
    else this.#draw(this.#reading);
  }
}

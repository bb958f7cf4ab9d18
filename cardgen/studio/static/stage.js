// The preview: cards, sheets, or a round to play.

import { button, card, el, replace } from "./dom.js";
import { Player } from "./player.js";

const PATIENCE_MS = 800; // before it says what it is waiting for

export class Stage {
  #view = "cards";
  #page = 1;
  #round = 0;
  #level = "";
  #slow;

  constructor(element, redraw) {
    this.element = element;
    this.redraw = redraw;
    this.doing = element.querySelector(".doing");
    this.empty = element.querySelector(".table");
    this.player = new Player((level) => {
      [this.#round, this.#level] = [this.#round + 1, level];
      redraw(); // which shows the new row
    });
    this.player.listen(this.player.element);
    this.playing = el("div", { className: "table play" }, this.player.element);
    this.views = [...element.querySelectorAll("[data-view]")];
    for (const each of this.views) {
      each.onclick = () => {
        this.turnTo(each.dataset.view);
        redraw();
      };
    }
    this.solution = element.querySelector(".solution");
    this.solution.onclick = () => {
      this.solution.ariaPressed = String(element.classList.toggle("solved"));
    };
  }

  get wanted() {
    return { view: this.#view, number: this.#view === "play" ? this.#round : this.#page, level: this.#level };
  }

  turnTo(view) {
    this.#view = view;
    for (const each of this.views) each.ariaPressed = String(each.dataset.view === view);
  }

  busy() {
    if (this.element.ariaBusy === "true") return;
    this.element.ariaBusy = "true";
    this.say("Drawing the preview");
    this.#slow = setTimeout(() => (this.doing.hidden = false), PATIENCE_MS);
  }

  say(stage) {
    this.doing.textContent = `${stage}…`;
  }

  idle() {
    clearTimeout(this.#slow);
    this.doing.hidden = true;
    this.element.ariaBusy = "false";
  }

  clear() {
    this.#put(this.empty);
    this.element.querySelector(".notes").replaceChildren();
    this.element.querySelector(".work").textContent = "";
  }

  // `offer` gives buttons for a remark's advice.
  async show(reply, offer) {
    let fresh = this.playing;
    if (reply.table) this.player.show(reply.table);
    else {
      const parts = reply.sheet ? this.#sheet(reply) : cards(reply);
      fresh = el("div", { className: `table ${reply.sheet ? "sheets" : "cards"}` }, ...parts);
      // Swapped in only when ready, so that nothing blinks.
      await Promise.allSettled([...fresh.querySelectorAll("img")].map((image) => image.decode()));
    }
    this.#put(fresh);
    const remarks = reply.remarks.map(({ text, severity, buttons }) =>
      el("li", { className: severity }, el("span", {}, text), ...offer(buttons)),
    );
    this.element.querySelector(".notes").replaceChildren(...remarks);
    this.element.querySelector(".work").textContent = reply.work ?? "";
  }

  #put(table) {
    const holder = this.element.querySelector(".holder");
    if (table !== holder.firstElementChild) replace(holder, table);
    this.solution.hidden = !table.querySelector(".answer");
  }

  #sheet({ sheet, number, pages }) {
    this.#page = number;
    const go = (page) => {
      this.#page = ((page - 1 + pages) % pages) + 1;
      this.redraw();
    };
    const turn = (step, ariaLabel, arrow) => button(arrow, () => go(this.#page + step), { ariaLabel });
    const typed = el("input", { type: "number", min: 1, max: pages, value: number, ariaLabel: "Page" });
    typed.onchange = () => go(Math.min(Math.max(Math.round(typed.value) || 1, 1), pages));
    const pager = [turn(-1, "Previous page", "‹"), el("span", {}, "Page ", typed, ` of ${pages}`), turn(1, "Next page", "›")];
    return [card(sheet), el("div", { className: "pager" }, ...pager)];
  }

  complain(message, buttons) {
    this.element.querySelector(".trouble").replaceChildren(...(message ? [el("span", {}, message), ...buttons] : []));
  }
}

function cards({ cards, measures }) {
  if (!cards.length) return [el("p", {}, "There are no cards among these pieces. See the sheets.")];
  const facts = measures.map(([name, value]) => el("div", {}, el("dt", {}, name), el("dd", {}, value)));
  return [...cards.map(card), ...(facts.length ? [el("dl", { className: "measures" }, ...facts)] : [])];
}

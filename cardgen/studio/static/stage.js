// The preview: cards, sheets, or a round to play.

import { card, el, fillList, picture } from "./dom.js";
import { Play } from "./play.js";

export class Stage {
  #view = "cards";
  #page = 1;

  constructor(element, redraw) {
    this.element = element;
    this.redraw = redraw;
    this.play = new Play(redraw);
    this.views = [...element.querySelectorAll("[data-view]")];
    for (const button of this.views) {
      button.onclick = () => {
        this.turnTo(button.dataset.view);
        redraw();
      };
    }
    this.solution = element.querySelector(".solution");
    this.solution.onclick = () => {
      this.solution.ariaPressed = String(element.classList.toggle("solved"));
    };
  }

  get wanted() {
    return { view: this.#view, number: this.#view === "play" ? this.play.number : this.#page };
  }

  turnTo(view) {
    this.#view = view;
    for (const button of this.views) button.ariaPressed = String(button.dataset.view === view);
  }

  async show(reply) {
    const kind = reply.row ? "play" : reply.sheet ? "sheets" : "cards";
    const parts =
      kind === "play" ? this.play.draw(reply) : kind === "sheets" ? this.#sheet(reply) : cards(reply);
    const fresh = el("div", { className: `table ${kind}` }, ...parts);
    // Swapped in only when ready, so that nothing blinks.
    await Promise.allSettled([...fresh.querySelectorAll("img")].map((image) => image.decode()));
    const old = this.element.querySelector(".table");
    const focused = [...old.querySelectorAll("button")].indexOf(document.activeElement);
    old.replaceWith(fresh);
    fresh.querySelectorAll("button")[focused]?.focus();
    this.solution.hidden = kind === "play" || !fresh.querySelector(".answer");
    fillList(this.element.querySelector(".notes"), reply.notes);
  }

  #sheet({ sheet, number, pages }) {
    if (!pages) return [card(sheet)];
    this.#page = number;
    const turn = (step, ariaLabel, arrow) => {
      const onclick = () => {
        this.#page = ((this.#page - 1 + step + pages) % pages) + 1;
        this.redraw();
      };
      return el("button", { type: "button", ariaLabel, onclick }, arrow);
    };
    const pager = [turn(-1, "Previous page", "‹"), el("span", {}, sheet.label), turn(1, "Next page", "›")];
    return [picture(sheet, "card"), el("div", { className: "pager" }, ...pager)];
  }

  // `label` names the field at fault, if there is one.
  complain(message, label) {
    this.element.querySelector(".trouble").textContent = label ? `${label}: ${message}` : message;
  }
}

function cards({ cards, measures }) {
  if (!cards.length) return [el("p", {}, "There are no cards among these pieces. See the sheets.")];
  const facts = measures.map(([name, value]) => el("div", {}, el("dt", {}, name), el("dd", {}, value)));
  return [...cards.map(card), ...(facts.length ? [el("dl", { className: "measures" }, ...facts)] : [])];
}

// A round of the licorice game: roll, grab a token, and watch the route light up.

import { card, el, picture } from "./dom.js";

const TO_WIN = 5;
const STEP_MS = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : 450;

export class Play {
  number = 0; // of the round
  #won = 0;

  constructor(redraw) {
    this.redraw = redraw;
  }

  // `path` holds places in `tokens`: the roll, then where each card leads.
  draw({ row, tokens, path }) {
    const cards = row.map(card);
    const die = el("div", { className: "die" }, "?");
    const says = el("p", { className: "says", role: "status" }, "Roll the die, and follow the lines.");
    const action = el("button", { type: "button", className: "big" }, "Roll");
    const score = el("ol", { className: "score", role: "img" });
    const buttons = tokens.map((token) =>
      el("button", { type: "button", className: "token", disabled: true }, picture(token)),
    );
    const roll = tokens[path[0]];

    action.onclick = () => {
      die.replaceChildren(picture(roll));
      says.textContent = `Start at ${roll.label} on the first card. Where do you end up?`;
      for (const button of buttons) button.disabled = false;
      buttons[0].focus();
      action.disabled = true;
    };

    const grab = (grabbed) => {
      const right = grabbed === path.at(-1);
      this.number += 1;
      this.#won += right;
      this.#count(score);
      cards.forEach((each, n) => setTimeout(() => each.classList.add("solved"), n * STEP_MS));
      for (const button of buttons) button.disabled = true;
      buttons[grabbed].classList.add("wrong");
      buttons[path.at(-1)].className = "token right";
      const route = path.map((place) => tokens[place].label).join(" → ");
      const praise = this.#won === TO_WIN ? "Five cards: you win!" : "Yum, that’s right!";
      says.replaceChildren(el("strong", {}, right ? praise : "Not quite!"), " ", route);
      action.textContent = this.#won === TO_WIN ? "Play again" : "Next round";
      this.#won %= TO_WIN;
      action.onclick = this.redraw;
      action.disabled = false;
      action.focus();
    };
    buttons.forEach((button, place) => (button.onclick = () => grab(place)));

    this.#count(score);
    return [
      el("div", { className: "turn" }, die, action, score),
      el("div", { className: "row" }, ...cards),
      says,
      el("div", { className: "tokens", role: "group", ariaLabel: "Tokens" }, ...buttons),
    ];
  }

  #count(score) {
    const place = (_, n) => el("li", { className: n < this.#won ? "won" : "" }, String(n + 1));
    score.replaceChildren(...Array.from({ length: TO_WIN }, place));
    score.ariaLabel = `${this.#won} of ${TO_WIN} cards won`;
  }
}

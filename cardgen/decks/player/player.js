// Rounds of the licorice game on a screen: roll, pick a token, and see the route card by card.

const TO_WIN = 5;
const CALM = matchMedia("(prefers-reduced-motion: reduce)");
const MS_PER_MM = 9;

function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

function shape(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

const button = (className, onclick, ...children) =>
  make("button", { type: "button", className, onclick }, ...children);
const below = (count) => Math.floor(Math.random() * count);

// A row of different cards of one level, or of any.
export function dealt(table, level) {
  const pile = table.cards.filter((card) => !level || card.level === level);
  const count = Math.min(table.row, pile.length);
  return Array.from({ length: count }, () => pile.splice(below(pile.length), 1)[0]);
}

export class Player {
  element = make("div", { className: "player" });
  #level; // "" mixes them
  #won = 0;
  #table;
  #path; // places among the tokens: the roll, then where each card leads
  #shown; // cards whose route is drawn; -1 before the roll
  #parts;

  // `deal(level)` promises a table whose cards are the next row.
  constructor(deal) {
    this.deal = deal;
  }

  // A presenter's clicker sends these keys.
  listen(target) {
    target.addEventListener("keydown", (event) => {
      const isOwnKey = event.target.matches(event.key === " " ? "button, select" : "select");
      if (["ArrowRight", "PageDown", " "].includes(event.key) && !isOwnKey) {
        event.preventDefault();
        this.#parts?.action.click();
      }
    });
  }

  async next() {
    const table = await this.deal(this.#level ?? "");
    if (table) this.show(table);
  }

  show(table) {
    const hadFocus = this.element.contains(document.activeElement);
    this.#table = table;
    this.#shown = -1;
    const say = (key, blanks) => this.#say(key, blanks);
    const parts = (this.#parts = {
      cards: table.cards.map((card) => this.#card(card)),
      die: make("div", { className: "die" }, "?"),
      says: make("p", { className: "says", role: "status" }, say("ready")),
      // The second click of a double click would give the answer away.
      action: button("action", ({ detail }) => detail < 2 && this.#step(), say("roll")),
      score: make("div", { className: "score", role: "img" }),
      tokens: table.tokens.map((token, place) =>
        Object.assign(button("token", () => this.#pick(place), this.#picture(token)), { disabled: true }),
      ),
    });
    const row = make("div", { className: "row", tabIndex: 0, role: "group", ariaLabel: say("row") }, ...parts.cards);
    row.style.setProperty("--cards", table.cards.length);
    row.style.setProperty("--shape", table.cards[0].size[0] / table.cards[0].size[1]);
    const tokens = make("div", { className: "tokens", role: "group", ariaLabel: say("tokens") }, ...parts.tokens);
    const extras = this.#extras();
    this.element.replaceChildren(
      make("div", { className: "turn" }, parts.die, parts.says, parts.action),
      row,
      make("div", { className: "foot" }, parts.score, tokens, extras),
      ...this.#legend(),
    );
    this.#count();
    if (hadFocus) parts.action.focus(); // where the keys of a clicker act
  }

  #say(key, blanks = {}) {
    return this.#table.words[key].replace(/\{(\w+)\}/g, (all, name) => blanks[name] ?? all);
  }

  // As an image, an SVG can run no script, and its IDs cannot clash with another's.
  #picture({ label, svg }) {
    const whole = svg.replace(/"bitmap:(\d+)"/g, (_, n) => `"${this.#table.bitmaps[n]}"`);
    return make("img", { alt: label, src: `data:image/svg+xml,${encodeURIComponent(whole)}` });
  }

  #card(card) {
    const overlay = shape("svg", { viewBox: `0 0 ${card.size.join(" ")}`, "aria-hidden": true });
    return make("div", { className: "face" }, this.#picture({ label: card.id, svg: card.svg }), overlay);
  }

  #extras() {
    const extras = make("div", { className: "extras" });
    const levels = Object.entries(this.#table.levels);
    if (levels.length > 1) {
      const options = [["", this.#say("mixed")], ...levels].map(([value, title]) => make("option", { value }, title));
      const menu = make("select", { ariaLabel: this.#say("level") }, ...options);
      menu.value = this.#level ?? "";
      menu.onchange = () => {
        this.#level = menu.value;
        this.next();
      };
      extras.append(menu);
    }
    const fill = () => {
      this.#parts.action.focus();
      return document.fullscreenElement ? document.exitFullscreen() : this.element.requestFullscreen();
    };
    if (document.fullscreenEnabled) extras.append(button("small", fill, this.#say("fullscreen")));
    return extras;
  }

  #legend() {
    const { twists, cards, credit } = this.#table;
    const here = twists.filter((twist) => cards.some((card) => twist.levels.includes(card.level)));
    const items = here.map((twist) => make("li", {}, this.#picture({ ...twist, label: "" }), twist.label));
    if (credit) items.push(make("li", {}, credit));
    return items.length ? [make("ul", { className: "legend" }, ...items)] : [];
  }

  #step() {
    if (this.#shown < 0) this.#roll();
    else if (this.#shown < this.#table.cards.length) this.#reveal();
    else this.next();
  }

  #roll() {
    const { tokens, cards } = this.#table;
    this.#path = [below(tokens.length)];
    for (const card of cards) this.#path.push(card.leads[this.#path.at(-1)]);
    this.#shown = 0;
    const roll = tokens[this.#path[0]];
    this.#parts.die.replaceChildren(this.#picture(roll));
    this.#parts.says.textContent = this.#say("start", { name: roll.label });
    this.#parts.action.textContent = this.#say("show");
    for (const token of this.#parts.tokens) token.disabled = false;
  }

  // Draws the route on the next card. The promise is kept when it is drawn.
  async #reveal() {
    const place = this.#shown++;
    const [card, parts, path] = [this.#table.cards[place], this.#parts, this.#path];
    const [overlay, from, to] = [parts.cards[place].lastChild, path[place], path[place + 1]];
    const last = this.#shown === this.#table.cards.length;
    const ring = ([cx, cy, r]) => overlay.append(shape("circle", { cx, cy, r: r + 0.4 }));
    parts.says.textContent = path.slice(0, place + 2).map((n) => this.#table.tokens[n].label).join(" → ");
    parts.action.textContent = this.#say(last ? "next" : "show_next");
    for (const token of parts.tokens) token.disabled = true;
    if (last) parts.tokens[to].classList.add("right");
    const row = parts.cards[place].parentElement;
    row.scrollTo({ left: parts.cards[place].offsetLeft - row.clientWidth / 10, behavior: CALM.matches ? "auto" : "smooth" });
    ring(card.discs[from]);
    for (const d of card.routes[from]) {
      const strokes = [["edge", 1.5], ["route", 0.95]].map(([kind, scale]) =>
        shape("path", { d, class: kind, pathLength: 1, "stroke-width": scale * card.width }),
      );
      overlay.append(...strokes);
      const duration = CALM.matches ? 0 : MS_PER_MM * strokes[0].getTotalLength();
      await Promise.all(strokes.map((stroke) => stroke.animate({ strokeDashoffset: [1, 0] }, duration).finished));
    }
    ring(card.discs[to]);
  }

  async #pick(place) {
    const [parts, count] = [this.#parts, this.#table.cards.length];
    const right = place === this.#path.at(-1);
    if (!right) parts.tokens[place].classList.add("wrong");
    parts.action.focus();
    this.#won += right;
    this.#count();
    const verdict = this.#say(right ? (this.#won === TO_WIN ? "won" : "right") : "wrong");
    this.#won %= TO_WIN;
    while (parts === this.#parts && this.#shown < count) await this.#reveal();
    parts.says.prepend(make("strong", {}, verdict), " ");
  }

  #count() {
    const place = (_, n) => make("span", { className: n < this.#won ? "won" : "" }, String(n + 1));
    this.#parts.score.replaceChildren(...Array.from({ length: TO_WIN }, place));
    this.#parts.score.ariaLabel = this.#say("score", { won: this.#won, all: TO_WIN });
  }
}

// Build elements. Text only ever goes in as text, never as markup.

export function el(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

// As an image, an SVG can run no script, and its IDs cannot clash with another's.
export function picture({ label, svg }, className = "") {
  const image = el("img", { alt: label, className });
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  image.onload = () => URL.revokeObjectURL(image.src);
  return image;
}

// A card whose solution shows while it, or the stage, has the class "solved".
export function card(shown) {
  const sides = [picture(shown, shown.solved ? "puzzle" : "")];
  if (shown.solved) sides.push(picture(shown.solved, "answer"));
  return el("div", { className: "card" }, ...sides);
}

export const button = (text, onclick, properties = {}) =>
  el("button", { type: "button", onclick, ...properties }, text);

// A select, from pairs of a value and its title.
export function menu(ariaLabel, choices, value, choose) {
  const select = el("select", { ariaLabel }, ...choices.map(([v, title]) => el("option", { value: v }, title)));
  return Object.assign(select, { value, onchange: () => choose(select.value) });
}

// Setting a box to the text that it has would move its caret.
export function setText(box, text) {
  if (box.value !== text) box.value = text;
}

export const capital = (word) => word.charAt(0).toUpperCase() + word.slice(1);
export const suffixOf = (file) => file.name.toLowerCase().match(/\.[^.]*$/)?.[0] ?? "";

export function save(blob, download) {
  const href = URL.createObjectURL(blob);
  el("a", { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

const shownIn = new WeakMap();

// Redraws part of the page with what `build` returns, unless it shows that `data` already.
export function refill(parent, data, build) {
  const json = JSON.stringify(data);
  if (shownIn.get(parent) !== json) replace(parent, ...build());
  shownIn.set(parent, json);
}

// Replaces an element's children, and gives the focus back to the control with the same name.
export function replace(parent, ...children) {
  const { activeElement: active } = document;
  const name = (control) => control.ariaLabel ?? control.textContent;
  const had = parent.contains(active);
  parent.replaceChildren(...children);
  if (had) [...parent.querySelectorAll(active.tagName)].find((c) => name(c) === name(active))?.focus();
}

const TOLD_MS = 20_000;
const box = document.querySelector(".told");
let fading;

// A message at the foot of the window, with buttons named by the keys of `actions`.
// A question stays until it is answered. Returns a way to take this message away.
export function tell(text, actions = {}) {
  const choices = Object.entries(actions).map(([label, act]) =>
    button(label, () => {
      box.replaceChildren();
      act();
    }),
  );
  const dismiss = button("×", () => box.replaceChildren(), { ariaLabel: "Dismiss" });
  box.replaceChildren(el("p", {}, text), ...choices, dismiss);
  keepInSight();
  clearTimeout(fading);
  const fade = () => box.matches(":hover, :focus-within") || box.replaceChildren();
  if (!text.endsWith("?")) fading = setTimeout(fade, TOLD_MS);
  return () => dismiss.isConnected && box.replaceChildren();
}

// An open dialog covers all that is not inside it.
function keepInSight() {
  const top = document.querySelector("dialog[open]") ?? document.querySelector("main");
  if (box.parentElement !== top) top.append(box);
}
addEventListener("close", keepInSight, true);

// Wraps some work so that the user is told if it fails.
export const loudly = (work) => async (...given) => {
  try {
    await work(...given);
  } catch ({ message }) {
    tell(message);
  }
};

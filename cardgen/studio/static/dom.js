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

export function fillList(list, texts) {
  list.replaceChildren(...texts.map((text) => el("li", {}, text)));
}

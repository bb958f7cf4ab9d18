// Changes that can be undone: announced at the foot of the window, and listed under My files.

import { button, el, refill, tell } from "./dom.js";
import { change, follow, undo, work } from "./store.js";
import { allOf } from "./things.js";

const section = document.querySelector(".changes");
let offered; // the last change that was announced

export function announce(label, edit) {
  const key = change(label, edit, { announced: true });
  const dismiss = tell(`${label}.`, work[key] ? { Undo: () => undo(key) } : {});
  offered = work[key] && { key, dismiss };
}

// Once the change has been undone in another way, its message has nothing left to offer.
follow(() => offered && !work[offered.key] && offered.dismiss());

// A button that removes a thing. The second click of a double click would land on the next one's.
export function remover(key, called, text = "×", properties = {}) {
  const remove = ({ detail }) => detail < 2 && announce(`Removed ${called}`, (things) => delete things[key]);
  return button(text, remove, { ariaLabel: `Remove ${called}`, ...properties });
}

export function showChanges() {
  const changes = allOf(work, "undo").filter(({ before }) => Object.values(before).some(Boolean));
  const item = ({ key, label, when }) =>
    el("li", {},
      el("span", {}, label),
      el("small", {}, new Date(when).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })),
      button("Undo", ({ detail }) => detail < 2 && undo(key), { ariaLabel: `Undo: ${label}` }),
    );
  section.hidden = !changes.length;
  refill(section.querySelector("ul"), changes, () => changes.toReversed().map(item));
}

section.querySelector(".empty-list").onclick = () =>
  tell("Delete for good all that was removed or replaced?", {
    "Yes, delete it": () => change("", (things) => allOf(things, "undo").forEach(({ key }) => delete things[key])),
  });

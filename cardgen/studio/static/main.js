// Show the screen that the address names. Forms are only hidden, so nothing typed is lost.

import { call } from "./api.js";
import { Desk } from "./desk.js";
import { picture } from "./dom.js";
import { offerLevel } from "./level.js";

const screens = [...document.querySelectorAll("[data-screen]")];
const [home] = screens;
const desks = new Map(screens.slice(1).map((screen) => [screen.dataset.screen, new Desk(screen)]));
let dressed = false;

// Real cards in the shop windows. Drawing them also warms the studio up.
async function dressWindows() {
  dressed = true;
  for (const door of home.querySelectorAll("[data-sample]")) {
    const form = { desk: door.dataset.sample, values: { seed: ["7"] } };
    if (form.desk === "level") Object.assign(form.values, { "level.like": ["8"] });
    const reply = await call("POST", "/preview", form).catch(() => ({ cards: [] }));
    const sample = reply.sheet ?? reply.cards[0];
    if (sample) door.querySelector(".window").prepend(picture({ ...sample, label: "" }, "card"));
  }
}

function route(event) {
  const desk = desks.get(location.hash.slice(1));
  const shown = desk?.element ?? home;
  for (const screen of screens) screen.hidden = screen !== shown;
  for (const link of document.querySelectorAll("header [data-door]")) {
    link.ariaCurrent = link.dataset.door === shown.dataset.door ? "page" : null;
  }
  const heading = shown.querySelector("h1");
  document.title = `${desk ? `${heading.textContent} · ` : ""}cardgen studio`;
  if (event) heading.focus({ preventScroll: true });
  scrollTo(0, 0);
  if (desk) desk.open();
  else if (!dressed) dressWindows();
}

// A file that misses its field must not make the browser leave the page.
function catchDrop(event) {
  const files = [...event.dataTransfer.files];
  if (event.defaultPrevented || !files.length) return;
  event.preventDefault();
  const suffix = files[0].name.toLowerCase().replace(/.*\./, ".");
  const takes = (drop) => !drop.field.hidden && drop.input.accept.split(",").includes(suffix);
  for (const name of [location.hash.slice(1), ...desks.keys()]) {
    const drop = [...(desks.get(name)?.form.drops.values() ?? [])].find(takes);
    if (drop) {
      location.hash = name;
      return drop.add(files);
    }
  }
}

offerLevel(desks.get("level"), desks);
addEventListener("hashchange", route);
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", catchDrop);
route();

// Show the screen that the address names, and keep it in step with the store.

import { offerBackups } from "./backup.js";
import { showChanges } from "./changes.js";
import { offerLevel } from "./designer.js";
import { Desk } from "./desk.js";
import { offerLearning } from "./learning.js";
import { showMade } from "./made.js";
import { followLink, offerLink } from "./recipe.js";
import { sortFiles } from "./sorting.js";
import { follow, openStore } from "./store.js";
import { start } from "./transport.js";

start();
const screens = [...document.querySelectorAll("[data-screen]")];
const [home] = screens;
const desks = new Map(screens.filter((s) => s.matches(".desk")).map((s) => [s.dataset.screen, new Desk(s)]));
let shown;

function draw() {
  for (const desk of desks.values()) desk.draw();
  if (shown.dataset.screen !== "made") return;
  showMade(desks);
  showChanges();
}

function route(event) {
  const [, name, recipe] = location.hash.match(/^#?([^?]*)\??(.*)/s);
  shown = screens.find((screen) => screen.dataset.screen === name) ?? home;
  if (recipe && desks.has(name)) {
    history.replaceState(null, "", `#${name}`); // or a reload would take it again
    followLink(desks.get(name).form, recipe);
  }
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  for (const screen of screens) screen.hidden = screen !== shown;
  for (const link of document.querySelectorAll("header [data-door]")) {
    link.ariaCurrent = link.dataset.door === shown.dataset.door ? "page" : null;
  }
  const heading = shown.querySelector("h1");
  document.title = `${shown === home ? "" : `${heading.textContent} · `}cardgen studio`;
  if (event) heading.focus({ preventScroll: true });
  scrollTo(0, 0);
  desks.get(shown.dataset.screen)?.open();
  draw();
}

for (const close of document.querySelectorAll("dialog .close")) close.onclick = () => close.closest("dialog").close();
// A file that misses its field must not make the browser leave the page.
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  const files = [...event.dataTransfer.files];
  if (event.defaultPrevented || !files.length) return;
  event.preventDefault();
  sortFiles(files, desks);
});

await openStore();
offerBackups();
offerLevel(desks.get("level"), desks);
offerLearning(desks.get("learning"), desks);
desks.forEach(offerLink);
addEventListener("hashchange", route);
route();
follow(draw);

// Show the screen that the address names, and look after what all screens share.

import { call } from "./api.js";
import { Desk } from "./desk.js";
import { picture, tell } from "./dom.js";
import { offerLevel } from "./level.js";
import { showMade } from "./made.js";
import { sortFiles } from "./sorting.js";
import { forgetAll } from "./store.js";

const HEARTBEAT_MS = 60_000;
const OF_THE_PRINTER = ["paper", "back_offset"];
const screens = [...document.querySelectorAll("[data-screen]")];
const [home] = screens;
const desks = new Map(screens.filter((s) => s.matches(".desk")).map((s) => [s.dataset.screen, new Desk(s)]));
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

async function sendPdf(name, file) {
  await desks.get(name).form.drops.get("record").add([file]);
  location.hash = name;
}

function route(event) {
  const shown = screens.find((screen) => screen.dataset.screen === location.hash.slice(1)) ?? home;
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
  if (shown.dataset.screen === "made") showMade(sendPdf);
  if (shown === home && !dressed) dressWindows();
}

// A printer is the same for everything new. A reprint starts from how it was first printed.
function sharePrinter({ target }) {
  const name = target.closest(".field")?.dataset.name;
  const sharing = [...desks.values()].filter((desk) => !desk.form.drops.has("record"));
  const from = sharing.find((desk) => desk.element.contains(target));
  if (!from || !OF_THE_PRINTER.includes(name)) return;
  const { values } = from.form.state;
  for (const desk of sharing.filter((other) => other !== from && other.form.fields.has(name))) {
    if (values[name]) desk.form.set(name, values[name].filter(Boolean));
    else desk.form.reset(name);
    desk.redraw();
  }
}

document.querySelector(".forget").onclick = () =>
  tell("Forget every choice, list, photo and PDF that is kept here?", {
    "Yes, forget it all": async () => {
      await Promise.allSettled([forgetAll(), call("POST", "/forget")]);
      location.reload();
    },
  });
document.querySelector(".quit").onclick = async () => {
  await call("POST", "/quit").catch(() => {});
  clearInterval(heartbeat);
  document.querySelector(".closed").showModal();
};
for (const close of document.querySelectorAll("dialog .close")) close.onclick = () => close.closest("dialog").close();
const heartbeat = setInterval(() => call("GET", "/here").catch(() => {}), HEARTBEAT_MS);

await Promise.all([...desks.values()].map((desk) => desk.restore()));
offerLevel(desks.get("level"), desks);
addEventListener("hashchange", route);
addEventListener("input", sharePrinter);
// A file that misses its field must not make the browser leave the page.
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  const files = [...event.dataTransfer.files];
  if (event.defaultPrevented || !files.length) return;
  event.preventDefault();
  sortFiles(files, desks);
});
route();

// The one store. A change is a small edit of what is stored now, and every tab redraws from it.
//
// An edit shows at once, and waits in `unsaved` until the database has taken it. So it is run more
// than once, on whatever is stored by then. It may set and delete keys, but never alter a value.

import { readBlob, readThings, rewrite } from "./database.js";
import { allOf, blobsIn, kindOf, newId, newKey, putBeside } from "./things.js";

const ONE_CHANGE_MS = 4000; // keystrokes that are closer together are undone together
const MOST_UNDOS = 100; // of the changes that were announced, and as many of the others
const LAST_WORDS = "cardgen-unsaved";

export let work = {};
export let failure = null; // why the last attempt to store the work failed
let stored = {};
let unsaved = [];
let syncing = Promise.resolve();
const atHand = new Map(); // files' bytes, by ID
const followers = [];
const tabs = new BroadcastChannel("cardgen-work");

export const follow = (redraw) => followers.push(redraw);
export const isSaved = () => !unsaved.length;
export const saved = () => syncing;

// Returns a file as things name it. Its bytes are stored with the first thing that does.
export function keepFile(bytes, name, blob = newId()) {
  atHand.set(blob, bytes);
  return { blob, name };
}

export async function fileOf({ blob, name }) {
  const bytes = atHand.get(blob) ?? (await readBlob(blob));
  if (!bytes) throw new Error(`This browser no longer has ${name}. Take it out, and add it again.`);
  return bytes;
}

// `label` says what happens, for the list of changes to undo. Returns the key with which to undo it.
export function change(label, edit, { announced = false } = {}) {
  const step = { label, edit, announced, key: newKey("undo"), when: Date.now() };
  unsaved.push(step);
  show();
  sync();
  return step.key;
}

export function undo(key) {
  const restore = (things) => {
    const later = allOf(things, "undo").filter((each) => each.key > key);
    for (const [name, value] of Object.entries(things[key]?.before ?? {})) {
      if (value === null) delete things[name];
      else if (later.some(({ before }) => name in before)) putBeside(things, name, value, "earlier");
      else things[name] = value;
    }
    delete things[key];
  };
  if (work[key]) change(`Undid: ${work[key].label.replace(/^Undid: /, "")}`, restore);
}

function applied(things, step) {
  const after = { ...things };
  step.edit(after);
  if (step.label) noteForUndo(things, after, step);
  return after;
}

function noteForUndo(things, after, { label, announced, key, when }) {
  const before = {};
  for (const name of Object.keys({ ...things, ...after })) {
    // Undoing never deletes what was added: it only brings back what was there.
    const isUndone = name in things ? kindOf(name) !== "undo" : ["choice", "file", "shuffle"].includes(kindOf(name));
    if (isUndone && JSON.stringify(things[name]) !== JSON.stringify(after[name])) before[name] = things[name] ?? null;
  }
  if (!Object.keys(before).length) return;
  const earlier = allOf(after, "undo");
  const last = earlier.at(-1);
  const sizeIn = (some) => JSON.stringify(Object.keys(before).map((name) => some[name])).length;
  const deletes = sizeIn(after) < sizeIn(things);
  // When typing turns to deleting, what was typed must be there to come back to.
  const goesOn = last?.label === label && !last.announced && when - last.when < ONE_CHANGE_MS && (last.deletes || !deletes);
  if (!announced && goesOn) {
    after[last.key] = { ...after[last.key], when, deletes, before: { ...before, ...last.before } };
    return;
  }
  after[key] = { label, announced, when, deletes, before };
  for (const old of earlier.filter((each) => each.announced === announced).slice(0, -MOST_UNDOS)) delete after[old.key];
}

function show() {
  work = unsaved.reduce(applied, stored);
  for (const redraw of followers) redraw();
}

// Stores what is unsaved, and takes in what other tabs have stored. With nothing unsaved it only reads.
function sync() {
  const once = async () => {
    const steps = [...unsaved];
    try {
      stored = steps.length ? await rewrite((things) => steps.reduce(applied, things), atHand) : await readThings();
      unsaved = unsaved.slice(steps.length);
      failure = null;
      if (steps.length) tabs.postMessage("changed");
    } catch (error) {
      failure = error ?? new Error();
    }
    show();
  };
  return (syncing = syncing.then(once, once));
}

export async function forgetAll() {
  unsaved = [];
  change("", (things) => Object.keys(things).forEach((key) => delete things[key]));
  await syncing;
  tabs.postMessage("forgotten");
}

// A tab that is closing cannot wait for the database, and tablets give no chance to ask it to stay.
function noteLastWords() {
  const isNew = ([key, value]) => value !== stored[key] && kindOf(key) !== "undo" && !blobsIn({ value }).size;
  if (unsaved.length) localStorage.setItem(LAST_WORDS, JSON.stringify(Object.entries(work).filter(isNew)));
}

function takeLastWords() {
  if (!navigator.cookieEnabled) return; // such a browser refuses every store, and sync() says so
  const entries = JSON.parse(localStorage.getItem(LAST_WORDS));
  localStorage.removeItem(LAST_WORDS);
  if (entries) change("Kept what was typed as the page closed", (things) => Object.assign(things, Object.fromEntries(entries)));
}

export function openStore() {
  // A reload makes each tab drop the files that it holds in memory.
  tabs.onmessage = ({ data }) => (data === "forgotten" ? ((unsaved = []), location.reload()) : sync());
  // A tab that was asleep has missed the news.
  addEventListener("pageshow", () => (takeLastWords(), sync()));
  document.addEventListener("visibilitychange", sync);
  addEventListener("beforeunload", (event) => unsaved.length && event.preventDefault());
  addEventListener("pagehide", noteLastWords);
  takeLastWords();
  return sync();
}

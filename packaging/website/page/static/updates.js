// Start the service worker, and offer a new version of the site once it has arrived.

import { tell } from "./dom.js";
import { isSaved, saved } from "./store.js";

const PATIENCE_MS = 5000; // a slow or missing service worker must not keep Python waiting
const workers = navigator.serviceWorker;

function offer(waiting) {
  const takeUp = async () => {
    await saved();
    if (!isSaved()) return tell("Save your work to a file first: this browser has not kept it.");
    workers.oncontrollerchange = () => location.reload();
    waiting.postMessage("take over");
  };
  tell("A new version of the studio is ready, and your work stays as it is. Use it now?", { "Use the new version": takeUp });
}

async function register() {
  const registration = await workers.register("offline.js");
  if (!workers.controller && !registration.active) await new Promise((claimed) => (workers.oncontrollerchange = claimed));
  // Another tab has taken up a new version, whose files this page must not mix with its own.
  workers.oncontrollerchange = () => saved().then(() => location.reload());
  const check = () => registration.waiting && workers.controller && offer(registration.waiting);
  registration.onupdatefound = () => (registration.installing.onstatechange = check);
  if (registration.installing) registration.onupdatefound();
  registration.update().catch(() => {}); // as when there is no network
  check();
}

// The promise that what is fetched from now on is kept, if it can be.
export const keepingFiles = () => Promise.race([register().catch(() => {}), new Promise((go) => setTimeout(go, PATIENCE_MS))]);

// Fetches the rarely needed parts too, unless the user is saving data.
export function keepTheRest() {
  if (!navigator.connection?.saveData) workers?.controller?.postMessage("keep the rest");
}

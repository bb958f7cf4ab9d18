// One form and its preview, kept in step with the store. Its files are made before they are asked for.

import { announce } from "./changes.js";
import { explain } from "./designer.js";
import { button, save } from "./dom.js";
import { Form } from "./form.js";
import { Job, closeJob, finish, waitFor } from "./job.js";
import { ask, bytesOf } from "./python.js";
import { Stage } from "./stage.js";

const RETRY_MS = 3000;
const TYPING_MS = 120;
const STILL_MS = 400; // after which a form is taken to be finished

export class Desk {
  #shown; // the request that the preview is of, or will be, as JSON
  #changes = 0;
  #drawing = false;
  #isSound = false; // the preview of the present form found no mistake
  #typing;
  #still;
  #ahead; // the job that was started on a guess

  constructor(element) {
    this.element = element;
    this.name = element.dataset.screen;
    this.form = new Form(element.querySelector("form"), this.name, () => this.draw());
    this.seed = this.form.fields.get("seed");
    this.stage = new Stage(element.querySelector(".stage"), () => this.#preview());
    this.form.element.addEventListener("input", ({ target }) => {
      if (target.closest(".field")?.dataset.group === "Print") this.stage.turnTo("sheets");
    }, true);
    const onClick = (selector, act) => element.querySelector(selector)?.addEventListener("click", act);
    onClick(".shuffle", () => this.seed.shuffle());
    onClick(".unshuffle", () => this.seed.shuffle(this.seed.seeds.last));
    onClick(".make", this.complaining(() => this.#make()));
    onClick(".inputs", this.complaining(async () => save(new Blob([bytesOf((await ask("inputs", this.form.request())).zip)]), "my-files.zip")));
    for (const event of ["focus", "close", "visibilitychange"]) addEventListener(event, () => this.#getAhead(), true);
  }

  open() {
    this.form.pdf?.askAgain();
    this.#shown = null;
    this.draw();
  }

  // Brings the form up to date with the store, and the preview too if the form has changed.
  draw() {
    if (this.element.hidden) return this.#dropJob();
    this.form.draw();
    if (this.seed) this.element.querySelector(".unshuffle").hidden = !this.seed.seeds.last;
    const wanted = this.#wanted();
    if (wanted === this.#shown) return;
    this.#shown = wanted;
    this.#isSound = false;
    this.#dropJob();
    this.#preview(TYPING_MS);
  }

  #wanted() {
    try {
      return JSON.stringify(this.form.request());
    } catch ({ message }) {
      return message;
    }
  }

  #preview(delay = 0) {
    this.#changes += 1;
    this.stage.busy();
    clearTimeout(this.#typing);
    this.#typing = setTimeout(() => this.#drawPreviews(), delay);
  }

  // One request at a time: changes made meanwhile are drawn together by the next.
  async #drawPreviews() {
    if (this.#drawing) return;
    this.#drawing = true;
    for (let drawn; drawn !== this.#changes; ) {
      await this.form.ready;
      drawn = this.#changes;
      try {
        await this.#drawPreview();
        this.#isSound = drawn === this.#changes;
        this.#complain(null);
      } catch (mistake) {
        if (drawn === this.#changes) this.#complain(mistake);
        if (mistake.mayPass) setTimeout(() => this.element.hidden || this.open(), RETRY_MS);
      }
    }
    this.#drawing = false;
    this.stage.idle();
    this.#getAhead();
  }

  async #drawPreview() {
    // With no PDF yet there is nothing to draw, and nothing to complain of.
    if (this.form.pdf && !this.form.pdf.file) return this.stage.clear();
    const onProgress = ({ stage }) => this.stage.say(stage);
    const reply = await ask("preview", { ...this.form.request(), ...this.stage.wanted }, { onProgress });
    await this.stage.show(reply, (buttons) => this.#buttons(buttons));
    this.element.querySelector(".command").textContent = reply.command;
    this.element.querySelector(".inputs").hidden = !reply.inputs;
    if (reply.level) explain(this.form, reply.level);
  }

  // Starts making the files once the form has been still for a moment, in the tab that is in use.
  #getAhead() {
    clearTimeout(this.#still);
    this.#still = setTimeout(() => {
      const isInUse = !this.element.hidden && !document.hidden && !document.querySelector("dialog[open]");
      const isReady = this.#isSound && !this.#drawing && (!this.form.pdf || this.form.pdf.file);
      if (!isInUse || !isReady || !this.element.querySelector(".make") || !document.hasFocus() || this.#ahead) return;
      const job = (this.#ahead = new Job(this.form.request()));
      this.element.dataset.ahead = "making";
      job.reply.then(() => job === this.#ahead && (this.element.dataset.ahead = "made"), () => {});
    }, STILL_MS);
  }

  #dropJob() {
    this.#takeJob()?.cancel();
  }

  #takeJob() {
    const job = this.#ahead;
    this.#ahead = null;
    delete this.element.dataset.ahead;
    return job;
  }

  async #make() {
    if (document.querySelector("dialog[open]")) return; // a second click
    this.form.pdf?.askAgain();
    this.draw();
    if (!(await waitFor(this.form.ready))) return;
    let request;
    try {
      request = this.form.request();
    } catch (mistake) {
      closeJob();
      throw mistake;
    }
    const [ahead, className] = [this.#takeJob(), request.files.roster && this.form.fields.get("roster").list.name.trim()];
    const isMade = await finish(ahead && !ahead.failed ? ahead : new Job(request), this.form.title, className);
    // Cards that are drawn again only make sense in the same deck.
    const isKept = !this.seed || this.seed.isKept || request.values.reroll?.some(Boolean);
    if (isMade && !isKept && this.seed.value === request.values.seed[0]) this.seed.shuffle(undefined, "");
  }

  // The buttons that take a message's advice.
  #buttons(advice = []) {
    const take = ({ change, focus, level }) => {
      if (focus) return this.form.focus(focus);
      if (level) return this.form.fields.get("level").mend(level);
      const fields = Object.keys(change).map((name) => this.form.fields.get(name));
      announce(`Changed ${fields.map(({ label }) => `“${label}”`).join(" and ")}`, (things) => {
        for (const field of fields) field.put(things, change[field.name]);
      });
    };
    return advice.map((each) => button(each.label, () => take(each)));
  }

  // Wraps the work of a button, so that its mistake is shown and gets the focus.
  complaining(work) {
    return () =>
      work().catch((mistake) => {
        const field = this.#complain(mistake);
        if (field) this.form.focus(field.name);
        else this.stage.element.querySelector(".trouble").scrollIntoView({ block: "center" });
      });
  }

  #complain(mistake) {
    const field = this.form.complain(mistake);
    if (field?.list) this.stage.clear(); // the last preview may be of another class
    const label = field?.label.replace(/[^?]$/, "$&:");
    this.stage.complain([label, mistake?.message].filter(Boolean).join(" "), this.#buttons(mistake?.buttons));
    return field;
  }
}

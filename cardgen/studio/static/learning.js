// The desk at which a teacher says once what the class is learning, and sends it to the others.

import { announce } from "./changes.js";

const QUESTIONS = ["topic", "pairs", "words", "currency"];

export function offerLearning(desk, desks) {
  const own = QUESTIONS.map((name) => desk.form.fields.get(name));
  for (const button of desk.element.querySelectorAll("[data-send]")) {
    const { form, name } = desks.get(button.dataset.send);
    const send = (things) => {
      for (const { name, values } of own) things[form.fields.get(name).key] = values;
      // Only some kinds of sheet ask questions.
      const [, ...asking] = form.fields.get("topic").element.dataset.when?.split(" ") ?? [];
      const kind = form.fields.get("kind");
      if (asking.length && !asking.includes(things[kind.key]?.[0])) kind.put(things, asking[0]);
    };
    button.onclick = desk.complaining(async () => {
      if (!own.slice(0, 3).some(({ value }) => value)) {
        throw Object.assign(new Error("Pick a topic, or type some questions or words."), { field: "topic" });
      }
      location.hash = name;
      await new Promise((shown) => addEventListener("hashchange", shown, { once: true }));
      announce(`Set ${form.title} to practise this`, send);
      form.fields.get("topic").element.closest("details")?.setAttribute("open", "");
    });
  }
}

// What only the level form does: explain its values, and hand over the level as a file.

export function explain(desk, level) {
  for (const [key, value, meaning] of level.keys) {
    const field = desk.form.fields.get(`level.${key}`);
    field.querySelector(".hint").textContent = meaning;
    field.querySelector("[type=text]")?.setAttribute("placeholder", value);
  }
}

export function offerLevel(desk, desks) {
  // Asked for afresh, since the preview may be a step behind the form.
  const withFile = (use) => async () => {
    try {
      const { level } = await desk.preview();
      use(new File([level.toml], level.file));
    } catch (mistake) {
      desk.complain(mistake, true);
    }
  };
  desk.element.querySelector(".save").onclick = withFile((file) => {
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement("a"), { href, download: file.name }).click();
  });
  for (const button of desk.element.querySelectorAll("[data-send]")) {
    button.onclick = withFile((file) => {
      desks.get(button.dataset.send).form.drops.get("level").add([file]);
      location.hash = button.dataset.send;
    });
  }
}

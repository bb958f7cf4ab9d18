// Move and zoom a photo under a round window, by mouse, touch or keyboard.

import { ask } from "./python.js";

const dialog = document.querySelector(".cropper");
const [frame, image, zoom] = [".frame", "img", "[type=range]"].map((s) => dialog.querySelector(s));
const [asRound, asWhole] = dialog.querySelectorAll("[type=radio]");
const WINDOW = 0.8; // of the frame
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const fingers = new Map();
let crop; // the centre's x and y as shares of the photo, and the diameter as one of its shorter side

const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

// The photo's width and height, in windows.
function size() {
  const across = Math.min(image.naturalWidth, image.naturalHeight) * crop[2];
  return [image.naturalWidth / across, image.naturalHeight / across];
}

// Moves the photo by so many windows, and enlarges it so many times.
function change(right, down, times = 1) {
  if (right || down || times !== 1) asRound.checked = true;
  crop[2] = clamp(crop[2] / times, 1 / Number(zoom.max), 1);
  const [width, height] = size();
  crop[0] = clamp(crop[0] - right / width, 0.5 / width, 1 - 0.5 / width);
  crop[1] = clamp(crop[1] - down / height, 0.5 / height, 1 - 0.5 / height);
  zoom.value = 1 / crop[2];
  image.style.width = `${100 * WINDOW * width}%`;
  image.style.translate = `${-100 * crop[0]}% ${-100 * crop[1]}%`;
}

frame.onpointerdown = (event) => {
  frame.setPointerCapture(event.pointerId);
  fingers.set(event.pointerId, event);
};
frame.onlostpointercapture = (event) => fingers.delete(event.pointerId);
frame.onpointermove = (event) => {
  const before = fingers.get(event.pointerId);
  if (!before) return;
  const other = [...fingers.values()].find((finger) => finger !== before);
  const apart = (finger) => Math.hypot(finger.clientX - other.clientX, finger.clientY - other.clientY) || 1;
  const pixels = WINDOW * frame.clientWidth * fingers.size;
  const moved = [(event.clientX - before.clientX) / pixels, (event.clientY - before.clientY) / pixels];
  change(...moved, other ? apart(event) / apart(before) : 1);
  fingers.set(event.pointerId, event);
};
frame.onwheel = (event) => {
  event.preventDefault();
  change(0, 0, event.deltaY < 0 ? 1.1 : 1 / 1.1);
};
frame.onkeydown = (event) => {
  const times = { "+": 1.1, "=": 1.1, "-": 1 / 1.1 }[event.key];
  if (!times && !ARROWS[event.key]) return;
  event.preventDefault();
  change(...(ARROWS[event.key] ?? [0, 0]).map((way) => 0.05 * way), times);
};
zoom.oninput = () => change(0, 0, crop[2] * zoom.value);

// `use` is given the new crop: a circle, "whole", or null for what the picture started with.
export async function chooseCrop(item, use) {
  const whole = await ask("whole_picture", { token: item.file });
  image.src = whole.url;
  await image.decode();
  const now = item.crop ?? whole.crop ?? "whole";
  crop = [...(now === "whole" ? (whole.crop ?? [0.5, 0.5, 1]) : now)];
  (now === "whole" ? asWhole : asRound).checked = true;
  change(0, 0);
  const chosen = () => (asWhole.checked ? "whole" : crop.map((share) => Number(share.toFixed(3))));
  const atFirst = String(chosen());
  dialog.querySelector(".done").onclick = () => {
    dialog.close();
    if (String(chosen()) !== atFirst) use(chosen());
  };
  dialog.querySelector(".reset").onclick = () => {
    dialog.close();
    use(null);
  };
  dialog.showModal();
  frame.focus();
}

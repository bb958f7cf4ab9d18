// Pick emoji for the tray: one of those on offer, or any that is typed.

const dialog = document.querySelector(".emoji");
const typed = dialog.querySelector("input");

export function chooseEmoji(use) {
  const picked = dialog.querySelector("[role=status]");
  const pick = (emoji) => {
    if (!picked.textContent.includes(emoji)) picked.textContent += emoji;
    use(emoji);
  };
  picked.textContent = "";
  for (const choice of dialog.querySelectorAll("[data-emoji]")) choice.onclick = () => pick(choice.dataset.emoji);
  typed.oninput = () => {
    for (const { segment } of new Intl.Segmenter().segment(typed.value)) {
      if (/\p{Extended_Pictographic}|\p{Regional_Indicator}|\u20e3/u.test(segment)) pick(segment);
    }
    typed.value = "";
  };
  dialog.showModal();
}

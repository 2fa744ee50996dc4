// What is said over the page: toasts, dialogs, and speech for screen readers.
import { t } from "../text/index.js";
import { h, part } from "./dom.js";

const TOAST_MS = 5000;
const SPEECH_LINES = 12;
let toastTimer = 0;

/** @param {string} text */
export function toast(text) {
  part("toast").replaceChildren(h("p", {}, text));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => part("toast").replaceChildren(), TOAST_MS);
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** @param {string} text */
export function speak(text) {
  const speech = part("speech");
  speech.append(h("p", {}, text));
  if (speech.childElementCount > SPEECH_LINES) speech.firstElementChild?.remove();
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** @param {string} title @param {Child[]} body */
export function openDialog(title, ...body) {
  closeDialogs();
  const dialog = document.createElement("dialog");
  dialog.setAttribute("aria-label", title);
  const close = h("button.quiet", { "aria-label": t("close"), onclick: () => dialog.close() }, "✕");
  dialog.append(h("div.stack", {}, h("div.spread", {}, h("h2", {}, title), close), body));
  dialog.onclose = () => dialog.remove();
  dialog.onclick = (event) => void (event.target === dialog && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

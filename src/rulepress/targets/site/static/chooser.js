// Shows, of each thing to print, the file that suits the player's answers. Without it the page lists them all.

import { byId, findAll, on } from "../../../web/static/dom.js";
import { keep, recall } from "../../../web/static/storage.js";

// From the answer that matters most to the one that matters least.
const QUESTIONS = ["paper", "sides", "binding", "ink", "flip"];
const LETTER_COUNTRIES = /-(US|CA|MX|PH|CL|CO|VE|CR|GT|PR)\b/i;

function choose() {
  const answers = Object.fromEntries(new FormData(byId("chooser")));
  /** One digit for each question, which is 1 where the file does not suit the answer. */
  const misfit = (/** @type {HTMLElement} */ { dataset }) =>
    QUESTIONS.map((name) => Number(name in dataset && name in answers && dataset[name] !== answers[name])).join("");
  for (const group of findAll(document, ".group")) {
    const files = findAll(group, ".file");
    const best = files.reduce((one, other) => (misfit(other) < misfit(one) ? other : one));
    for (const file of files) file.hidden = file !== best;
    group.hidden = group.matches(".shortcut") && misfit(best).includes("1");
  }
  // A deck needs its file of backs only where it is printed for sleeves.
  const sleeved = findAll(byId("files"), ".group:not(.backs, [hidden]):has([data-steps~=sleeves]:not([hidden]))");
  const decks = sleeved.flatMap((group) => group.dataset.parts.split(" "));
  for (const group of findAll(document, ".backs")) group.hidden = !decks.includes(group.dataset.parts);
  const shown = findAll(byId("files"), ".group:not([hidden]) .file:not([hidden])");
  const steps = shown.flatMap((file) => file.dataset.steps.split(" "));
  for (const step of findAll(document, "[data-step]")) step.hidden = !steps.includes(step.dataset.step);
  if (byId("question-flip")) byId("question-flip").hidden = !shown.some((file) => file.dataset.flip);
}

const usual = { paper: LETTER_COUNTRIES.test(navigator.language) ? "letter" : "a4", ...recall("chooser") };
for (const input of findAll(byId("chooser"), "input")) input.checked ||= usual[input.name] === input.value;
byId("chooser").hidden = !byId("chooser").elements.length;
on("chooser", "change", (event) => {
  // Only what the player chose is kept, so that each game still starts on its own first edition.
  const { name, value } = /** @type {HTMLInputElement} */ (event.target);
  keep("chooser", { ...recall("chooser"), [name]: value });
  choose();
  const shown = findAll(byId("files"), ".group:not([hidden])");
  byId("chosen").textContent = shown.map((group) => findAll(group, ".file:not([hidden]) a")[0].ariaLabel).join(". ");
});
// A browser may put back the answers of an earlier visit.
addEventListener("pageshow", choose);
choose();

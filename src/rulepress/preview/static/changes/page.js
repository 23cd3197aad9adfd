// The page of the changes since a revision.

import { byId, changes, make, on } from "../../../web/static/dom.js";
import { follower } from "../server.js";
import { drawRows } from "./rows.js";
import { drawSteps } from "./steps.js";
import { addressOf, problemItem, remember, view, wordsOf } from "./view.js";

/** @typedef {import("./types.js").State} State */

const follow = follower(
  async (get) => {
    /** @type {State} */
    const state = await get(`/changes-since/state?${view}`);
    draw(state);
    setStatus("Watching for saves", "live");
    return state.version;
  },
  (error) => setStatus(wordsOf(error), "lost"),
);

function setStatus(/** @type {string} */ textContent, kind = "") {
  if (changes(byId("status"), textContent)) Object.assign(byId("status"), { textContent, className: `status ${kind}` });
}

function draw(/** @type {State} */ state) {
  const { sheet, readOnly } = state;
  // The revision stays chosen after a release, since the update file is for its owners.
  remember({ game: state.game, ...(sheet && { since: sheet.since }) });
  byId("title").textContent = `Changes to ${state.title}`;
  document.title = `Changes to ${state.title} · Rulepress`;
  byId("back").href = addressOf("/");
  byId("read-only").hidden = !readOnly;
  byId("unfinished").hidden = !(sheet?.isUnfinished && sheet.changes);
  if (sheet) {
    choose("since", sheet.revisions.map(({ name, date }) => [name, `${name} (${date})`]).reverse(), sheet.since, 1);
    choose("language", sheet.languages.map(({ code, name }) => [code, name]), sheet.language, 2);
  }
  const [title, text] = emptiness(state);
  byId("empty").hidden = !title;
  byId("empty-title").textContent = title;
  byId("empty-text").textContent = text;
  if (changes(byId("problems"), state.problems)) byId("problems").replaceChildren(...state.problems.map(problemItem));
  const { tasks, looks } = sheet?.changes ?? { tasks: [], looks: [] };
  byId("to-do").hidden = !tasks.length;
  byId("to-do-title").textContent = `What owners of ${sheet?.since} must do`;
  byId("tasks").replaceChildren(...tasks.map((task) => make("li", { lang: sheet?.language }, task)));
  byId("looks").hidden = !looks.length;
  byId("look-names").textContent = looks.join(", ");
  byId("look-command").textContent = `rulepress errata ${state.game} --since ${sheet?.since} --reprint-templates`;
  drawRows(sheet, readOnly);
  drawSteps(sheet, readOnly);
}

/** @type {(id: string, options: string[][], chosen: string, fewest: number) => void} */
function choose(id, options, chosen, fewest) {
  byId(`${id}-choice`).hidden = options.length < fewest;
  if (changes(byId(id), options)) byId(id).replaceChildren(...options.map(([value, text]) => new Option(text, value)));
  byId(id).value = chosen;
}

/** The heading and the text that stand in place of the rows, when there are none. */
function emptiness(/** @type {State} */ { sheet }) {
  if (!sheet) return ["The game has errors", "Mend them, and the changes show here again."];
  if (!sheet.since) return ["No revision yet", "Release the game when you print it. From then on, this page shows what has changed."];
  if (!sheet.changes) return [`Revision ${sheet.since} was not released in this language`, "Choose another revision or language."];
  if (sheet.changes.tasks.length || sheet.changes.rows.length) return ["", ""];
  const title = `${sheet.changes.minor.length ? "Only minor" : "No"} changes since ${sheet.since}`;
  return [title, "Its owners have nothing to print."];
}

function show(/** @type {Record<string, string>} */ settings) {
  remember(settings);
  setStatus("Comparing…");
  follow();
}

on("since", "change", (event) => show({ since: event.target.value }));
on("language", "change", (event) => show({ lang: event.target.value }));
on("draft", "change", (event) => show({ draft: event.target.checked ? "1" : "" }));
byId("draft").checked = view.has("draft");
follow();

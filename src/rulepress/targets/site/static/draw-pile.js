// Shows a draw pile, and keeps its game in the browser.

import { byId, make, on } from "../../../web/static/dom.js";
import { keep, recall } from "../../../web/static/storage.js";
import { canTakeBack, fitted, isGame, lastOf, played, shuffled, tableOf, takenBack } from "./dealing.js";

/**
 * @typedef {import("./dealing.js").Deal} Deal
 * @typedef {{id: string, copies: number, name: string, front: string, back: string}} Card
 */

/** @type {{name: string, moves: import("./dealing.js").Move[], cards: Card[]}} */
const deck = JSON.parse(byId("deck").textContent);
const cards = Object.fromEntries(deck.cards.map((card) => [card.id, card]));
const ids = deck.cards.flatMap((card) => Array(card.copies).fill(card.id));
// The game's folder: its languages share one game, and two sites on one host do not.
const storedAs = `draw-pile/${new URL("..", location.href).pathname}${deck.name}`;

let game = shuffled([], ids, false);

function resume() {
  const stored = recall(storedAs);
  if (isGame(stored)) {
    game = stored.map((/** @type {Deal} */ deal) => fitted(deal, ids, deck.moves));
    byId("changed").hidden = String(stored.at(-1).order) === String(lastOf(game).order);
  }
  show();
}

/** A new element each time, since an old one would show its last card until the next has loaded. */
function pictureOf(/** @type {import("./dealing.js").Drawn} */ { id, turned, flipped }, lazy = false) {
  const { front, back, name } = cards[id];
  const loading = lazy ? "lazy" : "eager";
  return make("img", { loading, src: flipped ? back : front, alt: name, className: turned ? "turned" : "" });
}

function show() {
  const { pile, drawn, turned } = tableOf(game);
  const top = pile.length ? cards[pile[0]] : null;
  byId("drawn").replaceChildren(...drawn.slice(-1).map((card) => pictureOf(card)));
  byId("pile").replaceChildren(...(top?.back ? [make("img", { src: top.back, alt: "" })] : []));
  byId("pile").classList.toggle("filled", Boolean(top));
  byId("pile").classList.toggle("turned", turned);
  byId("left").textContent = pile.length;
  byId("turned").hidden = !turned;
  byId("draw").textContent = byId("draw").dataset[top ? "draw" : "reshuffle"];
  // A button that is really disabled would lose the keyboard's focus.
  byId("take-back").ariaDisabled = String(!canTakeBack(game));
  for (const move of deck.moves) byId(move).ariaDisabled = String(move !== "turn-deck" && !drawn.length);
  const discards = drawn.slice(0, -1).reverse();
  byId("discarded").textContent = discards.length;
  const listed = byId("discards").open ? discards : [];
  byId("discard-list").replaceChildren(...listed.map((card) => make("li", {}, pictureOf(card, true))));
  // The next card loads while the player thinks.
  if (top) make("img", { src: top.front });
}

function goOn(/** @type {Deal[]} */ next) {
  game = next;
  byId("unsaved").hidden = keep(storedAs, game);
  byId("changed").hidden = true;
  show();
  const names = tableOf(game).drawn.slice(-1).map(({ id }) => cards[id].name);
  byId("said").textContent = [...names, byId("standing").innerText].join(". ");
}

function draw() {
  if (!tableOf(game).pile.length) return;
  goOn(played(game, "draw"));
  // Two copies of a card in a row must look like two draws.
  byId("drawn").firstElementChild.classList.add("fresh");
}

function shuffle(/** @type {boolean} */ turned) {
  goOn(shuffled(game, ids, turned));
  byId("pile").firstElementChild?.classList.add("fresh");
}

on("pile", "click", draw);
on("draw", "click", () => {
  const { pile, turned } = tableOf(game);
  if (pile.length) draw();
  else shuffle(turned);
});
on("shuffle", "click", () => shuffle(false));
on("take-back", "click", () => goOn(takenBack(game)));
for (const move of deck.moves) {
  on(move, "click", () => {
    if (byId(move).ariaDisabled !== "true") goOn(played(game, move));
  });
}
on("discards", "toggle", show);
// The game may have gone on in another tab, or in another language before the player came back.
addEventListener("storage", resume);
addEventListener("pageshow", resume);
byId("controls").hidden = false;
resume();

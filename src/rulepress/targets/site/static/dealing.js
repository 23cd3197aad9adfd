// The rules of a draw pile, with no page. A game is its last few deals, and each has all the moves made in it,
// so that taking back is only dropping the last move.

/**
 * @typedef {"draw" | "turn-deck" | "turn-card" | "flip-card"} Move
 * @typedef {{order: string[], turned: boolean, moves: Move[]}} Deal `order` has each copy's id.
 * @typedef {{id: string, turned: boolean, flipped: boolean}} Drawn
 */

const DEALS_KEPT = 5;

/** @type {<Item>(items: Item[]) => Item} */
export const lastOf = (items) => items[items.length - 1];
/** @type {(count: number) => number} */
const randomBelow = (count) => Math.floor(Math.random() * count);

/** @type {(ids: string[], turned: boolean) => Deal} */
function newDeal(ids, turned) {
  const order = [...ids];
  for (let last = order.length - 1; last > 0; last--) {
    const other = randomBelow(last + 1);
    [order[last], order[other]] = [order[other], order[last]];
  }
  return { order, turned, moves: [] };
}

/** What lies on the table. A drawn card stays as it was drawn when the deck is turned. */
export function tableOf(/** @type {Deal[]} */ game) {
  const deal = lastOf(game);
  /** @type {Drawn[]} */
  const drawn = [];
  let turned = deal.turned;
  for (const move of deal.moves) {
    if (move === "draw") drawn.push({ id: deal.order[drawn.length], turned, flipped: false });
    else if (move === "turn-deck") turned = !turned;
    else if (!drawn.length) continue;
    else if (move === "turn-card") lastOf(drawn).turned = !lastOf(drawn).turned;
    else lastOf(drawn).flipped = !lastOf(drawn).flipped;
  }
  return { pile: deal.order.slice(drawn.length), drawn, turned };
}

/** @type {(game: Deal[], ids: string[], turned: boolean) => Deal[]} */
export const shuffled = (game, ids, turned) => [...game, newDeal(ids, turned)].slice(-DEALS_KEPT);

/** @type {(game: Deal[], moves: Move[]) => Deal[]} */
const withMoves = (game, moves) => [...game.slice(0, -1), { ...lastOf(game), moves }];

/** @type {(game: Deal[], move: Move) => Deal[]} */
export const played = (game, move) => withMoves(game, [...lastOf(game).moves, move]);

/** @type {(game: Deal[]) => boolean} */
export const canTakeBack = (game) => game.length > 1 || game[0].moves.length > 0;

/** The game before its last move or shuffle. */
export function takenBack(/** @type {Deal[]} */ game) {
  const { moves } = lastOf(game);
  if (moves.length) return withMoves(game, moves.slice(0, -1));
  return canTakeBack(game) ? game.slice(0, -1) : game;
}

/** Whether something that was stored is a game. */
export function isGame(/** @type {any} */ stored) {
  const isDeal = (/** @type {any} */ deal) => Array.isArray(deal?.order) && Array.isArray(deal.moves);
  return Array.isArray(stored) && stored.length > 0 && stored.every(isDeal);
}

/**
 * Carries a deal over to today's deck: cards that are gone leave it, and new ones are shuffled into the pile.
 * @param {Deal} deal
 * @param {string[]} ids
 * @param {Move[]} allowed
 * @returns {Deal}
 */
export function fitted(deal, ids, allowed) {
  /** @type {Map<string, number>} */
  const unplaced = new Map();
  for (const id of ids) unplaced.set(id, (unplaced.get(id) ?? 0) + 1);
  const stays = deal.order.map((id) => {
    const copies = unplaced.get(id) ?? 0;
    if (copies) unplaced.set(id, copies - 1);
    return copies > 0;
  });
  let position = 0;
  const moves = deal.moves.filter((move) => (move === "draw" ? stays[position++] : allowed.includes(move)));
  const drawn = moves.filter((move) => move === "draw").length;
  const order = deal.order.filter((_, index) => stays[index]);
  for (const [id, copies] of unplaced) {
    for (let copy = 0; copy < copies; copy++) {
      order.splice(drawn + randomBelow(order.length - drawn + 1), 0, id);
    }
  }
  return { order, turned: deal.turned && allowed.includes("turn-deck"), moves };
}

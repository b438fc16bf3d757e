import { listen } from '../api.js';
import { connection } from '../connection.js';
import { pause } from '../dom.js';
import { Errand } from './errand.js';

/** @import {Seat} from './seat.js' */
/** @import {Table} from './table.js' */
/** @import {BestLine, Report} from '../types.js' */

/** A reply that came sooner would be missed. */
const SHORTEST_THOUGHT_MS = 450;
/** What the page itself may use of the engine's clock. */
const CLOCK_RESERVE_MS = 200;
const TIME_TROUBLE_MS = 20_000;

/**
 * @param {object} request
 * @param {AbortSignal} signal
 * @returns {Promise<BestLine>}
 */
export async function bestLine(request, signal) {
  /** @type {BestLine[]} */
  let lines = [];
  await listen('search', request, signal, (/** @type {Report} */ report) => (lines = report.lines));
  return lines[0];
}

/**
 * Has the engine move whenever it is its turn.
 * @param {Table} table
 * @param {Seat} seat
 */
export function seatOpponent(table, seat) {
  const thought = new Errand((error) => table.complain(error));
  table.on('change', () => {
    const { game } = table;
    const { head, play } = game;
    if (!game.inPlay || !play?.engine || head.position?.side !== play.engine) return thought.stop();
    if (!seat.isHeld || !connection.online) return thought.stop();
    if (table.busy && thought.subject !== head) return;

    const left = play.clock?.[play.engine] ?? Infinity;
    const clock = play.clock && {
      timeLeft: Math.max(0, Math.round(left - CLOCK_RESERVE_MS)),
      increment: play.clock.increment,
    };
    thought.start(head, async (signal) => {
      const [line] = await Promise.all([
        bestLine({ ...game.request(head), level: play.level, seed: play.seed, ...clock }, signal),
        pause(left < TIME_TROUBLE_MS ? 0 : SHORTEST_THOUGHT_MS),
      ]);
      if (!signal.aborted) table.play(head, line.moves[0]);
    });
  });
}

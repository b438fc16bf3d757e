import { connection } from '../api.js';
import { keepInTab } from '../game/store.js';

/** @import {Table} from './table.js' */

const TICK_MS = 100;

/**
 * The side whose clock runs. None does before the first move, in analysis, or while the server is away.
 * @param {Table} table
 */
export function sideOnClock({ game, busy }) {
  const { head } = game;
  const isArriving = busy && game.cursor === head;
  return game.inPlay && head.parent && connection.online && !isArriving ? head.position?.side : undefined;
}

/**
 * Runs the players' clocks and a match's playing time, and has the table fire "tick".
 * @param {Table} table
 */
export function keepTime(table) {
  let { game } = table;
  let side = sideOnClock(table);
  let since = performance.now();

  function charge() {
    const now = performance.now();
    const { clock, matchTime } = game.play ?? {};
    if (side && clock) clock[side] = Math.max(0, clock[side] - (now - since));
    if (side && matchTime) matchTime.left = Math.max(0, matchTime.left - (now - since));
    game = table.game;
    side = sideOnClock(table);
    since = now;
  }

  function tick() {
    charge();
    const { clock, matchTime } = game.play ?? {};
    const { position } = game.head;
    if (!side || !position || !(clock || matchTime)) return;
    table.announce('tick');
    if (clock?.[side] === 0) {
      table.finish({ result: position.resultOnTime, reason: 'time' });
    } else if (matchTime?.left === 0 && position.match) {
      table.finish({ result: position.match.resultAtFullTime, reason: 'full-time' });
    }
  }

  table.on('change', charge);
  setInterval(tick, TICK_MS);
  addEventListener('pagehide', () => keepInTab(table.game));
}

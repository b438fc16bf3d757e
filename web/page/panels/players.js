import { byId, fill, html, setText } from '../dom.js';
import { t } from '../language/language.js';
import { KINDS, drawingOf, otherSide, picture } from '../pieces.js';
import { sideOnClock } from '../play/timekeeper.js';
import { clockText, playerName } from './words.js';

/** @import {Table} from '../play/table.js' */
/** @import {Side} from '../types.js' */

const LOW_TIME_MS = 20_000;

/**
 * @param {Table} table
 * @param {Side} side
 */
function chip({ position, steps, turn }, side) {
  const { pieces, match } = position;
  const hasBall = steps.length > 0 ? side === position.side && turn.next.length > 0 : match?.hasBall[side];
  if (match && hasBall && position.result === '*')
    return html('span', { class: 'chip' }, picture('ball'), t('hasBall'));
  const joker = pieces.find((piece) => piece.side === side && piece.letter === 'J');
  if (!joker?.power) return null;
  const words = t('jokerPower', { piece: t(KINDS[joker.power]) });
  return html('span', { class: 'chip power' }, picture(drawingOf(side, joker.power)), words);
}

/**
 * The bars above and below the board, with the clocks.
 * @param {Table} table
 */
export function showPlayers(table) {
  /** @returns {[HTMLElement, Side][]} */
  function bars() {
    const bottom = table.game.flipped ? 'black' : 'white';
    return [
      [byId('bottom-player'), bottom],
      [byId('top-player'), otherSide(bottom)],
    ];
  }

  function drawClocks() {
    for (const [bar, side] of bars()) {
      const clock = bar.querySelector('.clock');
      const left = table.game.play?.clock?.[side];
      if (!clock || left === undefined) continue;
      setText(clock, clockText(left));
      clock.classList.toggle('running', sideOnClock(table) === side);
      clock.classList.toggle('low', left < LOW_TIME_MS);
    }
  }

  table.on('tick', drawClocks);
  table.on('change', () => {
    const { game, position } = table;
    for (const [bar, side] of bars()) {
      const level = game.play?.engine === side && t('levelNumber', { level: game.play.level });
      bar.classList.toggle('to-move', position.side === side && position.result === '*');
      fill(
        bar,
        html('span', { class: `disc ${side}`, title: t(side) }),
        html('span', { class: 'name' }, playerName(game, side)),
        level && html('span', { class: 'muted' }, level),
        chip(table, side),
        game.play?.clock && html('span', { class: 'clock', role: 'timer' }),
      );
    }
    drawClocks();
  });
}

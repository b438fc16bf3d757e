import { byId, fill, html, setText } from '../dom.js';
import { capitalised, t } from '../language/language.js';
import { otherSide, picture, pieceName, piecePicture } from '../pieces.js';
import { clockText, playerName } from './words.js';

/** @import {Table} from '../play/table.js' */
/** @import {Timekeeper} from '../play/timekeeper.js' */
/** @import {Side} from '../types.js' */

const LOW_TIME_MS = 20_000;

/**
 * @param {Table} table
 * @param {Side} side
 */
function chip({ position, variant, steps, turn }, side) {
  const { pieces, match } = position;
  const hasBall = steps.length > 0 ? side === position.side && turn.next.length > 0 : match?.hasBall[side];
  if (match && hasBall && position.result === '*')
    return html('span', { class: 'chip' }, picture('ball'), html('span', {}, t('hasBall')));
  const { letter, power } = pieces.find((piece) => piece.side === side && piece.power) ?? {};
  if (!letter || !power) return null;
  const words = `${capitalised(pieceName(variant, letter))}: ${pieceName(variant, power)}`;
  return html('span', { class: 'chip power' }, piecePicture(variant, side, power), html('span', {}, words));
}

/**
 * The bars above and below the board, with the clocks.
 * @param {Table} table
 * @param {Timekeeper} timekeeper
 */
export function showPlayers(table, timekeeper) {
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
      const left = table.game.timing.clock?.[side];
      if (!clock || left === undefined) continue;
      setText(clock, clockText(left));
      clock.classList.toggle('running', timekeeper.running === side);
      clock.classList.toggle('low', left < LOW_TIME_MS);
    }
  }

  table.on('tick', drawClocks);
  table.on('change', () => {
    const { game, position } = table;
    for (const [bar, side] of bars()) {
      const { checksLeft } = position.aims[side];
      const level = game.play?.engine === side && t('levelNumber', { level: game.play.level });
      bar.classList.toggle('to-move', position.side === side && position.result === '*');
      fill(
        bar,
        html('span', { class: `disc ${side}`, title: t(side) }),
        html('span', { class: 'name' }, playerName(game, side)),
        level && html('span', { class: 'muted' }, level),
        chip(table, side),
        checksLeft > 0 && html('span', { class: 'chip checks' }, t('checksLeft', { count: checksLeft })),
        game.timing.clock && html('span', { class: 'clock', role: 'timer' }),
      );
    }
    drawClocks();
  });
}

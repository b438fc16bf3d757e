import { connection } from '../api.js';
import { byId, fill, html, setText } from '../dom.js';
import { gameFrom, setupOf } from '../game/setup.js';
import { explain, t } from '../language/language.js';
import { picture } from '../pieces.js';
import { numberedMove, resultSigns } from './words.js';

/** @import {Analyst} from '../play/analyst.js' */
/** @import {Table} from '../play/table.js' */
/** @import {Ending} from '../types.js' */

const BANNER_MS = 1900;

/**
 * The ending of the position on show, if it has one.
 * @param {Table} table
 * @returns {Ending | null}
 */
function endingOnShow({ game, position }) {
  if (position.result !== '*') return position;
  return position === game.head.position ? game.ending : null;
}

/** @param {Ending} ending */
const reasonText = ({ reason }) => reason && t(`reason.${reason}`, {}, reason);

/** @param {Table} table */
const isLookingBack = ({ game }) => game.inPlay && game.cursor !== game.head;

/** @param {Table} table */
function headline(table) {
  const { game, position } = table;
  if (isLookingBack(table)) return t('earlierMove');
  if (!game.inPlay || !game.play?.engine) return t(`toMove.${position.side}`);
  if (position.side !== game.play.engine) return t('yourMove');
  return table.steps.length > 0 ? t(`toMove.${position.side}`) : t('thinking');
}

/**
 * @param {Table} table
 * @param {Analyst} analyst
 */
function advice({ position, steps, turn, isUsersTurn }, { hint }) {
  if (hint && steps.length === 0) return t('hintIs', { move: numberedMove(hint.moves[0]) });
  if (isUsersTurn && position.match && steps.length > 0) return t(turn.move ? 'kickOrEnd' : 'kickOrTakeBack');
  if (position.threat) return t(position.match ? 'goalThreat' : 'check');
  return isUsersTurn && turn.next.some((step) => step.kick) ? t('moveOrKick') : '';
}

/** @param {Table} table */
function trouble({ notice, saved }) {
  if (!connection.online) return t('offline');
  if (notice) return explain(notice);
  return saved ? '' : t('notSaved');
}

/** @param {Table} table */
function drawTurn(table) {
  const { game, position, turn, steps, isUsersTurn } = table;
  // In play the row stays through the opponent's turn, so that the panel does not jump.
  const isBuilding = isUsersTurn && steps.length > 0;
  byId('turn').hidden = !position.match || !(game.inPlay || isBuilding);
  byId('kicks').classList.toggle('idle', !isUsersTurn);
  const balls = Array.from({ length: position.turn.kicksLeft }, (_, index) =>
    html('span', { class: index >= turn.kicksLeft && 'spent' }, picture('ball')),
  );
  fill(byId('kicks'), ...balls, html('span', { class: 'muted' }, t('kicksLeft', { count: turn.kicksLeft })));
  byId('take-back', HTMLButtonElement).disabled = !isBuilding;
  byId('end-turn', HTMLButtonElement).disabled = !turn.move;
}

/**
 * A word across the board, which fades so that the position can be seen.
 * @param {string} title
 * @param {string} detail
 */
function flash(title, detail) {
  const banner = html('div', { class: 'banner' }, html('strong', {}, title), detail && html('span', {}, detail));
  fill(byId('banners'), banner);
  setTimeout(() => banner.remove(), BANNER_MS);
}

/**
 * Whose turn it is, how a football turn stands, why a move was refused and how the game ended.
 * @param {Table} table
 * @param {Analyst} analyst
 */
export function showStatus(table, analyst) {
  byId('take-back').onclick = () => table.takeBackStep();
  byId('end-turn').onclick = () => table.endTurn();
  byId('back-to-game').onclick = () => table.show(table.game.head);
  byId('analyse-game').onclick = () => table.setAnalysing(true);
  byId('play-again').onclick = () => table.open(gameFrom(setupOf(table.game)));

  table.on('goal', () => flash(t('goal'), ''));
  table.on('ending', () => {
    const ending = endingOnShow(table);
    if (ending) flash(t(`result.${ending.result}`), reasonText(ending));
  });
  table.on('change', () => {
    const ending = endingOnShow(table);
    const emblem = byId('emblem');
    emblem.className = ending ? 'result' : `disc ${table.position.side}`;
    setText(emblem, ending ? resultSigns(ending.result) : '');
    setText(byId('headline'), ending ? t(`result.${ending.result}`) : headline(table));
    setText(byId('advice'), ending ? reasonText(ending) : advice(table, analyst));
    setText(byId('notice'), trouble(table));
    byId('after-game').hidden = !ending || table.game.analysing;
    byId('back-to-game').hidden = !isLookingBack(table);
    drawTurn(table);
  });
}

import { connection } from '../connection.js';
import { byId, fill, html, setText, whenChanged } from '../dom.js';
import { gameFrom, setupOf } from '../game/setup.js';
import { explain, language, say, t } from '../language/language.js';
import { picture } from '../pieces.js';
import { ABSENCE } from '../transport.js';
import { numberedMove, resultSigns, resultWords } from './words.js';

/** @import {Analyst} from '../play/analyst.js' */
/** @import {Table} from '../play/table.js' */
/** @import {Ending, Position} from '../types.js' */

const BANNER_MS = 1900;

/** @type {Record<string, string>} The disc that shows each result. */
const WINNERS = { '1-0': 'white', '0-1': 'black', '1/2-1/2': 'random' };

/**
 * The ending of the position on show, if it has one.
 * @param {Table} table
 * @returns {Ending | null}
 */
function endingOnShow({ game, position }) {
  if (position.result !== '*') return position;
  return position === game.head.position ? game.ending : null;
}

/** @param {Position} position */
const isOwnGoal = ({ match }) => Boolean(match?.lastGoal?.own);

/**
 * @param {Ending} ending
 * @param {Position} position
 */
function reasonText({ reason, reasonLabel }, position) {
  if (!reasonLabel) return reason && t(`reason.${reason}`, {}, reason);
  return isOwnGoal(position) ? `${say(reasonLabel)} · ${t('ownGoal')}` : say(reasonLabel);
}

/** @param {Table} table */
const isLookingBack = ({ game }) => game.inPlay && game.cursor !== game.head;

/** @param {Table} table */
function headline(table) {
  const { game, position } = table;
  if (isLookingBack(table)) return t('earlierMove');
  if (game.inPlay && game.company.ownSide)
    return t(position.side === game.company.ownSide ? 'yourMove' : 'awaitingReply');
  if (!game.inPlay || !game.play?.engine) return t(`toMove.${position.side}`);
  if (position.side !== game.play.engine) return t('yourMove');
  return table.steps.length > 0 ? t(`toMove.${position.side}`) : t('thinking');
}

/**
 * @param {Table} table
 * @param {Analyst} analyst
 */
function advice({ game, position, variant, steps, turn, isUsersTurn }, { hint }) {
  if (hint && steps.length === hint.steps.length) return t('hintIs', { move: t('endTurn') });
  if (hint) return t('hintIs', { move: numberedMove(variant, hint.moves[0]) });
  if (isUsersTurn && position.match && steps.length > 0) return t(turn.move ? 'kickOrEnd' : 'kickOrTakeBack');
  if (isUsersTurn && steps.length > 0 && turn.next.length > 0 && turn.move) return t('returnOrEnd');
  if (game.inPlay && game.company.drawOffer) return t(`offers.${game.company.drawOffer}`);
  if (isOwnGoal(position)) return t('ownGoal');
  if (position.threat) return t(position.match ? 'goalThreat' : 'check');
  return isUsersTurn && turn.next.some((step) => step.kick) ? t('moveOrKick') : '';
}

/** @param {Table} table */
function trouble({ notice, game }) {
  const usesEngine = game.analysing ? !game.isUnaided : game.play?.engine;
  const isWeaker = usesEngine && !game.definition && connection.withoutNetwork.includes(game.variant);
  const causes = [
    !connection.online && t(ABSENCE),
    notice?.(),
    connection.crowded && explain(connection.crowded),
    isWeaker && t('withoutNetwork'),
  ];
  return [causes.find(Boolean), game.isUnsaved && t('notSaved')].filter(Boolean).join(' ');
}

/** @param {Table} table */
function drawTurn(table) {
  const { game, position, turn, steps, isUsersTurn } = table;
  // In play the row stays through the opponent's turn, so that the panel does not jump.
  const isBuilding = isUsersTurn && steps.length > 0;
  byId('turn').hidden = !isBuilding && !(position.match && game.inPlay);
  byId('kicks').hidden = !position.match;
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

  byId('dismiss-remarks').onclick = () => {
    table.remarks = [];
    table.announce();
  };
  const drawRemarks = () => {
    byId('remarks').hidden = table.remarks.length === 0;
    const texts = new Set(table.remarks.map((words) => words()));
    fill(byId('remark-list'), ...[...texts].map((text) => html('li', {}, text)));
  };
  table.on(
    'change',
    whenChanged(() => [table.remarks, language], drawRemarks),
  );

  table.on('goal', () => flash(t(isOwnGoal(table.game.cursor.position ?? table.position) ? 'ownGoal' : 'goal'), ''));
  table.on('ending', () => {
    const ending = endingOnShow(table);
    if (ending) flash(resultWords(table.variant, ending.result), reasonText(ending, table.position));
  });
  table.on('change', () => {
    const ending = endingOnShow(table);
    const emblem = byId('emblem');
    const hasSigns = ending && !table.variant.hasScore;
    emblem.className = hasSigns ? 'result' : `disc ${ending ? WINNERS[ending.result] : table.position.side}`;
    setText(emblem, hasSigns ? resultSigns(ending.result) : '');
    setText(byId('headline'), ending ? resultWords(table.variant, ending.result) : headline(table));
    setText(byId('advice'), ending ? reasonText(ending, table.position) : advice(table, analyst));
    setText(byId('notice'), trouble(table));
    byId('after-game').hidden = !ending || table.game.analysing;
    byId('back-to-game').hidden = !isLookingBack(table);
    drawTurn(table);
  });
}

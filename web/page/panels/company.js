import { listen } from '../api.js';
import { chosen, confirmed } from '../dialogs/question.js';
import { byId, setText } from '../dom.js';
import { t } from '../language/language.js';
import { SIDES } from '../pieces.js';
import { Errand } from '../play/errand.js';
import { numberedMove, userSide } from './words.js';

/** @import {Game} from '../game/game.js' */
/** @import {Table} from '../play/table.js' */
/** @import {Ending} from '../types.js' */

/** @type {Ending} */
const AGREED = { result: '1/2-1/2', reason: 'agreement' };

/** @param {Game} game */
const canAccept = ({ inPlay, company }) => inPlay && company.drawOffer && company.drawOffer !== company.ownSide;

/** @param {string} key */
const bySide = (key) => ({ white: t(`${key}.white`), black: t(`${key}.black`) });

/**
 * The try on show, if it could be the next move of a game by post. An opponent's move may come as plain words.
 * @param {Game} game
 */
const candidate = ({ company, outcome, cursor, head }) =>
  company.isByPost && !outcome && cursor.parent === head ? cursor.move : null;

/** @param {Table} table */
async function resign(table) {
  const { id } = table.game;
  const own = userSide(table.game);
  const side = own
    ? (await confirmed(t(`confirmResign.${own}`), t('resign'))) && own
    : await chosen(t('whoResigns'), bySide('resigns'), { isGrave: true });
  // The clocks and the engine have not waited for the answer.
  if (!side || table.game.id !== id || !table.game.inPlay) return;
  await table.finish({ result: side === 'white' ? '0-1' : '1-0', reason: 'resignation' });
}

/** @param {Table} table */
async function offerToPerson(table) {
  const { id, company } = table.game;
  const side = company.ownSide ?? (await chosen(t('whoOffers'), { white: t('white'), black: t('black') }));
  if (side && table.game.id === id && table.game.inPlay) table.edit(() => table.game.offerDraw(side));
}

/**
 * Which side is played here, and the way to change it.
 * @param {Table} table
 */
function showSide(table) {
  const choice = byId('own-side', HTMLSelectElement);
  /** @param {string} value */
  function choose(value) {
    const side = SIDES.find((one) => one === value);
    const { game } = table;
    table.edit(() => (side ? game.goByPost(side) : Object.assign(game.company, { isByPost: false, ownSide: null })));
  }
  choice.onchange = () => choose(choice.value);
  for (const side of SIDES) byId(`play-${side}`).onclick = () => choose(side);
  table.on('change', () => {
    const { isBetweenPeople, outcome, company } = table.game;
    const isUnknown = company.isByPost && !company.ownSide;
    byId('which-side').hidden = !isUnknown || Boolean(outcome);
    byId('side-choice').hidden = !isBetweenPeople || isUnknown || Boolean(outcome);
    choice.value = company.ownSide ?? 'both';
  });
}

/**
 * The sides, resignation, draw offers, and the request for the engine's help in a game against a person.
 * @param {Table} table
 */
export function showCompany(table) {
  showSide(table);
  const weighing = new Errand((error) => table.complain(error));

  async function offerToEngine() {
    const { game } = table;
    const { head } = game;
    weighing.stop();
    await weighing.start(head, async (signal) => {
      let isAccepted = false;
      await listen('draw', game.request(head), signal, ({ accepted }) => (isAccepted = accepted));
      if (table.game !== game || game.head !== head || !game.inPlay) return;
      if (isAccepted) return table.finish(AGREED);
      table.notice = () => t('drawDeclined');
      table.announce();
    });
  }

  byId('offer-draw').onclick = () => (table.game.isBetweenPeople ? offerToPerson(table) : offerToEngine());
  byId('resign').onclick = () => resign(table);
  byId('enter-move').onclick = async () => {
    const { game } = table;
    const move = candidate(game);
    game.analysing = false;
    if (move) await table.reshape(() => game.extend(move));
  };
  byId('accept-draw').onclick = () => table.finish(AGREED);
  byId('allow-help').onclick = () => table.edit(() => (table.game.company.wantsHelp = true));

  table.on('change', () => {
    const { game } = table;
    document.body.classList.toggle('unaided', game.isUnaided);
    byId('allow-help').hidden = !game.isUnaided;
    byId('accept-draw').hidden = !canAccept(game);
    byId('resign', HTMLButtonElement).disabled = !game.inPlay;
    const move = candidate(game);
    byId('only-tried').hidden = !move;
    if (move) setText(byId('enter-move'), t('enterMove', { move: numberedMove(table.variant, move) }));
    const offer = byId('offer-draw', HTMLButtonElement);
    offer.hidden = !game.inPlay || Boolean(canAccept(game));
    offer.disabled = game.isBetweenPeople ? Boolean(game.company.drawOffer) : !table.isUsersTurn;
  });
}

import { listen } from '../api.js';
import { byId } from '../dom.js';
import { t } from '../language/language.js';
import { otherSide } from '../pieces.js';
import { Errand } from '../play/errand.js';

/** @import {Game} from '../game/game.js' */
/** @import {Table} from '../play/table.js' */
/** @import {Ending} from '../types.js' */

/** @type {Ending} */
const AGREED = { result: '1/2-1/2', reason: 'agreement' };

/** @param {Game} game */
const canAccept = ({ inPlay, company }) => inPlay && company.drawOffer && company.drawOffer !== company.ownSide;

/**
 * Draw offers, and the request for the engine's help in a game against a person.
 * @param {Table} table
 */
export function showCompany(table) {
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

  byId('offer-draw').onclick = () => {
    const { company, head, isBetweenPeople } = table.game;
    if (!isBetweenPeople) return offerToEngine();
    // At one board, an offer goes with the move that has just been made.
    const side = company.ownSide ?? head.move?.side ?? otherSide(table.position.side);
    return table.edit(() => (company.drawOffer = side));
  };
  byId('accept-draw').onclick = () => table.finish(AGREED);
  byId('allow-help').onclick = () => table.edit(() => (table.game.company.wantsHelp = true));

  table.on('change', () => {
    const { game } = table;
    document.body.classList.toggle('unaided', game.isUnaided);
    byId('allow-help').hidden = !game.isUnaided;
    byId('accept-draw').hidden = !canAccept(game);
    const offer = byId('offer-draw', HTMLButtonElement);
    offer.hidden = !game.inPlay || Boolean(canAccept(game));
    offer.disabled = game.isBetweenPeople ? Boolean(game.company.drawOffer) : !table.isUsersTurn;
  });
}

import { byId, fill, html, setText } from '../dom.js';
import { preference, setPreference } from '../game/store.js';
import { t } from '../language/language.js';
import { acknowledge } from '../panels/acknowledge.js';
import { SIDES, otherSide } from '../pieces.js';
import { copyPost } from '../post/clipboard.js';
import { BadLink, LONGEST_MESSAGE } from '../post/link.js';
import { isLocal, pageAddress, writePost } from '../post/send.js';
import { runIn } from './dialog.js';
import { choice } from './fields.js';

/** @import {Table} from '../play/table.js' */

/**
 * Shows all that a post will say before it is copied. Copying it makes a game between people a game by post.
 * @param {Table} table
 */
export function showPostDialog(table) {
  const dialog = byId('post-dialog', HTMLDialogElement);
  const form = byId('post-form', HTMLFormElement);
  const message = byId('post-message', HTMLTextAreaElement);
  const site = byId('post-site', HTMLInputElement);
  const preview = byId('post-text', HTMLTextAreaElement);
  const complain = (/** @type {string} */ words) => setText(byId('post-error'), words);
  const write = () => writePost(table, message.value.trim());

  let latest = 0;
  async function draw() {
    const ticket = (latest += 1);
    setPreference('site', site.value.trim());
    complain(site.value.trim() && !pageAddress(site.value.trim()) ? t('post.badSite') : '');
    try {
      const { text } = await write();
      if (ticket === latest) preview.value = text;
    } catch (error) {
      if (error instanceof BadLink) complain(t(error.message));
      else table.complain(error);
    }
  }

  function markAsPosted() {
    const side = SIDES.find((one) => one === new FormData(form).get('poster'));
    if (side) table.edit(() => table.game.goByPost(side));
  }

  form.oninput = draw;
  preview.oncopy = markAsPosted;
  form.onsubmit = (event) => {
    event.preventDefault();
    runIn(dialog, async () => {
      markAsPosted();
      try {
        await copyPost(table.game, write());
      } catch (error) {
        await draw();
        preview.focus();
        preview.select();
        return complain(t(error instanceof BadLink ? error.message : 'copyByHand'));
      }
      message.value = '';
      dialog.close();
      acknowledge(byId('copy-post'), 'copied');
    });
  };

  const { company, head, isBetweenPeople } = table.game;
  const side = company.ownSide ?? company.drawOffer ?? head.move?.side ?? otherSide(table.position.side);
  const options = SIDES.map(
    (one) => /** @type {[string, Node, string]} */ ([one, html('span', { class: `disc ${one}` }), t(one)]),
  );
  fill(byId('post-side'), isBetweenPeople && choice('poster', t('yourSide'), options, side));
  byId('post-site-field').hidden = !isLocal;
  site.value = preference('site') ?? '';
  message.maxLength = LONGEST_MESSAGE;
  preview.value = '';
  draw();
  dialog.showModal();
}

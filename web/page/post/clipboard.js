import { html } from '../dom.js';
import { t } from '../language/language.js';
import { pngOf } from '../picture.js';
import { linkTo, postWords } from './send.js';

/** @import {Table} from '../play/table.js' */

/**
 * @param {Blob} blob
 * @returns {Promise<string>}
 */
const dataAddress = (blob) =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.readAsDataURL(blob);
  });

/**
 * Copies the move, the link and the picture as plain text, rich text and an image, for an editor to take its pick.
 * @param {Table} table
 */
export async function copyPost(table) {
  const words = postWords(table);
  const link = linkTo(table.game);
  const picture = pngOf(table.game, table.game.head);
  const plain = async () => new Blob([`${words}\n${await link}`.trim()], { type: 'text/plain' });
  const rich = async () => {
    // Built in a template, so that the page's content policy has no image to refuse.
    const { content } = html('template');
    const post = content.appendChild(html('div'));
    post.append(html('p', {}, words), html('p', {}, html('a', { href: await link }, t('openGame'))));
    post.appendChild(html('img', { alt: t('diagram') })).setAttribute('src', await dataAddress(await picture));
    return new Blob([new XMLSerializer().serializeToString(post)], { type: 'text/html' });
  };
  // Browsers allow a copy only straight after the click, so the parts are handed over as promises.
  const parts = { 'text/plain': plain(), 'text/html': rich(), 'image/png': picture };
  await Promise.all([link, ...Object.values(parts), navigator.clipboard.write([new ClipboardItem(parts)])]);
}

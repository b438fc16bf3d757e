import { html } from '../dom.js';
import { t } from '../language/language.js';
import { pngOf } from '../picture.js';

/** @import {Game} from '../game/game.js' */
/** @import {Post} from './send.js' */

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
 * Copies a post and its picture as plain text, rich text and an image, for an editor to take its pick.
 * @param {Game} game
 * @param {Promise<Post>} writing
 */
export async function copyPost(game, writing) {
  const picture = pngOf(game, game.head, []);
  const plain = async () => new Blob([(await writing).text], { type: 'text/plain' });
  const rich = async () => {
    const { paragraphs, link } = await writing;
    // Built in a template, so that the page's content policy has no image to refuse.
    const { content } = html('template');
    const post = content.appendChild(html('div'));
    post.append(...paragraphs.map((words) => html('p', {}, words)));
    if (link) post.append(html('p', {}, html('a', { href: link }, t('openGame'))));
    post.appendChild(html('img', { alt: t('diagram') })).setAttribute('src', await dataAddress(await picture));
    return new Blob([new XMLSerializer().serializeToString(post)], { type: 'text/html' });
  };
  // Browsers allow a copy only straight after the click, so the parts are handed over as promises.
  const parts = { 'text/plain': plain(), 'text/html': rich(), 'image/png': picture };
  const write = async () => navigator.clipboard.write([new ClipboardItem(parts)]);
  await Promise.all([...Object.values(parts), write()]);
}

import { ask } from '../api.js';
import { byId, download, setText, whenChanged } from '../dom.js';
import { exportedRecord } from '../game/export.js';
import { language, t } from '../language/language.js';
import { diagramOf, pngOf, svgOf } from '../picture.js';
import { BadLink } from '../post/link.js';
import { linkTo, siteAddress } from '../post/send.js';
import { acknowledge } from './acknowledge.js';

/** @import {Analyst} from '../play/analyst.js' */
/** @import {Table} from '../play/table.js' */

/**
 * Says whether the browser allowed it. If not, the text is offered to be copied by hand.
 * @param {string} text
 */
async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const area = byId('refused-text', HTMLTextAreaElement);
    area.value = text;
    byId('text-dialog', HTMLDialogElement).showModal();
    area.focus();
    area.select();
    return false;
  }
}

/**
 * The position and the game, to copy or download.
 * @param {Table} table
 * @param {Analyst} analyst
 */
export function showShare(table, analyst) {
  const reviewed = byId('with-review', HTMLInputElement);
  const annotated = byId('with-notes', HTMLInputElement);
  const link = () => linkTo(table.game, { withNotes: annotated.checked });
  const isReviewed = () => reviewed.checked && !table.game.isUnaided;
  const fen = async () => table.position.fen;
  const pgn = async () => String((await ask('pgn', exportedRecord(table.game, isReviewed()))).text);
  const diagram = () => diagramOf(table.game, table.game.cursor);
  const drawing = () => svgOf(table.game, table.game.cursor);
  const png = () => pngOf(table.game, table.game.cursor);
  const explainLink = (/** @type {unknown} */ error) => (error instanceof BadLink ? t(error.message) : '');

  const save = async (/** @type {string} */ extension, /** @type {() => Promise<Blob | string>} */ content) =>
    download(`${table.game.variant}.${extension}`, await content());

  /** The opponent may get the link from here as well as in a post. */
  function markAsPosted() {
    const { game } = table;
    if (game.isBetweenPeople && !annotated.checked) table.edit(() => game.goByPost(game.company.ownSide));
  }
  byId('link').oncopy = markAsPosted;

  /** @type {Record<string, () => Promise<boolean>>} */
  const copies = {
    'copy-link': async () => {
      const text = await link();
      markAsPosted();
      return copyText(text);
    },
    'copy-fen': async () => copyText(await fen()),
    'copy-pgn': async () => copyText(await pgn()),
    'copy-text': async () => copyText((await diagram()).text),
    'copy-picture': async () => {
      try {
        await navigator.clipboard.write([new ClipboardItem({ 'image/png': png() })]);
        return true;
      } catch {
        await save('png', png);
        return false;
      }
    },
  };
  for (const [id, copy] of Object.entries(copies)) {
    byId(id).onclick = async () => {
      const key = await copy().then(
        (isCopied) => (isCopied ? 'copied' : 'copyFailed'),
        (error) => (error instanceof BadLink ? 'tooLong' : 'copyFailed'),
      );
      await acknowledge(byId(id), key);
    };
  }

  for (const [extension, content] of Object.entries({ fen, pgn, svg: drawing, png })) {
    byId(`download-${extension}`).onclick = () => save(extension, content);
  }

  let latest = 0;
  const draw = whenChanged(
    () => [
      byId('share').hidden,
      table.position,
      table.game.edits,
      isReviewed(),
      annotated.checked,
      siteAddress(),
      language,
    ],
    async () => {
      if (byId('share').hidden) return;
      byId('fen', HTMLInputElement).value = table.position.fen;
      byId('link-help').hidden = Boolean(siteAddress());
      const ticket = (latest += 1);
      // A reviewed PGN is offered only whole.
      const plies = isReviewed() ? table.game.mainLine : [];
      const done = plies.filter((ply) => ply.review).length;
      const isPending = done < plies.length;
      for (const id of ['copy-pgn', 'download-pgn']) byId(id, HTMLButtonElement).disabled = isPending;
      setText(
        byId('review-progress'),
        isPending ? t('reviewing', { percent: Math.floor((100 * done) / plies.length) }) : '',
      );
      const text = isPending ? '' : await pgn().catch((error) => table.complain(error));
      const address = await link().catch(explainLink);
      if (ticket !== latest) return;
      byId('pgn', HTMLTextAreaElement).value = text ?? '';
      byId('link', HTMLInputElement).value = address;
    },
  );
  reviewed.onchange = annotated.onchange = () => table.announce();
  // Notes go in a link only where that was asked for this very game.
  const forgetConsent = whenChanged(
    () => [table.game.id],
    () => (annotated.checked = false),
  );
  table.on('change', () => {
    forgetConsent();
    draw();
    const isWanted = isReviewed() && !byId('share').hidden;
    if (analyst.isReviewWanted === isWanted) return;
    analyst.isReviewWanted = isWanted;
    table.announce();
  });
  table.on('advice', draw);
}

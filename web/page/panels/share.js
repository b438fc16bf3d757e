import { ask } from '../api.js';
import { byId, html, pause, setText, whenChanged } from '../dom.js';
import { exportedRecord } from '../game/export.js';
import { language, t } from '../language/language.js';
import { diagramOf, pngOf, svgOf } from '../picture.js';
import { copyPost } from '../post/clipboard.js';
import { BadLink } from '../post/link.js';
import { linkTo } from '../post/send.js';

/** @import {Analyst} from '../play/analyst.js' */
/** @import {Table} from '../play/table.js' */

const FEEDBACK_MS = 1400;

/**
 * The position and the game, to copy or download.
 * @param {Table} table
 * @param {Analyst} analyst
 */
export function showShare(table, analyst) {
  const reviewed = byId('with-review', HTMLInputElement);
  const isReviewed = () => reviewed.checked && !table.game.isUnaided;
  const fen = async () => table.position.fen;
  const pgn = async () => String((await ask('pgn', exportedRecord(table.game, isReviewed()))).text);
  const diagram = () => diagramOf(table.game, table.game.cursor);
  const drawing = () => svgOf(table.game, table.game.cursor);
  const png = () => pngOf(table.game, table.game.cursor);
  const explainLink = (/** @type {unknown} */ error) => (error instanceof BadLink ? t(error.message) : '');

  /** @type {Record<string, () => Promise<void>>} */
  const copies = {
    'copy-post': () => copyPost(table),
    'copy-link': async () => navigator.clipboard.writeText(await linkTo(table.game)),
    'copy-fen': async () => navigator.clipboard.writeText(await fen()),
    'copy-pgn': async () => navigator.clipboard.writeText(await pgn()),
    'copy-text': async () => navigator.clipboard.writeText((await diagram()).text),
    'copy-picture': () => navigator.clipboard.write([new ClipboardItem({ 'image/png': png() })]),
  };
  for (const [id, copy] of Object.entries(copies)) {
    const button = byId(id);
    button.onclick = async () => {
      button.textContent = t(
        await copy().then(
          () => 'copied',
          (error) => (error instanceof BadLink ? 'tooLong' : 'copyFailed'),
        ),
      );
      await pause(FEEDBACK_MS);
      button.textContent = t(button.dataset.text ?? '');
    };
  }

  for (const [extension, content] of Object.entries({ fen, pgn, svg: drawing, png })) {
    byId(`download-${extension}`).onclick = async () => {
      const href = URL.createObjectURL(new Blob([await content()]));
      html('a', { href, download: `${table.game.variant}.${extension}` }).click();
      await pause(FEEDBACK_MS);
      URL.revokeObjectURL(href);
    };
  }

  let latest = 0;
  const draw = whenChanged(
    () => [byId('share').hidden, table.position, table.game.edits, isReviewed(), language],
    async () => {
      if (byId('share').hidden) return;
      byId('fen', HTMLInputElement).value = table.position.fen;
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
      const link = await linkTo(table.game).catch(explainLink);
      if (ticket !== latest) return;
      byId('pgn', HTMLTextAreaElement).value = text ?? '';
      byId('link', HTMLInputElement).value = link;
    },
  );
  reviewed.onchange = () => table.announce();
  table.on('change', () => {
    draw();
    const isWanted = isReviewed() && !byId('share').hidden;
    if (analyst.isReviewWanted === isWanted) return;
    analyst.isReviewWanted = isWanted;
    table.announce();
  });
  table.on('advice', draw);
}

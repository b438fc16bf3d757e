import { ask } from '../api.js';
import { byId, html, pause, setText, whenChanged } from '../dom.js';
import { exportedRecord } from '../game/export.js';
import { language, t } from '../language/language.js';

/** @import {Analyst} from '../play/analyst.js' */
/** @import {Table} from '../play/table.js' */

const PICTURE_SCALE = 1.5;
const FEEDBACK_MS = 1400;

/**
 * Most forums take no SVG.
 * @param {Blob} drawing
 * @returns {Promise<Blob>}
 */
async function asPng(drawing) {
  const image = html('img', { src: URL.createObjectURL(drawing) });
  await image.decode();
  const canvas = new OffscreenCanvas(image.width * PICTURE_SCALE, image.height * PICTURE_SCALE);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return canvas.convertToBlob({ type: 'image/png' });
}

/**
 * The position and the game, to copy or download.
 * @param {Table} table
 * @param {Analyst} analyst
 */
export function showShare(table, analyst) {
  const reviewed = byId('with-review', HTMLInputElement);
  const fen = async () => table.position.fen;
  const pgn = async () => String((await ask('pgn', exportedRecord(table.game, reviewed.checked))).text);
  const diagram = () => ask('diagram', { ...table.game.request(table.game.cursor), flip: table.game.flipped });
  const drawing = async () => new Blob([(await diagram()).svg], { type: 'image/svg+xml' });
  const png = async () => asPng(await drawing());

  /** @type {Record<string, () => Promise<void>>} */
  const copies = {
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
          () => 'copyFailed',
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
    () => [byId('share').hidden, table.position, table.game.edits, reviewed.checked, language],
    async () => {
      if (byId('share').hidden) return;
      byId('fen', HTMLInputElement).value = table.position.fen;
      const ticket = (latest += 1);
      // A reviewed PGN is offered only whole.
      const plies = reviewed.checked ? table.game.mainLine : [];
      const done = plies.filter((ply) => ply.review).length;
      const isPending = done < plies.length;
      for (const id of ['copy-pgn', 'download-pgn']) byId(id, HTMLButtonElement).disabled = isPending;
      setText(
        byId('review-progress'),
        isPending ? t('reviewing', { percent: Math.floor((100 * done) / plies.length) }) : '',
      );
      const text = isPending ? '' : await pgn().catch((error) => table.complain(error));
      if (ticket === latest) byId('pgn', HTMLTextAreaElement).value = text ?? '';
    },
  );
  reviewed.onchange = () => table.announce();
  table.on('change', () => {
    draw();
    const isWanted = reviewed.checked && !byId('share').hidden;
    if (analyst.isReviewWanted === isWanted) return;
    analyst.isReviewWanted = isWanted;
    table.announce();
  });
  table.on('advice', draw);
}

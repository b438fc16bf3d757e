import { ask } from './api.js';
import { html } from './dom.js';
import { shapesOf } from './game/comments.js';

/** @import {Shape} from './game/comments.js' */
/** @import {Game} from './game/game.js' */
/** @import {Ply} from './game/tree.js' */

const PICTURE_SCALE = 1.5;

/**
 * @param {Game} game
 * @param {Ply} ply
 * @param {Shape[]} shapes An imported comment may name squares that this board lacks.
 * @returns {Promise<{svg: string, text: string}>}
 */
export function diagramOf(game, ply, shapes = shapesOf(ply.comment)) {
  const { files = 0, ranks = 0 } = ply.position ?? {};
  const isOnBoard = (/** @type {string} */ square) =>
    square.charCodeAt(0) - 'a'.charCodeAt(0) < files && square[1] !== '0' && Number(square.slice(1)) <= ranks;
  const shown = shapes.filter(({ from, to }) => isOnBoard(from) && isOnBoard(to));
  return ask('diagram', { ...game.request(ply), flip: game.flipped, shapes: shown });
}

/** @type {(game: Game, ply: Ply, shapes?: Shape[]) => Promise<Blob>} */
export const svgOf = async (game, ply, shapes) =>
  new Blob([(await diagramOf(game, ply, shapes)).svg], { type: 'image/svg+xml' });

/**
 * Most forums take no SVG.
 * @type {typeof svgOf}
 */
export const pngOf = async (game, ply, shapes) => {
  const image = html('img', { src: URL.createObjectURL(await svgOf(game, ply, shapes)) });
  await image.decode();
  const canvas = new OffscreenCanvas(image.width * PICTURE_SCALE, image.height * PICTURE_SCALE);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return canvas.convertToBlob({ type: 'image/png' });
};

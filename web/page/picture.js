import { ask } from './api.js';
import { html } from './dom.js';

/** @import {Game} from './game/game.js' */
/** @import {Ply} from './game/tree.js' */

const PICTURE_SCALE = 1.5;

/** @type {(game: Game, ply: Ply) => Promise<{svg: string, text: string}>} */
export const diagramOf = (game, ply) => ask('diagram', { ...game.request(ply), flip: game.flipped });

/** @type {(game: Game, ply: Ply) => Promise<Blob>} */
export const svgOf = async (game, ply) => new Blob([(await diagramOf(game, ply)).svg], { type: 'image/svg+xml' });

/**
 * Most forums take no SVG.
 * @type {typeof svgOf}
 */
export const pngOf = async (game, ply) => {
  const image = html('img', { src: URL.createObjectURL(await svgOf(game, ply)) });
  await image.decode();
  const canvas = new OffscreenCanvas(image.width * PICTURE_SCALE, image.height * PICTURE_SCALE);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return canvas.convertToBlob({ type: 'image/png' });
};

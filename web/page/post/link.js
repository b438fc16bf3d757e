// A link holds a game in its fragment: "#g2." and then, in URL-safe Base64, the zlib stream of a Letter as JSON.
// Links stay in forum posts for years, so every later release must open every version.

/** @import {Stamp} from '../game/game.js' */
/** @import {Side} from '../types.js' */

/**
 * @typedef {object} Letter
 * @property {string} pgn With the game's rules or definition.
 * @property {string} thread
 * @property {boolean} people It is a game between two people, rather than one to look at.
 * @property {Side | null} offer The side that offers a draw.
 * @property {string} reason Why the game has its result, where its moves do not tell.
 * @property {Stamp} stamp Since version 2. Its time is 0 if there is none.
 * @property {string} message Since version 2: what the sender chose to say.
 */

const VERSION = 2;
const LONGEST_LINK = 32_000;
const MOST_BYTES = 256 * 1024;
export const LONGEST_MESSAGE = 1000;
const REASONS = ['resignation', 'agreement', 'time', 'full-time'];

/** Its message is the key of the words that say what is wrong. */
export class BadLink extends Error {}

/**
 * The fragments of the links in a text, such as a reply that quotes earlier posts.
 * @param {string} text
 */
export const fragmentsIn = (text) => [...new Set(text.match(/#g\d+\.[\w-]*/g))];

/**
 * @param {Letter} letter
 * @returns {Promise<string>}
 */
export async function writeFragment(letter) {
  const json = new Blob([JSON.stringify(letter)]);
  const packed = await new Response(json.stream().pipeThrough(new CompressionStream('deflate'))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(''));
  const fragment = `#g${VERSION}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
  if (json.size > MOST_BYTES || fragment.length > LONGEST_LINK) throw new BadLink('link.tooLong');
  return fragment;
}

/** @param {string} base64 */
async function unpack(base64) {
  const bytes = Uint8Array.from(atob(base64.replaceAll('-', '+').replaceAll('_', '/')), (one) => one.charCodeAt(0));
  let size = 0;
  const meter = new TransformStream({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > MOST_BYTES) controller.terminate();
      else controller.enqueue(chunk);
    },
  });
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate')).pipeThrough(meter);
  const text = await new Response(stream).text();
  if (size > MOST_BYTES) throw new BadLink('link.tooLong');
  return JSON.parse(text);
}

/**
 * Throws BadLink. The PGN is still to be judged by the engine.
 * @param {string} fragment
 * @returns {Promise<Letter>}
 */
export async function readFragment(fragment) {
  if (fragment.length > LONGEST_LINK) throw new BadLink('link.tooLong');
  const [version, base64] = fragment.slice('#g'.length).split('.');
  if (Number(version) > VERSION) throw new BadLink('link.newer');
  const given = await unpack(base64).catch((error) => {
    throw error instanceof BadLink ? error : new BadLink('link.damaged');
  });
  const { pgn, thread, people, offer, reason, stamp, message } = given ?? {};
  if (typeof pgn !== 'string' || typeof thread !== 'string' || thread.length > 64) throw new BadLink('link.damaged');
  return {
    pgn,
    thread,
    people: people === true,
    offer: offer === 'white' || offer === 'black' ? offer : null,
    reason: REASONS.includes(reason) ? reason : '',
    stamp:
      Number.isSafeInteger(stamp?.at) && typeof stamp.by === 'string'
        ? { at: stamp.at, by: stamp.by.slice(0, 64) }
        : { at: 0, by: '' },
    message: typeof message === 'string' ? message.slice(0, LONGEST_MESSAGE) : '',
  };
}

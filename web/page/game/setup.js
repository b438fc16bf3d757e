import { ask } from '../api.js';
import { otherSide } from '../pieces.js';
import { Game } from './game.js';

/** @import {Rules, Side, Variant} from '../types.js' */

/**
 * What a player chooses for a new game.
 * @typedef {object} Setup
 * @property {string} variant
 * @property {string} definition Empty for a built-in game.
 * @property {Rules} rules
 * @property {string} fen
 * @property {boolean} [shuffled] Without a FEN, the back ranks are shuffled.
 * @property {string} opponent "engine", "person", or "none" for an analysis board.
 * @property {Side | 'random'} side
 * @property {number} level
 * @property {string} clock Minutes and seconds of increment, such as "5+3", or empty.
 * @property {number} minutes A match's playing time, or 0.
 */

const MINUTE = 60_000;

/** @type {Setup} */
export const USUAL_SETUP = {
  variant: 'bulldog',
  definition: '',
  rules: {},
  fen: '',
  opponent: 'engine',
  side: 'white',
  level: 3,
  clock: '',
  minutes: 0,
};

/**
 * Draws a shuffled start, if the player or the game wants one. Throws a Refusal.
 * @param {Setup} setup
 * @returns {Promise<Setup>}
 */
export async function withStart(setup) {
  if (setup.fen) return setup;
  const game = { variant: setup.variant, definition: setup.definition };
  /** @type {{variant: Variant}} */
  const { variant } = await ask('rules', game);
  if (!variant.playedShuffled && !(variant.shuffles && setup.shuffled)) return setup;
  const { shuffledFen } = await ask('rules', { ...game, shuffle: Math.floor(Math.random() * 2 ** 30) });
  return { ...setup, fen: shuffledFen };
}

/** @param {Setup} setup */
export function gameFrom({ variant, definition, rules, fen, opponent, side, level, clock, minutes }) {
  if (opponent === 'none') return new Game({ variant, definition, rules, fen });
  const human = side === 'random' ? (Math.random() < 0.5 ? 'white' : 'black') : side;
  const [clockMinutes, seconds] = clock.split('+').map(Number);
  const start = clockMinutes * MINUTE;
  const now = new Date();
  const date = [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) => String(part).padStart(2, '0'));
  return new Game(
    { variant, definition, rules, fen, tags: [{ name: 'Date', value: date.join('.') }] },
    {
      engine: opponent === 'engine' ? otherSide(human) : null,
      level,
      seed: 1 + Math.floor(Math.random() * 2 ** 30),
      clock: clock ? { white: start, black: start, start, increment: seconds * 1000 } : null,
      matchTime: minutes > 0 ? { left: minutes * MINUTE, start: minutes * MINUTE } : null,
    },
  );
}

/**
 * The choices that would start this game again.
 * @param {Game} game
 * @returns {Setup}
 */
export function setupOf({ variant, definition, rules, fen, play }) {
  if (!play) return { ...USUAL_SETUP, variant, definition, rules, fen };
  return {
    variant,
    definition,
    rules,
    fen,
    opponent: play.engine ? 'engine' : 'person',
    side: otherSide(play.engine ?? 'black'),
    level: play.level,
    clock: play.clock ? `${play.clock.start / MINUTE}+${play.clock.increment / 1000}` : '',
    minutes: (play.matchTime?.start ?? 0) / MINUTE,
  };
}

/**
 * From an address such as ?variant=football&Goals=2&opponent=person, or null if it names no variant.
 * @param {string} query
 * @param {Variant[]} variants
 * @returns {Setup | null}
 */
export function setupInAddress(query, variants) {
  const given = Object.fromEntries(new URLSearchParams(query));
  if (!given.variant) return null;
  const rules = Object.fromEntries(Object.entries(given).filter(([name]) => /^[A-Z]/.test(name)));
  return {
    ...USUAL_SETUP,
    variant: given.variant.toLowerCase(),
    definition: variants.find(({ name }) => name === given.variant)?.definition ?? '',
    fen: given.fen ?? '',
    opponent: given.opponent ?? 'engine',
    rules,
  };
}

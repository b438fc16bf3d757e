// Puts the server's English messages into Spanish, by the patterns in spanish-messages.js.
import { MESSAGES } from './spanish-messages.js';

/** @type {Record<string, string>} */
const NOUNS = {
  pawn: 'el peón',
  knight: 'el caballo',
  bishop: 'el alfil',
  rook: 'la torre',
  queen: 'la dama',
  king: 'el rey',
  guard: 'el guardia',
  angel: 'el ángel',
  joker: 'el joker',
  ball: 'el balón',
  piece: 'la pieza',
};
const NOUN = `(?:${Object.keys(NOUNS).join('|')})`;

/** @type {Record<string, string>} */
const LETTERS = { K: 'R', Q: 'D', R: 'T', B: 'A', N: 'C', A: 'Á' };

/** @param {string} san */
export const spanishLetters = (san) => san.replace(/[KQRBNA]/g, (letter) => LETTERS[letter]);

/** @param {string} noun */
const indefinite = (noun) => NOUNS[noun].replace(/^el/, 'un').replace(/^la/, 'una');

/** @param {string} text Such as "knight on the b-file". */
const wanted = (text) =>
  text
    .replace(/^\w+/, (noun) => NOUNS[noun].slice(3))
    .replace(/ on the (.)-file/, ' en la columna $1')
    .replace(' on rank ', ' en la fila ');

/**
 * What may stand in a pattern's {slot}, and how it is said in Spanish. Null is a part that cannot be translated.
 * @type {Record<string, [string, (text: string) => string | null]>}
 */
const SLOTS = {
  piece: [`the ${NOUN} on \\w+`, (text) => `${NOUNS[text.split(' ')[1]]} de ${text.split(' ')[3]}`],
  kind: [`an? ${NOUN}`, (text) => indefinite(text.split(' ')[1])],
  wanted: [`${NOUN}(?: on the .-file)?(?: on rank \\d+)?`, wanted],
  side: ['White|Black', (text) => (text === 'White' ? 'las blancas' : 'las negras')],
  count: ['two|three', (text) => (text === 'two' ? 'dos' : 'tres')],
  word: ['[^\\s,;]+', (text) => text],
  quote: ["'.*?'", (text) => text],
  list: ['.+', (text) => text.replace(' or ', ' o ')],
  moves: ['.+', (text) => spanishLetters(text).replace(' or ', ' o ')],
  reason: ['[^;]+', inSpanish],
  clause: ['.+', inSpanish],
};

const PATTERNS = MESSAGES.map(([english, spanish]) => {
  const slots = [...english.matchAll(/\{(\w+)\}/g)].map(([, name]) => SLOTS[name][1]);
  const source = english.replace(/[.*+?()[\]]/g, '\\$&').replace(/\{(\w+)\}/g, (_, name) => `(${SLOTS[name][0]})`);
  return { shape: new RegExp(`^${source}$`), slots, spanish };
});

/**
 * Null unless the whole message is known, so that no sentence comes out in two languages.
 * @param {string} message
 * @returns {string | null}
 */
export function inSpanish(message) {
  for (const { shape, slots, spanish } of PATTERNS) {
    const parts = shape
      .exec(message)
      ?.slice(1)
      .map((part, index) => slots[index](part));
    if (!parts || parts.includes(null)) continue;
    return spanish
      .replace(/\{(\d)\}/g, (_, number) => parts[number - 1] ?? '')
      .replace(/(^| )de el /g, '$1del ')
      .replace(/(^| )a el /g, '$1al ');
  }
  return null;
}

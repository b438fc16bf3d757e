import { preference, setPreference } from '../game/store.js';
import { english } from './english.js';
import { spanish } from './spanish.js';

/** @import {Texts} from '../types.js' */

/** "en" or "es". */
export let language = (preference('language') ?? navigator.language).startsWith('es') ? 'es' : 'en';

/** @param {string} code */
export function setLanguage(code) {
  language = code;
  setPreference('language', code);
}

/**
 * The page's words for a key, with each {name} filled in. Where a value named `count` is 1, "KEY.one" is preferred.
 * @param {string} key
 * @param {Record<string, string | number>} values
 */
export function t(key, values = {}, fallback = key) {
  /** @type {Record<string, string>} */
  const words = language === 'es' ? spanish : english;
  const template = (values.count === 1 && words[`${key}.one`]) || (words[key] ?? fallback);
  return template.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** @param {string} text */
export const capitalised = (text) => text.replace(/^\p{L}(?!\d)/u, (letter) => letter.toUpperCase());

/** @param {Texts} texts Words from the engine, which come in every language. */
export const say = (texts) => texts[language];

/**
 * One of the engine's messages, as a sentence.
 * @param {Texts} texts
 */
export function explain(texts) {
  const words = say(texts);
  return capitalised(words) + (/[.?]$/.test(words) ? '' : '.');
}

/** The piece letters in which moves are shown and typed. */
export const letters = () => (language === 'es' ? 'spanish' : 'english');

/** Puts the present language into the elements of index.html that name a key. */
export function translatePage() {
  document.documentElement.lang = language;
  for (const element of document.querySelectorAll('[data-text], [data-label], [data-placeholder]')) {
    const { text, label, placeholder } = /** @type {HTMLElement} */ (element).dataset;
    if (text) element.textContent = t(text);
    if (label) element.setAttribute('aria-label', t(label));
    if (label && element.matches('button')) element.setAttribute('title', t(label));
    if (placeholder) element.setAttribute('placeholder', t(placeholder));
  }
}

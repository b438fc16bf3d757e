import { pause } from '../dom.js';
import { t } from '../language/language.js';

const FEEDBACK_MS = 1400;

/**
 * Has a button say for a moment how its work went.
 * @param {HTMLElement} button
 * @param {string} key
 */
export async function acknowledge(button, key) {
  button.textContent = t(key);
  await pause(FEEDBACK_MS);
  button.textContent = t(button.dataset.text ?? '');
}

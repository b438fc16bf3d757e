import { button, byId, fill, setText } from '../dom.js';

/**
 * Gives the key of the answer that was pressed, or null if the question was dismissed.
 * @template {string} Key
 * @param {string} question
 * @param {Record<Key, string>} answers The words on each button.
 * @returns {Promise<Key | null>}
 */
export function chosen(question, answers, { isGrave = false } = {}) {
  const dialog = byId('question-dialog', HTMLDialogElement);
  return new Promise((resolve) => {
    const answer = (/** @type {Key} */ key) => {
      resolve(key);
      dialog.close();
    };
    const keys = /** @type {Key[]} */ (Object.keys(answers));
    const style = isGrave ? 'primary grave' : 'primary';
    setText(byId('question'), question);
    fill(byId('answers'), ...keys.map((key) => button({ class: style }, () => answer(key), answers[key])));
    dialog.onclose = () => dialog.open || resolve(null);
    dialog.showModal();
  });
}

/**
 * Asks before something that cannot be undone.
 * @param {string} question
 * @param {string} verb On the button that says yes.
 */
export const confirmed = async (question, verb) => (await chosen(question, { yes: verb }, { isGrave: true })) === 'yes';

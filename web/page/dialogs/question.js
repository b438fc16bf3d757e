import { byId, setText } from '../dom.js';

/**
 * Asks before something that cannot be undone.
 * @param {string} question
 * @param {string} verb On the button that says yes.
 * @returns {Promise<boolean>}
 */
export function confirmed(question, verb) {
  const dialog = byId('question-dialog', HTMLDialogElement);
  setText(byId('question'), question);
  setText(byId('yes'), verb);
  dialog.showModal();
  return new Promise((resolve) => {
    byId('yes').onclick = () => {
      resolve(true);
      dialog.close();
    };
    dialog.onclose = () => dialog.open || resolve(false);
  });
}

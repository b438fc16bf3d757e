// What all dialogs share.

/** Close buttons, and the second half of a double click, which must not fall on what the first put in its place. */
export function wireDialogs() {
  for (const dialog of document.querySelectorAll('dialog')) {
    dialog.querySelector('.close')?.addEventListener('click', () => dialog.close());
  }
  let firstPlace = '';
  const dropStrayClick = (/** @type {MouseEvent} */ event) => {
    const target = event.target instanceof Element ? event.target : null;
    const place = `${target?.closest('dialog')?.id} ${target?.closest('button')?.id}`;
    if (event.detail === 1) firstPlace = place;
    if (event.detail <= 1 || place === firstPlace) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener('click', dropStrayClick, true);
}

/** @type {WeakMap<HTMLDialogElement, AbortSignal>} */
const tasks = new WeakMap();

/**
 * Does what a dialog was asked to do, unless it is already doing something. Closing the dialog aborts the signal, after
 * which the work must change nothing.
 * @param {HTMLDialogElement} dialog
 * @param {(signal: AbortSignal) => Promise<void>} work
 */
export async function runIn(dialog, work) {
  if (!dialog.open || tasks.get(dialog)?.aborted === false) return;
  const controller = new AbortController();
  const { signal } = controller;
  tasks.set(dialog, signal);
  // The "close" event comes late, and an answer could slip in before it.
  const watcher = new MutationObserver(() => controller.abort());
  watcher.observe(dialog, { attributeFilter: ['open'] });
  try {
    await work(signal);
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    watcher.disconnect();
    controller.abort();
  }
}

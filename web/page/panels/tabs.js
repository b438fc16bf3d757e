import { byId } from '../dom.js';

/** @import {Table} from '../play/table.js' */

/**
 * The tabs that share the middle of the side panel. A panel draws itself only while it is open.
 * @param {Table} table
 */
export function showTabs(table) {
  const tabs = [...byId('tabs').querySelectorAll('button')];

  /** @param {HTMLElement} chosen */
  function open(chosen) {
    for (const tab of tabs) {
      tab.setAttribute('aria-selected', String(tab === chosen));
      tab.tabIndex = tab === chosen ? 0 : -1;
      byId(tab.getAttribute('aria-controls') ?? '').hidden = tab !== chosen;
    }
    table.announce();
  }

  for (const [index, tab] of tabs.entries()) {
    tab.onclick = (event) => {
      open(tab);
      // After a click, the arrow keys should still step through the moves.
      if (event.detail > 0) tab.blur();
    };
    tab.onkeydown = (event) => {
      const right = Number(event.key === 'ArrowRight') - Number(event.key === 'ArrowLeft');
      if (right === 0) return;
      event.stopPropagation();
      const next = tabs[(index + right + tabs.length) % tabs.length];
      next.focus();
      open(next);
    };
  }
}

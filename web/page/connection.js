/** @import {Texts} from './types.js' */

/** How the engine stands. Fires "change" when any of this does, and "answer" at each sign of life. */
export const connection = Object.assign(new EventTarget(), {
  online: true,
  /** Why a search is having to wait, if one is. */
  crowded: /** @type {Texts | null} */ (null),
  /** On the site: the share of the engine that has been downloaded, once that has begun. */
  downloaded: /** @type {number | null} */ (null),
  /** On the site: the games whose networks are late or could not be fetched. */
  withoutNetwork: /** @type {string[]} */ ([]),
});

/** @param {Partial<Omit<typeof connection, keyof EventTarget>>} news */
export function tell(news) {
  Object.assign(connection, news).dispatchEvent(new Event('change'));
}

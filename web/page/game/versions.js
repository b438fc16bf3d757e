import { STORED_VERSION, newCompany } from './game.js';

/** @import {StoredGame} from './game.js' */
/** @import {Line} from '../types.js' */

/**
 * @param {Line} line
 * @param {boolean} isTried
 */
function markTries(line, isTried) {
  for (const move of line.moves) {
    if (isTried) move.tried = true;
    for (const variation of move.variations ?? []) markTries(variation, true);
  }
}

/**
 * Version 1 did not mark tries. In a game that was played here every variation is one. In any other game nothing
 * tells them from what was imported, so all of it counts as imported.
 * @param {StoredGame} stored
 * @returns {StoredGame}
 */
function fromVersion1(stored) {
  const { record, play } = stored;
  if (play) markTries(record.line, false);
  return { ...stored, version: 2, isScratch: !play && record.result === '*' && record.line.moves.length === 0 };
}

/**
 * Version 2 knew a side only once a link had come. Its games get their score and title when they are next opened.
 * @param {StoredGame} stored
 * @returns {StoredGame}
 */
function fromVersion2(stored) {
  const company = { ...newCompany(stored.id), ...stored.company, isByPost: Boolean(stored.company?.ownSide) };
  return { ...stored, version: 3, score: null, title: '', company };
}

/**
 * Null for an entry from a later release.
 * @param {StoredGame} stored
 */
export function upgraded(stored) {
  let latest = stored;
  if (latest.version === 1) latest = fromVersion1(latest);
  if (latest.version === 2) latest = fromVersion2(latest);
  return latest.version === STORED_VERSION ? latest : null;
}

import { STORED_VERSION } from './game.js';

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
 * Null for an entry from a later release.
 * @param {StoredGame} stored
 */
export function upgraded(stored) {
  const latest = stored.version === 1 ? fromVersion1(stored) : stored;
  return latest.version === STORED_VERSION ? latest : null;
}

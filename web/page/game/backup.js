// All the games of a browser in one file, each as it is stored, so that a later release upgrades it in the same way.
import { newId } from './game.js';
import { isTaken, parse, store, storedClocks, storedGames } from './store.js';

/** @import {Game, StoredGame} from './game.js' */

const FORMAT = 'gambeta games';
const VERSION = 1;

/** @typedef {{added: number, known: number, unreadable: number, refused: number}} Tally */

/** @param {Game} onShow It may have changes that the store has refused. */
export function writeBackup(onShow) {
  const kept = storedGames()
    .filter(({ id }) => !onShow.isUnsaved || id !== onShow.id)
    .map((stored) => ({ ...stored, play: stored.play && { ...stored.play, ...storedClocks(stored)?.times } }));
  const games = onShow.isUnsaved ? [{ ...onShow.stored(), revision: newId() }, ...kept] : kept;
  return JSON.stringify({ format: FORMAT, version: VERSION, games });
}

/** @param {Blob} file */
export const isBackup = async (file) => /^\s*\{\s*"format":\s*"gambeta games"/.test(await file.slice(0, 100).text());

/** @param {unknown[]} values */
const areTexts = (...values) => values.every((value) => typeof value === 'string');

/**
 * Whether it has what the list of games needs. The engine judges the rest when the game is opened.
 * @param {StoredGame} stored
 */
const isSound = ({ id, revision, saved, outcome, record, company }) =>
  areTexts(id, revision, outcome, record.variant, company?.thread) &&
  !Number.isNaN(new Date(saved).getTime()) &&
  Array.isArray(record.tags) &&
  record.tags.every((tag) => areTexts(tag?.name, tag?.value)) &&
  Array.isArray(record.line?.moves) &&
  record.line.moves.every(({ uci, san }) => areTexts(uci, san));

/** @param {StoredGame} stored */
const identity = ({ company, record }) => JSON.stringify([company.thread, record]);

/**
 * Adds the games that this browser lacks. One that it has in another state is kept beside that. Null if the text is no
 * backup that this release can read.
 * @param {string} text
 * @returns {Tally | null}
 */
export function restoreBackup(text) {
  let backup;
  try {
    backup = JSON.parse(text);
  } catch {
    return null;
  }
  if (backup?.format !== FORMAT || backup.version !== VERSION || !Array.isArray(backup.games)) return null;
  const tally = { added: 0, known: 0, unreadable: 0, refused: 0 };
  const known = new Set(storedGames().map(identity));
  for (const entry of backup.games) {
    const stored = parse(() => JSON.stringify(entry));
    if (!stored || !isSound(stored)) tally.unreadable += 1;
    else if (known.has(identity(stored))) tally.known += 1;
    else tally[store({ ...stored, id: isTaken(stored.id) ? newId() : stored.id }) ? 'added' : 'refused'] += 1;
  }
  return tally;
}

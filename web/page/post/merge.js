// What a game that has come in a link means for a copy of it that is kept here.

/** @import {Game} from '../game/game.js' */
/** @import {Ply} from '../game/tree.js' */

/**
 * In order of preference, where several copies are kept. A link that "revives" brings back a move that was taken back
 * here, and one that "retracts" takes back a move that stands here.
 */
export const BEARINGS = /** @type {const} */ (['old', 'extends', 'revives', 'retracts', 'differs']);

/** @type {(kept: Game, sent: Game) => number} */
export function sharedPlies(kept, sent) {
  const [ours, theirs] = [kept.mainLine, sent.mainLine];
  const first = ours.findIndex(({ move }, at) => move?.uci !== theirs[at]?.move?.uci);
  return first < 0 ? ours.length : first;
}

/** @type {(parent: Ply | undefined, ply: Ply | undefined) => Ply | undefined} */
const sameChild = (parent, ply) => parent?.children.find(({ move }) => move?.uci === ply?.move?.uci);

/** @param {Ply | undefined} ply */
const notesOf = (ply) => `${ply?.comment ?? ''}${ply?.marks ?? ''}`.replace(/\s/g, '');

/**
 * Whether the notes and variations from `theirs` on are all here already.
 * @param {Ply | undefined} ours
 * @param {Ply} theirs
 * @returns {boolean}
 */
function hasNotesOf(ours, theirs) {
  let own = ours;
  for (const ply of [theirs, ...theirs.sequel()]) {
    if (ply.hasNotes && notesOf(own) !== notesOf(ply)) return false;
    const parent = own;
    if (
      !ply.children.slice(1).every((rival) => sameChild(parent, rival) && hasNotesOf(sameChild(parent, rival), rival))
    )
      return false;
    own = sameChild(own, ply.children[0]);
  }
  return true;
}

/** @type {(kept: Game, sent: Game) => typeof BEARINGS[number]} */
export function bearingOn(kept, sent) {
  const { stamp, heard, ownSide } = kept.company;
  const { at, by } = sent.company.stamp;
  if (!kept.isBetweenPeople && !hasNotesOf(kept.root, sent.root)) return 'differs';
  if (at > 0 && (at <= heard || (by === kept.id && at <= stamp.at))) return 'old';

  const shared = sharedPlies(kept, sent);
  const [hasAllOurs, hasNoMore] = [kept, sent].map(({ mainLine }) => mainLine.length === shared);
  if (kept.ending) {
    const isSameEnd = hasAllOurs && sent.ending?.result === kept.ending.result;
    return hasNoMore && (!sent.ending || isSameEnd) ? 'old' : 'differs';
  }
  if (hasAllOurs) {
    const next = sameChild(kept.head, sent.mainLine[shared]);
    // The opponent's reply may be among the tries by chance, and only a stamp shows that it is news.
    const wasTakenBack = next && at < stamp.at && (at === 0 || next.move?.side === ownSide);
    return kept.isBetweenPeople && wasTakenBack ? 'revives' : 'extends';
  }
  if (hasNoMore && at <= stamp.at && !sent.ending) return 'old';
  return at > 0 ? 'retracts' : 'differs';
}

/**
 * Gives `kept` the moves, the offer and the result of `sent`. Its own notes stay, and its other moves become tries.
 * @param {Game} kept
 * @param {Game} sent
 */
export function adopt(kept, sent) {
  const { company } = kept;
  const { stamp, drawOffer } = sent.company;
  const before = company.stamp;
  const shared = sharedPlies(kept, sent);
  if (kept.isBetweenPeople) company.isByPost = true;
  if (shared < kept.mainLine.length) kept.takeBack(kept.mainLine[shared]);
  for (const { move, comment, marks } of sent.mainLine.slice(shared)) {
    const ply = move && kept.extend(move);
    if (ply && !ply.comment.includes(comment)) ply.comment = `${comment} ${ply.comment}`.trim();
    if (ply?.marks.length === 0) ply.marks = marks;
    if (kept.play) kept.analysing = false;
  }
  kept.ending ??= sent.ending;
  company.drawOffer = kept.ending ? null : (drawOffer ?? company.drawOffer);
  company.heard = Math.max(company.heard, stamp.at);
  company.stamp = stamp.at > before.at ? stamp : before;
  return kept.head;
}

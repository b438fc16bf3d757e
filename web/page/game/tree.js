/** @import {Line, Move, Position, RecordedMove, Review} from '../types.js' */

let plyCount = 0;

/** A position in a game's tree of moves. The first child carries its line on, and the others are variations. */
export class Ply {
  /** @type {Ply[]} */
  children = [];
  key = `ply-${(plyCount += 1)}`;
  /** It was neither played nor imported. */
  isTried = false;
  /** The comments before and after the variation that starts with this move. */
  preface = '';
  afterword = '';
  comment = '';
  /** @type {number[]} */
  marks = [];
  /** @type {number[]} */
  marksBefore = [];
  /** @type {Review | undefined} */
  review;
  /** @type {Position | undefined} As the server last described it. */
  position;

  /**
   * @param {Ply | null} parent
   * @param {Move | null} move
   */
  constructor(parent = null, move = null) {
    this.parent = parent;
    this.move = move;
  }

  /** @param {Move} move */
  add({ uci, san, side, number }) {
    const child = new Ply(this, { uci, san, side, number });
    this.children.push(child);
    return child;
  }

  get hasNotes() {
    return Boolean(this.comment) || this.marks.length > 0;
  }

  remove() {
    if (this.parent) this.parent.children = this.parent.children.filter((child) => child !== this);
  }

  /** @param {number} index Among its parent's children, to which it returns if it was removed. */
  place(index) {
    this.remove();
    this.parent?.children.splice(index, 0, this);
  }

  /** From the first move to this one. */
  path() {
    const plies = [];
    for (let ply = /** @type {Ply} */ (this); ply.parent; ply = ply.parent) plies.push(ply);
    return plies.reverse();
  }

  /** What follows on this line. */
  sequel() {
    const plies = [];
    for (let ply = this.children[0]; ply; ply = ply.children[0]) plies.push(ply);
    return plies;
  }

  /** @returns {Ply} */
  end() {
    return this.sequel().at(-1) ?? this;
  }

  /** The moves played instead of this one, if it is the main one. */
  rivals() {
    return this.parent?.children[0] === this ? this.parent.children.slice(1) : [];
  }
}

/**
 * @param {Ply} parent
 * @param {Line} line
 */
export function graft(parent, line) {
  let at = parent;
  for (const written of line.moves) {
    const ply = at.add(written);
    if (at === parent && parent.children.length > 1) {
      ply.preface = line.comment ?? '';
      ply.afterword = line.afterword ?? '';
    }
    ply.isTried = written.tried ?? false;
    ply.marksBefore = written.marksBefore ?? [];
    ply.comment = written.comment ?? '';
    ply.marks = written.marks ?? [];
    ply.review = written.review;
    for (const variation of written.variations ?? []) graft(at, variation);
    at = ply;
  }
}

/**
 * The line that starts with this move, in PGN's shape.
 * @param {Ply | undefined} first
 * @returns {Line}
 */
export function lineFrom(first, comment = first?.preface) {
  const moves = (first ? [first, ...first.sequel()] : []).map((ply) => {
    /** @type {RecordedMove} */
    const written = { .../** @type {Move} */ (ply.move) };
    if (ply.comment) written.comment = ply.comment;
    if (ply.marks.length > 0) written.marks = ply.marks;
    if (ply.marksBefore.length > 0) written.marksBefore = ply.marksBefore;
    if (ply.isTried) written.tried = true;
    if (ply.review) written.review = ply.review;
    if (ply.rivals().length > 0) written.variations = ply.rivals().map((rival) => lineFrom(rival));
    return written;
  });
  return { comment, moves, afterword: first?.afterword || undefined };
}

/**
 * A move's marks with the review's, unless one of them (1 to 6, from ! to ?!) already judges the move itself.
 * @param {number[]} marks
 * @param {Review | undefined} review
 */
export const withVerdict = (marks, review) =>
  review?.mark && !marks.some((mark) => mark >= 1 && mark <= 6) ? [review.mark, ...marks] : marks;

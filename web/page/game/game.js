import { Ply, graft, lineFrom } from './tree.js';

/** @import {Ending, GameRecord, Move, Result, Rulebook, Rules, Side} from '../types.js' */

/**
 * How a game is being played. Times are the milliseconds left.
 * @typedef {object} Play
 * @property {Side | null} engine The engine's side, or null for two people.
 * @property {number} level
 * @property {number} seed
 * @property {{white: number, black: number, start: number, increment: number} | null} clock
 * @property {{left: number, start: number} | null} matchTime
 */

/**
 * Puts a game's links in order, which their lengths cannot do after a take-back. `at` is a time, but always later than
 * every stamp that has been seen, so two clocks need not agree. `by` is the id of the copy that was changed.
 * @typedef {{at: number, by: string}} Stamp
 */

/**
 * What concerns the other player.
 * @typedef {object} Company
 * @property {string} thread Names the game in its links, and is the same in both players' browsers.
 * @property {boolean} isByPost The other player is elsewhere.
 * @property {Side | null} ownSide The side that is played here by post, once the player has said.
 * @property {Stamp} stamp Of the last change that the other player must hear of.
 * @property {number} heard The latest stamp's time among the links that have been opened.
 * @property {Side | null} drawOffer The side whose offer stands.
 * @property {boolean} wantsHelp The player has asked for the engine in a game against a person.
 */

/** @typedef {{analysing: boolean, flipped: boolean, cursor: number[]}} View */

/**
 * A game as the browser keeps it. Later releases must open every version; versions.js brings old ones up to this.
 * @typedef {object} StoredGame
 * @property {number} version
 * @property {string} id
 * @property {string} revision
 * @property {number} saved
 * @property {GameRecord} record The whole tree, in which the moves that were only tried say so.
 * @property {boolean} isScratch
 * @property {string} reason Why the record has its result, where its moves do not tell.
 * @property {Result} outcome The result, whether or not the moves tell it. This and the next two are for lists of games.
 * @property {Record<Side, number> | null} score
 * @property {string} title
 * @property {Play | null} play
 * @property {View} view
 * @property {Company} company
 */

export const STORED_VERSION = 3;

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join('-');

/** @type {(thread: string) => Company} */
export const newCompany = (thread) => ({
  thread,
  isByPost: false,
  ownSide: null,
  stamp: { at: 0, by: '' },
  heard: 0,
  drawOffer: null,
  wantsHelp: false,
});

/** What was played or imported is the main line, from `root` to `head`. What was only tried hangs off it. */
export class Game {
  id = newId();
  revision = '';
  /** It has changes that the browser's store lacks. */
  isUnsaved = false;
  root = new Ply();
  cursor = this.root;
  /** Goes up with each change to the moves or their notes. */
  edits = 0;
  /** @type {Rulebook | undefined} As the engine describes it. */
  rulebook;

  /**
   * @param {Partial<GameRecord> & {variant: string}} record
   * @param {Play | null} play Null for a game that is only analysed.
   */
  constructor(
    { variant, definition = '', rules = {}, fen = '', tags = [], result = '*', line = { moves: [] } },
    play = null,
  ) {
    this.variant = variant;
    this.definition = definition;
    this.company = newCompany(this.id);
    /** @type {Rules} */
    this.rules = rules;
    this.fen = fen;
    this.tags = tags;
    /** @type {Ending | null} One that the moves do not tell, such as a resignation. */
    this.ending = result === '*' ? null : { result, reason: '' };
    this.play = play;
    /** An analysis board. It holds no game to keep apart, so the first line that is tried serves as its main line. */
    this.isScratch = !play && !this.ending && line.moves.length === 0;
    this.analysing = !play;
    this.flipped = play?.engine === 'white';
    this.root.comment = line.comment ?? '';
    graft(this.root, line);
  }

  /** @param {StoredGame} stored */
  static restore({ id, revision, record, isScratch, reason, play, view, company }) {
    const game = Object.assign(new Game(record, play), { id, revision, isScratch });
    if (game.ending) game.ending.reason = reason;
    game.view = view;
    game.company = { ...game.company, ...company };
    return game;
  }

  /** @returns {StoredGame} */
  stored() {
    const { id, revision, isScratch, play, view, company } = this;
    return {
      version: STORED_VERSION,
      id,
      revision,
      saved: Date.now(),
      record: this.record(),
      isScratch,
      reason: this.ending?.reason ?? '',
      ...this.summary,
      play,
      view,
      company,
    };
  }

  /** It is whole once the engine has described the last position. */
  get summary() {
    const [score = null, title = ''] = [this.head.position?.match?.score, this.rulebook?.variant.title];
    return { outcome: this.outcome?.result ?? '*', score, title };
  }

  /** @returns {View} */
  get view() {
    const cursor = this.cursor.path().map((ply) => ply.parent?.children.indexOf(ply) ?? 0);
    return { analysing: this.analysing, flipped: this.flipped, cursor };
  }

  set view({ analysing, flipped, cursor }) {
    this.analysing = analysing;
    this.flipped = flipped;
    this.cursor = cursor.reduce((ply, index) => ply.children[index] ?? ply, this.root);
    if (!analysing && this.cursor.isTried) this.cursor = this.head;
  }

  /** @returns {GameRecord} */
  record() {
    const { variant, definition, rules, fen, tags } = this;
    const line = lineFrom(this.root.children[0], this.root.comment);
    return { variant, definition, rules, fen, tags, result: (this.ending && this.outcome)?.result ?? '*', line };
  }

  /**
   * What the engine needs to find a position.
   * @param {Ply} ply
   */
  request(ply) {
    const { variant, definition, rules, fen } = this;
    return { variant, definition, rules, fen, moves: ply.path().map(({ move }) => move?.uci) };
  }

  /** The end of the main line. */
  get head() {
    let ply = this.root;
    while (ply.children[0] && (this.isScratch || !ply.children[0].isTried)) ply = ply.children[0];
    return ply;
  }

  get mainLine() {
    return this.head.path();
  }

  /** @returns {Ending | null} */
  get outcome() {
    const position = this.head.position;
    return position && position.result !== '*' ? position : this.ending;
  }

  get inPlay() {
    return !this.analysing && !this.outcome;
  }

  get isBetweenPeople() {
    return Boolean(this.play && !this.play.engine);
  }

  /** Forums forbid an engine's help in a game against a person, so it is offered only afterwards or on request. */
  get isUnaided() {
    return this.isBetweenPeople && !this.outcome && !this.company.wantsHelp;
  }

  /**
   * A game by post has no clocks, since one of its players is always away.
   * @returns {Partial<Pick<Play, 'clock' | 'matchTime'>>}
   */
  get timing() {
    return this.play && !this.company.isByPost ? this.play : {};
  }

  /**
   * Whether a move of that side on this board is a move of the game, and not just a try.
   * @param {Side} side
   */
  isPlayedHere(side) {
    return !this.company.isByPost || side === this.company.ownSide;
  }

  /** @param {Side | null} side Null while it is not known. */
  goByPost(side) {
    Object.assign(this.company, { isByPost: true, ownSide: side });
    if (side) this.flipped = side === 'black';
  }

  /** Marks a change to the moves, the offer or the result. */
  stamp() {
    this.company.stamp = { at: Math.max(Date.now(), this.company.stamp.at + 1), by: this.id };
  }

  /** @param {Side} side */
  offerDraw(side) {
    this.company.drawOffer = side;
    this.stamp();
  }

  /** @param {Ending | null} ending */
  conclude(ending) {
    this.ending = ending;
    this.company.drawOffer = null;
    this.stamp();
  }

  /** The ending that the clocks call for, if one has run out. */
  get endingOnTime() {
    const { position } = this.head;
    const { clock, matchTime } = this.timing;
    if (!position) return null;
    if (clock && clock[position.side] <= 0) return { result: position.resultOnTime, reason: 'time' };
    const isFullTime = matchTime && matchTime.left <= 0;
    return isFullTime && position.match ? { result: position.match.resultAtFullTime, reason: 'full-time' } : null;
  }

  /**
   * The position after a move, which is added as a try if it is new.
   * @param {Ply} ply
   * @param {Move} move
   */
  follow(ply, move) {
    const known = ply.children.find((child) => child.move?.uci === move.uci);
    if (known) return known;
    this.edits += 1;
    return Object.assign(ply.add(move), { isTried: true });
  }

  /**
   * Plays a move in the game itself.
   * @param {Move} move
   */
  extend(move) {
    const ply = this.follow(this.head, move);
    ply.isTried = false;
    ply.place(0);
    this.edits += 1;
    this.stamp();
    if (move.side !== this.company.drawOffer) this.company.drawOffer = null;
    const clock = this.#clockAfter(ply);
    if (clock) clock[move.side] += clock.increment;
    return ply;
  }

  /**
   * Takes the main line back to just before this move, with the increments that it earned. Time spent stays spent.
   * Moves that ended the game, may have been posted, or have notes or tries stay as a variation. Gives the way back.
   * @param {Ply} first
   */
  takeBack(first) {
    const plies = this.mainLine.slice(first.path().length - 1);
    this.company.drawOffer = null;
    this.stamp();
    const isBare = (/** @type {Ply} */ ply) => !ply.hasNotes && ply.children.every((child) => !child.isTried);
    if (!this.outcome && !this.company.isByPost && plies.every(isBare)) first.remove();
    const charges = plies.map((ply) => {
      const clock = this.#clockAfter(ply);
      const side = /** @type {Move} */ (ply.move).side;
      // Taking a move back must not lose the game on the spot.
      const time = clock ? Math.max(0, Math.min(clock.increment, clock[side] - 1000)) : 0;
      if (clock) clock[side] -= time;
      ply.isTried = true;
      return { side, time };
    });
    return () => {
      first.place(0);
      this.stamp();
      for (const ply of plies) ply.isTried = false;
      for (const { side, time } of charges) if (this.play?.clock) this.play.clock[side] += time;
      return this.head;
    };
  }

  /**
   * Deletes a try, and gives the way back.
   * @param {Ply} ply
   */
  dropTry(ply) {
    const index = ply.parent?.children.indexOf(ply) ?? 0;
    ply.remove();
    return () => {
      ply.place(index);
      return ply;
    };
  }

  /** @param {string} name */
  tag(name) {
    const value = this.tags.find((tag) => tag.name.toLowerCase() === name.toLowerCase())?.value ?? '';
    return value === '?' ? '' : value;
  }

  /**
   * The first move is off the clock.
   * @param {Ply} ply
   */
  #clockAfter(ply) {
    return ply.parent === this.root ? null : this.timing.clock;
  }
}

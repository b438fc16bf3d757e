import { Ply, graft, lineFrom } from './tree.js';

/** @import {Ending, GameRecord, Move, Result, Rules, Side} from '../types.js' */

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
 * A game as the browser keeps it. Later releases must open every version; docs/browser.md describes it.
 * @typedef {object} StoredGame
 * @property {number} version
 * @property {string} id
 * @property {string} revision
 * @property {number} saved
 * @property {GameRecord} record
 * @property {string} reason Why the record has its result, where its moves do not tell.
 * @property {Result} outcome The result, whether or not the moves tell it, for the list of games.
 * @property {Play | null} play
 * @property {{analysing: boolean, flipped: boolean, cursor: number[]}} view
 */

export const STORED_VERSION = 1;

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join('-');

export class Game {
  id = newId();
  revision = '';
  root = new Ply();
  cursor = this.root;
  /** Goes up with each change to the moves or their notes. */
  edits = 0;

  /**
   * @param {Partial<GameRecord> & {variant: string}} record
   * @param {Play | null} play Null for a game that is only analysed.
   */
  constructor({ variant, rules = {}, fen = '', tags = [], result = '*', line = { moves: [] } }, play = null) {
    this.variant = variant;
    /** @type {Rules} */
    this.rules = rules;
    this.fen = fen;
    this.tags = tags;
    /** @type {Ending | null} One that the moves do not tell, such as a resignation. */
    this.ending = result === '*' ? null : { result, reason: '' };
    this.play = play;
    this.analysing = !play;
    this.flipped = play?.engine === 'white';
    this.root.comment = line.comment ?? '';
    graft(this.root, line);
  }

  /** @param {StoredGame} stored */
  static restore({ id, revision, record, reason, play, view }) {
    const game = Object.assign(new Game(record, play), { id, revision });
    if (game.ending) game.ending.reason = reason;
    game.analysing = view.analysing;
    game.flipped = view.flipped;
    game.cursor = view.cursor.reduce((ply, index) => ply.children[index] ?? ply, game.root);
    return game;
  }

  /** @returns {StoredGame} */
  stored() {
    const { id, revision, play, analysing, flipped } = this;
    const cursor = this.cursor.path().map((ply) => ply.parent?.children.indexOf(ply) ?? 0);
    return {
      version: STORED_VERSION,
      id,
      revision,
      saved: Date.now(),
      record: this.record(),
      reason: this.ending?.reason ?? '',
      outcome: this.outcome?.result ?? '*',
      play,
      view: { analysing, flipped, cursor },
    };
  }

  /** @returns {GameRecord} */
  record() {
    const { variant, rules, fen, tags } = this;
    const line = lineFrom(this.root.children[0], this.root.comment);
    return { variant, rules, fen, tags, result: this.ending?.result ?? '*', line };
  }

  /**
   * What the server needs to find a position.
   * @param {Ply} ply
   */
  request(ply) {
    return { variant: this.variant, rules: this.rules, fen: this.fen, moves: ply.path().map(({ move }) => move?.uci) };
  }

  /** The end of the main line. */
  get head() {
    return this.root.end();
  }

  /** @returns {Ending | null} */
  get outcome() {
    const position = this.head.position;
    return position && position.result !== '*' ? position : this.ending;
  }

  get inPlay() {
    return !this.analysing && !this.outcome;
  }

  /** Whether the main line is a game that was really played, which analysis must leave as it is. */
  get isPlayed() {
    return Boolean(this.play ?? this.ending);
  }

  /**
   * The position after a move, which is added to the tree if it is new.
   * @param {Ply} ply
   * @param {Move} move
   * @returns {Ply}
   */
  follow(ply, move) {
    const known = ply.children.find((child) => child.move?.uci === move.uci);
    if (known) return known;
    if (this.analysing && this.isPlayed && ply === this.head && ply.parent && ply.move) {
      // As in PGN, a try that goes on from the last move is a variation that repeats that move.
      const twin = ply.rivals().find((rival) => rival.move?.uci === ply.move?.uci) ?? ply.parent.add(ply.move);
      return this.follow(twin, move);
    }
    this.edits += 1;
    return ply.add(move);
  }

  /** @param {string} name */
  tag(name) {
    const value = this.tags.find((tag) => tag.name.toLowerCase() === name.toLowerCase())?.value ?? '';
    return value === '?' ? '' : value;
  }
}

// The engine as a library, for browsers and Node.js. gambeta.d.ts documents it.
import { HeldGame } from './engine/held-game.js';
import { GambetaError, Host, compile, fetchNetwork } from './engine/host.js';
import { Workers } from './engine/workers.js';

/** @import * as Api from './gambeta.js' */
/** @import {Verb} from './engine/core.js' */
/** @import {Report, VariantFile} from '../page/types.js' */
/** @typedef {{host: Host, workers: Workers}} Engine */

export { GambetaError };

/** @param {any} answer */
function accepted(answer) {
  if (answer.error) throw new GambetaError(answer.message);
  return answer;
}

/** @param {string | Api.Move} move */
function textOf(move) {
  const text = typeof move === 'string' ? move : move?.uci;
  if (typeof text !== 'string') throw new TypeError('a move is SAN or UCI, or one of legalMoves()');
  return text;
}

/** @param {string} text Each move's UCI and SAN, with a space after both. */
function movesIn(text) {
  /** @type {Api.Move[]} */
  const moves = [];
  for (let start = 0; start < text.length;) {
    const middle = text.indexOf(' ', start);
    const end = text.indexOf(' ', middle + 1);
    moves.push({ uci: text.slice(start, middle), san: text.slice(middle + 1, end) });
    start = end + 1;
  }
  return moves;
}

/** @type {(row: any[]) => Api.Piece} */
const pieceOf = ([square, side, letter, shielded, transparent, power, frozen, pacified]) => ({
  square,
  side,
  letter,
  shielded,
  transparent,
  power,
  frozen,
  pacified,
});

/** @type {(move: Api.Move) => Api.Move} */
const plainMove = ({ uci, san }) => ({ uci, san });

/** @type {(report: Report) => Api.Report} */
const plainReport = ({ depth, nodes, time, lines }) => ({
  move: lines[0].moves[0].uci,
  san: lines[0].moves[0].san,
  score: lines[0].score,
  depth,
  nodes,
  time,
  lines: lines.map(({ score, moves }) => ({ score, moves: moves.map(plainMove) })),
});

/** @implements {Api.Game} */
class Game {
  #engine;
  #core;
  #held;

  /**
   * @param {Engine} engine
   * @param {string} address
   */
  constructor(engine, address) {
    this.#engine = engine;
    this.#core = engine.host.core;
    this.#held = new HeldGame(engine.host, address);
    const { variant, tags, warnings } = JSON.parse(this.#ask(this.#core._game_describe));
    this.variant = variant;
    /** @type {Record<string, string>} */
    this.tags = Object.fromEntries(tags);
    this.warnings = warnings;
  }

  /**
   * @param {Verb} verb
   * @param {string} [question]
   */
  #ask(verb, question) {
    return this.#engine.host.ask(verb, question, this.#held.address);
  }

  /** The game, for a worker. */
  get #request() {
    return JSON.parse(this.#ask(this.#core._game_request));
  }

  fen() {
    return this.#ask(this.#core._game_fen);
  }

  pieces() {
    return JSON.parse(this.#ask(this.#core._game_pieces)).map(pieceOf);
  }

  status() {
    const [side, result, reason, threat] = this.#ask(this.#core._game_status).split(',');
    return /** @type {Api.Status} */ ({ side, result, reason, threat: threat === 'true' });
  }

  history() {
    return movesIn(this.#ask(this.#core._game_history));
  }

  legalMoves() {
    return movesIn(this.#ask(this.#core._game_legal_moves));
  }

  /** @param {string | Api.Move} move */
  play(move) {
    return movesIn(this.#ask(this.#core._game_play, textOf(move)))[0];
  }

  undo() {
    return movesIn(this.#ask(this.#core._game_undo))[0] ?? null;
  }

  /** @param {string | Api.Move} move */
  explain(move, language = 'en') {
    try {
      this.#ask(this.#core._game_read, textOf(move));
      return null;
    } catch (error) {
      if (!(error instanceof GambetaError)) throw error;
      return error.text[language] ?? error.message;
    }
  }

  pgn() {
    const tags = Object.entries(this.tags).map(([name, value]) => ({ name, value }));
    return this.#ask(this.#core._game_pgn, JSON.stringify({ tags }));
  }

  diagram({ flip = false } = {}) {
    return JSON.parse(this.#ask(this.#core._game_ask, `diagram\n${JSON.stringify({ flip })}`));
  }

  /** @param {Api.SearchOptions} options */
  async search({ onProgress, signal, searchmoves, ...limits } = {}) {
    /** @type {Api.Report[]} */
    const reports = [];
    const hear = (/** @type {any} */ message) => {
      if (accepted(message).done) return;
      reports.unshift(plainReport(message));
      onProgress?.(reports[0]);
    };
    const request = { ...limits, searchmoves: searchmoves?.map(textOf), ...this.#request };
    await this.#engine.workers.call('search', request, hear, signal, await fetchNetwork(request, { signal }));
    return reports[0];
  }

  /** @param {Api.ReviewOptions} options */
  async review({ signal, ...limits } = {}) {
    /** @type {Api.Review} */
    const review = { moves: [], summary: {} };
    const hear = (/** @type {any} */ message) => {
      const { done, summary, ...verdict } = accepted(message);
      if (!done) review.moves.push(verdict);
      if (summary) review.summary = summary;
    };
    const request = { ...limits, ...this.#request };
    await this.#engine.workers.call('review', request, hear, signal, await fetchNetwork(request, { signal }));
    return review;
  }
}

/** @implements {Api.Gambeta} */
class Gambeta {
  #engine;
  #host;
  /** @type {Api.Variant[] | null} */
  #variants = null;

  /** @param {Engine} engine */
  constructor(engine) {
    this.#engine = engine;
    this.#host = engine.host;
    this.version = this.#host.ask(this.#host.core._library_version);
  }

  variants() {
    this.#variants ??= JSON.parse(this.#host.ask(this.#host.core._library_variants));
    return [.../** @type {Api.Variant[]} */ (this.#variants)];
  }

  /** @param {string} text */
  define(text) {
    /** @type {VariantFile} */
    const { variants, problems } = JSON.parse(this.#host.ask(this.#host.core._library_define, `${text}`));
    this.#variants = null;
    return { variants, problems: problems.map((problem) => ({ ...problem, message: problem.message.text.en })) };
  }

  /** @param {string} variant */
  game(variant, { fen = '', rules = {} } = {}) {
    const request = JSON.stringify({ variant, fen, rules });
    return new Game(this.#engine, this.#host.ask(this.#host.core._library_game, request));
  }

  /** @param {string} text */
  readPgn(text, { variant = '' } = {}) {
    const { _reader_open, _reader_next } = this.#host.core;
    this.#host.ask(_reader_open, `${variant}\n${text}`);
    const games = [];
    for (let address; (address = this.#host.ask(_reader_next));) games.push(new Game(this.#engine, address));
    return games;
  }
}

/** @returns {Promise<Api.Gambeta>} */
export async function load() {
  const module = await compile();
  return new Gambeta({ host: await Host.start(module), workers: new Workers(module) });
}

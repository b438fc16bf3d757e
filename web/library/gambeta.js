// The engine as a library, for browsers and Node.js. gambeta.d.ts documents it.
import { Host, compile, fetchNetwork } from './engine/host.js';
import { Workers } from './engine/workers.js';

/** @import * as Api from './gambeta.js' */
/** @import {GameRecord, Message, Position, Reading, Report, VariantFile} from '../page/types.js' */
/** @typedef {{ask: (route: string, request: object) => any, workers: Workers}} Engine */

export class GambetaError extends Error {
  name = 'GambetaError';

  /** @param {Message} message */
  constructor({ code, text }) {
    super(text.en);
    this.code = code;
    this.text = text;
  }
}

/** @param {any} answer */
function accepted(answer) {
  if (answer.error) throw new GambetaError(answer.message);
  return answer;
}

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
  #record;

  /**
   * @param {Engine} engine
   * @param {GameRecord} record
   */
  constructor(engine, record) {
    this.#engine = engine;
    this.#record = record;
    this.variant = record.variant;
    this.tags = Object.fromEntries(record.tags.map(({ name, value }) => [name, value]));
  }

  get #request() {
    const { variant, definition, rules, fen, line } = this.#record;
    return { variant, definition, rules, fen, moves: line.moves.map(({ uci }) => uci) };
  }

  /** @returns {Position} */
  get #position() {
    return this.#engine.ask('position', this.#request);
  }

  fen() {
    return this.#position.fen;
  }

  pieces() {
    return this.#position.pieces;
  }

  status() {
    const { side, result, reason, threat } = this.#position;
    return { side, result: result === '*' ? this.#record.result : result, reason, threat };
  }

  history() {
    return this.#record.line.moves.map(plainMove);
  }

  legalMoves() {
    return this.#engine.ask('moves', this.#request).moves.map(plainMove);
  }

  /** @param {string} text */
  play(text) {
    const move = this.#engine.ask('move', { ...this.#request, text });
    this.#record.line.moves.push(move);
    this.#record.result = '*';
    return plainMove(move);
  }

  undo() {
    const move = this.#record.line.moves.pop();
    if (!move) return null;
    this.#record.result = '*';
    return plainMove(move);
  }

  /** @param {string} text */
  explain(text, language = 'en') {
    try {
      this.#engine.ask('move', { ...this.#request, text });
      return null;
    } catch (error) {
      if (!(error instanceof GambetaError)) throw error;
      return error.text[language];
    }
  }

  pgn() {
    const tags = Object.entries(this.tags).map(([name, value]) => ({ name, value }));
    return this.#engine.ask('pgn', { ...this.#record, tags }).text;
  }

  diagram({ flip = false } = {}) {
    return this.#engine.ask('diagram', { ...this.#request, flip });
  }

  /** @param {Api.SearchOptions} options */
  async search({ onProgress, signal, ...limits } = {}) {
    /** @type {Api.Report[]} */
    const reports = [];
    const hear = (/** @type {any} */ message) => {
      if (accepted(message).done) return;
      reports.unshift(plainReport(message));
      onProgress?.(reports[0]);
    };
    const request = { ...limits, ...this.#request };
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
  /** @type {Map<string, Api.Variant>} */
  #variants = new Map();

  /** @param {Engine} engine */
  constructor(engine) {
    this.#engine = engine;
    const { version, variants } = engine.ask('variants', {});
    this.version = version;
    for (const variant of variants) this.#variants.set(variant.name, variant);
  }

  variants() {
    return [...this.#variants.values()];
  }

  /** @param {string} text */
  define(text) {
    /** @type {VariantFile} */
    const { variants, problems } = this.#engine.ask('define', { text });
    for (const variant of variants) this.#variants.set(variant.name, variant);
    return { variants, problems: problems.map((problem) => ({ ...problem, message: problem.message.text.en })) };
  }

  /** @param {string} name */
  game(name, { fen = '', rules = {} } = {}) {
    const definition = this.#variants.get(name)?.definition;
    const known = this.#engine.ask('rules', { variant: name, definition, fen, rules });
    const start = { variant: known.variant.name, definition, rules: known.rules, fen };
    return new Game(this.#engine, { ...start, tags: [], result: '*', line: { moves: [] } });
  }

  /** @param {string} text */
  readPgn(text, { variant = '' } = {}) {
    const definition = this.#variants.get(variant)?.definition;
    /** @type {Reading} */
    const { games, more } = this.#engine.ask('read', { text, variant, definition });
    if (more) throw new RangeError(`the text has more than ${games.length} games`);
    return games.map((game) => new Game(this.#engine, accepted(game).record));
  }
}

/** @returns {Promise<Api.Gambeta>} */
export async function load() {
  const module = await compile();
  const host = await Host.start(module);
  const ask = (/** @type {string} */ route, /** @type {object} */ request) => {
    let answer;
    host.call(route, request, (message) => Boolean((answer = message)));
    return accepted(answer);
  };
  return new Gambeta({ ask, workers: new Workers(module) });
}

import { listen } from '../api.js';
import { pause } from '../dom.js';
import { storedGame } from '../game/store.js';
import { Errand } from './errand.js';
import { bestLine } from './opponent.js';

/** @import {Table} from './table.js' */
/** @import {BestLine, Position, Report, Review, Step, TableVerdict} from '../types.js' */

export const LINES = 3;
const USUAL_MS = 20_000;
const DEEPER_MS = 300_000;
const HINT_MS = 700;
const REVIEW_NODES = 120_000;
/** Lets a held arrow key run through the moves without a search for each. */
const SETTLE_MS = 90;

/** @type {(steps: Step[], made: Step[]) => boolean} */
export const beginsWith = (steps, made) =>
  made.every(({ from, to }, at) => steps[at]?.from === from && steps[at]?.to === to);

/** The engine's advice: best lines and the game's review while analysing, and hints in play. Fires "advice". */
export class Analyst {
  /** @type {Report | null} For the position on show. */
  report = null;
  /** @type {BestLine | null} */
  hint = null;
  /** The review is needed for an export, whether or not the game is being analysed. */
  isReviewWanted = false;
  /** @type {{position: Position, made: number} | undefined} Where the turn stood when a hint was asked for. */
  #hinted;
  /** @type {Position | null} The position whose report is the tables'. */
  #judged = null;
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    const complain = (/** @type {unknown} */ error) => table.complain(error);
    this.search = new Errand(complain);
    this.review = new Errand(complain);
    this.hinting = new Errand(complain);
    table.on('change', () => this.#follow());
    document.addEventListener('visibilitychange', () => table.announce());
  }

  goDeeper() {
    this.search.stop();
    this.#analyse(DEEPER_MS);
    this.#table.announce('advice');
  }

  /**
   * The tables' word on the position on show takes the place of a search.
   * @param {TableVerdict} verdict
   */
  takeVerdict({ score, moves: [best] }) {
    const table = this.#table;
    this.search.stop();
    this.report = { depth: 0, nodes: 0, time: 0, lines: [{ score, moves: [best.move], steps: best.steps }] };
    this.#judged = table.position;
    table.announce('advice');
  }

  /** In mid-turn it is the best way to go on from the steps that have been made. */
  askHint() {
    const { game, position, steps } = this.#table;
    this.#hinted = { position, made: steps.length };
    this.hinting.start(this.#table.turn, async (signal) => {
      this.hint = await bestLine({ ...game.request(game.cursor), steps, moveTime: HINT_MS }, signal);
      this.#table.announce();
    });
    this.#table.announce();
  }

  #follow() {
    const { game, position, steps, turn, busy } = this.#table;
    const isSameTurn = this.#hinted?.position === position && steps.length >= this.#hinted.made;
    const isFollowed = isSameTurn && this.hint && beginsWith(this.hint.steps, steps);
    if ((this.hinting.subject !== turn && !isFollowed) || !game.inPlay) {
      this.hinting.stop();
      this.hint = null;
    }
    // A tab that nobody sees gives the processor back.
    const isWanted = game.analysing && !game.isUnaided && !document.hidden;
    const isCurrent = position === game.cursor.position;
    if (!game.analysing || game.isUnaided || !isCurrent || this.#judged !== position) this.#judged = null;
    if (!this.#judged && (!isWanted || !isCurrent || this.search.subject !== position)) {
      this.search.stop();
      this.report = null;
    }
    if (isWanted && isCurrent && !this.#judged && !busy && position.result === '*') this.#analyse(USUAL_MS);
    if (isWanted || this.isReviewWanted) this.#reviewGame();
    else this.review.stop();
  }

  /** @param {number} moveTime */
  async #analyse(moveTime) {
    const table = this.#table;
    if (this.search.subject === table.position) return;
    const request = { ...table.game.request(table.game.cursor), lines: LINES, moveTime };
    await this.search.start(table.position, async (signal) => {
      await pause(SETTLE_MS);
      await listen('search', request, signal, (/** @type {Report} */ report) => {
        if (report.depth < (this.report?.depth ?? 0)) return;
        this.report = report;
        table.announce('advice');
      });
    });
    table.announce('advice');
  }

  async #reviewGame() {
    const table = this.#table;
    const { game } = table;
    const plies = game.mainLine;
    const firstPending = () => plies.findIndex((ply) => ply.review?.accuracy === undefined);
    if (this.review.subject === game.head) return;
    if (firstPending() < 0) return this.review.stop();
    await this.review.start(game.head, async (signal) => {
      // A very long game outlasts the server's limit on one search.
      while (firstPending() >= 0) {
        const request = { ...game.request(game.head), from: firstPending(), nodes: REVIEW_NODES };
        await listen(
          'review',
          request,
          signal,
          (/** @type {Review & {ply: number, summary?: object}} */ { ply, ...review }) => {
            // It would leave out the moves that were reviewed before.
            delete review.summary;
            plies[ply].review = review;
            game.edits += 1;
            table.announce('advice');
          },
        );
      }
      // A review is not worth a second copy of a game that another tab has just changed.
      if (storedGame(game.id)?.revision === game.revision) table.save();
    });
    table.announce('advice');
  }
}

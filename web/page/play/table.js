import { Refusal, ask } from '../api.js';
import { pause } from '../dom.js';
import { keep, keepInTab } from '../game/store.js';

/** @import {Game} from '../game/game.js' */
/** @import {Ply} from '../game/tree.js' */
/** @import {Ending, Move, Position, Step, Turn} from '../types.js' */

const STEP_MS = 420;
const GOAL_MS = 1100;

/**
 * @param {Game} game
 * @param {Ply} ply
 * @returns {Promise<Position>}
 */
async function positionOf(game, ply) {
  return (ply.position ??= await ask('position', game.request(ply)));
}

/**
 * The game on show, and all that a player can do to it. It fires "change" after anything, and "goal" and "ending" at
 * the moment that one happens. What is legal is for the server to say.
 */
export class Table extends EventTarget {
  /** @type {Step[]} Shown on top of `position`: a turn that is being built, or one that is being replayed. */
  steps = [];
  /** @type {Turn[]} Where the turn that is being built stood after each step. */
  #turns = [];
  /** The board is waiting for the server or an animation, and takes no move. */
  busy = false;
  /** The server's words on the last thing that went wrong. */
  notice = '';
  saved = true;
  /** Goes up with each action, so that an answer to an earlier one is dropped. */
  #ticket = 0;

  /**
   * @param {Game} game
   * @param {Position} position
   */
  constructor(game, position) {
    super();
    this.game = game;
    this.position = position;
  }

  /**
   * Throws a Refusal if the server does not accept the game.
   * @param {Game} game
   */
  static async load(game) {
    await positionOf(game, game.head);
    return positionOf(game, game.cursor);
  }

  /**
   * @param {string} type
   * @param {() => void} listener
   */
  on(type, listener) {
    this.addEventListener(type, listener);
  }

  announce(type = 'change') {
    this.dispatchEvent(new Event(type));
  }

  save() {
    this.saved = keep(this.game);
  }

  /** @param {unknown} error */
  complain(error) {
    if (error instanceof DOMException && error.name === 'AbortError') return;
    if (!(error instanceof Refusal)) throw error;
    this.notice = error.message;
    this.announce();
  }

  get turn() {
    return this.#turns.at(-1) ?? this.position.turn;
  }

  /** Whether the position on show is the user's to move in. */
  get isUsersTurn() {
    const { game, position } = this;
    if (position !== game.cursor.position || position.result !== '*') return false;
    return game.analysing || (game.inPlay && game.cursor === game.head && position.side !== game.play?.engine);
  }

  get takesMoves() {
    return this.isUsersTurn && !this.busy;
  }

  /**
   * Throws a Refusal, and then the game on show stays.
   * @param {Game} game
   */
  async open(game) {
    const position = await Table.load(game);
    this.#ticket += 1;
    this.game = game;
    this.#settle(position);
    this.notice = position.warnings.join('; ');
    if (game.revision) keepInTab(game);
    else this.save();
    this.announce();
  }

  /** @param {Ply | null | undefined} ply */
  async show(ply) {
    if (!ply) return;
    const { game } = this;
    const isNext = ply.parent?.position === this.position;
    const wasBuilt = isNext && this.turn.move?.uci === ply.move?.uci;
    game.cursor = ply;
    keepInTab(game);
    await this.#attempt(
      () => Table.load(game),
      async (position, isStale) => {
        const isGoal = isNext && JSON.stringify(position.match?.score) !== JSON.stringify(this.position.match?.score);
        const replay = isNext && !wasBuilt && position.last.some((step) => step.kick) ? position.last : [];
        for (let count = 1; count <= replay.length; count += 1) {
          this.steps = replay.slice(0, count);
          this.announce();
          await pause(STEP_MS);
          if (isStale()) return;
        }
        if (isGoal) this.announce('goal');
        // The ball is seen in the net before the pieces go back for the kick-off.
        if (isGoal && position.result === '*') await pause(GOAL_MS);
        if (isStale()) return;
        this.#settle(position);
        if (isNext && !isGoal && position.result !== '*') this.announce('ending');
      },
    );
  }

  /**
   * Adds a piece's move or a kick to the turn, which ends by itself once nothing more can follow.
   * @param {Step} step
   */
  async step(step) {
    if (!this.takesMoves) return;
    const steps = [...this.steps, step];
    const isListed = this.turn.next.some(({ from, to }) => from === step.from && to === step.to);
    if (isListed) this.steps = steps;
    await this.#attempt(
      () => ask('turn', { ...this.game.request(this.game.cursor), steps }),
      async (/** @type {Turn} */ turn) => {
        this.#turns.push(turn);
        if (turn.move && turn.next.length === 0) await this.play(this.game.cursor, turn.move);
      },
    );
  }

  async endTurn() {
    if (this.takesMoves && this.turn.move) await this.play(this.game.cursor, this.turn.move);
  }

  takeBackStep() {
    if (!this.takesMoves) return;
    this.#turns.pop();
    this.steps = this.steps.slice(0, -1);
    this.notice = '';
    this.announce();
  }

  /**
   * Plays a typed move, and says whether it was accepted.
   * @param {string} text
   * @param {string} letters
   */
  async type(text, letters) {
    if (!this.takesMoves) return false;
    const { cursor } = this.game;
    await this.#attempt(
      () => ask('move', { ...this.game.request(cursor), text, letters }),
      (move) => this.play(cursor, move),
    );
    return this.game.cursor !== cursor;
  }

  /**
   * @param {Ply} ply
   * @param {Move[]} moves
   */
  async play(ply, ...moves) {
    const { game } = this;
    const wasInPlay = game.inPlay;
    const clock = wasInPlay && ply.parent ? game.play?.clock : null;
    if (clock) clock[moves[0].side] += clock.increment;
    game.cursor = moves.reduce((at, move) => game.follow(at, move), ply);
    this.save();
    await this.show(game.cursor);
    if (game === this.game && game.inPlay !== wasInPlay) this.save();
  }

  /** The move that Undo would remove, with all that follows it. */
  get undoable() {
    const { game } = this;
    if (game.analysing) {
      const isKept = game.cursor.children.length > 0 || (game.isPlayed && game.cursor === game.head);
      return isKept || !game.cursor.parent ? undefined : game.cursor;
    }
    return game.ending ? undefined : game.head.path().findLast(({ move }) => move?.side !== game.play?.engine);
  }

  async undo() {
    if (this.takesMoves && this.steps.length > 0) return this.takeBackStep();
    const ply = this.undoable;
    if (!ply?.parent) return;
    // In play the main line must end here, so the tries beside the move go too.
    if (this.game.analysing) ply.remove();
    else ply.parent.children = [];
    this.game.cursor = ply.parent;
    this.game.edits += 1;
    this.save();
    await this.show(ply.parent);
  }

  /** @param {Ending} ending */
  async finish(ending) {
    this.game.ending = ending;
    this.game.edits += 1;
    this.save();
    await this.show(this.game.head);
    this.announce('ending');
  }

  /** @param {boolean} analysing */
  async setAnalysing(analysing) {
    this.game.analysing = analysing;
    await this.show(analysing ? this.game.cursor : this.game.head);
  }

  flip() {
    this.game.flipped = !this.game.flipped;
    keepInTab(this.game);
    this.announce();
  }

  /** @param {Position} position */
  #settle(position) {
    this.position = position;
    this.steps = [];
    this.#turns = [];
    this.busy = false;
  }

  /**
   * Is busy until the server's answer has been used, unless a later action takes over.
   * @template T
   * @param {() => Promise<T>} request
   * @param {(answer: T, isStale: () => boolean) => Promise<void>} use
   */
  async #attempt(request, use) {
    const ticket = (this.#ticket += 1);
    const isStale = () => ticket !== this.#ticket;
    this.busy = true;
    this.notice = '';
    this.announce();
    try {
      const answer = await request();
      if (!isStale()) await use(answer, isStale);
    } catch (error) {
      if (isStale()) return;
      this.steps = this.steps.slice(0, this.#turns.length);
      this.complain(error);
    }
    if (isStale()) return;
    this.busy = false;
    this.announce();
  }
}

import { Refusal, ask } from '../api.js';
import { pause } from '../dom.js';
import { Game } from '../game/game.js';
import { USUAL_SETUP, gameFrom } from '../game/setup.js';
import { keep, keepInTab, keepSummary, storedGame } from '../game/store.js';
import { explain, t } from '../language/language.js';

/** @import {Ply} from '../game/tree.js' */
/** @import {Ending, Move, Position, Rulebook, Step, Turn} from '../types.js' */

/** @typedef {() => string} Words In whatever the language is when they are shown. */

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
 * A match that is new here, and over only for want of its length, gets rules under which it goes on.
 * @param {Game} game
 * @returns {Promise<Rulebook>}
 */
async function rulebookOf(game) {
  /** @type {Rulebook} */
  const rulebook = await ask('rules', game.request(game.root));
  const hasOwnResult = game.ending && game.tags.length > 0;
  if (!rulebook.toGoOn || game.revision || game.root.children.length > 0 || hasOwnResult) {
    return { ...rulebook, toGoOn: null };
  }
  Object.assign(game, { rules: rulebook.toGoOn.rules, ending: null, isScratch: !game.play });
  return { ...(await ask('rules', game.request(game.root))), toGoOn: rulebook.toGoOn };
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
  /** @type {Words | null} On the last thing that went wrong. */
  notice = null;
  /** @type {Words[]} On how the game was read or set up. They stay until they are dismissed. */
  remarks = [];
  /** @type {(() => Ply)[]} The way back from each Undo since the last move, the latest last. */
  #redos = [];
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
    game.rulebook ??= await rulebookOf(game);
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
    keep(this.game);
  }

  /** @param {unknown} error */
  complain(error) {
    if (error instanceof DOMException && error.name === 'AbortError') return;
    if (!(error instanceof Refusal)) throw error;
    this.notice = () => explain(error.text);
    this.announce();
  }

  get rulebook() {
    return /** @type {Rulebook} */ (this.game.rulebook);
  }

  get variant() {
    return this.rulebook.variant;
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
   * Throws a Refusal, or aborts, and then the game on show stays.
   * @param {Game} game
   * @param {{remarks?: Words[], signal?: AbortSignal}} settings
   */
  async open(game, { remarks = [], signal } = {}) {
    const position = await Table.load(game);
    signal?.throwIfAborted();
    this.#ticket += 1;
    this.game = game;
    this.#redos = [];
    this.#settle(position);
    const { statement, toGoOn } = this.rulebook;
    const warnings = statement.filter(({ warning }) => warning).map(({ message }) => message);
    const messages = game.revision
      ? []
      : [...position.warningMessages, ...warnings, ...(toGoOn ? [toGoOn.message] : [])];
    this.notice = null;
    this.remarks = [...remarks, ...messages.map((message) => () => explain(message.text))];
    if (game.revision && !game.isUnsaved) keepInTab(game);
    else this.save();
    keepSummary(game);
    this.announce();
  }

  /** Takes over what another tab has done to the game. If it has been deleted, a new game takes its place. */
  catchUp() {
    const old = this.game;
    const stored = old.revision ? storedGame(old.id) : undefined;
    if (stored === undefined || stored?.revision === old.revision) return;
    const setup = { ...USUAL_SETUP, variant: old.variant, definition: old.definition, rules: old.rules };
    const game = stored ? Game.restore({ ...stored, view: old.view }) : gameFrom(setup);
    game.rulebook = old.rulebook;
    this.game = game;
    this.#redos = [];
    if (!stored) this.remarks = [];
    this.show(old.cursor === old.head ? game.head : game.cursor);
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
      () => Table.load(game).finally(() => ply === game.head && keepSummary(game)),
      async (position, isStale) => {
        const isGoal = isNext && position.match?.lastGoal;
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
    this.notice = null;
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
      () => ask('move', { ...this.game.request(cursor), steps: this.steps, text, letters }),
      (move) => this.play(cursor, move),
    );
    return this.game.cursor !== cursor;
  }

  /**
   * In play this is the game's next move. In analysis these are tries, as is a move for an opponent who is elsewhere.
   * @param {Ply} ply
   * @param {Move[]} moves
   */
  async play(ply, ...moves) {
    const { game } = this;
    if (game.inPlay && (ply !== game.head || game.endingOnTime)) return this.show(game.head);
    if (game.inPlay && !game.isPlayedHere(moves[0].side)) game.analysing = true;
    game.cursor = game.inPlay ? game.extend(moves[0]) : moves.reduce((at, move) => game.follow(at, move), ply);
    this.#redos = [];
    this.save();
    await this.show(game.cursor);
  }

  /** The move that Undo would take back. It is always on show, and analysis can take back only its own tries. */
  get undoable() {
    const { analysing, cursor, head, ending, mainLine, play } = this.game;
    if (analysing) return cursor.isTried && cursor.children.length === 0 ? cursor : undefined;
    return ending || cursor !== head ? undefined : mainLine.findLast(({ move }) => move?.side !== play?.engine);
  }

  async undo() {
    if (this.takesMoves && this.steps.length > 0) return this.takeBackStep();
    const { game, undoable } = this;
    if (!undoable?.parent) return;
    // Redo does not outlast the page, so what was written is never left to it.
    if (game.analysing && undoable.hasNotes) {
      this.remarks = [() => t('keptForNotes')];
      return this.show(undoable.parent);
    }
    this.#redos.push(game.analysing ? game.dropTry(undoable) : game.takeBack(undoable));
    await this.#showEdited(undoable.parent);
  }

  get canRedo() {
    return this.#redos.length > 0;
  }

  async redo() {
    const ply = this.#redos.pop()?.();
    if (ply) await this.#showEdited(this.game.analysing ? ply : this.game.head);
  }

  /** @param {Ply} ply */
  async #showEdited(ply) {
    this.game.cursor = ply;
    this.game.edits += 1;
    this.save();
    await this.show(ply);
  }

  /**
   * Stores and shows a change to the game's notes or its company.
   * @param {() => void} change
   */
  edit(change) {
    change();
    this.game.edits += 1;
    this.save();
    this.announce();
  }

  /**
   * The same for a change to the tree, which gives the position to show.
   * @param {() => Ply} change
   */
  async reshape(change) {
    this.#redos = [];
    await this.#showEdited(change());
  }

  /** @param {Ending} ending */
  async finish(ending) {
    this.game.conclude(ending);
    this.#redos = [];
    await this.#showEdited(this.game.head);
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
    this.notice = null;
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

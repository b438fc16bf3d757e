import { byId, fill, html, promptButton, whenChanged } from '../dom.js';
import { wordsOf } from '../game/comments.js';
import { FAULTS, summaryOf } from '../game/summary.js';
import { withVerdict } from '../game/tree.js';
import { language, say, t } from '../language/language.js';
import { SIDES, notation } from '../pieces.js';
import { MARK_SIGNS, moveNumber, resultText, scoreText } from './words.js';

/** @import {Ply} from '../game/tree.js' */
/** @import {Table} from '../play/table.js' */
/** @import {Move, Side} from '../types.js' */

/** @param {Ply} ply */
const moveOf = (ply) => /** @type {Move} */ (ply.move);

/** @param {string} comment */
function commentOf(comment) {
  const words = wordsOf(comment);
  return words && html('span', { class: 'comment' }, `${words} `);
}

/** The main line in two columns, broken by comments and variations. */
class MoveList {
  /** @type {Map<Ply, HTMLElement>} */
  buttons = new Map();
  /** @type {HTMLElement[]} */
  blocks = [];
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    const { root, head, mainLine, outcome } = table.game;
    this.#addNotes([commentOf(root.comment)]);
    /** @type {HTMLElement | null} A row that waits for Black's move. */
    let row = null;
    for (const ply of mainLine) {
      const { side, number } = moveOf(ply);
      if (!row || side === 'white') {
        const gap = side === 'black' && html('span', { class: 'gap' }, '…');
        row = html('div', { class: 'row' }, html('span', { class: 'number' }, String(number)), gap);
        this.blocks.push(row);
      }
      row.append(this.#button(ply, ''));
      const notes = [this.#verdict(ply), commentOf(ply.comment), ...this.#variations(ply.rivals())];
      if (this.#addNotes(notes) || side === 'black') row = null;
    }
    this.#addNotes(this.#variations(head.children));
    if (this.blocks.length === 0) this.blocks.push(html('p', { class: 'empty' }, t('noMoves')));
    else if (outcome) this.blocks.push(html('p', { class: 'outcome' }, resultText(table.variant, outcome.result)));
    this.blocks.push(...SIDES.flatMap((side) => this.#summary(side) ?? []));
  }

  /** @param {(HTMLElement | '' | null)[]} notes */
  #addNotes(notes) {
    return notes.some(Boolean) && this.blocks.push(html('div', { class: 'notes' }, ...notes));
  }

  /**
   * Tries are out of sight while the game is being played.
   * @param {Ply[]} firsts
   */
  #variations(firsts) {
    return firsts.filter((ply) => !(ply.isTried && this.#table.game.inPlay)).map((ply) => this.#variation(ply));
  }

  /** @param {Ply} ply */
  #reviewOf(ply) {
    return this.#table.game.analysing && !this.#table.game.isUnaided ? ply.review : undefined;
  }

  /**
   * @param {Ply} ply
   * @param {string} prefix
   */
  #button(ply, prefix, isTabStop = false) {
    const review = this.#reviewOf(ply);
    const marks = withVerdict(ply.marks, review);
    const text =
      prefix + notation(this.#table.variant, moveOf(ply).san) + marks.map((mark) => MARK_SIGNS[mark] ?? '').join('');
    const element = promptButton(
      { class: 'move', 'data-mark': marks[0], 'data-key': ply.key, tabindex: isTabStop ? 0 : -1 },
      () => this.#table.show(ply),
      html('span', { class: 'san' }, text),
      review && html('span', { class: 'eval' }, scoreText(review.score, 1)),
    );
    this.buttons.set(ply, element);
    return element;
  }

  /** @param {Ply} ply */
  #verdict(ply) {
    const { mark, text, better, punishment } = this.#reviewOf(ply) ?? {};
    if (!mark || !text) return null;
    /** @type {(key: string, from: Ply | null, line?: Move[]) => HTMLElement | null} */
    const offer = (key, from, line = []) => {
      if (!from || line.length === 0) return null;
      const tryIt = () => {
        line.reduce((at, move) => this.#table.game.follow(at, move), from);
        this.#table.play(from, line[0]);
      };
      return promptButton({ class: 'plain', 'data-key': `${key}-${ply.key}` }, tryIt, t(key));
    };
    const offers = [offer('showReply', ply, punishment), offer('showBetter', ply.parent, better)];
    return html('div', { class: 'verdict', 'data-mark': mark }, html('p', {}, say(text)), ...offers);
  }

  /** @param {Side} side */
  #summary(side) {
    const { game } = this.#table;
    const summary = this.#reviewOf(game.head) && summaryOf(game, side);
    if (!summary) return null;
    const faults = FAULTS.map((mark, at) =>
      html('span', { 'data-mark': mark, title: t(`mark.${mark}`) }, `${summary.counts[at]} ${MARK_SIGNS[mark]}`),
    );
    const accuracy = html('span', {}, t('accuracy', { percent: summary.accuracy }));
    return html('p', { class: 'accuracy' }, html('strong', {}, t(side)), accuracy, ...faults);
  }

  /**
   * @param {Ply} first
   * @returns {HTMLElement}
   */
  #variation(first) {
    const parts = [first, ...first.sequel()].flatMap((ply) => {
      const move = moveOf(ply);
      const prefix = ply === first || move.side === 'white' ? `${moveNumber(move)} ` : '';
      return [
        this.#button(ply, prefix, ply === first),
        commentOf(ply.comment),
        ...this.#variations(ply === first ? [] : ply.rivals()),
      ];
    });
    return html('div', { class: 'variation' }, commentOf(first.preface), ...parts, commentOf(first.afterword));
  }
}

/** @param {Table} table */
export function showMoves(table) {
  const panel = byId('moves');
  /** @type {MoveList | undefined} */
  let list;
  const current = () => list?.buttons.get(table.game.cursor);

  /** Not by scrollIntoView, which on a phone would scroll the board out of sight. */
  function centre() {
    const move = current();
    if (table.game.cursor === table.game.head && table.game.outcome) panel.scrollTop = panel.scrollHeight;
    else panel.scrollTop = move ? move.offsetTop + (move.offsetHeight - panel.clientHeight) / 2 : 0;
  }

  const rebuild = whenChanged(
    () => [table.game, table.game.edits, table.game.analysing, table.game.outcome, table.game.isUnaided, language],
    () => {
      // A reader who has scrolled away from the present move is left there.
      const top = (current()?.offsetTop ?? 0) - panel.scrollTop;
      fill(panel, ...(list = new MoveList(table)).blocks);
      if (top >= 0 && top < panel.clientHeight) centre();
    },
  );
  const follow = whenChanged(() => [table.game.cursor, table.position, table.game.outcome, panel.hidden], centre);

  function draw() {
    rebuild();
    panel.querySelector('[aria-current]')?.removeAttribute('aria-current');
    current()?.setAttribute('aria-current', 'step');
    follow();
  }
  table.on('change', draw);
  table.on('advice', draw);
}

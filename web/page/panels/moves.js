import { byId, fill, html, promptButton, whenChanged } from '../dom.js';
import { wordsOf } from '../game/comments.js';
import { withVerdict } from '../game/tree.js';
import { language, t } from '../language/language.js';
import { notation } from '../pieces.js';
import { MARK_SIGNS, moveNumber, resultText, scoreText } from './words.js';

/** @import {Ply} from '../game/tree.js' */
/** @import {Table} from '../play/table.js' */
/** @import {Move} from '../types.js' */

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
    const { mark, better } = this.#reviewOf(ply) ?? {};
    const { parent } = ply;
    // Once the better line is among the variations, it speaks for itself.
    if (!mark || !better || !parent || parent.children.some(({ move }) => move?.uci === better[0].uci)) return null;
    const tryIt = () => {
      const { game } = this.#table;
      better.reduce((at, move) => game.follow(at, move), parent);
      this.#table.play(parent, better[0]);
    };
    const words = `${t(`mark.${mark}`)}. ${t('wasBetter', { move: notation(this.#table.variant, better[0].san) })}.`;
    return promptButton({ class: 'verdict', 'data-mark': mark, 'data-key': `verdict-${ply.key}` }, tryIt, words);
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

/** Where each square is on the screen. Columns and rows count from the top left. */
export class Layout {
  /**
   * @param {number} files
   * @param {number} ranks
   * @param {boolean} flipped
   */
  constructor(files, ranks, flipped) {
    this.files = files;
    this.ranks = ranks;
    this.flipped = flipped;
  }

  /** @param {string} square */
  place(square) {
    const file = square.charCodeAt(0) - 'a'.charCodeAt(0);
    const rank = Number(square.slice(1)) - 1;
    return this.flipped ? { x: this.files - 1 - file, y: rank } : { x: file, y: this.ranks - 1 - rank };
  }

  /**
   * Null off the board.
   * @param {number} x
   * @param {number} y
   */
  squareAt(x, y) {
    if (x < 0 || y < 0 || x >= this.files || y >= this.ranks) return null;
    const file = this.flipped ? this.files - 1 - Math.floor(x) : Math.floor(x);
    const rank = this.flipped ? Math.floor(y) : this.ranks - 1 - Math.floor(y);
    return String.fromCharCode('a'.charCodeAt(0) + file) + (rank + 1);
  }

  /**
   * @param {HTMLElement} element
   * @param {{x: number, y: number}} place
   */
  static put(element, { x, y }) {
    element.style.setProperty('--x', String(x));
    element.style.setProperty('--y', String(y));
  }
}

/** @import {Position, Side} from '../types.js' */

export const BALL = '*';

/** A position that is being set up. It need not be legal: its FEN is for the engine to judge. */
export class Draft {
  /** @param {Position} position */
  constructor({ fen, files, ranks, side, pieces, match }) {
    const fields = fen.split(' ');
    /** The checks left to give, as "3+3", in a game that counts them. */
    this.checks = fields[4].includes('+') ? fields.splice(4, 1) : [];
    const [, , castling, enPassant, clock, number, seventh = ''] = fields;
    this.files = files;
    this.ranks = ranks;
    this.side = side;
    /** FEN's letter for what stands on each square. */
    this.men = new Map(pieces.map((piece) => [piece.square, letterFor(piece.side, piece.letter)]));
    if (match) this.men.set(match.ball, BALL);
    this.castling = castling.replace('-', '');
    this.enPassant = enPassant;
    this.clock = clock;
    this.number = number;
    this.powers = { white: seventh.replace(/[^A-Z]/g, ''), black: seventh.replace(/[^a-z]/g, '').toUpperCase() };
    this.score = { white: match?.score.white ?? 0, black: match?.score.black ?? 0 };
  }

  /**
   * @param {string} square
   * @param {string} man Empty to clear the square.
   */
  put(square, man) {
    for (const [at, other] of this.men) if (at === square || (man === BALL && other === BALL)) this.men.delete(at);
    if (man) this.men.set(square, man);
    this.forgetPast();
  }

  clear() {
    this.men.clear();
    this.castling = '';
    this.number = '1';
    this.powers = { white: '', black: '' };
    this.score = { white: 0, black: 0 };
    this.forgetPast();
  }

  /** What the last moves left behind does not hold for another position. */
  forgetPast() {
    this.enPassant = '-';
    this.clock = '0';
  }

  get fen() {
    const rows = Array.from({ length: this.ranks }, (_, row) =>
      Array.from(
        { length: this.files },
        (_, file) => this.men.get(`${String.fromCharCode(97 + file)}${this.ranks - row}`) ?? '.',
      )
        .join('')
        .replace(/\.+/g, (gap) => String(gap.length)),
    );
    const { white, black } = this.score;
    const seventh = white || black ? `${white}-${black}` : this.powers.white + this.powers.black.toLowerCase();
    return [
      rows.join('/'),
      this.side[0],
      this.castling || '-',
      this.enPassant,
      ...this.checks,
      this.clock,
      this.number,
      seventh,
    ]
      .join(' ')
      .trim();
  }
}

/** @type {(side: Side, letter: string) => string} */
export const letterFor = (side, letter) => (side === 'white' ? letter : letter.toLowerCase());

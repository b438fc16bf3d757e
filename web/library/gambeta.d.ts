/** Loads the engine. Rules run on the calling thread, and searches in workers. */
export function load(): Promise<Gambeta>;

/** What every refusal throws. Its message is the explanation, in English. */
export class GambetaError extends Error {
  /** A stable name for the cause, such as "api.game_over". */
  readonly code: string;
  readonly text: Texts;
}

/** By language: "en" and "es". */
export type Texts = Record<string, string>;
export type Side = 'white' | 'black';
export type Result = '*' | '1-0' | '0-1' | '1/2-1/2';

export interface Gambeta {
  readonly version: string;
  /** The built-in games, the catalogue's, and those that `define` has added. */
  variants(): Variant[];
  /** Adds the games of a variant file. One with a fatal problem is left out. */
  define(text: string): { variants: Variant[]; problems: { line: number; fatal: boolean; message: string }[] };
  game(variant: string, options?: { fen?: string; rules?: Record<string, string | number | boolean> }): Game;
  /** Every game in PGN, or in moves copied from a forum. `variant` is for text that names none. */
  readPgn(text: string, options?: { variant?: string }): Game[];
}

export interface Variant {
  name: string;
  title: string;
  files: number;
  ranks: number;
  startFen: string;
  /** Empty for a built-in game. */
  definition: string;
  pieces: { letter: string; name: string; betza: string }[];
  options: { name: string; type: string; default: string; help: string }[];
}

/** A whole turn: in football, the piece's move with its kicks. */
export interface Move {
  uci: string;
  san: string;
}

export interface Piece {
  square: string;
  side: Side;
  letter: string;
  shielded: boolean;
  transparent: boolean;
  /** The letter of the piece that a joker moves as. */
  power: string | null;
  frozen: boolean;
  pacified: boolean;
}

export interface Status {
  side: Side;
  result: Result;
  /** Such as "checkmate" or "repetition". Empty while the game goes on, or if only its PGN gives the result. */
  reason: string;
  /** In check, or about to concede a goal. */
  threat: boolean;
}

/** For White, in centipawns or in moves to mate. `points` is White's expected share of the point. */
export interface Score {
  cp?: number;
  mate?: number;
  points: number;
}

export interface Report {
  /** In UCI. */
  move: string;
  san: string;
  score: Score;
  depth: number;
  nodes: number;
  /** In milliseconds. */
  time: number;
  lines: { score: Score; moves: Move[] }[];
}

/** With no limit, a search takes the time of its level: two seconds at the highest. None takes over five minutes. */
export interface SearchOptions {
  depth?: number;
  nodes?: number;
  /** In milliseconds. */
  moveTime?: number;
  /** From 1 to 8, the default. */
  level?: number;
  /** From 1, the default, to 500. */
  lines?: number;
  /** The only moves to choose among. */
  searchmoves?: (string | Move)[];
  seed?: number;
  /** Hears of each depth. */
  onProgress?: (report: Report) => void;
  /** Cancels the search, whose promise then rejects with the signal's reason. */
  signal?: AbortSignal;
}

/** The limits are for each position, which otherwise gets 200 ms. */
export type ReviewOptions = Pick<SearchOptions, 'depth' | 'nodes' | 'moveTime' | 'signal'>;

export interface Verdict {
  /** From 0. */
  ply: number;
  /** After the move. */
  score: Score;
  depth: number;
  /** From 0 to 100. */
  accuracy: number;
  /** Only a fault has the rest. This is PGN's number: 6 for an inaccuracy, 2 for a mistake and 4 for a blunder. */
  mark?: number;
  text?: Texts;
  punishment?: Move[];
  better?: Move[];
}

export interface Review {
  moves: Verdict[];
  /** For each side that has moved. It is empty if the review ran out of its five minutes. */
  summary: Partial<Record<Side, { accuracy: number; inaccuracies: number; mistakes: number; blunders: number }>>;
}

export interface Game {
  readonly variant: string;
  /** PGN's tags, such as White and Event. One named Result sets the result that `pgn` writes. */
  tags: Record<string, string>;
  /** What was skipped or mended in its FEN or PGN. */
  readonly warnings: string[];
  fen(): string;
  pieces(): Piece[];
  status(): Status;
  history(): Move[];
  /** None once the game is over by its rules. */
  legalMoves(): Move[];
  /** Takes SAN, UCI or one of `legalMoves`, and throws the explanation of an illegal move. */
  play(move: string | Move): Move;
  /** Null if there is no move to take back. */
  undo(): Move | null;
  /** Why a move is not legal, or null if it is. */
  explain(move: string | Move, language?: 'en' | 'es'): string | null;
  /** With the comments and variations that it was read with. */
  pgn(): string;
  diagram(options?: { flip?: boolean }): { svg: string; text: string };
  search(options?: SearchOptions): Promise<Report>;
  review(options?: ReviewOptions): Promise<Review>;
}

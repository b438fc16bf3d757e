// The shapes that the server sends, for the type checker alone. docs/browser-api.md describes them.

/**
 * @typedef {'white' | 'black'} Side
 * @typedef {'*' | '1-0' | '0-1' | '1/2-1/2'} Result
 * @typedef {{result: Result, reason: string}} Ending
 * @typedef {Record<string, string>} Rules
 *
 * @typedef {{name: string, type: string, default: string, help: string, min: number, max: number, choices: string[]}} RuleOption
 * @typedef {{name: string, title: string, family: string, files: number, ranks: number, options: RuleOption[]}} Variant
 * @typedef {{version: string, variants: Variant[], maxRequestBytes: number}} Catalogue
 *
 * @typedef {{square: string, side: Side, letter: string, shielded: boolean, power: string | null}} Piece
 * @typedef {{from: string, to: string, kick?: boolean, promotion?: string}} Step
 * @typedef {{uci: string, san: string, side: Side, number: number}} Move
 * @typedef {{next: Step[], kicksLeft: number, move: Move | null}} Turn
 *
 * @typedef {object} Match
 * @property {string} ball
 * @property {Record<Side, string>} goals
 * @property {Record<Side, number>} score
 * @property {Record<Side, boolean>} hasBall
 * @property {number} goalsToWin
 * @property {number | null} roundsLeft
 * @property {Result} resultAtFullTime
 *
 * @typedef {object} Position
 * @property {string} fen
 * @property {Side} side
 * @property {number} files
 * @property {number} ranks
 * @property {Piece[]} pieces
 * @property {string | null} check
 * @property {boolean} threat
 * @property {Result} result
 * @property {string} reason
 * @property {Result} resultOnTime
 * @property {Match | null} match
 * @property {Step[]} last
 * @property {Turn} turn
 * @property {{terms: {name: string, white: number, black: number}[], total: number}} evaluation
 * @property {string[]} warnings
 *
 * @typedef {{points: number, cp?: number, mate?: number}} Score
 * @typedef {{score: Score, moves: Move[], steps: Step[]}} BestLine
 * @typedef {{depth: number, nodes: number, time: number, lines: BestLine[]}} Report
 * @typedef {{score: Score, mark?: number, better?: Move[]}} Review
 *
 * @typedef {Move & {comment?: string, marks?: number[], variations?: Line[], review?: Review}} RecordedMove
 * @typedef {{comment?: string, moves: RecordedMove[]}} Line
 * @typedef {{name: string, value: string}} Tag
 * @typedef {{variant: string, rules: Rules, fen: string, tags: Tag[], result: Result, line: Line}} GameRecord
 * @typedef {{record: GameRecord | null, error: string, warnings: string[]}} ReadGame
 */

export {};

// The shapes that the engine sends, for the type checker alone. docs/browser-api.md describes them.

/**
 * @typedef {'white' | 'black'} Side
 * @typedef {'*' | '1-0' | '0-1' | '1/2-1/2'} Result
 * @typedef {Record<string, string>} Texts By language.
 * @typedef {{code: string, arguments: unknown[], text: Texts}} Message
 * @typedef {{result: Result, reason: string, reasonLabel?: Texts}} Ending
 * @typedef {Record<string, string>} Rules
 *
 * @typedef {object} RuleOption
 * @property {string} name
 * @property {string} type
 * @property {string} default
 * @property {number} min
 * @property {number} max
 * @property {string[]} choices
 * @property {string} help
 * @property {Texts} label
 * @property {Texts} helpLabel
 * @property {Record<string, Texts>} choiceLabels
 *
 * @typedef {object} Stride One direction of a piece's movement, as White sees the board.
 * @property {number} files
 * @property {number} ranks
 * @property {number} range
 * @property {'plain' | 'lame' | 'cannon' | 'grasshopper'} mode
 * @property {boolean} moves
 * @property {boolean} captures
 * @property {boolean} initial
 *
 * @typedef {object} PieceKind
 * @property {string} letter
 * @property {string} name
 * @property {Texts} label
 * @property {Texts} letters
 * @property {string} figurine
 * @property {string} betza
 * @property {Stride[]} strides
 * @property {Record<Side, string | null>} drawings
 * @property {boolean} royal
 * @property {boolean} pawn
 * @property {boolean} shields
 * @property {boolean} opensLines
 * @property {boolean} imitates
 *
 * @typedef {object} Variant
 * @property {string} name
 * @property {string} title
 * @property {Texts} label
 * @property {string} family
 * @property {string} definition Empty for a built-in game.
 * @property {string} startFen
 * @property {boolean} castles
 * @property {boolean} shuffles
 * @property {boolean} playedShuffled
 * @property {number} files
 * @property {number} ranks
 * @property {RuleOption[]} options
 * @property {PieceKind[]} pieces
 * @property {string} promotions
 * @property {boolean} hasPlayingTime
 * @property {boolean} hasScore
 *
 * @typedef {{name: string, label: Texts}} ListedGame One of the catalogue, which is fetched when it is chosen.
 * @typedef {{message: Message, piece: string | null, warning: boolean}} RuleNote
 * @typedef {{variant: Variant, rules: Rules, statement: RuleNote[], toGoOn: {rules: Rules, message: Message} | null}} Rulebook
 * @typedef {{variants: Variant[], problems: {line: number, fatal: boolean, message: Message}[]}} VariantFile
 *
 * @typedef {{square: string, side: Side, letter: string, shielded: boolean, transparent: boolean, frozen: boolean, pacified: boolean, power: string | null}} Piece
 * @typedef {{from: string, to: string, kick?: boolean, promotion?: string}} Step
 * @typedef {{uci: string, san: string, side: Side, number: number}} Move
 * @typedef {{next: Step[], kicksLeft: number, move: Move | null}} Turn
 *
 * @typedef {object} Match
 * @property {string} ball
 * @property {Record<Side, string>} goals
 * @property {Record<Side, number>} score
 * @property {{side: Side, own: boolean} | null} lastGoal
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
 * @property {Record<Side, {flags: string[], checksLeft: number}>} aims
 * @property {boolean} threat
 * @property {Result} result
 * @property {string} reason
 * @property {Texts} reasonLabel
 * @property {Result} resultOnTime
 * @property {Match | null} match
 * @property {Step[]} last
 * @property {Turn} turn
 * @property {string[]} warnings
 * @property {Message[]} warningMessages
 *
 * @typedef {{terms: {name: string, label: Texts, white: number, black: number}[], total: number}} Evaluation
 *
 * @typedef {{points: number, cp?: number, mate?: number}} Score
 * @typedef {{score: Score, moves: Move[], steps: Step[]}} BestLine
 * @typedef {{depth: number, nodes: number, time: number, lines: BestLine[]}} Report
 * @typedef {{mark?: number, text?: Texts, better?: Move[], punishment?: Move[]}} Fault
 * @typedef {{score: Score, depth?: number, accuracy?: number} & Fault} Review One from an earlier release has no accuracy.
 * @typedef {{games: number, white: number, draws: number, black: number}} BookResults
 * @typedef {{move: Move, score?: Score, depth?: number} & BookResults} BookMove
 *
 * @typedef {{outcome: 'win' | 'draw' | 'loss', plies: number, label: Texts}} TableValue For the side to move.
 * @typedef {TableValue & {score: Score, moves: (TableValue & {move: Move, steps: Step[]})[]}} TableVerdict
 * @typedef {{verdict: TableVerdict | null, unsolved: {ending: string, megabytes: number} | null, warningMessages: Message[]}} TableAnswer
 *
 * @typedef {{review?: Review, tried?: boolean}} PagesOwn What the page adds to a move that it stores.
 * @typedef {Move & {comment?: string, marks?: number[], marksBefore?: number[], variations?: Line[]} & PagesOwn} RecordedMove
 * @typedef {{comment?: string, afterword?: string, moves: RecordedMove[]}} Line
 * @typedef {{name: string, value: string}} Tag
 * @typedef {{variant: string, definition?: string, rules: Rules, fen: string, tags: Tag[], result: Result, line: Line}} GameRecord
 *
 * @typedef {object} ReadGame
 * @property {GameRecord | null} record
 * @property {string | null} variant What it was read as.
 * @property {boolean} assumed The text does not name it.
 * @property {Message | null} passedOver Why it was not read as the variant that was tried first.
 * @property {string} error
 * @property {Message | null} message
 * @property {number} [line] The line at fault.
 * @property {string[]} warnings
 * @property {Message[]} warningMessages
 *
 * @typedef {{games: ReadGame[], more: boolean, text?: string}} Reading
 */

export {};

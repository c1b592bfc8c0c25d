/**
 * The shapes that pass between the modules. A cell is row * n + column.
 *
 * @typedef {[key: string, args?: Record<string, unknown>]} Message
 * @typedef {"right" | "wrong" | "focus" | "ink"} Tone
 *
 * @typedef {object} Kit
 * @property {string} language
 * @property {Record<string, string>} words
 * @property {Record<string, string>} colours
 * @property {string[]} hues
 *
 * @typedef {object} Piece
 * @property {number} cell
 * @property {"food" | "same" | "wall" | "shark" | "owner" | "out"} shape
 * @property {string} label
 * @property {number} [facing] 1 up, 2 down, 3 left, 4 right
 *
 * @typedef {object} Scene One picture of a board.
 * @property {number} n
 * @property {(number | null)[]} heat the heatmap's value for each cell
 * @property {number} [hottest] the top of the scale, where the figure leaves it open
 * @property {string[]} corners the small number in each cell
 * @property {Piece[]} pieces
 * @property {{cells: number[], tone: Tone, arrow?: boolean, thin?: boolean}[]} [routes]
 * @property {{cell: number, tone: Tone}[]} [rings]
 * @property {(cell: number) => Message[]} [explain]
 *
 * @typedef {object} Table
 * @property {Message} title
 * @property {string[]} head
 * @property {{cells: (string | Message)[], lit?: boolean, shark?: number}[]} rows
 * @property {Message} [foot]
 *
 * @typedef {object} Frame
 * @property {Scene} scene
 * @property {Message} position
 * @property {Message[]} sentence
 * @property {[key: string, value: string][]} stats
 * @property {Table[]} tables
 * @property {(cell: number) => number} [sharkAt]
 *
 * @typedef {object} Timeline One run at one level of detail.
 * @property {number} length
 * @property {(index: number, follow: number) => Frame} frame
 * @property {(index: number) => number} secondAt never falls as the index rises
 * @property {(index: number) => number} turnAt the meal or second, shared by all levels
 * @property {(turn: number) => number} indexOf
 * @property {{index: number, major: boolean}[]} events
 * @property {[shape: string, key: string][]} legend
 *
 * @typedef {{trace: Record<string, unknown>, layout: Record<string, unknown>}} Figure
 *
 * @typedef {object} Show
 * @property {any[]} runs
 * @property {Figure} figure
 *
 * @typedef {object} View Where a player stands.
 * @property {number} frame
 * @property {string} detail
 * @property {number} follow a shark's number, or 0
 *
 * @typedef {object} PlayerData
 * @property {string} show a packed Show
 * @property {string} [stale] why the board under edit is not the one shown
 *
 * @typedef {(name: string, value: unknown) => void} Send Tells the server something.
 */
export {};

/**
 * The shapes that pass between the modules. A cell is row * n + column.
 * @import {Message} from "sharklab/base/web/types.js"
 *
 * @typedef {"right" | "wrong" | "focus" | "ink"} Tone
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
 * @property {Message} [unit] what follows each of those numbers
 * @property {Piece[]} pieces
 * @property {{cells: number[], tone: Tone, arrow?: boolean, thin?: boolean}[]} [routes]
 * @property {{cell: number, tone: Tone}[]} [rings]
 * @property {(cell: number) => Message[]} [explain]
 *
 * @typedef {object} Table
 * @property {Message} title
 * @property {string[]} head
 * @property {{cells: (string | Message)[], lit?: boolean, shark?: number, colour?: string}[]} rows
 * @property {Message} [foot]
 * @property {boolean} [locked] its sharks cannot be followed
 *
 * @typedef {{title: Message, chips: {text: string, under: string | Message, lit?: boolean}[]}} Strip
 *
 * @typedef {[name: string, value: string, look?: {isMarked?: boolean, title?: string}]} Variable
 *
 * @typedef {object} CodeState Where a listed program stands once the lit parts have run.
 * @property {string[]} parts
 * @property {string[]} [skipped] the branches in them that were not taken
 * @property {() => Variable[][]} variables in rows
 *
 * @typedef {object} Frame
 * @property {Scene} scene
 * @property {Message} position
 * @property {Message[]} sentence
 * @property {[key: string, value: string, label?: string][]} stats
 * @property {Table[]} tables
 * @property {Strip[]} [strips]
 * @property {[listing: string, part: string]} [snippet] the search's running line
 * @property {CodeState} code
 * @property {(cell: number) => number} [sharkAt]
 * @property {() => Map<number, number>} [moves] the cell that each shark is shown to choose
 *
 * @typedef {object} Timeline One run at one level of detail.
 * @property {number} length
 * @property {(index: number, follow: number) => Frame} frame
 * @property {(index: number, follow: number) => Frame} [concealed] with no hint of what is next
 * @property {(index: number) => number} secondAt never falls as the index rises
 * @property {(index: number) => number} turnAt the meal or second, shared by all levels
 * @property {(turn: number) => number} indexOf
 * @property {{index: number, major: boolean}[]} events
 * @property {[shape: Piece["shape"] | "corner", key: string][]} legend
 *
 * @typedef {object} RunKind How one kind of recorded run is shown.
 * @property {string[]} details its levels of detail, the usual one first
 * @property {string[]} pairedDetails those at which the frames of two runs line up
 * @property {(run: any, detail: string, withCode?: boolean) => Timeline} timeline with the Code
 *   view open, it leaves out the seconds that the listed program skips
 * @property {{draw: (picture: any) => Scene, legend: Timeline["legend"]}} [still] for slides
 * @property {(run: any) => Outline} [outline]
 * @property {(wrong: Frame, right: Frame) => void} [markDifferences]
 * @property {(runs: any[], turn: number, detail: string) => number} [partingFrame] for a kind whose
 *   runs can diverge within a turn, before the frame that stands for it
 *
 * @typedef {object} Outline
 * @property {number | null} answer
 * @property {string[]} turns a text for each, which is equal in two runs if the same happens in it
 * @property {(turn: number) => Message} nameOf
 *
 * @typedef {{trace: Record<string, unknown>, layout: Record<string, unknown>}} Figure
 *
 * @typedef {{kind: string, n: number, turns?: unknown[]}} Run The rest is known only to its RunKind.
 *
 * @typedef {object} Payload
 * @property {Run[]} runs
 * @property {Figure} figure
 * @property {number[]} [divergences] the turns at which two runs diverge
 * @property {number} [opensAt] a turn
 *
 * @typedef {object} View Where a player stands.
 * @property {number} frame
 * @property {string} detail
 * @property {number} follow a shark's number, or 0
 * @property {number} meal whose queue is shown, from 0
 * @property {boolean} code whether the Code view is open
 * @property {string} solution the suffix of the language that it lists; any other text means Python
 *
 * @typedef {object} Quiz A question about one turn. The server judges the clicks.
 * @property {number} turn
 * @property {number} shark the one asked about, or 0
 * @property {boolean} open not yet answered
 * @property {Message[]} say
 * @property {{cell: number, tone: Tone}[]} rings
 * @property {string[]} actions
 * @property {string[]} [disabled] the actions that do nothing just now
 * @property {string} [tally]
 * @property {Progress} [progress] the answers that the server went by, where the browser keeps them
 * @property {boolean} [leadsOn] its button is no answer, and leads to the next board
 *
 * @typedef {object} Progress
 * @property {string} key the player's
 * @property {number} paper a checksum of the board and its questions
 * @property {string} answers cells and buttons' names, with spaces between
 *
 * @typedef {object} PlayerData
 * @property {string} problem
 * @property {string} show a packed Payload
 * @property {number} [done] the id of the last edit that the run includes
 * @property {string} [stale] why the board under edit is not the one shown
 * @property {string[]} [titles] one for each run
 * @property {"page" | "pair" | "still"} [layout]
 * @property {boolean} [compact] small boards, to leave room for a verdict above them
 * @property {boolean} [figure] few controls, beside a page's prose
 * @property {string} [address] the board's page, relative to this one; without it, no link to share
 * @property {string} [embed] the same for a page with the player alone; without it, no snippet
 * @property {{folder: string, names: string[]}} [files] what a server can make of the board
 * @property {"stale" | "refused"} [caveat] why what is shared is not what the editor shows
 * @property {Partial<View>} [view] where a link opens it
 * @property {string} [keptAs] the name under which this tab keeps the view
 * @property {{meal: number, show: string}} [queue] absent where no server can be asked for one
 * @property {Quiz} [quiz]
 */
export {};

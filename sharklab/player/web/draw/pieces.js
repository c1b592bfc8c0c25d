/** Draws one fish, wall or shark on a canvas. */
/** @import {Resources} from "sharklab/base/web/types.js" */
/** @import {Piece} from "sharklab/player/web/types.js" */

// Seen from the side, nose to the right, in a cell from -50 to 50.
const SHARK = new Path2D(
  "M49 3Q36-18 10-20Q3-34-11-41Q-8-28-11-18Q-24-14-32-7Q-38-22-50-29Q-47-12-42 0" +
    "Q-46 10-47 21Q-38 16-32 8Q-20 17-2 20Q-5 28-11 35Q5 32 14 21Q38 19 49 3Z",
);
const FONT = '"Source Sans", "Source Sans Pro", system-ui, sans-serif';

/**
 * Gives the pieces' colours for the theme that an element is in.
 * @param {Resources} resources
 * @param {Element} element
 */
export function coloursOf({ colours, darkColours }, element) {
  return getComputedStyle(element).colorScheme === "dark" ? darkColours : colours;
}

/** Tells whether a cell of this width is too small for both a centred piece and a corner number. */
export const isCrowded = (/** @type {number} */ side) => side < 46;
const isVertical = (/** @type {number} */ facing) => facing === 1 || facing === 2;

/**
 * @param {number} pixels
 * @param {number} [weight]
 */
export function font(pixels, weight = 700) {
  return `${weight} ${Math.round(pixels)}px ${FONT}`;
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Record<string, string>} colours
 * @param {Piece} piece
 * @param {number} x the cell's centre
 * @param {number} y
 * @param {number} side the cell's width
 */
export function drawPiece(pen, colours, piece, x, y, side) {
  // On a crowded board a piece steps aside for the corner number.
  const aside = isCrowded(side) && piece.shape !== "wall" ? side * 0.13 : 0;
  const [cx, cy] =
    piece.shape === "shark" ? sharkCentre(piece, x, y, side) : [x + aside, y + aside];
  const size = Math.max(9, side * (isCrowded(side) ? 0.37 : 0.28));
  if (piece.shape === "shark") {
    drawShark(pen, colours, piece, cx, cy, side, size);
  } else if (piece.shape === "out") {
    drawDrivenOut(pen, colours, piece.label, x, y, side);
  } else if (piece.shape === "owner") {
    write(pen, piece.label, x, cy + aside * 0.4, font(Math.max(8, size * 0.9), 400), colours.ink);
  } else {
    drawFish(pen, colours, piece.shape, cx, cy, side);
    const ink = piece.shape === "wall" ? colours.paper : colours.ink;
    write(pen, piece.label, cx, cy, font(size), ink);
  }
}

/**
 * Places a shark in its cell. It is as long as the cell, so it can only make room sideways.
 * @param {Piece} piece
 * @param {number} x
 * @param {number} y
 * @param {number} side
 */
function sharkCentre({ facing = 4 }, x, y, side) {
  const [along, across] = [side * 0.04, side * (isCrowded(side) ? 0.15 : 0.07)];
  return isVertical(facing) ? [x + across, y + along] : [x + along, y + across];
}

/** @type {WeakMap<CanvasRenderingContext2D, string>} */
const fonts = new WeakMap();

/**
 * Sets the font if it differs. Reading or setting it is slow, and a full board has 800 labels.
 * @param {CanvasRenderingContext2D} pen
 * @param {string} style
 */
export function setFont(pen, style) {
  if (fonts.get(pen) !== style) pen.font = style;
  fonts.set(pen, style);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {string} text
 * @param {number} x
 * @param {number} y
 * @param {string} style
 * @param {string} colour
 */
export function write(pen, text, x, y, style, colour) {
  setFont(pen, style);
  pen.fillStyle = colour;
  pen.fillText(text, x, y + 1);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Record<string, string>} colours
 * @param {string} shape
 * @param {number} x
 * @param {number} y
 * @param {number} side
 */
function drawFish(pen, colours, shape, x, y, side) {
  if (shape === "wall") {
    pen.fillStyle = colours.wall;
    pen.fillRect(x - side / 2, y - side / 2, side, side);
    return;
  }
  const reach = side * (shape === "food" ? 0.245 : 0.31);
  pen.beginPath();
  if (shape === "food") {
    pen.arc(x, y, reach, 0, 2 * Math.PI);
  } else {
    pen.moveTo(x, y - reach);
    pen.lineTo(x + reach, y);
    pen.lineTo(x, y + reach);
    pen.lineTo(x - reach, y);
    pen.closePath();
  }
  pen.fillStyle = shape === "food" ? colours.food : colours.paper;
  pen.fill();
  if (shape === "food" && isCrowded(side)) return;
  pen.strokeStyle = shape === "food" ? colours.foodEdge : colours.wall;
  pen.lineWidth = isCrowded(side) ? 1 : 1.5;
  pen.stroke();
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Record<string, string>} colours
 * @param {Piece} piece
 * @param {number} x
 * @param {number} y
 * @param {number} side
 * @param {number} size
 */
function drawShark(pen, colours, { label, facing = 4 }, x, y, side, size) {
  const scale = (side / 100) * (isCrowded(side) ? 0.88 : 0.8);
  pen.save();
  pen.translate(x, y);
  // Swimming up or down, its fin points away from the corner number.
  if (isVertical(facing)) pen.rotate(Math.PI / 2);
  const isMirrored = facing === 1 || facing === 3; // up or left
  pen.scale(isMirrored ? -scale : scale, scale);
  pen.fillStyle = colours.ink;
  pen.fill(SHARK);
  pen.fillStyle = colours.paper;
  pen.beginPath();
  pen.arc(32, -3, 3.2, 0, 2 * Math.PI);
  pen.fill();
  pen.restore();
  const style = font(Math.max(9, size * (label.length > 2 ? 0.8 : 1)));
  if (label.length > 1) {
    setFont(pen, style);
    pen.strokeStyle = colours.ink;
    pen.lineWidth = 3;
    pen.strokeText(label, x, y + 1);
  }
  write(pen, label, x, y, style, colours.paper);
}

/**
 * Draws a badge on the cell's lower edge for the sharks that are driven out of it.
 * @param {CanvasRenderingContext2D} pen
 * @param {Record<string, string>} colours
 * @param {string} label
 * @param {number} x
 * @param {number} y
 * @param {number} side
 */
function drawDrivenOut(pen, colours, label, x, y, side) {
  const size = Math.max(9, side * 0.17);
  setFont(pen, font(size));
  const width = pen.measureText(label).width + size * 0.7;
  const middle = y + side / 2 - size * 0.75;
  pen.fillStyle = colours.wrong;
  pen.beginPath();
  pen.roundRect(x - width / 2, middle - size * 0.62, width, size * 1.24, size);
  pen.fill();
  write(pen, label, x, middle, font(size), colours.paper);
}

/** Draws everything of a scene except the heatmap's shades, on the canvas above them. */
/** @import {Scene} from "sharklab/player/web/types.js" */
import { drawPiece, font, isCrowded, setFont, write } from "sharklab/player/web/draw/pieces.js";

export const AXIS = 18; // room for the row and column numbers

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Record<string, string>} colours also `page` and `text`, from the theme
 * @param {Scene} scene
 * @param {number} width
 * @param {string} unit the scene's, in words
 */
export function drawOverlay(pen, colours, scene, width, unit) {
  const { n } = scene;
  const side = (width - AXIS) / n;
  /** @type {(cell: number) => [number, number]} */
  const centre = (cell) => [
    AXIS + ((cell % n) + 0.5) * side,
    AXIS + (Math.floor(cell / n) + 0.5) * side,
  ];
  /** @param {string[]} shapes */
  const drawPieces = (...shapes) => {
    for (const piece of scene.pieces) {
      if (shapes.includes(piece.shape)) drawPiece(pen, colours, piece, ...centre(piece.cell), side);
    }
  };
  setFont(pen, font(1)); // resizing a canvas resets its font unseen
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.lineJoin = "round";
  pen.lineCap = "round";
  pen.fillStyle = colours.blank;
  scene.heat.forEach((value, cell) => {
    const [x, y] = centre(cell);
    if (value === null) pen.fillRect(x - side / 2, y - side / 2, side, side);
  });
  drawPieces("wall");
  drawGrid(pen, colours, n, side);
  for (const route of scene.routes ?? []) {
    pen.strokeStyle = colours[route.tone];
    pen.lineWidth = Math.max(route.thin ? 1.5 : 2.5, side * (route.thin ? 0.03 : 0.065));
    drawRoute(pen, route.cells.map(centre), route.arrow ? side : 0);
  }
  drawPieces("food", "same", "owner");
  drawPieces("shark");
  for (const { cell, tone } of scene.rings ?? []) {
    const [x, y] = centre(cell);
    pen.strokeStyle = colours[tone];
    pen.lineWidth = Math.max(2, side * 0.05);
    const half = side / 2 - pen.lineWidth / 2;
    pen.beginPath();
    pen.roundRect(x - half, y - half, 2 * half, 2 * half, side * 0.08);
    pen.stroke();
  }
  drawPieces("out");
  pen.textAlign = "left";
  const size = Math.min(20, Math.max(side < 22 ? 7 : 9, side * (isCrowded(side) ? 0.32 : 0.2)));
  const style = font(size);
  const sharks = new Set(
    scene.pieces.filter(({ shape }) => shape === "shark").map(({ cell }) => cell),
  );
  pen.strokeStyle = colours.blank;
  pen.lineWidth = 3;
  scene.corners.forEach((text, cell) => {
    if (!text) return;
    const [x, y] = centre(cell);
    const [left, middle] = [x - side * 0.42, y - side * 0.44 + size * 0.42];
    // A long number reaches over the shark, which has the same colour.
    if (sharks.has(cell)) {
      setFont(pen, style);
      pen.strokeText(text + unit, left, middle + 1);
    }
    write(pen, text + unit, left, middle, style, colours.ink);
  });
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Record<string, string>} colours
 * @param {number} n
 * @param {number} side
 */
function drawGrid(pen, colours, n, side) {
  const gap = isCrowded(side) ? 1 : 2;
  pen.fillStyle = colours.page;
  for (let line = 0; line <= n; line++) {
    const at = Math.round(AXIS + line * side - gap / 2);
    pen.fillRect(at, AXIS - 1, gap, n * side + 2);
    pen.fillRect(AXIS - 1, at, n * side + 2, gap);
  }
  const style = font(side < 24 ? 10 : 12, 400);
  for (let line = 0; line < n; line++) {
    const at = AXIS + (line + 0.5) * side;
    write(pen, String(line), at, AXIS / 2 - 2, style, colours.text);
    write(pen, String(line), AXIS / 2 - 2, at, style, colours.text);
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {[number, number][]} points
 * @param {number} arrowSide the cell's width when the route ends in an arrowhead, else 0
 */
function drawRoute(pen, points, arrowSide) {
  pen.beginPath();
  for (const point of arrowSide ? points.slice(0, -1) : points) pen.lineTo(...point);
  if (arrowSide) {
    // It stops short of the centre, where the cell's own label is.
    const [[fromX, fromY], [toX, toY]] = points.slice(-2);
    const [dx, dy] = [Math.sign(toX - fromX) * arrowSide, Math.sign(toY - fromY) * arrowSide];
    const [x, y] = [toX - dx * 0.22, toY - dy * 0.22];
    pen.lineTo(x, y);
    pen.moveTo(x - (dx + dy) * 0.14, y - (dy + dx) * 0.14);
    pen.lineTo(x, y);
    pen.lineTo(x - (dx - dy) * 0.14, y - (dy - dx) * 0.14);
  }
  pen.stroke();
}

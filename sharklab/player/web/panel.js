/** @import {Resources} from "sharklab/base/web/types.js" */
/** @import {Frame, Piece, Strip, Table, Timeline} from "sharklab/player/web/types.js" */

import { el, keepChildren, setText } from "sharklab/base/web/dom.js";
import { plain, rich } from "sharklab/base/web/words.js";
import { Listing } from "sharklab/player/web/code/listing.js";
import { coloursOf, drawPiece } from "sharklab/player/web/draw/pieces.js";

/** @type {Record<string, number>} The cell's width at which a piece fills its swatch. */
const SWATCH_ZOOM = { shark: 66, owner: 130 };

/** The figures, the sentence, the tables and the legend beside a board. */
export class Panel {
  /** @type {(shark: number) => void} */ onFollow = () => {};

  /** @param {Resources} resources */
  constructor(resources) {
    this.resources = resources;
    this.stats = el("dl", { class: "sl-stats" });
    this.sentence = el("p", { class: "sl-sentence", "aria-live": "polite", "aria-atomic": "true" });
    const label = plain(resources, ["player.details"]);
    const attributes = { class: "sl-tables", tabindex: 0, role: "group", "aria-label": label };
    this.tables = el("div", attributes);
    this.legend = el("ul", { class: "sl-legend" });
    this.actions = el("div", { class: "sl-actions" });
    // By a double click's second half, the next question's button may lie under the pointer.
    this.actions.addEventListener("click", (event) => event.detail > 1 && event.stopPropagation(), {
      capture: true,
    });
    this.strips = el("div", { class: "sl-strips" });
    this.snippet = new Listing(resources);
    this.snippet.root.hidden = true;
    const parts = [this.stats, this.sentence, this.actions, this.snippet.root, this.strips];
    this.root = el("div", { class: "sl-panel" }, ...parts, this.tables, this.legend);
  }

  /** @param {Frame} frame */
  draw({ scene, stats, sentence, tables, strips = [], snippet }) {
    const { resources } = this;
    this.strips.replaceChildren(...strips.map((strip) => stripOf(resources, strip)));
    this.snippet.root.hidden = !snippet;
    if (snippet) {
      const { lines, parts } = resources.listings[snippet[0]];
      this.snippet.draw(lines, parts[snippet[1]], { only: parts.shown });
    }
    this.tables.hidden = !tables.length;
    this.legend.toggleAttribute("data-no-corners", !scene.corners.some(Boolean));
    keepChildren(this.stats, stats.length, () => el("div", {}, el("dt"), el("dd")));
    stats.forEach(([name, value, label = name], index) => {
      const stat = this.stats.children[index];
      stat.setAttribute("data-stat", name);
      setText(stat.children[0], plain(resources, [`player.stat_${label}`]));
      setText(stat.children[1], value);
    });
    this.sentence.replaceChildren(...rich(resources, ...sentence));
    keepChildren(this.tables, tables.length, () =>
      el("table", {}, el("caption"), el("thead", {}, el("tr")), el("tbody"), el("tfoot")),
    );
    tables.forEach((table, index) => {
      this.drawTable(/** @type {HTMLTableElement} */ (this.tables.children[index]), table);
    });
  }

  /**
   * @param {HTMLTableElement} node
   * @param {Table} table
   */
  drawTable(node, { title, head, rows, foot, locked = false }) {
    const { resources } = this;
    const [caption, { firstElementChild: headRow }, body, footer] = node.children;
    node.dataset.table = title[0].replace("player.", "");
    setText(caption, plain(resources, title));
    if (!headRow) return;
    keepChildren(headRow, head.length, () => el("th", { scope: "col" }));
    head.forEach((name, at) => {
      setText(headRow.children[at], plain(resources, [`player.head_${name}`]));
    });
    keepChildren(body, rows.length, () => el("tr"));
    rows.forEach((row, index) => {
      this.drawRow(/** @type {HTMLElement} */ (body.children[index]), row, locked);
    });
    keepChildren(footer, foot ? 1 : 0, () => el("tr", {}, el("td", { colspan: 4 })));
    if (foot) setText(footer.children[0].children[0], plain(resources, foot));
  }

  /**
   * @param {HTMLElement} node
   * @param {Table["rows"][0]} row
   * @param {boolean} locked
   */
  drawRow(node, { cells, lit, shark, colour = "" }, locked) {
    node.classList.toggle("sl-lit", Boolean(lit));
    node.onclick = shark && !locked ? () => this.onFollow(shark) : null;
    keepChildren(node, cells.length, () => el("td"));
    for (const [index, value] of cells.entries()) {
      const text = typeof value === "string" ? value : plain(this.resources, value);
      const cell = node.children[index];
      const namesShark = shark && index === 0;
      if (!namesShark) {
        setText(cell, text);
        continue;
      }
      if (!cell.firstElementChild) cell.replaceChildren(el("button", { type: "button" }));
      const chip = /** @type {HTMLButtonElement} */ (cell.firstElementChild);
      chip.disabled = locked;
      chip.setAttribute("aria-pressed", String(Boolean(lit)));
      chip.style.backgroundColor = colour; // not `background`, which could fetch an image
      setText(chip, text);
    }
  }

  /** @param {Timeline["legend"]} entries */
  setLegend(entries) {
    const { resources } = this;
    this.legend.replaceChildren(
      ...entries.map(([shape, key]) =>
        el(
          "li",
          { "data-shape": shape },
          swatch(coloursOf(resources, this.root), shape),
          plain(resources, [key]),
        ),
      ),
    );
  }
}

/** @type {(resources: Resources, strip: Strip) => HTMLElement} */
function stripOf(resources, { title, chips }) {
  const items = chips.map(({ text, under, lit }) => {
    const small = el("small", {}, typeof under === "string" ? under : plain(resources, under));
    return el("li", { class: lit ? "sl-lit" : "" }, el("b", {}, text), small);
  });
  const attributes = { class: "sl-strip", "data-strip": title[0].replace("player.", "") };
  return el("div", attributes, el("span", {}, plain(resources, title)), el("ol", {}, ...items));
}

/**
 * Draws a legend's small picture of a piece, or of the number in a cell's corner.
 * @param {Record<string, string>} colours
 * @param {Piece["shape"] | "corner"} shape
 */
function swatch(colours, shape) {
  const canvas = el("canvas", { width: 60, height: 60, "aria-hidden": "true" });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = shape === "corner" || shape === "owner" ? colours.shade : colours.blank;
  pen.fillRect(0, 0, 60, 60);
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  if (shape === "corner") {
    drawPiece(pen, colours, { cell: 0, shape: "owner", label: "3" }, 16, 17, SWATCH_ZOOM.owner);
  } else {
    const piece = { cell: 0, shape, label: shape === "owner" ? "#1" : "" };
    drawPiece(pen, colours, piece, 30, 30, SWATCH_ZOOM[shape] ?? 90);
  }
  return canvas;
}

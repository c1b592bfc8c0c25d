/**
 * All that our scripts assume about Streamlit's own elements. Check it when Streamlit is upgraded.
 * @import {Place} from "sharklab/editor/web/typed-table.js"
 *
 * @typedef {object} TableFacts From `editor/tables.py`. Sizes are in pixels.
 * @property {string} editor
 * @property {string} table
 * @property {"digits" | "numbers" | "directions"} typing
 * @property {number} rows
 * @property {number} columns
 * @property {number} names the width of the rows' names
 * @property {number} width
 * @property {number} height
 */

/**
 * Gives the key of the `st.text_area` that a box is, if it is one.
 * @param {Element} box
 */
export function keyOfBox(box) {
  const widget = box.closest("[data-testid=stTextArea]")?.closest("[class*=st-key-]");
  return widget?.className.match(/st-key-(\S+)/)?.[1];
}

/** The element that scrolls the page. */
export function pageScroller() {
  return document.querySelector("[data-testid=stMain]");
}

/** One `st.data_editor`. It draws on a canvas, so its cells are found by their sizes. */
export class DataEditor {
  /**
   * The editor that an event's target is part of, if any.
   * @param {EventTarget | null} target
   */
  static around(target) {
    const frame = target instanceof Element && target.closest("[data-testid=stDataFrameResizable]");
    if (!frame) return null;
    const scroller = frame.querySelector(".dvn-scroller");
    const described = frame
      .closest("[data-testid=stVerticalBlock]")
      ?.querySelector("[data-editable]");
    if (!scroller || !described) return null;
    return new DataEditor(scroller, JSON.parse(described.getAttribute("data-editable") ?? ""));
  }

  /**
   * Finds the editor that now stands for the same table as another.
   * @param {DataEditor} other
   */
  static like({ facts }) {
    const editors = [...document.querySelectorAll(".dvn-scroller")].map(DataEditor.around);
    return editors.find(
      (it) => it?.facts.editor === facts.editor && it.facts.table === facts.table,
    );
  }

  /**
   * @param {Element} scroller lies over the canvas, and takes the pointer's events
   * @param {TableFacts} facts
   */
  constructor(scroller, facts) {
    this.scroller = scroller;
    this.facts = facts;
  }

  get headerHeight() {
    const content = /** @type {HTMLElement} */ (this.scroller.querySelector(".dvn-stack"));
    const heights = [...content.children].map((part) => part.clientHeight);
    return heights.reduce((sum, height) => sum + height) - this.facts.rows * this.facts.height;
  }

  /**
   * The cell at a point. The header is row -1 and the rows' names are column -1.
   * @param {{clientX: number, clientY: number}} point
   * @returns {Place}
   */
  cellAt({ clientX, clientY }) {
    const { scroller, facts } = this;
    const box = scroller.getBoundingClientRect();
    const [x, y] = [clientX - box.left - facts.names, clientY - box.top - this.headerHeight];
    return [
      y < 0 ? -1 : Math.floor((y + scroller.scrollTop) / facts.height),
      x < 0 ? -1 : Math.floor((x + scroller.scrollLeft) / facts.width),
    ];
  }

  /** @param {{clientX: number, clientY: number}} point */
  isOnScrollbar({ clientX, clientY }) {
    const { left, top } = this.scroller.getBoundingClientRect();
    return clientX - left > this.scroller.clientWidth || clientY - top > this.scroller.clientHeight;
  }

  /**
   * Lays an element of ours over a cell. It scrolls with the table.
   * @param {HTMLElement} element
   * @param {Place} cell
   */
  cover(element, [row, column]) {
    const { names, width, height } = this.facts;
    const header = this.headerHeight;
    Object.assign(element.style, {
      left: `${names + column * width}px`,
      top: `${header + row * height}px`,
      width: `${width}px`,
      height: `${height}px`,
      scrollMargin: `${header}px 0 0 ${names}px`,
    });
    if (element.parentNode !== this.scroller) this.scroller.append(element);
  }

  /**
   * Has the editor think that the mouse is over an element of ours. It changes its selection only
   * while it thinks that the mouse is on it, and takes a frame to notice.
   * @param {Element} element
   */
  pointAt(element) {
    this.scroller.dispatchEvent(mouseEvent("pointermove", middleOf(element)));
  }

  /**
   * Selects the cell under an element of ours, as a press of the mouse would.
   * @param {Element} element
   */
  selectUnder(element) {
    this.scroller.dispatchEvent(mouseEvent("pointerdown", middleOf(element)));
    this.endPress();
  }

  /** Takes the focus now. The editor does so only a frame after a click, and a key may be sooner. */
  focus() {
    const canvas = this.scroller.parentElement?.querySelector("canvas");
    if (!canvas?.contains(document.activeElement)) canvas?.focus({ preventScroll: true });
  }

  /** Ends a press outside the table, since a release on the selected cell opens a wide box. */
  endPress() {
    document.body.dispatchEvent(mouseEvent("pointerup", {}));
  }
}

/**
 * @param {string} type
 * @param {PointerEventInit} point
 */
function mouseEvent(type, point) {
  return new PointerEvent(type, { ...point, bubbles: true, pointerType: "mouse" });
}

/** @param {Element} element */
function middleOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { clientX: x + width / 2, clientY: y + height / 2 };
}

/** What each key does in a table. */
/** @import {TypedTable} from "sharklab/editor/web/typed-table.js" */

const PAGE_ROWS = 8;

/**
 * The key that was pressed. An input method may report only where it is on the keyboard.
 * @param {KeyboardEvent} event
 */
export function keyOf({ key, code }) {
  const isHidden = key === "Process" || key === "Unidentified" || /^[ㄱ-ㅣ]$/.test(key);
  if (!isHidden || !code) return key;
  const name = code.replace(/^(?:Digit|Numpad|Key)/, "");
  return { Space: " ", Comma: "," }[name] ?? name;
}

/**
 * @param {KeyboardEvent} event
 * @returns {"undo" | "redo" | null}
 */
export function historyKey(event) {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return null;
  const letter = keyOf(event).toLowerCase();
  if (letter === "z") return event.shiftKey ? "redo" : "undo";
  return letter === "y" && event.ctrlKey ? "redo" : null;
}

/** @param {KeyboardEvent} event */
export function isPasteKey(event) {
  const key = keyOf(event).toLowerCase();
  return key === "v" ? event.ctrlKey || event.metaKey : key === "insert" && event.shiftKey;
}

/**
 * Acts on a key. Returns false for one that is the editor's or the browser's.
 * @param {TypedTable} table
 * @param {KeyboardEvent} event
 */
export function press(table, event) {
  const { cursor } = table;
  const key = keyOf(event);
  const history = historyKey(event);
  if (history === "undo") table.undo();
  else if (history === "redo") {
    cursor.jump(...cursor.cell);
    table.send({ kind: "redo" });
  } else if (event.altKey) return false;
  else if (/^(?:Arrow|Page|Home|End)/.test(key)) return move(table, key, event);
  else if (event.ctrlKey || event.metaKey) return false;
  else if (key === "Tab") return cursor.step(event.shiftKey ? -1 : 1);
  else if (table.hasRange && (key === "Backspace" || key === "Delete")) return false;
  else if (key === "Backspace") table.backspace();
  else if (key === "Delete") table.blank();
  else if (key === "Enter") return enter(table, event.shiftKey);
  else if (key.length === 1) table.type(key);
  else return false;
  return true;
}

/**
 * @param {TypedTable} table
 * @param {boolean} goesUp
 */
function enter({ cursor, grid }, goesUp) {
  const opensMenu = grid.facts.typing === "directions" && !cursor.typed.length;
  if (opensMenu) return false;
  if (goesUp) cursor.jump(cursor.cell[0] - 1, cursor.cell[1]);
  else cursor.nextLine();
  return true;
}

/**
 * @param {TypedTable} table
 * @param {string} key
 * @param {KeyboardEvent} event
 */
function move({ cursor }, key, { shiftKey, ctrlKey, metaKey }) {
  if (shiftKey) return false; // the editor stretches its selection
  const [row, column] = cursor.cell;
  const toEdge = ctrlKey || metaKey;
  const far = toEdge ? Infinity : 1;
  if (!toEdge && key === "ArrowLeft") cursor.sidestep(-1);
  else if (!toEdge && key === "ArrowRight") cursor.sidestep(1);
  else {
    /** @type {Record<string, [number, number]>} */
    const steps = {
      ArrowUp: [-far, 0],
      ArrowDown: [far, 0],
      ArrowLeft: [0, -far],
      ArrowRight: [0, far],
      PageUp: [-PAGE_ROWS, 0],
      PageDown: [PAGE_ROWS, 0],
      Home: [toEdge ? -far : 0, -Infinity],
      End: [toEdge ? far : 0, Infinity],
    };
    const [down, right] = steps[key];
    cursor.jump(row + down, column + right);
  }
  return true;
}

/** Keeps the board in sight while a table under it is edited, as on a phone. */
import { columnsAround, pageScroller } from "sharklab/shell/internals/web/elements.js";

const SHARE_OF_SCREEN = 0.36;
const LARGEST = 220; // pixels

/**
 * Shows the board small, at the top of the screen. It is only shifted, so the page does not move.
 * @param {Element} table
 * @returns {() => void} puts it back
 */
export function pinBoard(table) {
  const picture = columnsAround(table)?.querySelector(".sl-picture");
  const [page, screen] = [pageScroller(), visualViewport];
  if (!(picture instanceof HTMLElement) || !page || !screen) return () => {};
  const isBeside = picture.getBoundingClientRect().left >= table.getBoundingClientRect().right;
  if (isBeside) return () => {};

  let tableTop = 0;
  const place = () => {
    picture.style.transform = "";
    const box = picture.getBoundingClientRect();
    const side = Math.min(LARGEST, screen.height * SHARE_OF_SCREEN);
    const [right, down] = [(screen.width - side) / 2 - box.left, screen.offsetTop - box.top];
    picture.style.transform = `translate(${right}px, ${down}px) scale(${side / box.width})`;
    page.setAttribute("style", `scroll-padding-top: ${screen.offsetTop + side}px`);
    tableTop = table.getBoundingClientRect().top;
  };
  // A longer sentence above the table would push it down, where a browser does not allow for that.
  const resizes = new ResizeObserver(() => {
    page.scrollTop += table.getBoundingClientRect().top - tableTop;
    place();
  });
  const listeners = new AbortController();
  const { signal } = listeners;
  picture.toggleAttribute("data-pinned", true);
  place();
  resizes.observe(columnsAround(table) ?? picture);
  page.addEventListener("scroll", place, { signal });
  screen.addEventListener("scroll", place, { signal });
  screen.addEventListener("resize", place, { signal });
  return () => {
    listeners.abort();
    resizes.disconnect();
    picture.removeAttribute("data-pinned");
    picture.style.transform = "";
    page.removeAttribute("style");
  };
}

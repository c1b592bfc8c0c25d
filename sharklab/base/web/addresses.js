/** Addresses that are handed to other people. */

const NAMES = ["localhost", "127.0.0.1", "0.0.0.0", "[::1]"];

/**
 * Tells whether an address names the computer that it is opened on, and so is of no use to others.
 * @param {{hostname: string}} address
 */
export function isLocal({ hostname }) {
  return NAMES.includes(hostname);
}

/**
 * Gives the whole address of one of the app's pages.
 * @param {string} relative
 */
export function pageAddress(relative) {
  const url = new URL(relative, document.baseURI);
  // Community Cloud frames the app from this path, but only the outer page can wake it.
  url.pathname = url.pathname.replace(/^\/~\/\+\//, "/");
  return url;
}

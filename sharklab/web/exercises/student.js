/** Who is sitting an exercise in this browser. Practice keeps the answers: see docs/exercises.md. */
import { inBrowser } from "sharklab/base/web/storage.js";

/** @typedef {{name: string, sitting: string}} Student `sitting` tells namesakes apart. */

/**
 * @param {string} store the exercise's key
 * @returns {Student}
 */
export function studentOf(store) {
  const { name, sitting } = inBrowser.data(store) ?? {};
  const isWhole = typeof name === "string" && typeof sitting === "string";
  return isWhole && /^[0-9a-f]{6}$/.test(sitting) ? { name, sitting } : newStudent(store);
}

/**
 * @param {string} store
 * @returns {Student}
 */
export function newStudent(store) {
  const bytes = [...crypto.getRandomValues(new Uint8Array(3))];
  const sitting = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  const student = { name: "", sitting };
  inBrowser.keep(store, student);
  return student;
}

/**
 * @param {string} store
 * @param {string} name
 */
export function rename(store, name) {
  // Half of a surrogate pair could not be sent to the server.
  inBrowser.keep(store, { ...studentOf(store), name: name.replace(/\p{Surrogate}/gu, "") });
}

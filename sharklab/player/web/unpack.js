/**
 * Decodes a payload that `sharklab.problem.replay.pack` made.
 * @param {string} packed
 * @returns {Promise<import("sharklab/player/web/types.js").Payload>}
 */
export function unpack(packed) {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(stream).json();
}

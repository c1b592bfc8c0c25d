/**
 * Decodes a payload that `sharklab.problem.replay.pack` made.
 * @param {string} packed
 * @returns {Promise<import("sharklab/player/web/types.js").Payload>}
 */
export function unpack(packed) {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  // A Blob would make a round trip to the browser's own process.
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("deflate"));
  return new Response(stream).json();
}

/**
 * Supplies what Streamlit's bundle needs at start, and Safari before 18.4 lacks. It is a classic
 * script at the top of the page, and changes nothing in a browser that needs no help.
 */
{
  const iterators = Object.getPrototypeOf(Object.getPrototypeOf([].keys()));
  if (!iterators.toArray) {
    /** @this {Iterable<unknown>} */
    function toArray() {
      return [...this];
    }
    Object.defineProperty(iterators, "toArray", { value: toArray, writable: true });
  }

  /**
   * Rewrites a pattern that is one difference of sets, `[A--B]`, for the `u` flag. That is all
   * that Streamlit uses of the `v` flag, when it turns headings into anchors.
   * @param {string} pattern
   * @returns {string}
   */
  const withoutDifference = (pattern) => {
    const [, kept, removed] = /^\[(.+)--(.+)\]$/.exec(pattern) ?? [];
    return kept ? `(?![${removed}])${withoutDifference(kept)}` : pattern;
  };

  /** @param {any[]} given the arguments of `RegExp` */
  const withoutFlagV = ([pattern, flags]) =>
    typeof pattern === "string" && flags?.includes?.("v")
      ? [withoutDifference(pattern), flags.replace("v", "u")]
      : [pattern, flags];

  if (!("unicodeSets" in RegExp.prototype)) {
    globalThis.RegExp = new Proxy(RegExp, {
      apply: (native, self, given) => Reflect.apply(native, self, withoutFlagV(given)),
      construct: (native, given, kind) => Reflect.construct(native, withoutFlagV(given), kind),
    });
  }
}

/**
 * Starts the site from the modules and styles that its page holds, which spares a first visit forty
 * requests. It is a plain script in that page, as an import map must come before any module.
 */
{
  const held = /** @type {HTMLElement} */ (document.getElementById("modules"));
  const folder = new URL(held.dataset.folder ?? "", location.href);
  /** @type {Record<string, string>} by path; the first is the entry */
  const sources = JSON.parse(held.textContent ?? "");

  /** @type {Record<string, string>} */
  const imports = {};
  for (const [path, source] of Object.entries(sources)) {
    const address = new URL(path, folder).href;
    // A data address has no folder, so the module is told its real one.
    const placed = source
      .replaceAll("import.meta.url", () => JSON.stringify(address))
      .replace(/(?<=(?:from |import\()["`])(?:\.\.?\/)+/g, (up) => new URL(up, address).href);
    const named = `${placed}\n//# sourceURL=${address}`;
    imports[address] = `data:text/javascript;charset=utf-8,${encodeURIComponent(named)}`;
  }
  const map = { type: "importmap", textContent: JSON.stringify({ imports }) };
  document.head.append(Object.assign(document.createElement("script"), map));

  // As `loading/files.js` would note it, had it loaded the styles.
  const sharklabFiles = new Map([[new URL("styles", folder).href, Promise.resolve()]]);
  Object.assign(globalThis, { sharklabFiles });

  if (location.protocol === "file:")
    document.getElementById("from-disk")?.removeAttribute("hidden");
  else import(Object.keys(imports)[0]);
}

/** Starts the static site: a header over the workbench, or over the board that the address holds. */
/** @import {Edition, Page} from "sharklab/web/site/types.js" */
import { el } from "sharklab/base/web/dom.js";
import { parameters, update } from "sharklab/web/site/address.js";
import { BenchPage } from "sharklab/web/site/bench-page.js";
import { BoardPage } from "sharklab/web/site/board-page.js";

const html = document.documentElement;
const [header, main, brand, data] = ["header", "main", "#brand", "#editions"].map(
  (selector) => /** @type {HTMLElement} */ (document.querySelector(selector)),
);
/** @type {Record<string, Edition>} by language */
const editions = JSON.parse(data.textContent ?? "");

const { embed, ...asked } = parameters();
const problems = Object.keys(editions[html.lang].problems);
const linked = problems.find((name) => name in asked);
const isEmbedded = Boolean(linked && embed);
/** @type {Page} */
const page = linked ? new BoardPage(main, linked) : new BenchPage(main, problems);

const toBench = el("a", linked ? {} : { "aria-current": "page" });
const switches = Object.entries(editions).map(([language, { name }]) => {
  const choose = el("button", { type: "button", lang: language }, name);
  choose.onclick = () => {
    update({ lang: language });
    show(language);
  };
  return choose;
});
const group = el("div", { role: "group" }, ...switches);

/** @param {string} language */
function show(language) {
  const { words } = editions[language];
  html.lang = language;
  const bench = { lang: language, ...(linked && { problem: linked }) };
  brand.setAttribute("href", `?${new URLSearchParams(isEmbedded ? asked : bench)}`);
  toBench.href = `?${new URLSearchParams(bench)}`;
  toBench.textContent = words["app.debug"];
  group.setAttribute("aria-label", words["app.language"]);
  for (const each of switches) each.setAttribute("aria-pressed", String(each.lang === language));
  page.show(language, editions[language]);
}

header.append(toBench, group);
html.toggleAttribute("data-embedded", isEmbedded);
if (isEmbedded) brand.setAttribute("target", "_blank");
show(html.lang);

/** A game's rulebook, with the numbers of the rule set that the address names. */

import { catalogue } from "../lib/catalogue.js";
import { field } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { failurePage } from "../lib/failure.js";
import { t, tn } from "../lib/i18n.js";
import { setTitle } from "../lib/router.js";
import { originTag, typesetter } from "./rule.js";
import { chosenBook } from "./rulebook-source.js";

/** @import { Rule } from "./rule.js" */

/** @type {import("../lib/router.js").Page} */
export default async function rulebookPage({ params, query, signal }) {
  const { games } = await catalogue();
  const game = games.find(({ id }) => id === (params.game ?? id));
  if (!game) return failurePage(t("Off the route"), t("There is no page at this address."));
  const { book, note } = await chosenBook(game, query, signal);
  setTitle(book.title);
  const prose = typesetter(book, (id) => h("a", { href: `#${id}` }, id));

  const chapters = book.sections.map(({ title, intro, rules }, index) =>
    h(
      "section",
      { id: `part-${index + 1}` },
      h("h2", { class: "ruled" }, title),
      intro && prose(intro),
      rules.map((rule) => article(rule, prose(rule.html))),
    ),
  );
  const contents = book.sections.map(({ title }, index) =>
    h("li", null, h("a", { href: `#${chapters[index].id}` }, title)),
  );
  const shelf = games.map(({ id, title }) =>
    h(
      "a",
      { class: "button small", href: `/rules/${id}`, "aria-current": id === game.id ? "page" : null },
      title,
    ),
  );
  const page = h(
    "div",
    { class: "page rulebook" },
    h(
      "header",
      { class: "stack" },
      h("h1", null, book.title),
      h("div", { class: "lede" }, prose(book.intro)),
      note,
    ),
    h(
      "nav",
      { class: "stack", "aria-label": t("Rulebook") },
      h("div", { class: "row" }, shelf),
      search(chapters, signal),
      h("ol", null, contents),
    ),
    h("div", { class: "rulebook-chapters" }, chapters),
  );
  // The browser's own :target misses a page that is drawn after its address was set.
  const markTarget = () => {
    for (const rule of page.querySelectorAll(".rule")) {
      rule.classList.toggle("target", `#${rule.id}` === location.hash);
    }
  };
  addEventListener("hashchange", markTarget, { signal });
  markTarget();
  return page;
}

/**
 * @param {Rule} rule
 * @param {HTMLElement} text
 */
function article({ id, origin, title }, text) {
  return h(
    "article",
    { class: "rule", id },
    h(
      "a",
      { class: "rule-number display", href: `#${id}`, "aria-label": t("Link to rule {id}", { id }) },
      id,
    ),
    h("div", { class: "row spread" }, h("h3", null, title), originTag(origin)),
    text,
  );
}

/**
 * A box that hides the rules without the words typed in it.
 * @param {HTMLElement[]} chapters
 * @param {AbortSignal} signal
 */
function search(chapters, signal) {
  const input = h("input", { type: "search" });
  const count = h("small", { role: "status" });
  input.addEventListener("input", () => {
    const words = input.value.toLowerCase().split(/\s+/).filter(Boolean);
    let found = 0;
    for (const chapter of chapters) {
      const rules = [...chapter.querySelectorAll("article")];
      for (const rule of rules) {
        const text = `${chapter.querySelector("h2")?.textContent} ${rule.textContent}`.toLowerCase();
        rule.hidden = !words.every((word) => text.includes(word));
      }
      const shown = rules.filter((rule) => !rule.hidden).length;
      chapter.hidden = shown === 0;
      found += shown;
    }
    count.textContent = words.length > 0 ? tn("{n} rule found", "{n} rules found", found) : "";
  });
  // A link in a rule that was found may lead to one that was not.
  const showAll = () => {
    input.value = "";
    input.dispatchEvent(new Event("input"));
    document.getElementById(location.hash.slice(1))?.scrollIntoView();
  };
  addEventListener("hashchange", showAll, { signal });
  return h("div", null, field(t("Find a rule"), input), count);
}

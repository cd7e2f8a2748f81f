/** A game's rulebook, with the numbers of the standard rule set or of one table's. */
import { get } from "../lib/api.js";
import { catalogue } from "../lib/catalogue.js";
import { field } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { plural } from "../lib/format.js";
import { setTitle } from "../lib/router.js";
import { originTag, typesetter } from "./rule.js";

/** @import { Rule, Rulebook } from "./rule.js" */

/** @type {import("../lib/router.js").Page} */
export default async function rulebookPage({ params, query, signal }) {
  const { games } = await catalogue();
  const game = params.game ?? games[0].id;
  const table = query.get("table");
  const source = table ? `tables/${encodeURIComponent(table)}` : `games/${game}`;
  /** @type {Rulebook} */
  const book = await get(`/api/${source}/rulebook`, { signal });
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
      { class: "button small", href: `/rules/${id}`, "aria-current": id === game ? "page" : null },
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
      table &&
        h(
          "p",
          { class: "notice" },
          "These are the numbers in play at your table.",
          h("a", { href: `/table/${encodeURIComponent(table)}` }, "Back to the race"),
        ),
    ),
    h(
      "nav",
      { class: "stack", "aria-label": "Rulebook" },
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
    h("a", { class: "rule-number display", href: `#${id}`, "aria-label": `Link to rule ${id}` }, id),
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
    count.textContent = words.length > 0 ? `${plural(found, "rule")} found` : "";
  });
  // A link in a rule that was found may lead to one that was not.
  const showAll = () => {
    input.value = "";
    input.dispatchEvent(new Event("input"));
    document.getElementById(location.hash.slice(1))?.scrollIntoView();
  };
  addEventListener("hashchange", showAll, { signal });
  return h("div", null, field("Find a rule", input), count);
}

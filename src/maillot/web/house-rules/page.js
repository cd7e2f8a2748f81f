/** /house-rules: change any card or number of either game. */

import { get } from "../lib/api.js";
import { catalogue } from "../lib/catalogue.js";
import { segmented } from "../lib/controls.js";
import { fill, h, loadStyles } from "../lib/dom.js";
import { attempt } from "../lib/failure.js";
import { t } from "../lib/i18n.js";
import { replaceAddress, setTitle } from "../lib/router.js";
import { ruleActions } from "./actions.js";
import { RuleEditor } from "./editor.js";
import { withWords } from "./inputs.js";

loadStyles(import.meta.resolve("./house-rules.css"));

/** @param {import("../lib/catalogue.js").Game} game */
async function workbench(game) {
  const forms = game.editions.map(async ({ number }) => {
    const { fields, words } = await get(`/api/house-rules/${game.id}?edition=${number}`);
    return /** @type {const} */ ([number, withWords(fields, words)]);
  });
  const editor = new RuleEditor(game, new Map(await Promise.all(forms)));
  await editor.resume();
  const { name, main, files, shelf } = ruleActions(game, editor);
  return [
    h(
      "aside",
      { class: "rule-desk panel stack", "aria-label": t("This rule set") },
      name,
      editor.editions,
      editor.status,
      main,
      editor.textField,
      files,
      shelf,
    ),
    editor.form.element,
  ];
}

/** @type {import("../lib/router.js").Page} */
export default async function houseRulesPage({ query }) {
  setTitle(t("House rules"));
  const { games } = await catalogue();
  const bench = h("div", { class: "rule-bench" });
  let game = games.find(({ id }) => id === query.get("game")) ?? games[0];
  fill(bench, await workbench(game));

  /** @param {string} id */
  async function choose(id) {
    game = games.find((other) => other.id === id) ?? game;
    replaceAddress(`/house-rules?game=${id}`);
    const parts = await workbench(game);
    if (game.id === id) fill(bench, parts);
  }

  const choices = games.map(({ id, title }) => ({ value: id, label: title }));
  return h(
    "div",
    { class: "page stack house-rules" },
    h("h1", null, t("House rules")),
    h(
      "div",
      { class: "row spread" },
      h(
        "p",
        { class: "lede" },
        t(
          "Enter the cards from your own box, or try a rule of your own. Then race under it, or let the bots show what it changes.",
        ),
      ),
      segmented(t("Game"), choices, game.id, (id) => attempt(() => choose(id))),
    ),
    bench,
  );
}

/** /house-rules: change any card or number of either game. */
import { get } from "../lib/api.js";
import { catalogue } from "../lib/catalogue.js";
import { segmented } from "../lib/controls.js";
import { fill, h, loadStyles } from "../lib/dom.js";
import { attempt } from "../lib/failure.js";
import { replaceAddress, setTitle } from "../lib/router.js";
import { ruleActions } from "./actions.js";
import { RuleEditor } from "./editor.js";

loadStyles(import.meta.resolve("./house-rules.css"));

/** @param {import("../lib/catalogue.js").Game} game */
async function workbench(game) {
  /** @type {{fields: import("./inputs.js").Field[]}} */
  const { fields } = await get(`/api/house-rules/${game.id}`);
  const editor = new RuleEditor(game.id, fields);
  await editor.check();
  const { name, main, files, shelf } = ruleActions(game, editor);
  return [
    h(
      "aside",
      { class: "rule-desk panel stack", "aria-label": "This rule set" },
      name,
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
  setTitle("House rules");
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
    h("h1", null, "House rules"),
    h(
      "div",
      { class: "row spread" },
      h(
        "p",
        { class: "lede" },
        "Enter the cards from your own box, or try a rule of your own. Then race under it, or let the bots show what it changes.",
      ),
      segmented("Game", choices, game.id, (id) => attempt(() => choose(id))),
    ),
    bench,
  );
}

/** The workshop: the stage designer, and the library of stages and tours. */
import { get } from "../lib/api.js";
import { catalogue } from "../lib/catalogue.js";
import { tabs } from "../lib/controls.js";
import { h, loadStyles, refill } from "../lib/dom.js";
import { fileButton } from "../lib/files.js";
import { replaceAddress, setTitle } from "../lib/router.js";
import { designer } from "./designer.js";
import { Draft } from "./draft.js";
import { acceptDrops, openFile, startAfresh } from "./opening.js";
import { stageShelf } from "./stage-shelf.js";
import { tourShelf } from "./tour-shelf.js";

await Promise.all(
  ["../pages/setup.css", "./workshop.css", "./bench.css", "./road.css"].map((sheet) =>
    loadStyles(import.meta.resolve(sheet)),
  ),
);

/** @type {import("../lib/router.js").Page} */
export default async function workshop({ query, signal }) {
  setTitle("Workshop");
  const draft = new Draft((await catalogue()).games, await get("/api/workshop/bounds", { signal }));
  const bench = designer(draft, signal);
  const rooms = h("div", { class: "workshop-rooms" });
  const pages = [
    { id: "design", label: "Design", draw: () => bench },
    { id: "stages", label: "My stages", draw: () => stageShelf(draft) },
    { id: "tours", label: "My tours", draw: () => tourShelf(draft) },
  ];
  const onChoose = (/** @type {string} */ id) =>
    replaceAddress(id === "design" ? "/workshop" : `/workshop?show=${id}`);
  const enter = (/** @type {string} */ chosen) => {
    refill(rooms, tabs("Workshop", pages, { chosen, onChoose }));
    onChoose(chosen);
  };
  draft.listen((reason) => reason === "opened" && !bench.isConnected && enter("design"));
  enter(query.get("show") ?? "design");

  const onFile = (/** @type {File} */ file) => openFile(draft, file, () => enter("tours"));
  // Phones grey out files whose type they do not know, as with GPX and FIT, so any file may be chosen.
  const open = fileButton("Open a route or file", "", onFile);
  open.classList.add("small");
  open.title = "GPX, TCX, FIT, CSV or TOML. You can also drop it on the page.";
  const page = h(
    "div",
    { class: "workshop" },
    h("h1", null, "Workshop"),
    h(
      "div",
      { class: "row workshop-doors" },
      h("button", { type: "button", class: "small", onclick: () => startAfresh(draft) }, "New stage"),
      open,
    ),
    rooms,
    h("p", { class: "drop-note display" }, "Drop a GPX, TCX, FIT, CSV or TOML file"),
  );
  acceptDrops(page, onFile, signal);
  return page;
}

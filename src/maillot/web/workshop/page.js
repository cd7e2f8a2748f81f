/** The workshop: the stage designer, and the library of stages and tours. */

import { get } from "../lib/api.js";
import { catalogue } from "../lib/catalogue.js";
import { tabs } from "../lib/controls.js";
import { h, loadStyles, refill } from "../lib/dom.js";
import { attempt } from "../lib/failure.js";
import { filesButton } from "../lib/files.js";
import { t, tc } from "../lib/i18n.js";
import { onLibraryChange } from "../lib/library.js";
import { replaceAddress, setTitle } from "../lib/router.js";
import { designer } from "./designer.js";
import { Draft } from "./draft.js";
import { acceptDrops } from "./dropping.js";
import { openFiles } from "./importing.js";
import { startAfresh } from "./opening.js";
import { stageShelf } from "./stage-shelf.js";
import { tourShelf } from "./tour-shelf.js";

for (const sheet of ["../pages/setup.css", "./workshop.css", "./bench.css", "./road.css"]) {
  loadStyles(import.meta.resolve(sheet));
}

/** @type {import("../lib/router.js").Page} */
export default async function workshop({ query, signal }) {
  setTitle(t("Workshop"));
  const draft = new Draft((await catalogue()).games, await get("/api/workshop/bounds", { signal }));
  const bench = designer(draft, signal);
  const rooms = h("div", { class: "workshop-rooms" });
  const pages = [
    { id: "design", label: tc("tab of the workshop", "Design"), draw: () => bench },
    { id: "stages", label: t("My stages"), draw: () => stageShelf(draft, signal) },
    { id: "tours", label: t("My tours"), draw: () => tourShelf(draft, signal) },
  ];
  const onChoose = (/** @type {string} */ id) =>
    replaceAddress(id === "design" ? "/workshop" : `/workshop?show=${id}`);
  const enter = (/** @type {string} */ chosen) => {
    refill(rooms, tabs(t("Workshop"), pages, { chosen, onChoose }));
    onChoose(chosen);
  };
  draft.listen((reason) => reason === "opened" && !bench.isConnected && enter("design"));
  enter(query.get("show") ?? "design");

  onLibraryChange(() => draft.libraryChanged(), signal);

  const onFiles = (/** @type {File[]} */ files) => attempt(() => openFiles(draft, files, enter));
  const open = filesButton(t("Open a route or file"), onFiles, { multiple: true });
  open.classList.add("small");
  open.title = t("GPX, TCX, FIT, KML, CSV or TOML. Several routes, or a zip of them, make a tour.");
  const page = h(
    "div",
    { class: "workshop" },
    h("h1", null, t("Workshop")),
    h(
      "div",
      { class: "row workshop-doors" },
      h("button", { type: "button", class: "small", onclick: () => startAfresh(draft) }, t("New stage")),
      open,
    ),
    rooms,
    h(
      "p",
      { class: "drop-note display" },
      t("Drop a route, a stage file, or a whole race as a folder or a zip"),
    ),
  );
  acceptDrops(page, onFiles, signal);
  return page;
}

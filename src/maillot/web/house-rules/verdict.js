/** What the server made of a rule set, in words. */

import { h } from "../lib/dom.js";
import { t, tNodes, tn } from "../lib/i18n.js";
import { sectionsOf } from "./draft.js";
import { nameOf } from "./form.js";

/** @import { Fault } from "./form.js" */

/** @param {import("./editor.js").Verdict} verdict */
export function soundNotice({ changes, warnings }) {
  const changed = sectionsOf(changes).length;
  const told = changed
    ? tn("Ready to race, with {n} section changed.", "Ready to race, with {n} sections changed.", changed)
    : t("These are the default rules.");
  return [
    h("p", { class: ["notice", changed > 0 && "good"] }, told),
    warnings.map((warning) => h("p", { class: "notice" }, warning)),
  ];
}

/**
 * @param {Fault[]} faults
 * @param {(HTMLElement | null)[]} parts for each fault, where it lies in the form
 * @param {boolean} inText
 * @param {(event: Event) => unknown} goBack
 */
export function faultsNotice(faults, parts, inText, goBack) {
  return h(
    "div",
    { class: "notice bad" },
    h("strong", null, tn("{n} fault to mend", "{n} faults to mend", faults.length)),
    h(
      "ul",
      null,
      faults.map((fault, n) => h("li", null, faultWords(fault, parts[n]))),
    ),
    h(
      "small",
      null,
      inText ? t("The form waits until the file is mended.") : t("The file waits until the form is mended."),
    ),
    h("button", { type: "button", class: "small", onclick: goBack }, t("Go back to the last sound rules")),
  );
}

/**
 * @param {Fault} fault
 * @param {HTMLElement | null | undefined} part
 */
function faultWords({ place, cause, line }, part) {
  if (!part && line) return t("Line {line}, {place}: {cause}", { line, place, cause });
  if (!part) return place ? t("{place}: {cause}", { place, cause }) : cause;
  /** @param {Event} event */
  const go = (event) => {
    event.preventDefault();
    part.scrollIntoView({ block: "center" });
    (part.querySelector("input") ?? part).focus();
  };
  return tNodes("{place}: {cause}", {
    place: h("a", { href: `#${place}`, onclick: go }, nameOf(part)),
    cause,
  });
}

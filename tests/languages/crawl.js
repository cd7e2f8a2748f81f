// Runs in the page before its own scripts. It notes every text that is ever shown, and presses every control.

(() => {
  if (location.protocol !== "http:") return;
  const ATTRIBUTES = [
    "aria-label",
    "aria-valuetext",
    "aria-description",
    "title",
    "placeholder",
    "alt",
    "label",
  ];
  const UNTRANSLATED = "code, kbd, pre, textarea, script, style, noscript, [translate=no]";
  const CONTROLS = "button, summary, [role=tab], input[type=radio], input[type=checkbox]";
  const PATIENCE_MS = 60_000;
  const noted = new Set();
  const pressed = new Set(JSON.parse(sessionStorage.getItem("pressed") ?? "[]"));
  const waiting = new Set();

  function note(text, where) {
    if (!text?.trim() || noted.has(text)) return;
    noted.add(text);
    if (/[A-Za-z]{2}/.test(text)) window.noteText(text, `${location.pathname} ${where}`);
  }

  function read() {
    note(document.title, "title");
    for (const element of document.querySelectorAll("body *")) {
      if (element.closest(UNTRANSLATED)) continue;
      const where = `${element.localName}.${element.closest("[class]")?.classList[0]}`;
      for (const name of ATTRIBUTES) note(element.getAttribute(name), `${where}[${name}]`);
      for (const child of element.childNodes) if (child instanceof Text) note(child.data, where);
    }
  }

  for (const context of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
    const { fillText } = context.prototype;
    context.prototype.fillText = function (text, ...place) {
      note(text, "canvas");
      fillText.call(this, text, ...place);
    };
  }

  const { fetch } = window;
  window.fetch = (...request) => {
    waiting.add(request);
    return fetch(...request).finally(() => waiting.delete(request));
  };

  async function settle() {
    const deadline = performance.now() + PATIENCE_MS;
    do {
      await new Promise((resolve) => setTimeout(resolve, 30));
      if (performance.now() > deadline) {
        const requests = [...waiting].map(([address]) => address);
        throw new Error(`${location} never settled after ${[...pressed].at(-1)}; requests: ${requests}`);
      }
    } while (waiting.size || !document.querySelector("main:not([aria-busy]) > *"));
    read();
  }

  /** Controls that differ only in a name or a number are one control. */
  function kindOf(control) {
    const label = control.ariaLabel ?? control.closest("label")?.textContent ?? control.textContent;
    const words = label.split(/\s+/).filter((word) => !/[A-Za-z\d]/.test(word));
    return `${control.closest("dialog") ? "dialog" : ""} ${control.type} ${control.name || words.join(" ")}`;
  }

  /** Presses each kind of control once, those of a dialog first, until none is left or the page changes. */
  async function pressAll(except) {
    const path = location.pathname;
    for (await settle(); location.pathname === path; await settle()) {
      const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
      const next = [...(dialog ?? document.querySelector("main")).querySelectorAll(CONTROLS)].findLast(
        (each) =>
          !each.disabled && each.checkVisibility() && !each.matches(except) && !pressed.has(kindOf(each)),
      );
      if (next) {
        pressed.add(kindOf(next));
        sessionStorage.setItem("pressed", JSON.stringify([...pressed]));
        next.click();
      } else if (dialog) dialog.close();
      else return true;
    }
    return false;
  }

  window.crawl = { settle, pressAll };
})();

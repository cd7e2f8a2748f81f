/** Plays the race's sounds, once the player has asked for them. The browser remembers the choice. */
/** @import { RaceEvent } from "../../types.js" */
/** @import { Cue } from "./cues.js" */
import { icon } from "../../board/art/picture.js";
import { gameOf } from "../../games/index.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { load, save } from "../../lib/storage.js";
import { CUES } from "./cues.js";

/** No cue is heard again sooner than this. */
const REST_SECONDS = 0.3;

/** @type {AudioContext | undefined} */
let speaker;
/** @type {Map<Cue, number>} */
const lastHeard = new Map();

const isOn = () => load("sound", false);

/** @param {Cue} cue */
export function play(cue) {
  // A browser allows no sound before the first click or key.
  if (!isOn() || !navigator.userActivation.hasBeenActive) return;
  speaker ??= new AudioContext();
  speaker.resume();
  if (speaker.currentTime - (lastHeard.get(cue) ?? -Infinity) < REST_SECONDS) return;
  lastHeard.set(cue, speaker.currentTime);
  CUES[cue](speaker);
}

/**
 * @param {string} game
 * @param {RaceEvent} event
 */
export function playEvent(game, { kind, place }) {
  const cheered = place === 1 && ["summit", "sprint", "finish"].includes(kind);
  const cue = cheered ? "crowd" : kind === "card" ? "whoosh" : gameOf(game).sounds[kind];
  if (cue) play(cue);
}

export function soundSwitch() {
  const onclick = () => {
    save("sound", !isOn());
    for (const button of document.querySelectorAll(".race-sound")) button.ariaPressed = String(isOn());
    play("bell");
  };
  return h(
    "button",
    {
      type: "button",
      class: "small race-sound",
      "aria-pressed": isOn(),
      "aria-keyshortcuts": "A",
      "data-repeats": true,
      onclick,
    },
    icon("M-8-3v6h4l5 4v-14l-5 4zM5-4a6 6 0 0 1 0 8"),
    t("Sound"),
  );
}

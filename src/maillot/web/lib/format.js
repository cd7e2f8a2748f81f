/** Numbers, times and lists as a race bulletin prints them. */
import { locale, t } from "./i18n.js";

export { listed, ordinal } from "./i18n.js";

/** @param {number} value */
const twoDigits = (value) => String(value).padStart(2, "0");

/** 4h 07′ 09″, 7′ 09″ or 9″. @param {number} total seconds */
export function duration(total) {
  const whole = Math.round(Math.abs(total));
  const [hours, minutes, seconds] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60, whole % 60];
  // Translators: a race time, such as 4h 07′ 09″
  if (hours) return t("{hours}h {rest}", { hours, rest: `${twoDigits(minutes)}′ ${twoDigits(seconds)}″` });
  return minutes ? `${minutes}′ ${twoDigits(seconds)}″` : `${seconds}″`;
}

/**
 * +1′ 20″, or `level` when there is no gap.
 * @param {number} seconds
 * @param {string} [level]
 */
export function gap(seconds, level = t("s.t.")) {
  return seconds === 0 ? level : `${seconds < 0 ? "−" : "+"}${duration(seconds)}`;
}

const PERCENT = new Intl.NumberFormat(locale, { style: "percent" });

/** 0.314 as 31%. @param {number} share */
export function percent(share) {
  return PERCENT.format(share);
}

const RELATIVE = new Intl.RelativeTimeFormat(locale, { numeric: "auto" });
/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const SPANS = [
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
];

/** "3 hours ago". @param {number} moment in milliseconds since 1970 */
export function ago(moment) {
  const elapsed = Date.now() - moment;
  const span = SPANS.find(([, length]) => elapsed >= length);
  return span ? RELATIVE.format(-Math.floor(elapsed / span[1]), span[0]) : t("just now");
}

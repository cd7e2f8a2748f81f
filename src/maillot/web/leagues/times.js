/** A calendar's moments, which are in seconds, on the reader's own clock. */
import { locale, t } from "../lib/i18n.js";

const MOMENT = new Intl.DateTimeFormat(locale, {
  weekday: "short",
  day: "numeric",
  month: "short",
  hour: "numeric",
  minute: "2-digit",
});
const DAY = new Intl.DateTimeFormat(locale, { weekday: "short", day: "numeric", month: "short" });
const RELATIVE = new Intl.RelativeTimeFormat(locale);

export const OWN_ZONE = MOMENT.resolvedOptions().timeZone;

/** @param {number} at */
export const moment = (at) => MOMENT.format(at * 1000);

/** @param {number} at */
export const day = (at) => DAY.format(at * 1000);

/** "Europe/Isle_of_Man" as it is read. @param {string} zone */
export const zoneName = (zone) => zone.replaceAll("_", " ");

/**
 * "Tue 7 Jul, 18:00 (in 5 hours)". It never promises more time than there is.
 * @param {number} at
 * @param {number} now
 */
export function coming(at, now) {
  const minutes = Math.max(1, Math.floor((at - now) / 60));
  const hours = Math.floor(minutes / 60);
  let wait = RELATIVE.format(Math.floor(hours / 24), "day");
  if (hours < 48) wait = hours < 2 ? RELATIVE.format(minutes, "minute") : RELATIVE.format(hours, "hour");
  return t("{moment} ({wait})", { moment: moment(at), wait });
}

/** As a `datetime-local` input holds it. Its first ten letters are what a `date` input holds. @param {Date} date */
export function inputValue(date) {
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

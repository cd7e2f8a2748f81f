/** Keeps the set-up form's choices in the browser, game by game, for the next visit. */
import { libraryItems } from "../lib/library.js";
import { load, save } from "../lib/storage.js";

/** @import { Draft } from "./setup-draft.js" */

export const lastGame = () => load("setup.game", "");

/** @param {Draft} draft */
export function remember(draft) {
  const { format, tour, stage, classics, rules, options, teamCount, teamSize, seats, online, hints, clock } =
    draft;
  const route = { format, tour, stage, classics };
  const table = { online, hints, clock };
  save(`setup.${draft.game.id}`, { ...route, ...table, rules, options, teamCount, teamSize, seats });
  save("setup.game", draft.game.id);
}

/**
 * Restores the choices that are still on offer, but for those that the link has made.
 * @param {Draft} draft
 * @param {URLSearchParams} wishes
 */
export function recall(draft, wishes) {
  const { game } = draft;
  const kept = load(`setup.${game.id}`, /** @type {Draft | null} */ (null));
  if (!kept?.classics || kept.seats?.length !== draft.seats.length) return;
  /** @type {(offers: {id: string}[], id: string) => boolean} */
  const offered = (offers, id) => offers.some((offer) => offer.id === id);

  if (!wishes.has("stage") && !wishes.has("tour")) {
    draft.format = kept.format;
    draft.classics = kept.classics.filter((id) => offered(draft.stages, id));
    if (offered(draft.tours, kept.tour)) draft.tour = kept.tour;
    if (offered(draft.stages, kept.stage)) draft.stage = kept.stage;
  }
  const namesRules = wishes.has("rules") || wishes.has("edition");
  if (!namesRules && offered(libraryItems("rules", game.id), kept.rules)) draft.rules = kept.rules;
  const options = { ...kept.options, ...draft.options };
  const { teamCount, teamSize, seats, online, hints, clock } = kept;
  draft.set({ options, teamCount, teamSize, seats, hints, clock });
  if (online !== draft.online) draft.playOnline(draft.online);
}

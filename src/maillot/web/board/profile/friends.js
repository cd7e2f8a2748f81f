/** A pointer under the profile's skyline for each friend's ghost. */
import { svg } from "../../lib/dom.js";

/**
 * @param {import("../pieces/friends.js").Friend[]} friends
 * @param {import("../stage-profile.js").Plot} plot
 */
export function friendMarks(friends, { x, y }) {
  return friends.map(({ name, space }) =>
    svg(
      "path",
      { class: "profile-friend", d: `M${x(space)} ${y(space) + 3}l4.5 8h-9z`, "data-space": space },
      svg("title", null, name),
    ),
  );
}

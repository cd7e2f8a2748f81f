/** Captions for the groups just behind and just ahead of the rider in the picture, while they are out of it. */
import { fill, h } from "../../lib/dom.js";
import { duration } from "../../lib/format.js";
import { tn } from "../../lib/i18n.js";
import { teamBadge } from "../art/kits.js";
import { boxOf, overlap } from "../road/grid.js";

/** @import { Peloton } from "../pieces/peloton.js" */
/** @import { Box } from "../road/grid.js" */
/** @import { Road } from "../road/road.js" */

export class OutOfShot {
  element = h("div", { class: "board-captions" });
  #drawn = "";
  #lookAt;

  /** @param {(space: number) => void} lookAt */
  constructor(lookAt) {
    this.#lookAt = lookAt;
  }

  /**
   * @param {{road: Road, peloton: Peloton}} table
   * @param {Box} sight
   */
  show({ road, peloton }, sight) {
    const groups = peloton.view?.groups ?? [];
    const here = groups.findIndex(({ riders }) => riders.includes(peloton.star?.rider.id ?? -1));
    const captions = [here + 1, here - 1].flatMap((index) => {
      const group = here < 0 ? undefined : groups[index];
      const pieces = group?.riders.flatMap((id) => peloton.riders[id] ?? []) ?? [];
      if (!group || pieces.some(({ goal }) => overlap(boxOf([road.at(goal.distance)]), sight))) return [];
      const seats = [...new Set(pieces.map(({ rider }) => rider.seat))];
      return { behind: index > here, size: pieces.length, gap: group.gap - groups[here].gap, seats, pieces };
    });
    const key = JSON.stringify(captions.map(({ behind, size, gap, seats }) => [behind, size, gap, seats]));
    if (key === this.#drawn) return;
    this.#drawn = key;
    const buttons = captions.map(({ behind, size, gap, seats, pieces }) =>
      h(
        "button",
        {
          type: "button",
          class: behind ? "behind" : "ahead",
          onclick: () => this.#lookAt(Math.max(...pieces.map(({ rider }) => rider.space))),
        },
        h(
          "span",
          null,
          seats.map((seat) => teamBadge(seat)),
        ),
        behind
          ? tn("{n} chaser at {time}", "{n} chasers at {time}", size, { time: duration(gap) })
          : tn("{n} rider {time} ahead", "{n} riders {time} ahead", size, { time: duration(gap) }),
      ),
    );
    fill(this.element, buttons);
  }
}

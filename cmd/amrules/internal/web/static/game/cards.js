// A card for each player, with what the viewer may see of them.

import { SeatBadge, seatColour } from "../board/colours.js";
import { t } from "../language.js";
import { classes, h } from "../ui/h.js";
import { figuresOf } from "./scene.js";
import { noteOn } from "./standings.js";
import { Values, valuesOf } from "./values.js";

const fewPlayers = 8;
const [mostInOneRow, mostColumns] = [4, 6];

/** A crowd's cards are compact. @param {Scene} scene */
export const isCrowd = (scene) => scene.players.length > fewPlayers;

/**
 * @typedef {{ game: About, scene: Scene, viewer: number, waiting: number[] }} CardsProps
 *   `viewer` is a seat, or 0 for nobody. `waiting` lists the seats that have yet to answer.
 */

/** The cards stay in seat order, so that everybody knows where to look. @param {CardsProps} props */
export function PlayerCards(props) {
  const { players } = props.scene;
  const count = players.length;
  const columns = count <= mostInOneRow ? count : Math.min(mostColumns, Math.ceil(Math.sqrt(count + 1)));
  return h(
    "ul",
    {
      id: "players",
      class: classes("players", isCrowd(props.scene) && "crowd"),
      style: { "--across": columns },
      "aria-label": t.players,
    },
    players.map((player) => h(PlayerCard, { key: player.seat, player, ...props })),
  );
}

/** @param {CardsProps & { player: Standing }} props */
function PlayerCard({ game, scene, viewer, waiting, player }) {
  const { seat, name, rank, out } = player;
  const isRanked = scene.players.some((other) => other.rank !== rank);
  const note = noteOn(player, game, scene);
  const values = valuesOf(game.columns, figuresOf(player, scene, viewer), player.values);
  return h(
    "li",
    {
      id: `card-${seat}`,
      class: classes("player panel", out ? "out" : (seat === scene.seat || waiting.includes(seat)) && "current"),
      style: { "--seat": seatColour(seat) },
    },
    h(
      "header",
      {},
      h(SeatBadge, { seat }),
      h("h3", { title: name }, name),
      waiting.includes(seat) ? h("small", { class: "tag" }, t.deciding) : note && h("small", { class: "faint" }, note),
      isRanked && h("b", { class: "rank", title: t.rank }, t.ranked(rank)),
    ),
    h("div", { class: "facts" }, h(Values, { values, links: scene.links })),
  );
}

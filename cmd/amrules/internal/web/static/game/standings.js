// How everyone stands: a table of figures, the game's own values, and one player's lists.

import { SeatBadge } from "../board/colours.js";
import { t } from "../language.js";
import { classes, h } from "../ui/h.js";
import { useState } from "../lib/preact.js";
import { figuresOf } from "./scene.js";
import { Hidden, Values, valuesOf } from "./values.js";

/** @typedef {{ game: About, scene: Scene, viewer: number }} StandingsProps `viewer` is a seat, or 0 for nobody. */

/**
 * What is worth saying beside a player's name, if anything.
 * @param {Standing} player @param {About} game @param {Scene} scene
 */
export function noteOn({ seat, out, group, ownGroup }, game, { players }) {
  if (out) return t.out;
  if (game.people.includes(seat) && !game.solvable) return ownGroup && group ? `${group} · ${t.person}` : t.person;
  return players.some((other) => other.group !== group) ? group : "";
}

/** A player's lists, as the viewer may see them. @param {Standing | undefined} player @param {StandingsProps} props */
function listsOf(player, { game, scene, viewer }) {
  const values = player ? valuesOf(game.columns, figuresOf(player, scene, viewer), player.values) : [];
  return values.filter(({ column }) => column.isList);
}

/** The lists that the viewer alone may see, if there are any. @param {StandingsProps} props */
export function Hand(props) {
  const { scene, viewer } = props;
  const player = scene.players[viewer - 1];
  // It keeps its place while it is empty, or the board would change size.
  if (!player || !props.game.columns.some(({ isList }, i) => isList && player.values[i].hidden)) return null;
  const values = listsOf(player, props).filter(({ isPrivate }) => isPrivate);
  return h(
    "section",
    { id: "hand", class: "hand scrolls panel", tabindex: 0, "aria-label": t.yourHand },
    h(SeatBadge, { seat: viewer }),
    h("p", { class: "facts" }, h(Values, { values, links: scene.links })),
  );
}

/** @param {StandingsProps & { withoutHand?: boolean }} props `withoutHand` is for a page that shows a `Hand` */
export function Standings({ game, scene, viewer, withoutHand = false }) {
  const [chosen, setChosen] = useState(0);
  const { players, links } = scene;
  const asked = game.people.includes(scene.seat) ? scene.seat : 0;
  /** The player whose lists are shown, if any. */
  const holder = players.length === 1 ? players[0] : players.find(({ seat }) => seat === (chosen || viewer || asked));
  const lists = listsOf(holder, { game, scene, viewer }).filter(({ isPrivate }) => !(withoutHand && isPrivate));
  const common = game.shape ? valuesOf(game.values, scene.values) : []; // without a shape, the board shows them
  const canChoose = players.length > 1 && game.columns.some(({ isList }) => isList);
  const onChoose = canChoose ? (/** @type {number} */ seat) => setChosen(seat === chosen ? 0 : seat) : undefined;
  const isEmpty = players.length ? game.solvable && !game.columns.length && !game.shape : !common.length;
  return h(
    "section",
    { class: "standings panel", "aria-label": t.standings, hidden: isEmpty },
    players.length > 0 &&
      h("div", { class: "scrolls", tabindex: 0 }, h(Table, { game, scene, viewer, holder, onChoose })),
    h(
      "div",
      { class: "scrolls holdings" },
      common.length > 0 &&
        h("p", { class: "facts" }, game.heading && h("strong", {}, game.heading), h(Values, { values: common, links })),
      holder &&
        (chosen > 0 || lists.length > 0) &&
        h(
          "p",
          { id: "lists", class: "facts" },
          h(SeatBadge, { seat: holder.seat }),
          lists.length ? h(Values, { values: lists, links }) : "—",
        ),
    ),
  );
}

/** @param {StandingsProps & { holder?: Standing, onChoose?: (seat: number) => void }} props */
function Table({ game, scene, viewer, holder, onChoose }) {
  const { players } = scene;
  const columns = game.columns.map((column, index) => ({ ...column, index })).filter(({ isList }) => !isList);
  const isRanked = players[0].rank > 0;
  const cellOf = (/** @type {Figure} */ { text, hidden }) => (hidden ? h(Hidden, {}) : text);

  // A row's key is its position, not its player: a row that moved would lose the focus, or a click.
  const rows = players
    .toSorted((a, b) => a.rank - b.rank)
    .map((player, position) =>
      h(
        "tr",
        { key: position, class: classes(player.out ? "out" : player.seat === scene.seat && "current") },
        isRanked && h("td", { class: "faint" }, String(player.rank)),
        h(
          "th",
          { scope: "row" },
          h(Name, { player, note: noteOn(player, game, scene), isChosen: player === holder, onChoose }),
        ),
        columns.map(({ index }) => h("td", { key: index }, cellOf(figuresOf(player, scene, viewer)[index]))),
      ),
    );
  return h(
    "table",
    { id: "standings" },
    h(
      "tr",
      {},
      isRanked && h("th", { scope: "col", "aria-label": t.rank }, "#"),
      h("th", { scope: "col", class: "who" }, isRanked ? t.standings : t.players),
      columns.map(({ index, label }) => h("th", { key: index, scope: "col" }, label)),
    ),
    rows,
  );
}

/** @param {{ player: Standing, note: string, isChosen: boolean, onChoose?: (seat: number) => void }} props */
function Name({ player: { seat, name }, note, isChosen, onChoose }) {
  const words = [h(SeatBadge, { seat }), " ", name, " ", note && h("small", { class: "faint" }, note)];
  if (!onChoose) return h("span", {}, ...words);
  const onClick = () => onChoose(seat);
  return h(
    "button",
    { id: `player-${seat}`, type: "button", title: t.showLists, "aria-pressed": isChosen, onClick },
    ...words,
  );
}

// One table, as somebody without a seat sees it.

import { Board, Legend } from "../../board/board.js";
import { DeclaredCharts } from "../../game/declared.js";
import { EndingBox } from "../../game/ending.js";
import { hasOverview } from "../../game/overview.js";
import { Standings } from "../../game/standings.js";
import { Values, valuesOf } from "../../game/values.js";
import { t } from "../../language.js";
import { h } from "../../ui/h.js";
import { useFeed } from "../feed.js";
import { awaitedAt, stageOf } from "../progress.js";
import { LatestLines, withEverySeat, withRolesOnly } from "../views.js";

const pace = 300; // milliseconds

/** @param {{ table: ClassProgress }} props */
export function Spectator({ table }) {
  const { latest: view, refusal } = useFeed("table", { query: { table: String(table.number) }, pace });
  if (!view) return h("main", { class: "message" }, refusal?.message ?? t.loading);
  const { game, scene, ending } = view;
  const waited = awaitedAt(table);
  const isBoardless = hasOverview(game);
  const hasCharts = isBoardless && scene.charts.length > 0;
  const standings = h(Standings, { ...withRolesOnly(view), viewer: 0 });
  return h(
    "main",
    { id: "spectator", class: "spectator" },
    h(
      "header",
      { class: "headline" },
      h("h2", {}, `${t.class.table(table.number)} · ${stageOf(table)}`),
      waited.length > 0 && h("p", {}, t.class.waitingFor(waited)),
      isBoardless && h(Values, { values: valuesOf(game.values, scene.values), links: scene.links }),
    ),
    h(
      "div",
      { class: "main" },
      isBoardless
        ? hasCharts
          ? h(DeclaredCharts, { scene })
          : standings
        : h(Board, { game, scene: withEverySeat(view) }),
      h(Legend, { game }),
    ),
    h(
      "aside",
      {},
      ending && h(EndingBox, { ending, scene: withEverySeat(view) }),
      (!isBoardless || hasCharts) && standings,
      h(LatestLines, { view }),
    ),
  );
}

// The players of a scenario, as rows of a number, a strategy and a name.

import { t } from "../language.js";
import { h } from "../ui/h.js";
import { Fragment } from "../lib/preact.js";
import { ChangeButton, ChoiceField, ParamField, Refusals, TextField } from "./fields.js";

/** @typedef {{ binding: import("./fields.js").Binding, form: Form }} PlayersProps */

/** @param {PlayersProps} props */
export function Players({ binding, form }) {
  /** @type {Change} */
  const change = { of: "add-player", value: form.players.at(-1)?.strategy ?? "random" };
  return h(
    Fragment,
    {},
    form.players.map((party, index) => h(PartyRow, { key: index, binding, form, party, index })),
    h(ChangeButton, { binding, id: "add-player", change }, `+ ${t.addPlayers}`),
    h(Refusals, { binding, ids: ["add-player"] }),
  );
}

/** @param {PlayersProps & { party: Party, index: number }} props */
function PartyRow({ binding, form, party, index }) {
  const idOf = (/** @type {string} */ name) => `${name}-${index}`;
  const disabledIf = (/** @type {boolean} */ condition) => ({ ...binding, disabled: binding.disabled || condition });

  /** @param {"count" | "strategy" | "name"} name @param {string} type */
  function propsOf(name, type) {
    /** @param {string} value @returns {Change} */
    const changeTo = (value) => ({ of: "player", index, name, type, value: value.trim() || null });
    return { binding, id: idOf(name), value: party[name], changeTo, "aria-label": t[name] };
  }

  // If the number of players is a param, its field sets that param, and is greyed out when the params are.
  const counter = form.params.find(({ name }) => name === party.count);
  const count = counter
    ? h(ParamField, {
        binding: disabledIf(binding.draft.current !== "all"),
        field: counter,
        id: idOf("count"),
        label: counter.label,
      })
    : h(TextField, { ...propsOf("count", "int"), title: t.count });
  const { group, others } = party;
  return h(
    Fragment,
    {},
    h(
      "div",
      { class: "party" },
      count,
      h("span", { "aria-hidden": true }, "×"),
      h(ChoiceField, { ...propsOf("strategy", "text"), choices: form.strategies }),
      h(TextField, { ...propsOf("name", "text"), placeholder: t.name }),
      h(
        ChangeButton,
        {
          binding: disabledIf(form.players.length === 1),
          id: idOf("remove"),
          change: { of: "remove-player", index },
          label: t.removePlayers,
        },
        "✕",
      ),
      (group || others) &&
        h("small", { class: "faint" }, group && h("strong", {}, group), group && others && " · ", others),
    ),
    h(Refusals, { binding, ids: ["count", "strategy", "name", "remove"].map(idOf) }),
  );
}

// The choice of what is played next: a scenario, its params, and the size of the tables.

import { t } from "../../language.js";
import { Fragment, useState } from "../../lib/preact.js";
import { Labelled, Select } from "../../ui/controls.js";
import { dialog } from "../../ui/dialog.js";
import { h } from "../../ui/h.js";
import { failureOf, send } from "../calls.js";
import { useFeed } from "../feed.js";

/** The value of an optional param that has none. Its field is empty. */
const unset = "nil";

const languages = [
  { id: "fr", label: "Français" },
  { id: "en", label: "English" },
];

/** @param {ClassOverview} room */
export function chooseNextPlay(room) {
  const attempt = (/** @type {FormData} */ fields) => failureOf(send("prepare", requestOf(fields, room)));
  const answers = [{ id: "prepare", label: t.class.prepare }];
  return dialog({ title: t.class.nextPlay, answers, attempt }, h(NextPlay, { room }));
}

/**
 * Only what was changed is sent, since one param may be worked out from another.
 * @param {FormData} fields @param {ClassOverview} room @returns {ClassActions["prepare"]}
 */
function requestOf(fields, room) {
  const text = (/** @type {string} */ name) => String(fields.get(name) ?? "").trim();
  const isChanged = (/** @type {string} */ name) => text(name) !== text(`was ${name}`);
  const scenario = text("scenario");
  const changed = [...fields.keys()].filter((name) => name.startsWith("param ") && isChanged(name));
  const set = Object.fromEntries(changed.map((name) => [name.slice("param ".length), text(name) || unset]));
  return {
    scenario: scenario || undefined,
    set: scenario ? set : { ...room.set, ...set },
    table: isChanged("table") ? Number(text("table")) : undefined,
    language: text("language") === "fr" ? "fr" : "en",
    noHints: text("hints") === "false",
  };
}

/** @param {{ room: ClassOverview }} props */
function NextPlay({ room }) {
  const [scenario, setScenario] = useState("");
  const scenarios = useFeed("scenarios").latest?.scenarios ?? [{ id: "", title: room.title, about: "" }];
  const { latest, refusal } = useFeed("params", { query: { scenario } });
  const choices = scenarios.map(({ id, game, title }) => ({
    id,
    label: id ? [game, title || id].filter(Boolean).join(" · ") : t.class.sameScenario(title),
  }));
  const tableSize = scenario ? latest?.tableSize : room.tableSize;
  return h(
    "div",
    { class: "next-play" },
    h(
      Labelled,
      { label: t.class.scenario },
      h(Select, { id: "scenario", name: "scenario", autofocus: true, choices, value: scenario, onChoose: setScenario }),
    ),
    h(
      "div",
      { key: scenario, class: "params" },
      h(Field, { name: "language", label: t.language, value: room.language, choices: languages }),
      room.noHints !== undefined &&
        h(Field, { name: "hints", label: t.class.hints, value: String(!room.noHints), choices: yesOrNo() }),
      latest && h(Field, { name: "table", label: t.class.tableSize, value: String(tableSize), isCount: true }),
      latest?.params.map(({ name, label, type, value, choices }) =>
        h(Field, {
          key: name,
          name: `param ${name}`,
          label: type === "percent" && !value.includes("%") ? `${label} (%)` : label,
          value: value === unset ? "" : value,
          choices: type === "bool" ? yesOrNo() : choices,
        }),
      ),
      !latest && h("p", { class: "faint" }, refusal?.message ?? t.loading),
    ),
    h("p", { class: "faint" }, t.class.nextPlayHelp),
  );
}

const yesOrNo = () => [
  { id: "true", label: t.yes },
  { id: "false", label: t.no },
];

/**
 * It also carries the value that it started with.
 * @param {{ name: string, label: string, value: string, choices?: Choice[], isCount?: boolean }} props
 */
function Field({ name, label, value, choices, isCount = false }) {
  const [typed, setTyped] = useState(value);
  const kind = isCount
    ? { type: "number", min: 1, required: true }
    : { type: "text", autocomplete: "off", placeholder: t.notSet };
  const control = choices?.length
    ? h(Select, { name, choices, value: typed, onChoose: setTyped })
    : h("input", { ...kind, name, value: typed, onInput: ({ currentTarget }) => setTyped(currentTarget.value) });
  return h(
    Fragment,
    {},
    h("div", { class: typed === value ? undefined : "changed" }, h(Labelled, { label }, control)),
    h("input", { type: "hidden", name: `was ${name}`, value }),
  );
}

// A policy that the scenario includes, with its params.

import { bracketIds, Brackets } from "../edit/brackets.js";
import { ChangeButton, ParamField, Refusals } from "../edit/fields.js";
import { t } from "../language.js";
import { Fragment } from "../lib/preact.js";
import { Button } from "../ui/controls.js";
import { h } from "../ui/h.js";
import { Sentences } from "../ui/sentences.js";

/** @import { Binding } from "../edit/fields.js" */

/** @param {{ policy: IncludedPolicy, actions: import("./panel.js").Actions }} props */
export function PolicyCard({ policy: { id, title, about, params, lines }, actions: { draft, disabled, rewrite } }) {
  const words = t.rulesPanel;
  /** @type {Binding} */
  const binding = {
    draft,
    layout: draft.form?.layout,
    disabled,
    send: (control, change) => draft.change(control, change),
  };
  const fields = params.flatMap((name) => draft.form?.params.find((field) => field.name === name) ?? []);
  return h(
    "article",
    { class: "rule policy panel", "data-id": id },
    h(
      "header",
      { class: "row" },
      h("h3", { class: "grow" }, title, " ", h("small", { class: "tag" }, words.policy)),
      h(Button, { disabled, onPress: () => rewrite("policies/copy", { id }, words.copied) }, words.copy),
      h(
        Button,
        { disabled, "aria-label": words.removeNamed(title), onPress: () => rewrite("policies/remove", { id }) },
        words.remove,
      ),
    ),
    h("p", {}, about),
    h(
      "div",
      { class: "params" },
      fields.map((field) => h(Param, { key: field.name, binding, field })),
    ),
    lines.length > 0 && h("details", {}, h("summary", {}, words.sentences), h(Sentences, { sentences: lines })),
  );
}

/** @param {{ binding: Binding, field: Field }} props */
function Param({ binding, field }) {
  const { name, label, rows, own, shown, typed, choices } = field;
  const [id, resetId] = [`param-${name}`, `reset-${name}`];
  const reset = { binding, id: resetId, label: t.reset(label), class: "small reset" };
  return h(
    Fragment,
    {},
    h(
      "div",
      { class: "field" },
      h("label", { for: id }, label, !rows && !choices && shown !== typed && h("small", {}, shown)),
      rows ? h(Brackets, { binding, field }) : h(ParamField, { binding, field }),
      own && h(ChangeButton, { ...reset, change: { of: "param", name } }, "↺"),
    ),
    h(Refusals, { binding, ids: [id, resetId, ...(rows ? bracketIds(field) : [])] }),
  );
}

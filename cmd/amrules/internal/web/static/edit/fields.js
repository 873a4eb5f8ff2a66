// The controls that amend a scenario. Each shows the form's value, or else the entry that it has sent.

import { t } from "../language.js";
import { Button, Select } from "../ui/controls.js";
import { h } from "../ui/h.js";
import { TextInput } from "../ui/text-input.js";

/**
 * @typedef {object} Binding What ties a control to the open scenario.
 * @property {import("../draft/draft.js").Draft} draft
 * @property {number | undefined} layout That of the form that is shown.
 * @property {boolean} disabled
 * @property {(control: Control, change: Change) => unknown} send
 */

/** @typedef {{ binding: Binding, id: string, value: string, changeTo: (value: string) => Change }} FieldProps */

/** @param {Binding} binding @param {string} id */
function attributesOf({ draft, disabled }, id) {
  const isRefused = draft.entries.refusalOf(id) !== "";
  return { id, disabled, ...(isRefused && { "aria-invalid": true, "aria-describedby": `refusal-${id}` }) };
}

/** @param {FieldProps & { wraps?: boolean } & Attributes<"input">} props */
export function TextField({ binding, id, value, changeTo, ...attributes }) {
  const { draft, layout, send } = binding;
  return h(TextInput, {
    ...attributes,
    ...attributesOf(binding, id),
    value: draft.entries.valueIn(id) ?? value,
    revision: layout,
    onCommit: (typed) => send({ id, typed, layout }, changeTo(typed)),
    onFinish: () => draft.finishTyping(),
  });
}

/** @param {FieldProps & { choices: Choice[] } & Attributes<"select">} props */
export function ChoiceField({ binding, id, value, changeTo, ...attributes }) {
  const { draft, layout, send } = binding;
  return h(Select, {
    ...attributes,
    ...attributesOf(binding, id),
    value: draft.entries.valueIn(id) ?? value,
    onChoose: (chosen) => send({ id, chosen, layout }, changeTo(chosen)),
  });
}

/**
 * With a `label`, it is a small button that shows only a sign.
 * @param {{ binding: Binding, id: string, change: Change, label?: string, class?: string, children?: Child }} props
 */
export function ChangeButton({ binding, id, change, label, class: look = label && "small", children }) {
  const onPress = () => binding.send({ id, layout: binding.layout }, change);
  return h(Button, { ...attributesOf(binding, id), class: look, title: label, "aria-label": label, onPress }, children);
}

/**
 * The control that suits the type of a param.
 * @param {{ binding: Binding, field: Field, id?: string, label?: string }} props
 */
export function ParamField({ binding, field, id = `param-${field.name}`, label }) {
  const { name, type, typed, optional, choices } = field;
  /** @param {string} value @returns {Change} */
  const changeTo = (value) => ({ of: "param", name, type, value: value.trim() || (optional ? "" : null) });
  const common = { binding, id, changeTo, title: label, "aria-label": label };
  const unset = optional ? [{ id: "", label: t.notSet }] : [];
  if (type === "bool") {
    const answers = [...unset, { id: "true", label: t.yes }, { id: "false", label: t.no }];
    return h(ChoiceField, { ...common, choices: answers, value: typed && String(typed === "yes") });
  }
  if (type === "choice" && choices) return h(ChoiceField, { ...common, choices: [...unset, ...choices], value: typed });
  const look = ["list", "text"].includes(type) ? "wide" : undefined;
  return h(TextField, { ...common, value: typed, placeholder: optional ? t.notSet : undefined, class: look });
}

/**
 * Says why the values of some controls are refused. They stay there, to be corrected or given up.
 * @param {{ binding: Binding, ids: string[] }} props
 */
export function Refusals({ binding: { draft, disabled }, ids }) {
  /** @param {string} id */
  function giveUp(id) {
    draft.dropRefusals();
    document.getElementById(id)?.focus();
  }
  return ids
    .filter((id) => draft.entries.refusalOf(id))
    .map((id) =>
      h(
        "p",
        { key: id, class: "refusal row" },
        h("span", { id: `refusal-${id}`, class: "grow", role: "alert" }, `✕ ${t.refused(draft.entries.refusalOf(id))}`),
        h(Button, { disabled, onPress: () => giveUp(id) }, t.giveUp),
      ),
    );
}

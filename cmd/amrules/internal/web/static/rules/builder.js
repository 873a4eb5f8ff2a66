// The dialog in which a rule is built from menus. It draws the controls that Go lays out.

import { refusal } from "../api.js";
import { t } from "../language.js";
import { useLayoutEffect, useRef } from "../lib/preact.js";
import { Button, Select } from "../ui/controls.js";
import { dialog } from "../ui/dialog.js";
import { classes, h } from "../ui/h.js";
import { useModel } from "../ui/hooks.js";
import { notify } from "../ui/notices.js";
import { Sentences } from "../ui/sentences.js";
import { Filling } from "./filling.js";

/**
 * Builds a new rule, or changes the one of a key.
 * @param {import("../draft/draft.js").Draft} draft @param {string} key @param {BuiltRule} rule
 */
export async function buildRule(draft, key = "", rule = {}) {
  const words = t.rulesPanel;
  const [title, label] = key ? [words.changeTitle, words.applyChanges] : [words.build, words.addRule];
  try {
    const filling = await Filling.start(draft, key, rule);
    await dialog(
      { title, answers: [{ id: "write", label }], attempt: () => filling.finish() },
      h(Builder, { filling }),
    );
  } catch (error) {
    notify(refusal(error).message, true);
  }
}

/** @param {{ filling: Filling }} props */
function Builder({ filling }) {
  useModel(filling);
  const { form, isEdited, isTried, isShifting, trouble } = filling;
  const what = useRef(/** @type {HTMLDivElement | null} */ (null));
  const count = useRef(form.what.length);
  useLayoutEffect(() => {
    const newest = [...(what.current?.querySelectorAll(".effect") ?? [])].at(-1);
    if (form.what.length > count.current) {
      newest?.scrollIntoView({ block: "nearest" });
      /** @type {HTMLElement | null | undefined} */ (newest?.querySelector("select, input"))?.focus();
    }
    count.current = form.what.length;
  }, [form.what.length]);

  const blocks = (/** @type {RuleBlock[]} */ list) => list.map((block, key) => h(Block, { key, block, filling }));
  const problem = trouble || ((isEdited || !isTried) && form.obstacle); // after a try, the dialog itself says it
  return h(
    "div",
    { class: "builder", "data-edited": String(isEdited), "aria-busy": isShifting },
    h("div", { class: "when" }, blocks(form.when)),
    h("div", { ref: what, class: "what" }, blocks(form.what)),
    h(
      "section",
      {
        class: "wording",
        role: "status",
        tabindex: 0,
        "aria-busy": filling.isBehind,
        "aria-label": t.rulesPanel.result,
      },
      h("h3", {}, t.rulesPanel.result),
      problem && h("p", { class: "caution" }, problem),
      h(Sentences, { sentences: form.lines }),
      form.toml && h("details", {}, h("summary", {}, t.rulesPanel.toml), h("pre", {}, form.toml)),
    ),
  );
}

/** @param {{ block: RuleBlock, filling: Filling }} props */
function Block({ block: { title, remove, rows }, filling }) {
  return h(
    "section",
    { class: classes("block", remove && "effect panel") },
    title &&
      h(
        "header",
        { class: "row" },
        h("h3", { class: "grow" }, title),
        remove && h(Remove, { filling, path: remove, label: t.rulesPanel.removeEffect(title) }),
      ),
    rows
      .filter((row) => row.length > 0)
      .map((row, index) =>
        h(
          "div",
          {
            key: row[0].path || index,
            class: classes("line", row.length > 2 && row[0].kind === "tick" && "ticks"),
          },
          row.map((control) => h(Control, { key: control.path, control, filling })),
        ),
      ),
  );
}

/** @param {{ filling: Filling, path: string, label: string }} props */
const Remove = ({ filling, path, label }) =>
  h(Button, { class: "small", title: label, "aria-label": label, onPress: () => filling.press(path) }, "✕");

/** @param {{ control: RuleControl, filling: Filling }} props */
function Control({ control, filling }) {
  const { kind, path, label, problem } = control;
  const value = filling.valueOf(control);
  switch (kind) {
    case "note":
      return problem ? h("p", { class: "refusal" }, `✕ ${problem}`) : h("small", { class: "faint" }, label);
    case "button":
      return h(
        Button,
        { name: path, onPress: () => filling.press(path) },
        h("span", { "aria-hidden": true, class: "plus" }),
        label,
      );
    case "remove":
      return h(Remove, { filling, path, label });
    case "tick":
      return h(
        "label",
        { class: "tick" },
        h("input", {
          type: "checkbox",
          name: path,
          checked: value === "yes",
          onChange: ({ currentTarget }) => filling.set(path, currentTarget.checked ? "yes" : ""),
        }),
        label,
      );
    default:
      return h(Field, { control, filling });
  }
}

/** A menu, a text or a number, under its label. @param {{ control: RuleControl, filling: Filling }} props */
function Field({ control, filling }) {
  const { kind, path, label, choices, unit, hint, problem, missing } = control;
  const isWrong = Boolean(problem || (missing && filling.isTried));
  const common = { name: path, value: filling.valueOf(control), "aria-label": label, "aria-invalid": isWrong };
  const input = choices
    ? h(Select, { ...common, choices, onChoose: (id) => filling.set(path, id) })
    : h("input", {
        ...common,
        type: "text",
        autocomplete: "off",
        autofocus: path === "name",
        inputmode: kind === "number" ? "decimal" : undefined,
        placeholder: hint,
        onInput: ({ currentTarget }) => filling.set(path, currentTarget.value),
      });
  return h(
    "label",
    { class: `labelled ${kind}-control` },
    h("span", {}, label),
    h("div", { class: "entry" }, input, unit && !common.value.includes(unit) && unit),
    problem && h("small", { class: "wrong" }, problem),
  );
}

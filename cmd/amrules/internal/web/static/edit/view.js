// The form and the text of a scenario, side by side. The text is the scenario; the form only amends it.

import { CellsPanel } from "../cells/panel.js";
import { linkTo } from "../draft/draft.js";
import { spliceOf } from "../draft/history.js";
import { discard } from "../draft/saving.js";
import { t } from "../language.js";
import { recall, remember } from "../memory.js";
import { RulesPanel } from "../rules/panel.js";
import { Button } from "../ui/controls.js";
import { dialog } from "../ui/dialog.js";
import { h } from "../ui/h.js";
import { HelpLink } from "../ui/help.js";
import { useModel } from "../ui/hooks.js";
import { DiagnosticHelp, DiagnosticText } from "../ui/problem.js";
import { Tabs } from "../ui/tabs.js";
import { useLayoutEffect, useMemo, useState } from "../lib/preact.js";
import { loadEditor } from "./editor.js";
import { FormPanel } from "./form.js";
import { UndoButtons, useUndoKeys } from "./undo.js";

/** @import { Draft } from "../draft/draft.js" */
/** @import { EditorProps } from "./editor.js" */

/** @param {Draft} draft */
export async function loadEdit(draft) {
  const editor = await loadEditor();
  draft.finishTyping();
  draft.dropRefusals();
  return h(EditView, { draft, editor });
}

const panels = { form: FormPanel, cells: CellsPanel, rules: RulesPanel };

/** @type {Record<Panel, { page: string, anchor?: string }>} */
const help = {
  form: { page: "studio.md", anchor: "edit" },
  cells: { page: "studio/board.md" },
  rules: { page: "studio/rules.md" },
};
const helpOfParts = {
  board: "language/boards.md",
  rules: "language/rules.md",
  policy: "policies.md",
  table: "spreadsheets.md",
};

/** @param {Diagnostic} diagnostic @param {string} path */
const isIn = ({ file, line }, path) => file === path && line > 0;

/** @param {string} before @param {string} after */
function endOfChange(before, after) {
  const { at, inserted } = spliceOf(before, after);
  const lines = after.slice(0, at + inserted.length).split("\n");
  return { line: lines.length, column: [...(lines.at(-1) ?? "")].length + 1 };
}

/** @param {{ draft: Draft, editor: (props: EditorProps) => Child }} props */
function EditView({ draft, editor }) {
  useModel(draft);
  const { text, path, diagnostics, checked } = draft;
  const [cursor, setCursor] = useState(/** @type {EditorProps["cursor"]} */ (null));
  const [panel, setPanel] = useState(() => recall("panel", draft.id) ?? "form");
  useLayoutEffect(() => remember("panel", draft.id, panel), [draft.id, panel]);
  useUndoKeys(draft, async (direction) => {
    const before = draft.text;
    await draft.travel(direction);
    if (draft.text !== before && document.activeElement?.closest(".editor")) setCursor(endOfChange(before, draft.text));
  });
  const underlined = useMemo(() => diagnostics.filter((found) => isIn(found, path)), [diagnostics, path]);
  return h(
    "div",
    { class: "edit", "data-panel": draft.isPart ? "none" : panel },
    !draft.isPart && h(Panels, { draft, panel, onChoose: setPanel }),
    h(
      "section",
      { class: "text panel" },
      h(Heading, { draft }),
      h(editor, { draft, text, diagnostics: underlined, cursor, onChange: (typed) => draft.edit(typed) }),
      h(Findings, { diagnostics, path, isStale: checked !== text, onGoTo: setCursor }),
    ),
  );
}

/** @param {{ draft: Draft, panel: Panel, onChoose: (panel: Panel) => void }} props */
function Panels({ draft, panel, onChoose }) {
  const choices = Object.entries(t.panels).map(([id, label]) => ({ id, label }));
  const tabs = { name: "panel", label: t.edit, choices, value: panel };
  return h(
    "div",
    { class: "amending" },
    h(
      "header",
      {},
      h(Tabs, { ...tabs, onChoose: (id) => onChoose(/** @type {Panel} */ (id)) }),
      h(UndoButtons, { draft }),
      h(HelpLink, { id: "panel-help", ...help[panel] }),
    ),
    h("div", { id: "panel", role: "tabpanel", "aria-labelledby": `panel-${panel}` }, h(panels[panel], { draft })),
  );
}

/** @param {{ draft: Draft }} props */
function Heading({ draft }) {
  const { builtin, path, kind, users, original, hasEdits } = draft;
  const showOriginal = () => dialog({ title: builtin }, h("pre", { tabindex: 0 }, original));
  return h(
    "header",
    { class: "row" },
    builtin ? h("span", { class: "grow" }, t.builtinHelp(path)) : h("code", { class: "grow" }, path),
    users.length > 0 &&
      h(
        "span",
        { class: "row users" },
        t.usedBy,
        users.map((user) => h("a", { key: user, href: linkTo("play", user) }, user)),
      ),
    kind !== "scenario" && [h(UndoButtons, { draft }), h(HelpLink, { page: helpOfParts[kind] })],
    builtin && h(Button, { key: "original", onPress: showOriginal }, t.original),
    hasEdits && h(Button, { key: "discard", id: "discard", onPress: () => discard(draft) }, t.discard),
  );
}

/**
 * @typedef {{ diagnostics: Diagnostic[], path: string, isStale: boolean }} Checked
 * @param {Checked & { onGoTo: (cursor: EditorProps["cursor"]) => void }} props
 */
function Findings({ diagnostics, path, isStale, onGoTo }) {
  const findings = diagnostics.map((diagnostic, key) => {
    const { line, column } = diagnostic;
    const words = h(DiagnosticText, { diagnostic, ownFile: path });
    const finding = isIn(diagnostic, path)
      ? h("button", { type: "button", onClick: () => onGoTo({ line, column }) }, words)
      : h("p", {}, words);
    return h("div", { key, class: "finding" }, finding, h(DiagnosticHelp, { diagnostic }));
  });
  return h(
    "div",
    { id: "findings", role: "status", "aria-busy": isStale },
    findings.length ? findings : h("p", { class: "well" }, `✓ ${t.allWell}`),
  );
}

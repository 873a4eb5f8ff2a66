// The rules of the open scenario: its own, those of its policies, then those that it inherits.

import { ask, refusal } from "../api.js";
import { language, t } from "../language.js";
import { useLayoutEffect, useRef, useState } from "../lib/preact.js";
import { Button } from "../ui/controls.js";
import { classes, h } from "../ui/h.js";
import { useListener } from "../ui/hooks.js";
import { notify } from "../ui/notices.js";
import { settling, useSettling } from "../ui/presses.js";
import { Sentences } from "../ui/sentences.js";
import { buildRule } from "./builder.js";
import { showGallery } from "./gallery.js";
import { PolicyCard } from "./policy.js";

/** @import { Draft } from "../draft/draft.js" */

/**
 * @typedef {object} Actions
 * @property {Draft} draft
 * @property {boolean} disabled
 * @property {(operation: Rewriting, request: object, done?: string) => Promise<void>} rewrite Tells a refusal.
 */

/** The rules of the last text that had no error. @param {Draft} draft */
function useRules(draft) {
  const [list, setList] = useState(/** @type {RulesList | null} */ (null));
  const { path, checked, stamp, current } = draft;
  const shownIn = language;
  useLayoutEffect(() => {
    let isLatest = true;
    if (checked !== null && current === "all")
      ask("rules/list", { path, text: checked }).then(
        (reply) => isLatest && setList(reply),
        (error) => isLatest && notify(refusal(error).message, true),
      );
    return () => void (isLatest = false);
  }, [path, checked, stamp, current, shownIn]);
  return list;
}

/**
 * Brings a rule into view when it appears.
 * @param {import("preact").RefObject<HTMLElement>} panel @param {RulesList | null} list
 */
function useReveal(panel, list) {
  const known = useRef(/** @type {(string | undefined)[] | null} */ (null));
  useLayoutEffect(() => {
    if (!list) return;
    const cards = [...(panel.current?.querySelectorAll("article") ?? [])].filter(({ dataset }) => dataset.id);
    cards.find(({ dataset }) => known.current?.includes(dataset.id) === false)?.scrollIntoView({ block: "nearest" });
    known.current = cards.map(({ dataset }) => dataset.id);
  }, [panel, list]);
}

/** @param {{ draft: Draft }} props */
export function RulesPanel({ draft }) {
  const list = useRules(draft);
  const panel = useRef(/** @type {HTMLDivElement | null} */ (null));
  const { isSettling, settle } = useSettling();
  useReveal(panel, list);
  useListener(draft, "refusal", (event) => event.preventDefault()); // each is shown under its field
  const disabled = draft.current !== "all";

  /** @type {Actions["rewrite"]} */
  const rewrite = (operation, request, done) =>
    settle(() =>
      draft.rewrite(operation, request).then(
        () => done && notify(done),
        (error) => notify(t.refused(refusal(error).reason), true),
      ),
    );

  const words = t.rulesPanel;
  return h(
    "section",
    { class: "rules", "aria-label": t.panels.rules },
    h(
      "header",
      { class: "row" },
      h(Button, { id: "build-rule", class: "primary", disabled, onPress: () => buildRule(draft) }, words.build),
      h(Button, { id: "add-policy", disabled, onPress: () => showGallery(draft) }, words.addPolicy),
      disabled && h("p", { class: "caution", role: "status" }, `△ ${words.frozen}`),
    ),
    h(
      "div",
      { ref: panel, class: classes("list", disabled && "frozen"), ...settling(isSettling) },
      list && h(Lists, { list, actions: { draft, disabled, rewrite } }),
    ),
  );
}

/** @param {{ list: RulesList, actions: Actions }} props */
function Lists({ list: { own, policies, inherited, off }, actions }) {
  const { disabled, rewrite } = actions;
  const words = t.rulesPanel;
  return [
    own.length + policies.length + off.length === 0 && h("p", { key: "none", class: "empty faint" }, words.none),
    own.map((rule, key) => h(RuleCard, { key, rule, actions, isOwn: true })),
    policies.map((policy) => h(PolicyCard, { key: policy.id, policy, actions })),
    off.map((name) =>
      h(
        "p",
        { key: name, class: "panel row" },
        h("span", { class: "grow" }, words.isOff(name)),
        h(Button, { disabled, onPress: () => rewrite("rules/switch", { name, on: true }) }, words.switchOn),
      ),
    ),
    inherited.map(({ title, rules }, key) =>
      h(
        "details",
        { key: `${key} ${title}`, class: "panel inherited" },
        h("summary", {}, `${title} (${rules.length})`),
        rules.map((rule, key) => h(RuleCard, { key, rule, actions, isOwn: false })),
      ),
    ),
  ];
}

/** @param {{ rule: ShownRule, actions: Actions, isOwn: boolean }} props */
function RuleCard({ rule: shown, actions: { draft, disabled, rewrite }, isOwn }) {
  const { title, lines, key, rule, switch: name } = shown;
  const words = t.rulesPanel;
  /** @param {string} text @param {string} label @param {() => unknown} onPress */
  const button = (text, label, onPress) => h(Button, { disabled, "aria-label": label, onPress }, text);
  return h(
    "article",
    { class: classes("rule", isOwn && "panel"), "data-id": key },
    h(
      "header",
      { class: "row" },
      h("h3", { class: "grow" }, title),
      rule && button(words.change, words.changeNamed(title), () => buildRule(draft, key, rule)),
      key && button(words.remove, words.removeNamed(title), () => rewrite("rules/remove", { key })),
      name &&
        button(words.switchOff, `${words.switchOff} ${title}`, () => rewrite("rules/switch", { name, on: false })),
    ),
    h(Sentences, { sentences: lines }),
    isOwn && !rule && h("small", { class: "faint" }, words.inText),
  );
}

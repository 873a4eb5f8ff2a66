// The language service, as the page asks for it. Help is never worth an error message: the check reports those.

import { ask, refusal } from "../api.js";
import { t } from "../language.js";
import { dialog } from "../ui/dialog.js";
import { h } from "../ui/h.js";
import { useLatest } from "../ui/hooks.js";
import { useLayoutEffect, useMemo, useRef, useState } from "../lib/preact.js";
import { rangeOf } from "./offsets.js";

/** @import { EditorProps } from "./editor.js" */

/**
 * @template {keyof Replies} K
 * @param {K} name @param {object} request @returns {Promise<Replies[K] | null>}
 */
async function askQuietly(name, request) {
  try {
    return await ask(name, request);
  } catch (error) {
    refusal(error);
    return null;
  }
}

/** @param {() => string} path That of the text, which may be renamed. @returns {EditorService} */
export function serviceFor(path) {
  /** @param {string} text @param {Caret} at */
  const lookUp = (text, at) => askQuietly("editor/lookup", { path: path(), text, ...at });
  return {
    complete: async (text, at) => (await askQuietly("editor/complete", { path: path(), text, ...at }))?.symbols ?? [],
    explain: async (text, at) => (await lookUp(text, at))?.symbol ?? null,
    async follow(text, at) {
      const declaration = (await lookUp(text, at))?.declaration;
      if (!declaration || declaration.file === path()) return declaration ?? null;
      if (!document.querySelector("dialog[open]"))
        await dialog({ title: t.declaredIn(declaration.file, declaration.line) }, h(OtherFile, declaration));
      return null;
    },
  };
}

/** A file, with one line marked. @param {Declaration} props */
function OtherFile({ text = "", line }) {
  const lines = text.split("\n");
  const mark = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const frame = requestAnimationFrame(() => mark.current?.scrollIntoView({ block: "center" })); // once it is open
    return () => cancelAnimationFrame(frame);
  }, []);
  return h(
    "pre",
    { class: "other-file", tabindex: 0 },
    [...lines.slice(0, line - 1), ""].join("\n"),
    h("mark", { ref: mark }, lines[line - 1]),
    lines.slice(line).join("\n"),
  );
}

/** The fixes of a text's diagnostics. They are dropped as soon as the text changes. @param {EditorProps} props */
export function useRemedies(props) {
  const { text, diagnostics, draft } = props;
  const { path } = draft;
  const latest = useLatest(props);
  const [found, setFound] = useState({ text: "", fixes: /** @type {TextFix[]} */ ([]) });
  useLayoutEffect(() => {
    if (!diagnostics.length) return;
    const asked = latest.current.text;
    askQuietly("editor/fixes", { path, text: asked }).then((reply) => {
      if (reply && asked === latest.current.text) setFound({ text: asked, fixes: reply.fixes });
    });
  }, [diagnostics, path, latest]);
  const remedies = useMemo(
    () =>
      found.fixes.map((fix) => ({
        title: fix.title,
        line: fix.problemLine,
        column: fix.problemColumn,
        apply() {
          if (latest.current.text !== found.text) return;
          const { from, to } = rangeOf(found.text, fix);
          latest.current.onChange(found.text.slice(0, from) + fix.text + found.text.slice(to));
        },
      })),
    [found, latest],
  );
  return { remedies, areCurrent: found.text === text };
}

const pauseMs = 150;

/**
 * The rule that the caret is in, in plain words.
 * @param {string} path @param {string} text @param {Caret | null} caret
 */
export function useRuleAt(path, text, caret) {
  const [rule, setRule] = useState(/** @type {Replies["editor/rule"] | null} */ (null));
  useLayoutEffect(() => {
    if (!caret) return;
    let isWanted = true;
    const timer = setTimeout(async () => {
      const reply = await askQuietly("editor/rule", { path, text, ...caret });
      if (isWanted) setRule(reply);
    }, pauseMs);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [path, text, caret]);
  return rule;
}

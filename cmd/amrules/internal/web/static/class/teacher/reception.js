// How students get in, and what to do when they cannot.

import { t } from "../../language.js";
import { useLayoutEffect, useState } from "../../lib/preact.js";
import { Button, Labelled } from "../../ui/controls.js";
import { dialog } from "../../ui/dialog.js";
import { h } from "../../ui/h.js";
import { failureOf, send } from "../calls.js";
import { Invitation } from "../invitation.js";

const patience = 45_000; // milliseconds

/** @param {{ room: ClassOverview }} props */
export function Reception({ room }) {
  return h(
    "div",
    { class: "reception" },
    h(Invitation, { room }),
    h(
      "label",
      {},
      h("input", {
        id: "lock",
        type: "checkbox",
        checked: room.locked,
        onChange: ({ currentTarget }) => send("lock", { locked: currentTarget.checked }),
      }),
      " ",
      t.class.lock,
    ),
    h(Button, { id: "change-address", onPress: () => changeAddress(room) }, t.class.changeAddress),
  );
}

/** They are always at hand, and unfold when nobody has joined for a while. @param {{ room: ClassOverview }} props */
export function Remedies({ room: { students, local, reached } }) {
  const [isLate, setLate] = useState(false);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setLate(true), patience);
    return () => clearTimeout(timer);
  }, []);
  const isStuck = !students.length && (local || (isLate && !reached));
  const heading = isStuck ? (local ? t.class.onlyLocal : t.class.nobodyJoined) : t.class.cannotJoin;
  return h(
    "details",
    { id: "remedies", class: isStuck ? "remedies stuck panel" : "remedies panel", open: isStuck },
    h("summary", {}, heading),
    h("p", {}, local ? t.class.onlyLocalHelp : t.class.isolation),
    h(
      "ul",
      {},
      t.class.remedies.map((remedy, key) => h("li", { key }, remedy)),
    ),
  );
}

/** @param {ClassOverview} room */
function changeAddress({ address, addresses }) {
  const attempt = (/** @type {FormData} */ fields) =>
    failureOf(send("address", { address: String(fields.get("address")).trim() }));
  return dialog(
    { title: t.class.addressTitle, answers: [{ id: "change", label: t.class.useAddress }], attempt },
    h(AddressField, { known: [...new Set([address, ...addresses])] }),
  );
}

/** @param {{ known: string[] }} props */
function AddressField({ known }) {
  const [typed, setTyped] = useState(known[0]);
  return [
    h("p", {}, t.class.addressHelp),
    h(
      "div",
      { class: "row" },
      known.map((address) => h(Button, { key: address, onPress: () => setTyped(address) }, address)),
    ),
    h(
      Labelled,
      { label: t.class.address },
      h("input", {
        type: "text",
        name: "address",
        value: typed,
        autofocus: true,
        onInput: ({ currentTarget }) => setTyped(currentTarget.value),
      }),
    ),
  ];
}

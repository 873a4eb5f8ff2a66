import { t } from "../language.js";
import { h } from "../ui/h.js";

/** An address as it is typed. @param {string} address */
export const shortAddress = (address) => address.replace(/^http:\/\/|\/$/g, "");

/** How to join: a QR code, or else an address and a code. @param {{ room: ClassProjection }} props */
export function Invitation({ room: { qr, address, code } }) {
  return h(
    "section",
    { class: "invitation panel" },
    h("img", { id: "qr", src: qr, alt: t.class.qr }),
    h("p", { class: "faint" }, t.class.scanOrOpen),
    h("strong", { id: "address" }, shortAddress(address)),
    h("p", {}, h("span", { class: "faint" }, t.class.code), " ", h("strong", { id: "code" }, code)),
  );
}

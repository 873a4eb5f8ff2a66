import { english } from "./texts/en.js";
import { french } from "./texts/fr.js";

export let language = localStorage.getItem("language") ?? document.documentElement.lang;

/** The texts of the page, in its language. */
export let t = language === "fr" ? french : english;

document.documentElement.lang = language;

/** @param {string} chosen */
export function setLanguage(chosen) {
  localStorage.setItem("language", chosen);
  language = chosen;
  document.documentElement.lang = chosen;
  t = chosen === "fr" ? french : english;
}

/** @param {number} x @param {Intl.NumberFormatOptions} [options] */
export const formatNumber = (x, options) => x.toLocaleString(language, options);

/** @param {string} time */
export const formatTime = (time) =>
  new Date(time).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });

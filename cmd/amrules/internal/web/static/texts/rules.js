// The words of the gallery of policies and the rule builder.

export const english = {};

/** @type {typeof english} */
export const french = {};

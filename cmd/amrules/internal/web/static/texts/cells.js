// The words of the board editor.

export const english = {};

/** @type {typeof english} */
export const french = {};

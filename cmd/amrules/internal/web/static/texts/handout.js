// The words of the printed pages.

export const english = {};

/** @type {typeof english} */
export const french = {};

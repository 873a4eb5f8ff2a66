// The words of the text editor's help.

export const english = {};

/** @type {typeof english} */
export const french = {};

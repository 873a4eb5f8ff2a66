/**
 * The address of a page of the manual, such as "language/events.md", or of one of its headings.
 * @param {string} page @param {string} [anchor]
 */
export const manualLink = (page, anchor) => `#manual/${page}${anchor ? `#${anchor}` : ""}`;

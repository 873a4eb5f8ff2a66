/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Waits until the page shows the latest state of its components. */
export const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

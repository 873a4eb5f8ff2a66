// The key that this browser holds for the class, and what the address brought. It imports nothing, so that it runs
// before the rest of the page has loaded.

/** Which of the three pages this is. */
export const { view } = document.documentElement.dataset;

const role = view === "student" ? "student" : "teacher";
const storedAs = `class:${new URL(".", location.href).pathname}:${role}`;

/** The key, where the browser refuses to store it. It then lasts until a reload. */
let unstored = "";

export function heldKey() {
  try {
    return unstored || (localStorage.getItem(storedAs) ?? "");
  } catch {
    return "";
  }
}

/** @param {string} key is empty to forget it */
export function holdKey(key) {
  unstored = "";
  try {
    if (key) localStorage.setItem(storedAs, key);
    else localStorage.removeItem(storedAs);
  } catch {
    unstored = key;
  }
}

/** A student's address may end with the class's code. */
export const scannedCode = () => location.hash.slice(1);

/** The teacher's ends with her key, which her screen must not show: it may be projected. */
function takeKey() {
  if (!location.hash) return;
  holdKey(location.hash.slice(1));
  history.replaceState(null, "", location.pathname + location.search);
}

if (role === "teacher") {
  takeKey();
  addEventListener("hashchange", () => {
    takeKey();
    location.reload();
  });
}

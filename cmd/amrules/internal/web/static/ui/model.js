/** State that lives outside the components, and knows nothing of them. A component follows it with `useModel`. */
export class Model extends EventTarget {
  /** Says that something that a component may show has changed. */
  changed() {
    this.dispatchEvent(new Event("change"));
  }
}

// While the stream brings each view, a command's reply need not.

const PATIENCE_MILLISECONDS = 1000;

export class Feed extends EventTarget {
  /** The last record that the open stream has brought, or 0. */
  #seq = 0;

  get isFlowing() {
    return this.#seq > 0;
  }

  /** @param {number} seq */
  brought(seq) {
    this.#seq = seq;
    this.dispatchEvent(new Event("change"));
  }

  stopped() {
    this.brought(0);
  }

  /** Waits until the stream has brought this record, has stopped, or seems stuck. @param {number} seq */
  reaching(seq) {
    const signal = AbortSignal.timeout(PATIENCE_MILLISECONDS);
    return new Promise((resolve) => {
      const check = () => (!this.isFlowing || this.#seq >= seq) && resolve(undefined);
      this.addEventListener("change", check, { signal });
      signal.addEventListener("abort", resolve);
      check();
    });
  }
}

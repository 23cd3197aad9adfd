// Sending edits to `rulepress serve`, one at a time. While the server cannot take one, it is tried again.

const RETRY_MS = 1500;

export class Saver {
  isBusy = false;
  /** @type {unknown} why the last save failed */
  error = null;
  #retry = 0;

  /**
   * @param {() => (() => Promise<void>) | undefined} next gives the next save that is waiting
   * @param {() => void} onChange
   */
  constructor(next, onChange) {
    this.next = next;
    this.onChange = onChange;
  }

  async saveAll() {
    if (this.isBusy) return;
    clearTimeout(this.#retry);
    this.isBusy = true;
    try {
      for (let save = this.next(); save; save = this.next()) {
        this.onChange();
        await save();
      }
      this.error = null;
    } catch (error) {
      this.error = error;
      this.#retry = setTimeout(() => this.saveAll(), RETRY_MS);
    } finally {
      this.isBusy = false;
      this.onChange();
    }
  }
}

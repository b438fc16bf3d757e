/** At most one search for one purpose. Asking for another subject, or for none, stops the one that is running. */
export class Errand {
  /** @type {unknown} */
  subject = null;
  running = false;
  #controller = new AbortController();

  /** @param {(error: unknown) => void} complain */
  constructor(complain) {
    this.complain = complain;
  }

  stop() {
    this.#controller.abort();
    this.subject = null;
    this.running = false;
  }

  /**
   * @param {unknown} subject
   * @param {(signal: AbortSignal) => Promise<void>} work
   */
  async start(subject, work) {
    if (subject === this.subject) return;
    this.stop();
    this.subject = subject;
    this.running = true;
    const { signal } = (this.#controller = new AbortController());
    try {
      await work(signal);
      if (!signal.aborted) this.running = false;
    } catch (error) {
      if (signal.aborted) return;
      this.running = false;
      this.complain(error);
    }
  }
}

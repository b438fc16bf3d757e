/** The engine would take the request, but not now. */
export class Crowded extends Error {
  /** @param {any} answer */
  constructor(answer) {
    super(answer.error);
    this.answer = answer;
  }
}

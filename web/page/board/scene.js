/** @import {Piece, Position, Step} from '../types.js' */

/**
 * What is on the board.
 * @typedef {{pieces: Piece[], ball: string | null, trail: Step[]}} Scene
 */

/**
 * The position with some steps of a turn laid over it. This only carries things from square to square: whatever else a
 * move does shows when the server describes the next position.
 * @param {Position} position
 * @param {Step[]} steps
 * @returns {Scene}
 */
export function sceneOf(position, steps) {
  let { pieces } = position;
  let ball = position.match?.ball ?? null;
  for (const { from, to, kick, promotion } of steps) {
    if (kick) {
      ball = to;
    } else if (!pieces.some(({ square, side }) => square === to && side === position.side)) {
      pieces = pieces
        .filter((piece) => piece.square !== to)
        .map((piece) => (piece.square === from ? { ...piece, square: to, letter: promotion ?? piece.letter } : piece));
    }
  }
  const trail = steps.length > 0 ? steps : position.last;
  // After a goal the pieces may be back at the start, where the last turn's marks would only mislead.
  const isKickOff = trail.at(-1)?.kick && trail.at(-1)?.to !== ball;
  return { pieces, ball, trail: isKickOff ? [] : trail };
}

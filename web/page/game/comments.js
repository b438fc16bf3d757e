// A comment holds words, and commands such as [%clk 0:03:00]. [%cal Ge2e4] is a green arrow, and [%csl Rd5] a red circle.

/** @typedef {{colour: string, from: string, to: string}} Shape A circle goes from a square to itself. */

export const COLOURS = ['G', 'R', 'B', 'Y'];

const COMMAND = /\[%[^\]]*\]/g;
const DRAWING = /\[%(?:cal|csl)\s([^\]]*)\]/g;

/** @param {string} comment */
export const wordsOf = (comment) => comment.replace(COMMAND, '').trim();

/** @type {(comment: string, words: string) => string} */
export const withWords = (comment, words) => [words, ...(comment.match(COMMAND) ?? [])].join(' ').trim();

/**
 * @param {string} comment
 * @returns {Shape[]}
 */
export const shapesOf = (comment) =>
  [...comment.matchAll(DRAWING)]
    .flatMap(([, list]) => [...list.matchAll(/([GRBY])([a-z]\d\d?)([a-z]\d\d?)?/g)])
    .map(([, colour, from, to = from]) => ({ colour, from, to }));

/**
 * @param {string} comment
 * @param {Shape[]} shapes
 */
export function withShapes(comment, shapes) {
  const circles = shapes.filter(({ from, to }) => from === to).map(({ colour, from }) => colour + from);
  const arrows = shapes.filter(({ from, to }) => from !== to).map(({ colour, from, to }) => colour + from + to);
  const parts = [
    comment.replace(DRAWING, '').trim(),
    circles.length > 0 && `[%csl ${circles.join(',')}]`,
    arrows.length > 0 && `[%cal ${arrows.join(',')}]`,
  ];
  return parts.filter(Boolean).join(' ');
}

/**
 * Drawing a shape again rubs it out, or in another colour repaints it.
 * @param {string} comment
 * @param {Shape} shape
 */
export function withShapeToggled(comment, shape) {
  const shapes = shapesOf(comment);
  const old = shapes.find(({ from, to }) => from === shape.from && to === shape.to);
  const others = shapes.filter((other) => other !== old);
  return withShapes(comment, old?.colour === shape.colour ? others : [...others, shape]);
}

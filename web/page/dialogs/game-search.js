import { button, byId, fill, html } from '../dom.js';
import { say, t } from '../language/language.js';

/** @import {ListedGame} from '../types.js' */

/** @param {string} text */
const bare = (text) =>
  text
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^\p{L}\d]/gu, '');

/**
 * Lists the games whose name or title has what is typed. Enter picks the first.
 * @param {ListedGame[]} games
 * @param {(name: string) => void} pick
 */
export function showGameSearch(games, pick) {
  const field = byId('game-search', HTMLInputElement);
  const matches = () =>
    games.filter(({ name, label }) =>
      [name, ...Object.values(label)].some((text) => bare(text).includes(bare(field.value))),
    );
  function draw() {
    const rows = matches().map(({ name, label }) =>
      html(
        'li',
        {},
        button({}, () => pick(name), say(label)),
      ),
    );
    fill(byId('found-games'), ...rows, rows.length === 0 && html('li', { class: 'muted' }, t('noSuchGame')));
  }
  field.value = '';
  field.oninput = draw;
  field.onkeydown = (event) => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    const [first] = matches();
    if (first) pick(first.name);
  };
  draw();
}

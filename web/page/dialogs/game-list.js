import { button, html } from '../dom.js';
import { t } from '../language/language.js';
import { numberedMove, pairing, resultText, variantOf, variantTitle } from '../panels/words.js';

/** @import {Game, StoredGame} from '../game/game.js' */
/** @import {Variant} from '../types.js' */

const MINUTE = 60_000;

/**
 * How a game is or was played.
 * @param {Game} game
 */
const manner = ({ play, timing: { clock, matchTime }, company }) => [
  play?.engine && t('levelNumber', { level: play.level }),
  company.isByPost && t('byPost'),
  clock && `${clock.start / MINUTE}+${clock.increment / 1000}`,
  matchTime && t('minutesLong', { count: matchTime.start / MINUTE }),
];

/**
 * One game in a list to choose from.
 * @param {Game} game
 * @param {Variant[]} variants
 * @param {Pick<StoredGame, 'outcome' | 'score' | 'title'>} summary
 * @param {string} date
 * @param {() => void} open
 */
export function gameButton(game, variants, { outcome, score, title }, date, open) {
  const variant = variantOf(variants, game);
  const { move } = game.head;
  const facts = [
    variantTitle(variants, game, title),
    ...manner(game),
    score && t('goals', score),
    t('plies', { count: game.mainLine.length }),
    move && variant ? numberedMove(variant, move) : '',
    date,
  ];
  return button(
    { class: 'entry' },
    open,
    html('strong', {}, pairing(game)),
    html('span', { class: 'result' }, outcome !== '*' && resultText(variant, outcome)),
    html('small', { class: 'muted' }, facts.filter(Boolean).join(' · ')),
  );
}

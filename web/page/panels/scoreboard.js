import { byId, setText } from '../dom.js';
import { t } from '../language/language.js';
import { clockText } from './words.js';

/** @import {Table} from '../play/table.js' */

/** @param {Table} table */
export function showScoreboard(table) {
  function draw() {
    const { match } = table.position;
    byId('scoreboard').hidden = !match;
    document.body.classList.toggle('has-match', Boolean(match));
    if (!match) return;
    const time = table.game.timing.matchTime;
    const terms = [
      match.goalsToWin > 0 && t('firstTo', { count: match.goalsToWin }),
      match.roundsLeft !== null && t('roundsLeft', { count: match.roundsLeft }),
      time && t('timeLeft', { time: clockText(time.left) }),
    ];
    setText(byId('score'), `${match.score.white} – ${match.score.black}`);
    setText(byId('match-terms'), terms.filter(Boolean).join(' · '));
  }
  table.on('change', draw);
  table.on('tick', draw);
}

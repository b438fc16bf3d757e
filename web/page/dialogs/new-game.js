import { Refusal, ask } from '../api.js';
import { byId, fill, html, setText } from '../dom.js';
import { gameFrom, setupOf } from '../game/setup.js';
import { explain, say, t } from '../language/language.js';
import { picture, piecePicture } from '../pieces.js';
import { Table } from '../play/table.js';
import { runIn } from './dialog.js';
import { choice, ruleField, ruleValue, setting } from './fields.js';

/** @import {Setup} from '../game/setup.js' */
/** @import {Rulebook, Variant} from '../types.js' */

const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8];
const CLOCKS = ['1+0', '3+2', '5+3', '10+5', '15+10', '30+20'];
const LONGEST_MATCH_MINUTES = 600;

/**
 * A game's emblem is its ball, or else the last piece in its table, where the unusual ones are.
 * @param {Variant} variant
 */
function card(variant) {
  const { label, files, ranks, pieces, hasScore } = variant;
  const emblem = hasScore ? picture('ball') : piecePicture(variant, 'white', pieces[pieces.length - 1].letter);
  return [
    html('span', { class: hasScore ? 'figure pitch' : 'figure' }, emblem),
    say(label).replace(/ \d+×\d+$/, ''),
    html('small', { class: 'muted' }, `${files}×${ranks}`),
  ];
}

/**
 * @param {Variant[]} variants
 * @param {Setup} setup
 */
function mainFields(variants, setup) {
  const disc = (/** @type {string} */ side) => html('span', { class: `disc ${side}` });
  return [
    choice(
      'variant',
      t('game'),
      variants.map((variant) => [variant.name, ...card(variant)]),
      setup.variant,
    ),
    choice(
      'opponent',
      t('opponent'),
      ['engine', 'person', 'none'].map((who) => [who, t(`opponent.${who}`)]),
      setup.opponent,
    ),
    choice(
      'side',
      t('yourSide'),
      ['white', 'random', 'black'].map((side) => [side, disc(side), t(side)]),
      setup.side,
    ),
    choice(
      'level',
      t('level'),
      LEVELS.map((level) => [level, String(level)]),
      setup.level,
    ),
    choice(
      'clock',
      t('clock'),
      ['', ...CLOCKS].map((clock) => [clock, clock || t('noClock')]),
      setup.clock,
    ),
  ];
}

/**
 * @param {Variant} variant
 * @param {Setup} setup
 */
function optionFields(variant, { rules, minutes, fen }) {
  const time = html('input', { type: 'number', name: 'minutes', value: minutes, min: 0, max: LONGEST_MATCH_MINUTES });
  const start = html('input', {
    type: 'text',
    name: 'fen',
    value: fen,
    placeholder: t('usualStart'),
    spellcheck: 'false',
  });
  return [
    ...variant.options.map((option) => ruleField(variant, option, rules[option.name] ?? option.default)),
    variant.hasPlayingTime && setting(t('matchMinutes'), t('matchMinutesHelp'), time),
    html('label', { class: 'stacked' }, t('startingFen'), start),
  ];
}

/** Asks for a new game. What was entered survives a change of game, and closing the dialog, until a game starts. */
export class NewGameDialog {
  #dialog = byId('new-game-dialog', HTMLDialogElement);
  #form = byId('new-game-form', HTMLFormElement);
  #more = byId('more-options', HTMLDetailsElement);
  #table;
  #variants;
  /** It holds the options of every game that has been picked. */
  #draft;
  #isEdited = false;

  /**
   * @param {Table} table
   * @param {Variant[]} variants
   */
  constructor(table, variants) {
    this.#table = table;
    this.#variants = variants;
    this.#draft = setupOf(table.game);
    this.#form.oninput = () => this.#takeEdit();
    this.#form.onsubmit = (event) => {
      event.preventDefault();
      runIn(this.#dialog, (signal) => this.#start(signal)).catch((error) => {
        if (!(error instanceof Refusal)) throw error;
        this.#refuse(explain(error.text));
      });
    };
  }

  /** @param {string} [fen] A position of the game on the table, to play on from. */
  show(fen) {
    if (fen || !this.#isEdited) this.#draft = { ...setupOf(this.#table.game), fen: fen ?? '' };
    fill(byId('main-fields'), ...mainFields(this.#variants, this.#draft));
    fill(byId('option-fields'), ...optionFields(this.#variant, this.#draft));
    setText(byId('new-game-error'), '');
    this.#more.open = Boolean(this.#draft.fen);
    this.#warn();
    this.#dialog.showModal();
  }

  get #variant() {
    return this.#variants.find(({ name }) => name === this.#draft.variant) ?? this.#variants[0];
  }

  /** The draft, without what the chosen game has no use for. */
  get #setup() {
    const { name, options, hasPlayingTime } = this.#variant;
    const { rules, minutes } = this.#draft;
    const own = Object.fromEntries(options.map((option) => [option.name, rules[option.name] ?? option.default]));
    return { ...this.#draft, variant: name, rules: own, minutes: hasPlayingTime ? minutes : 0 };
  }

  #takeEdit() {
    const data = new FormData(this.#form);
    const text = (/** @type {string} */ name) => String(data.get(name) ?? '').trim();
    const shown = this.#variant;
    const rules = Object.fromEntries(shown.options.map((option) => [option.name, ruleValue(option, data)]));
    this.#draft = {
      variant: text('variant'),
      rules: { ...this.#draft.rules, ...rules },
      fen: text('fen'),
      opponent: text('opponent'),
      side: /** @type {Setup['side']} */ (text('side')),
      level: Number(text('level')),
      clock: text('clock'),
      minutes: shown.hasPlayingTime ? Number(text('minutes')) : this.#draft.minutes,
    };
    this.#isEdited = true;
    setText(byId('new-game-error'), '');
    if (this.#variant !== shown) fill(byId('option-fields'), ...optionFields(this.#variant, this.#draft));
    this.#warn();
  }

  /** Shows the engine's warnings about the chosen rules. A bad value is left for Start to explain. */
  async #warn() {
    const draft = this.#draft;
    const { variant, rules } = this.#setup;
    /** @type {Rulebook | null} */
    const rulebook = await ask('rules', { variant, rules }).catch(() => null);
    const warnings = rulebook?.statement.filter(({ warning }) => warning) ?? [];
    if (draft === this.#draft)
      setText(byId('rule-warning'), warnings.map(({ message }) => say(message.text)).join(' '));
  }

  /** @param {string} cause */
  #refuse(cause) {
    this.#more.open = true;
    setText(byId('new-game-error'), cause);
  }

  /** @param {AbortSignal} signal */
  async #start(signal) {
    // The browser's own check says nothing about a field that is folded away.
    const field = this.#form.querySelector('input:invalid');
    if (field instanceof HTMLInputElement) {
      const name = field.closest('.setting')?.querySelector('span')?.firstChild?.textContent ?? field.name;
      this.#refuse(t('badNumber', { name, min: field.min, max: field.max }));
      return field.focus();
    }
    const game = gameFrom(this.#setup);
    const position = await Table.load(game);
    signal.throwIfAborted();
    if (game.play && position.result !== '*') return this.#refuse(t('alreadyOver'));
    await this.#table.open(game, { signal });
    this.#isEdited = false;
    this.#dialog.close();
  }
}

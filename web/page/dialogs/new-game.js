import { Refusal, ask } from '../api.js';
import { byId, fill, html, setText } from '../dom.js';
import { keyOf } from '../game/catalogue.js';
import { gameFrom, setupOf, withStart } from '../game/setup.js';
import { explain, say, t } from '../language/language.js';
import { picture, piecePicture } from '../pieces.js';
import { Table } from '../play/table.js';
import { runIn } from './dialog.js';
import { choice, ruleField, ruleValue, setting } from './fields.js';
import { showGameSearch } from './game-search.js';

/** @import {Catalogue} from '../game/catalogue.js' */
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
      variants.map((variant) => [keyOf(variant), ...card(variant)]),
      keyOf({ name: setup.variant, definition: setup.definition }),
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
function optionFields(variant, { rules, minutes, fen, shuffled }) {
  const time = html('input', { type: 'number', name: 'minutes', value: minutes, min: 0, max: LONGEST_MATCH_MINUTES });
  const start = html('input', {
    type: 'text',
    name: 'fen',
    value: fen,
    placeholder: t(variant.playedShuffled ? 'shuffledStart' : 'usualStart'),
    spellcheck: 'false',
  });
  return [
    ...variant.options.map((option) => ruleField(variant, option, rules[option.name] ?? option.default)),
    variant.hasPlayingTime && setting(t('matchMinutes'), t('matchMinutesHelp'), time),
    variant.shuffles &&
      !variant.playedShuffled &&
      setting(t('shuffle'), t('shuffleHelp'), html('input', { type: 'checkbox', name: 'shuffled', checked: shuffled })),
    html('label', { class: 'stacked' }, t('startingFen'), start),
  ];
}

/** Asks for a new game. What was entered survives a change of game, and closing the dialog, until a game starts. */
export class NewGameDialog {
  #dialog = byId('new-game-dialog', HTMLDialogElement);
  #form = byId('new-game-form', HTMLFormElement);
  #more = byId('more-options', HTMLDetailsElement);
  #table;
  #catalogue;
  /** It holds the options of every game that has been picked. */
  #draft;
  #isEdited = false;

  /**
   * @param {Table} table
   * @param {Catalogue} catalogue
   */
  constructor(table, catalogue) {
    this.#table = table;
    this.#catalogue = catalogue;
    this.#draft = setupOf(table.game);
    const file = byId('variant-file', HTMLInputElement);
    this.#form.oninput = ({ target }) => target === file || target === byId('game-search') || this.#takeEdit();
    byId('choose-variant-file').onclick = () => file.click();
    file.onchange = async () => {
      const chosen = file.files?.[0];
      if (chosen) await this.#run((signal) => this.#openFile(chosen, signal));
      file.value = '';
    };
    this.#form.onsubmit = (event) => {
      event.preventDefault();
      this.#run((signal) => this.#start(signal));
    };
  }

  /** @param {string} [fen] A position of the game on the table, to play on from. */
  show(fen) {
    if (fen || !this.#isEdited) this.#draft = { ...setupOf(this.#table.game), fen: fen ?? '' };
    if (fen || !this.#isEdited) this.#catalogue.add(this.#table.variant);
    fill(byId('file-problems'));
    this.#draw();
    this.#dialog.showModal();
  }

  /** @param {(signal: AbortSignal) => Promise<void>} work */
  #run(work) {
    return runIn(this.#dialog, work).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      this.#refuse(explain(error.text));
    });
  }

  /**
   * @param {File} file
   * @param {AbortSignal} signal
   */
  async #openFile(file, signal) {
    const limit = this.#catalogue.maxFileBytes;
    if (file.size >= limit) return this.#refuse(t('tooLarge', { megabytes: limit / 2 ** 20 }));
    const { variants, problems } = await this.#catalogue.open(file);
    signal.throwIfAborted();
    if (variants.length > 0) {
      this.#draft = { ...this.#draft, variant: variants[0].name, definition: variants[0].definition, fen: '' };
      this.#isEdited = true;
    }
    this.#draw();
    const rows = problems.map(({ message, fatal }) =>
      html('li', { class: fatal ? 'notice' : 'muted' }, explain(message.text)),
    );
    fill(byId('file-problems'), html('li', {}, t('gamesInFile', { file: file.name, count: variants.length })), ...rows);
    byId('file-problems').scrollIntoView({ block: 'center' });
  }

  /**
   * @param {string} name
   * @param {AbortSignal} signal
   */
  async #pickListed(name, signal) {
    await this.#catalogue.fetch(name);
    signal.throwIfAborted();
    this.#draft = { ...this.#draft, variant: name, definition: '' };
    this.#isEdited = true;
    this.#draw();
    /** @type {HTMLElement | null} */ (this.#form.querySelector('[name=variant]:checked'))?.focus();
  }

  #draw() {
    const [games, ...others] = mainFields(this.#catalogue.variants, this.#draft);
    fill(byId('game-field'), games);
    fill(byId('player-fields'), ...others);
    byId('more-games', HTMLDetailsElement).open = false;
    showGameSearch(this.#catalogue.listed, (name) => this.#run((signal) => this.#pickListed(name, signal)));
    fill(byId('option-fields'), ...optionFields(this.#variant, this.#draft));
    setText(byId('new-game-error'), '');
    this.#more.open = Boolean(this.#draft.fen);
    this.#warn();
  }

  get #variant() {
    return this.#catalogue.find(keyOf({ name: this.#draft.variant, definition: this.#draft.definition }));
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
    const { name, definition } = this.#catalogue.find(text('variant'));
    const rules = Object.fromEntries(shown.options.map((option) => [option.name, ruleValue(option, data)]));
    this.#draft = {
      variant: name,
      definition,
      rules: { ...this.#draft.rules, ...rules },
      fen: text('fen'),
      shuffled: data.has('shuffled'),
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
    const { variant, definition, rules } = this.#setup;
    /** @type {Rulebook | null} */
    const rulebook = await ask('rules', { variant, definition, rules }).catch(() => null);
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
    const game = gameFrom(await withStart(this.#setup));
    const position = await Table.load(game);
    signal.throwIfAborted();
    if (game.play && position.result !== '*') return this.#refuse(t('alreadyOver'));
    await this.#table.open(game, { signal });
    this.#isEdited = false;
    this.#dialog.close();
  }
}

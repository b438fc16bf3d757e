import { Refusal, ask } from '../api.js';
import { preference, setPreference } from './store.js';

/** @import {ListedGame, Variant, VariantFile} from '../types.js' */

/** A byte of a file takes up to this many in a request. */
const BYTES_A_BYTE = 4;
/** The board opens without the site's own games, rather than never. */
const LONGEST_WAIT_MS = 15_000;

/**
 * Tells a game from a file from a built-in one of the same name.
 * @param {{name: string, definition: string}} variant
 */
export const keyOf = ({ name, definition }) => (definition ? `file:${name}` : name);

/** The games on offer: the built-in ones, those of the site's variants.ini, and those of the last file opened. */
export class Catalogue {
  /** @param {{variants: Variant[], catalogue: ListedGame[], maxRequestBytes: number}} answer */
  constructor({ variants, catalogue, maxRequestBytes }) {
    this.listed = catalogue;
    this.variants = variants;
    this.maxFileBytes = maxRequestBytes / BYTES_A_BYTE;
  }

  static async load() {
    const ownFile = fetch('variants.ini', { cache: 'no-cache', signal: AbortSignal.timeout(LONGEST_WAIT_MS) })
      .then((response) => (response.ok ? response.text() : ''))
      .catch(() => '');
    const catalogue = new Catalogue(await ask('variants'));
    for (const text of [await ownFile, preference('definitions') ?? '']) {
      try {
        if (text.includes('[')) await catalogue.#define({ text });
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
    }
    return catalogue;
  }

  /**
   * It takes the place of an earlier game of its name.
   * @param {Variant} variant
   */
  add(variant) {
    const at = this.variants.findIndex((known) => keyOf(known) === keyOf(variant));
    this.variants[at < 0 ? this.variants.length : at] = variant;
  }

  /** @param {string} key */
  find(key) {
    return this.variants.find((variant) => keyOf(variant) === key) ?? this.variants[0];
  }

  /** @param {string} name Of a listed game. */
  async fetch(name) {
    this.add((await ask('rules', { variant: name })).variant);
  }

  /** @param {Blob} file */
  async open(file) {
    const read = await this.#define({ bytes: [...new Uint8Array(await file.arrayBuffer())] });
    if (read.variants.length > 0)
      setPreference('definitions', read.variants.map(({ definition }) => definition).join('\n'));
    return read;
  }

  /** @param {object} request */
  async #define(request) {
    /** @type {VariantFile} */
    const read = await ask('define', request);
    for (const variant of read.variants) this.add(variant);
    return read;
  }
}

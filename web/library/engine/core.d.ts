// Emscripten writes core.js, from engine/frontends/wasm/, which says how text crosses.
export type LibraryVerb =
  | 'call_route'
  | 'supply_network'
  | `library_${'version' | 'variants' | 'define' | 'game' | 'restore'}`
  | `reader_${'open' | 'next'}`;
export type GameVerb =
  | `game_${'close' | 'describe' | 'request' | 'ask' | 'pgn' | 'fen' | 'status'}`
  | `game_${'pieces' | 'history' | 'legal_moves' | 'read' | 'play' | 'undo'}`;

/** Takes a game's address, if it is about one. */
export type Verb = (game: number) => number;

export interface Core extends Record<`_${LibraryVerb | GameVerb}`, Verb> {
  HEAPU8: Uint8Array;
  _size_question(size: number): number;
  _find_answer(): number;
  hear(address: number, size: number): boolean;
}

export default function createCore(settings: {
  instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void): void;
}): Promise<Core>;

// Emscripten writes core.js, from engine/frontends/wasm/.
export interface Core {
  call(route: string, json: string, hear: (json: string) => boolean): void;
  supplyNetwork(bytes: Uint8Array): string;
}

export default function createCore(settings: {
  instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void): void;
}): Promise<Core>;

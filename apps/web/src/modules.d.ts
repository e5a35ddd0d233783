/** What Emscripten makes of the library's C interface, `oddsmith.h`. */
declare module '#engine/engine.js' {
  export interface EngineModule {
    _oddsmithOpen(mayReadDisk: 0): number;
    _oddsmithCall(session: number, request: number, onProgress: number, context: 0): number;
    _free(pointer: number): void;
    addFunction(callback: (share: number) => void, signature: 'vdi'): number;
    stringToNewUTF8(text: string): number;
    UTF8ToString(pointer: number): string;
  }

  export default function load(options: {
    instantiateWasm(
      imports: WebAssembly.Imports,
      done: (instance: WebAssembly.Instance) => void,
    ): void;
  }): Promise<EngineModule>;
}

declare module 'virtual:manual' {
  const html: string;
  export default html;
}

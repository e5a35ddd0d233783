// The first message is the compiled engine, and each one after it is a call.

import load, { type EngineModule } from '#engine/engine.js';
import type { Diagnostic, Message, Reply } from './protocol.ts';

function post(message: Message): void {
  self.postMessage(message);
}

function replyIn(text: string): Reply<unknown> {
  const value = JSON.parse(text) as { errors?: Diagnostic[] };
  return value.errors ? { errors: value.errors } : { value };
}

async function start(compiled: WebAssembly.Module): Promise<(call: string) => string> {
  const engine: EngineModule = await new Promise((resolve, reject) => {
    load({
      instantiateWasm(imports, done) {
        WebAssembly.instantiate(compiled, imports).then(done, reject);
      },
    }).then(resolve, reject);
  });
  let lastTold = 0;
  const onProgress = engine.addFunction((progress) => {
    if (performance.now() - lastTold < 100) return;
    lastTold = performance.now();
    post({ progress });
  }, 'vdi');
  const session = engine._oddsmithOpen(0);
  return (call) => {
    lastTold = performance.now();
    const text = engine.stringToNewUTF8(call);
    const reply = engine.UTF8ToString(engine._oddsmithCall(session, text, onProgress, 0));
    engine._free(text);
    return reply;
  };
}

let started: ReturnType<typeof start> | undefined;

self.onmessage = async ({ data }: MessageEvent<WebAssembly.Module | string>) => {
  if (typeof data !== 'string') {
    started = start(data);
    return;
  }
  try {
    const answer = await started;
    const began = performance.now();
    const reply = replyIn(answer?.(data) ?? '');
    post({ reply, milliseconds: performance.now() - began });
  } catch (error) {
    const errors = [{ plain: `The calculator stopped: ${String(error)}` }];
    post({ reply: { errors }, milliseconds: 0, crashed: true });
  }
};

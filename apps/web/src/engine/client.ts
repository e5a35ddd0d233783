import engineUrl from '#engine/engine.wasm?url';
import type { Call, Message, Reply, ValueOf, Values } from './protocol.ts';

export interface CallOptions {
  /** Texts by path. */
  files?: Values;
  /** After this, the call is never answered. */
  signal?: AbortSignal;
  onProgress?: (share: number) => void;
}

interface Job extends CallOptions {
  call: Call;
  finish: (reply: Reply<unknown>) => void;
}

/** How long a call that is no longer wanted may go on, since a new worker is not free either. */
const graceMilliseconds = 150;

function areSame(one: Values, other: Values): boolean {
  const paths = Object.keys(one);
  return paths.length === Object.keys(other).length && paths.every((p) => one[p] === other[p]);
}

/** Runs the library in a worker, one call at a time. Only ending that worker can stop a call. */
class Engine {
  private readonly compiled = fetch(engineUrl)
    .then((response) => response.arrayBuffer())
    .then((bytes) => WebAssembly.compile(bytes));
  private worker?: Worker;
  private files: Values = {};
  private running?: Job;
  private waiting: Job[] = [];

  call<C extends Call>(call: C, options: CallOptions = {}): Promise<Reply<ValueOf<C>>> {
    return new Promise((resolve) => {
      const job: Job = { ...options, call, finish: (reply) => resolve(reply as Reply<ValueOf<C>>) };
      options.signal?.addEventListener('abort', () => this.giveUp(job));
      this.waiting.push(job);
      void this.runNext();
    });
  }

  private giveUp(job: Job): void {
    this.waiting = this.waiting.filter((each) => each !== job);
    setTimeout(() => {
      if (this.running === job) this.settle(undefined, true);
    }, graceMilliseconds);
  }

  private async runNext(): Promise<void> {
    const compiled = await this.compiled.catch((error: unknown) => String(error));
    const job = this.running ? undefined : this.waiting.shift();
    if (!job) return;
    this.running = job;
    if (typeof compiled === 'string') {
      this.settle({ errors: [{ plain: `The calculator cannot start: ${compiled}` }] }, false);
      return;
    }
    this.worker ??= this.startWorker(compiled);
    const files = job.files && !areSame(job.files, this.files) ? job.files : undefined;
    this.files = files ?? this.files;
    this.worker.postMessage(JSON.stringify({ ...job.call, texts: files }, withWholeCharacters));
  }

  private startWorker(compiled: WebAssembly.Module): Worker {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    worker.postMessage(compiled);
    worker.onerror = () => this.settle({ errors: [{ plain: 'The calculator stopped.' }] }, true);
    worker.onmessage = ({ data }: MessageEvent<Message>) => {
      if (worker !== this.worker) return;
      if ('progress' in data) {
        if (!this.running?.signal?.aborted) this.running?.onProgress?.(data.progress);
        return;
      }
      performance.clearMeasures('engine');
      performance.measure('engine', { end: performance.now(), duration: data.milliseconds });
      this.settle(data.reply, data.crashed ?? false);
    };
    return worker;
  }

  private settle(reply: Reply<unknown> | undefined, endsWorker: boolean): void {
    if (endsWorker) {
      this.worker?.terminate();
      this.worker = undefined;
      this.files = {};
    }
    if (reply && !this.running?.signal?.aborted) this.running?.finish(reply);
    this.running = undefined;
    void this.runNext();
  }
}

/** Half of a surrogate pair is no UTF-8, and the library's JSON reader would refuse the call. */
function withWholeCharacters(_key: string, value: unknown): unknown {
  return typeof value === 'string' ? value.replaceAll(/\p{Surrogate}/gu, '\ufffd') : value;
}

export const engine = new Engine();

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { engine } from '../engine/client.ts';
import type { Question, Values } from '../engine/protocol.ts';

export function download(name: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

interface SharingProps {
  question: Question;
  files?: Values;
  command: string;
  /** Of this very scenario. */
  hash: string;
}

export function Sharing({ question, files, command, hash }: SharingProps): JSX.Element {
  const [told, setTold] = useState({ hash, text: '' });
  const tell = (text: string): void => setTold({ hash, text });

  const save = async (format: 'csv' | 'svg'): Promise<void> => {
    const { value, failure } = await engine.call(
      { ...question, kind: 'question', report: format },
      { files },
    );
    if (value) download(`oddsmith.${format}`, value.text);
    tell(failure?.message ?? '');
  };
  const copy = async (text: string): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      tell(`Copied: ${text}`);
    } catch {
      tell(`Copy this: ${text}`);
    }
  };
  return (
    <>
      <div class="buttons">
        <button type="button" onClick={() => void copy(new URL(hash, location.href).href)}>
          Copy link
        </button>
        <button type="button" onClick={() => void copy(command)}>
          Copy command
        </button>
        {question.method !== 'explain' &&
          (['csv', 'svg'] as const).map((format) => (
            <button key={format} type="button" onClick={() => void save(format)}>
              Save {format.toUpperCase()}
            </button>
          ))}
      </div>
      <p class="told" role="status">
        {told.hash === hash && told.text}
      </p>
    </>
  );
}

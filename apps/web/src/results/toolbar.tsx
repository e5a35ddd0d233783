// Pin, Share, Save and Reset.

import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { announce } from '../announcements.tsx';
import { engine } from '../engine/client.ts';
import type { FileFormat, Question, Report, Values } from '../engine/protocol.ts';
import { download } from '../files.ts';
import { TextBox } from '../forms/controls.tsx';
import { Icon } from '../icons.tsx';
import { commandOf } from './command.ts';

function Sharing({ link, report }: { link: string; report?: Report }): JSX.Element {
  const [copied, setCopied] = useState<{ lead: string; text: string }>();
  const copy = async (text: string): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setCopied({ lead: 'Copied:', text });
    } catch {
      setCopied({ lead: 'Copy this:', text });
    }
  };
  const command = report?.repeat && commandOf(report.repeat);
  return (
    <>
      <div class="buttons">
        <button type="button" onClick={() => void copy(link)}>
          Copy link
        </button>
        {command && (
          <button type="button" onClick={() => void copy(command)}>
            Copy command
          </button>
        )}
      </div>
      <p class="hint" role="status">
        {copied && [link, command].includes(copied.text) ? (
          <>
            {copied.lead} <span class="copied">{copied.text}</span>
          </>
        ) : (
          'A link holds the whole question, but no card file.'
        )}
      </p>
    </>
  );
}

const formats: [FileFormat, string][] = [
  ['svg', 'Picture'],
  ['html', 'Report'],
  ['csv', 'Spreadsheet'],
];

/** The library still has the answer, unless a format needs more of it than the page shows. */
function Saving({ question, files }: { question: Question; files?: Values }): JSX.Element {
  const [title, setTitle] = useState('');
  const [running, setRunning] = useState<AbortController>();
  useEffect(() => () => running?.abort(), [running]);
  const save = async (format: FileFormat): Promise<void> => {
    const controller = new AbortController();
    setRunning(controller);
    const { value, errors } = await engine.call(
      {
        ...question,
        kind: 'question',
        report: format,
        title: format === 'csv' ? undefined : title,
      },
      { files, signal: controller.signal },
    );
    setRunning(undefined);
    if (value)
      download(`${title.replaceAll(/[^\p{L}\d]+/gu, '-') || 'oddsmith'}.${format}`, value.text);
    else announce(errors?.[0]?.plain ?? '');
  };
  return (
    <>
      <TextBox
        label="Title"
        value={title}
        onChange={setTitle}
        placeholder="for a picture or a report"
      />
      <div class="buttons">
        {formats.map(([format, label]) => (
          <button
            key={format}
            type="button"
            disabled={running !== undefined}
            onClick={() => void save(format)}
          >
            {label}
          </button>
        ))}
        {running && (
          <button type="button" onClick={() => setRunning(undefined)}>
            Cancel
          </button>
        )}
      </div>
    </>
  );
}

export function Toolbar(props: {
  /** Those that have just been answered, if any have. */
  question?: Question;
  report?: Report;
  files?: Values;
  link: string;
  /** Left out where there is nothing to compare. */
  pin?: { isOn: boolean; onToggle: () => void };
  onReset: () => void;
}): JSX.Element {
  const { question, pin } = props;
  const [open, setOpen] = useState<'share' | 'save'>();
  const maySave = question !== undefined && question.method !== 'explain';
  const opener = (name: 'share' | 'save', label: string, isAble: boolean): JSX.Element => (
    <button
      type="button"
      disabled={!isAble}
      aria-expanded={open === name}
      onClick={() => setOpen(open === name ? undefined : name)}
    >
      <Icon name={name} />
      {label}
    </button>
  );
  return (
    <div class="toolbar">
      <div class="tools">
        {pin && (
          <button type="button" disabled={!pin.isOn && !question} onClick={pin.onToggle}>
            <Icon name="pin" />
            {pin.isOn ? 'Unpin' : 'Pin'}
          </button>
        )}
        {opener('share', 'Share', true)}
        {opener('save', 'Save', maySave)}
        <button type="button" onClick={props.onReset}>
          <Icon name="reset" />
          Reset
        </button>
      </div>
      {open === 'share' && (
        <div class="panel">
          <Sharing link={props.link} report={question && props.report} />
        </div>
      )}
      {open === 'save' && maySave && (
        <div class="panel">
          <Saving question={question} files={props.files} />
        </div>
      )}
    </div>
  );
}

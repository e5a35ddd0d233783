import type { JSX } from 'preact';
import { useContext, useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { inputsIn } from '../address.ts';
import type { Model } from '../engine/protocol.ts';
import { useCall } from '../engine/use-call.ts';
import { Menu, Remark } from '../forms/controls.tsx';
import { FormContext } from '../forms/form-context.ts';
import { Fields } from '../forms/inputs.tsx';
import { download } from '../results/sharing.tsx';
import { questionOf, Views, WhatIf } from '../results/views.tsx';
import { Workbench } from '../results/workbench.tsx';
import { earlierTexts, examples, firstExample, shelve, titleOfGame } from './drafts.ts';
import type { Editor } from './editor.ts';
import type { PageProps } from './pages.ts';

const path = 'game.odds';

function RulesEditor(props: {
  text: string;
  functions: string[];
  onChange: (text: string) => void;
}): JSX.Element {
  const { text, functions } = props;
  const { failure } = useContext(FormContext);
  const parent = useRef<HTMLDivElement>(null);
  const onChange = useRef(props.onChange);
  onChange.current = props.onChange;
  const [editor, setEditor] = useState<Editor>();

  useEffect(() => {
    const opened = import('./editor.ts').then(({ Editor }) => {
      if (!parent.current) return undefined;
      const made = new Editor(parent.current, functions, (typed) => onChange.current(typed));
      setEditor(made);
      return made;
    });
    return () => void opened.then((made) => made?.close());
  }, [functions]);
  useLayoutEffect(() => editor?.show(text), [editor, text]);
  const errors = failure?.errors;
  useEffect(() => editor?.mark(errors ?? []), [editor, errors]);
  const isInRules = errors?.some(({ span }) => span?.file === path);

  return (
    <>
      <div ref={parent} class="editor" />
      <Remark error={isInRules ? failure?.message : undefined} />
    </>
  );
}

export function GamePage(props: PageProps): JSX.Element {
  const { values, change, replace } = props;
  // An empty value would be no value, so an emptied editor holds a line break.
  const text = values['~game'] ?? firstExample;

  const files = useMemo(() => ({ [path]: text }), [text]);
  const read = useCall({ kind: 'model', model: path }, files);
  const lastRead = useRef<Model>(undefined);
  const model = (lastRead.current = read.value ?? lastRead.current);
  const inputs = inputsIn(values).filter(([key]) => model?.inputs.some(({ name }) => name === key));

  const starts = [
    ...earlierTexts('game', '~game', text)
      .filter((draft) => !examples.includes(draft))
      .map((draft) => ({ text: draft, group: 'Your earlier drafts' })),
    ...examples.map((example) => ({ text: example, group: 'Examples' })),
  ];
  return (
    <Workbench
      {...props}
      files={files}
      question={read.value && questionOf(path, values, inputs)}
      failure={read.failure}
      onReset={() => replace({ '~game': text })}
      tools={
        <>
          <Views {...props} inputs={inputs} />
          {values['~pin'] && (
            <p class="hint">A pin holds inputs, so editing the rules takes it off.</p>
          )}
        </>
      }
    >
      <div class="buttons">
        <Menu
          label="Start from"
          items={starts.map(({ text, group }, i) => ({
            text: String(i),
            label: titleOfGame(text),
            group,
          }))}
          onPick={(position) => {
            shelve('~game', text);
            replace({ '~game': starts[Number(position)]?.text ?? text });
          }}
        />
        <button type="button" onClick={() => download(path, text)}>
          Save {path}
        </button>
      </div>
      <RulesEditor
        text={text}
        functions={props.catalog.functions}
        onChange={(typed) => change({ '~game': typed || '\n', '~pin': '' })}
      />
      {model && model.inputs.length > 0 && (
        <fieldset class="card">
          <legend>Inputs</legend>
          <Fields inputs={model.inputs} withHelp />
        </fieldset>
      )}
      <WhatIf {...props} />
    </Workbench>
  );
}

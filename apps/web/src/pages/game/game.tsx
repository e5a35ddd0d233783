import type { JSX } from 'preact';
import { useContext, useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { examples, firstExample, shelve, titleOfGame } from '../../drafts.ts';
import type { Question } from '../../engine/protocol.ts';
import { download } from '../../files.ts';
import { Card, type Choices, FileButton, Menu, Remark } from '../../forms/controls.tsx';
import { FormContext } from '../../forms/form-context.ts';
import { Fields } from '../../forms/inputs.tsx';
import { questionOf } from '../../results/question.ts';
import { Views } from '../../results/what-if.tsx';
import { Workbench } from '../../results/workbench.tsx';
import { EarlierTexts } from '../earlier.tsx';
import type { PageProps } from '../pages.ts';
import { atOf, SituationForm, useSituation } from './advice.tsx';
import type { Editor } from './editor.ts';
import { gamePath, useRules } from './rules.ts';

function RulesEditor(props: {
  text: string;
  functions: string[];
  onChange: (text: string) => void;
}): JSX.Element {
  const { text, functions } = props;
  const { errors } = useContext(FormContext);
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
  useEffect(() => editor?.mark(errors), [editor, errors]);

  return (
    <>
      <div ref={parent} class="editor" />
      <Remark
        errors={errors.filter(({ span }) => span?.file === gamePath)}
        value={text}
        onChange={props.onChange}
      />
    </>
  );
}

function Manual(): JSX.Element {
  const [html, setHtml] = useState('');
  useEffect(() => void import('virtual:manual').then((module) => setHtml(module.default)), []);
  return <article class="manual" aria-label="Manual" dangerouslySetInnerHTML={{ __html: html }} />;
}

function GameTools({
  text,
  onOpen,
}: {
  text: string;
  onOpen: (text: string) => void;
}): JSX.Element {
  const { values, change, show } = useContext(FormContext);
  const showsManual = values['~view'] === 'manual';
  return (
    <div class="buttons">
      <Menu
        label="Examples"
        choices={examples.map((example, i) => [String(i), titleOfGame(example)])}
        onPick={(i) => onOpen(examples[Number(i)] ?? text)}
      />
      <FileButton
        label="Open"
        accept=".odds,.txt"
        wanted="a game that ends in .odds"
        onOpen={onOpen}
      />
      <button type="button" onClick={() => download(gamePath, text)}>
        Download
      </button>
      <button
        type="button"
        aria-pressed={showsManual}
        onClick={() => (showsManual ? change({ '~view': '' }) : show({ '~view': 'manual' }))}
      >
        Manual
      </button>
    </div>
  );
}

const viewsOfChoices: Choices = [
  ['strategy', 'Strategy'],
  ['advice', 'Advice'],
];

export function GamePage(props: PageProps): JSX.Element {
  const { values, change, replace } = props;
  const text = values['~game'] ?? firstExample;
  const { files, model, isRead, errors, inputs } = useRules(text, values);
  const hasChoices = model?.inputs.some(
    ({ name, choices }) => name === 'play' && choices.includes('best'),
  );
  const view = values['~view'];
  const asked = { model: gamePath, inputs };
  const advises = isRead && hasChoices && view === 'advice';
  const situation = useSituation(advises ? asked : undefined, values, files);

  const questionNow = (): Question | undefined => {
    if (!isRead || !model) return undefined;
    if (advises) return situation.variables && { ...asked, at: atOf(situation.variables) };
    return hasChoices && view === 'strategy'
      ? { ...asked, strategy: true }
      : questionOf(model, values, inputs);
  };
  const open = (other: string): void => {
    shelve('~game', text);
    replace({ '~game': other || '\n' });
  };
  return (
    <Workbench
      {...props}
      files={files}
      question={questionNow()}
      errors={errors ?? situation.errors}
      prompt="Working…"
      pinnable={inputs}
      cleared={{ '~game': text }}
      instead={view === 'manual' && <Manual />}
      tools={() => (
        <>
          {model && (
            <Views
              model={model}
              more={[...(hasChoices ? viewsOfChoices : []), ['manual', 'Manual']]}
            />
          )}
          {advises && <SituationForm {...situation} />}
        </>
      )}
    >
      <GameTools text={text} onOpen={open} />
      <EarlierTexts
        label="Your drafts"
        page="game"
        name="~game"
        shown={text}
        titleOf={titleOfGame}
        onOpen={open}
      />
      <RulesEditor
        text={text}
        functions={props.catalog.functions}
        // An empty value would be no value, so an emptied editor holds a line break. A pin holds
        // only inputs, so other rules take it off.
        onChange={(typed) => change({ '~game': typed || '\n', '~pin': '' })}
      />
      {model && model.inputs.length > 0 && (
        <Card title="Inputs">
          <Fields inputs={model.inputs} withHints showsAll />
        </Card>
      )}
    </Workbench>
  );
}

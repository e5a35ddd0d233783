// Each unit of a spreadsheet against each other, with the matrix and the fair costs.

import type { JSX } from 'preact';
import exampleUnits from '../../../../../examples/roster/units.csv?raw';
import { rosterExample, shelve, storedValues, titleOfGame } from '../../drafts.ts';
import type { Input, Model, Question, Values } from '../../engine/protocol.ts';
import { download } from '../../files.ts';
import { Card, type Choices, FileButton, Select } from '../../forms/controls.tsx';
import { titleOf } from '../../forms/field.tsx';
import { except, Fields } from '../../forms/inputs.tsx';
import { Workbench } from '../../results/workbench.tsx';
import type { PageProps } from '../pages.ts';
import { gamePath, rosterPath, useRules } from './rules.ts';

const choicesOf = (inputs: Input[]): Choices => inputs.map(({ name, label }) => [name, label]);

/** The values to try of an input that has only a few. */
function valuesOf({ span, choices }: Input): string | undefined {
  if (choices.length > 0) return choices.join(',');
  return span?.step === 1 && span.high - span.low < 12 ? `${span.low}..${span.high}` : undefined;
}

interface Setting {
  label: string;
  choices: Choices;
  value: string;
}

/** What has to be chosen, by its key. Each stands at a likely choice until another is made. */
function settingsOf(
  model: Model,
  values: Values,
): Record<'~down' | '~across' | '~stat' | '~cost' | '~best', Setting> {
  const setting = (
    key: string,
    label: string,
    choices: Choices,
    likely = choices[0]?.[0],
  ): Setting => ({
    label,
    choices,
    value: choices.some(([value]) => value === values[key]) ? (values[key] ?? '') : (likely ?? ''),
  });
  const places = model.inputs.filter(({ group }) => group?.most === 0);
  const numbers = (places[0]?.group?.members ?? []).filter(({ span }) => span);
  const cost = numbers.find(({ name }) => /point|cost|price/.test(name))?.name ?? 'none';
  const means = model.measures.filter(({ outcomes }) => outcomes.length === 0);
  return {
    '~down': setting('~down', 'Each unit plays', choicesOf(places)),
    '~across': setting('~across', 'Against each as', choicesOf(places), places[1]?.name),
    '~stat': setting('~stat', 'Figure', [
      ...model.figures.map(({ name, label }): Choices[0] => [name, titleOf(label)]),
      ...means.map(({ name, label }): Choices[0] => [`mean(${name})`, `Average ${label}`]),
    ]),
    '~cost': setting(
      '~cost',
      'Fair costs in',
      [['none', 'No fair costs'], ...choicesOf(numbers)],
      model.figures.length > 0 ? cost : 'none',
    ),
    '~best': setting('~best', 'Each pair takes its best', [
      ['none', 'Nothing'],
      ...choicesOf(model.inputs.filter(valuesOf)),
    ]),
  };
}

export function RosterPage(props: PageProps): JSX.Element {
  const { values, change } = props;
  const game = values['~game'] ?? rosterExample;
  const roster = values['~roster'] ?? exampleUnits;
  const { files, model, isRead, errors, inputs } = useRules(game, values, roster);
  const settings = model && settingsOf(model, values);
  const each = [settings?.['~down'].value ?? '', settings?.['~across'].value ?? ''];
  const best = model?.inputs.find(({ name }) => name === settings?.['~best'].value);
  const cost = settings?.['~cost'].value;
  const placed = [...each, best?.name ?? ''];
  const question: Question | undefined = settings && {
    model: gamePath,
    inputs: inputs.filter(([key]) => !placed.includes(key.split('.')[0] ?? '')),
    roster: [rosterPath],
    each,
    stat: [settings['~stat'].value],
    best: best && `${best.name}=${valuesOf(best) ?? ''}`,
    fair: cost === 'none' ? undefined : cost,
    sort: true,
  };
  const setGame = (text: string): void => {
    shelve('~game', game);
    change({ '~game': text || '\n' });
  };
  const ownGame = storedValues('game')['~game'];

  return (
    <Workbench
      {...props}
      files={files}
      question={isRead && each.every(Boolean) ? question : undefined}
      errors={errors}
      prompt={
        isRead
          ? 'This game needs two inputs of one kind, such as an attacker and a target.'
          : 'Working…'
      }
    >
      <Card title="Game">
        <p>
          <b>{titleOfGame(game)}</b>
        </p>
        <div class="buttons">
          <FileButton
            label="Open a game"
            accept=".odds,.txt"
            wanted="a game that ends in .odds"
            onOpen={setGame}
          />
          {ownGame !== undefined && ownGame !== game && (
            <button type="button" onClick={() => setGame(ownGame)}>
              Use my own rules
            </button>
          )}
        </div>
      </Card>
      <Card title="Units">
        <p>
          <b>{values['~roster'] ? (values['~file'] ?? 'From a link') : 'Eight example units'}</b>
          <span class="hint block">
            A spreadsheet with a row for each unit, and a column for each of its numbers.
          </span>
        </p>
        <div class="buttons">
          <FileButton
            label="Open a roster"
            accept=".csv,.tsv,.txt"
            wanted="a sheet that is saved as CSV in UTF-8"
            onOpen={(text, name) => change({ '~roster': text || '\n', '~file': name })}
          />
          <button type="button" onClick={() => download(rosterPath, roster)}>
            Download this one
          </button>
        </div>
      </Card>
      {model && settings && (
        <Card title="Question">
          <div class="fields">
            {Object.entries(settings).map(([key, setting]) => (
              <Select key={key} {...setting} onChange={(value) => change({ [key]: value })} />
            ))}
          </div>
          <Fields inputs={except(model.inputs, placed)} withHints showsAll />
        </Card>
      )}
    </Workbench>
  );
}

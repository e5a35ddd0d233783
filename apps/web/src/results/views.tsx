// The ways to look at one scenario, which every model has.

import type { JSX } from 'preact';
import { inputsIn, queryOf, valuesIn } from '../address.ts';
import type { Question, Values } from '../engine/protocol.ts';
import { Segments, TextBox } from '../forms/controls.tsx';
import type { PageProps } from '../pages/pages.ts';

const usualViews: [string, string][] = [
  ['', 'Odds'],
  ['worth', 'Worth'],
  ['explain', 'One trial'],
];

export function questionOf(model: string, values: Values, inputs = inputsIn(values)): Question {
  const view = values['~view'];
  if (view === 'explain') return { model, inputs, method: 'explain', seed: values['~seed'] };
  const stat = values['~stat'] ? [values['~stat']] : undefined;
  if (view === 'worth') return { model, inputs, worth: true, stat };
  const pinned = values['~pin'] ? inputsIn(valuesIn(values['~pin'])) : undefined;
  return { model, inputs, pinned, stat, vary: values['~vary'] ? [values['~vary']] : [] };
}

export function Views(
  props: Pick<PageProps, 'values' | 'change'> & {
    /** What a pin would hold. */
    inputs: [string, string][];
    more?: [string, string][];
  },
): JSX.Element {
  const { values, change } = props;
  const view = values['~view'] ?? '';
  return (
    <>
      <Segments
        label="Show"
        choices={[...usualViews, ...(props.more ?? [])]}
        value={view}
        onChange={(chosen) => change({ '~view': chosen })}
      />
      {view === 'worth' && <p class="hint">What one more or one less of each thing is worth.</p>}
      {view === 'explain' && (
        <button
          type="button"
          onClick={() => change({ '~seed': String((parseInt(values['~seed'] ?? '') || 1) + 1) })}
        >
          Another trial
        </button>
      )}
      {view === '' && (
        <div class="buttons">
          <button
            type="button"
            onClick={() => change({ '~pin': queryOf(Object.fromEntries(props.inputs)) || '~' })}
          >
            {values['~pin'] ? 'Pin this instead' : 'Pin to compare'}
          </button>
          {values['~pin'] && (
            <button type="button" onClick={() => change({ '~pin': '' })}>
              Unpin
            </button>
          )}
        </div>
      )}
    </>
  );
}

export function WhatIf({ values, change }: Pick<PageProps, 'values' | 'change'>): JSX.Element {
  const box = (key: string, label: string, hint: string): JSX.Element => (
    <TextBox
      class="wide"
      label={label}
      hint={hint}
      value={values[key] ?? ''}
      onChange={(text) => change({ [key]: text })}
    />
  );
  return (
    <fieldset class="card">
      <legend>What if</legend>
      <div class="fields">
        {box('~stat', 'Statistic', 'in place of the usual one: P(x>=3), median(x), p90(x)')}
        {box('~vary', 'Vary', 'an input and its values: name=10..20')}
      </div>
    </fieldset>
  );
}

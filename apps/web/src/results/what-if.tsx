// The ways to look at one scenario, which every model has.

import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { Measure, Model } from '../engine/protocol.ts';
import { type Choices, Segments, Select } from '../forms/controls.tsx';
import { titleOf } from '../forms/field.tsx';
import { FormContext } from '../forms/form-context.ts';
import { Stepper } from '../forms/stepper.tsx';
import { rangeText } from '../forms/sweep.tsx';

const usualViews: Choices = [
  ['', 'Odds'],
  ['worth', 'What helps'],
  ['explain', 'One trial'],
];

const anyNumber = { fallback: '', low: -1e9, high: 1e9, step: 1 };

/** The ends of the range that is charted. They are kept as typed, until they are numbers. */
export function SweepControls(): JSX.Element | null {
  const { values, change } = useContext(FormContext);
  const vary = values['~vary'];
  if (vary === undefined || values['~view']) return null;
  const [, key = '', from, to, step = '1'] =
    /^([^=]+)=(?:(-?[\d.]+?)\.\.(-?[\d.]+)(?::([\d.]+))?$)?/.exec(vary) ?? [];
  const setEnds = (first: string, last: string): void => {
    const ends = [first, last].map((text) => (text.trim() ? Number(text.replace(',', '.')) : NaN));
    const [low = NaN, high = NaN] = ends;
    if (!ends.some(Number.isNaN))
      change({ '~vary': `${key}=${rangeText(low, high, Math.min(Number(step), 1))}` });
  };
  return (
    <div class="panel" role="group" aria-label="Range">
      <div class="spread">
        <p>
          <b>{values['~varied'] ?? titleOf(key.replaceAll('.', ' '))}</b> over a range
        </p>
        <button type="button" onClick={() => change({ '~vary': '', '~varied': '' })}>
          Stop
        </button>
      </div>
      {from !== undefined && to !== undefined && (
        <div class="fields">
          <Stepper
            {...anyNumber}
            label="From"
            value={from}
            onChange={(text) => setEnds(text, to)}
          />
          <Stepper {...anyNumber} label="To" value={to} onChange={(text) => setEnds(from, text)} />
        </div>
      )}
    </div>
  );
}

function statisticsOf(measure: Measure): Choices {
  const { name, label, outcomes } = measure;
  if (outcomes.length > 0)
    return outcomes.map((word) => [
      `P(${name}=${word})`,
      `Chance that ${label} is ${titleOf(word).toLowerCase()}`,
    ]);
  return [
    [`mean(${name})`, `Average ${label}`],
    [`P(${name}>=`, `Chance of at least so many: ${label}`],
    [`P(${name}<=`, `Chance of at most so many: ${label}`],
  ];
}

/** Chooses the main figure. A link may hold any statistic, which is then listed too. */
function FigurePicker({ model }: { model: Model }): JSX.Element {
  const { values, change } = useContext(FormContext);
  const stat = values['~stat'] ?? '';
  const [, start, name, bound] = /^(P\((\w+)[<>]=)(-?\d+)\)$/.exec(stat) ?? [];
  const unit = model.measures.find((each) => each.name === name)?.unit;
  const choices: Choices = [
    ['', 'The usual'],
    ...model.figures.map((each): Choices[0] => [each.name, titleOf(each.label)]),
    ...model.measures.filter((each) => !each.is_tabled).flatMap(statisticsOf),
  ];
  const chosen = start ?? stat;
  if (!choices.some(([value]) => value === chosen)) choices.push([chosen, 'That of the link']);
  const setBound = (text: string): void => {
    const number = Math.round(Number(text.replace(',', '.')) / (unit?.factor ?? 1));
    if (text.trim() && Number.isFinite(number)) change({ '~stat': `${start ?? ''}${number})` });
  };
  return (
    <div class="fields">
      <Select
        class={start ? '' : 'wide'}
        label="Main figure"
        choices={choices}
        value={chosen}
        onChange={(value) => change({ '~stat': value.endsWith('=') ? `${value}1)` : value })}
      />
      {start && (
        <Stepper
          {...anyNumber}
          label={`How many${unit ? ` (${unit.symbol})` : ''}`}
          value={String(Number(bound) * (unit?.factor ?? 1))}
          onChange={setBound}
        />
      )}
    </div>
  );
}

export function Views({ model, more = [] }: { model: Model; more?: Choices }): JSX.Element {
  const { values, change } = useContext(FormContext);
  const view = values['~view'] ?? '';
  const comparisons = model.comparisons.map(({ name }): Choices[0] => [name, titleOf(name)]);
  return (
    <>
      <Segments
        class="views"
        label="Show"
        choices={[...usualViews, ...comparisons, ...more]}
        value={view}
        onChange={(chosen) => change({ '~view': chosen })}
      />
      {view === 'explain' && (
        <button
          type="button"
          onClick={() => change({ '~seed': String((parseInt(values['~seed'] ?? '') || 1) + 1) })}
        >
          Another trial
        </button>
      )}
      <SweepControls />
      {['', 'worth'].includes(view) && <FigurePicker model={model} />}
    </>
  );
}

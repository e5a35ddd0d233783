import type { JSX } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import empire from '../../../../examples/lists/empire.txt?raw';
import rebels from '../../../../examples/lists/rebels.txt?raw';
import { changed, inputsIn } from '../address.ts';
import type { CardChoice, Values } from '../engine/protocol.ts';
import { useCall } from '../engine/use-call.ts';
import { Labelled, Menu, Segments, TextBox } from '../forms/controls.tsx';
import { titleOf } from '../forms/field.tsx';
import { FormContext } from '../forms/form-context.ts';
import { Inputs } from '../forms/inputs.tsx';
import { questionOf, Views } from '../results/views.tsx';
import { Workbench } from '../results/workbench.tsx';
import type { CardFile } from '../storage.ts';
import { builtIn, CardFileChooser, textsOf, useCardFiles } from './card-file.tsx';
import { earlierTexts, shelve } from './drafts.ts';
import { withWoundsAndBlocks } from './legion.tsx';
import { inputsOf } from './model.tsx';
import type { PageProps } from './pages.ts';

const byLabel = (one: CardChoice, other: CardChoice): number =>
  one.label.localeCompare(other.label);

function cardInputs(cards: CardFile[] = []): [string, string][] {
  return cards.map(({ name }) => ['cards', name]);
}

function UnitPicker({ role, files }: { role: string; files?: Values }): JSX.Element {
  const cards = files && Object.keys(files);
  const { values, change, failure } = useContext(FormContext);
  const unit = values[role] ?? '';
  const units = useCall(cards ? { kind: 'units', cards } : undefined, files).value?.cards ?? [];
  const upgrades = useCall(cards && unit ? { kind: 'upgrades', cards, unit } : undefined, files);
  const set = (text: string): void => change({ [role]: text });
  return (
    <fieldset class="card">
      <legend>{titleOf(role)}</legend>
      <TextBox
        label="Unit and upgrades"
        value={unit}
        onChange={set}
        hint={unit.includes('+') ? unit : undefined}
        suggestions={units.map(({ text, label }) => [text, label])}
        error={failure?.input === role ? failure.message : undefined}
      />
      <div class="fields">
        <Menu label="Pick unit" items={units.toSorted(byLabel)} onPick={set} />
        <Menu
          label="Add card"
          items={upgrades.isBusy ? [] : (upgrades.value?.cards ?? []).toSorted(byLabel)}
          onPick={set}
        />
      </div>
    </fieldset>
  );
}

const ranges = ['melee', '1', '2', '3', '4', '5', 'overrun'];

function Circumstances(props: PageProps): JSX.Element {
  const range = props.values.range ?? '';
  const isUsual = ranges.includes(range);
  const placed = ['attacker', 'defender', ...(isUsual ? ['range'] : [])];
  return (
    <fieldset class="card">
      <legend>Circumstances</legend>
      {isUsual && (
        <Segments
          label="Range"
          choices={ranges.map((each) => [each, titleOf(each)])}
          value={range}
          onChange={(chosen) => props.change({ range: chosen })}
        />
      )}
      <Inputs inputs={inputsOf(props).filter(({ name }) => !placed.includes(name))} />
    </fieldset>
  );
}

/** One attack by name, or the upgrades for it in order. */
export function UnitsPage(props: PageProps): JSX.Element {
  const { values } = props;
  const [cards, setCards] = useCardFiles();
  const files = useMemo(() => cards && textsOf(cards), [cards]);
  const inputs = [...inputsIn(values), ...cardInputs(cards)];
  const isReady = cards && values.attacker && values.defender;
  const ranks = props.page.model === undefined;
  const question = questionOf('legion', values, inputs);
  question.pinned = question.pinned && [...question.pinned, ...cardInputs(cards)];
  const asked = ranks ? { model: props.page.name, inputs } : withWoundsAndBlocks(question);
  return (
    <Workbench
      {...props}
      files={files}
      question={isReady ? asked : undefined}
      prompt="Pick an attacker and a defender."
      tools={!ranks && <Views {...props} inputs={inputsIn(values)} />}
    >
      <CardFileChooser files={cards} onChange={setCards} />
      <UnitPicker role="attacker" files={files} />
      <UnitPicker role="defender" files={files} />
      <Circumstances {...props} />
    </Workbench>
  );
}

function ListBox({
  side,
  label,
  cards,
}: {
  side: string;
  label: string;
  cards?: CardFile[];
}): JSX.Element {
  const { values, change, failure } = useContext(FormContext);
  const lead =
    cards === builtIn
      ? 'Only a few classic units are built in. For a real list, choose a card file above.\n'
      : '';
  const causes = (failure?.errors ?? [])
    .filter(({ input }) => input === side)
    .map(({ span, message, hints }) => {
      const place = span?.line ? `line ${span.line}: ` : '';
      return place + [message, ...hints].join('; ');
    });
  const error = causes.length > 0 ? lead + causes.join('\n') : undefined;
  const key = `~${side}`;
  const text = values[key] ?? '';
  const earlier = earlierTexts('legion-match', key, text);
  return (
    <>
      <Labelled label={label} error={error}>
        {(linked) => (
          <textarea
            {...linked}
            rows={5}
            spellcheck={false}
            value={text}
            onInput={(event) => change({ [key]: event.currentTarget.value })}
          />
        )}
      </Labelled>
      {earlier.length > 0 && (
        <Menu
          label={side === 'mine' ? 'Bring back one as mine' : 'Bring back one as theirs'}
          items={earlier.map((list) => ({
            text: list,
            label: list.trim().slice(0, 40),
            group: 'Earlier lists',
          }))}
          onPick={(list) => {
            shelve(key, text);
            change({ [key]: list });
          }}
        />
      )}
    </>
  );
}

export function MatchPage(props: PageProps): JSX.Element {
  const { '~mine': mine, '~theirs': theirs } = props.values;
  const [cards, setCards] = useCardFiles();
  const files = useMemo(
    () => cards && { ...textsOf(cards), 'mine.txt': mine ?? '', 'theirs.txt': theirs ?? '' },
    [cards, mine, theirs],
  );
  const named = { mine: 'mine.txt', theirs: 'theirs.txt' };
  const question = {
    model: 'legion-match',
    inputs: [...inputsIn({ ...props.values, ...named }), ...cardInputs(cards)],
  };
  return (
    <Workbench
      {...props}
      files={files}
      question={cards && mine && theirs ? question : undefined}
      prompt="Paste two lists."
      onReset={() =>
        props.replace(changed(props.page.start, { '~mine': mine ?? '', '~theirs': theirs ?? '' }))
      }
    >
      <CardFileChooser files={cards} onChange={setCards} />
      <fieldset class="card">
        <legend>Armies</legend>
        <p class="hint">Paste Legion HQ's link or text, or JSON for Tabletop Simulator.</p>
        <ListBox side="mine" label="My list" cards={cards} />
        <ListBox side="theirs" label="Their list" cards={cards} />
        {!mine && !theirs && (
          <button
            type="button"
            onClick={() => props.change({ '~mine': empire, '~theirs': rebels })}
          >
            Try two small lists
          </button>
        )}
      </fieldset>
      <Circumstances {...props} />
    </Workbench>
  );
}

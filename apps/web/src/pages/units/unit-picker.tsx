// A unit is found by typing, and its upgrades are chips in their slots.

import type { JSX } from 'preact';
import { useContext, useState } from 'preact/hooks';
import type { CardChoice, Unit, Values } from '../../engine/protocol.ts';
import { type CallState, useCall } from '../../engine/use-call.ts';
import { Card, Menu, Remark, TextBox } from '../../forms/controls.tsx';
import { titleOf } from '../../forms/field.tsx';
import { FormContext } from '../../forms/form-context.ts';

/** The card files by name, and those with any other texts that the page's calls read. */
export interface Library {
  cards: string[];
  files: Values;
}

const byLabel = (one: CardChoice, other: CardChoice): number =>
  one.label.localeCompare(other.label);

const plain = (text: string): string =>
  text
    .normalize('NFD')
    .toLowerCase()
    .replaceAll(/[^\p{L}\d ]/gu, '');

function UnitSearch({
  library,
  start,
  onPick,
}: {
  library: Library;
  start: string;
  onPick: (text: string) => void;
}): JSX.Element {
  const mostShown = 8;
  const [search, setSearch] = useState(start);
  const units = useCall({ kind: 'units', cards: library.cards }, library.files).value?.cards ?? [];
  const wanted = plain(search).trim();
  const startsSo = (unit: CardChoice): number => Number(plain(unit.label).startsWith(wanted));
  const found = units
    .filter(({ label, group }) =>
      wanted.split(' ').every((word) => plain(`${label} ${group}`).includes(word)),
    )
    .toSorted((one, other) => startsSo(other) - startsSo(one) || byLabel(one, other));
  const shown = wanted || found.length <= mostShown ? found.slice(0, mostShown) : [];
  return (
    <>
      <TextBox
        label="Find a unit"
        placeholder="Type its name"
        value={search}
        onChange={setSearch}
      />
      <div class="found">
        {shown.map(({ text, label, group }) => (
          <button key={text} type="button" onClick={() => onPick(text)}>
            {label} <span class="hint">{group}</span>
          </button>
        ))}
      </div>
      {units.length > 0 && found.length === 0 && (
        <p class="hint">No unit in the cards has that name.</p>
      )}
      {wanted && found.length > mostShown && (
        <p class="hint">Type more to see the other {found.length - mostShown}.</p>
      )}
    </>
  );
}

export type Upgrades = CallState<{ unit: Unit; cards: CardChoice[] }>;

export function useUpgrades(unit: string | undefined, library?: Library): Upgrades {
  return useCall(
    library && unit ? { kind: 'upgrades', cards: library.cards, unit } : undefined,
    library?.files,
  );
}

function Slots(props: {
  unit: Unit;
  offers: CardChoice[];
  onChange: (text: string) => void;
}): JSX.Element {
  const { unit, offers, onChange } = props;
  const slots = new Set([...unit.slots, ...[...unit.cards, ...offers].map(({ group }) => group)]);
  return (
    <div class="buttons">
      {[...slots].flatMap((slot) => {
        const held = unit.cards.filter(({ group }) => group === slot);
        const others = offers.filter(({ group }) => group === slot).toSorted(byLabel);
        const room = unit.slots.filter((each) => each === slot).length;
        return [
          ...held.map(({ label, text }) => (
            <button
              key={label}
              type="button"
              class="chip"
              disabled={!text}
              onClick={() => onChange(text)}
            >
              <span class="unseen">Take off</span> <small>{titleOf(slot)}</small> {label}{' '}
              {text && <span aria-hidden="true">×</span>}
            </button>
          )),
          others.length > 0 && held.length < Math.max(room, 1) && (
            <Menu
              key={slot}
              label={titleOf(slot)}
              choices={others.map(({ text, label }) => [text, label])}
              onPick={onChange}
            />
          ),
        ];
      })}
    </div>
  );
}

export function UnitPicker(props: {
  title: string;
  role: string;
  library?: Library;
  upgrades: Upgrades;
}): JSX.Element {
  const { values, change, errors } = useContext(FormContext);
  const { role, library, upgrades } = props;
  const text = values[role] ?? '';
  const set = (next: string): void => change({ [role]: next });
  const own = upgrades.errors ?? errors.filter(({ input }) => input === role);
  // A name from a link, or from the built-in cards, may fit several units of a larger file.
  const isAmbiguous = upgrades.errors?.[0]?.plain.startsWith(`'${text}' fits several`) ?? false;
  const unit = upgrades.value?.unit;
  return (
    <Card title={props.title}>
      {isAmbiguous && <p>Which one do you mean?</p>}
      {(!text || isAmbiguous) && library && (
        <UnitSearch key={text} library={library} start={text} onPick={set} />
      )}
      {text && !isAmbiguous && (unit ?? upgrades.errors) && (
        <div class="spread">
          <p>
            <b>{unit?.name ?? text}</b>
            {unit && (
              <span class="hint block">
                {[unit.faction, `${unit.points} points`].filter(Boolean).join(', ')}
              </span>
            )}
          </p>
          <button
            type="button"
            aria-label={`Change ${props.title.toLowerCase()}`}
            onClick={() => set('')}
          >
            Change
          </button>
        </div>
      )}
      {text && unit && <Slots unit={unit} offers={upgrades.value?.cards ?? []} onChange={set} />}
      <Remark errors={isAmbiguous ? [] : own} value={text} onChange={set} />
    </Card>
  );
}

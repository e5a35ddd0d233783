import type { JSX } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import empire from '../../../../../examples/lists/empire.txt?raw';
import rebels from '../../../../../examples/lists/rebels.txt?raw';
import { changed, inputsIn } from '../../address.ts';
import { storedValues } from '../../drafts.ts';
import type { Values } from '../../engine/protocol.ts';
import { Card, type Choices, Segments, Select } from '../../forms/controls.tsx';
import { titleOf } from '../../forms/field.tsx';
import { FormContext } from '../../forms/form-context.ts';
import { except, Inputs } from '../../forms/inputs.tsx';
import { SweepButton } from '../../forms/sweep.tsx';
import { questionOf } from '../../results/question.ts';
import { Views } from '../../results/what-if.tsx';
import { Workbench } from '../../results/workbench.tsx';
import { withWoundsAndBlocks } from '../legion/legion.tsx';
import { modelOf, type PageProps } from '../pages.ts';
import { ArmyBox, pathOf } from './army-box.tsx';
import { CardFileChooser, textsOf, useCardFiles } from './card-file.tsx';
import { type Library, UnitPicker, useUpgrades } from './unit-picker.tsx';

/** The card files, with the page's lists beside them, and the part of the form that chooses them. */
function useLibrary(values: Values): [Library | undefined, JSX.Element] {
  const [cards, setCards] = useCardFiles();
  const { '~mine': mine = '', '~theirs': theirs = '' } = values;
  const library = useMemo(
    () =>
      cards && {
        cards: cards.map(({ name }) => name),
        files: { ...textsOf(cards), [pathOf('mine')]: mine, [pathOf('theirs')]: theirs },
      },
    [cards, mine, theirs],
  );
  return [library, <CardFileChooser key="cards" files={cards} onChange={setCards} />];
}

function withCards(inputs: [string, string][], library?: Library): [string, string][] {
  return [...inputs, ...(library?.cards ?? []).map((name): [string, string] => ['cards', name])];
}

function Circumstances(props: PageProps): JSX.Element {
  const { errors } = useContext(FormContext);
  const range = props.values.range ?? '';
  const ranges = new Set(
    ['melee', '1', '2', '3', '4', '5', 'overrun', 'best', range].filter(Boolean),
  );
  const placed = ['attacker', 'defender', 'range', 'show', 'slot', 'for', 'rolled', 'goal'];
  return (
    <Card title="Circumstances">
      <Segments
        label="Range"
        choices={[...ranges].map((each) => [each, titleOf(each)])}
        value={range}
        errors={errors.filter(({ input }) => input === 'range')}
        aside={range !== 'best' && <SweepButton label="Range" name="range" range="melee,1..5" />}
        onChange={(chosen) =>
          props.change({ range: chosen, ...(chosen === 'best' && { '~vary': '' }) })
        }
      />
      <Inputs inputs={except(modelOf(props).inputs, placed)} />
    </Card>
  );
}

export function UnitsPage(props: PageProps): JSX.Element {
  const { values } = props;
  const model = modelOf(props);
  const [library, chooser] = useLibrary(values);
  const question = questionOf(model, values, withCards(inputsIn(values), library));
  question.pinned &&= withCards(question.pinned, library);
  const attacker = useUpgrades(values.attacker, library);
  const defender = useUpgrades(values.defender, library);
  const arePicked = values.attacker && values.defender && !attacker.errors && !defender.errors;
  return (
    <Workbench
      {...props}
      files={library?.files}
      question={library && arePicked ? withWoundsAndBlocks(question) : undefined}
      pinnable={inputsIn(values)}
      prompt="Pick an attacker and a defender."
      tools={() => <Views model={model} />}
    >
      {chooser}
      <UnitPicker title="Attacker" role="attacker" library={library} upgrades={attacker} />
      <UnitPicker title="Defender" role="defender" library={library} upgrades={defender} />
      <Circumstances {...props} />
    </Workbench>
  );
}

const keepingLists = ({ page, values }: PageProps): Values =>
  changed(page.start, { '~mine': values['~mine'] ?? '', '~theirs': values['~theirs'] ?? '' });

const figuresOfAMatch: Choices = [
  ['', 'Wounds'],
  ['attacks-to-defeat', 'Attacks to defeat'],
  ['wounds-per-100-points', 'Wounds per 100 points'],
  ['points-destroyed', 'Points destroyed per point'],
];

export function MatchPage(props: PageProps): JSX.Element {
  const { page, values, change } = props;
  const { '~mine': mine = '', '~theirs': theirs = '' } = values;
  const [library, chooser] = useLibrary(values);
  const inputs = withCards(
    inputsIn({ ...values, mine: pathOf('mine'), theirs: pathOf('theirs') }),
    library,
  );
  const swap = (
    <button type="button" onClick={() => change({ '~mine': theirs, '~theirs': mine })}>
      Swap sides
    </button>
  );
  return (
    <Workbench
      {...props}
      files={library?.files}
      question={library && mine.trim() && theirs.trim() ? { model: page.name, inputs } : undefined}
      prompt="Paste two lists."
      cleared={keepingLists(props)}
      tools={() => (
        <div class="stack">
          <Select
            label="Figure"
            choices={figuresOfAMatch}
            value={values.show?.replace(/^wounds$/, '') ?? ''}
            onChange={(show) => change({ show })}
          />
          {swap}
        </div>
      )}
    >
      {chooser}
      <ArmyBox page={page.name} side="mine" title="My list" library={library} />
      {mine || theirs ? (
        swap
      ) : (
        <button type="button" onClick={() => change({ '~mine': empire, '~theirs': rebels })}>
          Try two small lists
        </button>
      )}
      <ArmyBox page={page.name} side="theirs" title="Their list" library={library} />
      <Circumstances {...props} />
    </Workbench>
  );
}

export function UpgradesPage(props: PageProps): JSX.Element {
  const { page, values, change } = props;
  const [library, chooser] = useLibrary(values);
  const [own, other] =
    values.for === 'defender' ? ['defender', 'attacker'] : ['attacker', 'defender'];
  const upgrades = useUpgrades(values[own], library);
  const enemy = useUpgrades(values[other], library);
  const offered = new Set(upgrades.value?.cards.map(({ group }) => group));
  const slots = [...new Set(upgrades.value?.unit.slots)].filter((each) => offered.has(each));
  const slot = slots.includes(values.slot ?? '') ? values.slot : slots[0];
  const isAtList = values['~against'] === 'list';
  const against: Values = isAtList ? { [other]: '', theirs: pathOf('theirs') } : {};
  const inputs = withCards(inputsIn(changed(values, { ...against, slot: slot ?? '' })), library);
  const isReady =
    slot && !upgrades.isBusy && (isAtList ? values['~theirs'] : values[other] && !enemy.errors);
  const stat = values['~stat']
    ? [`${own === 'attacker' ? 'wounds' : 'attacks'} gained`]
    : undefined;

  return (
    <Workbench
      {...props}
      files={library?.files}
      question={isReady ? { model: page.name, inputs, stat } : undefined}
      prompt={
        upgrades.value && !slot ? 'This unit has no slot to fill.' : 'Pick a unit and its enemies.'
      }
      cleared={keepingLists(props)}
      tools={() => (
        <Segments
          label="Rank by"
          choices={[
            ['', 'Gain for the cost'],
            ['gain', 'Gain alone'],
          ]}
          value={stat ? 'gain' : ''}
          onChange={(chosen) => change({ '~stat': chosen })}
        />
      )}
    >
      {chooser}
      <UnitPicker title="My unit" role={own} library={library} upgrades={upgrades} />
      <Card title="The upgrade">
        {slot && (
          <Segments
            label="Slot"
            choices={slots.map((each) => [each, titleOf(each)])}
            value={slot}
            onChange={(chosen) => change({ slot: chosen })}
          />
        )}
        <Segments
          label="It should"
          choices={[
            ['attacker', 'Deal more wounds'],
            ['defender', 'Keep it alive'],
          ]}
          value={own}
          onChange={(side) =>
            change({
              for: side === 'defender' ? side : '',
              attacker: values.defender ?? '',
              defender: values.attacker ?? '',
            })
          }
        />
        <Segments
          label="Against"
          choices={[
            ['', 'One unit'],
            ['list', 'Their list'],
          ]}
          value={isAtList ? 'list' : ''}
          onChange={(chosen) =>
            change({
              '~against': chosen,
              '~theirs': values['~theirs'] ?? storedValues('legion-match')['~theirs'] ?? '',
            })
          }
        />
      </Card>
      {isAtList ? (
        <ArmyBox page={page.name} side="theirs" title="Their list" library={library} />
      ) : (
        <UnitPicker title="The enemy" role={other} library={library} upgrades={enemy} />
      )}
      <Circumstances {...props} />
    </Workbench>
  );
}

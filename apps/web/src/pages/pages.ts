// The page's own choices about each model: its name, what it starts with, and what is in view.

import type { Catalog, Model, Values } from '../engine/protocol.ts';

export interface Page {
  /** In the address; and a model's name, unless `model` says otherwise. */
  name: string;
  model?: string;
  tab: string;
  title: string;
  start: Values;
  /** Inputs in view besides the required ones, members of groups included. */
  common: string[];
}

export interface PageProps {
  page: Page;
  catalog: Catalog;
  values: Values;
  /** An empty value takes its key out. */
  change: (changes: Values) => void;
  replace: (values: Values) => void;
}

export function modelOf({ catalog, page }: PageProps): Model {
  const model = catalog.models.find(({ name }) => name === (page.model ?? page.name));
  if (!model) throw new Error(`the library has no model for ${page.name}`);
  return model;
}

const words = (text: string): string[] => text.split(' ');
const swing = words('attack-bonus damage attacks ac hp advantage disadvantage shield reaction dex');
const camelot = words('attack-type attackers damage crit evade parry block interval');

export const legionPage: Page = {
  name: 'legion',
  tab: 'Legion',
  title: 'Attack',
  start: { defense: 'red' },
  common: words('pierce impact critical precise sharpshooter minis health armor'),
};

export const pages: Page[] = [
  legionPage,
  {
    name: 'legion-volley',
    tab: 'Legion',
    title: 'Volley',
    start: { 'shot.1.attack': '4b', 'shot.2.attack': '2r2w', defense: 'red', minis: '4' },
    common: words('aim pierce minis health'),
  },
  {
    name: 'legion-defense',
    tab: 'Legion',
    title: 'Defense roll',
    start: { dice: '4r' },
    common: words('uncanny-luck soresu'),
  },
  {
    name: 'units',
    model: 'legion',
    tab: 'Units',
    title: 'Two units',
    start: { range: '2' },
    common: words('stance cover dodge'),
  },
  {
    name: 'legion-match',
    tab: 'Units',
    title: 'Two lists',
    start: { range: '2' },
    common: words('stance cover'),
  },
  {
    name: 'legion-upgrades',
    tab: 'Units',
    title: 'Upgrades',
    start: { slot: 'heavy weapon', range: '2' },
    common: words('stance cover'),
  },
  { name: 'dice', tab: 'Dice', title: 'Dice', start: { expression: '4d6kh3' }, common: [] },
  {
    name: 'd20',
    tab: 'd20',
    title: 'Attack',
    start: { 'attack-bonus': '5', damage: '2d6+3', ac: '15' },
    common: [...swing, 'counter-damage'],
  },
  {
    name: 'd20-save',
    tab: 'd20',
    title: 'Save',
    start: { dc: '15', 'save-bonus': '3', damage: '8d6' },
    common: words('dc damage on-success save-bonus evasion advantage disadvantage'),
  },
  {
    name: 'd20-duel',
    tab: 'd20',
    title: 'Duel',
    start: {
      ...{ 'a.hp': '28', 'a.ac': '17', 'a.attack-bonus': '5', 'a.damage': '1d8+3' },
      ...{ 'b.hp': '24', 'b.ac': '15', 'b.attack-bonus': '6', 'b.damage': '2d6+4' },
    },
    common: words('first attack-bonus damage attacks'),
  },
  {
    name: 'd20-encounter',
    tab: 'd20',
    title: 'Encounter',
    start: {
      ...{ 'a.1.name': 'Guard', 'a.1.count': '2', 'a.1.hp': '28', 'a.1.ac': '17' },
      ...{ 'a.1.attack-bonus': '5', 'a.1.damage': '1d8+3' },
      ...{ 'b.1.name': 'Raider', 'b.1.count': '3', 'b.1.hp': '15', 'b.1.ac': '13' },
      ...{ 'b.1.attack-bonus': '5', 'b.1.damage': '1d12+3' },
    },
    common: words('first name count hp ac attack-bonus damage attacks'),
  },
  {
    name: 'd20-move',
    tab: 'd20',
    title: 'Move',
    start: {
      ...{ path: '0,0 1,0 2,0 3,0', ac: '15', hp: '20' },
      ...{ 'enemy.1.at': '0,1', 'enemy.1.attack-bonus': '5', 'enemy.1.damage': '1d8+3' },
    },
    common: words('ac hp enemy trap attack-bonus damage'),
  },
  {
    name: 'daoc',
    tab: 'Camelot',
    title: 'Swing',
    start: { evade: '20', parry: '25', block: '30', damage: '180..260' },
    common: camelot,
  },
  {
    name: 'daoc-fight',
    tab: 'Camelot',
    title: 'Time to kill',
    start: { hp: '1800', evade: '20', parry: '25', damage: '180..260' },
    common: camelot,
  },
  { name: 'game', tab: 'Your game', title: 'Rules', start: {}, common: [] },
  { name: 'roster', tab: 'Your game', title: 'Roster', start: { '~best': 'slot' }, common: [] },
];

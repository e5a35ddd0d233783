/** The calls that `engine/entry.cpp` takes, and their replies. */

export type Values = Readonly<Record<string, string>>;

export interface Input {
  name: string;
  help: string;
  section: string;
  required: boolean;
  fallback: string;
  shape: 'number' | 'flag' | 'text' | 'names' | 'words' | 'range' | 'path' | 'group';
  placeholder: string;
  choices: string[];
  span?: { low: number; high: number; step: number };
  /** `most` is 0 unless it is a list of groups. */
  group?: { members: Input[]; most: number; bare: string };
}

export interface Model {
  name: string;
  summary: string;
  inputs: Input[];
}

export interface Catalog {
  models: Model[];
  chartStyle: string;
  functions: string[];
}

export interface Question {
  model: string;
  inputs: [string, string][];
  /** The inputs of a result to compare it with. */
  pinned?: [string, string][];
  view?: 'odds' | 'worth' | 'explain';
  vary?: string[];
  statistics?: string[];
  measures?: string[];
  seed?: string;
  /** To solve it exactly even where that is slow. */
  exact?: boolean;
}

export interface Table {
  kind: 'table';
  header: string[];
  rows: { text: string; isNumber: boolean }[][];
  rowsLeftOut: number;
  foldedUnder: string;
}

export type Block =
  | { kind: 'heading'; text: string }
  | { kind: 'paragraph'; lines: string[]; isFootnote: boolean }
  | { kind: 'chart'; svg: string }
  | Table;

export interface Report {
  figures: { name: string; text: string; change: string }[];
  method: 'exact' | 'simulated' | 'one trial';
  blocks: Block[];
  command: string;
  inForce: Values;
}

/** A card to pick. `text` is what the input then holds. */
export interface CardChoice {
  text: string;
  label: string;
  group: string;
}

export type Call =
  | { kind: 'catalog' }
  | { kind: 'model'; name: string }
  | { kind: 'link'; url: string }
  | { kind: 'units'; cards: string[] }
  | { kind: 'upgrades'; cards: string[]; unit: string }
  | { kind: 'report'; question: Question; width: number }
  | { kind: 'file'; question: Question; format: 'csv' | 'svg' };

interface Replies {
  catalog: Catalog;
  model: Model;
  link: Values[];
  units: CardChoice[];
  upgrades: CardChoice[];
  report: Report;
  file: string;
}

export interface Failure {
  message: string;
  /** The key of the input that it is about. */
  input?: string;
}

export type ValueOf<C extends Call> = Replies[C['kind']];

export interface Reply<Value> {
  value?: Value;
  failure?: Failure;
}

/** From the worker. After a crash, it is of no further use. */
export type Message =
  { progress: number } | { reply: Reply<unknown>; milliseconds: number; crashed?: true };

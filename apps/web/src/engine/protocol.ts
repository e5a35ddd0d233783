/** The part of the library's JSON call that the page uses. `docs/library.md` describes it. */

export type Values = Readonly<Record<string, string>>;

export interface Input {
  name: string;
  help: string;
  section: string;
  required: boolean;
  default: string;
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
  chart_style: string;
  functions: string[];
}

export interface Question {
  model: string;
  inputs: [string, string][];
  /** The inputs of a result to compare it with. */
  pinned?: [string, string][];
  vary?: string[];
  versus?: string[];
  worth?: boolean;
  stat?: string[];
  measure?: string[];
  method?: 'quick' | 'exact' | 'explain';
  trials?: number;
  seed?: string;
}

export interface Table {
  kind: 'table';
  header: string[];
  rows: { text: string; is_number: boolean }[][];
  rows_left_out: number;
  folded_under: string;
}

export type Block =
  | { kind: 'heading'; text: string }
  | { kind: 'paragraph'; lines: string[]; is_footnote: boolean }
  | { kind: 'chart'; svg: string }
  | Table;

export interface Report {
  figures: { name: string; text: string; change: string }[];
  method: 'exact' | 'simulated' | 'one trial';
  blocks: Block[];
  /** A question that the command line answers in the same way. */
  repeat: Question;
  in_force: Values;
}

/** A card to pick. `text` is what the input then holds. */
export interface CardChoice {
  text: string;
  label: string;
  group: string;
}

export type Call =
  | { kind: 'catalog' }
  | { kind: 'model'; model: string }
  | { kind: 'link'; link: string }
  | { kind: 'units'; cards: string[] }
  | { kind: 'upgrades'; cards: string[]; unit: string }
  | (Question & { kind: 'question'; report: 'blocks'; 'chart-width': number })
  | (Question & { kind: 'question'; report: 'csv' | 'svg' });

interface Replies {
  catalog: Catalog;
  model: Model;
  link: { scenarios: Values[] };
  units: { cards: CardChoice[] };
  upgrades: { cards: CardChoice[] };
  question: { text: string };
}

export type ValueOf<C extends Call> = C extends { report: 'blocks' } ? Report : Replies[C['kind']];

export interface Diagnostic {
  /** All of it, in words. */
  text: string;
  /** The cause alone, without its place. */
  message: string;
  hints: string[];
  span?: { file: string; line: number; column: number };
  /** The key of the input that it is about. */
  input?: string;
}

export interface Failure {
  message: string;
  /** Of the first error. */
  input?: string;
  errors?: Diagnostic[];
}

export interface Reply<Value> {
  value?: Value;
  failure?: Failure;
}

/** From the worker. After a crash, it is of no further use. */
export type Message =
  { progress: number } | { reply: Reply<unknown>; milliseconds: number; crashed?: true };

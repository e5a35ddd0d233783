/** The part of the library's JSON call that the page uses. `docs/library.md` describes it. */

export type Values = Readonly<Record<string, string>>;

export interface Input {
  name: string;
  label: string;
  hint: string;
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

export interface Named {
  name: string;
  label: string;
}

export interface Measure extends Named {
  outcomes: string[];
  is_tabled: boolean;
  unit?: { symbol: string; factor: number };
}

export interface Model {
  name: string;
  inputs: Input[];
  measures: Measure[];
  figures: Named[];
  comparisons: Named[];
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
  strategy?: boolean;
  at?: string;
  roster?: string[];
  each?: string[];
  best?: string;
  fair?: string;
  sort?: boolean;
  table?: 'matrix';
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

export interface Chart {
  kind: 'chart';
  svg: string;
  /** The same distribution, as the chances of at least each value. */
  at_least?: string;
}

export interface Paragraph {
  kind: 'paragraph';
  lines: string[];
  role: 'plain' | 'strong' | 'details' | 'steps' | 'footnote' | 'note' | 'question';
}

export type Block = { kind: 'heading'; text: string } | Paragraph | Chart | Table;

export interface Figure {
  text: string;
  label: string;
  change: string;
}

/** What to do with the dice on the table. */
export interface Move {
  text: string;
  /** To reroll, as in `r:blank`. */
  dice: string[];
  after: Values;
}

export interface Report {
  figures: Figure[];
  method: 'exact' | 'simulated' | 'one trial';
  blocks: Block[];
  /** A question that the command line answers in the same way, if there is one. */
  repeat?: Question;
  in_force: Values;
  move?: Move;
  /** For each choice of a game, the variables of one situation in which it is made. */
  situations?: [string, string][][];
}

/** A card to pick or to take off. `text` is what the input then holds. */
export interface CardChoice {
  text: string;
  label: string;
  group: string;
}

export interface Unit {
  name: string;
  faction: string;
  points: number;
  slots: string[];
  /** One that it must have has no `text`. */
  cards: CardChoice[];
}

export type FileFormat = 'csv' | 'svg' | 'html';

export type Call =
  | { kind: 'catalog' }
  | { kind: 'model'; model: string }
  | { kind: 'link'; link: string }
  | { kind: 'units'; cards: string[] }
  | { kind: 'upgrades'; cards: string[]; unit: string }
  | { kind: 'army'; cards: string[]; list: string }
  | (Question & { kind: 'question'; report: 'blocks'; 'chart-width': number })
  | (Question & { kind: 'question'; report: FileFormat; title?: string });

interface Replies {
  catalog: Catalog;
  model: Model;
  link: { scenarios: Values[] };
  units: { cards: CardChoice[] };
  upgrades: { unit: Unit; cards: CardChoice[] };
  army: { summary: string; units: string[] };
  question: { text: string };
}

export type ValueOf<C extends Call> = C extends { report: 'blocks' } ? Report : Replies[C['kind']];

export interface Diagnostic {
  /** In a player's words, to stand at its field. */
  plain: string;
  suggestions?: { replace: string; with: string }[];
  span?: { file: string; line: number; column: number };
  /** The key of the input that it is about. */
  input?: string;
}

export interface Reply<Value> {
  value?: Value;
  errors?: Diagnostic[];
}

/** From the worker. After a crash, it is of no further use. */
export type Message =
  { progress: number } | { reply: Reply<unknown>; milliseconds: number; crashed?: true };

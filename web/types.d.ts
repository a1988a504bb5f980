// Short names for the API's types, which `npm run types` generates from openapi.yaml.

type Api = import("../build/api.js").components["schemas"];
type View = Api["View"];
type Ruleset = Api["RulesetDetail"];
type Prompt = Api["PromptView"];
type Choice = Api["OptionView"];
type Command = Api["Command"];
type LogRecord = Api["RecordView"];

type Child = import("./ui/dom.js").VNode | string | number | false | null | undefined | Child[];

type Table = import("./table/table.js").Table<View, Ruleset>;
type MonopolyTable = import("./table/table.js").Table<
  Api["MonopolyGame"] | Api["PowersMonopolyGame"],
  Api["MonopolyRuleset"] | Api["PowersMonopolyRuleset"]
>;
type SorryTable = import("./table/table.js").Table<Api["SorryDemocratGame"], Api["SorryDemocratRuleset"]>;
type PolitricksTable = import("./table/table.js").Table<Api["PolitricksGame"], Api["PolitricksRuleset"]>;

/** What the table needs to know to show one ruleset. */
interface Game<T extends Table> {
  /** The board and the players, with `questions` in their place among them. */
  layout(table: T, questions: Child): Child;
  /** Controls made for this prompt, if plain buttons would not do. */
  controls?(table: T, prompt: Prompt): Child;
  /** The types of the unasked commands that `layout` offers, so that the menu need not. */
  ownActions: string[];
  vocabulary(table: T): Vocabulary;
  /** The part of an object's schema that applies to it as it stands. */
  narrow?(table: T, schema: Schema, value: Record<string, unknown>): Schema;
  /** A form made for these options, where the one that their schema gives would be poor. */
  tailor?(table: T, options: Choice[]): Tailored | undefined;
  /** Whether the question or its answers show what only the seat asked may see. */
  isSecret?(prompt: Prompt): boolean;
  /** Whether a seat has lost, though the game goes on. */
  isOut?(table: T, seat: number): boolean;
  /** The form of a dispute's correction. */
  correction?(table: T): Schema;
  /** What a newcomer needs to know, in a few lines. */
  primer(table: T): string[];
  /** What the rulebook has after the rules. */
  appendix?(table: T): Child;
  /** A text of the manual's, in the words of this game's board. */
  worded?(table: T, text: string): string;
  /** A position as named values, always the same ones, so that two positions can be compared. */
  particulars(table: T, state: NonNullable<T["view"]["state"]>): [string, string][];
  /** What the replay charts: a number for each seat. */
  measure?: Measure<T>;
  /** A seat's lines in the summary of a finished game. */
  highlights?(table: T, summary: Api["Summary"], seat: number): string[];
}

interface Tailored<C = Command> {
  start?: C;
  fields?(draft: { value: C }): Child;
  /** Why the form cannot be sent as it stands. */
  objection?(command: C): string | false;
}

interface Measure<T extends Table> {
  title: string;
  of(view: T["view"], rules: T["rules"]): number[];
  format(value: number, rules: T["rules"]): string;
}

/** What the values of a form's field are called, if they stand for things in the game. */
type Vocabulary = (field: string) => Terms | undefined;

interface Terms {
  /** Empty where only a schema can list them. */
  values: unknown[];
  name(value: unknown): string;
  label?: string;
  onBoard?: boolean;
}

/** While there is one, a click on one of its squares goes to it. */
interface Picker {
  squares: unknown[];
  chosen: unknown[];
  pick(square: number): void;
}

/** As much of JSON Schema as prompts use. */
interface Schema {
  type?: string;
  title?: string;
  description?: string;
  default?: unknown;
  const?: unknown;
  enum?: unknown[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
  /** Our own: what the rows of an array are called. A `title` within one can say `{row}`. */
  rowNames?: string[];
  minItems?: number;
  maxItems?: number;
  uniqueItems?: boolean;
  minimum?: number;
  maximum?: number;
  minLength?: number;
  maxLength?: number;
}

interface Page {
  title(): string;
  draw(): Child;
  close?(): void;
}

/** What web/python/tapping answers. Its docstrings explain the fields. */

export type Value = boolean | number | string;
export type Rules = Record<string, Value>;

export interface Key {
  id: string;
  label: string;
  spoken: string | null;
  looks: string[];
  repeats: boolean;
  isLive: boolean;
}

export interface Row {
  keys: Key[];
  label: string;
  said: string;
  due: boolean;
}

export interface View {
  sides: { name: string; score: number | null; tricks: number | null }[];
  seats: { name: string; shown: string; spoken: string; looks: string[] }[];
  facts: string;
  flags: string[];
  winners: string | null;
  kind: "cards" | "bids" | "auction" | "choices";
  prompt: string;
  hint: string;
  turn: string | null;
  rows: Row[];
  extras: Key[];
  height: number;
}

export interface Company {
  players: string[];
  rules: Rules;
}

export interface Answer {
  text: string;
  isNew: boolean;
  page: string;
  refusal: string | null;
  last: Company | null;
  obstacle: string | null;
  canConvert: boolean;
  view: View | null;
}

export type Option = { name: string; summary: string; value: Value } & (
  | { choices: Value[] }
  | { min: number; max: number }
);

export interface Form {
  rules: Rules;
  presets: { name: string; summary: string }[];
  options: Option[];
  seats: string[];
  sides: number;
  longestName: number;
}

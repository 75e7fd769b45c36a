/** What the page works on. `python/records.py` has the same shape. */

/** How the record is to be read, as by the command's options. What is empty is not chosen. */
export interface Choices {
  readonly rules: Readonly<Record<string, string>>;
  readonly format: string;
  readonly lang: string;
  readonly columns: string;
}

/** Never changed in place, so an answer is stale exactly when it is about another object. */
export interface GameRecord {
  readonly name: string;
  readonly text: string;
  /** An .xlsx file in base64, or empty. If there is one, `text` only shows its cells. */
  readonly workbook: string;
  readonly choices: Choices;
}

/** A whole record from any value, such as that of a link. What is missing or of another type is left empty. */
export function recordOf(value: unknown = {}): GameRecord {
  const { name, text, workbook, choices } = fieldsOf(value);
  const { rules, format, lang, columns } = fieldsOf(choices);
  const stated = Object.entries(fieldsOf(rules)).map(([rule, setting]) => [rule, textOf(setting)]);
  return {
    name: textOf(name),
    // The editor knows only one line end, and the places of findings count in its text.
    text: textOf(text).replace(/\r\n?/g, "\n"),
    workbook: textOf(workbook),
    choices: {
      rules: Object.fromEntries(stated.filter(([, setting]) => setting)),
      format: textOf(format),
      lang: textOf(lang),
      columns: textOf(columns),
    },
  };
}

export function isBlank(record: GameRecord): boolean {
  return !/\S/.test(record.text);
}

export function isSame(one: GameRecord | undefined, other: GameRecord | undefined): boolean {
  return one?.text === other?.text && JSON.stringify(one) === JSON.stringify(other);
}

export function fieldsOf(value: unknown): Record<string, unknown> {
  return typeof value === "object" ? { ...value } : {};
}

function textOf(value: unknown): string {
  return typeof value === "string" ? value : "";
}

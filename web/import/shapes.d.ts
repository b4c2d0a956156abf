/** What `POST /api/import` answers, and how the import screen holds it. */
declare namespace Import {
  type Note = { kind: "read" | "estimated" | "skipped" | "ask"; field?: string; text: string };
  type Value = { name?: string; [field: string]: unknown };

  /** `character` is the id of the character at the table that it is for, if any. */
  type Item = { kind: "character" | "spell" | "ritual"; value: Value; notes: Note[]; character?: string };
  type Reading = { format: string; items: Item[]; notes: Note[] };

  /** How a game system corrects and adds an imported spell or ritual. */
  type Kind = {
    Form: Part<{ value: Value; onChange: (value: Value) => void }>;
    /** Draws the `detail` of the command's preview. */
    Preview?(props: { detail: unknown }): unknown;
    /** The library's entries of this kind, of which it replaces any that has its name. */
    library: (view: View) => { name: string }[];
    /** Takes out whatever the form left blank. */
    tidy?: (value: Value) => unknown;
  };
}

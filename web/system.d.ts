/**
 * What a game system gives the page: the default export of web/<id>/system.js, which is loaded when a session of that
 * system opens. Its components get the table from useTable(). It holds no rules: it only lays out what the server says.
 */
type GameSystem = {
  /** The picture of the game, which everyone sees. Its height must not change in play, or the buttons would move. */
  Stage: Part;
  /** What goes under the large buttons, such as an outcome or the way to begin. It is on the big screen too. */
  Aside: Part<Acting>;
  /**
   * The places for a character's large buttons, in order. Keep them the same from window to window. Every other choice
   * is listed under "More moves".
   */
  slots: (table: Table, actor: string | undefined) => Slot[];
  /** Actions that the system's own components offer, which "More" leaves out. */
  ownActions: string[];
  /** Lines of the log that stand out or recede, by their `deed` or else their type. */
  stresses: Record<string, "chapter" | "divider" | "harm" | "minor">;
  /** Whether the server has advice to give on the game as it stands. */
  advises?: (view: View) => boolean;
  /** The game's own words for how a check went. */
  verdicts?: Record<NonNullable<Roll["outcome"]>, string>;
  /** Whom the GM acts for until they pick someone. */
  spotlight: (view: View) => string | undefined;
  /** Its own tabs, beside Log and Party. */
  panels: Panel[];
  /** A character in a few words, as the party lists them. */
  summary: (character: Character) => string;
  /** A character's points and conditions, and the rest of their sheet. */
  Vitals(props: { character: Character }): unknown;
  Sheet(props: { character: Character }): unknown;
  /** The inputs for a sheet. `onChange` takes the fields that changed. */
  SheetForm: Part<{ character: Character; onChange: (changes: object) => void }>;
  /** What that form starts with. */
  blankSheet: object;
  /** Its forms for correcting an imported spell or ritual. */
  imports?: { spell?: Import.Kind; ritual?: Import.Kind };
};

type Part<Props = object> = (props: Props) => unknown;

/** Whose choices are showing, and the way to take one. The big screen has neither. */
type Acting = { actor?: string; take?: (choice: Choice) => void };

type Slot = {
  action: string;
  /** These two show, greyed, while the server lists nothing for the action. */
  label: string;
  idle: string;
  wide?: boolean;
  /** Added while it is offered. */
  note?: string;
  /** What to warn of before it is sent, where the server gives no stakes. */
  stakes?: string;
  /** For a button that stands for all the action's choices: it keeps its `label`, and says this. */
  summary?: string;
  /** The system's own form, in place of the usual one. */
  open?: (choice: Choice) => void;
  /** Whether that form opens even while the action is barred, since it can put that right. */
  always?: boolean;
};

type Panel = { id: string; label: string; icon: import("./ui/icon.js").IconName; Panel: Part };

type Table = ReturnType<typeof import("./table/context.js").tableOf>;

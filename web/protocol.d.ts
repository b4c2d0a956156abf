/** The shapes of docs/protocol.md. */

type Command = { action: string; actor?: string; window?: number; [field: string]: unknown };

type Option = { value: string | number; label: string };

type Field = {
  name: string;
  label: string;
  kind: "one" | "many" | "text" | "number" | "duration" | "toggle" | "offerings";
  options?: Option[];
  min?: number;
  max?: number;
};

type Choice = { command: Command; label: string; chance?: number; detail?: string; stakes?: string; fields?: Field[] };

type Barred = { action: string; actor?: string; label: string; code?: string; reason: string };

type Requirement = { about: string; text: string; met: boolean; fixes?: Choice[] };

type Preview = {
  refusal?: { code: string; message: string };
  checklist?: Requirement[];
  fields?: Field[];
  detail?: unknown;
};

type Roll = {
  dice: string;
  faces?: number[];
  entered?: boolean;
  modifiers?: { name: string; value: number }[];
  total: number;
  dc?: number;
  outcome?: "criticalFailure" | "failure" | "success" | "criticalSuccess";
};

type Line = {
  type: string;
  text: string;
  seq: number;
  at: number;
  actor?: string;
  deed?: string;
  headline?: string;
  result?: string;
  spell?: string;
  roll?: Roll;
  via?: "bot" | "standingOrder" | "timer";
  secret?: boolean;
  seat?: string;
  to?: string | string[];
  said?: string;
  toSeq?: number;
  reveals?: number;
  events?: Line[];
  table?: boolean;
  replayable?: boolean;
};

type Seat = {
  id: string;
  name: string;
  role: "gm" | "player";
  bot?: boolean;
  hosted?: boolean;
  temperament?: "bold" | "careful";
  dice?: string;
  characters: string[];
};

type Character = { id: string; name: string };

type Pool = { current: number; max: number };

type View = {
  session: { name: string; system: string; settings: Record<string, unknown>; locked?: boolean };
  invites?: { players: string; spectators: string };
  clock?: { seconds: number };
  waiting?: { purpose: string; reaction?: boolean; characters: string[]; gm?: boolean };
  roll?: { actor: string; dice: string; purpose: string };
  proposal?: { actor: string; leader: string; label: string };
  timer?: { deadline?: number; paused?: boolean };
  halted?: { reason: string };
  orders?: Record<string, { orders: string[]; reserved: boolean }>;
  choices?: Choice[];
  barred?: { actor: string; code: string; reason: string; moves: { action: string; label: string }[] }[];
  tools?: Choice[];
  [part: string]: unknown;
};

type Manual = {
  id: string;
  name: string;
  settings: { field: Field; help: string; initial: unknown }[];
  glossary: Record<string, string>;
  standingOrders: { name: string; label: string }[];
  readyMade: Character[];
};

type ServerMessage =
  | {
      type: "welcome";
      session: string;
      seat: string;
      seq: number;
      from: number;
      now: number;
      view: View;
      events: Line[];
    }
  | { type: "update"; seq: number; by?: { seat: string; id?: string }; events?: Line[]; view?: Partial<View> }
  | { type: "refused"; id: string; code: string; message: string }
  | { type: "duplicate"; id: string }
  | { type: "presence"; online: string[]; spectators: number }
  | ({ type: "preview"; id: string } & Preview)
  | { type: "replay"; id: string; frames: Frame[] }
  | { type: "history"; id: string; from: number; events: Line[] };

type Frame = { seq: number; events: Line[]; view: Partial<View> };

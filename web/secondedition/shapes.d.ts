/** The shapes of docs/second-edition-protocol.md, as far as the page reads them. */
declare namespace Second {
  type Degree = NonNullable<Roll["outcome"]>;
  type Known = { spell: string; name?: string; rank?: number; signature?: boolean; favored?: boolean; uses?: number };
  type Prepared = { spell: string; rank: number };
  type Item = { name: string; kind?: string; rank?: number; charges?: number; used?: boolean; broken?: boolean };

  type Source = {
    name: string;
    kind: string;
    tradition: string;
    casterClass?: string;
    attribute?: string;
    proficiency?: string;
    attack?: number;
    spellDc?: number;
    slots?: number[];
    spells?: Known[];
    prepared?: Prepared[];
  };

  type Sheet = Character & {
    about?: string;
    level: number;
    attributes?: Record<string, number>;
    skills?: Record<string, { proficiency?: string; bonus?: number }>;
    ac?: number;
    hp?: Pool;
    resistances?: Record<string, number>;
    traits?: string[];
    money?: number;
    casting?: Source[];
    rituals?: string[];
    feats?: string[];
    items?: Item[];
    conditions?: { name: string; until?: number }[];
    modifiers?: { source: string; value: number; appliesTo: string; until?: number }[];
    unwilling?: boolean;
  };

  type AtHand = { spell: string; name: string; rank: number; cantrip: boolean; ready: boolean; left?: number };

  type Casting = {
    name: string;
    kind: string;
    tradition: string;
    attack: number;
    spellDc: number;
    points: boolean;
    cantrips: number;
    slots: (Pool & { rank: number })[];
    spells: AtHand[];
  };

  type Caster = {
    ac: number;
    hp: Pool;
    skills: Record<string, number>;
    conditions: string[];
    focus?: Pool;
    mayPrepare: boolean;
    strain?: Pool;
    reserves: (Pool & { id: string; name: string })[];
    sources: Casting[];
    shape?: string;
    recycled?: number;
    bond?: "near" | "far";
    offSite: boolean;
  };

  type Target = {
    id: string;
    level?: number;
    down: boolean;
    conditions: string[];
    master?: string;
    actions?: number;
    hp?: Pool;
    ac?: number;
    saves?: Record<string, number>;
    slots?: Casting["slots"];
    casting?: string;
    left: boolean;
    spawnedBy?: string;
  };

  type Encounter = {
    round: number;
    order: string[];
    turn?: string;
    actions: number;
    attacks: number;
    reacted: string[];
  };

  type Effect = {
    id: string;
    name: string;
    caster?: string;
    rank?: number;
    targets: string[];
    until?: number;
    sustained: boolean;
    due: boolean;
    untilPreparation: boolean;
    words?: string;
    dark: boolean;
    disbelievedBy: string[];
    concealsFrom: string[];
    battleForm: boolean;
  };

  type Manifestation = {
    spell: string;
    name: string;
    needs: number;
    points: number;
    limit: number;
    held: boolean;
    concealed: boolean;
    aiders: string[];
    readyAt?: number;
    apart: string[];
    invocation: boolean;
  };

  type Quote = {
    cost: string;
    rank?: number;
    damage?: string;
    range?: string;
    area?: string;
    notes?: string[];
    stakes?: string;
  };

  type Check = { asks: string; skills: string[]; dc?: number; note?: string };

  type Script = {
    id: string;
    name: string;
    rank: number;
    seconds: number;
    days: number;
    tradition?: string;
    price: number;
    cost?: string;
    description: string;
    primary: Check;
    secondary: Check[];
  };

  type Share = { credits?: number; offerings?: { name: string }[] };

  type Outcome = {
    summary: string;
    degree?: Degree;
    effect?: string;
    saveDc?: number;
    lastsUntil?: number;
    seconds: number;
    paid: Record<string, Share>;
  };

  type Ritual = {
    status: "casting" | "complete" | "failed";
    phase: "days" | "secondary" | "primary" | "ruling" | "ended";
    day: number;
    primary: string;
    secondaries: string[];
    checks: { taker?: string; skill?: string; outcome?: Degree; waived: boolean }[];
    bonus: number;
    drops: number;
    shortfall: number;
    pledges: Record<string, Share>;
    ruling?: string;
    outcome?: Outcome;
  };

  /** A spell's or a ritual's record, which the page only hands to its inputs. */
  // biome-ignore lint/suspicious/noExplicitAny: the server checks it
  type Draft = Record<string, any>;

  type Kind = "spell" | "ritual";

  type Entry = { id: string; name: string; rank: number; entries: { label: string; text: string }[] } & {
    [kind in Kind]?: Draft;
  };

  type Parts = View & {
    encounter?: Encounter;
    effects?: Effect[];
    reaction?: {
      kind: "aid" | "chant" | "counter";
      caster: string;
      spell: string;
      awaited: string[];
      joined: string[];
    };
    questions?: { id: string; character: string; text: string }[];
    script?: Script;
    ritual?: Ritual;
  };
}

/** The shapes of docs/sf1e-protocol.md, as far as the page reads them. */
declare namespace Sf1e {
  type Sheet = Character & {
    about?: string;
    level: number;
    skills: Record<string, { bonus?: number; ranks?: number }>;
    saves: Record<string, number>;
    stamina: Pool;
    hp: Pool;
    resolve: Pool;
    tempHp?: number;
    credits: number;
    magic?: Magic;
    resistances?: Record<string, number>;
    rituals?: Record<string, { script?: number; learned?: number }>;
    conditions?: { name: string; until?: number }[];
    practice?: Record<string, number>;
    modifiers?: { source: string; value: number; appliesTo: string; until?: number }[];
  };

  type Offering = { name: string; value: number };

  type ScriptStep = {
    action: string;
    title: string;
    leaderOnly?: boolean;
    checks: string[];
    asks: string;
    risks?: string;
    price?: number;
  };

  type Script = {
    id: string;
    name: string;
    level: number;
    roundSeconds: number;
    description: string;
    dcs?: { skill: number; save: number; harmonize: number };
    element?: string;
    cr?: string;
    steps: ScriptStep[];
  };

  type Outcome = {
    summary: string;

    lastsUntil?: number;
    seconds: number;
    rounds: number;
    costs: { character: string; credits?: number; resolve?: number; offerings?: Offering[] }[];
    harm: { character: string; damage?: number; conditions?: string[] }[];
    notes: string[];
  };

  type Casting = {
    status: "casting" | "complete" | "failed";
    phase: "open" | "salvage" | "martyr" | "ruling";
    round: number;
    step: number;

    acted?: string[];
    passed?: string[];
    undecided?: string[];
    skill?: string;
    harmony?: number;
    misses?: number;
    stall?: { reason: string };
    harm?: { victim: string; damage: number; damageType?: string; conditions: { name: string }[]; note?: string };
    pledges?: Record<string, { credits?: number; offerings?: Offering[] }>;
    ruling?: { actor: string; what: string };
    outcome?: Outcome;
  };

  type Step = {
    action: string;
    custom?: { name: string; leaderOnly?: boolean };
    checks: string[];
    damage?: boolean;
    damageType?: string;
    conditions: { name: string; seconds?: number }[];
    onMiss: string;
    cost?: { resolve: number; items?: boolean; credits?: number; offering?: string };
    names?: string;
    note?: string;
    noteIsHarm?: boolean;
  };

  type Ritual = {
    name: string;
    source?: string;
    roundSeconds: number;
    description: string;
    lastsSeconds?: number;
    assistants: { least: number; most?: number; perLevel?: boolean };
    scripts: { level: number; variant?: string; steps: Step[] }[];
    optionalSteps: { first?: boolean; step: Step }[];
    damageTypes: Record<string, string>;
    summons?: boolean;
  };

  /** Levels in a row that share a script. */
  type Band = { from: number; to: number; variant?: string; steps: Step[] };

  type Entry = {
    id: string;
    name: string;
    levels: number[];
    published?: boolean;
    assistants: string;
    text: string;
    ritual: Ritual;
  };

  type Parts = {
    script?: Script;
    ritual?: Casting;
    circle?: { leader: string; present: string[] };
    effects?: { id: string; name: string; until?: number }[];
  };
}

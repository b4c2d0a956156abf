/** The shapes of docs/shadowdark.md, as far as the page reads them. */
declare namespace Shadowdark {
  type Figure = { name: string; amount: string; grows?: boolean };

  type Penance = { gold: number; task?: string; offered?: { gold: number; deed?: string } };

  type Spell = {
    id: string;
    name: string;
    tier: number;
    classes: string[];
    range: string;
    duration: string;
    description: string;
    numbers: Figure[];
    save?: string;
    saveDc?: number;
    advantage?: boolean;
    source: "known" | "scroll" | "wand";
    extra?: boolean;
    lock?: { rest: boolean; penance?: Penance; forGood: boolean };
  };

  type Sheet = import("../party/world.js").Member & {
    about?: string;
    level: number;
    className: string;
    castsWith?: string;
    abilities: Record<string, number>;
    castingBonus: number;
    hp: Pool;
    gold: number;
    spells: Spell[];
  };

  type Casting = {
    id: number;
    caster: string;
    spell: string;
    name: string;
    focus: boolean;
    numbers: { name: string; value: number }[];
    doubled?: string;
    checksDue: number;
    until?: number;
    saveDc?: number;
  };

  type Mishaps = { table: string; title: string; entries: string[] };

  type Parts = View & {
    round: { number: number; acted: string[] };
    magic: { castings: Casting[] };
    mishaps?: Mishaps[];
    "library/starters": Record<string, Spell>;
    "library/added": Record<string, Spell>;
  };
}

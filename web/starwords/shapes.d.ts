/** The shapes of docs/starwords.md, as far as the page reads them. */
declare namespace StarWords {
  type Power = { dice: number; statuses: number; bouts: number; rounds: number; turns: number };

  type Spell = {
    id?: string;
    name: string;
    meaning?: string;
    bargain?: { change: Power; drawback: string; agreed: boolean };
  };

  type Sheet = import("../party/world.js").Member & {
    about?: string;
    level: number;
    className: string;
    sublime: number;
    pathos: number;
    health: Pool;
    armor: Pool;
    signs?: Record<string, string>;
    spells: Spell[];
  };

  type Words = { source: string; name: string; a: string[]; b: string[] };

  type Draw = { number: number; actor: string; words: { source: string; word: string }[] };

  type Cast = { caster: string; spell: string; name: string; target: string; does: string; dc?: number };

  type Parts = View & {
    moment: { measure: string; number: number; casts: Cast[]; acted: string[] };
    enchantments: { name: string; target: string; statuses: string[]; measure: string; left: number }[];
    roller?: Draw;
    "library/words": Words[];
    "library/chart": Power[];
  };
}

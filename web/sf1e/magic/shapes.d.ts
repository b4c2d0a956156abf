/** The casters' shapes of docs/sf1e-protocol.md, as far as the page reads them. */
declare namespace Sf1e {
  type Known = { name: string; level: number };

  type Slotted = Known & { slot: number };

  type Career = { level: number; spells?: Known[]; spontaneous?: boolean };

  type Magic = {
    abilities?: Record<string, number>;
    classes?: Record<string, Career>;
    sources?: (Known & { kind: string })[];
    bookLost?: boolean;
  };

  type SpellLevel = {
    level: number;
    dc?: number;
    castable: boolean;
    slots: number;
    unspent: number;
    prepared: Slotted[];
  };

  type Caster = {
    castingClass: string;
    ability: string;
    score: number;
    prepares: boolean;
    levels: SpellLevel[];
    freeSpells: number;
  };

  type Spell = Known & {
    classes: string[];
    highestLevel?: number;
    source?: string;
    castingTime?: string;
    range?: string;
    duration?: string;
    save?: string;
    dice?: string[];
    rolls?: string;
    addsModifier?: boolean;
    scales?: boolean;
    description?: string;
  };

  type Plan = { words: string; seconds: number };
}

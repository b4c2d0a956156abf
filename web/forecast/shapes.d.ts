/** The shapes of docs/forecasts.md. */

type Forecast = {
  ritual: string;
  complete: number;
  error: number;
  rough: boolean;
  drop: number;
  ritualists: { character: string; name: string; damage: number; drop: number }[];
  time: { mean: number; median: number; slow: number; spread: Span[] };
  degrees?: { outcome: NonNullable<Roll["outcome"]>; chance: number }[];
  help?: { kind: string; text: string; complete: number; gain: number }[];
};

type Span = { seconds: number; complete: number; failed: number };

type Advice = { window: number; choice?: Choice; why: string };

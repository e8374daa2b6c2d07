// The types of <glass-arcade>. The script exports nothing: importing it defines the element.
//
// The build fills in `GameFields` and `ArcadeOptions` from the games' own declarations.

/** A row and a column, counted from 1. */
export type Cell = [row: number, col: number];

export interface CommonState {
  status: "playing" | "won" | "lost" | "drawn";
  seed: string;
  /** The player's accepted moves that are still in effect. */
  moves: number;
  score: number;
  millis: number;
  assisted: boolean;
  /**
   * One string a row. A board of over 10,000 cells is built when it is first read, and is null if
   * by then the game has gone back or been replaced.
   */
  board: string[] | null;
  /** Present after the move `hint`. */
  hint?: { move: string | null; certain: boolean; text: string };
}

/** For each game, what it adds to the state. */
// biome-ignore lint/suspicious/noEmptyInterface: the build adds a second declaration, which merges with this.
export interface GameFields {}

export type ArcadeState = CommonState &
  { [Game in keyof GameFields]: { game: Game } & GameFields[Game] }[keyof GameFields];

/** What `arcade-end` carries when one variant of a lesson has been worked through. */
export interface LessonResult {
  game?: undefined;
  lesson: string;
  variant: string;
  status: "finished";
  seed: string;
  steps: number;
  wrongPicks: number;
  /** Whether every variant has now been finished. */
  complete: boolean;
}

/** What `arcade-mark` carries: how an assignment stands, by the pupil's own browser. */
export interface AssignmentResult {
  /** A whole percentage. */
  score: number;
  /** Such as "7.5". */
  points: string;
  outOf: number;
  /** Whether every item has all its points. */
  complete: boolean;
  /** Whether the pupil has just pressed Hand in. */
  handedIn: boolean;
  /** What a teacher marks, and what the attribute `handin` takes. */
  handIn: string;
}

/** What `run` gives, which is what `arcade c --json` prints. */
export interface RunResult {
  status: "exited" | "waiting" | "stopped" | "refused" | "step-limit";
  exit: number | null;
  output: string;
  screen: string[];
  problems: {
    code: string;
    file: string;
    line: number;
    column: number;
    message: string;
    stack?: { function: string; file: string; line: number; times: number }[];
  }[];
  steps: number;
}

/** The `detail` of `arcade-error`. */
export interface ArcadeProblem {
  /** For people, in the element's language. */
  error: string;
  /** For programs: a name that does not change. */
  code: string;
}

/** What a rejected promise gives. */
export interface ArcadeError extends Error {
  code: string;
}

export interface ArcadeEventMap {
  "arcade-ready": CustomEvent<ArcadeState | null>;
  "arcade-move": CustomEvent<ArcadeState>;
  "arcade-end": CustomEvent<ArcadeState | LessonResult>;
  "arcade-mark": CustomEvent<AssignmentResult>;
  "arcade-error": CustomEvent<ArcadeProblem>;
}

/** Each of these properties mirrors the attribute of its name. Null removes the attribute. */
// biome-ignore lint/suspicious/noEmptyInterface: the build adds a second declaration, which merges with this.
export interface ArcadeOptions {}

export interface GlassArcadeElement extends HTMLElement, ArcadeOptions {
  /** Resolves once the attributes have been applied, or rejects with an {@link ArcadeError}. */
  readonly ready: Promise<ArcadeState | null>;
  /** Null while no game is open. */
  readonly state: ArcadeState | null;
  /** The game so far. Setting it sets the attribute. */
  record: string | null;
  /** Makes one typed move. A refused one rejects with an {@link ArcadeError}. */
  play(move: string): Promise<ArcadeState>;
  /** Opens a record. A bad one rejects, and leaves the game as it was. */
  load(record: string): Promise<ArcadeState>;
  /** Runs the workshop's program to its end, with this text as its keyboard. */
  run(input?: string): Promise<RunResult>;
  pause(): void;
  resume(): void;
  /** Gives the game the keyboard. */
  focus(): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "glass-arcade": GlassArcadeElement;
  }

  // The events bubble, so they can be heard on any ancestor.
  interface GlobalEventHandlersEventMap extends ArcadeEventMap {}
}

/** The options and the listeners, as JSX writes them. */
export type ArcadeProps = Partial<ArcadeOptions> & {
  [Name in keyof ArcadeEventMap as `on${Name}`]?: (event: ArcadeEventMap[Name]) => void;
};

// biome-ignore-start lint/suspicious/noTsIgnore: these lines are errors only in a project without React's types.
// @ts-ignore
declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      // @ts-ignore
      "glass-arcade": DetailedHTMLProps<HTMLAttributes<GlassArcadeElement>, GlassArcadeElement> & ArcadeProps;
    }
  }
}
// biome-ignore-end lint/suspicious/noTsIgnore: as above.

// The messages between the page and its worker. The Java package sandlab.web reads and writes them.

/** What the page holds. WebPage.java writes it. */
interface PageData {
  scenarios: { name: string; text: string }[];
  compare: boolean;
  gallery?: GalleryEntry[];
  greeting?: string;
  /** The ways in of the first screen. Each picture is named by its scenario. */
  ways?: { name: string; title: string; help: string; picture: string }[];
}

interface GalleryEntry {
  name: string;
  title: string;
  description: string;
  topic: string;
  isLesson: boolean;
  /** All that the search looks at, in lower case. */
  words: string;
  /** A PNG in Base64. */
  picture: string;
}

/** A position on a canvas, in logical pixels. */
interface Position {
  x: number;
  y: number;
}

/** The members of Command.java that the page has a button for. */
type SharedCommand =
  | "play"
  | "step"
  | "step-back"
  | "phase"
  | "reset"
  | "undo"
  | "redo"
  | "make-start"
  | "clear-later-edits"
  | "fit"
  | "zoom-in"
  | "zoom-out"
  | "plots"
  | "timings"
  | "follow-grain"
  | "difference";

/** What the page can ask for. Player.java and Controls.java carry it out. */
type Command =
  | {
      do:
        | SharedCommand
        | "save"
        | "save-pattern"
        | "link"
        | "leave"
        | "previous-page"
        | "repeat-page"
        | "all-keys-up"
        | "pause";
    }
  | { do: "start"; way: string; width: number; height: number }
  | { do: "new-world"; name: string; width: string; height: string }
  | { do: "control"; id: string; value: string }
  | { do: "tick"; names: string }
  | { do: "paste"; text: string }
  | { do: "next-page"; clicks: number }
  | { do: "recover"; draft: string }
  | { do: "address"; fragment: string }
  | { do: "seek"; step: number }
  | { do: "bookmark"; index: number }
  | { do: "speed" | "size"; value: number }
  | { do: "parameter"; name: string; value: string; typed: boolean }
  | { do: "layout"; layout: string }
  | { do: "mode"; pane: number; mode: string }
  | { do: "answer"; choice: string }
  | { do: "overlay"; name: string; on: boolean }
  | { do: "point-at-rule"; stage: number; rule: number }
  | { do: "tool"; tool: string }
  | { do: "material" | "value" | "show" | "plot" | "enlarge"; name: string }
  | { do: "amount"; text: string }
  | { do: "key-down" | "key-up"; key: string }
  | { do: "focus"; pane: number }
  | { do: "release"; click: boolean }
  | ({ do: "hover" | "drag"; pane: number } & Position)
  | ({ do: "press"; pane: number; erase: boolean } & Position)
  | { do: "leave-plot"; name: string }
  | ({ do: "point-at-plot" | "click-plot"; name: string } & Position)
  | ({ do: "pan" } & Position)
  | ({ do: "zoom"; factor: number } & Position)
  | {
      do: "arrange";
      canvases: { name: string; width: number; height: number }[];
      deviceScale: number;
      textScale: number;
      light: boolean;
    };

type ToWorker =
  | { kind: "start"; module: string; pageData: string }
  | { kind: "command"; command: Command }
  | { kind: "files"; files: { name: string; bytes: Int8Array }[] }
  /** The page has shown the last frame, and is ready for another. */
  | { kind: "shown" };

type ToPage =
  | { kind: "frame"; update: Update; pictures: Map<string, ImageBitmap> }
  /** The draft to keep from now on, or "" for none. */
  | { kind: "draft"; text: string }
  | { kind: "failed"; reason: string };

/** What has changed since the last frame. */
interface Update {
  menus?: Menus;
  /** Present if another scenario has been opened. It says where that came from. */
  opened?: "address" | "files" | "draft" | "new";
  /** The form of the Rules tab. */
  rules?: FormPart[];
  /** The tab that the user has asked for. */
  tab?: string;
  outline?: Outline;
  status?: Status;
  problems?: string[];
  warnings?: string[];
  notice?: string;
  file?: { name: string; text: string };
  /** The part of a link after its "#". */
  link?: string;
  /** The scenario of a pasted pattern that does not belong in the open world. The page may open it. */
  pasted?: string;
}

interface Named {
  name: string;
  title: string;
}

/** A colour is a number, 0xRRGGBB. A speed is in steps per second, and 0 means as fast as possible. */
interface Menus {
  tools: { name: string; title: string; help: string; key: string }[];
  overlayGroups: (Named & { overlays: Named[] })[];
  modes: string[];
  speeds: number[];
  maxSize: number;
}

interface Outline {
  /** Whether the rules are those of a pattern, such as Life. */
  isPattern: boolean;
  name: string;
  description: string;
  width: number;
  height: number;
  layout: string;
  parameters: { name: string; value: number; min: number; max: number; step: number }[];
  bookmarks: { step: number; name: string }[];
  materials: { name: string; color: number }[];
  hasHeat: boolean;
  values: { name: string; colors: number[] }[];
  plots: Named[];
}

/** Rows of cells. A cell that stands for several materials has several colours. */
type Picture = PictureCell[][];

interface PictureCell {
  colors: number[];
  mark: string;
  title: string;
}

/** See Form.java. A group's `rule` is the stage and the position of the rule that it shows. */
type FormPart =
  | { kind: "group"; style: string; parts: FormPart[]; rule?: [number, number] }
  | { kind: "text"; style: string; label: string }
  | { kind: "picture"; id?: string; rows: Picture; ring?: number[] }
  | FormControl;

interface FormControl {
  kind: "button" | "field" | "formula" | "choice" | "check" | "color";
  id: string;
  label: string;
  value: string;
  placeholder?: string;
  choices?: string[];
  cell?: PictureCell;
}

interface Status {
  step: number;
  /** The step to which a seek is going. Without a seek, it is the current step. */
  target: number;
  first: number;
  last: number;
  /** Where the timeline has edits, in thousandths of its length. */
  edits: number[];
  /** What the visitor should know about the saved world. `steps` has the step that is offered, if any. */
  advice?: { text: string; steps: number[] };
  playing: boolean;
  speed: number;
  /** Empty unless the run is paused. */
  hash: string;
  phase: string;
  verdict: { tone: string; headline: string; detail: string };
  /** Whether the panes have differed in some cell. */
  differs: boolean;
  panes: { name: string; mode: string; color: number; time: string }[];
  overlays: string[];
  plots: boolean;
  tool: string;
  material: string;
  /** The value that the tools paint, or "" while they paint the material. */
  value: string;
  amount: number;
  /** The value that colours the cells, or "materials". */
  show: string;
  /** The plot in the third place. */
  plot: string;
  /** The place whose plot is large, or "none". */
  large: string;
  timings: boolean;
  /** What a blank world says until the first stroke. */
  invitation: string;
  /** The names of the finished lessons. */
  finished: string[];
  size: number;
  canUndo: boolean;
  canRedo: boolean;
  unsaved: boolean;
  hasPlayer: boolean;
  /** The keys that have a meaning now. */
  keys: string[];
  why: Why;
  lesson?: LessonPage;
  task?: { text: Spans; lines: { text: string; tone: string }[] };
}

interface Why {
  /** Names the cell that was clicked, or is empty. */
  selected: string;
  follows: boolean;
  headline: string;
  details?: {
    rules: { title: string; before: Picture; after: Picture }[];
    before: Picture;
    after: Picture;
    sections: { title: string; sentences: string[]; folded: boolean }[];
  };
}

type Spans = { text: string; style: "plain" | "bold" | "code" }[];

/** See LessonPage.java. */
interface LessonPage {
  position: string;
  text: Spans;
  canGoBack: boolean;
  canGoOn: boolean;
  nextTitle: string;
  wayBack: string;
  prompt: string;
  choices: string[];
  commands: { name: SharedCommand; title: string }[];
  progress: string;
  nextLesson: string;
  reply?: { outcome: string; words: string; feedback: Spans };
}

/** The functions of Exports.java. */
interface Exports {
  start(pageData: string): void;
  handle(command: string): void;
  addFile(name: string, bytes: Int8Array): void;
  openFiles(): void;
  work(): void;
  millisUntilWork(): number;
  takeDraft(): string | null;
  hasChanged(): boolean;
  publish(painter: object): string;
}

/** TeaVM's loader. WebPage.java puts it before worker.js. */
declare const TeaVM: { wasmGC: { load(module: Uint8Array): Promise<{ exports: Exports }> } };

/** Exists only if worker.js runs in the page itself. */
declare const pagePort: MessagePort | undefined;

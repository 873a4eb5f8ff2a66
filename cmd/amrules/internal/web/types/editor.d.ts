// What Go sends for the text editor's help, and what the page and CodeMirror ask of each other.

/** Lines and columns count from 1, and columns count characters. */
type Caret = { line: number; column: number };
type Stretch = Caret & { endLine: number; endColumn: number };
type EditorSymbol = {
  name: string;
  sort: string;
  detail: string;
  heading: string;
  help: string[];
  word: Stretch;
  insert: string;
  closing: string;
};
type Declaration = Stretch & { file: string; text?: string };
type TextFix = Stretch & { title: string; text: string; problemLine: number; problemColumn: number };

interface Replies {
  "editor/complete": { symbols: EditorSymbol[] };
  "editor/lookup": { symbol: EditorSymbol | null; declaration: Declaration | null };
  "editor/fixes": { fixes: TextFix[] };
  "editor/rule": { label: string; lines: string[] };
}

/** The language service. It gives nothing, and does not fail, if the studio does not answer. */
type EditorService = {
  complete(text: string, at: Caret): Promise<EditorSymbol[]>;
  explain(text: string, at: Caret): Promise<EditorSymbol | null>;
  /** Shows a declaration that is in another file, and gives one that is in this text. */
  follow(text: string, at: Caret): Promise<Caret | null>;
};
/** A fix that is ready to be applied to the text as it stands. */
type Remedy = { title: string; line: number; column: number; apply(): void };
type EditorOptions = {
  parent: Element;
  text: string;
  label: string;
  phrases: Record<string, string>;
  service: EditorService;
  onChange(text: string): void;
  onCaret(caret: Caret): void;
};
type Editor = {
  setText(text: string): void;
  underline(found: Diagnostic[], remedies: Remedy[]): void;
  goTo(line: number, column: number): void;
  destroy(): void;
};

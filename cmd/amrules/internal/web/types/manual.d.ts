// The manual. Each type mirrors one of Go's package manual.

/** An element of a page or, without a tag, some text. */
type ManualNode = {
  tag?: "a" | "code" | "img" | "ol" | "pre" | "table" | PlainTag;
  text?: string;
  anchor?: string;
  page?: string;
  scenario?: string;
  url?: string;
  start?: number;
  children?: ManualNode[];
};
type PlainTag =
  `h${1 | 2 | 3 | 4 | 5 | 6}` | "p" | "ul" | "li" | "blockquote" | "hr" | "br" | "em" | "strong" | TableTag;
type TableTag = "thead" | "tbody" | "tr" | "th" | "td";
type ManualPage = {
  name: string;
  language: string;
  notice: string;
  anchor: string;
  headings: Choice[];
  nodes: ManualNode[];
};
type ManualHit = { page: string; anchor: string; title: string; excerpt: string };

interface Replies {
  "manual/page": ManualPage;
  "manual/search": { hits: ManualHit[] };
}
interface Memories {
  /** Where the manual was left. */
  reading: { address: string; language: string; top: number };
  search: string;
}

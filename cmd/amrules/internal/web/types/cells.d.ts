// What Go sends for the board editor. Each mirrors a type of the package boardedit.

type ListField = {
  key: string;
  label: string;
  unit: string;
  isNumber: boolean;
  choices?: Choice[];
  optional: boolean;
  locked: boolean;
  minor: boolean;
};
type ListRow = {
  name: string;
  translation?: string;
  printed?: string;
  values: Record<string, string | undefined>;
  computed?: Record<string, string | undefined>;
  inherited?: Record<string, string | undefined>;
};
type ListView = {
  notice?: string;
  lists: Choice[];
  list: string;
  noun: string;
  stamp: string;
  drawn: "cells" | "links" | "";
  links: { list: string; rows?: number[] };
  fixed: boolean;
  advice?: string;
  fields: ListField[];
  rows: ListRow[];
  game?: About;
  start?: Frame;
};
type ListChange = {
  do: "set" | "add" | "duplicate" | "remove" | "move" | "paste" | "";
  row?: number;
  to?: number;
  key?: string;
  typed?: string;
  language?: string;
  columns?: string[];
};

interface Replies {
  "cells/view": ListView;
  "cells/inspect": { isWhole: boolean; rows: number; ignored?: string[] };
  "cells/change": { text: string };
  "cells/file": { text: string };
}

// The page's own.

/** A view, the text that it was made from, and how many times rows might have moved by then. */
type DrawnList = ListView & { text: string; layout: number };
/** What stands out on a board, by the position of a cell or of a link in its list. */
type Selected = { cell?: number; link?: number };

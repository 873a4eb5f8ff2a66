// What Go sends for the gallery of policies and the rule builder.

/** What the builder's controls hold. Only Go looks inside it. */
type BuiltRule = object;

interface ShownRule {
  title: string;
  lines: Sentence[];
  /** Stands for an event of the scenario's own file. */
  key?: string;
  /** Given if the builder can change it. */
  rule?: BuiltRule;
  /** The name of an inherited event that can be switched off. */
  switch?: string;
}

type PolicyListing = { id: string; title: string; about: string };
type IncludedPolicy = PolicyListing & { params: string[]; lines: Sentence[] };
type OfferedPolicy = PolicyListing & { file?: string; obstacle: string };

interface RulesList {
  own: ShownRule[];
  policies: IncludedPolicy[];
  inherited: { title: string; rules: ShownRule[] }[];
  off: string[];
}

interface RuleControl {
  kind: "text" | "number" | "menu" | "tick" | "button" | "remove" | "note";
  path: string;
  label: string;
  value: string;
  choices?: Choice[];
  unit?: string;
  hint?: string;
  problem?: string;
  missing?: boolean;
}

type RuleBlock = { title: string; remove?: string; rows: RuleControl[][] };

interface RuleForm {
  rule: BuiltRule;
  when: RuleBlock[];
  what: RuleBlock[];
  obstacle: string;
  lines: Sentence[];
  toml: string;
}

interface Replies {
  "rules/list": RulesList;
  "rules/fill": RuleForm;
  "rules/write": { text: string };
  "rules/remove": { text: string };
  "rules/switch": { text: string };
  "policies/gallery": { policies: OfferedPolicy[] };
  "policies/explain": { lines: Sentence[] };
  "policies/include": { text: string };
  "policies/remove": { text: string };
  "policies/copy": { text: string };
}

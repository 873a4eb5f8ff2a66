// What a class's server sends and takes. Each type mirrors the Go type of the same name, without "Class", in the
// package `class`. The types of boards and questions are those of studio.d.ts.
//
// Pages. `GET /`, `GET /teacher` and `GET /projector` all give static/class.html, a Go template that gets
// {{.Language}} and {{.View}} ("student", "teacher" or "projector"). The QR code leads to `/#CODE`, and the teacher is
// sent to `/teacher#KEY`. Scripts, styles and SVG files are under /web/. The policy allows no inline script, no
// <style> and no style attribute in markup; images may be `data:`.
//
// Calls. A key goes in `Authorization: Bearer KEY`, and a body is JSON. `?lang=fr` chooses the language of a refusal;
// all else is in the class's language. Any status but 200 comes with a ClassRefusal. A route that takes
// `?after=VERSION` waits up to 25 s for a version other than that one, then replies in any case. Versions only grow,
// across restarts too.
//
// In Go, a class is started and stopped through the package class/host:
//
//   server, err := host.Start(host.Config{
//     Listen: "127.0.0.1:0", // host.DefaultListen is every network of this computer
//     Store:  filepath.Join(folder, "lesson.class"), // created, or gone on with
//     Class: class.Config{
//       Profile:  source.Profile(),
//       Options:  engine.Options{Files: overlay}, // the files are copied into the store, unsaved text included
//       Language: engine.French,
//       Seed:     1, // 0 draws one; Table and Seconds are as the flags
//       Fresh:    true, // a store of another scenario is not refused: this one becomes its next play
//       Library:  storage, // an fs.FS whose scenarios are offered for the next play; it may be nil
//     },
//   }) // text.ProblemOf words err
//   server.Address() // for students; also TeacherAddress(), with the key, Code() and TeacherKey()
//   <-server.Erased() // closed once the teacher has erased the class; the owner then calls Close
//   server.Close()

/**
 * `code` is "bad-request" (400), "no-key" (401), "wrong-key", "wrong-code", "removed" or "foreign" (403), "not-found"
 * (404), "closed", "paused", "name-taken", "full" or "not-now" (409), "erased" (410), "too-large" (413), "illegal",
 * "bad-name" or "bad-scenario" (422), "slow-down" (429, with Retry-After), or "store" (503).
 */
type ClassRefusal = Problem & { code: string };

/** A question as `--format jsonl` gives it. To roll is a question with `roll` set, whose one option is "roll". */
type ClassQuestion = {
  id: number;
  event: "question";
  seat: number;
  name: string;
  text: string;
  options: string[];
  min?: number;
  max?: number;
  suggested?: string;
  together?: boolean;
  roll?: boolean;
  labels: Record<string, string>;
  details: Record<string, Record<string, unknown>>;
  facts: Record<string, unknown>;
};

/** `number` grows along a table's story, so that a page can tell the new lines and show them one by one. */
type ClassLine = Line & { number: number; round: number };

/**
 * The present position, as one seat may see it, with the last lines of the story. `seat` is whose turn it is, and
 * `mine` holds the viewer's own values, secret or not. At a table of more than 24, `players` holds only the ten best
 * and the viewer, so find a player by `seat` and not by position.
 */
type ClassScene = Scene & { lines: ClassLine[] };

/** What a page draws of a table. The `seed` of `game` is always 0, and its `people` holds only the viewer. */
type ClassView = {
  game: About;
  scene: ClassScene;
  /** How many seats the table has. */
  seats: number;
  /** The same question as the reply's, for the studio's component. */
  question?: Question;
  /** The label of the answer that this seat has given, while others are still deciding. */
  answered?: string;
  /** The label of this seat's last answer, if the clock gave it. */
  missed?: string;
  /** The names of the first few who are waited for. At a table of more than 24, it is not kept up to date. */
  waitingFor: string[];
  ending?: Ending;
  /** The table has stopped on an error. Only the teacher gets its details. */
  failure?: Problem;
};

type ClassSeat = {
  version: number;
  /** A student without a seat is "waiting", be it before the start, as a latecomer, or between two plays. */
  state: "waiting" | "playing" | "over";
  name: string;
  title: string;
  language: "en" | "fr";
  /** The number of the play, from 1. The rules may change when it does, or while the state is "waiting". */
  play: number;
  /** Both count from 1, and are 0 without a seat. */
  table: number;
  seat: number;
  values: Record<string, unknown>;
  /** Null while the class is paused, or a bot holds the seat. */
  question: ClassQuestion | null;
  paused: boolean;
  /** The teacher has handed this seat to a bot. */
  bot: boolean;
  /** The play has started, and the teacher has yet to seat this student. */
  late?: boolean;
  /** The time left for the question when the reply was made, and the whole limit. Both are absent without a limit. */
  secondsLeft?: number;
  seconds?: number;
  /** Only with `?view=1`, and a seat. */
  view?: ClassView;
};

type ClassSection = {
  name: string;
  title: string;
  lines: Sentence[];
  rules: { label: string; lines: Sentence[] }[];
  header: string[];
  rows: string[][];
};
type ClassRules = { title: string; about: string; sections: ClassSection[] };

/** `online` tells that the student's page has called in the last half minute. */
type ClassStudent = { id: number; name: string; table: number; seat: number; bot: boolean; online: boolean };
/** `student` is 0 for a seat that no student has: a latecomer can take it. */
type ClassChair = {
  seat: number;
  name: string;
  group: string;
  student: number;
  bot: boolean;
  waited: boolean;
  out: boolean;
};
type ClassProgress = {
  number: number;
  state: "playing" | "over" | "failed";
  round: number;
  chairs: ClassChair[];
  ending?: string;
  failure?: Problem;
};

/** What may be projected. It holds no key and no secret. */
type ClassProjection = {
  version: number;
  state: "waiting" | "playing" | "over";
  title: string;
  about: string;
  language: "en" | "fr";
  play: number;
  paused: boolean;
  seconds: number;
  code: string;
  /** Where students go, and a `data:` image of the QR code for that address with the code. */
  address: string;
  qr: string;
  /** The address is this computer's loopback, which no phone can reach. */
  local: boolean;
  /** Another device has reached the server. If none has after a while, the network probably isolates them. */
  reached: boolean;
  students: ClassStudent[];
  tables: ClassProgress[];
};
type ClassOverview = ClassProjection & {
  /** The other addresses of this computer, if it is on several networks. */
  addresses: string[];
  /** The seats of a table in the play to come or under way, and the params that were set for it. */
  tableSize: number;
  set: Record<string, string>;
  /** The same params, in words. */
  settings: string[];
  /** Absent if the scenario itself allows no hints. */
  noHints?: boolean;
  /** Nobody more may join. */
  locked: boolean;
};

/** A param of the next play. `value` is as `set` takes it, and `shown` as a person reads it. */
type ClassParam = { name: string; label: string; type: string; value: string; shown: string; choices?: Choice[] };

/** A chart, with the points of each of its series, as the studio's component takes them. */
type ClassPlot = { chart: Chart; points: Point[][] };
type ClassGrid = { title: string; header: string[]; rows: string[][] };
type ClassReport = { title: string; notes: string[]; grids: ClassGrid[]; plots: ClassPlot[] };
type ClassDebrief = {
  /** The simulations are still running: ask again in a second. The class's own figures are there already. */
  simulating: boolean;
  /** One for each play that is over, the latest first: the class beside the simulated games. */
  plays: (ClassReport & { play: number; questions: Sentence[] })[];
  /** The plays beside each other, if there are several. */
  comparison?: ClassReport;
};

/** The routes under /api/v1/ that are read with GET, and their replies. */
interface ClassReadings {
  /** A student. It takes `after`, and `view=1`. */
  seat: ClassSeat;
  /** A student or the teacher: the rules of the present play, in plain words. */
  rules: ClassRules;
  /** The teacher, as are all those below. It takes `after`. */
  class: ClassOverview;
  /** It takes `after`. */
  projector: ClassProjection;
  /** `?table=N`, with `after`: one table as a spectator without a seat sees it, fit to be projected. */
  table: ClassView & { version: number };
  /** What `prepare` can take. The first, whose id is "", is the present scenario. */
  scenarios: { scenarios: Listing[] };
  /** `?scenario=ID`: its params, and its usual number of seats. */
  params: { params: ClassParam[]; tableSize: number };
  debrief: ClassDebrief;
  /** Each table as `play --format json` gives it. `?play=N` gives an earlier play. */
  results: { format: 1; tables: object[] };
  // `data.csv` and `data.xlsx` give the spreadsheet of all the plays. They need the key too, so fetch them as a blob.
}

/** The routes under /api/v1/ that take a POST, and their bodies. All but `join` reply with `{}`. */
interface ClassActions {
  /** Anyone. It replies with `{key, name}`. The code has six letters, in any case; a name has 24 at most. */
  join: { code: string; name: string; token: string };
  /** A student. 200 once it is stored, and for a repeat; 409 if the question is closed; 422 if it is not legal. */
  answer: { question: number; answer: string };
  /** The teacher, as are all those below. It seats those who have joined, and starts. */
  start: object;
  /** During a play, the story goes on under the new name. */
  rename: { student: number; name: string };
  /** Their key stops working, and a bot takes their seat. */
  remove: { student: number };
  pause: { paused: boolean };
  /** The time allowed for a decision; 0 for no limit. */
  limit: { seconds: number };
  /** Hands a student's seat to a bot, or back. */
  bot: { student: number; bot: boolean };
  /** Seats a latecomer. Without `table` and `seat` it takes the first free seat, or else opens a new table. */
  place: { student: number; table?: number; seat?: number };
  lock: { locked: boolean };
  /** Ends every table where it stands. */
  stop: object;
  /**
   * Chooses what the next `start` plays, unless a play is under way. After a play, it brings everyone back to "waiting"
   * with the same keys. What is left out stays as it is, but another scenario starts from its own params and size.
   */
  prepare: {
    scenario?: string;
    set?: Record<string, string>;
    table?: number;
    language?: "en" | "fr";
    noHints?: boolean;
  };
  /** The address that the QR code gives: one of `addresses`, or that of a proxy. */
  address: { address: string };
  /** Deletes the store. Every later call gets "erased". */
  erase: object;
}

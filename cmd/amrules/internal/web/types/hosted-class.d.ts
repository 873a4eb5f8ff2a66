// The studio's calls that open and close a class. They mirror serve/class.go.

/** `address` is empty if no class is open. `last` is then the time of the latest one that the folder keeps, if any. */
type HostedClass = { address: string; teacher: string; store: string; last: string };

interface Replies {
  "class/status": HostedClass;
  "class/open": HostedClass;
  "class/close": HostedClass;
}

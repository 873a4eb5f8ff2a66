// What Go sends for the printed pages.

interface Replies {}

// What Go sends for the board editor.

interface Replies {}

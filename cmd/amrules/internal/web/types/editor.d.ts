// What Go sends for the text editor's help.

interface Replies {}

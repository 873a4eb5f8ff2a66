// What Go sends for the gallery of policies and the rule builder.

interface Replies {}

package load

var CheckWithDrafts = checkWithDrafts

// Package engine loads a board game written in TOML and plays it.
//
// [Load] reads a profile, with the rules and the board that it builds on, and compiles it to a [Game]. A Game never
// changes, and may be shared between goroutines. [Game.Start] begins a [Match], which belongs to one goroutine.
//
// [Match.Play] runs a match to its end. The profile's strategies answer for every seat except those listed in
// [Setup.Controlled], whose decisions go to an [Agent]. [Setup.Listen] receives each [Event] as it happens.
//
// For more control, [Match.Advance] runs to the end of a round or to the next decision. A match can be cloned,
// looked at or stopped at either.
//
// [Simulate] plays many games on all cores, and gives their statistics.
//
// [Match.Save] and [ReadSave] keep a match for later, and [Game.Solve] solves a puzzle. [Game.Referee] judges
// another program's game. To check or test files, see package validate.
//
// The package prints nothing and reads no terminal. Whatever is wrong in the files, at load or during a match, comes
// back as an [*Error] that gives the file, the line and the column. Any other error is the caller's own: a seat or an
// answer that does not exist, or a call at the wrong time.
package engine

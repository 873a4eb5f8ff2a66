package cli

import (
	"errors"
	"os"

	"amrules/cmd/amrules/internal/batch"
	"amrules/cmd/amrules/internal/disk"
	"amrules/cmd/amrules/internal/saves"
	"amrules/engine"
)

// checkSaveFile refuses, before anything is played, a --save file that cannot be written or that holds anything
// but this game.
func (p *player) checkSaveFile(profile string, seed int64) error {
	if p.saveOnStop == "" {
		return nil
	}
	if isAmong(p.saveOnStop, p.outputs) {
		return p.usage(namedTwice, p.saveOnStop)
	}
	if err := disk.Check(disk.System, p.saveOnStop); err != nil {
		return p.writeError(p.saveOnStop, err)
	}
	if info, err := os.Stat(p.saveOnStop); err == nil && info.Size() > 0 {
		other, err := saves.Read(disk.System, p.saveOnStop)
		if err != nil || other.Profile != profile || other.Seed != seed {
			return errors.New(p.in(notThisGame, p.saveOnStop))
		}
	}
	return nil
}

func (p *player) save(match *engine.Match) error {
	data, err := match.Save()
	if err != nil {
		return err
	}
	path := p.saveFile
	if path == "" {
		path, err = saves.WriteNew(disk.System, data)
	} else {
		err = disk.Write(disk.System, path, data)
	}
	if err != nil {
		return p.writeError(path, err)
	}
	p.saveFile = path
	return nil
}

// saveAsked saves because the user asks, and tells them whether it worked.
func (p *player) saveAsked(match *engine.Match) bool {
	err := p.save(match)
	if err != nil {
		p.err.Failure(err.Error())
	} else {
		p.err.Say(gameSaved, batch.ShellWord(p.saveFile))
	}
	_ = p.err.Flush()
	return err == nil
}

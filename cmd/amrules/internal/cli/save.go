package cli

import (
	"bytes"
	"errors"
	"os"

	"amrules/cmd/amrules/internal/batch"
	"amrules/cmd/amrules/internal/disk"
	"amrules/cmd/amrules/internal/saves"
	"amrules/engine"
)

// checkSaveFile refuses, before anything is played, a --save file that cannot be written or that holds anything
// but this game. resumed is the path of the save that the game goes on from, if any.
func (p *player) checkSaveFile(profile string, seed int64, resumed string) error {
	if p.saveOnStop == "" {
		return nil
	}
	if isAmong(p.saveOnStop, p.outputs) || p.dataFile != "" && isAmong(p.saveOnStop, []string{p.dataFile}) {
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
		p.displacesPeople = hasPeople(other) && (resumed == "" || !isAmong(p.saveOnStop, []string{resumed}))
	}
	return nil
}

func hasPeople(saved *engine.Saved) bool {
	match, err := saved.Resume(engine.ResumeOptions{})
	return err != nil || len(match.People()) > 0
}

// keepDisplaced gives a number to the game that the --save file holds, before data replaces it. A script may play the
// same seed again and again, but what people played cannot be had again, and they may have meant to resume it.
func (p *player) keepDisplaced(data []byte) error {
	earlier, _ := os.ReadFile(p.saveOnStop) // if it is gone, there is nothing to keep
	if len(earlier) == 0 || bytes.Equal(earlier, data) {
		return nil
	}
	path, err := saves.WriteNew(disk.System, earlier)
	if err != nil {
		return p.writeError(path, err)
	}
	p.err.Say(displacedSave, p.saveOnStop, batch.ShellWord(path))
	return p.err.Flush()
}

func (p *player) save(match *engine.Match) error {
	data, err := match.Save()
	if err != nil {
		return err
	}
	if p.displacesPeople {
		if err := p.keepDisplaced(data); err != nil {
			return err
		}
		p.displacesPeople = false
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

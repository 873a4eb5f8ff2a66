package class

import "time"

// botPace slows a table at which bots play for every student, or its game would be over before the teacher could
// hand a seat back, or give it to a student who has joined again.
const botPace = 2 * time.Second

// clock is the timer of a table's open questions.
type clock struct {
	timer    *time.Timer
	setFor   clockSetting
	deadline time.Time // zero unless students are being timed
}

// clockSetting is what a timer was set for. When it changes, the time starts again.
type clockSetting struct {
	step int
	wait time.Duration // 0 if it is not running
	by   author
}

// setClock starts, leaves or stops the timer, as the open questions and the settings require.
func (t *liveTable) setClock() {
	now := t.class.settings.Load()
	wanted := clockSetting{t.game.steps, time.Duration(now.Seconds) * time.Second, byClock}
	switch {
	case t.game.over || now.Paused || !t.class.running.Load():
		wanted.wait = 0
	case t.isLeftToBots():
		wanted.wait, wanted.by = botPace, byBot
	}
	if wanted == t.clock.setFor {
		return
	}
	if t.clock.timer != nil {
		t.clock.timer.Stop()
	}
	t.clock = clock{setFor: wanted}
	if wanted.wait == 0 {
		return
	}
	if wanted.by == byClock {
		t.clock.deadline = time.Now().Add(wanted.wait)
	}
	t.clock.timer = time.AfterFunc(wanted.wait, func() { t.timeOut(wanted) })
}

// timeOut gives their suggested answers to the questions that a timer was set for, if they are still open.
func (t *liveTable) timeOut(setFor clockSetting) {
	t.change(0, func() {
		if t.clock.setFor != setFor || !t.class.running.Load() {
			return
		}
		for _, seat := range t.game.waiting() {
			if !t.game.over {
				t.give(t.seats[seat-1], t.game.suggested(seat), "", setFor.by)
			}
		}
	})
}

package serve

import (
	"fmt"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"
)

// No test opens this computer to its network, whatever it presses.
func init() { classListen = "127.0.0.1:0" }

// lesson is a class that the studio's button has opened, with the teacher's page.
type lesson struct {
	studio, teacher *tab
	hostedClass
	code string
}

// beginLesson presses the button in a studio that has a scenario open.
func beginLesson(studio *tab) *lesson {
	studio.Helper()
	studio.until(`window.open = (address) => (window.opened = address)`) // a window of the test's own is easier to drive
	studio.click("#class")
	studio.until(element("dialog .caution"))
	studio.click("dialog [value=new]")
	studio.until("window.opened")
	l := &lesson{studio: studio, hostedClass: ask[hostedClass](studio.fixture, "class/status", nil)}
	if !strings.HasPrefix(l.Address, "http://127.0.0.1:") {
		studio.Fatalf("the class is at %s", l.Address)
	}
	studio.until(fmt.Sprintf("window.opened === %q", l.Teacher))
	l.teacher = studio.openWindow(l.Teacher, 1280, 720, chromedp.WithNewBrowserContext())
	l.teacher.until(element("#code"))
	l.code = l.teacher.text("#code")
	return l
}

func lessonOf(t *testing.T, builtin string) *lesson {
	t.Helper()
	return beginLesson(serveFolder(t, nil).browse("#print/builtin:" + builtin))
}

// openWindow opens a page of a class. A refusal is an ordinary reply there, so only the script's errors fail the test.
func (b *tab) openWindow(address string, width, height int64, options ...chromedp.ContextOption) *tab {
	b.Helper()
	ctx, closeWindow := chromedp.NewContext(b.ctx, options...)
	messages := chromedp.Console(ctx)
	var console sync.WaitGroup
	console.Go(func() {
		for message, err := range messages {
			if err != nil {
				return
			}
			isError := message.Type == chromedp.ConsoleError || message.Type == chromedp.ConsoleException
			if isError && !strings.Contains(message.URL, "/api/v1/") {
				b.Errorf("in the console: %s (%s:%d)", message.Text, message.URL, message.Line+1)
			}
		}
	})
	b.Cleanup(func() {
		closeWindow()
		console.Wait()
	})
	window := &tab{b.fixture, ctx}
	window.resize(width, height)
	window.load(chromedp.Navigate(address))
	return window
}

// scan opens the QR code's address on a phone, which has a storage of its own.
func (l *lesson) scan() *tab {
	l.studio.Helper()
	return l.studio.openWindow(l.Address+"/#"+l.code, 360, 640, chromedp.WithNewBrowserContext())
}

func (l *lesson) join(name string) *tab {
	l.studio.Helper()
	phone := l.scan()
	phone.enter("#name", name+"\r")
	phone.see("#waiting-room + .dock", "")
	return phone
}

// project opens the projector's page beside the teacher's.
func (l *lesson) project() *tab {
	l.teacher.Helper()
	browser := chromedp.FromContext(l.teacher.ctx).BrowserContextID
	return l.teacher.openWindow(l.Address+"/projector", 1280, 720,
		chromedp.WithExistingBrowserContext(browser), chromedp.WithNewWindow(true))
}

// manage does one of the things that the teacher is offered for a student.
func (l *lesson) manage(name, action string) {
	l.teacher.Helper()
	l.teacher.click("#tab-students")
	l.teacher.use(name)
	l.teacher.click("dialog [value=" + action + "]")
}

// setOffline has every call of the page fail, or work again, and tells the page as a browser does.
func (b *tab) setOffline(isOffline bool) {
	b.Helper()
	if isOffline {
		b.until(`(window.realFetch = fetch, window.fetch = () => Promise.reject(new TypeError("offline")))`)
		b.until(`dispatchEvent(new Event("offline"))`)
	} else {
		b.until(`(window.fetch = window.realFetch, dispatchEvent(new Event("online")))`)
	}
}

// inView waits until all of an element is on the screen, and the page has nothing to scroll.
func (b *tab) inView(selector string) {
	b.Helper()
	b.until(`(({ top, right, bottom, left } = {}) => top >= 0 && left >= 0 && right <= innerWidth && bottom <= innerHeight)(` +
		element(selector) + `?.getBoundingClientRect())`)
	b.until(`document.documentElement.scrollWidth <= innerWidth && document.documentElement.scrollHeight <= innerHeight`)
}

// give answers with a number.
func (b *tab) give(amount string) {
	b.Helper()
	b.inView("#give-number")
	b.enter("#number", amount)
	b.answer("#give-number")
}

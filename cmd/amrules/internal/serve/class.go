package serve

import (
	"context"
	"encoding/json"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"amrules/cmd/amrules/internal/class"
	"amrules/cmd/amrules/internal/class/host"
	"amrules/cmd/amrules/internal/studio"
	"amrules/cmd/amrules/internal/workspace"
	"amrules/engine"
)

// The classes that the studio opens are kept in one folder, each under the time when it began.
const (
	classFolder = "classes"
	classLayout = "2006-01-02-150405.class"
)

// classListen is where those classes listen. Tests keep it on loopback.
var classListen = host.DefaultListen

// classroom holds the one class that the studio has open. That class is a server of its own, on another port, so the
// studio itself stays out of the students' reach.
type classroom struct {
	storage   workspace.Storage
	workspace *workspace.Workspace

	mu     sync.Mutex
	server *host.Server  // nil while no class is open
	store  string        // its file, within the storage
	closed chan struct{} // closed with it
}

type classRequest struct {
	workspace.Source
	Reopens bool // the latest class goes on, with its students
}

type hostedClass struct {
	Address string `json:"address"` // empty if no class is open
	Teacher string `json:"teacher"` // her page, with her key
	Store   string `json:"store"`
	Last    string `json:"last"` // when the latest class began, if it is closed
}

// operations gives the calls of the studio's button. Each replies with the state that it leaves.
func (c *classroom) operations() map[string]studio.Operation {
	operation := func(work func(classRequest, engine.Language) error) studio.Operation {
		call := func(_ context.Context, language engine.Language, body []byte) ([]byte, error) {
			var request classRequest
			if err := json.Unmarshal(body, &request); err != nil {
				return nil, studio.ErrMalformed
			}
			c.mu.Lock()
			defer c.mu.Unlock()
			if err := work(request, language); err != nil {
				return nil, err
			}
			return json.Marshal(c.status())
		}
		return studio.Operation{Call: call, Queue: studio.Checks, Saves: true}
	}
	return map[string]studio.Operation{
		"class/status": operation(func(classRequest, engine.Language) error { return nil }),
		"class/open":   operation(c.open),
		"class/close":  operation(func(classRequest, engine.Language) error { return c.close() }),
	}
}

func (c *classroom) status() hostedClass {
	if c.server != nil {
		return hostedClass{Address: c.server.Address(), Teacher: c.server.TeacherAddress(), Store: c.store}
	}
	if store, began := c.latest(); store != "" {
		return hostedClass{Last: began.Format(time.RFC3339)}
	}
	return hostedClass{}
}

// latest finds the last class that the studio opened in this folder. Its store is empty if there is none.
func (c *classroom) latest() (store string, began time.Time) {
	entries, _ := fs.ReadDir(os.DirFS(c.storage.Name()), classFolder) // the first class makes the folder
	for _, entry := range slices.Backward(entries) {
		if began, err := time.ParseInLocation(classLayout, entry.Name(), time.Local); err == nil {
			return path.Join(classFolder, entry.Name()), began
		}
	}
	return "", time.Time{}
}

// open does nothing if another tab has just opened a class.
func (c *classroom) open(request classRequest, language engine.Language) error {
	if c.server != nil {
		return nil
	}
	files, err := c.workspace.With(request.Source)
	if err != nil {
		return err
	}
	store, began := c.latest()
	if store == "" || !request.Reopens {
		now := time.Now()
		if next := began.Add(time.Second); now.Before(next) { // a new class never takes the name of an old one
			now = next
		}
		store = path.Join(classFolder, now.Format(classLayout))
	}
	if err := os.MkdirAll(c.onDisk(classFolder), 0o777); err != nil {
		return err
	}
	server, err := host.Start(host.Config{
		Listen: classListen,
		Store:  c.onDisk(store),
		Class: class.Config{
			Profile:  request.Profile(),
			Options:  engine.Options{Files: files},
			Language: language,
			Fresh:    true,
			Library:  c.storage,
		},
	})
	if err != nil {
		c.tidy()
		return err
	}
	c.server, c.store, c.closed = server, store, make(chan struct{})
	go c.closeOnceErased(server, c.closed)
	return nil
}

func (c *classroom) onDisk(name string) string {
	return filepath.Join(c.storage.Name(), filepath.FromSlash(name))
}

// tidy removes the folder of the classes. This fails, as it should, while one is kept there.
func (c *classroom) tidy() { _ = os.Remove(c.onDisk(classFolder)) }

func (c *classroom) closeOnceErased(server *host.Server, closed <-chan struct{}) {
	select {
	case <-closed:
	case <-server.Erased():
		c.mu.Lock()
		defer c.mu.Unlock()
		if c.server == server {
			_ = c.close() // nothing is left to lose
		}
	}
}

// close needs the lock.
func (c *classroom) close() error {
	if c.server == nil {
		return nil
	}
	err := c.server.Close()
	close(c.closed)
	c.server = nil
	c.tidy()
	return err
}

// shut closes any class, when the studio stops.
func (c *classroom) shut() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.close()
}

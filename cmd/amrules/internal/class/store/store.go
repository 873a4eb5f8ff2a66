// Package store keeps the log of a class in one SQLite file.
//
// The log is a numbered list of entries, which only grows. [Store.Append] gives an entry its number at once, and
// [Store.Await] waits until that entry, with all before it, would survive a power cut. Entries that arrive while a
// commit is under way share the next one, so a thousand answers cost a few writes to the disk.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"amrules/cmd/amrules/internal/text"
)

const (
	// Format is that of the file and of its entries. A store of any earlier one must always open.
	Format = 1

	applicationID = 0x616d7263 // "amrc", in the file's header
)

var (
	notAStore = text.New(
		"{1} is not the store of a class. Choose another file with --store.",
		"{1} n'est pas le fichier d'une classe. Choisissez-en un autre avec --store.")
	laterFormat = text.New(
		"{1} was written by a later version of amrules (format {2}). Update the program to open it.",
		"{1} a été écrit par une version plus récente d'amrules (format {2}). Mettez le programme à jour.")
	inUse = text.New(
		"The class in {1} is already running. Stop it first, or choose another file with --store.",
		"La classe de {1} est déjà ouverte. Arrêtez-la d'abord, ou choisissez un autre fichier avec --store.")
	unusable = text.New("{1} cannot be read or written: {2}", "Impossible de lire ou d'écrire {1} : {2}")

	errClosed = text.Refuse(text.New("The class has been closed.", "La classe a été fermée."))
)

// Store is an open log. No other process can open its file. It is safe for concurrent use.
type Store struct {
	path string
	db   *sql.DB
	conn *sql.Conn // it holds the lock on the file

	mu                sync.Mutex
	work, committed   sync.Cond
	queue             [][]byte
	appended, durable int64
	closing           bool
	err               error // once set, nothing more becomes durable
	stopped           chan struct{}
}

// Exists tells whether [Open] would find a file, or create one.
func Exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// Open opens a store, or creates it, and gives the entries that it holds. The first has the number 1.
func Open(path string) (s *Store, entries [][]byte, err error) {
	s = &Store{path: path, stopped: make(chan struct{})}
	s.work.L, s.committed.L = &s.mu, &s.mu
	if err = s.connect(); err == nil {
		entries, err = s.load()
	}
	if err != nil {
		_ = s.disconnect() // the first error is the one to tell
		return nil, nil, s.explain(err)
	}
	s.appended, s.durable = int64(len(entries)), int64(len(entries))
	go s.commitAll()
	return s, entries, nil
}

func (s *Store) connect() error {
	// It holds the teacher's key, so only its owner may read it. An existing file is not opened here: closing it
	// would release the lock that another Store of this process holds on it.
	file, err := os.OpenFile(s.path, os.O_CREATE|os.O_EXCL, 0o600)
	if err == nil {
		err = file.Close()
	}
	if err != nil && !errors.Is(err, fs.ErrExist) {
		return err
	}
	absolute, err := filepath.Abs(s.path)
	if err != nil {
		return err
	}
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(absolute), "/")}
	if s.db, err = sql.Open("sqlite", address.String()); err != nil {
		return err
	}
	s.conn, err = s.db.Conn(context.Background())
	return err
}

func (s *Store) exec(statements string) error {
	_, err := s.conn.ExecContext(context.Background(), statements)
	return err
}

// load writes nothing to a file that turns out not to be a store of a known format.
func (s *Store) load() (entries [][]byte, err error) {
	if err := s.exec("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT"); err != nil {
		return nil, err
	}
	var application, format, objects int
	const header = `SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
		FROM pragma_application_id, pragma_user_version`
	if err := s.conn.QueryRowContext(context.Background(), header).Scan(&application, &format, &objects); err != nil {
		return nil, err
	}
	isNew := application == 0 && objects == 0
	switch {
	case !isNew && application != applicationID:
		return nil, text.Refuse(notAStore, s.path)
	case format > Format:
		return nil, text.Refuse(laterFormat, s.path, strconv.Itoa(format))
	}
	if err := s.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON"); err != nil {
		return nil, err
	}
	if isNew {
		return nil, s.exec(fmt.Sprintf(`BEGIN; PRAGMA application_id = %d; PRAGMA user_version = %d;
			CREATE TABLE log (number INTEGER PRIMARY KEY, entry TEXT NOT NULL); COMMIT`, applicationID, Format))
	}
	return s.entries()
}

func (s *Store) entries() (entries [][]byte, err error) {
	rows, err := s.conn.QueryContext(context.Background(), "SELECT number, entry FROM log ORDER BY number")
	if err != nil {
		return nil, err
	}
	defer func() { _ = rows.Close() }() // Err reports what matters
	for rows.Next() {
		var number int
		var entry []byte
		if err := rows.Scan(&number, &entry); err != nil {
			return nil, err
		}
		if entries = append(entries, entry); number != len(entries) {
			return nil, text.Refuse(notAStore, s.path)
		}
	}
	return entries, rows.Err()
}

// explain puts an error into the teacher's words.
func (s *Store) explain(err error) error {
	if _, isWorded := errors.AsType[*text.Error](err); isWorded {
		return err
	}
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		switch failure.Code() & 0xff { // without its extension
		case sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED:
			return text.Refuse(inUse, s.path)
		case sqlite3.SQLITE_NOTADB:
			return text.Refuse(notAStore, s.path)
		}
	}
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	}
	return text.Refuse(unusable, s.path, err.Error())
}

// Append adds an entry, and gives its number. It does not wait for the disk.
func (s *Store) Append(entry []byte) int64 {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.err == nil {
		s.queue = append(s.queue, entry)
		s.work.Signal()
	}
	s.appended++
	return s.appended
}

// Await waits until the entries up to a number are on the disk. After one failure, it fails for all later entries.
func (s *Store) Await(number int64) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	for s.durable < number && s.err == nil {
		s.committed.Wait()
	}
	if s.durable >= number {
		return nil
	}
	return s.err
}

func (s *Store) commitAll() {
	defer close(s.stopped)
	s.mu.Lock()
	defer s.mu.Unlock()
	for s.err == nil {
		switch {
		case len(s.queue) > 0:
			batch := s.queue
			s.queue = nil
			s.mu.Unlock()
			err := s.commit(batch)
			s.mu.Lock()
			if err != nil {
				s.err = s.explain(err)
			} else {
				s.durable += int64(len(batch))
			}
		case s.closing:
			s.err = errClosed
		default:
			s.work.Wait()
			continue
		}
		s.committed.Broadcast()
	}
}

func (s *Store) commit(batch [][]byte) error {
	tx, err := s.conn.BeginTx(context.Background(), nil)
	if err != nil {
		return err
	}
	insert, err := tx.Prepare("INSERT INTO log (entry) VALUES (?)") // closed with the transaction
	for i := 0; err == nil && i < len(batch); i++ {
		_, err = insert.Exec(string(batch[i]))
	}
	if err != nil {
		_ = tx.Rollback() // the first error is the one to tell
		return err
	}
	return tx.Commit()
}

// finish commits what is waiting, and tells whether this is the first call.
func (s *Store) finish() (isFirst bool) {
	s.mu.Lock()
	isFirst, s.closing = !s.closing, true
	s.work.Signal()
	s.mu.Unlock()
	<-s.stopped
	return isFirst
}

func (s *Store) disconnect() (err error) {
	if s.conn != nil {
		err = s.conn.Close()
	}
	if s.db != nil {
		err = errors.Join(err, s.db.Close())
	}
	return err
}

// Close commits what is waiting, and leaves all in the one file. It does nothing to a store that is closed or erased.
func (s *Store) Close() error {
	if !s.finish() {
		return nil
	}
	return s.disconnect()
}

// Erase overwrites the entries, and deletes the file.
func (s *Store) Erase() error {
	if !s.finish() {
		return errClosed
	}
	// On a full disk these may fail, and the files must go all the same.
	_ = s.exec("DELETE FROM log; PRAGMA wal_checkpoint(TRUNCATE)")
	_ = s.disconnect()
	_ = os.Remove(s.path + "-wal")
	if err := os.Remove(s.path); err != nil {
		return s.explain(err)
	}
	return nil
}

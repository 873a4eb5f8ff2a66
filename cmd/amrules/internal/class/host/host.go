// Package host serves a class over HTTP, to the local network.
//
// It is the only part of a class that knows HTTP. It serves the pages, checks who is calling and how often, and carries
// the calls to package class. It has no route of the studio's, and serves no file from the disk.
package host

import (
	"cmp"
	"context"
	"errors"
	"io"
	"log"
	"net"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"amrules/cmd/amrules/internal/class"
	"amrules/cmd/amrules/internal/text"
)

// DefaultListen is every network of this computer. If its port is taken, any free one is used.
const DefaultListen = ":7318"

// Config says where a class is served.
type Config struct {
	Listen string // HOST:PORT
	Public string // the address that students are given, if it is that of a proxy
	Store  string
	Class  class.Config
}

// Server is a class that is being served.
type Server struct {
	class    *class.Class
	listener net.Listener
	http     *http.Server
	stop     context.CancelFunc // ends the calls that wait
	stopped  sync.Once

	public  string
	chosen  atomic.Bool // the teacher has chosen an address since the server started
	places  addresses
	qr      atomic.Pointer[qrCode]
	reached atomic.Bool
	guesses guesses
	callers sync.Map // a *caller for each student's ID, and for 0, the teacher

	erasing atomic.Bool
	erased  chan struct{}
}

// Start opens a class, and serves it until [Server.Close].
func Start(config Config) (s *Server, err error) {
	s = &Server{erased: make(chan struct{})}
	if config.Public != "" {
		if s.public, err = publicAddress(config.Public); err != nil {
			return nil, err
		}
	}
	if s.listener, err = listen(config.Listen); err != nil {
		return nil, err
	}
	config.Class.Store = cmp.Or(config.Store, config.Class.Store)
	if s.class, err = class.Open(config.Class); err != nil {
		_ = s.listener.Close() // nothing has been accepted
		return nil, err
	}
	s.places.listening = s.listener.Addr().(*net.TCPAddr)

	var serving context.Context
	serving, s.stop = context.WithCancel(context.Background())
	s.http = &http.Server{
		Handler:        s.guard(s.routes()),
		BaseContext:    func(net.Listener) context.Context { return serving },
		ReadTimeout:    readTimeout,
		WriteTimeout:   writeTimeout,
		IdleTimeout:    idleTimeout,
		MaxHeaderBytes: largestHeader,
		ErrorLog:       log.New(io.Discard, "", 0), // it would show what strangers send in the teacher's terminal
	}
	limited := &limitedListener{Listener: s.listener, most: mostConnections}
	go func() { _ = s.http.Serve(limited) }() // it ends with Close
	return s, nil
}

func listen(address string) (net.Listener, error) {
	if address == "" { // the system would take it for every network
		return nil, text.Refuse(cannotListen, address)
	}
	listener, err := net.Listen("tcp", address)
	if err != nil && address == DefaultListen {
		listener, err = net.Listen("tcp", ":0")
	}
	if err != nil {
		return nil, text.Refuse(cannotListen, address)
	}
	return listener, nil
}

// Class is what is being served.
func (s *Server) Class() *class.Class { return s.class }

// Code is what students join with.
func (s *Server) Code() string { return s.class.Code() }

// TeacherKey opens the teacher's routes.
func (s *Server) TeacherKey() string { return s.class.TeacherKey() }

// TeacherAddress opens the teacher's page on this computer. It holds her key, after a # so that it is never sent.
func (s *Server) TeacherAddress() string { return s.places.own() + "/teacher#" + s.TeacherKey() }

// Erased is closed once the teacher has erased the class. The server must still be closed.
func (s *Server) Erased() <-chan struct{} { return s.erased }

// Close stops serving, and leaves the class in its store. It may be called again.
func (s *Server) Close() (err error) {
	s.stopped.Do(func() {
		s.stop()
		grace, giveUp := context.WithTimeout(context.Background(), time.Second) // for the last replies
		defer giveUp()
		if s.http.Shutdown(grace) != nil {
			err = s.http.Close()
		}
		err = errors.Join(err, s.class.Close())
	})
	return err
}

func (s *Server) erase() error {
	if s.erasing.Swap(true) {
		return errErased
	}
	if err := s.class.Erase(); err != nil {
		return err
	}
	s.stop()
	close(s.erased)
	return nil
}

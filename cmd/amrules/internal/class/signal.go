package class

import (
	"context"
	"sync"
)

// signal is a version that can be waited on. A version is the number of an entry of the store, so it only grows.
type signal struct {
	mu      sync.Mutex
	version int64
	raised  chan struct{} // nil while nobody waits
}

func (s *signal) raise(version int64) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if version <= s.version {
		return
	}
	s.version = version
	if s.raised != nil {
		close(s.raised)
		s.raised = nil
	}
}

func (s *signal) now() int64 {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.version
}

// wait gives the version once it is later than after, or once ctx is done.
func (s *signal) wait(ctx context.Context, after int64) int64 {
	s.mu.Lock()
	defer s.mu.Unlock()
	for s.version <= after && ctx.Err() == nil {
		if s.raised == nil {
			s.raised = make(chan struct{})
		}
		raised := s.raised
		s.mu.Unlock()
		select {
		case <-raised:
		case <-ctx.Done():
		}
		s.mu.Lock()
	}
	return s.version
}

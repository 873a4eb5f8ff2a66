package studio

import (
	"context"
	"encoding/json"

	"amrules/cmd/amrules/internal/text"
	"amrules/engine"
)

// Operation is one thing that a page can ask for.
type Operation struct {
	// Call gives the reply to a request, worded in a language. If it fails, the host sends the [ProblemReply] instead.
	Call  func(ctx context.Context, language engine.Language, request []byte) (reply []byte, err error)
	Queue Queue
	// Saves is true if the call stores a user's work. The host lets it finish, even if its page goes away.
	Saves bool
}

// Queue is a kind of work. A host that limits how many calls run at once has a limit for each queue, so that slow
// games never keep a file from being saved.
type Queue int

// The queues, from the quickest work to the slowest.
const (
	Files Queue = iota
	Checks
	Games
)

// ErrMalformed is the failure of a request that is not JSON of the right shape.
var ErrMalformed = text.Refuse(text.BadRequest)

// ProblemReply is the reply that tells a page of a failure.
func ProblemReply(failure error, language engine.Language) []byte {
	reply, _ := json.Marshal(struct { // strings and whole numbers can always be encoded
		Problem *text.Problem `json:"problem"`
	}{text.ProblemOf(failure, language)})
	return reply
}

// call is what every operation is given besides its request.
type call struct {
	ctx      context.Context
	language engine.Language
}

// operation makes a typed function into a call from JSON to JSON.
func operation[Request, Reply any](queue Queue, work func(call, Request) (Reply, error)) Operation {
	do := func(ctx context.Context, language engine.Language, body []byte) ([]byte, error) {
		var request Request
		if err := json.Unmarshal(body, &request); err != nil {
			return nil, ErrMalformed
		}
		reply, err := work(call{ctx, language}, request)
		if err != nil {
			return nil, err
		}
		return json.Marshal(reply)
	}
	return Operation{Call: do, Queue: queue}
}

// query makes an operation that reads no request, and cannot fail.
func query[Reply any](queue Queue, work func(call) Reply) Operation {
	do := func(ctx context.Context, language engine.Language, _ []byte) ([]byte, error) {
		return json.Marshal(work(call{ctx, language}))
	}
	return Operation{Call: do, Queue: queue}
}

func saving(op Operation) Operation {
	op.Saves = true
	return op
}

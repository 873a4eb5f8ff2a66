package studio

import "amrules/cmd/amrules/internal/manual"

func manualPage(c call, request struct{ Name, Anchor string }) (manual.Page, error) {
	return manual.Open(request.Name, request.Anchor, c.language)
}

type searchReply struct {
	Hits []manual.Hit `json:"hits"`
}

func searchManual(c call, request struct{ Words string }) (searchReply, error) {
	return searchReply{manual.Search(request.Words, c.language)}, nil
}

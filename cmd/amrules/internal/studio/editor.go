package studio

func (s *Studio) editorOperations() map[string]Operation { return nil }

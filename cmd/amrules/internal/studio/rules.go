package studio

func (s *Studio) rulesOperations() map[string]Operation { return nil }

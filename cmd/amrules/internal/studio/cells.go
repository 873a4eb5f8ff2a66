package studio

func (s *Studio) cellsOperations() map[string]Operation { return nil }

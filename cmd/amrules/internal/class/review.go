package class

type review struct{}

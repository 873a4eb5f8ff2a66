package sheet

import "amrules/cmd/amrules/internal/disk"

// Write is [disk.Write].
func Write(on disk.Disk, path string, data []byte) error { return disk.Write(on, path, data) }

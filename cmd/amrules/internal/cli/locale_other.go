//go:build !windows

package cli

// systemLocale adds nothing to the environment on this system.
func systemLocale() string { return "" }

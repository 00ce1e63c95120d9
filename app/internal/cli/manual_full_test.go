//go:build full

package cli_test

func init() { slow = nil }

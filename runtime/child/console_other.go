//go:build !windows

package child

import "os/exec"

func hideConsole(*exec.Cmd) {}

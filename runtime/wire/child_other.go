//go:build !windows && !js

package wire

import "os/exec"

func hideConsole(*exec.Cmd) {}

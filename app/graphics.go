package app

import (
	"fmt"
	"image"
	"os"
	"runtime"
	"strings"

	"github.com/go-gl/gl/v2.1/gl"
	"github.com/go-gl/glfw/v3.3/glfw"

	"playbench/runtime/locale"
	"playbench/widgets/repaint"
)

// shareCores keeps Mesa's software OpenGL from starting threads of its own on
// a small machine, where they only take turns with the editor and the player.
// The player inherits it.
func shareCores() {
	const threads = "LP_NUM_THREADS"
	if _, set := os.LookupEnv(threads); !set && runtime.NumCPU() <= 2 {
		_ = os.Setenv(threads, "0") // The name is valid.
	}
}

// checkGraphics opens and closes a hidden window, and says what to do if it
// cannot. Fyne would panic or exit instead. Call it on the main goroutine.
//
// It returns the back buffer if that keeps its pixels, or else nil.
func checkGraphics() (buffer repaint.BackBuffer, err error) {
	missing := locale.ID("graphics.no-display")
	defer func() {
		// GLFW's bindings panic at the first call after a failed start.
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v", cause)
		}
		if err != nil {
			err = locale.M(missing, locale.Cause("Cause", err))
		}
	}()
	glfw.InitHint(glfw.CocoaChdirResources, glfw.False) // On a Mac, a project's relative path would not be found.
	if err := glfw.Init(); err != nil {
		return nil, err
	}
	// These stay set for Fyne's window. It uses neither buffer, and software
	// OpenGL would clear both for every frame.
	glfw.WindowHint(glfw.DepthBits, 0)
	glfw.WindowHint(glfw.StencilBits, 0)
	glfw.WindowHint(glfw.Visible, glfw.False)
	missing = "graphics.no-opengl"
	glfw.WindowHint(glfw.ContextVersionMajor, 2)
	glfw.WindowHint(glfw.ContextVersionMinor, 1)
	probe, err := glfw.CreateWindow(1, 1, "", nil, nil)
	if err != nil {
		return nil, err
	}
	defer probe.Destroy()
	if keepsBackBuffer(probe) {
		buffer = backBuffer{}
	}
	return buffer, nil
}

type backBuffer struct{}

func (backBuffer) Show()             { glfw.GetCurrentContext().SwapBuffers() }
func (backBuffer) Size() image.Point { return image.Pt(glfw.GetCurrentContext().GetFramebufferSize()) }

// keepsBackBuffer is true of Mesa's software OpenGL on Linux, which shows a buffer by copying it.
func keepsBackBuffer(probe *glfw.Window) bool {
	if runtime.GOOS != "linux" {
		return false
	}
	probe.MakeContextCurrent()
	defer glfw.DetachCurrentContext()
	return gl.Init() == nil && strings.HasPrefix(gl.GoStr(gl.GetString(gl.RENDERER)), "llvmpipe")
}

package player

import "github.com/ebitengine/purego"

// hushDevices stops ALSA from printing a screenful of errors where there is no sound device.
// Its handler becomes a function of its own that does nothing and ignores its arguments.
func hushDevices() {
	alsa, err := purego.Dlopen("libasound.so.2", purego.RTLD_LAZY|purego.RTLD_GLOBAL)
	if err != nil {
		return
	}
	setHandler, _ := purego.Dlsym(alsa, "snd_lib_error_set_handler")
	harmless, _ := purego.Dlsym(alsa, "snd_asoundlib_version")
	if setHandler != 0 && harmless != 0 {
		purego.SyscallN(setHandler, harmless)
	}
}

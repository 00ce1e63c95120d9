package viewport

/*
#cgo CFLAGS: -x objective-c
#cgo LDFLAGS: -framework AppKit
#import <AppKit/AppKit.h>

static void *allowOnlyRoman(void) {
	NSTextInputContext *context = [[NSTextInputContext currentInputContext] retain];
	[context setAllowedInputSourceLocales:@[NSAllRomanInputSourcesLocaleIdentifier]];
	return context;
}

static void allowAll(void *context) {
	[(NSTextInputContext *)context setAllowedInputSourceLocales:nil];
	[(NSTextInputContext *)context release];
}
*/
import "C"

// suspendInputMethod keeps the window to Latin letters, as a password field does,
// so that the game's keys compose no syllables. Call both functions on the window's thread.
func suspendInputMethod() (resume func()) {
	context := C.allowOnlyRoman()
	return func() { C.allowAll(context) }
}

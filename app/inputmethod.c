//go:build linux && !android && !wayland

#define _GNU_SOURCE
#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <X11/keysym.h>
#include <dlfcn.h>

// An event of this type means nothing to GLFW.
#define IGNORED 0
// How long, in milliseconds, clicks wait for an input method that does not answer.
#define PATIENCE 500
#define MOST_HELD 8

// Only the window's thread comes here.
static Bool (*xlibFilter)(XEvent *, Window);
// composing is set while the input method has kept the last letter to itself.
static Bool composing;
static XEvent lastLetter;
// held is the clicks that wait for the syllable to be handed over.
static XEvent held[MOST_HELD];
static int heldCount;

static void releaseClicks(Display *display) {
	composing = False;
	while (heldCount > 0) {
		XPutBackEvent(display, &held[--heldCount]);
	}
}

// askForSyllable sends a key that types nothing. The input method ends the
// syllable and gives the key back. Resetting it would drop the syllable.
static Bool askForSyllable(const XButtonEvent *click) {
	XEvent key = lastLetter;
	key.xkey.keycode = XKeysymToKeycode(click->display, XK_Pause);
	key.xkey.state = 0;
	key.xkey.time = click->time;
	key.xkey.serial = click->serial;
	return key.xkey.keycode != 0 && xlibFilter(&key, None);
}

static Bool filterKey(XEvent *event, Window window) {
	XEvent pressed = *event; // The input method may change the event.
	KeySym symbol = XLookupKeysym(&pressed.xkey, 0);
	if (!xlibFilter(event, window)) {
		if (heldCount > 0 && symbol == XK_Pause) {
			event->type = IGNORED;
			releaseClicks(pressed.xkey.display);
		} else if (pressed.xkey.keycode != 0 && !IsModifierKey(symbol)) {
			composing = False;
		}
		return False;
	}
	if (symbol >= XK_a && symbol <= XK_z && !(pressed.xkey.state & (ControlMask | Mod1Mask))) {
		// Letters are reported at once: they steer the game, and a text field ignores them.
		composing = True;
		lastLetter = pressed;
	} else {
		// If the input method has no use for the key it gives it back, after the syllable.
		event->type = IGNORED;
	}
	return True;
}

static Bool filterPointer(XEvent *event) {
	Bool moved = event->type == MotionNotify;
	if (heldCount > 0) {
		Time now = moved ? event->xmotion.time : event->xbutton.time;
		Bool overdue = now - held[0].xbutton.time > PATIENCE;
		if (!moved) {
			held[heldCount++] = *event;
		}
		if (overdue || heldCount == MOST_HELD) {
			releaseClicks(event->xany.display);
		}
	} else if (event->type == ButtonPress && composing && askForSyllable(&event->xbutton)) {
		held[heldCount++] = *event;
	} else {
		return False;
	}
	event->type = IGNORED;
	return True;
}

Bool XFilterEvent(XEvent *event, Window window) {
	if (!xlibFilter) {
		xlibFilter = (Bool(*)(XEvent *, Window))dlsym(RTLD_NEXT, "XFilterEvent");
	}
	switch (event->type) {
	case KeyPress:
		return filterKey(event, window);
	case ButtonPress:
	case ButtonRelease:
	case MotionNotify:
		return filterPointer(event) || xlibFilter(event, window);
	default:
		return xlibFilter(event, window);
	}
}

//go:build !darwin

package player

func stayInBackground() {}

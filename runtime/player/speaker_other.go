//go:build !linux

package player

func hushDevices() {}

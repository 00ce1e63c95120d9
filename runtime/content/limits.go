package content

// The limits of a project. Reading and editing both refuse to pass them, so
// that whatever saves also opens.
const (
	MaxBundleBytes = 64 << 20
	MaxMapSide     = 1024
	MaxListEntries = 10_000
)

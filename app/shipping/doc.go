// Package shipping has no code. Its tests, which make test-full runs, try what
// make package has built as the people who download it would.
package shipping

package disk

import (
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"playbench/runtime/locale"
)

const lockRetry = 10 * time.Millisecond

// Locked runs work while no other Playbench does so for the same folder. It waits for its turn until ctx ends.
//
// The lock is on the folder itself, because a save replaces the file, and a lock file would be litter.
// Windows and some network drives cannot lock a folder. There it is on a file in the user's cache.
func Locked(ctx context.Context, folder string, work func() error) error {
	folder, err := filepath.Abs(folder)
	if err != nil {
		return err
	}
	if _, err := os.Stat(folder); err != nil {
		return Error(folder, err)
	}
	lock := flock.New(folder, flock.SetFlag(os.O_RDONLY))
	_, err = lock.TryLockContext(ctx, lockRetry)
	if err != nil && ctx.Err() == nil {
		lock, err = lockInCache(ctx, resolve(folder))
	}
	switch {
	case err != nil && ctx.Err() != nil:
		return locale.At(folder, locale.M("disk.busy"))
	case err != nil:
		return Error(folder, err)
	}
	defer func() { _ = lock.Unlock() }() // The end of the process frees it too.
	return work()
}

func lockInCache(ctx context.Context, folder string) (*flock.Flock, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return nil, err
	}
	locks := filepath.Join(cache, "playbench", "locks")
	if err := os.MkdirAll(locks, 0o700); err != nil {
		return nil, err
	}
	lock := flock.New(filepath.Join(locks, fmt.Sprintf("%x", sha256.Sum256([]byte(strings.ToLower(folder))))))
	_, err = lock.TryLockContext(ctx, lockRetry)
	return lock, err
}

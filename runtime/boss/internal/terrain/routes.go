package terrain

import "sync"

// Routes grow with the square of an arena, so only a small one has them, and for a few sizes of body.
const (
	mostRoutedCells  = 1200
	mostRoutedBlocks = 8
)

// routes has the first move from every place to every goal, for one block. All runs among the same walls share it.
type routes struct {
	// moves has a row for each goal, which is filled when it is first needed.
	moves []move
	known []sync.Once
}

type routeTables struct {
	mu      sync.Mutex
	byBlock map[cell]*routes
}

// routesFor returns nil if there is no room for them.
func (w *Walls) routesFor(block cell) *routes {
	cells, tables := w.width*w.height, &w.routes
	tables.mu.Lock()
	defer tables.mu.Unlock()
	if tables.byBlock[block] == nil && cells <= mostRoutedCells && len(tables.byBlock) < mostRoutedBlocks {
		tables.byBlock[block] = &routes{make([]move, cells*cells), make([]sync.Once, cells)}
	}
	return tables.byBlock[block]
}

func (w *Walls) inside(c cell) bool { return c.x >= 0 && c.y >= 0 && c.x < w.width && c.y < w.height }

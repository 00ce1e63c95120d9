package draw

import (
	"image"
	imagedraw "image/draw"

	"github.com/hajimehoshi/ebiten/v2"

	"playbench/runtime/content/bitmap"
)

const (
	// pageSide holds the built-in art and over a thousand tiles on one page.
	pageSide = 1024
	// largestFlash is the widest picture that has a silhouette.
	largestFlash = 512
	// mostPixels is what the pages may hold before they are let go. Pictures that
	// an author has reloaded or cut anew would otherwise stay for ever.
	mostPixels = 64 * pageSide * pageSide
)

// atlas packs the pictures that have been drawn onto pages, in rows. Ebitengine
// has an atlas of its own, but only with ours can thousands of different
// sprites go in one call, and a call for each took a quarter of the frame.
type atlas struct {
	placed map[*image.NRGBA]placement
	page   *ebiten.Image
	next   image.Point
	pixels int // Of all the pages.
	bottom int // Of the row being filled.
}

// placement is where a picture is. Beside it is its silhouette in white, which
// laid over it gives a flash with no second shader.
type placement struct {
	page                *ebiten.Image
	picture, silhouette image.Rectangle
	// inked is the part of either that is not clear, from its corner. Software OpenGL pays for clear pixels too.
	inked image.Rectangle
}

func (a *atlas) place(whole *image.NRGBA) placement {
	if p, ok := a.placed[whole]; ok {
		return p
	}
	picture := bitmap.Shrink(whole)
	// A clear margin keeps a turned sprite from picking up its neighbours.
	size := picture.Rect.Size()
	pair := image.NewRGBA(image.Rect(0, 0, 2*size.X+3, size.Y+2))
	left := image.Rectangle{Max: size}.Add(image.Pt(1, 1))
	right := left.Add(image.Pt(size.X+1, 0))
	if size.X > largestFlash {
		pair, right = image.NewRGBA(left.Inset(-1)), left
	} else {
		imagedraw.DrawMask(pair, right, image.White, image.Point{}, picture, picture.Rect.Min, imagedraw.Src)
	}
	imagedraw.Draw(pair, left, picture, picture.Rect.Min, imagedraw.Src)

	at := a.reserve(pair.Rect.Size())
	a.page.SubImage(pair.Rect.Add(at)).(*ebiten.Image).WritePixels(pair.Pix)
	a.placed[whole] = placement{a.page, left.Add(at), right.Add(at), inked(picture)}
	return a.placed[whole]
}

func inked(picture *image.NRGBA) (bounds image.Rectangle) {
	for y := range picture.Rect.Dy() {
		row := picture.Pix[y*picture.Stride:]
		for x := range picture.Rect.Dx() {
			if row[4*x+3] > 0 && !image.Pt(x, y).In(bounds) {
				bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return bounds
}

// reserve finds room on a.page, which it replaces if that is full.
func (a *atlas) reserve(size image.Point) image.Point {
	if a.next.X+size.X > pageSide {
		a.next = image.Pt(0, a.bottom)
	}
	if a.page == nil || !(image.Rectangle{a.next, a.next.Add(size)}).In(a.page.Bounds()) {
		a.page = ebiten.NewImage(max(size.X, pageSide), max(size.Y, pageSide))
		a.next, a.bottom = image.Point{}, 0
		a.pixels += a.page.Bounds().Dx() * a.page.Bounds().Dy()
	}
	at := a.next
	a.next.X, a.bottom = at.X+size.X, max(a.bottom, at.Y+size.Y)
	return at
}

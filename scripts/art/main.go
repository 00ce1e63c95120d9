// Art draws the built-in tilesets, faces, large monsters and backdrops, and writes
// them into the assets folder. Run it from the top of the repository.
package main

import (
	"bytes"
	"image/png"
	"log"
	"os"
	"path/filepath"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

func main() {
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	for name, s := range map[string]*sheet{"town": townSheet(), "interior": interiorSheet(), "dungeon": dungeonSheet()} {
		picture, err := s.finish(name)
		if err != nil {
			return err
		}
		data, err := json.Marshal(picture, jsontext.WithIndent("\t"))
		if err != nil {
			return err
		}
		if err := write("assets/tilesets/"+name+".json", append(data, '\n')); err != nil {
			return err
		}
	}
	groups := map[string]map[string]*canvas{"faces": faces(), "battlers": battlers(), "backdrops": backdrops()}
	for group, pictures := range groups {
		for name, c := range pictures {
			if err := write("assets/sprites/art/"+group+"/"+name+".png", encode(c)); err != nil {
				return err
			}
		}
	}
	return nil
}

func write(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o644)
}

func encode(c *canvas) []byte {
	var data bytes.Buffer
	_ = (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&data, c.image()) // A buffer never fails.
	return data.Bytes()
}

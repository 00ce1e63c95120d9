// Players builds, into players/, all the programs that exported games are made from. Run it at the top of a checkout.
package main

import (
	"context"
	"log"
	"os"

	"playbench/runtime/standalone"
)

func main() {
	log.SetFlags(0)
	checkout, err := os.Getwd()
	if err != nil {
		log.Fatal(err)
	}
	for _, target := range standalone.Targets() {
		log.Println("Building the player for", target)
		if err := standalone.PlayersOf(checkout).Build(context.Background(), target, nil); err != nil {
			log.Fatal(err)
		}
	}
}

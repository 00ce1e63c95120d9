package content

// Game is how the project is handed to players: its icon and the modes on its
// title menu.
type Game struct {
	Icon  SpriteID `json:"icon" field:"default=hero"`
	RPG   bool     `json:"rpg" field:"default=true"`
	Boss  bool     `json:"boss"`
	Arena bool     `json:"arena"`
	// SaveName is what players' saves are kept under, in place of the title.
	SaveName string `json:"saveName,omitempty"`
	Extra
}

// GamePath is the path of the project's Game.
const GamePath Path = "/game"

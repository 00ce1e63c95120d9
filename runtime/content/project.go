package content

// Format is the version of the bundle that this program writes.
const Format = 3

// Extension ends the name of a bundle.
const Extension = ".playbench.json"

// Project is everything that an author makes. The order of its fields is the
// order of the file.
type Project struct {
	Format int  `json:"format" field:"hidden"`
	Title  Text `json:"title"`
	Game   Game `json:"game" field:"hidden"`

	Defaults        Defaults             `json:"defaults"`
	Rules           Rules                `json:"rules"`
	Hero            Hero                 `json:"hero"`
	LevelUp         LevelUp              `json:"levelUp"`
	Companions      List[Companion]      `json:"companions,omitempty"`
	Attacks         List[Attack]         `json:"attacks"`
	States          List[State]          `json:"states,omitempty"`
	Elements        List[Element]        `json:"elements"`
	Items           List[Item]           `json:"items"`
	Shops           List[Shop]           `json:"shops"`
	RandomTables    List[RandomTable]    `json:"randomTables"`
	EncounterTables List[EncounterTable] `json:"encounterTables"`
	Monsters        List[Monster]        `json:"monsters"`
	Troops          List[Troop]          `json:"troops,omitempty"`
	Maps            List[Map]            `json:"maps"`
	Flags           List[Flag]           `json:"flags,omitempty"`
	Variables       List[Variable]       `json:"variables,omitempty"`
	Quests          List[Quest]          `json:"quests,omitempty"`
	SharedEvents    List[SharedEvent]    `json:"sharedEvents,omitempty"`

	Robots  List[Robot] `json:"robots,omitempty"`
	Matches List[Match] `json:"matches,omitempty"`
	Exams   List[Exam]  `json:"exams,omitempty"`
	Tasks   List[Task]  `json:"tasks,omitempty"`
	// Student is set in a class's copy.
	Student *Student `json:"student,omitzero" field:"hidden,private"`

	BossHero *BossHero     `json:"bossHero,omitzero"`
	Bosses   List[Boss]    `json:"bosses"`
	Units    List[Unit]    `json:"units"`
	Patterns List[Pattern] `json:"patterns,omitempty"`
	Upgrades List[Upgrade] `json:"upgrades,omitempty"`
	Builds   List[Build]   `json:"builds,omitempty"`

	Audio  Audio       `json:"audio,omitzero" field:"hidden"`
	Sounds List[Sound] `json:"sounds,omitempty"`

	Theme       Theme         `json:"theme,omitzero" field:"hidden"`
	Backgrounds Backgrounds   `json:"backgrounds,omitzero" field:"hidden"`
	Pictures    List[Picture] `json:"pictures,omitempty"`

	// Starts is private because each holds a whole earlier project.
	Starts List[NamedStart] `json:"starts,omitempty" field:"private"`

	Extra
}

// Defaults names the map that the RPG starts on, and what a cell holds when
// the author has not said.
type Defaults struct {
	Map         ID[Map]         `json:"map"`
	Monster     ID[Monster]     `json:"monster"`
	Boss        ID[Monster]     `json:"boss"`
	Shop        ID[Shop]        `json:"shop" field:"optional"`
	RandomTable ID[RandomTable] `json:"randomTable" field:"optional"`
	Extra
}

package sounds

func tunes() []tune {
	return []tune{
		{"title", 96, []part{
			{reed, 0.13, `d5 - - a4 d5 e5 f#5 - | e5 - c#5 - a4 - - . | b4 - - d5 f#5 - e5 d5 | b4 - - - g4 a4 b4 c#5 |
				d5 - - a4 d5 e5 f#5 a5 | g5 - f#5 - e5 - b4 - | d5 - g5 - f#5 - e5 - | d5 - - - - - . .`},
			{triangle, 0.2, `d3 a3 d4 a3 d3 a3 d4 a3 | a2 e3 a3 e3 a2 e3 a3 e3 |
				b2 f#3 b3 f#3 b2 f#3 b3 f#3 | g2 d3 g3 d3 g2 d3 g3 d3 |
				d3 a3 d4 a3 d3 a3 d4 a3 | e3 b3 e4 b3 e3 b3 e4 b3 | g2 d3 g3 d3 a2 e3 a3 e3 | d3 a3 d4 a3 d3 - - -`},
		}},
		{"explore", 116, []part{
			{reed, 0.11, `g4 - b4 d5 e5 - d5 b4 | c5 - e5 - d5 - - . | b4 - d5 g5 f#5 - e5 d5 | e5 - a4 - - - . . |
				c5 - e5 g5 a5 - g5 e5 | d5 - b4 - g4 - a4 b4 | c5 b4 a4 - d5 - f#4 - | g4 - - - . . . . |
				e5 - - b4 e5 f#5 g5 - | e5 - c5 - g4 - - . | d5 - - b4 d5 e5 g5 - | f#5 - e5 - a4 - - . |
				g5 - e5 c5 e5 - g5 a5 | b5 - g5 - d5 - b4 d5 | e5 c5 a4 c5 d5 - f#5 - | g5 - - - . . d5 b4`},
			{triangle, 0.22, `g2 . d3 . e3 . b2 . | c3 . g3 . g2 . d3 . | g2 . d3 . b2 . f#3 . | a2 . e3 . d3 . a2 . |
				c3 . g3 . c3 . e3 . | g2 . d3 . e3 . b2 . | a2 . e3 . d3 . a2 . | g2 . d3 . g3 . d3 .`},
			{nil, 0.06, `K . H . S . H H`},
		}},
		{"village", 104, []part{
			{sine, 0.22, `a4 - c5 f5 - e5 | d5 - a#4 d5 - - | c5 - a4 f4 g4 a4 | g4 - - - - . |
				a4 - c5 f5 - a5 | g5 - f5 d5 - - | c5 d5 c5 a#4 - e4 | f4 - - - - . |
				d5 - e5 f5 - d5 | c5 - a4 c5 - - | a#4 - d5 g5 - f5 | e5 - - c5 - . |
				f5 - c5 a4 - c5 | d5 - f5 a#5 - - | a5 g5 f5 g5 - e5 | f5 - - - - .`},
			{triangle, 0.17, `f3 a3 c4 f3 a3 c4 | a#2 f3 a#3 a#2 f3 a#3 | f3 a3 c4 d3 a3 d4 | c3 g3 c4 c3 g3 e3`},
		}},
		{"cave", 72, []part{
			{sine, 0.2, `e5 - - - b4 - c5 - | b4 - - - . . g4 - | a4 - - c5 f5 - e5 - | d#5 - - - - - . . |
				g5 - - f#5 e5 - b4 - | c5 - - - e5 - - . | a4 - c5 - f4 - a4 - | b4 - - - - - . .`},
			{triangle, 0.22, `e2 - - - b2 - e3 - | e2 - - - g2 - b2 - | f2 - - - c3 - f3 - | b2 - - - f#2 - - -`},
			{sine, 0.04, `. . . b6 . . . . . . e6 . . . . .`},
		}},
		{"battle", 156, []part{
			{reed, 0.12, `a4 . a4 c5 e5 - d5 c5 | b4 - g4 - b4 c5 d5 - | c5 . c5 f5 a5 - g5 f5 | e5 - g#4 - b4 - e5 - |
				a5 - e5 c5 a4 c5 e5 a5 | g5 - d5 b4 g4 b4 d5 g5 | f5 e5 d5 c5 d5 - f5 - | e5 - - - g#5 - b5 -`},
			{triangle, 0.24, `a2 a2 a3 a2 a2 a3 a2 e3 | g2 g2 g3 g2 g2 g3 g2 d3 |
				f2 f2 f3 f2 f2 f3 f2 c3 | e2 e2 e3 e2 e2 e3 g#2 b2`},
			{nil, 0.08, `K H S H K K S H`},
		}},
		{"boss", 172, []part{
			{reed, 0.12, `c5 - - g4 c5 d#5 d5 c5 | c#5 - - g#4 c#5 f5 d#5 c#5 | c5 - d#5 - g5 - f#5 g5 | d5 - b4 - g4 - - . |
				g5 - - d#5 g5 c6 a#5 g5 | g#5 - - f5 c#5 f5 g#5 - | g5 f5 d#5 d5 d#5 - c5 - | b4 - d5 - f5 - g5 - |
				c6 - - - g5 - d#5 - | f5 - - - g#5 - c#6 - | c6 - g5 - d#5 f5 g5 - | d5 - - - - - . . |
				d#5 d#5 . d#5 d5 . c5 . | f5 f5 . f5 d#5 . c#5 . | g5 g5 . g5 g#5 g5 d#5 c5 | b4 - d5 - g4 - b4 -`},
			{triangle, 0.25, `c2 c3 c2 c3 c2 c3 d#2 c3 | c#2 c#3 c#2 c#3 c#2 c#3 f2 c#3 |
				c2 c3 c2 c3 c2 c3 d#2 c3 | g2 g3 g2 g3 f2 f3 d2 d3`},
			{nil, 0.09, `K H S K K H S H | K H S K K S S S`},
		}},
		{"arena", 132, []part{
			{reed, 0.1, `d5 . d5 . f5 d5 . a4 | c5 . d5 . . . . . | c5 . c5 . e5 c5 . g4 | a#4 . c5 . . . . . |
				a#4 . d5 . f5 . a5 - | g5 . f5 . d5 - . . | e5 . c#5 . a4 . c#5 e5 | a5 - - - . g5 f5 e5`},
			{reed, 0.1, `d2 . d3 d2 . d2 d3 . | d2 . d3 d2 . f2 a2 . | c2 . c3 c2 . c2 c3 . | c2 . c3 c2 . e2 g2 . |
				a#1 . a#2 a#1 . a#1 a#2 . | g2 . g3 g2 . g2 a#2 . | a2 . a3 a2 . a2 e2 . | a2 . a3 a2 . g2 e2 .`},
			{nil, 0.08, `K H K H S H K H`},
		}},
	}
}

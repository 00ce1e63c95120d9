package script

import (
	"slices"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/token"

	"playbench/runtime/arena"
	"playbench/runtime/arena/robotapi"
	"playbench/runtime/locale"
)

// mostSlips keeps a script that has the same slip all over from filling the console.
const mostSlips = 5

// findMissingCalls warns of methods that are used as if they were numbers, as in e.getDistance < 100.
// That is no error: the comparison is just never true.
func findMissingCalls(tree *ast.Program) (slips []arena.Note) {
	var suspects []*ast.DotExpression
	own := map[string]bool{}
	var visit func(ast.Node)
	visit = func(node ast.Node) {
		if name := definedName(node); name != "" {
			own[name] = true
		}
		for _, used := range usedAsValues(node) {
			if dot, ok := used.(*ast.DotExpression); ok && isAPI(dot.Identifier.Name.String()) {
				suspects = append(suspects, dot)
			}
		}
		eachChild(node, visit)
	}
	for _, statement := range tree.Body {
		visit(statement)
	}
	for _, dot := range suspects {
		if name := dot.Identifier.Name.String(); !own[name] && len(slips) < mostSlips {
			line := tree.File.Position(int(dot.Identifier.Idx) - tree.File.Base()).Line
			slips = append(slips, arena.Note{Line: line, Message: locale.M("arena.note.no-call", locale.String("Name", name))})
		}
	}
	return slips
}

func isAPI(name string) bool {
	return has(robotapi.OnThis(), name) || has(robotapi.OnSpotEvent(), name)
}

func has(methods []robotapi.Method, name string) bool {
	return slices.ContainsFunc(methods, func(m robotapi.Method) bool { return m.Name == name })
}

// definedName is the property that a node gives a value, if any. The script's own may well be a number.
func definedName(node ast.Node) string {
	switch node := node.(type) {
	case *ast.AssignExpression:
		if dot, ok := node.Left.(*ast.DotExpression); ok {
			return dot.Identifier.Name.String()
		}
	case *ast.PropertyKeyed:
		if key, ok := node.Key.(*ast.StringLiteral); ok {
			return key.Value.String()
		}
	}
	return ""
}

// usedAsValues is the parts of a node in which a function makes no sense.
func usedAsValues(node ast.Node) []ast.Expression {
	switch node := node.(type) {
	case *ast.ExpressionStatement:
		return []ast.Expression{node.Expression}
	case *ast.Binding:
		return spotReading(node.Initializer)
	case *ast.AssignExpression:
		return spotReading(node.Right)
	case *ast.BinaryExpression:
		arithmetic := []token.Token{
			token.PLUS, token.MINUS, token.MULTIPLY, token.SLASH, token.REMAINDER,
			token.LESS, token.GREATER, token.LESS_OR_EQUAL, token.GREATER_OR_EQUAL,
		}
		if slices.Contains(arithmetic, node.Operator) {
			return []ast.Expression{node.Left, node.Right}
		}
	case *ast.CallExpression:
		if callee, ok := node.Callee.(*ast.DotExpression); ok {
			owner, named := callee.Left.(*ast.Identifier)
			if isAPI(callee.Identifier.Name.String()) || named && (owner.Name == "Math" || owner.Name == "console") {
				return node.ArgumentList
			}
		}
	}
	return nil
}

// spotReading keeps a stored value if it is named like a reading of the enemy. A command may be stored to be called later.
func spotReading(stored ast.Expression) []ast.Expression {
	if dot, ok := stored.(*ast.DotExpression); ok && has(robotapi.OnSpotEvent(), dot.Identifier.Name.String()) {
		return []ast.Expression{dot}
	}
	return nil
}

// fromRobocode is the dialect's name for a method or a handler of Robocode's, or is empty.
func fromRobocode(name string) string {
	return map[string]string{
		"fire": "shoot", "setFire": "shoot", "fireBullet": "shoot",
		"ahead": "moveForwards", "setAhead": "moveForwards", "back": "moveBackwards", "setBack": "moveBackwards",
		"turnGunLeft": "turnTurretLeft", "turnGunRight": "turnTurretRight",
		"setTurnGunLeft": "setTurnTurretLeft", "setTurnGunRight": "setTurnTurretRight",
		"getGunHeading": "getTurretHeading", "getEnergy": "getHp",
		"onScannedRobot": "onEnemySpot", "onHitByBullet": "onHit", "onHitWall": "onWallCollide", "onHitRobot": "onRobotCollide",
	}[name]
}

func robocodeHint(name, meant string) locale.Message {
	return locale.M("arena.error.robocode", locale.String("Name", name), locale.String("Meant", meant))
}

// notDefined words the use of an unknown name, which may be a method without its "this.".
func notDefined(name string) locale.Message {
	switch meant := fromRobocode(name); {
	case meant != "":
		return robocodeHint(name, "this."+meant)
	case has(robotapi.OnThis(), name):
		return locale.M("arena.error.needs-this", locale.String("Name", name))
	case has(robotapi.OnSpotEvent(), name):
		return locale.M("arena.error.needs-event", locale.String("Name", name))
	default:
		return locale.M("arena.error.undefined", locale.String("Name", name))
	}
}

package bulletml

import (
	"go/ast"
	"go/parser"
	"go/token"
	"math"
	"regexp"
	"strconv"
	"strings"
)

// number is the range of values that a formula can take. Without $rand its two ends are the same.
type number struct{ low, high float64 }

func exactly(value float64) number { return number{value, value} }

func (n number) random() bool { return n.low != n.high }

func (n number) plus(m number) number { return number{n.low + m.low, n.high + m.high} }

func (n number) negated() number { return number{-n.high, -n.low} }

func (n number) times(m number) number {
	return between(n.low*m.low, n.low*m.high, n.high*m.low, n.high*m.high)
}

func (n number) over(m number) number {
	if m.low <= 0 && m.high >= 0 {
		return exactly(math.NaN())
	}
	return between(n.low/m.low, n.low/m.high, n.high/m.low, n.high/m.high)
}

func between(a, b, c, d float64) number { return number{min(a, b, c, d), max(a, b, c, d)} }

// size is the furthest that it gets from 0.
func (n number) size() float64 { return max(-n.low, n.high) }

// within holds both ends between two bounds.
func (n number) within(least, most float64) number {
	return number{min(max(n.low, least), most), min(max(n.high, least), most)}
}

// whole cuts off the fraction. A range never reaches its top, as $rand is never 1.
func (n number) whole() number {
	low := math.Trunc(n.low)
	return number{low, max(low, math.Ceil(n.high)-1)}
}

// angle brings a number of degrees to where its middle is within half a turn of 0.
func (n number) angle() number {
	width := min(n.high-n.low, 360)
	middle := n.low + width/2
	turns := math.Round((middle-math.Remainder(middle, 360))/360) * 360
	return number{n.low - turns, n.low - turns + width}
}

var (
	formulaWord = regexp.MustCompile(`\$\w+|[\d.]+(?:[eE][-+]?\d+)?|\S`)
	knownWord   = regexp.MustCompile(`^(\$(rand|rank|[1-9]\d?)|[-+*/()]|[\d.].*)$`)
)

// parseFormula returns nil for text that is not arithmetic. It first spells
// each word as Go would have it, where 08 is no number and 1--1 no difference.
func parseFormula(text string) ast.Expr {
	words := formulaWord.FindAllString(text, -1)
	for i, word := range words {
		if !knownWord.MatchString(word) {
			return nil
		}
		words[i] = strings.Replace(word, "$", "_", 1)
		if value, err := strconv.ParseFloat(word, 64); err == nil {
			words[i] = strconv.FormatFloat(value, 'e', -1, 64)
		}
	}
	formula, err := parser.ParseExpr(strings.Join(words, " "))
	if err != nil || !isArithmetic(formula) {
		return nil
	}
	return formula
}

func isArithmetic(formula ast.Expr) bool {
	for node := range ast.Preorder(formula) {
		switch node.(type) {
		case *ast.BasicLit, *ast.Ident, *ast.ParenExpr, *ast.UnaryExpr, *ast.BinaryExpr:
		default:
			return false
		}
	}
	return true
}

// evaluate works a formula out. variable is given a name without its dollar sign.
func evaluate(formula ast.Expr, variable func(name string) number) number {
	switch f := formula.(type) {
	case *ast.BasicLit:
		value, _ := strconv.ParseFloat(f.Value, 64) // One that is too large gives infinity.
		return exactly(value)
	case *ast.Ident:
		return variable(f.Name[1:])
	case *ast.ParenExpr:
		return evaluate(f.X, variable)
	case *ast.UnaryExpr:
		return operate(exactly(0), f.Op, evaluate(f.X, variable))
	case *ast.BinaryExpr:
		return operate(evaluate(f.X, variable), f.Op, evaluate(f.Y, variable))
	default:
		return number{}
	}
}

func operate(left number, operator token.Token, right number) number {
	switch operator {
	case token.ADD:
		return left.plus(right)
	case token.SUB:
		return left.plus(right.negated())
	case token.MUL:
		return left.times(right)
	default:
		return left.over(right)
	}
}

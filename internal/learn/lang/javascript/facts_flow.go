package javascript

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/tdewolff/parse/v2/js"
)

// What can be told of a statement or a condition without running it. Python's runtime/facts.py answers alike.

func isEmpty(statement js.IStmt) bool {
	switch n := statement.(type) {
	case nil, *js.EmptyStmt, *js.Comment:
		return true
	case *js.BlockStmt:
		return !slices.ContainsFunc(n.List, func(inner js.IStmt) bool { return !isEmpty(inner) })
	}
	return false
}

// ends reports whether nothing after a statement can run.
func ends(statement js.IStmt) bool {
	switch n := statement.(type) {
	case *js.ReturnStmt, *js.BranchStmt, *js.ThrowStmt:
		return true
	case *js.BlockStmt:
		return slices.ContainsFunc(n.List, ends)
	case *js.IfStmt:
		known := truthOf(n.Cond)
		return (known == never || ends(n.Body)) && (known == always || ends(n.Else))
	}
	return false
}

// truth says when a condition holds. The order makes && a minimum, || a maximum and ! a change of sign.
type truth int

const (
	never truth = iota - 1
	sometimes
	always
)

func certain(holds bool) truth {
	if holds {
		return always
	}
	return never
}

func truthOf(condition js.IExpr) truth {
	switch n := condition.(type) {
	case *js.GroupExpr:
		return truthOf(n.X)
	case *js.UnaryExpr:
		if n.Op == js.NotToken {
			return -truthOf(n.X)
		}
	case *js.LiteralExpr:
		if n.TokenType != js.ThisToken {
			return certain(!slices.Contains([]string{"false", "null", "0", `""`, "''"}, string(n.Data)))
		}
	case *js.BinaryExpr:
		switch n.Op {
		case js.AndToken:
			return min(truthOf(n.X), truthOf(n.Y))
		case js.OrToken:
			return max(truthOf(n.X), truthOf(n.Y))
		}
		return comparison(n.X, n.Op, n.Y)
	}
	return sometimes
}

// comparison knows the result where both sides are plain numbers.
func comparison(left js.IExpr, operator js.TokenType, right js.IExpr) truth {
	a, isNumber := numberOf(left)
	b, isOtherNumber := numberOf(right)
	if !isNumber || !isOtherNumber {
		return sometimes
	}
	switch order := cmp.Compare(a, b); operator {
	case js.LtToken:
		return certain(order < 0)
	case js.LtEqToken:
		return certain(order <= 0)
	case js.GtToken:
		return certain(order > 0)
	case js.GtEqToken:
		return certain(order >= 0)
	case js.EqEqToken, js.EqEqEqToken:
		return certain(order == 0)
	case js.NotEqToken, js.NotEqEqToken:
		return certain(order != 0)
	}
	return sometimes
}

func numberOf(expression js.IExpr) (float64, bool) {
	literal, ok := expression.(*js.LiteralExpr)
	if !ok {
		return 0, false
	}
	number, err := strconv.ParseFloat(string(literal.Data), 64)
	return number, err == nil
}

// firstTest says whether a for loop starts. It sees through for (let i = 0; i < 0; i++).
func firstTest(loop *js.ForStmt) truth {
	start, declares := loop.Init.(*js.VarDecl)
	test, compares := loop.Cond.(*js.BinaryExpr)
	if declares && compares && len(start.List) == 1 {
		counter, _ := start.List[0].Binding.(*js.Var)
		tested, _ := test.X.(*js.Var)
		if counter != nil && tested != nil && resolved(counter) == resolved(tested) {
			return comparison(start.List[0].Default, test.Op, test.Y)
		}
	}
	return truthOf(loop.Cond)
}

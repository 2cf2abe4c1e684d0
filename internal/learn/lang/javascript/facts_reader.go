package javascript

import (
	"github.com/tdewolff/parse/v2/js"

	"example.com/kindling/internal/learn/lang"
)

// reader walks one statement, and notes in a unit what it uses. Dead code gets a unit that nothing calls.
type reader struct {
	*usage
	unit    *unit
	actions int
}

func (r *reader) Exit(js.INode) {}

// Enter returns nil where it has walked the children itself.
func (r *reader) Enter(node js.INode) js.IVisitor {
	if r.readFunction(node) || r.readControl(node) {
		return nil
	}
	switch n := node.(type) {
	case *js.Var:
		r.mention(n)
	case *js.DotExpr:
		r.method(n)
	case *js.BranchStmt:
		if n.Type == js.ContinueToken {
			r.continues++
		}
	case *js.CondExpr:
		r.branch(n.Cond, true)
	case *js.ExprStmt:
		if _, bare := n.Value.(*js.Var); bare {
			return nil // A name by itself calls nothing.
		}
		if logic, ok := n.Value.(*js.BinaryExpr); ok && (logic.Op == js.AndToken || logic.Op == js.OrToken) {
			r.branch(logic.X, true)
		}
	}
	return r
}

func resolved(v *js.Var) *js.Var {
	for v.Link != nil {
		v = v.Link
	}
	return v
}

func (r *reader) mention(v *js.Var) {
	v = resolved(v)
	r.unit.mentions = append(r.unit.mentions, v)
	if v.Decl != js.NoDecl {
		return
	}
	if command, ok := r.task.Commands.Find(string(v.Data)); ok && !command.Sensor {
		r.unit.acts = true
		r.actions++
		if r.actions > 1 { // Actions that are packed into one statement count as many.
			r.statements++
		}
	}
}

func (r *reader) method(n *js.DotExpr) {
	method := n.Y.String()
	if self, ok := n.X.(*js.LiteralExpr); ok && self.TokenType == js.ThisToken {
		r.unit.mentions = append(r.unit.mentions, method)
	} else {
		r.unit.guesses = append(r.unit.guesses, method)
	}
	if method == "forEach" {
		r.unit.ideas = append(r.unit.ideas, lang.Loop, lang.For)
	}
}

// readFunction reads a node that gives a function a name, and reports whether it was one.
func (r *reader) readFunction(node js.INode) bool {
	var target, value js.INode
	switch n := node.(type) {
	case *js.MethodDecl:
		if method := n.Name.String(); method != "constructor" {
			r.statements++
			r.define(method, &n.Body)
			return true
		}
	case *js.FuncDecl:
		if n.Name != nil { // as a value, so it may be called
			r.mention(n.Name)
			r.define(resolved(n.Name), &n.Body)
			return true
		}
	case *js.ClassDecl:
		unnamed := *n
		unnamed.Name = nil
		if n.Name != nil {
			js.Walk(r, &unnamed)
			return true
		}
	case *js.BindingElement:
		target, value = n.Binding, n.Default
	case *js.BinaryExpr:
		if n.Op == js.EqToken {
			target, value = n.X, n.Y
		}
	}
	v, isVariable := target.(*js.Var)
	_, isArrow := value.(*js.ArrowFunc)
	_, isFunction := value.(*js.FuncDecl)
	if isVariable && (isArrow || isFunction) {
		r.define(resolved(v), value)
		return true
	}
	return false
}

func (r *reader) define(n name, code js.INode) {
	if r.units[n] == nil {
		r.units[n], r.named = &unit{}, append(r.named, n)
	}
	before := r.statements
	js.Walk(&reader{usage: r.usage, unit: r.units[n]}, code)
	r.units[n].hasCode = r.units[n].hasCode || r.statements > before
}

// readControl reads a node that holds statements, and reports whether it was one.
func (r *reader) readControl(node js.INode) bool {
	switch n := node.(type) {
	case *js.BlockStmt:
		r.list(n.List)
	case *js.CaseClause:
		js.Walk(r, n.Cond)
		r.list(n.List)
	case *js.LabelledStmt:
		r.statement(n.Value, true)
	case *js.SwitchStmt:
		r.branch(n.Init, len(n.List) > 0)
		return false
	case *js.IfStmt:
		known := truthOf(n.Cond)
		js.Walk(r, n.Cond)
		r.branch(n.Cond, !isEmpty(n.Body) || !isEmpty(n.Else))
		r.statement(n.Body, known != never)
		r.statement(n.Else, known != always)
	case *js.WhileStmt:
		r.loop(lang.While, truthOf(n.Cond), n.Body, n.Cond)
	case *js.DoWhileStmt:
		if truthOf(n.Cond) == never {
			r.statement(n.Body, true) // once, so it is no loop
		} else {
			r.loop(lang.While, always, n.Body, n.Cond)
		}
	case *js.ForStmt:
		r.loop(lang.For, firstTest(n), n.Body, n.Init, n.Cond, n.Post)
	case *js.ForInStmt:
		r.loop(lang.For, sometimes, n.Body, n.Value)
	case *js.ForOfStmt:
		r.loop(lang.For, sometimes, n.Body, n.Value)
	default:
		return false
	}
	return true
}

func (r *reader) list(statements []js.IStmt) {
	live := true
	for _, statement := range statements {
		r.statement(statement, live)
		live = live && !ends(statement)
	}
}

func (r *reader) statement(statement js.IStmt, live bool) {
	inner := &reader{usage: r.usage, unit: r.unit}
	if !live {
		inner.unit = &unit{}
	}
	switch n := statement.(type) {
	case nil, *js.EmptyStmt, *js.Comment, *js.DirectivePrologueStmt:
		return
	case *js.FuncDecl:
		r.statements++
		r.define(resolved(n.Name), &n.Body)
		return
	case *js.ExprStmt:
		if parts := packed(n.Value); len(parts) > 0 {
			for _, part := range parts {
				r.statement(&js.ExprStmt{Value: part}, live)
			}
			return
		}
		r.statements++
	case *js.BlockStmt, *js.LabelledStmt:
	default:
		r.statements++
	}
	js.Walk(inner, statement)
}

// packed returns the statements that commas, or the brackets of an array, make into one.
func packed(value js.IExpr) (parts []js.IExpr) {
	switch n := value.(type) {
	case *js.GroupExpr:
		return packed(n.X)
	case *js.CommaExpr:
		return n.List
	case *js.ArrayExpr:
		for _, item := range n.List {
			parts = append(parts, item.Value)
		}
	}
	return parts
}

func (r *reader) branch(condition js.IExpr, governs bool) {
	if governs && truthOf(condition) == sometimes {
		r.unit.ideas = append(r.unit.ideas, lang.Condition)
	}
}

// loop reads a loop, which counts if it can come round again. One with an
// empty body counts if its head does the work, as in while (moveForward());
func (r *reader) loop(kind lang.Idea, starts truth, body js.IStmt, head ...js.IExpr) {
	for _, part := range head {
		js.Walk(r, part)
	}
	continues := r.continues
	r.statement(body, starts != never)
	repeats := starts != never && (!ends(body) || r.continues > continues)
	if repeats && (!isEmpty(body) || r.actions > 0) {
		r.unit.ideas = append(r.unit.ideas, lang.Loop, kind)
	}
}

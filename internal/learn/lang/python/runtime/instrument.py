"""Rewrites a program so that it counts its own steps and depth, and perhaps reports each line.

It calls these hooks, whose names no program can spell:

    $step()          at each turn of a loop, and on starting a lambda or a generator
    $enter() $leave()  round the body of any other function
    $weigh(items)    round what sum, min or max goes through
    $ordered(value)  round what may make a set without calling set, but not in the studio
    $line(n)         before a statement, when traced
    $turns(items, n) round what a for loop goes through, when traced
"""

import __future__
import ast
from types import CodeType

from .meter import FILE
from .syntax import Function, is_inert, own_nodes

UNTRACED = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Import, ast.ImportFrom, ast.Global, ast.Nonlocal, ast.While)
"""Statements with no step before them. A while loop has one before each test instead."""


CONSUMERS = {"sum", "min", "max", "sorted", "list", "set", "join"}
"""Built-ins that use up what they are given. Recursion through one of them soon fills a browser's stack,
so a generator expression or a map that is passed to one is made into a list first."""

REDUCERS = {"sum", "min", "max"}
"""Those of them that can go through a huge range with no step, and without running out of memory."""


def prepare(tree: ast.Module, traced: bool, in_studio: bool) -> CodeType:
    """Compiles a program, and spoils its tree."""
    if traced:
        _Tracing().visit(tree)
    _Counting(tree).visit(tree)
    if not in_studio:
        _OrderingSets().visit(tree)
    # Annotations are never evaluated, since Python 3.14 does so later than 3.11.
    code: CodeType = compile(ast.fix_missing_locations(tree), FILE, "exec", __future__.annotations.compiler_flag)
    return code


def _hook(name: str, line: int, *args: ast.expr) -> ast.expr:
    call = ast.Call(ast.Name("$" + name, ast.Load()), list(args), [])
    call.lineno = call.end_lineno = line
    call.col_offset = call.end_col_offset = 0
    return call


def _statement(call: ast.expr) -> ast.stmt:
    return ast.copy_location(ast.Expr(call), call)


def _after(call: ast.expr, value: ast.expr) -> ast.expr:
    """Returns an expression that makes a call, which must be true, and then has the value."""
    return ast.copy_location(ast.BoolOp(ast.And(), [call, value]), value)


def _as_list(items: ast.expr, has_own_map: bool) -> ast.expr:
    """Turns a generator expression or a map of a named function into a comprehension, and leaves anything else."""
    match items:
        case ast.GeneratorExp():
            return ast.copy_location(ast.ListComp(items.elt, items.generators), items)
        case ast.Call(func=ast.Name(id="map"), args=[ast.Name() as function, source], keywords=[]):
            if not has_own_map and not isinstance(source, ast.Starred):
                item = ast.copy_location(ast.Name(".item", ast.Store()), items)
                call = ast.Call(function, [ast.Name(".item", ast.Load())], [])
                return ast.copy_location(ast.ListComp(call, [ast.comprehension(item, source, [], 0)]), items)
    return items


class _Counting(ast.NodeVisitor):
    def __init__(self, tree: ast.Module) -> None:
        self.has_own_map = any(isinstance(node, ast.FunctionDef) and node.name == "map" for node in tree.body)

    def loop(self, node: ast.While | ast.For | ast.AsyncFor) -> None:
        self.generic_visit(node)
        node.body.insert(0, _statement(_hook("step", node.lineno)))

    def function(self, node: Function) -> None:
        self.generic_visit(node)
        start = 0 if ast.get_docstring(node, clean=False) is None else 1
        pauses = any(isinstance(part, (ast.Yield, ast.YieldFrom, ast.Await)) for part in own_nodes(node.body))
        if pauses:  # One that is paused is no call in progress. Python's own limit bounds its depth.
            node.body.insert(start, _statement(_hook("step", node.lineno)))
            return
        guarded = ast.Try(node.body[start:] or [ast.Pass()], [], [], [_statement(_hook("leave", node.lineno))])
        node.body[start:] = [_statement(_hook("enter", node.lineno)), guarded]

    visit_While = visit_For = visit_AsyncFor = loop
    visit_FunctionDef = visit_AsyncFunctionDef = function

    def visit_Lambda(self, node: ast.Lambda) -> None:
        self.generic_visit(node)
        node.body = _after(_hook("step", node.lineno), node.body)

    def visit_Call(self, node: ast.Call) -> None:
        match node:
            case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name), args=[items, *_]) if name in CONSUMERS:
                node.args[0] = _as_list(items, self.has_own_map)
                if name in REDUCERS and len(node.args) == 1 and isinstance(node.args[0], (ast.Name, ast.Call)):
                    node.args[0] = _hook("weigh", items.lineno, node.args[0])
        self.generic_visit(node)

    def visit_comprehension(self, node: ast.comprehension) -> None:
        self.generic_visit(node)
        node.ifs.insert(0, _hook("step", node.target.lineno))


class _OrderingSets(ast.NodeTransformer):
    def braces(self, node: ast.Set | ast.SetComp) -> ast.expr:
        self.generic_visit(node)
        return _hook("ordered", node.lineno, node)

    visit_Set = visit_SetComp = braces

    def visit_BinOp(self, node: ast.BinOp) -> ast.expr:
        self.generic_visit(node)
        return _hook("ordered", node.lineno, node) if _is_view(node.left) or _is_view(node.right) else node


def _is_view(node: ast.expr) -> bool:
    """Reports whether this looks like the keys or the items of a dict, from which operators make sets."""
    return isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute) and node.func.attr in ("keys", "items")


class _Tracing(ast.NodeTransformer):
    def visit(self, node: ast.AST) -> ast.AST | list[ast.stmt]:
        self.generic_visit(node)
        if not isinstance(node, ast.stmt):
            return node
        line = ast.Constant(node.lineno)
        if isinstance(node, ast.While):
            node.test = _after(_hook("line", node.lineno, line), node.test)
        elif isinstance(node, ast.For):
            node.iter = _hook("turns", node.lineno, node.iter, line)
        if isinstance(node, UNTRACED) or isinstance(node, ast.Expr) and is_inert(node):
            return node
        return [_statement(_hook("line", node.lineno, line)), node]

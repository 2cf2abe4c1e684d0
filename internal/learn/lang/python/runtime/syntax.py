"""Small questions about a program's tree."""

import ast
from collections.abc import Iterable, Iterator

Function = ast.FunctionDef | ast.AsyncFunctionDef
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


def own_nodes(roots: Iterable[ast.AST]) -> Iterator[ast.AST]:
    """Yields the roots and all their parts, but not the insides of functions."""
    waiting = list(roots)
    while waiting:
        node = waiting.pop()
        yield node
        if not isinstance(node, (*FUNCTIONS, ast.Lambda)):
            waiting.extend(ast.iter_child_nodes(node))


def is_inert(statement: ast.stmt) -> bool:
    """Reports whether a statement only holds a place, as pass and a docstring do."""
    if isinstance(statement, ast.Expr):
        return isinstance(statement.value, ast.Constant)
    return isinstance(statement, ast.Pass)


def is_main_guard(node: ast.AST) -> bool:
    """Reports whether node is the idiom if __name__ == "__main__"."""
    match node:
        case ast.If(test=ast.Compare(left=ast.Name(id="__name__"), ops=[ast.Eq()])):
            return True
    return False


def truth(test: ast.expr) -> bool | None:
    """Returns what a condition always is, or None if that depends on the run."""
    match test:
        case ast.Constant(value=value):
            return bool(value)
        case ast.List(elts=[]) | ast.Tuple(elts=[]):
            return False
        case ast.Call(func=ast.Name(id="range"), args=[ast.Constant(value=0)]):
            return False
        case ast.UnaryOp(op=ast.Not(), operand=operand):
            known = truth(operand)
            return None if known is None else not known
        case ast.BoolOp(op=op, values=values):
            decisive, parts = isinstance(op, ast.Or), {truth(value) for value in values}
            return decisive if decisive in parts else None if None in parts else not decisive
        case ast.Compare(left=ast.Constant(), comparators=[ast.Constant()]):
            try:
                return bool(eval(compile(ast.Expression(test), "", "eval")))
            except TypeError:
                return None
    return None

"""Finds what an exercise's rules may ask of a program: lang.Facts."""

import ast
from collections import deque

from .syntax import FUNCTIONS, Function, is_inert, is_main_guard, own_nodes, truth

UNCOUNTED = (ast.Import, ast.ImportFrom, ast.Global, ast.Nonlocal)
JUMPS = (ast.Return, ast.Raise, ast.Break, ast.Continue)
BUILT_IN_METHODS = {name for kind in (list, dict, set, str, deque) for name in dir(kind)}


def facts(tree: ast.Module, entries: set[str], actions: set[str]) -> dict[str, object]:
    """Entries are functions that are called from outside. Actions are the commands that change the world."""
    definitions = _definitions(tree)
    top = _Live(actions | set(definitions))
    top.block(tree.body)
    uses, mentions = top.uses, {}
    waiting = [*top.mentions, *entries]
    while waiting:
        name = waiting.pop()
        if name in mentions or name not in definitions:
            continue
        live = _Live(top.doers)
        for definition in definitions[name]:
            live.definition(definition)
        mentions[name] = live.mentions - (BUILT_IN_METHODS - live.plain_names)
        waiting += live.mentions
        uses |= live.uses
        if name not in entries and live.does_something:
            uses.add("function")
    if _has_cycle(mentions):
        uses.add("recursion")
    if uses & {"while", "for"}:
        uses.add("loop")
    commands = actions - set(definitions)
    statements = sum(_length(node, commands) for node in ast.walk(tree) if isinstance(node, ast.stmt))
    return {"statements": statements, "uses": sorted(uses)}


def _length(statement: ast.stmt, actions: set[str]) -> int:
    """Counts a statement, without those inside it. Calls and actions that are packed into one count as many."""
    if isinstance(statement, UNCOUNTED) or is_inert(statement) or is_main_guard(statement):
        return 0
    match statement:
        case ast.Expr(value=ast.Tuple(elts=[_, *_] as items) | ast.List(elts=[_, *_] as items)):
            return sum(_length(ast.Expr(item), actions) for item in items)
    parts = (part for child in ast.iter_child_nodes(statement) if isinstance(child, ast.expr) for part in ast.walk(child))
    return max(1, sum(isinstance(part, ast.Name) and part.id in actions for part in parts))


def _definitions(tree: ast.Module) -> dict[str, list[Function | ast.Lambda]]:
    """Lists what may run when a name is used. A class stands for its special methods."""
    found: dict[str, list[Function | ast.Lambda]] = {}
    for node in ast.walk(tree):
        match node:
            case ast.FunctionDef() | ast.AsyncFunctionDef() if not node.name.startswith("__"):
                found.setdefault(node.name, []).append(node)
            case ast.Assign(targets=[ast.Name(id=name)], value=ast.Lambda() as function):
                found.setdefault(name, []).append(function)
            case ast.ClassDef(name=name, body=body):
                special = [part for part in body if isinstance(part, FUNCTIONS) and part.name.startswith("__")]
                found.setdefault(name, []).extend(special)
    return found


def _has_cycle(calls: dict[str, set[str]]) -> bool:
    """Takes away functions that call none of the rest, until only cycles can be left."""
    rest = set(calls)
    while leaves := {name for name in rest if not calls[name] & rest}:
        rest -= leaves
    return bool(rest)


def _governs(body: list[ast.stmt]) -> bool:
    return not all(map(is_inert, body))


def _ends(statement: ast.stmt) -> bool:
    """Reports whether nothing after a statement can run."""
    if isinstance(statement, ast.If):
        known = truth(statement.test)
        if known is not None:
            return any(map(_ends, statement.body if known else statement.orelse))
        return any(map(_ends, statement.body)) and any(map(_ends, statement.orelse))
    if isinstance(statement, ast.While) and truth(statement.test):
        return not any(isinstance(node, ast.Break) for node in own_nodes(statement.body))
    return isinstance(statement, JUMPS)


def _repeats(body: list[ast.stmt]) -> bool:
    """Reports whether a loop with this body can come round again."""
    return not any(map(_ends, body)) or any(isinstance(node, ast.Continue) for node in own_nodes(body))


class _Live(ast.NodeVisitor):
    """Goes through the code that can run in the top level or in one function."""

    def __init__(self, doers: set[str]) -> None:
        self.doers = doers  # functions whose calls do something, even in a condition
        self.uses: set[str] = set()
        self.mentions: set[str] = set()
        self.plain_names: set[str] = set()  # the mentions that follow no dot
        self.variables: set[str] = set()
        self.does_something = False

    def definition(self, node: Function | ast.Lambda) -> None:
        self.variables = {arg.arg for arg in ast.walk(node.args) if isinstance(arg, ast.arg)}
        if isinstance(node, ast.Lambda):
            self.does_something = True
            self.visit(node.body)
            return
        self.does_something |= _governs(node.body)
        self.block(node.body)

    def block(self, body: list[ast.stmt]) -> None:
        for statement in body:
            self.visit(statement)
            if _ends(statement):
                break

    def acts(self, test: ast.expr) -> bool:
        return any(isinstance(node, ast.Name) and node.id in self.doers for node in ast.walk(test))

    def visit_Name(self, node: ast.Name) -> None:
        if isinstance(node.ctx, ast.Store):
            self.variables.add(node.id)
        elif node.id not in self.variables:
            self.mentions.add(node.id)
            self.plain_names.add(node.id)

    def visit_Attribute(self, node: ast.Attribute) -> None:
        self.mentions.add(node.attr)
        self.visit(node.value)

    def visit_Expr(self, node: ast.Expr) -> None:
        if isinstance(node.value, ast.BoolOp) and truth(node.value.values[0]) is None:
            self.uses.add("condition")  # as in: front_is_clear() and move_forward()
        if not isinstance(node.value, ast.Name):  # A name with no () calls nothing.
            self.visit(node.value)

    def visit_Assign(self, node: ast.Assign) -> None:
        names_a_function = isinstance(node.value, ast.Lambda) and isinstance(node.targets[0], ast.Name)
        if not names_a_function:
            self.generic_visit(node)

    def visit_FunctionDef(self, node: Function) -> None:
        for part in [*node.decorator_list, *node.args.defaults]:
            self.visit(part)

    visit_AsyncFunctionDef = visit_FunctionDef

    def visit_If(self, node: ast.If) -> None:
        known = True if is_main_guard(node) else truth(node.test)
        self.visit(node.test)
        if known is None and _governs(node.body + node.orelse):
            self.uses.add("condition")
        if known is not False:
            self.block(node.body)
        if known is not True:
            self.block(node.orelse)

    def visit_IfExp(self, node: ast.IfExp) -> None:
        known = truth(node.test)
        if known is None:
            self.uses.add("condition")
            self.generic_visit(node)
        else:
            self.visit(node.body if known else node.orelse)

    def visit_Match(self, node: ast.Match) -> None:
        self.visit(node.subject)
        for case in node.cases:
            if _governs(case.body):
                self.uses.add("condition")
            self.block(case.body)

    def visit_While(self, node: ast.While) -> None:
        self.loop(node, "while", node.test)

    def visit_For(self, node: ast.For) -> None:
        self.visit(node.target)
        self.loop(node, "for", node.iter)

    def loop(self, node: ast.While | ast.For, idea: str, head: ast.expr) -> None:
        self.visit(head)
        if truth(head) is not False:
            self.block(node.body)
            if _repeats(node.body) and (_governs(node.body) or self.acts(head)):
                self.uses.add(idea)
        self.block(node.orelse)

    def visit_comprehension(self, node: ast.comprehension) -> None:
        if truth(node.iter) is not False:
            self.uses |= {"for", "condition"} if node.ifs else {"for"}
        self.generic_visit(node)

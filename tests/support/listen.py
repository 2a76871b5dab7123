"""Listens to AT-SPI as a screen reader does, and prints a line of JSON for each thing it hears."""

import json

import pyatspi


def tell(**heard):
    print(json.dumps(heard), flush=True)


def name_of(node):
    # Orca does not cache names either.
    node.clearCache()
    return node.name


def has_role(role):
    return lambda node: node.getRole() == role


def on_focus(event):
    if not event.detail1:
        return
    board = pyatspi.findAncestor(event.source, has_role(pyatspi.ROLE_TABLE))
    if board is None:
        return tell(focus=event.source.name)
    # WebKit reports changes only in the parts of a page that a reader has looked at.
    list(pyatspi.findAncestor(board, has_role(pyatspi.ROLE_DOCUMENT_WEB)))
    cells = pyatspi.findAllDescendants(board, has_role(pyatspi.ROLE_TABLE_CELL))
    tell(focus=name_of(event.source), board=board.name, cells=[name_of(cell) for cell in cells])


def on_child(event):
    if "container-live:polite" in event.source.getAttributes():
        tell(said=event.any_data.queryText().getText(0, -1))


pyatspi.Registry.registerEventListener(on_focus, "object:state-changed:focused")
pyatspi.Registry.registerEventListener(on_child, "object:children-changed:add")
tell(ready=True)
pyatspi.Registry.start()

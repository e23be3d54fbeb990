"""Today's public interface as names under headings, and the listing of what has been promised."""

import asyncio
import dataclasses
import inspect
import json
import re
from collections import defaultdict
from contextlib import chdir
from pathlib import Path

import typer.main
import yaml

import kgrag
from kgrag.cli.app import _application
from kgrag.core import settings
from kgrag.core.schema import Schema
from kgrag.graph.shelf import open_store
from kgrag.ingest import recipes
from kgrag.server.app import create_app
from kgrag.server.guards import Access
from kgrag.server.limits import Limits
from kgrag.server.mcp import ToolServer
from kgrag.server.service import Service
from tests.compatibility.archives import NAME, run

LISTING = Path(__file__).with_name("interface.yaml")
_HEADING = "# What has been promised. Add to it with: python -m tests.compatibility\n"
_GRAPH = ("--graph", NAME)
_COMMANDS = [
    ("ask", "What treats glimmer pox?", *_GRAPH),
    ("diagnose", "--hpo", "P:2", "--absent", "P:3", *_GRAPH),
    ("link", "A girl of 3 has glowing skin.", *_GRAPH),
    ("paths", "quellatin", "glimmer pox", *_GRAPH),
    ("verify", "Zorbamab treats glimmer pox.", *_GRAPH),
    ("search", "wet cellars", "--corpus", NAME, *_GRAPH),
    ("info", *_GRAPH),
    ("export", "out.graphml", *_GRAPH),
    ("build", "recipe.yaml", "--name", "again"),
    ("index", "rows.jsonl", "--name", NAME),
    ("extract", "rows.jsonl", "--name", "mined", *_GRAPH),
    ("evaluate", "cases.jsonl", *_GRAPH),
]
# The keys of these objects are data, such as the names of sources.
_FREE = re.compile(r"\.(dates|qualifiers|types|relations|terms|versions|graph\.sources)$")
# Of a record's methods these are for users, and the others for kgrag's own stages.
_PUBLIC_METHOD = re.compile(r"to_|plot")


def promised():
    """The stored listing."""
    stored = yaml.load(LISTING.read_bytes(), yaml.CBaseLoader) if LISTING.exists() else {}
    return {heading: set(names) for heading, names in stored.items()}


def offered():
    """The interface as it is. KGRAG_HOME must hold an unpacked archive."""
    found = defaultdict(set)
    for part in (_python, _flags, _printed, _routes, _tools, _vocabulary):
        for heading, names in part():
            found[heading].update(names)
    return {heading: names for heading, names in found.items() if names}


def lacking(offer, promise):
    """What has been promised and is not on offer."""
    gaps = {heading: names - offer.get(heading, set()) for heading, names in promise.items()}
    return {heading: sorted(names) for heading, names in gaps.items() if names}


def extend():
    """Add what is on offer to the listing."""
    old, new = promised(), offered()
    whole = {key: sorted(old.get(key, set()) | new.get(key, set())) for key in {*old, *new}}
    text = yaml.safe_dump(whole, default_flow_style=None, width=92)
    LISTING.write_text(_HEADING + text, encoding="utf-8")


def parameters(function):
    """A call's parameters, with their places and defaults, and which of them it needs."""
    taken = [p for p in inspect.signature(function).parameters.values() if p.name != "self"]
    for place, parameter in enumerate(taken, 1):
        if parameter.kind is not parameter.VAR_KEYWORD:
            yield parameter.name
        if parameter.kind <= parameter.VAR_POSITIONAL:
            yield f"{parameter.name} is number {place}"
        if isinstance(parameter.default, bool | int | str):
            yield f"{parameter.name}={parameter.default}"
    needed = (p.name for p in taken if p.default is p.empty and "VAR" not in p.kind.name)
    yield f"needs {' '.join(needed) or 'nothing'}"


def _python():
    yield "python kgrag", [*kgrag.__all__, "__version__"]
    for name in kgrag.__all__:
        kind = getattr(kgrag, name)
        if issubclass(kind, Exception):
            yield f"python {name} is a", [base.__name__ for base in kind.__mro__[1:-2]]
            continue
        members = [member for member in dir(kind) if not member.startswith("_")]
        if dataclasses.is_dataclass(kind):
            fields = (field.name for field in dataclasses.fields(kind))
            members = [*fields, *filter(_PUBLIC_METHOD.match, members)]
        yield f"python {name}", members
        # Users make these. Results are only read, so their fields may come in any order.
        if name in ("Case", "Cohort", "Narration", "Profile"):
            yield f"python {name}()", parameters(kind)
        for member in members:
            if member in vars(kind) and inspect.isroutine(method := getattr(kind, member)):
                yield f"python {name}.{member}()", parameters(method)


def _flags():
    root = typer.main.get_command(_application([]))
    for name, command in {"": root, **root.commands}.items():
        heading = f"command kgrag {name}".strip()
        arguments = [p for p in command.params if p.param_type_name == "argument"]
        yield heading, [f"argument {place}" for place, _ in enumerate(arguments, 1)]
        for option in (p for p in command.params if p not in arguments):
            value = "" if option.is_flag else " VALUE"
            yield heading, [flag + value for flag in (*option.opts, *option.secondary_opts)]
        required = (p for p in command.params if p.required)
        needed = ("argument" if p in arguments else p.opts[0] for p in required)
        yield heading, [f"needs {' '.join(needed) or 'nothing'}"]
    sources = (file.read_text("utf-8") for file in Path(kgrag.__file__).parent.rglob("*.py"))
    yield "environment", re.findall(r'"((?:KGRAG|NEO4J)_[A-Z0-9_]+)"', "".join(sources))


def _printed():
    with chdir(settings.home()):
        Path("cases.jsonl").write_text('{"id": "a", "observed": ["P:2"], "gold": "D:1"}')
        for command in _COMMANDS:
            yield from _keys(f"json {command[0]}", json.loads(run(*command, "--json")))


def _keys(heading, value):
    if isinstance(value, dict) and not _FREE.search(heading):
        yield heading, value
        for key in value:
            yield from _keys(f"{heading}.{key}", value[key])
    for item in value if isinstance(value, list) else ():
        yield from _keys(heading, item)


def _routes():
    """OpenAPI also has the keys that the tiny graph's results happen to leave empty."""
    service = Service(open_store(NAME), narration=kgrag.Narration(), corpus=None, limits=Limits())
    api = create_app(service, Access()).openapi()
    for route, methods in api["paths"].items():
        for method, operation in methods.items():
            yield "routes", [f"{method.upper()} {route}"]
            bodies = {"request": operation.get("requestBody", {}), **operation["responses"]}
            for role, body in bodies.items():
                heading = f"route {route} {role}" if "XX" not in role else "route failure"
                for content in body.get("content", {}).values():
                    yield from _schema(heading, content["schema"], api["components"]["schemas"])


def _schema(heading, schema, named, within=()):
    if (reference := schema.get("$ref")) and reference not in within:
        schema, within = named[reference.rpartition("/")[2]], (*within, reference)
    yield heading, [*schema.get("properties", ()), *(f"={v}" for v in schema.get("enum", ()))]
    for key, inner in schema.get("properties", {}).items():
        yield from _schema(f"{heading}.{key}", inner, named, within)
    for inner in (*schema.get("anyOf", ()), *filter(None, [schema.get("items")])):
        yield from _schema(heading, inner, named, within)


def _tools():
    for tool in asyncio.run(ToolServer(kgrag.Engine.open(NAME)).list_tools()):
        yield f"mcp {tool.name}", tool.input_schema["properties"]


def _vocabulary():
    """The names that users write in recipes, mappings and options."""
    yield "recipes", recipes.built_in()
    yield "recipe sources", [field.name for field in dataclasses.fields(recipes.Ingredient)][1:-1]
    yield "mappings", [file.stem for file in settings.shipped("ontologies", "mappings").iterdir()]
    for name, entry in settings.shipped_yaml("formats", "readers.yaml").items():
        yield "formats", [name, *(f"{name} {option}" for option in entry.get("options", ()))]
    yield "schema types", Schema().types
    yield "schema relations", Schema().relations

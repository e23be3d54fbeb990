"""The body of the report on a diagnosis."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from kgrag.render.html.citing import evidence_list
from kgrag.render.html.markup import (
    Child,
    Data,
    badge,
    faint,
    folded,
    named,
    percent,
    separated,
    table,
    tag,
)
from kgrag.render.html.picture import picture
from kgrag.render.html.results import checked_text, context, mentions

_IN_GRID = 10
_LIKELY = 0.5
_MARKS = {
    **dict.fromkeys(("exact", "broader", "narrower"), ("●", "recorded")),
    **dict.fromkeys(("similar", "borrowed"), ("○", "inferred")),
    **dict.fromkeys(("absent", "denied"), ("✕", "contradicted")),
}
_LEGEND = "● recorded   ◆ mined or learned   ○ inferred   ✕ against   · nothing recorded"


def diagnosis(result: Data) -> Child:
    """The ranking, who explains what, what to examine next, and each candidate's paths."""
    evidence = {path["id"]: path for path in result["evidence"]}
    candidates = result["candidates"]
    effects = [evidence[effect["citation"]] for effect in result["side_effects"]]
    ranked = [
        _ranking(result),
        _section("Problem list", _problems(result)),
        _section("Which candidate explains what", _grid(result, evidence)),
        _section("To tell them apart, look for", _next_findings(result)),
        _section("A current medicine could explain", effects and evidence_list(effects)),
        _section("The paths", [_reasons(n, one, evidence) for n, one in enumerate(candidates, 1)]),
    ]
    return [
        checked_text(result["text"] or "", result["claims"]),
        _patient(result),
        ranked if candidates else tag("p", "No disease was ranked."),
        tag("p", faint(result["coverage"], " ", result["notice"])),
    ]


def _section(title: str, body: Child) -> Child:
    return [tag("h2", title), body] if body else None


def _patient(result: Data) -> Child:
    profile, findings = result["profile"], result["findings"]
    who = [
        None if profile["age"] is None else f"aged {round(profile['age'], 2):g}",
        profile["sex"],
        profile["medicines"] and f"taking {', '.join(profile['medicines'])}",
    ]
    count = f"{len(findings)} finding{'s' * (len(findings) != 1)}"
    return folded(separated([count, *who]), mentions(findings))


def _ranking(result: Data) -> Child:
    def chance(share: float) -> Child:
        return [tag("meter", value=share), " ", percent(share)]

    rows: list[list[Child]] = [
        [
            str(rank),
            [named(one["node"]), [" ", badge("named in the note")] if one["named"] else None],
            chance(one["probability"]),
            f"{one['score']:.1f}",
            _codes(one),
        ]
        for rank, one in enumerate(result["candidates"], 1)
    ]
    rows.append(["", tag("i", "None of these"), chance(result["none_of_these"]), "", ""])
    groups = (
        tag("p", faint(f"{group['name']}, in any of its forms: {percent(group['probability'])}"))
        for group in result["groups"]
    )
    caution = tag("p", "The right diagnosis is probably not in this list.", class_="warning")
    return [
        table(["#", "Disease", "Probability", "Score", "Codes"], rows),
        groups,
        [
            tag("p", faint(f"The graph has no {o['text']!r}."))
            for o in result["options"]
            if not o["node"]
        ],
        caution if result["none_of_these"] >= _LIKELY else None,
    ]


def _problems(result: Data) -> Child:
    names = {mention["node"]["id"]: mention["node"]["name"] for mention in result["findings"]}
    rows = [
        [
            named(each["node"]),
            badge(each["basis"]),
            "" if each["probability"] is None else percent(each["probability"]),
            "; ".join(names.get(id_, id_) for id_ in each["findings"]),
            _codes(each),
        ]
        for each in result["problems"]
    ]
    return table(["Disease", "Basis", "Probability", "Explains", "Codes"], rows) if rows else None


def _codes(disease: Data) -> Child:
    codes = (
        f"{c['system']} {c['code']}{'' if c['exact'] else ' (broader)'}" for c in disease["codes"]
    )
    return faint(separated(codes))


def _grid(result: Data, evidence: Mapping[str, Data]) -> Child:
    shown = result["candidates"][:_IN_GRID]
    bearings = [{b["finding"]: b for b in (*one["explains"], *one["against"])} for one in shown]
    own = {m["node"]["id"]: m for m in result["findings"] if m["subject"] == "patient"}
    own |= {
        m["node"]["id"]: m
        for m in result["findings"]
        if m["subject"] == "patient" and m["status"] == "present"
    }
    scored = [*bearings[0], *shown[0]["unexplained"], *(id_ for each in bearings for id_ in each)]
    rows = (
        [
            [own[id_]["node"]["name"], " ", _unless_present(own[id_])],
            *(_mark(each.get(id_), evidence) for each in bearings),
        ]
        for id_ in dict.fromkeys(scored)
        if id_ in own
    )
    heads = (tag("abbr", str(n), title=one["node"]["name"]) for n, one in enumerate(shown, 1))
    return [table(["Finding", *heads], rows, "grid"), tag("p", faint(_LEGEND), class_="legend")]


def _unless_present(mention: Data) -> Child:
    return None if mention["status"] == "present" else context(mention)


def _mark(bearing: Data | None, evidence: Mapping[str, Data]) -> Child:
    if bearing is None:
        return faint("·")
    sign, kind = _MARKS.get(bearing["how"], _MARKS["similar"])
    origins = {edge["origin"] for edge in evidence[bearing["citation"]]["edges"]}
    if kind == "recorded" and origins - {"curated"}:
        sign, kind = "◆", "mined"
    return tag("b", sign, data_is=kind, title=f"{bearing['how']} [{bearing['citation']}]")


def _next_findings(result: Data) -> Child:
    ranks = {one["node"]["id"]: str(rank) for rank, one in enumerate(result["candidates"], 1)}
    rows = [
        [named(each["node"]), ", ".join(ranks[id_] for id_ in each["favours"] if id_ in ranks)]
        for each in result["next_findings"]
    ]
    return table(["Finding", "Would favour"], rows) if rows else None


def _reasons(rank: int, candidate: Data, evidence: Mapping[str, Data]) -> Child:
    def paths(bearings: Sequence[Data]) -> list[Data]:
        cited = ((evidence[bearing["citation"]], bearing["score"]) for bearing in bearings)
        return [{**path, "text": f"{path['text']} ({score:+.1f})"} for path, score in cited]

    explains, against = paths(candidate["explains"]), paths(candidate["against"])
    parts = {
        "paths": sum(evidence[id_]["score"] for id_ in candidate["citations"]),
        **candidate["terms"],
        "remainder": candidate["remainder"],
    }
    summed = ", ".join(
        f"{name.replace('_', ' ')} {part:+.1f}" for name, part in parts.items() if part
    )
    return tag(
        "details",
        tag("summary", f"{rank}. {candidate['node']['name']}"),
        picture(explains) if rank == 1 else None,
        evidence_list(explains),
        against and [tag("p", "Against it:"), evidence_list(against)],
        tag("p", faint(f"Score {candidate['score']:.1f}: {summed}")),
        open="" if rank == 1 else None,
    )

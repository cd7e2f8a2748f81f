"""What a waypoint means. Its type outranks its wording, and a keyword inside a place name is no keyword."""

import html
import re
from typing import Final, Literal, NamedTuple

from maillot.files import limits, words
from maillot.routes.route import Waypoint

# A "climb" is one by its type, a "col" only by its name.
Role = Literal["place", "col", "climb", "sprint", "cobbles", "end"]


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.IGNORECASE)


_CLIMB_TYPE: Final = _pattern(
    r"climb|summit|helling|cat[eé]gor"
    r"|\b(kom|qom|gpm|hc|cat ?\d|col|pass|peak|sommet|c[oô]te|vrchol|horsk[aá])\b"
)
_SPRINT_TYPE: Final = _pattern(r"sprint|rychlostn")
_COBBLES_TYPE: Final = _pattern(r"cobble|\bpav[eé]s?\b|kassei|pflaster|adoqu[ií]n|\bsecteur\b|kostky")
_WARNING_TYPE: Final = _pattern(r"danger|alert|caution|obstacle")
_CUE_TYPE: Final = _pattern(
    r"\b(left|right|straight|u?turn|fork|slight|sharp|continue|roundabout|food|feed|water|drink\w*|gel|aid"
    r"|toilets?|restroom|shower|parking|valley|marker|gear|transition|info\w*|ravit\w*|litter|crossing"
    r"|deviation|control|checkpoint|rest|service|distance|incline|curve|tunnel|bridge|marshal|medical"
    r"|restaurant|caf[eé]|store|shop\w*|gas|lodging|camp\w*|t(?:s[lh])?[lr]|k[lr]|rn[dl]b\d*)\b"
)
_END_TYPE: Final = _pattern(r"\b(end|ende|einde)\b")

_COL: Final = _pattern(
    r"^(col|coll|colle|collada|c[oô]te|mont[eé]e|mur|muur|muro|alto|puerto|port|passo|sella|sedlo|alpe)\b"
    r"|(berg|pass|joch|\bhill|\bsummit|\bclimb)$"
)
_CLIMB_LABEL: Final = _pattern(
    r"^(?:(?:kom|qom|gpm|hc|cat(?:egory)?\.? ?(?:\d|hc)|\d(?:st|nd|rd|th) cat(?:egory)?\.?)\b[ :–-]*"
    r"|(?:summit|sommet|climb|top) ?(?:[:–-]|of\b|$) *)+"
)
_SPRINT: Final = _pattern(
    r"^((intermediate|bonus|int\.?) )?sprint\b|\bsprint( \d+)?\)?$"
    r"|^(traguardo volante|meta volante|tussensprint|zwischensprint|rychlostní prémie)\b"
)
_SPRINT_AT: Final = _pattern(
    r"^(?:intermediate )?sprint(?: interm[eé]diaire)?(?: (?:de|at|in|of) | d['\u2019]| ?[:\u2013-] )"
)
_COBBLES: Final = _pattern(
    r"^\W*(cobbles|cobbled|cobblestones?|pav[eé]s?|kassei(en|strook)?|kopfsteinpflaster|adoquines|secteur)\b"
    r"|^sector \d|\b(cobbles|cobbled sector|kasseien)$"
)
_RATED: Final = _pattern(r"\((pav[eé]s?|cobbles|cobbled sector|kasseien)\)|\bsecteur pav[eé]|\b[1-5]\*|★")
# In a name of this build, a keyword is only part of the name: Côte du Sprint, Pave Lane.
_ADDRESS: Final = _pattern(
    r"^(?:col|c[oô]te|mont|mont[eé]e|mur|rue|route|chemin|place|avenue|le|la|les)\b(?!.*[:(–]| - )"
    r"|^\w+ (?:lane|road|street|way|hill|valley|bridge|mill|farm|corner|green)$"
)
_OPENS: Final = _pattern(r"^(?:start|d[eé]but)(?: of| du| de la| de)? +| +start$")
_ENDS: Final = _pattern(r"^(?:end|ende|einde|fin)(?: of| du| de la| de)?(?: +|$)")
_ENDS_AFTER: Final = _pattern(r" +(?:end|ende|einde)$")
_AT_THE_LINE: Final = _pattern(r"^(?:start|finish|d[eé]part|arriv[eé]e|ziel|cíl)(?: ?[:–-] *| +)")
_FIGURES: Final = _pattern(
    r"[ ,:(\[–-]+\d[\d.,]* ?(?:k?m|ft|mi|%)(?:\W|\d|k?m\b|at\b|à\b|de\b)*$|\s*\((?:hc|cat\.? ?\d)\)$"
)

# A name that opens like this is an instruction or an organiser's furniture, whatever follows.
_INSTRUCTION: Final = _pattern(
    r"^(?:(?:turn|keep|bear|veer|stay|go|head|make|take|exit|slight(?:ly)?|sharp|hard) "
    r"(?:left|right|straight|slight|sharp|north|south|east|west|on|onto|to|a|the|around)"
    r"|(?:left|right|straight) (?:on|onto|at|to|into|turn|after|towards?)|at (?:the )?roundabout|u-?turn"
    r"|continue[rz]?|proceed|merge|arrive at|enter|tourne[rz]|prene[rz]|serre[rz]|reste[rz]|tout droit"
    r"|[aà] (?:gauche|droite)|au rond-point|(?:links|rechts) (?:ab\w*|auf|halten|op|naar)|linksaf|rechtsaf"
    r"|biegen?|geradeaus|weiter|sla|rechtdoor|odbo[cč]\w*|zahn[eě]te|pokra[cč]ujte|svolta|gir[ae] a"
    r"|feed|feeding|feedzone|ravit(?:o|aillement)|bevoorrading|verpflegung\w*|ristoro|rifornimento"
    r"|avituallamiento|ob[cč]erstven[ií]|litter|waste|zone de|d[eé]viation|diversion|detour|umleitung"
    r"|danger|dangerous|caution|warning|attention|achtung|pozor|roundabout|rond-point|giratoire"
    r"|(?:level|rail(?:way|road)?) crossing|passage [aà] niveau|speed bumps?|ralentisseurs?|road narrows"
    r"|(?:water|aid|rest|food|caf[eé]|coffee|lunch) (?:stop|station|point)|first aid|toilets?|parking"
    r"|(?:start|end) of (?:r|ro|rou|rout|route|course|track)|flamme rouge|neutrali[sz]\w*"
    r"|follow|cross (?:the|over)|you have|slow down|dismount|give way|suive[rz]|traverse[rz]|ralenti[rs]"
    r"|traffic|road ?works|potholes?|marshal+s?|signaleurs?|medical|mechanic\w*|broom wagon|voiture.balai"
    r"|d[eé]rivation|r[eé]tr[eé]cissement|[iî]lots? (?:directionnel|central)\w*|terre-plein|dos d['’][aâ]ne"
    r"|(?:virages?|descente|passage) dangereu\w+|hors.course|kreisverkehr|gefahr\w*|rotonde$|rotatoria"
    r"|kruhový objezd|železniční přejezd|nebezpečn\w+|držte|jeďte|zúžení|bufet|objížďka)\b"
)
# So is one that gives a direction in passing, or counts down to something. Left Hand Canyon does neither.
_DIRECTION: Final = _pattern(
    r"(?-i:\b(?:left|right)\b)|\s(?:left|right)$|\bonto\b|^[lr] (?:on|at)\b|\b[aà] (?:gauche|droite)\b"
    r"|\b(?:links|rechts|vlevo|vpravo|doleva|doprava|rovně|sinistra|destra|izquierda|derecha|esquerda"
    r"|direita|lewo|prawo|venstre|højre|vänster|höger)\b"
    r"|\d ?(?:k?m|mi|miles?) (?:to|from|before|avant|du|de l[a'’]|do|bis)\b|\b(?:in|dans|za) \d+ ?k?m\b"
)
# A name made of nothing but these words and figures names no place. Water Orton and Leftwich do.
_PLAIN_WORDS: Final = frozenset(
    # English, among other languages, but read by no player.
    """
    left right straight slight sharp turn keep on ahead gauche droite links rechts vlevo vpravo rovne
    from to via destination origin wp wpt pt rpt waypoint point lap laps km kms m mi mile miles ft go at r
    start end finish line depart arrivee ziel cil fictif reel real official neutral of the de du la route
    course track segment zone area station stop info information water food drink drinks gel refill bidon
    bidons bottle bottles musette wc control checkpoint cp check time timing split intermediate chrono
    narrow narrowing bump bumps tunnel bridge crossing junction cattle grid gravel descent steep bend
    hairpin green collection bus team teams car cars vip press last final generic marker unnamed untitled
    placemark summit sommet top climb foot bottom avg max and a debut fin
    road furniture island ppo service photo cut off bad poor rough surface sign signs tap drinking sticky
    soigneur soigneurs red kite dechets trash rubbish bell rule parking bonus seconds rest coffee cafe lunch
    crosswind crosswinds fork next exit ramp barrier barriers bollard bollards gate hazard
    """.split()  # noqa: SIM905 - a list of words reads best as text
)
_MARKUP: Final = re.compile(r"</?[A-Za-z][^<>]*>|\x1b\[[\d;]*m")
_JOINERS: Final = "\u200c\u200d"  # invisible, but Persian names and emoji need them


class Meaning(NamedTuple):
    role: Role
    name: str  # empty if it has none worth showing


def tidy_name(written: str) -> str:
    """A name from another program's file as a stage can hold it: without markup or controls, and short."""
    plain = _MARKUP.sub(" ", html.unescape(written[:1000]))
    shown = (char if char.isprintable() or char in _JOINERS else " " for char in plain)
    return words.tidy("".join(shown))[: limits.NAME_LENGTH].strip()


def beginnings(waypoints: list[Waypoint]) -> set[str]:
    """The names that "NAME end" may close. Without such a partner it is a place, like Land's End."""
    return {_OPENS.sub("", tidy_name(waypoint.name)).casefold() for waypoint in waypoints}


def meaning_of(waypoint: Waypoint, begun: set[str]) -> Meaning | None:
    """None for a cue or an organiser's furniture, which names nothing."""
    name, kind = tidy_name(waypoint.name), waypoint.kind[:100].replace("_", " ")
    stem = _ENDS_AFTER.sub("", name)
    closes = stem != name and (stem.casefold() in begun or _says_cobbles(stem) or not _proper(stem))
    ended = stem if closes else _ENDS.sub("", name)
    if _CLIMB_TYPE.search(kind):
        return Meaning("climb", _proper(ended))
    if _SPRINT_TYPE.search(kind):
        return Meaning("sprint", _sprint_name(name))
    if _CUE_TYPE.search(kind) or (_is_cue(ended) and not _COBBLES_TYPE.search(kind)):
        return None
    if ended != name or _END_TYPE.search(kind):
        return Meaning("end", "" if _says_cobbles(ended) else _proper(ended))
    if _COBBLES_TYPE.search(kind) or _says_cobbles(_OPENS.sub("", name)):
        return Meaning("cobbles", _proper(name))
    if _WARNING_TYPE.search(kind):
        return None
    if _SPRINT.search(name) and not _ADDRESS.search(name):
        return Meaning("sprint", _sprint_name(name))
    if _CLIMB_LABEL.match(name):
        return Meaning("climb", _proper(name))
    proper = _proper(name)
    return Meaning("col" if _COL.search(proper) else "place", proper) if proper else None


def _is_cue(name: str) -> bool:
    return bool(_INSTRUCTION.match(name) or _DIRECTION.search(name))


def _says_cobbles(name: str) -> bool:
    return bool(_RATED.search(name) or (_COBBLES.search(name) and not _ADDRESS.search(name)))


def _proper(name: str) -> str:
    """The name of a place in it, without labels and figures."""
    name = _FIGURES.sub("", _CLIMB_LABEL.sub("", _OPENS.sub("", _AT_THE_LINE.sub("", name))))
    parts = re.findall(r"[^\W\d_]+", name)
    is_plain = all(words.fold(part) in _PLAIN_WORDS for part in parts)
    return "" if is_plain or _is_cue(name) else name


def _sprint_name(name: str) -> str:
    """The commentary takes it for a place: "the sprint at Moulin", not "the sprint at Sprint de Moulin"."""
    place = _FIGURES.sub("", _SPRINT_AT.sub("", name))
    return place if _proper(place) else ""
